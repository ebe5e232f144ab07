#include "harness/search/search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <mutex>

#include "algorithms/numeric/parallel.hpp"
#include "harness/judge/climber.hpp"
#include "harness/judge/stopwatch.hpp"
#include "harness/search/optimiser.hpp"
#include "harness/search/walk.hpp"

namespace lemmacheck {
namespace {

std::int64_t length_of_a_job(const SearchBudget& budget) {
  return std::clamp<std::int64_t>(budget.evaluations / 4 + 1, 50, 50'000);
}

// The search is cut into jobs that depend only on their number, and are merged in that order.
class Search {
 public:
  Search(const ClaimDefinition& claim, const SearchBudget& budget, const RunOptions& options)
      : claim_(claim),
        budget_(budget),
        options_(options),
        job_length_(length_of_a_job(budget)),
        job_cost_(budget.cost * static_cast<double>(job_length_) /
                  static_cast<double>(budget.evaluations)) {}

  Tally run() {
    parallel_for(thread_count(), [&](std::int64_t) {
      for (std::int64_t job = next_job_++; length_of(job) > 0 && !must_stop(job);
           job = next_job_++) {
        finish(job, run_job(job));
      }
    });
    for (auto& [job, tally] : finished_) merge(std::move(tally));
    return std::move(total_);
  }

 private:
  bool is_timed() const { return std::isfinite(budget_.seconds); }

  std::int64_t length_of(std::int64_t job) const {
    return std::min(job_length_, budget_.evaluations - job * job_length_);
  }

  bool must_stop(std::int64_t job) const {
    if (!is_timed()) return job > last_job_ || options_.interrupted();
    return last_job_ != kNoJob || options_.interrupted() || stopwatch_.seconds() > budget_.seconds;
  }

  Range range_to_optimise(Random& random) const {
    return {.largest = budget_.range.largest,
            .corner = random.coin(0.25) ? Range::kAny : Range::kNone};
  }

  Tally run_job(std::int64_t job) const {
    constexpr std::int64_t kProgressStep = 16, kClimbingStep = 256;
    constexpr double kMostOfAJob = 0.4;
    Random random = options_.random_for(claim_, "search").stream(options_.global_index(job));
    Range range = budget_.range;
    range.starts_a_walk = true;
    Tally tally;
    Climber climber(claim_, options_, Climber::kOfASearch);
    const auto may_go_on = [&] {
      return !tally.is_over() && tally.counts.total() < length_of(job) &&
             static_cast<double>(tally.cost) < job_cost_ && !must_stop(job);
    };
    const auto attempt = [&](const std::function<Specimen()>& make) {
      Trial trial = run_trial(claim_, make, options_.care());
      tally.add(trial);
      if (tally.counts.total() % kClimbingStep == 0) climber.settle(tally);
      if (tally.counts.total() % kProgressStep == 0) {
        options_.progress(kProgressStep,
                          tally.closest ? tally.closest->outcome.margin : std::nullopt);
      }
      return trial;
    };
    bool has_coordinates = true;  // until a start shows none
    while (may_go_on()) {
      if (!budget_.use_moves) {
        attempt([&] { return claim_.inputs->draw(random, {}); });
        continue;
      }
      // One walk among large, slow cases must not take all that there is.
      const double deadline = is_timed() ? 1.2 * stopwatch_.seconds() + 0.3 : budget_.seconds;
      const double most_cost = static_cast<double>(tally.cost) + kMostOfAJob * job_cost_;
      const auto has_time = [&] {
        return may_go_on() && static_cast<double>(tally.cost) < most_cost &&
               (!is_timed() || stopwatch_.seconds() < deadline);
      };
      const bool optimises = has_coordinates && random.coin();
      Trial start = attempt([&] {
        return claim_.inputs->draw(random, optimises ? range_to_optimise(random) : range);
      });
      if (optimises && start.has_input && !start.outcome.is_discarded()) {
        std::optional<Trial> best =
            optimise(*claim_.inputs, std::move(start), random, [&](const auto& make) {
              const bool goes_on =
                  may_go_on() && (!is_timed() || stopwatch_.seconds() < 3 * deadline);
              return goes_on ? std::optional(attempt(make)) : std::nullopt;
            });
        has_coordinates = best.has_value();
        if (!best || random.coin(0.7)) continue;
        start = std::move(*best);
      }
      Walk walk(std::move(start), job_length_, random);
      while (walk.is_promising() && has_time()) {
        walk.consider(attempt([&] { return member(claim_.inputs->move(walk.position(), random)); }),
                      random);
      }
    }
    climber.settle(tally);
    return tally;
  }

  void finish(std::int64_t job, Tally tally) {
    const std::scoped_lock lock(mutex_);
    if (tally.is_over()) last_job_ = std::min(job, last_job_.load());
    finished_.emplace(job, std::move(tally));
    for (; finished_.contains(merged_jobs_); ++merged_jobs_)
      merge(std::move(finished_.extract(merged_jobs_).mapped()));
  }

  void merge(Tally tally) {
    if (is_timed() || !total_.is_over()) total_.merge(std::move(tally));
  }

  static constexpr std::int64_t kNoJob = std::numeric_limits<std::int64_t>::max();

  const ClaimDefinition& claim_;
  const SearchBudget& budget_;
  const RunOptions& options_;
  const std::int64_t job_length_;
  const double job_cost_;
  const Stopwatch stopwatch_;
  std::atomic<std::int64_t> next_job_ = 0;
  std::atomic<std::int64_t> last_job_ = kNoJob;

  std::mutex mutex_;
  std::map<std::int64_t, Tally> finished_;
  std::int64_t merged_jobs_ = 0;
  Tally total_;
};

}  // namespace

Tally run_search(const ClaimDefinition& claim, const SearchBudget& budget,
                 const RunOptions& options) {
  return Search(claim, budget, options).run();
}

}  // namespace lemmacheck
