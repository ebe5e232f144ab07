#include "harness/judge/samples.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "algorithms/numeric/cost.hpp"

namespace lemmacheck {
namespace {

// Of the samples that pass on a narrow overlap, so many climb. If one then fails, all do.
constexpr std::size_t kTightSamplesClimbed = 4;
constexpr std::int64_t kCostOfADraw = 8;
constexpr std::uint64_t kMostCountedDraws = 1 << 30;  // An event may replace its generator.

}  // namespace

Point point_of(const ClaimDefinition& claim, const std::function<Specimen()>& make, Notes notes) {
  std::optional<Chance> chance;
  const auto body = [&](const Input& input) -> Truth {
    chance = run_with_sampler([&] { return claim.chance(input); }, nullptr);
    return true;
  };
  Trial trial = run_trial(claim, make, body, {.climb = Climb::kAll, .notes = notes});
  if (!trial.outcome.is_decided()) chance.reset();
  return {std::move(trial), chance};
}

Samples::Samples(const ClaimDefinition& claim, const Trial& point, int event, Random streams,
                 std::int64_t size, const RunOptions& options)
    : claim_(claim),
      point_(point),
      event_(event),
      streams_(streams),
      size_(size),
      options_(options) {}

// Drawn again until it meets what the event assumes. A sample that was merely left out would count
// as a success.
Outcome Samples::sample(const Event* event, std::int64_t index, const Care& care, int most_draws,
                        std::uint64_t* state) const {
  Outcome outcome;
  bool is_complete = false;
  for (std::int64_t draw = 0; draw < most_draws; ++draw) {
    const auto of_event = [&](const Event& own) {
      Random random = streams_.stream(index + draw * size_);
      const std::uint64_t first_state = random.state();
      if (state != nullptr) *state = first_state;
      Truth truth = own(random);
      add_cost(kCostOfADraw *
               static_cast<std::int64_t>(random.draws_since(first_state) % kMostCountedDraws));
      is_complete = true;
      return truth;
    };
    const auto of_body = [&](const Input& input) {
      if (event != nullptr && current_rung() == Rung::kRoutine) return of_event(*event);
      Truth truth = true;
      const Sampler sampler{event_, [&](const Event& own) { truth = of_event(own); }};
      run_with_sampler([&] { return claim_.chance(input); }, &sampler);
      return truth;
    };
    const auto run = [&] {
      is_complete = false;
      return run_on_input(claim_, point_.specimen, std::cref(of_body));
    };
    // Nothing tells what the event draws. As a tie in what it assumes must climb, it is discrete.
    const auto given = [&] {
      Given of_point = given_of(point_.specimen);
      of_point.is_discrete = true;
      return of_point;
    };
    outcome = judge({std::cref(run), given}, care);
    if (is_complete || outcome.kind != Outcome::Kind::kDiscarded) break;
  }
  if (outcome.kind == Outcome::Kind::kBorderline) {
    outcome.kind = Outcome::Kind::kUndecided;
    outcome.error = "what the event assumes was a tie that could not be settled";
  } else if (outcome.is_discarded() && !is_complete) {
    outcome.kind = Outcome::Kind::kUndecided;
    outcome.error = fmt::format(
        "what the event assumes was not met in {} draws. Draw samples that meet it", most_draws);
  }
  return outcome;
}

Samples::Pass Samples::pass(const Care& care) const {
  std::atomic<std::int64_t> failures = 0, rounded_failures = 0;
  std::mutex mutex;
  Pass result;
  std::atomic<std::int64_t> first_failure = size_;
  std::atomic<double> nearest = -HUGE_VAL;
  const auto draw_all = [&](const Event* event) {
    result.tally = tally_in_order(
        size_,
        [&](std::int64_t i, Tally& part) {
          if (options_.interrupted()) return;
          // Once a sample is undecided so is the claim, and no more is worth many draws.
          Outcome outcome = sample(event, i, care, part.counts.undecided > 0 ? 1 : kMostDraws);
          if (outcome.kind == Outcome::Kind::kViolated) {
            ++(outcome.may_rest_on_rounding ? rounded_failures : failures);
            for (std::int64_t first = first_failure; i < first;)
              first_failure.compare_exchange_weak(first, i);
          }
          for (double seen = nearest; outcome.margin > seen;)
            nearest.compare_exchange_weak(seen, *outcome.margin);
          if (outcome.kind == Outcome::Kind::kTight && outcome.looseness > 0) {
            const std::scoped_lock lock(mutex);
            std::vector<std::int64_t>& first = result.first_tight;
            first.insert(std::ranges::lower_bound(first, i), i);
            if (first.size() > kTightSamplesClimbed) first.pop_back();
          }
          // One failed sample refutes nothing, and its margin says nothing of the probability.
          if (outcome.is_decided()) outcome.kind = Outcome::Kind::kSatisfied;
          outcome.margin.reset();
          outcome.looseness = 0;
          part.add({.specimen = {}, .outcome = std::move(outcome)});
        },
        std::clamp<std::int64_t>(size_ / 4, 1, 64));
  };
  // A body that had to climb may take another path in doubles, and make another event.
  if (point_.outcome.has_climbed) {
    draw_all(nullptr);
  } else {
    const Sampler sampler{event_, [&](const Event& event) { draw_all(&event); }};
    const auto run = [&] {
      run_with_sampler([&] { return claim_.chance(point_.specimen.input); }, &sampler);
      return true;
    };
    if (Outcome outer = read({run}, {}); !outer.is_decided()) {
      result = {};
      result.tally.add({.specimen = {}, .outcome = unrepeated(std::move(outer))});
      return result;
    }
  }
  result.failures = failures + rounded_failures;
  result.rounded_failures = rounded_failures;
  result.first_failure = first_failure;
  if (nearest > -HUGE_VAL) result.nearest = nearest;
  return result;
}

bool Samples::is_fickle() const {
  constexpr std::int64_t kMostProbes = 200;
  RoundingSurvey survey;
  for (std::int64_t i = 0; i < std::min(size_, kMostProbes) && !options_.interrupted(); ++i)
    survey.add(sample(nullptr, i, RoundingSurvey::kCare));
  return survey.is_fickle();
}

Samples::Count Samples::count(bool confirms) const {
  const Care thorough{.climb = Climb::kAll, .confirms = confirms};
  Pass result = pass({.climb = Climb::kWide, .confirms = confirms});
  if (std::ranges::any_of(result.first_tight, [&](std::int64_t i) {
        return sample(nullptr, i, thorough).kind == Outcome::Kind::kViolated;
      })) {
    result = pass(thorough);
  }
  Tally& tally = result.tally;
  if (result.rounded_failures > 0 && (tally.has_fickle_case || is_fickle())) {
    result.failures -= result.rounded_failures;
    if (!tally.undecided) tally.add({.specimen = {}, .outcome = by_rounding({})});
  }
  for (auto* trial : {&tally.undecided, &tally.skipped}) {
    if (*trial) (*trial)->specimen = point_.specimen;
  }
  return {result.failures, result.first_failure, result.nearest, std::move(tally)};
}

void Samples::describe(std::int64_t index, std::vector<std::string>& notes) const {
  std::uint64_t state = 0;
  const Outcome outcome =
      sample(nullptr, index, {.climb = Climb::kAll, .notes = Notes::kKeep}, kMostDraws, &state);
  const std::string sides = outcome.describe_comparison();
  notes.push_back(fmt::format("one failing sample is drawn by Random::resumed({:#x}){}", state,
                              sides.empty() ? "" : ", and violates  " + sides));
  for (const std::string& note : outcome.notes) {
    const std::string name = note.substr(0, note.find(" = ") + 3);
    const auto is_the_bodys = [&](const std::string& known) { return known.starts_with(name); };
    if (std::ranges::none_of(notes, is_the_bodys)) notes.push_back("in that sample, " + note);
  }
}

}  // namespace lemmacheck
