#include <lemmacheck.hpp>

#include "overlap.hpp"

using namespace lemmacheck;

namespace {

// With x scaled to ‖x‖² = k, a member of K is bad if |x_v| ≤ 1/2, and an outsider if |x_v| ≥ 1/2.
// Comparing squares before scaling decides ties exactly.
Interval bad_vertices(const Vector& x, const VertexSet& set) {
  const Interval total = squared_norm(x);
  return count_indices(x.size(), [&](int v) {
    const Interval own = 4 * set.size() * square(x[v]);
    return std::ranges::binary_search(set, v) ? own <= total : own >= total;
  });
}

}  // namespace

CLAIM(bad_vertex_count,
      "At most 4εk vertices are bad, and the k largest |x_v| miss no more of K than there are bad "
      "vertices")
    .source("Spectral methods for planted clique, proof of Lemma 4")
    .named({"x", "K"})
    .for_all(gen::near_indicator({1, 24}), [](const Vector& x, const VertexSet& set) {
      const Interval bad = bad_vertices(x, set);
      return bad <= 4 * squared_distance_to_indicator(x, set) && most_missed(x, set) <= bad;
    });

// The factor k is missing.
CLAIM(bad_vertex_count_as_printed, "At most 4ε vertices are bad")
    .source("Spectral methods for planted clique, proof of Lemma 4")
    .expect(Verdict::kRefuted)
    .named({"x", "K"})
    .for_all(gen::near_indicator({1, 24}), [](const Vector& x, const VertexSet& set) {
      return bad_vertices(x, set) <= 4 * squared_distance_to_indicator(x, set) / set.size();
    });
