#pragma once

#include <functional>
#include <map>
#include <optional>

#include "algorithms/ladder/exact.hpp"

namespace lemmacheck::ladder {

inline constexpr int kMaxExactEigenOrder = 300;

// Eigenvalues as roots of the characteristic polynomial, which must be rational up to a scale, and
// eigenvectors from the kernel of A − λI. All are counted from 1, and computed when asked for.
class ExactEigensystem {
 public:
  // Gives λᵢ as a ball: on attempt 0 from the doubles, and then ever narrower.
  using Enclose = std::function<Ball(int i, int attempt)>;

  ExactEigensystem(Table<Exact> symmetric, Enclose enclose);

  const Exact& value(int i);
  Table<Exact> vector(int i);
  Table<Exact> projector(int first, int last);
  Table<Exact> power(const Exact& exponent);

 private:
  struct Eigenspace {
    Table<Exact> projector;
    int dimension;
  };

  void factorise();
  std::optional<Exact> only_root_within(const Ball& enclosure) const;
  Eigenspace eigenspace(int i);
  // Σ f(λ)·P over the eigenspaces of λ_first, …, λ_last.
  Table<Exact> spectral_sum(int first, int last, const std::function<Exact(const Exact&)>& f);

  Table<Exact> matrix_;
  Enclose enclose_;
  Exact scale_ = 1;
  // The squarefree factors of the characteristic polynomial of the matrix over that scale.
  Owned<fmpz_poly_factor_struct> factors_{fmpz_poly_factor_init, fmpz_poly_factor_clear};
  std::map<int, Exact> values_;
};

}  // namespace lemmacheck::ladder
