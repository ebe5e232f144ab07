#pragma once

#include <Eigen/Core>
#include <vector>

#include "algorithms/sdp/program.hpp"

namespace lemmacheck::sdp {

// The linear map X ↦ (⟨Aᵢ, X⟩)ᵢ of a program, in plain floating point.
class ConstraintMap {
 public:
  explicit ConstraintMap(const SemidefiniteProgram& program);

  int count() const { return static_cast<int>(starts_.size()) - 1; }
  // X need not be symmetric.
  Eigen::VectorXd apply(const Eigen::MatrixXd& x) const;
  // Σ yᵢAᵢ.
  Eigen::MatrixXd adjoint(const Eigen::VectorXd& y) const;
  // Writes the lower triangle of the matrix of tr(AᵢXAⱼW), for symmetric X and W.
  void schur_complement(const Eigen::MatrixXd& x, const Eigen::MatrixXd& w,
                        Eigen::MatrixXd& schur) const;

 private:
  // Adds weight · (E_row,column + E_column,row) to a constraint.
  struct Term {
    int constraint;
    int row;
    int column;
    double weight;
  };

  int size_;
  std::vector<Term> terms_;
  // The terms of constraint i are those from starts_[i] up to starts_[i + 1].
  std::vector<int> starts_ = {0};
};

}  // namespace lemmacheck::sdp
