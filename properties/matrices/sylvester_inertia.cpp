#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

// It has determinant 1, whatever stands above its diagonal.
Matrix unit_triangular(const Matrix& above) {
  return Matrix::from_entries(above.size(), above.size(),
                              [&](int i, int j) { return i < j ? above(i, j) : Interval(i == j); });
}

}  // namespace

// A large shear leaves eigenvalues of PᵀDP far below its rounding error.
CLAIM(sylvester_inertia,
      "For an invertible P, PᵀDP has the rank of D, and as many eigenvalues of each sign")
    .source("Sylvester's law of inertia")
    .cases(2500)
    .must_reach("singular")
    .named({"d", "shear", "size_of_shear"})
    .for_all(gen::same_size(gen::integer_vector(-2, 2, {1, 6}), gen::integer_symmetric(-2, 2)),
             gen::one_of({1, 30, 1000}), [](const Vector& d, const Matrix& shear, int size) {
               const Matrix p = unit_triangular(size * shear);
               const Matrix a = transpose(p) * diagonal_matrix(d) * p;
               const Interval positive = count_indices(d.size(), [&](int i) { return d[i] > 0; }),
                              negative = count_indices(d.size(), [&](int i) { return d[i] < 0; });
               const Inertia signs = inertia(a);
               classify("singular", signs.zero > 0);
               return signs.positive == positive && signs.negative == negative &&
                      exact_rank(a) == positive + negative;
             });
