#pragma once

#include <vector>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

// The pair (5.1) and (5.2) of "Planted Clique in Random Graph 2":
//
//   minimise ⟨C, X⟩ over X ⪰ 0 with ⟨Aᵢ, X⟩ = bᵢ,    maximise b·y over y with C − Σ yᵢAᵢ ⪰ 0.
//
// Data that is not finite, or does not fit, throws std::invalid_argument.
class SemidefiniteProgram {
 public:
  // Sets both A(row, column) and A(column, row).
  struct Entry {
    int row;
    int column;
    double value;
  };
  struct Constraint {
    std::vector<Entry> entries;
    double right_side;
  };

  // C must be symmetric.
  explicit SemidefiniteProgram(Matrix cost);

  // ⟨A, X⟩ = b, for an exact symmetric A. No position may be listed twice.
  void add_constraint(const Matrix& a, double b);
  // The same, from the entries of A that are not zero.
  void add_sparse_constraint(std::vector<Entry> a, double b);

  int size() const { return cost_.size(); }
  int constraint_count() const { return static_cast<int>(constraints_.size()); }
  const Matrix& cost() const { return cost_; }
  const std::vector<Constraint>& constraints() const { return constraints_; }

  // b.
  Vector right_side() const;
  // The vector of ⟨Aᵢ, X⟩.
  Vector constraint_values(const Matrix& x) const;
  // Z = C − Σ yᵢAᵢ.
  Matrix dual_slack(const Vector& y) const;

 private:
  Matrix cost_;
  std::vector<Constraint> constraints_;
};

// Program (5.7) in this form, with C = −J: its value is −θ(G).
SemidefiniteProgram theta_program(const Graph& graph);

}  // namespace lemmacheck
