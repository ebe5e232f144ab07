#include <lemmacheck.hpp>

using namespace lemmacheck;

// The oracle is long double, which has 11 more bits and does not overflow or underflow here.
namespace {

using Long = long double;
constexpr double kUlp = std::numeric_limits<double>::epsilon();

// From subnormal to nearly the largest, with a short significand or a full one.
Generator<double> any_double() {
  return gen::build([](int thirds, int exponent) { return std::ldexp(thirds / 3.0, exponent); },
                    gen::integer(-9, 9), gen::integer(-1075, 1022));
}

Matrix exact_row(int size, double entry) {
  return Matrix(Eigen::MatrixXd::Constant(1, size, entry));
}

bool contains(const Interval& x, Long value) { return x.lower() <= value && value <= x.upper(); }

bool is_close_around(const Interval& x, Long value) {
  const double second_up = std::nextafter(std::nextafter(x.lower(), HUGE_VAL), HUGE_VAL);
  return contains(x, value) && x.upper() <= second_up && (value < 0 || x.lower() >= 0) &&
         (value > 0 || x.upper() <= 0) && std::isfinite(x.midpoint()) && x.contains(x.midpoint());
}

}  // namespace

CLAIM(interval_underflow_and_overflow,
      "At any scale, one operation gives at most three doubles around its true result, and keeps "
      "its sign")
    .source("The contract of Interval")
    .for_all(any_double(), any_double(), [](double a, double b) {
      const Interval x = Interval::exactly(a), y = Interval::exactly(b);
      return is_close_around(x + y, Long{a} + b) && is_close_around(x + x, Long{a} + a) &&
             is_close_around(x * y, Long{a} * b) &&
             (b == 0 ? (x / y).is_nan() : is_close_around(x / y, Long{a} / b)) &&
             is_close_around(sqrt(abs(x)), std::sqrt(std::abs(Long{a})));
    });

CLAIM(matrix_underflow_and_overflow,
      "At any scale, products, sums and norms of matrices contain their true values")
    .source("The contract of Matrix")
    .cases(4000)
    .for_all(any_double(), any_double(), [](double a, double b) {
      const Matrix row = exact_row(2, a), other = exact_row(2, b);
      const auto holds = [](const Interval& x, Long value) {
        return contains(x, value) &&
               (std::abs(value) > 1e307L || x.width() <= 32 * kUlp * std::abs(value) + 1e-300);
      };
      const Long product = Long{a} * b;
      // A product's bound has a term of 2⁻¹⁰²² for each entry of the right factor.
      const Interval by_rows = (row * transpose(other))(0, 0);
      return holds(hadamard(row, other)(0, 1), product) && holds(inner(row, other), 2 * product) &&
             holds((row + row)(0, 0), 2 * Long{a}) && holds(sum(row), 2 * Long{a}) &&
             holds(frobenius_norm(row), std::hypot(Long{a}, Long{a})) &&
             (std::abs(b) < 1e-280 ? contains(by_rows, 2 * product) : holds(by_rows, 2 * product));
    });

CLAIM(elementary_functions_are_accurate,
      "exp, log, sin and asin contain their true values, and allow the C library four ulps")
    .source("The contract of Interval")
    .cases(4000)
    .for_all(gen::real(-1, 1), gen::integer(-4, 10), [](double t, int exponent) {
      const double a = std::ldexp(t, exponent);
      assume(a != 0 && a != 1 && std::abs(a) < 700);
      const auto allows = [](const Interval& y, Long value) {
        const Long ulp = kUlp * std::abs(value);
        return contains(y, value - 2 * ulp) && contains(y, value + 2 * ulp) &&
               y.width() <= 10 * ulp + 1e-300;
      };
      const Interval x = Interval::exactly(a), sine = sin(x);
      return allows(exp(x), std::exp(Long{a})) && (a < 0 || allows(log(x), std::log(Long{a}))) &&
             (std::abs(a) > 1 || allows(asin(x), std::asin(Long{a}))) &&
             (sine.magnitude() == 1 || allows(sine, std::sin(Long{a})));
    });

CLAIM(boxes_at_any_scale,
      "A radius is never lost to underflow, and neither a norm nor an inverse overflows into a NaN")
    .source("The contract of Matrix")
    .cases(2000)
    .named({"exponent_of_a", "exponent_of_b", "exponent_of_radius"})
    .for_all(gen::integer(-1074, 500), gen::integer(-500, 500), gen::integer(-1000, 1000),
             [](int of_a, int of_b, int of_radius) {
               const auto power = [](int exponent) {
                 return exact_row(1, std::ldexp(1, exponent));
               };
               const Matrix a = power(of_a),
                            box(power(of_b).midpoint(), power(of_radius).midpoint());
               return !hadamard(a, box).is_exact() && !hadamard(box, a).is_exact() &&
                      std::isfinite(frobenius_norm(box).width()) &&
                      std::isfinite(frobenius_norm(Matrix(box.radius(), box.radius())).width()) &&
                      pow(a, 1).is_exact() && contains(inverse(a)(0, 0), std::ldexp(1.0L, -of_a));
             });
