#include "algorithms/ladder/exact_elimination.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/ladder/work.hpp"

namespace lemmacheck::ladder {
namespace {

constexpr OutOfReach kNoPivot{"exact arithmetic cannot tell whether a pivot is zero"};

class CalciumMatrix : public Owned<ca_mat_struct> {
 public:
  explicit CalciumMatrix(const Table<Exact>& a = {})
      : Owned(
            ca_mat_init, [](ca_mat_struct* matrix) { ca_mat_clear(matrix, fields()); }, a.rows(),
            a.columns(), fields()) {
    for (int j = 0; j < a.columns(); ++j) {
      for (int i = 0; i < a.rows(); ++i)
        ca_set(ca_mat_entry_ptr(*this, i, j), a(i, j).get(), fields());
    }
  }

  Table<Exact> table() const {
    return Table<Exact>::from_entries(
        static_cast<int>((*this)->r), static_cast<int>((*this)->c), [&](int i, int j) {
          Exact entry;
          ca_set(entry.get(), ca_mat_entry_ptr(*this, i, j), fields());
          if (CA_IS_SPECIAL(entry.get()) != 0) throw kNoPivot;
          return entry;
        });
  }
};

bool is_rational(const Table<Exact>& a) {
  return std::ranges::all_of(a.entries(), [](const Exact& x) { return x.rational() != nullptr; });
}

// The entries grow with each step. FLINT avoids most of that on rationals, by working modulo
// primes.
void spend_on_elimination(const Table<Exact>& a) {
  const double n = std::max(a.rows(), a.columns());
  spend(work_on(a.entries()) * std::pow(n, 3) * (1 + n) / (is_rational(a) ? 400 : 4));
}

}  // namespace

Exact determinant(const Table<Exact>& a) {
  spend_on_elimination(a);
  const CalciumMatrix result(Table<Exact>(1, 1));
  ca_mat_det(ca_mat_entry_ptr(result, 0, 0), CalciumMatrix(a), fields());
  return result.table()(0, 0);
}

Table<Exact> inverse(const Table<Exact>& a) {
  if (compare(determinant(a), 0) == 0) throw Undefined();
  const CalciumMatrix result(a);
  if (ca_mat_inv(result, CalciumMatrix(a), fields()) != T_TRUE) throw kNoPivot;
  return result.table();
}

Table<Exact> kernel(const Table<Exact>& a) {
  spend_on_elimination(a);
  const CalciumMatrix basis;
  if (ca_mat_right_kernel(basis, CalciumMatrix(a), fields()) == 0) throw kNoPivot;
  return basis.table();
}

int rank(const Table<Exact>& a) {
  spend_on_elimination(a);
  slong result = 0;
  if (ca_mat_rank(&result, CalciumMatrix(a), fields()) == 0) throw kNoPivot;
  return static_cast<int>(result);
}

std::vector<Exact> characteristic_polynomial(const Table<Exact>& a) {
  spend_on_elimination(a);
  const int n = a.rows();
  if (!is_rational(a)) {
    const CalciumMatrix coefficients(Table<Exact>(1, n + 1));
    _ca_mat_charpoly(ca_mat_entry_ptr(coefficients, 0, 0), CalciumMatrix(a), fields());
    return coefficients.table().entries();
  }
  const Owned<fmpq_mat_struct> rationals(fmpq_mat_init, fmpq_mat_clear, n, n);
  for (int j = 0; j < n; ++j) {
    for (int i = 0; i < n; ++i) fmpq_set(fmpq_mat_entry(rationals, i, j), a(i, j).rational());
  }
  const Owned<fmpq_poly_struct> polynomial(fmpq_poly_init, fmpq_poly_clear);
  fmpq_mat_charpoly(polynomial, rationals);
  const Owned<fmpq> coefficient(fmpq_init, fmpq_clear);
  std::vector<Exact> coefficients;
  for (int i = 0; i <= n; ++i) {
    fmpq_poly_get_coeff_fmpq(coefficient, polynomial, i);
    coefficients.push_back(Exact::of(coefficient));
  }
  return coefficients;
}

}  // namespace lemmacheck::ladder
