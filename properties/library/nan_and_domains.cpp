#include <lemmacheck.hpp>

using namespace lemmacheck;

// A NaN that turned into a number would let a broken claim through.
namespace {

bool are_nan(bool is_so, std::initializer_list<Interval> results) {
  return std::ranges::all_of(results, [&](const Interval& x) { return x.is_nan() == is_so; });
}

Interval or_nan(double value, bool is_nan) { return is_nan ? std::nan("") : value; }

}  // namespace

CLAIM(intervals_keep_a_nan, "A result is NaN just if an operand is")
    .source("The contract of Interval")
    .cases(2000)
    .for_all(gen::real(0.125, 0.875), gen::one_of({false, true}),
             gen::one_of({-3.0, -0.1, 0.5, 2.0}), gen::one_of({false, true}),
             [](double a, bool first, double b, bool second) {
               const Interval x = or_nan(a, first), y = or_nan(b, second);
               return are_nan(first, {-x, abs(x), square(x), sqrt(x), exp(x), log(x), sin(x),
                                      cos(x), asin(x), acos(x), floor(x), pow(x, -3), pow(x, 0),
                                      pow(x, 0.3), 0 * x, 0 / x}) &&
                      are_nan(first || second, {x + y, x - y, x * y, y * x, x / y, y / x,
                                                hull(x, y), min(x, y), max(x, y), pow(x, y)});
             });

CLAIM(matrices_keep_a_nan, "An entry or an eigenvalue is NaN just if an operand is")
    .source("The contract of Matrix and Spectrum")
    .cases(600)
    .for_all(gen::one_of({0.0, 1.0, 0.1}), gen::one_of({false, true}), gen::one_of({false, true}),
             [](double off, bool first, bool second) {
               const auto matrix = [&](bool has_nan) {
                 return Matrix::from_entries(2, 2, [&](int i, int j) {
                   return i + j == 0 ? or_nan(4, has_nan) : i == j ? 2 : off;
                 });
               };
               const Matrix a = matrix(first), b = matrix(second);
               return are_nan(first,
                              {transpose(a)(0, 0), sum(a), frobenius_norm(a), spectrum(a).largest(),
                               spectrum(a).smallest(), top_eigenvector(a)[0], inverse(a)(0, 0),
                               square_root(a)(0, 0), norm(a), determinant(a)}) &&
                      are_nan(first || second, {(a + b)(0, 0), (a * b)(0, 0), hadamard(a, b)(0, 0),
                                                (b(0, 0) * a)(0, 0)});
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
             are_nan(true, {sqrt(-x), log(-x), log(zero), asin(1 + x), asin(-1 - x), pow(-x, 0.5),
                            pow(zero, -x), pow(zero, box)});
    });

CLAIM(printed_intervals, "An interval contains no more than its text says")
    .source("The contract of to_string")
    .cases(1000)
    .for_all(gen::integer(1, 9), gen::log_real(1e-9, 1e-5), [](int centre, double radius) {
      const Interval x = Interval::around(centre, radius);
      const std::string text = to_string(x), name = std::to_string(centre);
      const double shown = std::stod(text.substr(text.rfind(' ')));
      return to_string(-Interval(-centre)) == name && to_string(x / 0) == "NaN" &&
             to_string(Interval::between(centre, 10)) == "[" + name + ", 10]" &&
             std::stod(text) == x.midpoint() && x.radius() <= shown && shown <= 1.11 * x.radius();
    });
