#include "harness/search/shrink.hpp"

#include <algorithm>

namespace lemmacheck {
namespace {

// A slow case gets the cost of that many runs, unless each is a whole test of a probability.
constexpr std::int64_t kCostOfShrinking = 2'000'000'000, kFewestRuns = 500;
constexpr int kMostShrinks = 5000;  // A user's shrinks may go round in a circle.

}  // namespace

Shrunk shrink(const Domain& domain, const Trial& failure, const Judge& judge,
              const std::function<bool()>& interrupted) {
  Shrunk shrunk{.simplest = failure, .worst = failure.outcome};
  // After a success the candidates before it have mostly just failed, so each pass resumes there.
  std::int64_t resume_at = 0;
  // What the doubles saw is not traded for a violation by a hair.
  const Care care{shrunk.simplest.outcome.has_climbed ? Climb::kAll : Climb::kSteering};
  std::int64_t cost_left =
      failure.power ? kCostOfShrinking / 2
                    : std::max(kCostOfShrinking, kFewestRuns * failure.outcome.cost_in_doubles());
  const auto must_stop = [&] { return cost_left < 0 || interrupted(); };
  for (int steps = 0; steps < kMostShrinks && !must_stop(); ++steps) {
    const Trial current = shrunk.simplest;
    std::int64_t position = 0;
    bool improved = false;
    const auto offer = [&](Specimen candidate) {
      if (must_stop()) return true;
      if (position++ < resume_at) return false;
      Outcome outcome = judge(candidate, care);
      cost_left -= outcome.cost;
      if (outcome.kind != current.outcome.kind) return false;
      if (outcome.margin > shrunk.worst.margin) shrunk.worst = outcome;
      shrunk.simplest.specimen = std::move(candidate);
      shrunk.simplest.outcome = std::move(outcome);
      improved = true;
      return true;
    };
    // A generator that throws on a candidate ends the pass, and no more than that.
    read({[&] { return domain.shrink(current.specimen, offer); }}, {});
    if (!improved && resume_at == 0) break;
    resume_at = improved ? position - 1 : 0;
  }
  return shrunk;
}

}  // namespace lemmacheck
