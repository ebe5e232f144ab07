#include "algorithms/ladder/exact_eigen.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "algorithms/ladder/exact_elimination.hpp"
#include "algorithms/ladder/work.hpp"
#include "algorithms/numeric/approximate_eigensystem.hpp"

namespace lemmacheck::ladder {
namespace {

using Numbers = Table<Exact>;

constexpr OutOfReach kIrrationalMatrix{
    "exact eigenvalues need a matrix whose characteristic polynomial is rational"};
constexpr OutOfReach kRepeated{kRepeatedEigenvalue};

bool are_rational(const std::vector<Exact>& numbers) {
  return std::ranges::all_of(numbers, [](const Exact& x) { return x.rational() != nullptr; });
}

// A rational SAS⁻¹ with S diagonal, if there is one: D⁻¹L for the normalised Laplacian. Along a
// spanning forest, sⱼ = sᵢ|aᵢⱼ| makes one entry ±1 and its mirror image ±aᵢⱼ².
std::optional<Numbers> rational_similar(const Numbers& a) {
  if (are_rational(a.entries())) return a;
  const int n = a.rows();
  const Numbers squares = entrywise(a, [](const Exact& x) { return x * x; });
  if (!are_rational(squares.entries())) return std::nullopt;
  std::vector<std::optional<Exact>> scale_squared(n);
  Numbers similar(n, n);
  for (int root = 0; root < n; ++root) {
    if (scale_squared[root]) continue;
    scale_squared[root] = 1;
    for (std::vector<int> reached = {root}; !reached.empty();) {
      const int i = reached.back();
      reached.pop_back();
      for (int j = 0; j < n; ++j) {
        const int sign = compare(a(i, j), 0);
        if (sign == 0) continue;
        const Exact numerator = *scale_squared[i] * squares(i, j);
        if (!scale_squared[j]) {
          scale_squared[j] = numerator;
          reached.push_back(j);
        }
        similar(i, j) = sign * sqrt(numerator / *scale_squared[j]);
        if (similar(i, j).rational() == nullptr) return std::nullopt;
      }
    }
  }
  return similar;
}

enum class Roots { kNone, kAtMostOne, kUnknown };

// Taylor's expansion about the midpoint bounds f and f′ far more tightly than Horner's rule.
Roots roots_within(const fmpz_poly_struct* f, const Ball& enclosure) {
  const slong bits =
      kFewestBits + 4 * arb_bits(enclosure.get()) + 8 * f->length + std::abs(fmpz_poly_max_bits(f));
  spend(static_cast<double>(f->length * f->length * bits) / kFewestBits);
  const Owned<arb_poly_struct> expansion(arb_poly_init, arb_poly_clear);
  arb_poly_set_fmpz_poly(expansion, f, bits);
  arb_poly_taylor_shift(expansion, expansion, enclosure.midpoint().get(), bits);
  Ball offset = enclosure, value, slope;
  arf_zero(arb_midref(offset.get()));
  arb_poly_evaluate2(value.get(), slope.get(), expansion, offset.get(), bits);
  if (arb_contains_zero(value.get()) == 0) return Roots::kNone;
  return arb_contains_zero(slope.get()) == 0 ? Roots::kAtMostOne : Roots::kUnknown;
}

// Of factors that have a root in the enclosure: the one with it, if there is no other such root.
const fmpz_poly_struct* only_factor_within(const fmpz_poly_factor_struct* factors,
                                           const Ball& enclosure) {
  const fmpz_poly_struct* found = nullptr;
  for (const fmpz_poly_struct& factor : std::span(factors->p, factors->num)) {
    const Roots roots = roots_within(&factor, enclosure);
    if (roots == Roots::kNone) continue;
    if (roots == Roots::kUnknown || found != nullptr) return nullptr;
    found = &factor;
  }
  return found;
}

// Most ties are at integers, which need no factorisation.
std::optional<Exact> integer_root(const fmpz_poly_struct* f, const Ball& enclosure) {
  const Owned<fmpq> root(fmpq_init, fmpq_clear), value(fmpq_init, fmpq_clear);
  if (arb_get_unique_fmpz(fmpq_numref(root), enclosure.get()) == 0) return std::nullopt;
  fmpz_poly_evaluate_fmpq(value, f, root);
  return fmpq_is_zero(value) != 0 ? std::optional(Exact::of(root)) : std::nullopt;
}

}  // namespace

ExactEigensystem::ExactEigensystem(Numbers symmetric, Enclose enclose)
    : matrix_(std::move(symmetric)), enclose_(std::move(enclose)) {
  const int n = matrix_.rows();
  bool is_diagonal = true;
  std::vector<Exact> diagonal;
  for (int j = 0; j < n; ++j) {
    diagonal.push_back(matrix_(j, j));
    for (int i = 0; i < j; ++i) {
      if (compare(matrix_(i, j), matrix_(j, i)) != 0)
        throw std::invalid_argument("in exact arithmetic, a matrix turns out not to be symmetric");
      is_diagonal = is_diagonal && compare(matrix_(i, j), 0) == 0;
    }
  }
  if (!is_diagonal) {
    factorise();
    return;
  }
  std::ranges::sort(diagonal, [](const Exact& a, const Exact& b) { return compare(a, b) > 0; });
  for (int i = 0; i < n; ++i) values_.emplace(i + 1, diagonal[i]);
}

void ExactEigensystem::factorise() {
  std::optional<Numbers> rational = rational_similar(matrix_);
  if (!rational) {
    const Exact& entry = *std::ranges::find_if(
        matrix_.entries(), [](const Exact& x) { return x.rational() == nullptr; });
    const Exact size = max(entry, -entry);
    if (compare(size, 0) > 0) rational = rational_similar(1 / size * matrix_);
    if (rational) scale_ = size;
  }
  constexpr int kMostIrrationalRows = 6;
  if (!rational && matrix_.rows() > kMostIrrationalRows) throw kIrrationalMatrix;
  const std::vector<Exact> coefficients = characteristic_polynomial(rational ? *rational : matrix_);
  if (!are_rational(coefficients)) throw kIrrationalMatrix;
  const Owned<fmpq_poly_struct> polynomial(fmpq_poly_init, fmpq_poly_clear);
  for (slong i = 0; i < std::ssize(coefficients); ++i)
    fmpq_poly_set_coeff_fmpq(polynomial, i, coefficients[i].rational());
  const Owned<fmpz_poly_struct> integral(fmpz_poly_init, fmpz_poly_clear);
  fmpq_poly_get_numerator(integral, polynomial);
  fmpz_poly_factor_squarefree(factors_, integral);
}

std::optional<Exact> ExactEigensystem::only_root_within(const Ball& enclosure) const {
  const fmpz_poly_struct* squarefree = only_factor_within(factors_, enclosure);
  if (squarefree == nullptr) return std::nullopt;
  if (std::optional<Exact> root = integer_root(squarefree, enclosure)) return root;
  spend(std::pow(static_cast<double>(squarefree->length), 2) *
        (30 + static_cast<double>(std::abs(fmpz_poly_max_bits(squarefree))) / 8));
  const Owned<fmpz_poly_factor_struct> irreducible(fmpz_poly_factor_init, fmpz_poly_factor_clear);
  fmpz_poly_factor(irreducible, squarefree);
  const fmpz_poly_struct* minimal = only_factor_within(irreducible, enclosure);
  if (minimal == nullptr) return std::nullopt;
  // Long coefficients can hide roots that are very close, and Calcium then isolates them all.
  const slong long_bits = std::max<slong>(0, std::abs(fmpz_poly_max_bits(minimal)) - kFewestBits);
  spend(std::pow(static_cast<double>(minimal->length - 1), 3) * std::pow(long_bits, 2) / 8);
  const Owned<qqbar_struct> root(qqbar_init, qqbar_clear);
  fmpz_poly_primitive_part(QQBAR_POLY(root), minimal);
  acb_set_arb(QQBAR_ENCLOSURE(root), enclosure.get());
  qqbar_cache_enclosure(root, kFewestBits);
  return Exact::of(root);
}

const Exact& ExactEigensystem::value(int i) {
  for (int attempt = 0; !values_.contains(i); ++attempt) {
    const Ball enclosure = enclose_(i, attempt);
    const Precision precision(kFewestBits + static_cast<int>(arb_bits(enclosure.get())));
    if (!enclosure.is_finite()) continue;
    if (const std::optional<Exact> root = only_root_within(enclosure / scale_.ball()))
      values_.emplace(i, *root * scale_);
  }
  return values_.at(i);
}

ExactEigensystem::Eigenspace ExactEigensystem::eigenspace(int i) {
  const Numbers basis = kernel(matrix_ - value(i) * Numbers::identity(matrix_.rows()));
  const Numbers rows = transpose(basis);
  return {basis * (inverse(rows * basis) * rows), basis.columns()};
}

Numbers ExactEigensystem::vector(int i) {
  const Numbers basis = kernel(matrix_ - value(i) * Numbers::identity(matrix_.rows()));
  if (basis.columns() > 1) throw kRepeated;
  const int sign = conventional_sign(entrywise(basis, [](const Exact& x) { return x.ball(); }));
  if (sign == 0) throw OutOfReach{"the sign of an eigenvector is in doubt"};
  return sign / frobenius_norm(basis) * basis;
}

Numbers ExactEigensystem::spectral_sum(int first, int last,
                                       const std::function<Exact(const Exact&)>& f) {
  if (first > 1 && compare(value(first - 1), value(first)) == 0) throw kRepeated;
  Numbers total(matrix_.rows(), matrix_.rows());
  for (int i = first; i <= last;) {
    const Exact weight = f(value(i));
    const auto [projector, dimension] = eigenspace(i);
    total = total + weight * projector;
    i += dimension;
    if (i > last + 1) throw kRepeated;
  }
  return total;
}

Numbers ExactEigensystem::projector(int first, int last) {
  const int n = matrix_.rows();
  const auto one = [](const Exact&) -> Exact { return 1; };
  if (2 * (last - first + 1) <= n) return spectral_sum(first, last, one);
  // The fewer eigenvalues take part, the lower the degree.
  return Numbers::identity(n) - spectral_sum(1, first - 1, one) -
         (last < n ? spectral_sum(last + 1, n, one) : Numbers(n, n));
}

Numbers ExactEigensystem::power(const Exact& exponent) {
  if (compare(value(matrix_.rows()), 0) < 0) throw std::invalid_argument(kNotSemidefinite);
  return spectral_sum(1, matrix_.rows(), [&](const Exact& x) { return pow(x, exponent); });
}

}  // namespace lemmacheck::ladder
