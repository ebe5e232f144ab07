#include "harness/shrink.hpp"

#include "harness/stopwatch.hpp"

namespace lemmacheck {

Shrunk shrink(const Source& source, Trial failure, const Judge& judge,
              const std::function<bool()>& interrupted) {
  constexpr double kMostSeconds = 20;
  constexpr int kMostSteps = 5000;  // A user's shrinks may go round in a circle.
  const Stopwatch stopwatch;
  Shrunk shrunk{.simplest = failure, .worst = failure.outcome};
  // After a success the candidates before it have mostly just failed, so each pass resumes there.
  std::int64_t resume_at = 0;
  for (int steps = 0; steps < kMostSteps && failure.has_input; ++steps) {
    std::int64_t position = 0;
    bool improved = false;
    bool out_of_time = false;
    const auto offer = [&](Specimen candidate) {
      out_of_time = interrupted() || stopwatch.seconds() > kMostSeconds;
      if (out_of_time) return true;
      if (position++ < resume_at) return false;
      Outcome outcome = judge(candidate.input, Notes::kSkip);
      if (outcome.kind != failure.outcome.kind) return false;
      if (outcome.margin > shrunk.worst.margin) shrunk.worst = outcome;
      shrunk.simplest.specimen = std::move(candidate);
      shrunk.simplest.outcome = std::move(outcome);
      return improved = true;
    };
    // A generator that throws on a candidate ends the pass, and no more than that.
    evaluate([&] { return source.shrink(failure.specimen, offer) || true; });
    if (out_of_time || (!improved && resume_at == 0)) break;
    resume_at = improved ? position - 1 : 0;
    failure = shrunk.simplest;
  }
  return shrunk;
}

}  // namespace lemmacheck
