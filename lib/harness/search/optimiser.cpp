#include "harness/search/optimiser.hpp"

#include <LBFGS.h>

#include <cmath>
#include <stdexcept>

namespace lemmacheck {
namespace {

using Eigen::VectorXd;

constexpr int kMostCoordinates = 300;
constexpr double kStepOfADifference = 1e-7;
// A climb that comes this near to equality has nothing more to learn from differences.
constexpr double kNearEquality = 1e-6;

// Minus the margin, as a function of the coordinates of all charts.
class Objective {
 public:
  struct Stop : std::exception {};

  Objective(const Domain& domain, Trial start, Random& random, const Attempt& attempt)
      : domain_(domain), attempt_(attempt), writer_{.random = &random}, best_(std::move(start)) {
    domain.write_recipe(best_.specimen, writer_);
  }

  VectorXd start() const {
    std::vector<double> all;
    for (const auto& [place, chart] : writer_.charts)
      all.insert(all.end(), chart.start.begin(), chart.start.end());
    return Eigen::Map<const VectorXd>(all.data(), std::ssize(all));
  }

  void begin_climb() {
    least_ = HUGE_VAL;
    gradients_ = 0;
  }
  bool is_at_equality() const { return std::abs(least_) < kNearEquality; }
  bool has_to_stop() const { return has_to_stop_; }
  const VectorXd& highest_point() const { return highest_point_; }
  Trial& best() { return best_; }

  double operator()(const VectorXd& x, VectorXd& gradient) {
    const double value = at(x);
    // The line search goes back from a point that is no better, whatever its gradient.
    if (value >= least_) {
      if (least_ == HUGE_VAL) throw Stop();
      return value;
    }
    least_ = value;
    highest_point_ = x;
    if (is_at_equality() || has_stalled()) throw Stop();
    VectorXd near = x;
    for (Eigen::Index i = 0; i < x.size(); ++i) {
      near[i] += kStepOfADifference;
      const double there = at(near);
      gradient[i] = std::isfinite(there) ? (there - value) / kStepOfADifference : 0;
      near[i] = x[i];
    }
    return value;
  }

 private:
  double at(const VectorXd& x) {
    std::optional<Trial> trial = attempt_([&] {
      Eigen::Index first = 0;
      for (const auto& [place, chart] : writer_.charts) {
        writer_.recipe[place].value = chart.value_at(x.segment(first, chart.start.size()));
        first += chart.start.size();
      }
      RecipeReader reader(writer_.recipe);
      return member(domain_.from_recipe(reader));
    });
    has_to_stop_ = !trial;
    if (has_to_stop_) throw Stop();
    const std::optional<double> margin = trial->outcome.margin;
    if (margin > best_.outcome.margin) best_ = std::move(*trial);
    return margin ? -*margin : HUGE_VAL;
  }

  // At the pace of its last steps, it would not reach the bound in ten times as many.
  bool has_stalled() {
    constexpr int kStepsInALap = 15;
    if (gradients_++ % kStepsInALap != 0) return false;
    const double gain = std::exchange(at_last_lap_, least_) - least_;
    return gradients_ > 1 && 10 * gain < least_;
  }

  const Domain& domain_;
  const Attempt& attempt_;
  RecipeWriter writer_;
  Trial best_;
  bool has_to_stop_ = false;
  // Of the present climb.
  double least_ = HUGE_VAL;
  double at_last_lap_ = HUGE_VAL;
  VectorXd highest_point_;
  int gradients_ = 0;
};

void climb(Objective& objective, VectorXd x) {
  // The margin has kinks where eigenvalues meet. BFGS copes with those if it keeps a long memory
  // and asks only the weak Wolfe condition of a step (Lewis and Overton).
  LBFGSpp::LBFGSParam<double> parameters;
  parameters.m = 40;
  parameters.epsilon = 1e-7;
  parameters.epsilon_rel = 0;
  parameters.max_iterations = 400;
  parameters.max_linesearch = 25;
  parameters.linesearch = LBFGSpp::LBFGS_LINESEARCH_BACKTRACKING_WOLFE;
  objective.begin_climb();
  try {
    double value = 0;
    LBFGSpp::LBFGSSolver<double, LBFGSpp::LineSearchBracketing>(parameters)
        .minimize(objective, x, value);
  } catch (const std::exception&) {
    return;  // A line search that finds no step ends the climb, as a Stop does.
  }
}

}  // namespace

std::optional<Trial> optimise(const Domain& domain, Trial start, Random& random,
                              const Attempt& attempt) {
  constexpr int kMostJumps = 3;
  Objective objective(domain, std::move(start), random, attempt);
  VectorXd x = objective.start();
  if (x.size() == 0) return std::nullopt;
  if (x.size() > kMostCoordinates) return std::move(objective.best());
  // Some noise frees a structured start from the symmetry that would hold its gradient at zero.
  for (int jumps = 0; jumps <= kMostJumps; ++jumps) {
    const double noise = jumps == 0 ? random.log_uniform(1e-3, 0.1) : random.log_uniform(0.02, 1);
    for (double& coordinate : x) coordinate += noise * random.normal();
    climb(objective, x);
    if (objective.has_to_stop() || !objective.is_at_equality()) break;
    x = objective.highest_point();
  }
  return std::move(objective.best());
}

}  // namespace lemmacheck
