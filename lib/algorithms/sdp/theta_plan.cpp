#include "algorithms/sdp/theta_plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace lemmacheck::sdp {
namespace {

constexpr double kFewConstraints = 4.5;
constexpr double kMostConstraints = 12'000;
constexpr int kPatience = 60;

}  // namespace

ThetaGuess guess_theta(const Graph& graph) {
  const double n = graph.order();
  const double density = (2 * static_cast<double>(graph.edge_count()) + 1) / (n * (n - 1) + 2);
  Eigen::MatrixXd m = Eigen::MatrixXd::Ones(graph.order(), graph.order());
  const double entry = 1 - 1 / density;
  for (int v = 0; v < graph.order(); ++v) {
    graph.for_each_neighbour(v, [&](int u) { m(u, v) = entry; });
  }
  return {std::move(m), 1 + std::sqrt(n * -entry)};
}

ThetaPlan plan_theta(double order, double constraints) {
  if (constraints > kMostConstraints) return {0, false};
  // A step forms and factorises the Schur complement, and takes eight products of n×n matrices.
  const double step = constraints * constraints * (constraints / 3 + 60) + 16 * std::pow(order, 3);
  return {constraints > kFewConstraints * order ? 6 * step : 0, true};
}

double tolerance_of_parts(double order, double tolerance) {
  const double loss = 8 * std::pow(order + 2, 2) * std::numeric_limits<double>::epsilon();
  return std::max(tolerance - loss, tolerance / 2);
}

void Stagnation::add_step(double residual) {
  ++steps_;
  if (residual < record_ / 2) {
    record_ = residual;
    last_gain_ = steps_;
  }
}

bool Stagnation::has_set_in() const { return steps_ >= 3 * last_gain_ + kPatience; }

}  // namespace lemmacheck::sdp
