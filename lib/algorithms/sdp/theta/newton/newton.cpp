#include "algorithms/sdp/theta/newton/newton.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "algorithms/sdp/theta/newton/packed.hpp"

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Eigen::VectorXf;

// Single-precision eigenvectors will do while the relative residual is above this.
constexpr double kRoughResidual = 3e-5;
constexpr int kMaxKrylovIterations = 200;
constexpr int kStepsBetweenReweightings = 3;

}  // namespace

ThetaNewton::ThetaNewton(const Graph& graph, const MatrixXd& m, double t)
    : size_(graph.order()),
      equation_(graph, 2 / (t * size_)),
      modulus_(modulus_at(equation_.argument(packed(MatrixXd::Identity(size_, size_) / size_),
                                             packed(t * MatrixXd::Identity(size_, size_) - m)),
                          0, 1)),
      residual_(equation_.residual(modulus_.argument(), modulus_.value())) {}

MatrixModulus ThetaNewton::modulus_at(VectorXd w, double smoothing, double relative_residual) {
  const double n = size_;
  work_ += n * n * (6 * n + 2500);
  return {std::move(w), size_, smoothing, relative_residual > kRoughResidual};
}

double ThetaNewton::relative_residual() const { return residual_.norm() / modulus_.value().norm(); }

MatrixXd ThetaNewton::primal() const {
  return unpacked(equation_.primal(modulus_.positive_part()), size_);
}

MatrixXd ThetaNewton::dual() const {
  return unpacked(-equation_.slack(modulus_.negative_part()), size_);
}

double ThetaNewton::estimate() const {
  const VectorXd x = equation_.primal(modulus_.positive_part());
  return 1 + std::numbers::sqrt2 * x.tail(x.size() - size_).sum() / x.head(size_).sum();
}

MatrixXd ThetaNewton::lifted_primal(std::optional<double> loss) const {
  VectorXd x = (equation_.reflection().signs.array() > 0).select(0, modulus_.positive_part());
  x.head(size_).array() +=
      loss ? *loss / equation_.weights().sum() : -dense_eigenvalues(unpacked(x, size_))[size_ - 1];
  return unpacked(equation_.primal(x), size_);
}

// Z has a constant diagonal, but that of X can span many orders of magnitude. Weights that even it
// out halve the Krylov iterations, and are worth a decomposition when they have changed much.
void ThetaNewton::reweight_vertices() {
  const VectorXd x = equation_.primal(modulus_.positive_part());
  VectorXd weights = (x.head(size_).array() / x.head(size_).mean() + 0.015).pow(0.75);
  weights /= weights.mean();
  const double change = (weights.array() / equation_.weights().array()).log().square().mean();
  if (!(change > 0.04)) return;
  const VectorXd z = equation_.slack(modulus_.negative_part());
  equation_.set_weights(std::move(weights));
  modulus_ = modulus_at(equation_.argument(x, z), modulus_.smoothing(), relative_residual() / 10);
  residual_ = equation_.residual(modulus_.argument(), modulus_.value());
}

// Moves σ towards equal norms of the two parts of W, and of the two parts of the residual.
void ThetaNewton::rebalance() {
  VectorXd reflected;
  equation_.reflection().apply(residual_, reflected);
  const double parts = modulus_.positive_part().norm() / modulus_.negative_part().norm();
  const double residuals = (residual_ - reflected).norm() / (residual_ + reflected).norm();
  const double factor = std::clamp(std::pow(parts, 0.2) * std::pow(residuals, 0.3), 0.5, 2.0);
  if (std::isnan(factor)) return;
  equation_.set_sigma(factor * equation_.sigma());
  modulus_.scale_negative_part(factor);
}

// Rounds off the kink of |W| over about the distance that an eigenvalue has yet to move.
void ThetaNewton::smooth() {
  const double wanted = residual_.norm() / std::sqrt(size_);
  const double last = modulus_.smoothing();
  modulus_.set_smoothing(last == 0 ? wanted : std::clamp(wanted, last / 50, last));
  residual_ = equation_.residual(modulus_.argument(), modulus_.value());
}

// The solution is for the residual scaled to norm 1, so that single precision has the range.
KrylovSummary ThetaNewton::newton_direction(double tolerance, const Proceed& proceed) {
  ModulusDerivative derivative(modulus_, damping_ / 2);
  const Reflection<float> reflection{equation_.reflection().signs.cast<float>(),
                                     equation_.reflection().diagonal.cast<float>()};
  VectorXf reflected;
  KrylovSummary summary = solve_indefinite(
      [&](const VectorXf& h, VectorXf& result) {
        derivative.apply(h, result);
        reflection.apply(h, reflected);
        result += static_cast<float>(1 + damping_) * reflected;
      },
      [&](const VectorXf& h, VectorXf& result) { reflection.apply(h, result); },
      (-residual_.normalized()).cast<float>(),
      {.tolerance = tolerance, .max_iterations = kMaxKrylovIterations, .proceed = proceed});
  work_ += summary.iterations * (4.0 * derivative.rank() + 80) * size_ * size_;
  return summary;
}

// Both errors are relative to the residual before the step, and the first includes the second.
void ThetaNewton::adapt(double model_error, double linear_error) {
  const double curvature =
      std::sqrt(std::max(0.0, model_error * model_error - linear_error * linear_error));
  const bool stalled = linear_error > 0.7;
  const double change = stalled ? 2 : std::clamp(std::pow(curvature / 0.6, 0.7), 0.1, 2.5);
  damping_ = std::clamp(change * damping_, 1e-5, 2.0);
  forcing_ = std::clamp(curvature / 2, 0.02, 0.15);
}

void ThetaNewton::step(double target, const Proceed& proceed) {
  if (++steps_ % kStepsBetweenReweightings == 0) reweight_vertices();
  if (steps_ > 1) rebalance();
  smooth();
  const double norm = residual_.norm();
  const double relative = relative_residual();
  const KrylovSummary newton =
      newton_direction(std::clamp(target / relative, forcing_, 0.3), proceed);
  const VectorXd direction = norm * newton.solution.cast<double>();

  for (const double length : {1.0, 0.4, 0.15}) {
    if (!proceed()) return;
    MatrixModulus trial = modulus_at(modulus_.argument() + length * direction, modulus_.smoothing(),
                                     relative * newton.residual);
    VectorXd residual = equation_.residual(trial.argument(), trial.value());
    if (length == 1) {
      VectorXd reflected;
      equation_.reflection().apply(direction, reflected);
      adapt((residual + damping_ * reflected).norm() / norm, newton.residual);
    }
    // A rise is allowed: it comes from eigenvalues that crossed 0, and the next step removes it.
    if (residual.norm() < 2 * norm) {
      modulus_ = std::move(trial);
      residual_ = std::move(residual);
      return;
    }
  }
}

}  // namespace lemmacheck::sdp
