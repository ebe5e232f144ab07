#include "algorithms/sdp/solver.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <stdexcept>

#include "algorithms/sdp/interior_point.hpp"

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Proves A ⪰ margin · I for every symmetric A within the error bounds.
bool is_above(const Matrix& a, double margin) {
  const double needed = (Interval::exactly(margin) + Interval::exactly(a.error_norm())).upper();
  const std::optional<double> floor = sdp::proved_floor(a.midpoint());
  return floor && *floor >= needed;
}

// The equations ⟨Aᵢ, X⟩ = bᵢ, which floating point can meet only nearly. If the Gram matrix of the
// Aᵢ/sᵢ is at least σ²I, an exact solution lies within ‖(bᵢ − ⟨Aᵢ, X⟩)/sᵢ‖/σ of any X in Frobenius
// norm. Here sᵢ is about ‖Aᵢ‖, so that the units of a constraint do not matter.
class Equations {
 public:
  explicit Equations(const SemidefiniteProgram& program)
      : program_(program), map_(program), right_side_(program.right_side()) {
    const MatrixXd identity = MatrixXd::Identity(program.size(), program.size());
    gram_factor_.setZero(map_.count(), map_.count());
    map_.schur_complement(identity, identity, gram_factor_);
    norms_ = gram_factor_.diagonal().cwiseSqrt();
    if (map_.count() == 0) return;
    const VectorXd inverse = norms_.cwiseInverse();
    const auto floor =
        sdp::proved_floor(inverse.asDiagonal() * gram_factor_ * inverse.asDiagonal());
    // An entry is a sum of fewer than n² + 8 rounded terms, whose sizes add up to about 1 at most.
    // That leaves out underflow, which norms of this size make negligible.
    const double error = map_.count() * (static_cast<double>(identity.size()) + 8) * 0x1p-51;
    const bool independent =
        floor && *floor > error && norms_.minCoeff() > 1e-100 && sdp::factorise(gram_factor_);
    sigma_ = independent ? sqrt(Interval::exactly(*floor) - Interval::exactly(error)).lower() : 0;
  }

  const VectorXd& norms() const { return norms_; }

  // A matrix near X that encloses a feasible one, if one can be proved.
  std::optional<Matrix> feasible_near(const MatrixXd& x) const {
    if (sigma_ == 0) return std::nullopt;
    const VectorXd miss = right_side_.midpoint() - map_.apply(x);
    const Matrix projected(x + map_.adjoint(sdp::solve_factorised(gram_factor_, miss)));
    const Vector values = program_.constraint_values(projected);
    Interval squares = 0;
    for (int i = 0; i < values.size(); ++i) {
      squares += square((right_side_[i] - values[i]) / Interval::exactly(norms_[i]));
    }
    const double distance = (sqrt(squares) / Interval::exactly(sigma_)).upper();
    if (!std::isfinite(distance) || !is_above(projected, distance)) return std::nullopt;
    return Matrix(projected.midpoint(), MatrixXd::Constant(x.rows(), x.cols(), distance));
  }

 private:
  const SemidefiniteProgram& program_;
  sdp::ConstraintMap map_;
  Vector right_side_;
  MatrixXd gram_factor_;
  VectorXd norms_;
  double sigma_ = 1;  // 0 unless the Aᵢ are proved independent
};

// Multiples of I that are large for the data, so that the optimum is likely to lie below them.
sdp::InteriorPoint starting_point(const SemidefiniteProgram& program, const VectorXd& norms) {
  const int n = program.size();
  double primal = 1;
  for (int i = 0; i < program.constraint_count(); ++i) {
    if (norms[i] > 0) {
      primal = std::max(primal, std::abs(program.constraints()[i].right_side) / norms[i]);
    }
  }
  const double dual = std::max(1.0, program.cost().midpoint().norm());
  const auto multiple = [n](double scale) -> MatrixXd {
    return std::min(10 * scale, 1e150) * MatrixXd::Identity(n, n);
  };
  return {program, multiple(n * primal), VectorXd::Zero(norms.size()), multiple(dual)};
}

}  // namespace

SolverSummary solve(const SemidefiniteProgram& program, const SolverOptions& options) {
  if (!(options.tolerance > 0)) throw std::invalid_argument("the tolerance must be positive");
  const Equations equations(program);
  sdp::InteriorPoint point = starting_point(program, equations.norms());
  SolverSummary summary;
  double lower = -kInfinity;
  double upper = kInfinity;
  for (bool moving = true;; ++summary.iterations) {
    const Vector y(point.y());
    const double below = dot(program.right_side(), y).lower();
    if (below > lower && is_above(program.dual_slack(y), 0)) {
      lower = below;
      summary.dual = y;
    }
    if (const std::optional<Matrix> x = equations.feasible_near(point.x())) {
      if (const double above = inner(program.cost(), *x).upper(); above < upper) {
        upper = above;
        summary.primal = *x;
      }
    }
    // The least that |value| can be.
    const double allowed = options.tolerance * std::max({1.0, lower, -upper});
    summary.converged = std::isfinite(upper - lower) && upper - lower <= allowed;
    summary.value = Interval::between(lower, upper, allowed)
                        .marked_wide(!summary.converged || program.cost().is_wide());
    if (summary.converged || !moving || summary.iterations >= options.max_iterations) break;
    moving = point.step();
  }
  return summary;
}

}  // namespace lemmacheck
