#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

const Interval kUlp = std::numeric_limits<double>::epsilon();

// The radius of each entry is the bound, give or take a thousandth.
Truth has_radius(const Matrix& a, const Interval& bound) {
  if (a.is_exact()) return false;
  return 0.999 * bound <= a.radius().minCoeff() && a.radius().maxCoeff() <= 1.001 * bound;
}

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
               const ProvedBounds proved;
               const Spectrum lambda = spectrum(a);
               const Interval allowed = 8 * a.size() * kUlp * norm(a);
               return lambda - allowed <= routine && routine <= lambda + allowed;
             });

CLAIM(routine_radii,
      "Routinely, a box of norm r has eigenvalues of radius ε = 8·n·ulp·‖A‖ + 2r, and an "
      "eigenvector 3ε/gap + 8·n·ulp, which is wide beyond 1e-6")
    .source("The contract of Spectrum and Eigensystem")
    .cases(2000)
    .must_reach("wide")
    .named({"A", "i_from_0", "radius"})
    .for_all(gen::same_size(gen::integer_symmetric(-9, 9, {2, 6}), gen::index()),
             gen::log_real(1e-18, 1e-4), [](const Matrix& a, int i, double radius) {
               const int n = a.size();
               const Spectrum lambda = spectrum(a);
               const Interval gap = min(i > 0 ? lambda[i - 1] - lambda[i] : 1000,
                                        i < n - 1 ? lambda[i] - lambda[i + 1] : 1000);
               assume(gap > 0.01 && a(0, 1) != 0);
               const Matrix box(a.midpoint(), Eigen::MatrixXd::Constant(n, n, radius));
               const Interval error = 8 * n * kUlp * norm(a) + 2 * n * Interval(radius);
               const Interval chord = 3 * error / gap;
               const Eigensystem system(box);
               const Matrix v = system.nth_vector(i + 1).column();
               classify("wide", v.is_wide());
               return has_radius(spectrum(box).column(), error) &&
                      has_radius(system.values().column(), error) &&
                      has_radius(v, chord + 8 * n * kUlp) &&
                      (v.is_wide() ? chord >= 1e-6 : chord <= 1e-6);
             });

CLAIM(proved_radii,
      "A proved radius is ‖AV − VΛ‖/(1 − ‖VᵀV − I‖) in Frobenius norm, and is asked for only "
      "within a scope")
    .source("Kahan's residual bound")
    .cases(600)
    .for_all(gen::integer_symmetric(-9, 9, {2, 6}), gen::log_real(1e-12, 1e-4),
             [](const Matrix& a, double radius) {
               assume(a(0, 1) != 0);
               const int n = a.size();
               const Matrix box(a.midpoint(), Eigen::MatrixXd::Constant(n, n, radius));
               const bool was_active = ProvedBounds::active();
               const Spectrum lambda = [&] {
                 const ProvedBounds proved;
                 return spectrum(box);
               }();
               const auto [values, vectors] = dense_eigen(a.midpoint());
               const Matrix v(vectors);
               const Interval residual =
                   frobenius_norm(box * v - v * diagonal_matrix(Vector(values)));
               return ProvedBounds::active() == was_active &&
                      abs(lambda.largest().radius() / Interval(residual.upper()) - 1) <= 0.1;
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
      return lambda.column().is_exact() && (v.column().is_wide() ? copies > 1 : copies == 1) &&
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
