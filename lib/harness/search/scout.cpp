#include "harness/search/scout.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

#include "algorithms/numeric/parallel.hpp"
#include "harness/judge/samples.hpp"

namespace lemmacheck {
namespace {

struct Candidate {
  Point point;
  std::int64_t samples = 0;
  std::int64_t failures = 0;
  std::optional<double> nearest{};  // the greatest margin of a sample

  double delta() const { return point.chance->failure_bound.upper(); }
  double allowed() const { return delta() * static_cast<double>(samples); }

  // Failures beyond those allowed, in standard deviations.
  double excess() const {
    if (failures == 0) return -HUGE_VAL;
    return (static_cast<double>(failures) - allowed()) /
           std::sqrt(allowed() * (1 - delta()) + 0.25);
  }

  // A cautious estimate of the failure rate over δ. Before any failure, how near one came.
  double promise() const {
    const auto seen = static_cast<double>(failures);
    if (failures == 0) return std::min(0.0, nearest.value_or(-HUGE_VAL));
    return (seen - 0.8 * std::sqrt(seen)) / (allowed() + 1e-9);
  }
};

class Scout {
 public:
  Scout(const ClaimDefinition& claim, const Budget& budget, Random random,
        const RunOptions& options)
      : claim_(claim),
        budget_(budget),
        options_(options),
        random_(random),
        unit_(std::clamp<std::int64_t>(budget.evaluations / 2000, 1, 1000)) {}

  Scouting run() && {
    int serial = 0;
    gather(0.2, [&](Random& random) {
      constexpr std::array<Range, 4> kRanges = {
          {{.corner = Range::kEnds}, {.corner = Range::kAny}, {.share = 0.1}, {}}};
      return claim_.inputs->draw(random, kRanges.at(serial++ % kRanges.size()));
    });
    if (pool_.empty()) return {std::move(tally_), {}};
    std::vector<Candidate*> parents;
    gather(0.5, [&](Random& random) {
      if (serial++ % kBatch == 0 || parents.empty())
        parents = best(kBatch, serial / kBatch % 2 == 0 ? &Candidate::promise : &Candidate::excess);
      const int rank = random.below(1 + random.below(static_cast<int>(parents.size())));
      return member(claim_.inputs->move(parents[rank]->point.trial.specimen, random));
    });
    std::vector<Specimen> suspects;
    for (const Candidate* candidate : halved()) {
      if (candidate->excess() > 1) suspects.push_back(candidate->point.trial.specimen);
    }
    return {std::move(tally_), std::move(suspects)};
  }

 private:
  static constexpr int kBatch = 8;

  bool may_go_on(double share) const {
    return !tally_.is_over() && tally_.counts.undecided == 0 && !options_.interrupted() &&
           !budget_.share(share).is_spent_by(tally_);
  }

  std::vector<Candidate*> best(std::size_t count, double (Candidate::*score)() const) {
    std::vector<Candidate*> all(pool_.size());
    std::ranges::transform(pool_, all.begin(), [](Candidate& candidate) { return &candidate; });
    std::ranges::stable_sort(all, std::greater(), score);
    all.resize(std::min(count, all.size()));
    return all;
  }

  void sample(const std::vector<Candidate*>& candidates, std::int64_t samples) {
    const Random streams(random_());
    std::vector<Samples::Count> counts(candidates.size());
    parallel_for(std::ssize(candidates), [&](std::int64_t i) {
      const Point& point = candidates[i]->point;
      counts[i] =
          Samples(claim_, point.trial, point.chance->event, streams.stream(i), samples, options_)
              .count(false);
    });
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      Candidate& candidate = *candidates[i];
      candidate.samples += samples;
      candidate.failures += counts[i].failures;
      candidate.nearest = std::max(candidate.nearest, counts[i].nearest);
      tally_.merge(std::move(counts[i].tally));
    }
    options_.progress(samples * std::ssize(candidates), std::nullopt);
  }

  // New points, until that share of the budget is spent or they keep being old ones.
  void gather(double share, const std::function<Specimen(Random&)>& make) {
    constexpr int kMostInVain = 200;
    for (int in_vain = 0; in_vain < kMostInVain && may_go_on(share);) {
      std::vector<Candidate*> fresh;
      for (int i = 0; i < kBatch; ++i) {
        Point point = point_of(claim_, [&] { return make(random_); }, Notes::kSkip);
        tally_.cost += point.trial.outcome.cost;
        if (point.trial.outcome.is_open()) tally_.add(point.trial);
        const bool is_new = point.chance && seen_.insert(name_of(point)).second;
        in_vain = is_new ? 0 : in_vain + 1;
        if (is_new) fresh.push_back(&pool_.emplace_back(Candidate{std::move(point)}));
      }
      sample(fresh, unit_);
    }
  }

  static std::size_t name_of(const Point& point) {
    std::string text;
    for (const Value& value : point.trial.specimen.input) text += to_python(value) + ';';
    return std::hash<std::string>()(text);
  }

  // Each round has a tenth of the budget.
  std::vector<Candidate*> halved() {
    std::size_t count = 32;
    for (; count >= Scouting::kMostSuspects && may_go_on(1); count /= 2) {
      std::vector<Candidate*> leaders = best(count, &Candidate::excess);
      std::erase_if(leaders, [](const Candidate* leader) { return leader->excess() < -3; });
      if (leaders.empty()) break;
      const double affordable = budget_.cost * static_cast<double>(tally_.counts.total()) /
                                static_cast<double>(tally_.cost);
      const double samples = std::min(affordable, static_cast<double>(budget_.evaluations)) / 10;
      sample(leaders, 1 + static_cast<std::int64_t>(samples) / std::ssize(leaders));
    }
    return best(Scouting::kMostSuspects, &Candidate::excess);
  }

  const ClaimDefinition& claim_;
  Budget budget_;
  const RunOptions& options_;
  Random random_;
  std::int64_t unit_;  // the samples of a new point
  std::deque<Candidate> pool_;
  std::set<std::size_t> seen_;
  Tally tally_;
};

}  // namespace

Scouting scout(const ClaimDefinition& claim, const Budget& budget, std::int64_t round,
               const RunOptions& options) {
  const Random streams = options.random_for(claim, "scouting");
  return Scout(claim, budget, streams.stream(options.global_index(round)), options).run();
}

}  // namespace lemmacheck
