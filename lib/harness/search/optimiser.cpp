#include "harness/search/optimiser.hpp"

#include <cmath>
#include <utility>

#include "harness/search/bfgs.hpp"

namespace lemmacheck {
namespace {

using Eigen::VectorXd;

constexpr int kMostCoordinates = 300;
// A climb that comes this near to equality has nothing more to learn from differences.
constexpr double kNearEquality = 1e-6;

// The margin as a function of the coordinates of all charts.
class Landscape {
 public:
  Landscape(const Domain& domain, Trial start, Random& random, const Attempt& attempt)
      : domain_(domain), attempt_(attempt), writer_{.random = &random}, best_(std::move(start)) {
    domain.write_recipe(best_.specimen, writer_);
  }

  VectorXd start() const {
    std::vector<double> all;
    for (const auto& [place, chart] : writer_.charts)
      all.insert(all.end(), chart.start.begin(), chart.start.end());
    return Eigen::Map<const VectorXd>(all.data(), std::ssize(all));
  }

  // Its value is minus the margin.
  Descent climb(const VectorXd& x) {
    constexpr int kStepsInALap = 20;
    double at_last_lap = HUGE_VAL;
    const auto goes_on = [&](const Descent& descent) {
      if (has_to_stop_ || descent.value < kNearEquality) return false;
      // At the pace of its last lap, it should reach the bound in a dozen more.
      return descent.steps % kStepsInALap != 0 ||
             12 * (std::exchange(at_last_lap, descent.value) - descent.value) > descent.value;
    };
    return minimise([this](const VectorXd& point) { return -margin_at(point); }, x, goes_on);
  }

  bool has_to_stop() const { return has_to_stop_; }
  Trial best() && { return std::move(best_); }

 private:
  double margin_at(const VectorXd& x) {
    const auto make = [&] {
      Eigen::Index first = 0;
      for (const auto& [place, chart] : writer_.charts) {
        writer_.recipe[place].value = chart.value_at(x.segment(first, chart.start.size()));
        first += chart.start.size();
      }
      RecipeReader reader(writer_.recipe);
      return member(domain_.from_recipe(reader));
    };
    std::optional<Trial> trial = has_to_stop_ ? std::nullopt : attempt_(std::cref(make));
    has_to_stop_ = !trial;
    if (!trial || !trial->outcome.margin) return -HUGE_VAL;
    const double margin = *trial->outcome.margin;
    if (margin > best_.outcome.margin) best_ = std::move(*trial);
    return margin;
  }

  const Domain& domain_;
  const Attempt& attempt_;
  RecipeWriter writer_;
  Trial best_;
  bool has_to_stop_ = false;
};

}  // namespace

std::optional<Trial> optimise(const Domain& domain, Trial start, Random& random,
                              const Attempt& attempt) {
  constexpr int kMostJumps = 3;
  Landscape landscape(domain, std::move(start), random, attempt);
  VectorXd x = landscape.start();
  if (x.size() == 0) return std::nullopt;
  // Some noise frees a structured start from the symmetry that would hold its gradient at zero.
  for (int jumps = 0; jumps <= kMostJumps && x.size() <= kMostCoordinates; ++jumps) {
    const double noise = jumps == 0 ? random.log_uniform(1e-3, 0.1) : random.log_uniform(0.02, 1);
    for (double& coordinate : x) coordinate += noise * random.normal();
    Descent top = landscape.climb(x);
    if (landscape.has_to_stop() || top.value >= kNearEquality) break;
    x = std::move(top.point);
  }
  return std::move(landscape).best();
}

}  // namespace lemmacheck
