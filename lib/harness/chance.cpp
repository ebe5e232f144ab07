#include "harness/chance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "harness/binomial_test.hpp"
#include "harness/random_cases.hpp"
#include "harness/running_claim.hpp"

namespace lemmacheck {
namespace {

// A second test follows this often where a point's claimed rate is exact.
constexpr double kSuspicionLevel = 0.05;
constexpr std::int64_t kSecondTestFactor = 20;
// Of each of the two steps, so that together they have 0.99.
constexpr double kPowerOfAStep = 0.995;

// Sample `index` of `count`, drawn again until it meets what the event assumes. A sample that was
// merely left out would count as a success.
Outcome conditional_sample(const Event& event, const Random& streams, std::int64_t index,
                           std::int64_t count) {
  Outcome outcome;
  bool is_complete = false;
  for (std::int64_t draw = 0; draw < kDrawsPerCase; ++draw) {
    outcome = evaluate([&] {
      Random random = streams.stream(index + draw * count);
      Truth truth = event(random);
      is_complete = true;
      return truth;
    });
    if (is_complete || outcome.kind != Outcome::Kind::kDiscarded) break;
  }
  if (outcome.kind == Outcome::Kind::kBorderline) {
    outcome.kind = Outcome::Kind::kUndecided;
    outcome.error = "what the event assumes was a tie";
  } else if (outcome.is_discarded() && !is_complete) {
    outcome.kind = Outcome::Kind::kUndecided;
    outcome.error = fmt::format(
        "what the event assumes was not met in {} draws. Draw samples that meet it", kDrawsPerCase);
  }
  return outcome;
}

}  // namespace

ChanceTester::ChanceTester(const ClaimDefinition& claim, const RunOptions& options,
                           int given_points)
    : claim_(claim), options_(options), violation_seed_(options.seed) {
  // More cases give each point more samples; fewer give fewer points, for as long as they can.
  const std::int64_t cases = options.cases_for(claim);
  const std::int64_t points = claim.input_types.empty() ? 1 : claim.points;
  const std::int64_t usual_samples = std::max<std::int64_t>(1, claim.cases / points);
  samples_ = std::max(cases / points, std::min(cases, usual_samples));
  points_ = options.share_of(std::min(points, cases / samples_));
  level_ =
      kFalseAlarmRate / static_cast<double>(2 * (points_ + given_points) * options.shard.count);
}

ChanceTester::Point ChanceTester::prepare(const std::function<Specimen()>& make, std::uint64_t seed,
                                          Notes notes) const {
  Point point{
      .trial = {.specimen = {}, .outcome = {}, .has_input = false}, .delta = {}, .seed = seed};
  point.trial.outcome = evaluate(
      [&] {
        point.trial.specimen = make();
        point.trial.has_input = true;
        const RunningClaim mark(claim_, point.trial.specimen.input);
        point.delta =
            run_with_sampler([&] { return claim_.chance(point.trial.specimen.input); }, nullptr);
        return true;
      },
      notes);
  if (!point.trial.outcome.is_decided()) point.delta.reset();
  return point;
}

bool ChanceTester::admit(const Point& point, Tally& skipped) {
  if (!point.delta) {
    skipped.add(point.trial);
    return false;
  }
  const double delta = point.delta->upper();
  const BinomialTest suspicion(samples_, delta, kSuspicionLevel);
  const BinomialTest second(kSecondTestFactor * samples_, delta, level_);
  if (!suspicion.can_reject() || !second.can_reject()) {
    ++powerless_points_;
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

std::int64_t ChanceTester::count_failures(const Point& point, std::int64_t samples,
                                          std::string_view stage, Tally& tally) const {
  RunOptions seeded;
  seeded.seed = point.seed;
  const Random streams = seeded.random_for(claim_, stage);
  const Input& input = point.trial.specimen.input;
  std::atomic<std::int64_t> failures = 0;
  Tally drawn;
  const Sampler sampler = [&](const Event& event) {
    failures = 0;
    drawn = tally_in_order(samples, [&](std::int64_t i, Tally& part) {
      if (options_.interrupted()) return;
      const RunningClaim mark(claim_, input);
      Outcome outcome = conditional_sample(event, streams, i, samples);
      // One failed sample refutes nothing, and its margin says nothing of the probability.
      if (outcome.kind == Outcome::Kind::kViolated) ++failures;
      if (outcome.is_decided()) outcome.kind = Outcome::Kind::kSatisfied;
      outcome.margin.reset();
      part.add({.specimen = {}, .outcome = std::move(outcome)});
    });
  };
  evaluate([&] {
    run_with_sampler([&] { return claim_.chance(input); }, sampler);
    return true;
  });
  if (drawn.undecided) drawn.undecided->specimen = point.trial.specimen;
  tally.merge(std::move(drawn));
  options_.progress(samples, std::nullopt);
  return failures;
}

Tally ChanceTester::sample(const Point& point) const {
  const Interval& delta = *point.delta;
  Tally tally;
  std::int64_t samples = samples_;
  std::int64_t failures = count_failures(point, samples, "samples", tally);
  const auto rejects_at = [&](double level) {
    return BinomialTest(samples, delta.upper(), level).rejects(failures);
  };
  if (rejects_at(kSuspicionLevel) && !rejects_at(level_)) {
    samples *= kSecondTestFactor;
    failures = count_failures(point, samples, "second samples", tally);
  }
  for (const std::string& name : point.trial.outcome.classes)
    tally.counts.classes[name] += tally.counts.cases;

  const Interval rate = Interval(failures) / samples;
  const bool rejected = rejects_at(level_);
  Trial summary = point.trial;
  summary.outcome.kind = rejected ? Outcome::Kind::kViolated : Outcome::Kind::kSatisfied;
  summary.outcome.comparison = Comparison{rate, Relation::kLessEqual, delta};
  summary.outcome.margin = (rate <= delta).margin();
  if (!rejected && summary.outcome.margin > 0.0) summary.outcome.margin = 0;
  summary.outcome.notes.push_back(fmt::format("failures = {} of {} samples", failures, samples));
  Tally of_point;
  of_point.add(summary);
  of_point.counts = {.margins = of_point.counts.margins, .classes = {}};
  tally.merge(std::move(of_point));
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
  if (!prepared.delta) return prepared.trial.outcome;
  const Tally tally = sample(prepared);
  if (tally.violation) return tally.violation->outcome;
  return tally.closest ? tally.closest->outcome : prepared.trial.outcome;
}

}  // namespace lemmacheck
