#include "cli/input_check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/run/blank_result.hpp"
#include "harness/run/check.hpp"
#include "harness/run/conclude.hpp"
#include "report/merge.hpp"

namespace lemmacheck::cli {
namespace {

using GraphBatch = std::vector<LabelledGraph>;

// This shard's graphs.
class Batches {
 public:
  Batches(GraphReader& reader, const Shard& shard) : reader_(reader), shard_(shard) {}

  // A bounded number of graphs, and of their bits. Empty once there are no more to be had.
  GraphBatch next() {
    constexpr std::size_t kMostGraphs = 1 << 14;
    constexpr std::int64_t kMostBits = 1 << 27;
    GraphBatch batch;
    for (std::int64_t bits = 0; is_open_ && batch.size() < kMostGraphs && bits < kMostBits;) {
      if (!batch.empty() && !reader_.has_input_at_hand()) break;
      std::optional<LabelledGraph> graph = next_graph();
      is_open_ = graph.has_value();
      if (!graph || read_++ % shard_.count != shard_.index - 1) continue;
      bits += std::int64_t{graph->graph.order()} * graph->graph.order();
      batch.push_back(std::move(*graph));
    }
    return batch;
  }

  // Empty unless the whole file has been read.
  const std::string& digest() const { return digest_; }
  const std::exception_ptr& damage() const { return damage_; }
  const std::string& cause_of_damage() const { return cause_of_damage_; }

 private:
  std::optional<LabelledGraph> next_graph() {
    try {
      std::optional<LabelledGraph> graph = reader_.next();
      if (!graph) digest_ = reader_.digest();
      return graph;
    } catch (const InputError& error) {
      damage_ = std::current_exception();
      cause_of_damage_ = error.what();
      return std::nullopt;
    } catch (const io::ReadInterrupted&) {
      return std::nullopt;
    }
  }

  GraphReader& reader_;
  Shard shard_;
  std::int64_t read_ = 0;
  bool is_open_ = true;
  std::string digest_;
  std::exception_ptr damage_;
  std::string cause_of_damage_;
};

void require_graph_claims(const std::vector<const ClaimDefinition*>& claims) {
  if (claims.empty())
    throw InputError("no claim is about every graph of some class, so none can take --input");
  for (const ClaimDefinition* claim : claims) {
    if (!takes_a_graph(*claim)) {
      throw InputError(claim->id +
                       " is not about every graph of some class, so it cannot take --input");
    }
  }
}

// A claim that has crashed or hung would most likely do so in every batch.
bool is_open(const Result& total) { return total.verdict != Verdict::kRefuted && !total.fault; }

void check_batch(const std::vector<const ClaimDefinition*>& claims, const GraphBatch& batch,
                 std::vector<Result>& totals, const ClaimRun& run) {
  std::vector<Job> jobs;
  std::vector<Result*> total_of_job;
  for (std::size_t c = 0; c < claims.size(); ++c) {
    Result& total = totals[c];
    if (!is_open(total)) continue;
    // Only the first undecided case is shown.
    const UndecidedCase undecided =
        total.verdict == Verdict::kUndecided ? UndecidedCase::kLeave : UndecidedCase::kShrink;
    jobs.push_back(
        {claims[c], [&batch, &total, undecided, claim = claims[c]](const RunOptions& options) {
           return check_on_graphs(*claim, batch, total.input, undecided, options);
         }});
    total_of_job.push_back(&total);
  }
  run.supervise(jobs, [&](std::size_t place, Result result) {
    Result& total = *total_of_job[place];
    result.input = total.input;
    // The counts in its reason are those of this batch.
    if (result.verdict == Verdict::kUndecided && !result.fault && batch.size() > 1) {
      result.reason = fmt::format("in lines {} to {}, {}", batch.front().line, batch.back().line,
                                  result.reason);
    }
    if (total.verdict == Verdict::kVacuous && result.counts.cases > 0) total.reason = result.reason;
    append_batch(total, std::move(result));
    if (total.fault == Fault::kUnfinished && !total.undecided_case)
      total.reason = fmt::format("interrupted after {} cases", total.counts.cases);
  });
}

// For a claim that no graph has refuted or brought down.
void close_account(Result& total, const Batches& batches, bool is_complete) {
  if (!is_complete) {
    const std::string earlier = total.verdict == Verdict::kUndecided ? "; " + total.reason : "";
    total.verdict = Verdict::kUndecided;
    total.fault = batches.damage() ? Fault::kError : Fault::kUnfinished;
    total.reason = batches.damage()
                       ? batches.cause_of_damage()
                       : fmt::format("interrupted after {} cases{}", total.counts.cases, earlier);
  } else if (total.verdict == Verdict::kVacuous && total.counts.cases == 0) {
    total.reason = fmt::format(
        "none of the {} graphs meets the hypothesis and is known to be in the generator's class "
        "(gen::custom and gen::build seldom know)",
        total.counts.total());
  } else if (const auto idle = total.counts.idle_premise();
             idle && total.verdict == Verdict::kHolds) {
    total.verdict = Verdict::kVacuous;
    total.reason = why_idle(*idle);
  }
}

}  // namespace

InputCheck check_file(const std::vector<const ClaimDefinition*>& claims, GraphReader& reader,
                      const ClaimRun& run) {
  require_graph_claims(claims);
  std::vector<Result> totals;
  for (const ClaimDefinition* claim : claims) {
    Result& total = totals.emplace_back(blank_result(*claim));
    total.verdict = Verdict::kVacuous;
    total.input = reader.name();
  }
  reader.give_up_when(run.options().interrupted);
  Batches batches(reader, run.options().shard);
  while (std::ranges::any_of(totals, is_open)) {
    const GraphBatch batch = batches.next();
    if (batch.empty()) break;
    check_batch(claims, batch, totals, run);
    run.options().progress(std::ssize(batch), std::nullopt);
  }
  for (Result& total : totals) {
    total.input_digest = batches.digest();
    if (is_open(total)) close_account(total, batches, !batches.digest().empty());
  }
  return {std::move(totals), batches.damage()};
}

}  // namespace lemmacheck::cli
