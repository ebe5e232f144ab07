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
         (value > 0 || x.upper() <= 0) && x.is_wide() == std::isinf(x.magnitude()) &&
         std::isfinite(x.midpoint()) && x.contains(x.midpoint());
}

}  // namespace

CLAIM(interval_underflow_and_overflow,
      "At any scale, one operation gives at most three doubles around its true result, keeps its "
      "sign, and is wide just if it overflows")
    .source("The contract of Interval")
    .for_all(any_double(), any_double(), [](double a, double b) {
      const Interval x = Interval::exactly(a), y = Interval::exactly(b);
      return is_close_around(x + y, Long{a} + b) && is_close_around(x + x, Long{a} + a) &&
             is_close_around(x * y, Long{a} * b) &&
             (b == 0 ? (x / y).is_nan() : is_close_around(x / y, Long{a} / b)) &&
             is_close_around(sqrt(abs(x)), std::sqrt(std::abs(Long{a})));
    });

CLAIM(matrix_underflow_and_overflow,
      "At any scale, products, sums and norms of matrices contain their true values, and are wide "
      "only near an overflow")
    .source("The contract of Matrix")
    .cases(4000)
    .for_all(any_double(), any_double(), [](double a, double b) {
      const Matrix row = exact_row(2, a), other = exact_row(2, b);
      const auto holds = [](const Interval& x, Long value) {
        return contains(x, value) && x.is_wide() == std::isinf(x.magnitude()) &&
               (std::abs(value) > 1e307L || x.width() <= 32 * kUlp * std::abs(value) + 1e-300);
      };
      const Long product = Long{a} * b;
      // A product's bound has a term of 2⁻¹⁰²² for each entry of the right factor.
      const Interval by_rows = (row * transpose(other))(0, 0);
      return hadamard(row, other).is_wide() == hadamard(row, other)(0, 0).is_wide() &&
             holds(hadamard(row, other)(0, 1), product) && holds(inner(row, other), 2 * product) &&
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

CLAIM(matrix_product_bound,
      "A product is exact for entries of up to 12 bits before the point and 8 after it, and "
      "otherwise its radius is n·ulp·|A||B|")
    .source("Higham, Accuracy and Stability of Numerical Algorithms, section 3.5")
    .cases(2000)
    .must_reach("exact")
    .named({"x", "y", "shift_of_x", "shift_of_y"})
    .for_all(gen::same_size(gen::integer_vector(-3, 3, {1, 20}), gen::integer_vector(-3, 3)),
             gen::integer(-10, 13), gen::integer(-10, 13),
             [](const Vector& x, const Vector& y, int x_shift, int y_shift) -> Truth {
               const Vector u = x * std::ldexp(1, x_shift), v = y * std::ldexp(1, y_shift);
               const int n = x.size();
               const auto is_short = [&](const Vector& w) {
                 return certainly(for_each_index(n, [&](int i) {
                   return abs(w[i]) < 4096 && floor(256 * w[i]) == 256 * w[i];
                 }));
               };
               const Matrix product = transpose(u.column()) * v.column();
               classify("exact", product.is_exact());
               if (is_short(u) && is_short(v))
                 return product.is_exact() && product(0, 0) == dot(u, v);
               Interval bound;
               for (int i = 0; i < n; ++i) bound += n * kUlp * abs(u[i] * v[i]);
               if (product.is_exact()) return false;
               const Interval radius = Interval::exactly(product.radius()(0, 0));
               return bound < radius && radius <= bound * (1 + (n + 8) * kUlp) + 1e-300;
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
                      !frobenius_norm(box).is_wide() &&
                      !frobenius_norm(Matrix(box.radius(), box.radius())).is_wide() &&
                      pow(a, 1).is_exact() && contains(inverse(a)(0, 0), std::ldexp(1.0L, -of_a));
             });

CLAIM(long_products, "A product of short entries is exact for up to 2¹³ terms")
    .source("The contract of Matrix")
    .cases(8)
    .for_all(gen::integer(8192, 8193),
             [](int n) { return gram(Vector::ones(n).column()).is_exact() == (n <= 8192); });
