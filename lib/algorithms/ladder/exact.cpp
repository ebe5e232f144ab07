#include "algorithms/ladder/exact.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "algorithms/ladder/work.hpp"

namespace lemmacheck::ladder {
namespace {

constexpr OutOfReach kTooHighADegree{"the exact numbers have too high a degree"};
constexpr OutOfReach kUnprovable{"exact arithmetic finds no proof of equality"};

// Calcium has no bound on its time, so the size of a field is judged before it is built.
class FieldSize {
 public:
  void include(ca_srcptr x) {
    if (CA_IS_QQ(x, fields())) {
      bits_ = std::max(bits_, static_cast<double>(fmpq_height_bits(CA_FMPQ(x))));
      return;
    }
    const ca_field_struct* field = CA_FIELD(x, fields());
    if (CA_FIELD_IS_NF(field)) {
      const Owned<fmpq_poly_struct> coordinates(fmpq_poly_init, fmpq_poly_clear);
      nf_elem_get_fmpq_poly(coordinates, CA_NF_ELEM(x), CA_FIELD_NF(field));
      include_coefficients(coordinates->coeffs, coordinates->length);
    } else {
      for (const fmpz_mpoly_struct* part : {&CA_MPOLY_Q(x)->num, &CA_MPOLY_Q(x)->den})
        include_coefficients(part->coeffs, part->length);
    }
    for (ca_ext_struct* generator : std::span(field->ext, field->length)) include(generator);
  }

  double degree() const { return degree_; }
  bool is_algebraic() const { return transcendentals_ == 0; }

  double work() const {
    constexpr double kMostTerms = 400;
    if (transcendentals_ > kMaxTranscendentals) throw kUnprovable;
    if (generators_.size() > 1 && (degree_ > kMaxDegree || terms_ > kMostTerms))
      throw kTooHighADegree;
    const double length = 1 + std::pow(bits_ / kFewestBits, 1.5);
    if (generators_.empty()) return 3 * length;
    if (generators_.size() == 1 && is_algebraic()) return 10 + 2 * terms_ * degree_ * length;
    return (500 + 20 * terms_ * terms_ * length) * static_cast<double>(generators_.size());
  }

 private:
  void include_coefficients(const fmpz* coefficients, slong count) {
    terms_ = std::max(terms_, static_cast<double>(count));
    bits_ = std::max(bits_, std::abs(static_cast<double>(_fmpz_vec_max_bits(coefficients, count))));
  }

  void include(ca_ext_struct* generator) {
    if (std::ranges::count(generators_, generator) > 0) return;
    generators_.push_back(generator);
    if (CA_EXT_IS_QQBAR(generator)) {
      degree_ *= static_cast<double>(qqbar_degree(CA_EXT_QQBAR(generator)));
      return;
    }
    if (CA_EXT_HEAD(generator) == CA_Sqrt) {
      degree_ *= 2;
    } else {
      ++transcendentals_;
    }
    for (slong i = 0; i < CA_EXT_FUNC_NARGS(generator); ++i)
      include(CA_EXT_FUNC_ARGS(generator) + i);
  }

  std::vector<ca_ext_struct*> generators_;
  double degree_ = 1;
  int transcendentals_ = 0;
  double terms_ = 1;
  double bits_ = 0;
};

template <class... Operands>
FieldSize size_of(const Operands&... operands) {
  FieldSize size;
  (size.include(operands.get()), ...);
  return size;
}

template <class Function, class... Operands>
Exact by_calcium(Function function, const Operands&... operands) {
  // A new field is searched for relations among its generators.
  constexpr double kWorkOfAField = 10'000;
  spend(size_of(operands...).work());
  const slong known_fields = fields()->field_cache.length;
  Exact result;
  function(result.get(), operands.get()..., fields());
  if (CA_IS_SPECIAL(result.get()) != 0) throw kUnprovable;
  if (!CA_IS_QQ(result.get(), fields()) && CA_FIELD_IS_GENERIC(CA_FIELD(result.get(), fields())))
    spend(kWorkOfAField * static_cast<double>(fields()->field_cache.length - known_fields));
  return result;
}

// The number by its minimal polynomial, where that is quickly found.
class Algebraic : public Owned<qqbar_struct> {
 public:
  Algebraic() : Owned(qqbar_init, qqbar_clear) {}

  bool set(const Exact& x) {
    constexpr double kMostDegreeOfATower = 16;
    const FieldSize size = size_of(x);
    const bool is_simple = !CA_FIELD_IS_GENERIC(CA_FIELD(x.get(), fields()));
    if (!size.is_algebraic() || (!is_simple && size.degree() > kMostDegreeOfATower)) return false;
    spend(size.work() * size.degree());
    return ca_get_qqbar(*this, x.get(), fields()) != 0;
  }
};

struct Fraction {
  slong numerator;
  ulong denominator;
};

std::optional<Fraction> small_fraction(const Exact& x, double most_denominator) {
  constexpr ulong kMostBits = 20;
  const fmpq* value = x.rational();
  if (value == nullptr || fmpq_height_bits(value) > kMostBits ||
      fmpz_get_d(fmpq_denref(value)) > most_denominator) {
    return std::nullopt;
  }
  return Fraction{fmpz_get_si(fmpq_numref(value)), fmpz_get_ui(fmpq_denref(value))};
}

Exact whole_power(const Exact& x, slong exponent) {
  if (exponent < 0) return 1 / whole_power(x, -exponent);
  if (exponent <= 1) return exponent == 0 ? 1 : x;
  const Exact half = whole_power(x, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * x;
}

// Nothing if they agree to that many bits.
std::optional<int> compare_balls(const Exact& a, const Exact& b, int bits) {
  const Precision precision(bits);
  const Ball difference = a.ball() - b.ball();
  if (arb_contains_zero(difference.get()) != 0) return std::nullopt;
  return is_positive(difference) ? 1 : -1;
}

}  // namespace

Exact Exact::exactly(double value) {
  Exact number;
  ca_set_d(number.get(), value, fields());
  return number;
}

Exact Exact::of(const fmpq* rational) {
  Exact number;
  ca_set_fmpq(number.get(), rational, fields());
  return number;
}

Exact Exact::of(const qqbar_struct* algebraic) {
  // With x and −x in one field, the spectrum of a bipartite graph cancels at no cost.
  const Algebraic size;
  const bool is_negative = qqbar_sgn_re(algebraic) < 0;
  (is_negative ? qqbar_neg : qqbar_set)(size, algebraic);
  spend(std::pow(static_cast<double>(qqbar_degree(size)), 2));
  Exact number;
  ca_set_qqbar(number.get(), size, fields());
  return is_negative ? -number : number;
}

Exact Exact::pi() { return by_calcium(ca_pi); }

Ball Exact::ball() const {
  spend(size_of(*this).work() * Precision::bits() / kFewestBits);
  const Owned<acb_struct> value(acb_init, acb_clear);
  ca_get_acb_raw(value, get(), Precision::bits(), fields_);
  Ball real;
  arb_swap(real.get(), acb_realref(value));
  return real.is_finite() ? real : Ball::unknown();
}

int compare(const Exact& a, const Exact& b) {
  constexpr int kMostBits = 1 << 14;
  const auto sign_of = [](int order) { return std::clamp(order, -1, 1); };
  if (a.rational() != nullptr && b.rational() != nullptr)
    return sign_of(fmpq_cmp(a.rational(), b.rational()));
  if (ca_equal_repr(a.get(), b.get(), fields()) != 0) return 0;
  if (const std::optional<int> order = compare_balls(a, b, kFewestBits)) return *order;
  // Two fields need not be joined to compare their members.
  if (Algebraic x, y; a.get()->field != b.get()->field && x.set(a) && y.set(b))
    return sign_of(qqbar_cmp_re(x, y));
  const Exact difference = a - b;
  const FieldSize size = size_of(difference);
  spend(10 * size.work() * size.degree());
  if (ca_check_is_zero(difference.get(), fields()) == T_TRUE) return 0;
  for (int bits = kFewestBits; bits <= kMostBits; bits *= 4) {
    if (const std::optional<int> order = compare_balls(difference, 0, bits)) return *order;
  }
  throw kUnprovable;
}

Exact operator-(const Exact& x) { return by_calcium(ca_neg, x); }
Exact operator+(const Exact& a, const Exact& b) { return by_calcium(ca_add, a, b); }
Exact operator-(const Exact& a, const Exact& b) { return by_calcium(ca_sub, a, b); }
Exact operator*(const Exact& a, const Exact& b) { return by_calcium(ca_mul, a, b); }

Exact operator/(const Exact& a, const Exact& b) {
  if (compare(b, 0) == 0) throw Undefined();
  // An inverse in a field takes Euclid's algorithm.
  spend(size_of(b).work() * size_of(b).degree());
  return by_calcium(ca_div, a, b);
}

Exact dot(std::span<const Exact> x, std::span<const Exact> y) {
  Exact total;
  for (std::size_t i = 0; i < x.size(); ++i) total = total + x[i] * y[i];
  return total;
}

Exact hull(const Exact& a, const Exact& b) {
  if (compare(a, b) != 0) throw OutOfReach{"a hull is no single number"};
  return a;
}

Exact max(const Exact& a, const Exact& b) { return compare(a, b) >= 0 ? a : b; }

Exact pow(const Exact& x, const Exact& exponent) {
  const std::optional<Fraction> ratio = small_fraction(exponent, kMaxDegree / size_of(x).degree());
  if (ratio && ratio->denominator == 1) return whole_power(x, ratio->numerator);
  if (compare(x, 0) == 0 && compare(exponent, 0) > 0) return 0;
  if (ratio && ratio->denominator == 2) return whole_power(sqrt(x), ratio->numerator);
  if (Algebraic root; ratio && compare(x, 0) > 0 && root.set(x)) {
    qqbar_root_ui(root, root, ratio->denominator);
    return whole_power(Exact::of(root), ratio->numerator);
  }
  return exp(exponent * log(x));
}

Exact floor(const Exact& x) {
  const Ball estimate = x.ball();
  if (!is_positive(1 - estimate.width())) throw kUnprovable;
  const Owned<fmpz> integer(fmpz_init, fmpz_clear);
  arf_get_fmpz(integer, arb_midref(estimate.get()), ARF_RND_NEAR);
  Exact nearest;
  ca_set_fmpz(nearest.get(), integer, fields());
  return compare(x, nearest) >= 0 ? nearest : nearest - 1;
}

Exact sqrt(const Exact& x) {
  const int sign = compare(x, 0);
  if (sign < 0) throw Undefined();
  return sign == 0 ? 0 : by_calcium(ca_sqrt, x);
}

Exact exp(const Exact& x) { return by_calcium(ca_exp, x); }

Exact log(const Exact& x) {
  if (compare(x, 0) <= 0) throw Undefined();
  return by_calcium(ca_log, x);
}

Exact sin(const Exact& x) { return cos(Exact::pi() / 2 - x); }

Exact cos(const Exact& x) {
  constexpr double kMostParts = 1000;
  const std::optional<Fraction> turn = small_fraction(x / Exact::pi(), kMostParts);
  if (!turn) return by_calcium(ca_cos, x);
  const Algebraic value;
  qqbar_cos_pi(value, turn->numerator, turn->denominator);
  return Exact::of(value);
}

Exact asin(const Exact& x) {
  if (compare(x, 1) > 0 || compare(x, -1) < 0) throw Undefined();
  Fraction turn{};
  if (Algebraic sine; sine.set(x) && qqbar_asin_pi(&turn.numerator, &turn.denominator, sine) != 0)
    return Exact::pi() * static_cast<int>(turn.numerator) / static_cast<int>(turn.denominator);
  return by_calcium(ca_asin, x);
}

double work_on(std::span<const Exact> numbers) {
  FieldSize size;
  for (const Exact& number : numbers) size.include(number.get());
  return size.work();
}

}  // namespace lemmacheck::ladder
