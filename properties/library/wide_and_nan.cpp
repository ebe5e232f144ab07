#include <lemmacheck.hpp>

using namespace lemmacheck;

// A tie between wide numbers is undecided and one between narrow numbers passes, so a mark that is
// lost would let a broken solver through. So would a NaN that turns into a number.
namespace {

enum class Mark { kNarrow, kWide, kNan };

Generator<Mark> mark() { return gen::one_of({Mark::kNarrow, Mark::kWide, Mark::kNan}); }

Interval marked(double value, Mark mark) {
  return mark == Mark::kNan ? std::nan("") : Interval(value).marked_wide(mark == Mark::kWide);
}

bool all_have(Mark mark, std::initializer_list<Interval> results) {
  return std::ranges::all_of(results, [&](const Interval& x) {
    return x.is_nan() == (mark == Mark::kNan) && x.is_wide() == (mark != Mark::kNarrow);
  });
}

}  // namespace

CLAIM(intervals_keep_their_marks, "A result is wide, or NaN, just if an operand is")
    .source("The contract of Interval")
    .cases(2000)
    .for_all(gen::real(0.125, 0.875), mark(), gen::one_of({-3.0, -0.1, 0.5, 2.0}), mark(),
             [](double a, Mark first, double b, Mark second) {
               const Interval x = marked(a, first), y = marked(b, second);
               return all_have(first,
                               {-x, abs(x), square(x), sqrt(x), exp(x), log(x), sin(x), cos(x),
                                asin(x), acos(x), pow(x, -3), pow(x, 0.3), 0 * x, 0 / x}) &&
                      all_have(std::max(first, second),
                               {x + y, x - y, x * y, y * x, x / y, y / x, hull(x, y), pow(x, y)}) &&
                      pow(x, 0).is_nan() == x.is_nan() &&
                      // A maximum that is certain takes nothing from the other operand.
                      (x.is_nan() ||
                       all_have(Mark::kNarrow, {max(hull(x, 1), 1), max(1, hull(x, 1))}));
             });

CLAIM(matrices_keep_their_marks, "An entry or an eigenvalue is wide, or NaN, just if an operand is")
    .source("The contract of Matrix and Spectrum")
    .cases(600)
    .for_all(gen::one_of({0.0, 1.0, 0.1}), mark(), mark(), [](double off, Mark first, Mark second) {
      const auto matrix = [&](Mark mark) {
        return Matrix::from_entries(2, 2, [&](int i, int j) {
          return i + j == 0 ? marked(4, mark) : i == j ? 2 : off;
        });
      };
      const Matrix a = matrix(first), b = matrix(second);
      return all_have(first, {transpose(a)(0, 0), sum(a), frobenius_norm(a), spectrum(a).largest(),
                              spectrum(a).smallest(), top_eigenvector(a)[0], inverse(a)(0, 0),
                              square_root(a)(0, 0)}) &&
             all_have(std::max(first, second),
                      {(a + b)(0, 0), (a * b)(0, 0), hadamard(a, b)(0, 0), (b(0, 0) * a)(0, 0)}) &&
             norm(a).is_wide() == (first != Mark::kNarrow);
    });

CLAIM(what_makes_an_interval_wide,
      "An interval is wide if it exceeds ten tolerances, and a quotient if its divisor is known to "
      "under four digits")
    .source("The contract of Interval")
    .cases(2000)
    .named({"x", "relative_width", "tolerances"})
    .for_all(gen::log_real(1e-3, 1e3), gen::log_real(1e-6, 1e-2), gen::real(8, 12),
             [](double x, double share, double tolerances) {
               assume(std::abs(share - 1e-4) > 1e-9 && std::abs(tolerances - 10) > 1e-6);
               const double upper = x * (1 + share), ulp = x * 0x1p-52;
               return Interval::between(x, upper, (upper - x) / tolerances).is_wide() ==
                          (tolerances > 10) &&
                      !Interval::between(x, x + 9 * ulp).is_wide() &&
                      Interval::between(x, x + 11 * ulp).is_wide() &&
                      (1 / Interval::between(x, upper, x)).is_wide() == (share > 1e-4) &&
                      !floor(Interval(0)).is_wide() && log(hull(0, x)).is_wide() &&
                      Interval::unknown().contains(-x) && Interval::unknown().is_wide() &&
                      Interval::unknown().midpoint() == 0 &&
                      Interval::between(-x, HUGE_VAL).midpoint() == 0;
             });

CLAIM(ends_of_domains,
      "A function is exact where its value is plain, NaN outside its domain, and within its range "
      "on any box")
    .source("The contract of Interval")
    .cases(2000)
    .for_all(gen::log_real(1e-3, 1e3), [](double t) {
      const Interval zero = 0, one = 1, box = hull(-t, t), x = t;
      const auto is = [](const Interval& y, double lower, double upper) {
        return y.lower() == lower && y.upper() == upper;
      };
      return is(exp(zero), 1, 1) && is(log(one), 0, 0) && is(sin(zero), 0, 0) &&
             is(asin(zero), 0, 0) && is(pow(zero, x), 0, 0) && is(pow(x, 0), 1, 1) &&
             is(pow(Interval::exactly(t * 1e-300), 1), t * 1e-300, t * 1e-300) &&
             is(pow(-2 * one, 3.0), -8, -8) && is(sin(box + hull(-1, 1)), -1, 1) &&
             is(cos(box + hull(-2, 2)), -1, 1) && sqrt(box).lower() == 0 && abs(box).lower() == 0 &&
             exp(box - 2000).lower() == 0 && acos(1 + box).lower() == 0 &&
             log(box).lower() == -HUGE_VAL && exp(box + 2000).upper() == HUGE_VAL &&
             is(floor(box), std::floor(box.lower()), std::floor(box.upper())) &&
             all_have(Mark::kNan, {sqrt(-x), log(-x), log(zero), asin(1 + x), asin(-1 - x),
                                   pow(-x, 0.5), pow(zero, -x), pow(zero, box), pow(zero, zero)});
    });

CLAIM(doubles_stand_for_decimals,
      "A double is exact if it is an integer below 2⁵³ or has at most 33 significant bits, and "
      "otherwise stands for its two neighbours")
    .source("The contract of Interval")
    .cases(3000)
    .named({"bits", "exponent"})
    .for_all(gen::integer(1, 53), gen::integer(-8, 55), [](int bits, int exponent) {
      const double value = std::ldexp(2 - std::ldexp(1, 1 - bits), exponent);
      const Interval x = value;
      if (exponent < 53 && (bits <= 33 || bits <= exponent + 1)) return x.is_exact();
      return x.lower() == std::nextafter(value, 0) &&
             x.upper() == std::nextafter(value, HUGE_VAL) && !x.is_wide();
    });

CLAIM(printed_intervals, "An interval contains no more than its text says")
    .source("The contract of to_string")
    .cases(1000)
    .for_all(gen::integer(-9, 9), gen::log_real(1e-9, 1), [](int centre, double radius) {
      const Interval x = Interval::around(centre, radius);
      const std::string text = to_string(x), name = std::to_string(centre);
      const double shown = std::stod(text.substr(text.rfind(' ')));
      return to_string(-Interval(-centre)) == name && to_string(x / 0) == "NaN" &&
             to_string(Interval::between(centre, 10)) == "[" + name + ", 10]" &&
             std::stod(text) == x.midpoint() && x.radius() <= shown && shown <= 1.11 * x.radius();
    });
