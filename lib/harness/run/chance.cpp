#include "harness/run/chance.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/judge/binomial_test.hpp"
#include "harness/judge/samples.hpp"
#include "harness/search/random_cases.hpp"

namespace lemmacheck {
namespace {

// A second test follows this often where a point's claimed rate is exact.
constexpr double kSuspicionLevel = 0.05;
constexpr std::int64_t kSecondTestFactor = 20;
// Of each of the two steps, so that together they have 0.99.
constexpr double kPowerOfAStep = 0.995;

}  // namespace

ChanceTester::ChanceTester(const ClaimDefinition& claim, const RunOptions& options,
                           int given_points)
    : claim_(claim), options_(options), violation_seed_(options.seed) {
  // More cases give each point more samples; fewer give fewer points, for as long as they can.
  const std::int64_t cases = options.cases_for(claim);
  const std::int64_t points = claim.inputs->types().empty() ? 1 : claim.points;
  const std::int64_t usual_samples = std::max<std::int64_t>(1, claim.cases / points);
  samples_ = std::max(cases / points, std::min(cases, usual_samples));
  points_ = options.share_of(std::min(points, cases / samples_));
  level_ =
      kFalseAlarmRate / static_cast<double>(2 * (points_ + given_points) * options.shard.count);
}

ChanceTester::Point ChanceTester::prepare(const std::function<Specimen()>& make, std::uint64_t seed,
                                          Notes notes) const {
  std::optional<Chance> chance;
  const auto body = [&](const Input& input) -> Truth {
    chance = run_with_sampler([&] { return claim_.chance(input); }, nullptr);
    return true;
  };
  Trial trial = run_trial(claim_, make, body, {.climb = Climb::kAll, .notes = notes});
  if (!trial.outcome.is_decided()) chance.reset();
  return {std::move(trial), chance, seed};
}

bool ChanceTester::admit(const Point& point, Tally& skipped) {
  if (!point.chance) {
    skipped.add(point.trial);
    return false;
  }
  const double delta = point.chance->failure_bound.upper();
  const BinomialTest suspicion(samples_, delta, kSuspicionLevel);
  const BinomialTest second(kSecondTestFactor * samples_, delta, level_);
  if (!suspicion.can_reject() || !second.can_reject()) {
    ++skipped.counts.powerless;
    ++skipped.counts.discarded;
    return false;
  }
  const Power here{
      power_ ? power_->points + 1 : 1, kFalseAlarmRate, delta,
      std::max(suspicion.detectable_rate(kPowerOfAStep), second.detectable_rate(kPowerOfAStep))};
  const auto blindness = [](const Power& power) {
    return power.detectable_failure_rate / (1e-9 + power.claimed_failure_rate);
  };
  if (!power_ || blindness(here) < blindness(*power_)) power_ = here;
  power_->points = here.points;
  return true;
}

Tally ChanceTester::sample(const Point& point) const {
  const Interval& delta = point.chance->failure_bound;
  RunOptions seeded = options_;
  seeded.seed = point.seed;
  std::int64_t samples = samples_;
  const auto rejects = [&](std::int64_t failures, double level) {
    return BinomialTest(samples, delta.upper(), level).rejects(failures);
  };
  Tally tally;
  const auto count_failures = [&](std::string_view stage) {
    const Samples fresh(claim_, point.trial, point.chance->event, seeded.random_for(claim_, stage),
                        samples, options_);
    Samples::Count count = fresh.count(false);
    if (rejects(count.failures, level_)) count = fresh.count(true);
    tally.merge(std::move(count.tally));
    options_.progress(samples, std::nullopt);
    return count.failures;
  };
  std::int64_t failures = count_failures("samples");
  if (rejects(failures, kSuspicionLevel) && !rejects(failures, level_)) {
    samples *= kSecondTestFactor;
    failures = count_failures("second samples");
  }
  for (const std::string& name : point.trial.outcome.classes)
    tally.counts.classes[name] += tally.counts.cases;

  const Interval rate = Interval(failures) / samples;
  const bool rejected = rejects(failures, level_);
  Trial summary = point.trial;
  summary.outcome.kind = rejected ? Outcome::Kind::kViolated : Outcome::Kind::kSatisfied;
  summary.outcome.looseness = 0;
  summary.outcome.comparison = Comparison{rate, Relation::kLessEqual, delta};
  summary.outcome.margin = (rate <= delta).margin();
  if (!rejected && summary.outcome.margin > 0.0) summary.outcome.margin = 0;
  summary.outcome.notes.push_back(fmt::format("failures = {} of {} samples", failures, samples));
  tally.add_summary(summary);
  return tally;
}

Tally ChanceTester::test_given(const Specimen& point) {
  Tally skipped;
  const Point prepared = prepare([&] { return point; }, options_.seed, Notes::kSkip);
  return admit(prepared, skipped) ? sample(prepared) : skipped;
}

Tally ChanceTester::test_generated() {
  constexpr std::int64_t kFewestDraws = 300;
  const Random streams = options_.random_for(claim_, "points");
  const std::int64_t most_draws =
      claim_.inputs->types().empty() ? 1 : std::max(kFewestDraws, kDrawsPerCase * points_);
  Tally tally;
  std::vector<Point> points;
  for (std::int64_t i = 0; i < most_draws && std::ssize(points) < points_; ++i) {
    Random random = streams.stream(options_.global_index(i));
    const std::uint64_t seed = random() >> 12;
    Point point = prepare([&] { return claim_.inputs->draw(random, {}); }, seed, Notes::kSkip);
    if (admit(point, tally)) points.push_back(std::move(point));
  }
  std::vector<char> rejected(points.size());
  tally.merge(tally_in_order(std::ssize(points), [&](std::int64_t i, Tally& part) {
    part.merge(sample(points[i]));
    rejected[i] = static_cast<char>(part.violation.has_value());
  }));
  if (tally.violation)
    violation_seed_ = points[std::ranges::find(rejected, 1) - rejected.begin()].seed;
  return tally;
}

Outcome ChanceTester::judge_point(const Specimen& point, Notes notes) const {
  const Point prepared = prepare([&] { return point; }, violation_seed_, notes);
  if (!prepared.chance) return prepared.trial.outcome;
  const Tally tally = sample(prepared);
  if (tally.violation) return tally.violation->outcome;
  return tally.closest ? tally.closest->outcome : prepared.trial.outcome;
}

}  // namespace lemmacheck
