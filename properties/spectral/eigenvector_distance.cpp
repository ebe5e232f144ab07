#include <lemmacheck.hpp>

#include "overlap.hpp"

using namespace lemmacheck;

// M is 1_K 1_Kᵀ/2 plus the multiple of E whose norm is that share of k/100. The sharp constant is
// just above 0.0004, so the margin stays near −0.8.
CLAIM(eigenvector_distance,
      "If ‖M − 1_K 1_Kᵀ/2‖ ≤ k/100, the top eigenvector with ‖x‖² = k has min ‖±x − 1_K‖² ≤ 0.002k")
    .source("Spectral methods for planted clique, Corollary 3")
    .cases(5000)
    .named({"E", "K", "share"})
    .for_all(gen::same_size(gen::symmetric(), gen::subset()), gen::real(0, 1),
             [](const Matrix& e, const VertexSet& set, double share) {
               const Interval k = set.size(), size = norm(e);
               assume(size > 0);
               const Matrix m =
                   outer(Vector::indicator(e.size(), set)) / 2 + (share * k / 100 / size) * e;
               return squared_distance_to_indicator(top_eigenvector(m), set) <= 0.002 * k;
             });
