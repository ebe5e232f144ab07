#include "harness/shrink.hpp"

#include <algorithm>

#include "harness/search.hpp"
#include "harness/stopwatch.hpp"

namespace lemmacheck {
namespace {

constexpr double kMostSecondsOfShrinking = 20;
constexpr std::int64_t kMostWorkOfShrinking = 100'000'000;
constexpr int kMostShrinks = 5000;  // A user's shrinks may go round in a circle.
constexpr std::int64_t kEvaluationsForSmaller = 3000;

void descend(const Source& source, Shrunk& shrunk, const Judge& judge,
             const std::function<bool()>& interrupted) {
  // After a success the candidates before it have mostly just failed, so each pass resumes there.
  std::int64_t resume_at = 0;
  // What the doubles saw is not traded for a violation by a hair.
  const Care care{shrunk.simplest.outcome.has_climbed ? Climb::kAll : Climb::kSteering};
  std::int64_t work = 0;
  const auto must_stop = [&] { return work > kMostWorkOfShrinking || interrupted(); };
  for (int steps = 0; steps < kMostShrinks && !must_stop(); ++steps) {
    const Trial current = shrunk.simplest;
    std::int64_t position = 0;
    bool improved = false;
    const auto offer = [&](Specimen candidate) {
      if (must_stop()) return true;
      if (position++ < resume_at) return false;
      Outcome outcome = judge(candidate, care);
      work += outcome.work;
      if (outcome.kind != current.outcome.kind) return false;
      if (outcome.margin > shrunk.worst.margin) shrunk.worst = outcome;
      shrunk.simplest.specimen = std::move(candidate);
      shrunk.simplest.outcome = std::move(outcome);
      improved = true;
      return true;
    };
    // A generator that throws on a candidate ends the pass, and no more than that.
    read({[&] { return source.shrink(current.specimen, offer); }}, {});
    if (!improved && resume_at == 0) return;
    resume_at = improved ? position - 1 : 0;
  }
}

}  // namespace

Shrunk shrink(const ClaimDefinition& claim, const Trial& failure, const Judge& judge,
              const RunOptions& options) {
  Shrunk shrunk{.simplest = failure, .worst = failure.outcome};
  if (!options.shrinks || failure.is_saved) return shrunk;
  const Stopwatch stopwatch;
  RunOptions limited = options;
  limited.interrupted = [&] {
    return options.interrupted() || stopwatch.seconds() > kMostSecondsOfShrinking;
  };
  descend(*claim.inputs, shrunk, judge, limited.interrupted);

  // What was read from a file should stay a part of that.
  if (!claim.body || failure.outcome.kind != Outcome::Kind::kViolated || !failure.origin.empty())
    return shrunk;
  for (int size = size_of(shrunk.simplest.specimen.input); size > 2;
       size = size_of(shrunk.simplest.specimen.input)) {
    const SearchBudget budget{.evaluations = std::min(kEvaluationsForSmaller, 2 * claim.cases),
                              .range = {.is_far = true, .largest = size - 1}};
    std::optional<Trial> found = run_search(claim, budget, limited).violation;
    if (!found || size_of(found->specimen.input) >= size) break;
    if (found->outcome.margin > shrunk.worst.margin) shrunk.worst = found->outcome;
    shrunk.simplest = std::move(*found);
    descend(*claim.inputs, shrunk, judge, limited.interrupted);
  }
  return shrunk;
}

}  // namespace lemmacheck
