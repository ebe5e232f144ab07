#include "contracts.hpp"

// An interval contains its true value, and is not much wider than it has to be.

namespace lemmacheck {
namespace {

// It has 11 more bits, and does not overflow or underflow here.
using Long = long double;

bool surrounds(const Interval& x, Long value) { return x.lower() <= value && value <= x.upper(); }

bool has_ends(const Interval& x, double lower, double upper) {
  return x.lower() == lower && x.upper() == upper;
}

// From subnormal to nearly the largest, with a short significand or a full one.
double double_of_any_scale() {
  const int thirds = *gen::integer(-9, 9);
  return std::ldexp(thirds / 3.0, *gen::integer(-1075, 1022));
}

RC_GTEST_PROP(IntervalBounds, OfABoxAreTheRangeOverItsCorners, ()) {
  const Vector ends = *gen::vector({4, 4});
  const Interval x = hull(ends[0], ends[1]), y = hull(ends[2], ends[3]);
  using Operand = const Interval&;
  const auto is_range = [&](Interval (*f)(Operand, Operand)) {
    Interval range = f(Interval::exactly(x.lower()), Interval::exactly(y.lower()));
    for (const double a : {x.lower(), x.midpoint(), x.upper()}) {
      for (const double b : {y.lower(), y.midpoint(), y.upper()})
        range = hull(range, f(Interval::exactly(a), Interval::exactly(b)));
    }
    return has_ends(f(x, y), range.lower(), range.upper());
  };
  RC_ASSERT(is_range([](Operand a, Operand b) { return a + b; }));
  RC_ASSERT(is_range([](Operand a, Operand b) { return a - b; }));
  RC_ASSERT(is_range([](Operand a, Operand b) { return a * b; }));
  RC_ASSERT(is_range(lemmacheck::min) && is_range(lemmacheck::max));
  if (y.contains(0)) {
    RC_ASSERT_FALSE(std::isfinite((x / y).width()));
  } else {
    RC_ASSERT(is_range([](Operand a, Operand b) { return a / b; }));
  }
  RC_ASSERT(x.magnitude() == abs(x).upper());
  RC_ASSERT(x.radius() >= std::max(x.upper() - x.midpoint(), x.midpoint() - x.lower()));
}

RC_GTEST_PROP(IntervalBounds, OfOneOperationAreTheDoublesNextToItsResult, ()) {
  const Vector numbers = *gen::vector({2, 2});
  const double a = numbers.midpoint()[0], b = numbers.midpoint()[1];
  RC_PRE(std::abs(a * b) > 1e-280);
  // The true result is rounded + error, and a fused multiply-add gives the error's sign exactly.
  const auto brackets = [](const Interval& x, double rounded, double error) {
    const double beyond =
        error == 0 ? rounded : std::nextafter(rounded, std::copysign(HUGE_VAL, error));
    return has_ends(x, std::min(rounded, beyond), std::max(rounded, beyond));
  };
  const Interval x = Interval::exactly(a), y = Interval::exactly(b);
  const double root = std::sqrt(std::abs(a));
  const double sum_error = std::abs(a) > std::abs(b) ? b - ((a + b) - a) : a - ((a + b) - b);
  RC_ASSERT(brackets(x + y, a + b, sum_error));
  RC_ASSERT(brackets(x * y, a * b, std::fma(a, b, -(a * b))));
  RC_ASSERT(brackets(x / y, a / b, std::fma(-(a / b), b, a) / b));
  RC_ASSERT(brackets(sqrt(abs(x)), root, std::fma(-root, root, std::abs(a))));
}

RC_GTEST_PROP(IntervalBounds, SpanAtMostThreeDoublesAndKeepTheSignAtAnyScale, ()) {
  const auto is_close_around = [](const Interval& x, Long value) {
    const double second_up = std::nextafter(std::nextafter(x.lower(), HUGE_VAL), HUGE_VAL);
    return surrounds(x, value) && x.upper() <= second_up && (value < 0 || x.lower() >= 0) &&
           (value > 0 || x.upper() <= 0) && std::isfinite(x.midpoint()) && x.contains(x.midpoint());
  };
  const double a = double_of_any_scale(), b = double_of_any_scale();
  const Interval x = Interval::exactly(a), y = Interval::exactly(b);
  RC_ASSERT(is_close_around(x + y, Long{a} + b));
  RC_ASSERT(is_close_around(x + x, Long{a} + a));
  RC_ASSERT(is_close_around(x * y, Long{a} * b));
  RC_ASSERT((b == 0 ? (x / y).is_nan() : is_close_around(x / y, Long{a} / b)));
  RC_ASSERT(is_close_around(sqrt(abs(x)), std::sqrt(std::abs(Long{a}))));
}

// The C library need not round correctly, so containing the true value here is not enough.
RC_GTEST_PROP(IntervalBounds, OfElementaryFunctionsAllowForAnInexactCLibrary, ()) {
  const double fraction = *gen::real(-1, 1), a = std::ldexp(fraction, *gen::integer(-4, 10));
  RC_PRE(a != 0 && a != 1 && std::abs(a) < 700);
  const auto allows = [](const Interval& y, Long value) {
    const Long ulp = 0x1p-52 * std::abs(value);
    return surrounds(y, value - 2 * ulp) && surrounds(y, value + 2 * ulp) &&
           y.width() <= 10 * ulp + 1e-300;
  };
  const Interval x = Interval::exactly(a);
  RC_ASSERT(allows(exp(x), std::exp(Long{a})));
  if (a > 0) RC_ASSERT(allows(log(x), std::log(Long{a})));
  if (std::abs(a) <= 1) RC_ASSERT(allows(asin(x), std::asin(Long{a})));
  if (sin(x).magnitude() != 1) RC_ASSERT(allows(sin(x), std::sin(Long{a})));
}

RC_GTEST_PROP(IntervalBounds, OfPowersAndStepsAgreeWithTheirDefinitions, ()) {
  const Interval x = *gen::real(-1.5, 1.5), y = *gen::log_real(1e-3, 30);
  RC_ASSERT(intersect(pow(y, x), exp(x * log(y))));
  RC_ASSERT(intersect(pow(y, -2) * y * y, 1));
  RC_ASSERT(intersect(acos(cos(x)), abs(x)));
  RC_ASSERT(has_ends(ceil(x), std::ceil(x.lower()), std::ceil(x.upper())));
  RC_ASSERT(has_ends(floor(x), std::floor(x.lower()), std::floor(x.upper())));
}

RC_GTEST_PROP(IntervalBounds, StayWithinAFunctionsRange, ()) {
  const double t = *gen::log_real(1e-3, 1e3);
  const Interval box = hull(-t, t);
  RC_ASSERT(has_ends(sin(Interval(0)), 0, 0) && has_ends(pow(Interval(0), Interval(t)), 0, 0));
  RC_ASSERT(has_ends(pow(Interval::exactly(t * 1e-300), 1), t * 1e-300, t * 1e-300));
  RC_ASSERT(has_ends(pow(Interval(-2), 3.0), -8, -8));
  RC_ASSERT(has_ends(sin(box + hull(-1, 1)), -1, 1) && has_ends(cos(box + hull(-2, 2)), -1, 1));
  for (const Interval& x : {sqrt(box), abs(box), exp(box - 2000), acos(1 + box)})
    RC_ASSERT(x.lower() == 0);
  RC_ASSERT(log(box).lower() == -HUGE_VAL);
  RC_ASSERT(exp(box + 2000).upper() == HUGE_VAL);
}

RC_GTEST_PROP(IntervalBounds, ArePrintedNoNarrowerThanTheyAre, ()) {
  const int centre = *gen::integer(1, 9);
  const Interval x = Interval::around(centre, *gen::log_real(1e-9, 1e-5));
  const std::string text = to_string(x);
  const double shown = std::stod(text.substr(text.rfind(' ')));
  RC_ASSERT(std::stod(text) == x.midpoint());
  RC_ASSERT(x.radius() <= shown && shown <= 1.11 * x.radius());
}

RC_GTEST_PROP(MatrixBounds, ContainProductsSumsAndNormsAtAnyScale, ()) {
  const double a = double_of_any_scale(), b = double_of_any_scale();
  const Matrix row(Eigen::MatrixXd::Constant(1, 2, a)), other(Eigen::MatrixXd::Constant(1, 2, b));
  const auto is_narrow_around = [](const Interval& x, Long value) {
    return surrounds(x, value) &&
           (std::abs(value) > 1e307L || x.width() <= 0x1p-47 * std::abs(value) + 1e-300);
  };
  const Long product = Long{a} * b;
  RC_ASSERT(is_narrow_around(hadamard(row, other)(0, 1), product));
  RC_ASSERT(is_narrow_around(inner(row, other), 2 * product));
  RC_ASSERT(is_narrow_around((row + row)(0, 0), 2 * Long{a}));
  RC_ASSERT(is_narrow_around(sum(row), 2 * Long{a}));
  RC_ASSERT(is_narrow_around(frobenius_norm(row), std::hypot(Long{a}, Long{a})));
  // A product's bound has a term of 2⁻¹⁰²² for each entry of the right factor.
  const Interval by_rows = (row * transpose(other))(0, 0);
  RC_ASSERT(surrounds(by_rows, 2 * product));
  if (std::abs(b) >= 1e-280) RC_ASSERT(is_narrow_around(by_rows, 2 * product));
}

}  // namespace
}  // namespace lemmacheck
