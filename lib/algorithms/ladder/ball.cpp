#include "algorithms/ladder/ball.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/ladder/failures.hpp"

namespace lemmacheck::ladder {
namespace {

// Arb gives a NaN where a ball may lie outside a domain, which for us is any number at all.
template <class Function, class... Operands>
Ball by_arb(Function function, const Operands&... operands) {
  Ball result;
  function(result.get(), operands.get()..., Precision::bits());
  if (!result.is_finite()) arb_zero_pm_inf(result.get());
  return result;
}

Ball end_of(const Ball& x, void (*get_end)(arf_struct*, const arb_struct*, slong)) {
  Ball end;
  get_end(arb_midref(end.get()), x.get(), Precision::bits());
  return end.is_finite() ? end : Ball::unknown();
}

class ArbMatrix : public Owned<arb_mat_struct> {
 public:
  explicit ArbMatrix(const Table<Ball>& a)
      : Owned(arb_mat_init, arb_mat_clear, a.rows(), a.rows()) {
    for (int j = 0; j < a.rows(); ++j) {
      for (int i = 0; i < a.rows(); ++i) arb_set(entry(i, j), a(i, j).get());
    }
  }
  arb_ptr entry(int i, int j) const { return arb_mat_entry_ptr(*this, i, j); }
};

}  // namespace

Ball Ball::exactly(double value) { return around(value, 0); }

Ball Ball::around(double midpoint, double radius) {
  if (!std::isfinite(midpoint) || !std::isfinite(radius)) return unknown();
  Ball ball;
  arb_set_d(ball.get(), midpoint);
  mag_set_d(arb_radref(ball.get()), radius);
  return ball;
}

Ball Ball::of(const Interval& bounds) {
  return bounds.is_exact() ? exactly(bounds.lower())
                           : hull(exactly(bounds.lower()), exactly(bounds.upper()));
}

Ball Ball::unknown() {
  Ball ball;
  arb_zero_pm_inf(ball.get());
  return ball;
}

Ball Ball::pi() { return by_arb(arb_const_pi); }

Ball Ball::midpoint() const {
  Ball point;
  arb_get_mid_arb(point.get(), get());
  return point;
}

Ball Ball::width() const {
  if (!is_finite()) return unknown();
  Ball radius;
  arb_get_rad_arb(radius.get(), get());
  return radius + radius;
}

double Ball::rounded() const { return arf_get_d(arb_midref(get()), ARF_RND_NEAR); }

Interval Ball::bounds() const {
  if (!is_finite()) return Interval::unknown();
  const auto outwards = [](const Ball& end, arf_rnd_t direction, double beyond) {
    const double value = arf_get_d(arb_midref(end.get()), direction);
    // Arb rounds subnormal numbers to nearest.
    const bool is_tiny = std::abs(value) <= std::numeric_limits<double>::min();
    return is_tiny && arb_is_zero(end.get()) == 0 ? std::nextafter(value, beyond) : value;
  };
  return Interval::between(outwards(lower_end(*this), ARF_RND_FLOOR, -HUGE_VAL),
                           outwards(upper_end(*this), ARF_RND_CEIL, HUGE_VAL));
}

Ball operator-(const Ball& x) {
  Ball opposite;
  arb_neg(opposite.get(), x.get());
  return opposite;
}

Ball operator+(const Ball& a, const Ball& b) { return by_arb(arb_add, a, b); }
Ball operator-(const Ball& a, const Ball& b) { return by_arb(arb_sub, a, b); }
Ball operator*(const Ball& a, const Ball& b) { return by_arb(arb_mul, a, b); }

Ball operator/(const Ball& a, const Ball& b) {
  if (arb_is_zero(b.get()) != 0) throw Undefined();
  return by_arb(arb_div, a, b);
}

Ball dot(std::span<const Ball> x, std::span<const Ball> y) {
  static_assert(sizeof(Ball) == sizeof(arb_struct));
  if (x.empty()) return 0;
  return by_arb([&](arb_ptr result, slong bits) {
    arb_dot(result, nullptr, 0, x.front().get(), 1, y.front().get(), 1, std::ssize(x), bits);
  });
}

Ball hull(const Ball& a, const Ball& b) { return by_arb(arb_union, a, b); }
Ball max(const Ball& a, const Ball& b) { return by_arb(arb_max, a, b); }
Ball min(const Ball& a, const Ball& b) { return by_arb(arb_min, a, b); }
Ball abs(const Ball& x) { return max(x, -x); }

Ball pow(const Ball& x, const Ball& exponent) {
  if (is_positive(x)) return by_arb(arb_pow, x, exponent);
  if (is_positive(-x) || (x.is_exact() && is_positive(-exponent))) throw Undefined();
  if (!is_positive(exponent) || !x.is_finite()) return Ball::unknown();
  return is_positive(upper_end(x)) ? hull(0, pow(upper_end(x), exponent)) : 0;
}

Ball floor(const Ball& x) { return by_arb(arb_floor, x); }

Ball sqrt(const Ball& x) {
  if (is_positive(-x)) throw Undefined();
  return by_arb(arb_sqrtpos, x);
}

Ball exp(const Ball& x) { return by_arb(arb_exp, x); }

Ball log(const Ball& x) {
  if (arb_is_nonpositive(x.get()) != 0) throw Undefined();
  return by_arb(arb_log, x);
}

Ball sin(const Ball& x) { return by_arb(arb_sin, x); }
Ball cos(const Ball& x) { return by_arb(arb_cos, x); }

Ball asin(const Ball& x) {
  if (is_positive(abs(x) - 1)) throw Undefined();
  if (is_positive(1 - abs(x))) return by_arb(arb_asin, x);
  const auto at = [](const Ball& end) {
    return by_arb(arb_asin, is_positive(end - 1) ? 1 : is_positive(-1 - end) ? -1 : end);
  };
  return hull(at(lower_end(x)), at(upper_end(x)));
}

bool is_positive(const Ball& x) { return arb_is_positive(x.get()) != 0; }
Ball lower_end(const Ball& x) { return end_of(x, arb_get_lbound_arf); }
Ball upper_end(const Ball& x) { return end_of(x, arb_get_ubound_arf); }
Ball least_size(const Ball& x) { return x.is_finite() ? end_of(x, arb_get_abs_lbound_arf) : 0; }

std::string to_string(const Ball& x) {
  constexpr int kDigits = 17;
  char* const digits = arb_get_str(x.get(), kDigits, ARB_STR_NO_RADIUS);
  std::string text = digits;
  flint_free(digits);
  return text;
}

Table<Ball> widened(const Table<Ball>& a, const Ball& error) {
  return a + Table<Ball>::of(hull(-error, error));
}

// By elimination, until a column has no pivot. Hadamard's bound on the rest is taken by columns,
// so that it is as small as that column. Arb's own goes by rows, and stays wide if A is singular.
Ball determinant(Table<Ball> a) {
  const int n = a.rows();
  Ball product = 1;
  for (int j = 0; j < n; ++j) {
    int pivot = j;
    for (int i = j + 1; i < n; ++i) {
      if (is_positive(least_size(a(i, j)) - least_size(a(pivot, j)))) pivot = i;
    }
    if (!is_positive(least_size(a(pivot, j)))) {
      for (int l = j; l < n; ++l) {
        const std::span<const Ball> rest = a.column(l).subspan(j);
        product = product * sqrt(dot(rest, rest));
      }
      return hull(-product, product);
    }
    for (int l = j; l < n; ++l) std::swap(a(j, l), a(pivot, l));
    product = product * (pivot == j ? a(j, j) : -a(j, j));
    for (int i = j + 1; i < n; ++i) {
      const Ball factor = a(i, j) / a(j, j);
      for (int l = j + 1; l < n; ++l) a(i, l) = a(i, l) - factor * a(j, l);
    }
  }
  return product;
}

Table<Ball> inverse(const Table<Ball>& a) {
  const ArbMatrix result(a);
  const bool is_regular = arb_mat_inv(result, ArbMatrix(a), Precision::bits()) != 0;
  return Table<Ball>::from_entries(a.rows(), a.rows(), [&](int i, int j) {
    Ball entry = Ball::unknown();
    if (is_regular) arb_swap(entry.get(), result.entry(i, j));
    return entry;
  });
}

}  // namespace lemmacheck::ladder
