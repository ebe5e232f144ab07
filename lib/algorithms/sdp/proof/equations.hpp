#pragma once

#include <Eigen/Core>
#include <optional>

#include "algorithms/sdp/proof/constraint_map.hpp"

namespace lemmacheck::sdp {

// Proves A ⪰ margin · I for every symmetric A within the error bounds.
bool is_above(const Matrix& a, double margin);

// The equations ⟨Aᵢ, X⟩ = bᵢ, which floating point can meet only nearly. If the Gram matrix of the
// Aᵢ/sᵢ is at least σ²I, an exact solution lies within ‖(bᵢ − ⟨Aᵢ, X⟩)/sᵢ‖/σ of any X in Frobenius
// norm. Here sᵢ is about ‖Aᵢ‖, so that the units of a constraint do not matter.
class Equations {
 public:
  // The program must outlive this object.
  explicit Equations(const SemidefiniteProgram& program);

  // sᵢ.
  const Eigen::VectorXd& norms() const { return norms_; }

  // The projection of X onto the equations, with a radius that takes in a feasible matrix. Nothing
  // unless that matrix is proved semidefinite.
  std::optional<Matrix> feasible_near(const Eigen::MatrixXd& x) const;

 private:
  const SemidefiniteProgram& program_;
  ConstraintMap map_;
  Vector right_side_;
  Eigen::MatrixXd gram_factor_;
  Eigen::VectorXd norms_;
  double sigma_ = 1;  // 0 unless the Aᵢ are proved independent
};

}  // namespace lemmacheck::sdp
