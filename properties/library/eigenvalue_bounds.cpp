#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

const Interval kUlp = std::numeric_limits<double>::epsilon();

}  // namespace

// A violation is rechecked with proved bounds, so no other claim would notice a fault in this path.
CLAIM(routine_eigenvalues, "The routine eigenvalues are within 8·n·ulp·‖A‖ of the proved ones")
    .source("The contract of Spectrum")
    .cases(3000)
    .named({"A", "exponent"})
    .for_all(gen::symmetric({1, 12}).mixed_with(0.1, gen::symmetric({22, 26})),
             gen::integer(-700, 700), [](const Matrix& a, int exponent) {
               const double scale = std::ldexp(1, exponent);
               const Vector routine(
                   Eigen::VectorXd(dense_eigenvalues(a.midpoint() * scale) / scale));
               const RungScope proved(Rung::kProved);
               const Spectrum lambda = spectrum(a);
               const Interval allowed = 8 * a.size() * kUlp * norm(a);
               return lambda - allowed <= routine && routine <= lambda + allowed;
             });

CLAIM(repeated_eigenvalues,
      "A diagonal matrix has an exact spectrum, and an eigenvector is known just if its eigenvalue "
      "is simple")
    .source("The contract of Eigensystem")
    .cases(1000)
    .named({"d", "i_from_0"})
    .for_all(gen::same_size(gen::integer_vector(-2, 2, {1, 5}), gen::index()), [](const Vector& d,
                                                                                  int i) {
      const Spectrum lambda = spectrum(diagonal_matrix(d));
      const Interval copies = count_indices(d.size(), [&](int j) { return d[j] == lambda[i]; });
      const Vector v = Eigensystem(diagonal_matrix(d)).nth_vector(i + 1);
      return lambda.column().is_exact() && implies(copies == 1, v[0].width() < 0.5) &&
             implies(copies > 1, v[0].contains(0) && v[0].magnitude() >= 1);
    });

CLAIM(
    rectangular_matrices,
    "The singular values of any B are the roots of the top eigenvalues of BᵀB, and its box's norm "
    "contains each member's")
    .source("The contract of singular_values and norm")
    .cases(800)
    .named({"A", "rows", "columns"})
    .for_all(gen::moderate(gen::same_size(gen::square_matrix({1, 5}), gen::subset(),
                                          gen::subset())),
             [](const Matrix& a, const VertexSet& rows, const VertexSet& columns) {
               const Matrix b = submatrix(a, rows, columns), nothing = submatrix(a, {}, columns);
               const Spectrum sigma = singular_values(b), lambda = spectrum(gram(b));
               const Matrix box(b.midpoint(), b.midpoint().cwiseAbs());
               return sigma.size() == std::min(b.rows(), b.columns()) &&
                      for_each_index(sigma.size(),
                                     [&](int i) { return square(sigma[i]) == lambda[i]; }) &&
                      sigma.smallest().lower() >= 0 && norm(b) == sigma.largest() &&
                      norm(nothing) == 0 && norm(box).lower() == 0 &&
                      2 * norm(b) <= norm(box).upper() &&
                      norm(Matrix(b.midpoint().cwiseAbs())) <= box.error_norm();
             });

CLAIM(square_roots, "For R ⪰ 0, the square root of R² is R, to half the digits")
    .source("The contract of square_root")
    .cases(600)
    .for_all(gen::moderate(gen::positive_semidefinite({1, 6})), [](const Matrix& r) {
      const Matrix root = square_root(r * r);
      return root == r && root.error_norm() <= 1e-5 * norm(r) + 1e-100;
    });

CLAIM(diagonals_that_are_not_finite,
      "Wherever a diagonal matrix holds a NaN, none of its eigenvalues is a number")
    .source("The contract of spectrum")
    .cases(200)
    .for_all(gen::same_size(gen::integer_vector(-3, 3, {1, 4}), gen::index()),
             [](const Vector& d, int i) {
               Eigen::MatrixXd a = diagonal_matrix(d).midpoint();
               a(i, i) = std::nan("");
               const Spectrum lambda = spectrum(Matrix(a));
               return for_each_index(d.size(), [&](int j) { return lambda[j].is_nan(); });
             });
