#include "harness/chance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "harness/binomial_test.hpp"
#include "harness/random_cases.hpp"

namespace lemmacheck {

ChanceTester::ChanceTester(const ClaimDefinition& claim, const RunOptions& options,
                           int given_points)
    : claim_(claim), options_(options), violation_seed_(options.seed) {
  // More cases give each point more samples; fewer give fewer points, for as long as they can.
  const std::int64_t cases = options.cases_for(claim);
  const std::int64_t points = claim.input_types.empty() ? 1 : claim.points;
  samples_ = std::max<std::int64_t>({1, cases / points, std::min(cases, claim.cases / points)});
  points_ = options.share_of(std::min(points, cases / samples_));
  level_ = kFalseAlarmRate / static_cast<double>((points_ + given_points) * options.shard.count);
}

ChanceTester::Point ChanceTester::prepare(const std::function<Specimen()>& make, std::uint64_t seed,
                                          Notes notes) const {
  Point point{
      .trial = {.specimen = {}, .outcome = {}, .has_input = false}, .chance = {}, .seed = seed};
  point.trial.outcome = evaluate(
      [&] {
        point.trial.specimen = make();
        point.trial.has_input = true;
        Chance chance = claim_.chance(point.trial.specimen.input);
        assume_informative(chance.failure_bound);
        point.chance = std::move(chance);
        return true;
      },
      notes);
  return point;
}

bool ChanceTester::admit(const Point& point, Tally& skipped) {
  if (!point.chance) {
    skipped.add(point.trial);
    return false;
  }
  const double delta = point.chance->failure_bound.upper();
  const BinomialTest test(samples_, delta, level_);
  if (!test.can_reject()) {
    ++powerless_points_;
    ++skipped.counts.discarded;
    return false;
  }
  Power here{power_ ? power_->points + 1 : 1, kFalseAlarmRate, delta, test.detectable_rate()};
  const auto blindness = [](const Power& power) {
    return power.detectable_failure_rate / (1e-9 + power.claimed_failure_rate);
  };
  if (!power_ || blindness(here) < blindness(*power_)) power_ = here;
  power_->points = here.points;
  return true;
}

Tally ChanceTester::sample(const Point& point) const {
  RunOptions seeded;
  seeded.seed = point.seed;
  const Random streams = seeded.random_for(claim_, "samples");
  std::atomic<std::int64_t> failures = 0;
  Tally tally = tally_in_order(samples_, [&](std::int64_t i, Tally& part) {
    if (options_.interrupted()) return;
    Outcome outcome = evaluate([&] {
      Random random = streams.stream(i);
      return point.chance->event(random);
    });
    // One failed sample refutes nothing, and its margin says nothing of the probability.
    if (outcome.kind == Outcome::Kind::kViolated) ++failures;
    if (outcome.is_decided()) outcome.kind = Outcome::Kind::kSatisfied;
    outcome.margin.reset();
    part.add({.specimen = {}, .outcome = std::move(outcome)});
  });
  if (tally.undecided) tally.undecided->specimen = point.trial.specimen;
  for (const std::string& name : point.trial.outcome.classes)
    tally.counts.classes[name] += tally.counts.cases;

  const Interval& delta = point.chance->failure_bound;
  const Interval rate = Interval(failures.load()) / samples_;
  const bool rejected = BinomialTest(samples_, delta.upper(), level_).rejects(failures);
  Trial summary = point.trial;
  summary.outcome.kind = rejected ? Outcome::Kind::kViolated : Outcome::Kind::kSatisfied;
  summary.outcome.comparison = Comparison{rate, Relation::kLessEqual, delta};
  summary.outcome.margin = (rate <= delta).margin();
  if (!rejected && summary.outcome.margin > 0.0) summary.outcome.margin = 0;
  summary.outcome.notes.push_back(
      fmt::format("failures = {} of {} samples", failures.load(), samples_));
  Tally of_point;
  of_point.add(summary);
  of_point.counts = {.margins = of_point.counts.margins, .classes = {}};
  tally.merge(std::move(of_point));
  options_.progress(samples_, summary.outcome.margin);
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
      claim_.input_types.empty() ? 1 : std::max(kFewestDraws, kDrawsPerCase * points_);
  Tally tally;
  std::vector<Point> points;
  for (std::int64_t i = 0; i < most_draws && std::ssize(points) < points_; ++i) {
    Random random = streams.stream(options_.global_index(i));
    const std::uint64_t seed = random() >> 12;
    Point point = prepare([&] { return claim_.inputs->draw(random); }, seed, Notes::kSkip);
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

Outcome ChanceTester::judge(const Input& point, Notes notes) const {
  const Point prepared = prepare([&] { return Specimen{point}; }, violation_seed_, notes);
  if (!prepared.chance) return prepared.trial.outcome;
  const Tally tally = sample(prepared);
  if (tally.violation) return tally.violation->outcome;
  return tally.closest ? tally.closest->outcome : prepared.trial.outcome;
}

}  // namespace lemmacheck
