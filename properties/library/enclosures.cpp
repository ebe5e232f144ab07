#include <lemmacheck.hpp>

#include "boxes.hpp"

using namespace lemmacheck;

// What is computed from a box contains what is computed from each of its points, and is not much
// larger than it has to be.
namespace {

Interval point(double x) { return Interval::exactly(x); }

// The ends and the middle.
std::array<Interval, 3> points_of(const Interval& x) {
  return {point(x.lower()), point(x.midpoint()), point(x.upper())};
}

}  // namespace

CLAIM(interval_ranges,
      "On boxes, +, −, ×, /, min and max give the range of their values at the corners")
    .source("The contract of Interval")
    .cases(4000)
    .for_all(gen::vector({4, 4}), [](const Vector& ends) {
      const Interval x = hull(ends[0], ends[1]), y = hull(ends[2], ends[3]);
      const auto is_range = [&](Interval (*f)(const Interval&, const Interval&)) {
        Interval range = f(ends[0], ends[2]);
        for (const Interval& a : points_of(x)) {
          for (const Interval& b : points_of(y)) range = hull(range, f(a, b));
        }
        return f(x, y).lower() == range.lower() && f(x, y).upper() == range.upper();
      };
      using I = const Interval&;
      return is_range([](I a, I b) { return a + b; }) && is_range([](I a, I b) { return a - b; }) &&
             is_range([](I a, I b) { return a * b; }) && is_range(lemmacheck::min) &&
             is_range(lemmacheck::max) &&
             (y.contains(0) ? !std::isfinite((x / y).width())
                            : is_range([](I a, I b) { return a / b; })) &&
             x.magnitude() == abs(x).upper() && x.radius() >= x.upper() - x.midpoint() &&
             x.radius() >= x.midpoint() - x.lower();
    });

CLAIM(interval_rounding,
      "One operation on doubles gives the doubles next to its true result, and is exact if that is "
      "a double")
    .source("The contract of Interval")
    .cases(4000)
    .for_all(gen::vector({2, 2}), [](const Vector& numbers) {
      const double a = numbers.midpoint()[0], b = numbers.midpoint()[1];
      assume(std::abs(a * b) > 1e-280);
      // The true result is rounded + error, and a fused multiply-add gives the error's sign
      // exactly.
      const auto brackets = [](const Interval& x, double rounded, double error) {
        const double beyond =
            error == 0 ? rounded : std::nextafter(rounded, std::copysign(HUGE_VAL, error));
        return x.lower() == std::min(rounded, beyond) && x.upper() == std::max(rounded, beyond);
      };
      const double root = std::sqrt(std::abs(a));
      const double sum_error = std::abs(a) > std::abs(b) ? b - ((a + b) - a) : a - ((a + b) - b);
      return brackets(point(a) + point(b), a + b, sum_error) &&
             brackets(point(a) * point(b), a * b, std::fma(a, b, -(a * b))) &&
             brackets(point(a) / point(b), a / b, std::fma(-(a / b), b, a) / b) &&
             brackets(sqrt(abs(point(a))), root, std::fma(-root, root, std::abs(a)));
    });

CLAIM(matrix_enclosures,
      "Products, norms, eigenvalues and eigenvectors of a box of matrices contain those of each "
      "member")
    .source("The contract of Matrix and Spectrum")
    .cases(1500)
    .named({"A", "shift", "size"})
    .for_all(gen::same_size(gen::integer_symmetric(-4, 4, {1, 6}), gen::integer_symmetric(-1, 1)),
             gen::integer(3, 40), [](const Matrix& a, const Matrix& shift, int bits) {
               const int n = a.size();
               const double radius = std::ldexp(1, -bits);
               const Matrix box(a.midpoint(), Eigen::MatrixXd::Constant(n, n, radius)),
                   member = a + radius * shift;
               const auto spectra_agree = [&] {
                 const Vector x = top_eigenvector(box), y = top_eigenvector(member);
                 return meet(spectrum(box).column(), spectrum(member).column()) &&
                        meet(norm(member), norm(box)) && meet(x.column(), y.column()) &&
                        meet(Eigensystem(box).projector(1, (n + 1) / 2),
                             Eigensystem(member).projector(1, (n + 1) / 2));
               };
               const Truth routinely = spectra_agree();
               const RungScope proved(Rung::kProved);
               return routinely && spectra_agree() && meet(box * box, member * member) &&
                      meet(a * box, a * member) && meet(box * a, member * a) &&
                      meet(hadamard(box, box), hadamard(member, member)) &&
                      meet(box - transpose(box), member - a) &&
                      meet(inverse(box), inverse(member)) &&
                      meet(determinant(member), determinant(box)) &&
                      meet(frobenius_norm(member), frobenius_norm(box)) &&
                      (a * shift - hadamard(a, shift) / 4).is_exact();
             });
