#include "harness/run/chance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "harness/judge/binomial_test.hpp"
#include "harness/search/random_cases.hpp"

namespace lemmacheck {
namespace {

constexpr std::array kPurposes = {"samples", "second samples", "third samples"};
// The next test follows this often where a point's claimed rate is exact.
constexpr std::array kSuspicionLevels = {0.05, 0.01};
// A suspect goes on to its second test unless it has far too few failures.
constexpr double kLevelOfASuspect = 0.98;
constexpr std::int64_t kMoreSamples = 20;
// Of each of the first two tests, so that together they have 0.99.
constexpr double kPowerOfAStep = 0.995;

}  // namespace

ChanceTester::ChanceTester(const ClaimDefinition& claim, const RunOptions& options,
                           int saved_points)
    : claim_(claim), options_(options) {
  // More cases give each point more samples; fewer give fewer points, for as long as they can.
  const std::int64_t cases = options.cases_for(claim);
  const std::int64_t points = claim.inputs->types().empty() ? 1 : claim.points;
  const std::int64_t usual_samples = std::max<std::int64_t>(1, claim.cases / points);
  samples_ = std::max(cases / points, std::min(cases, usual_samples));
  points_ = options.share_of(std::min(points, cases / samples_));
  // With room for one saved point, the replay of a rejection tests at no stricter a level.
  const int chosen_points = 1 + std::max(1, saved_points);
  level_ = kFalseAlarmRate /
           static_cast<double>(kTests * (points_ + chosen_points) * options.shard.count);
}

double ChanceTester::level_of(const Test& test) const {
  // Σ 1/(j(j + 1)) = 1.
  const auto j = static_cast<double>(test.serial);
  return test.serial == 0 ? level_ : level_ / (j * (j + 1));
}

std::optional<Power> ChanceTester::power_at(const Point& point, const Test& test) const {
  const double delta = point.chance->failure_bound.upper();
  const BinomialTest suspicion(samples_, delta, kSuspicionLevels[0]);
  const BinomialTest second(kMoreSamples * samples_, delta, level_of(test));
  if (!suspicion.can_reject() || !second.can_reject()) return std::nullopt;
  const double detectable =
      std::max(suspicion.detectable_rate(kPowerOfAStep), second.detectable_rate(kPowerOfAStep));
  return Power{1, kFalseAlarmRate, delta, detectable, delta, detectable};
}

Tally ChanceTester::run(const Point& point, const Test& test) const {
  Tally tally;
  if (!point.chance) {
    tally.add(point.trial);
    return tally;
  }
  Trial summary = point.trial;
  Outcome& outcome = summary.outcome;
  summary.seed = test.seed;
  summary.power = power_at(point, test);
  if (!summary.power) {
    tally.counts.discarded = tally.counts.powerless = 1;
    return tally;
  }
  const Interval& delta = point.chance->failure_bound;
  RunOptions seeded = options_;
  seeded.seed = test.seed;
  std::int64_t samples = samples_;
  for (int step = 0;; ++step, samples *= kMoreSamples) {
    const Samples fresh(claim_, point.trial, point.chance->event,
                        seeded.random_for(claim_, kPurposes.at(step)), samples, options_);
    Samples::Count count = fresh.count(false);
    const auto rejects = [&](double level) {
      return BinomialTest(samples, delta.upper(), level).rejects(count.failures);
    };
    if (rejects(level_of(test))) count = fresh.count(true);
    tally.merge(std::move(count.tally));
    options_.progress(samples, std::nullopt);
    const bool rejected = rejects(level_of(test));
    if (!rejected && step + 1 < test.most_tests &&
        rejects(step == 0 && test.is_suspect ? kLevelOfASuspect : kSuspicionLevels.at(step))) {
      continue;
    }
    summary.tests = step + 1;
    const Interval rate = Interval(count.failures) / samples;
    outcome.kind = rejected ? Outcome::Kind::kViolated : Outcome::Kind::kSatisfied;
    outcome.looseness = 0;
    outcome.comparison = Comparison{rate, Relation::kLessEqual, delta};
    outcome.margin = (rate <= delta).margin();
    if (!rejected && outcome.margin > 0.0) outcome.margin = 0;
    outcome.notes.push_back(fmt::format("failures = {} of {} samples", count.failures, samples));
    if (rejected && test.notes == Notes::kKeep) fresh.describe(count.first_failure, outcome.notes);
    break;
  }
  for (const std::string& name : outcome.classes) tally.counts.classes[name] += tally.counts.cases;
  outcome.cost += tally.cost;
  tally.add_summary(summary);
  return tally;
}

Tally ChanceTester::test_generated() const {
  constexpr std::int64_t kFewestDraws = 300;
  const Random streams = options_.random_for(claim_, "points");
  const std::int64_t most_draws =
      claim_.inputs->types().empty() ? 1 : std::max(kFewestDraws, kDrawsPerCase * points_);
  Tally tally;
  std::vector<std::pair<Point, Test>> points;
  for (std::int64_t i = 0; i < most_draws && std::ssize(points) < points_; ++i) {
    Random random = streams.stream(options_.global_index(i));
    const Test test{seed_from(random)};
    Point point = point_of(claim_, [&] { return claim_.inputs->draw(random, {}); }, Notes::kSkip);
    if (point.chance && power_at(point, test)) {
      points.emplace_back(std::move(point), test);
    } else {
      tally.merge(run(point, test));
    }
  }
  tally.merge(tally_in_order(std::ssize(points), [&](std::int64_t i, Tally& part) {
    part.merge(run(points[i].first, points[i].second));
  }));
  return tally;
}

Tally ChanceTester::test_chosen(const Specimen& point, std::uint64_t seed,
                                std::int64_t serial) const {
  return run(point_of(claim_, [&] { return point; }, Notes::kSkip), {seed, true, serial});
}

Trial ChanceTester::test_listed(const std::function<Specimen()>& make, std::int64_t serial) const {
  Point point = point_of(claim_, make, Notes::kSkip);
  if (!point.chance) return std::move(point.trial);
  Random random = options_.random_for(claim_, "listed points").stream(serial);
  const Tally tally = run(point, {.seed = seed_from(random), .serial = serial});
  for (const auto* gravest : {&tally.violation, &tally.undecided, &tally.skipped, &tally.summary}) {
    if (*gravest) return **gravest;
  }
  point.trial.outcome.kind = Outcome::Kind::kSkipped;
  point.trial.outcome.error = "there are too few samples to refute so weak a bound";
  return std::move(point.trial);
}

Outcome ChanceTester::judge_point(const Specimen& point, const Trial& violation,
                                  Notes notes) const {
  const Point prepared = point_of(claim_, [&] { return point; }, notes);
  const Tally tally = run(prepared, {violation.seed, true, 0, notes, violation.tests});
  return tally.summary ? tally.summary->outcome : prepared.trial.outcome;
}

}  // namespace lemmacheck
