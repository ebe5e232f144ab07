#include "cli/theta_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "algorithms/numeric/parallel.hpp"
#include "algorithms/sdp/theta.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress.hpp"
#include "harness/judge/stopwatch.hpp"
#include "io/graph_reader.hpp"

namespace lemmacheck::cli {
namespace {

// A batch has many small graphs, or a few large ones.
constexpr int kBatchOrderPerThread = 2048;

struct Batch {
  std::vector<Graph> graphs;
  // What follows the graphs. They are still solved.
  std::exception_ptr error = nullptr;
};

// Never waits for more input with a graph in hand, so a program can send one and await its answer.
Batch read_batch(GraphReader& reader) {
  Batch batch;
  int room = kBatchOrderPerThread * thread_count();
  try {
    while (auto next = reader.next()) {
      room -= std::min(next->graph.order(), kBatchOrderPerThread);
      batch.graphs.push_back(std::move(next->graph));
      if (room <= 0 || !reader.has_input_at_hand()) break;
    }
  } catch (const InputError&) {
    batch.error = std::current_exception();
  }
  return batch;
}

// Rounded outwards, to two digits more than the tolerance needs. Since θ ≤ kMaxThetaOrder, eleven
// decimals survive in a double.
std::string decimal_bounds(const Interval& value, double tolerance) {
  const int decimals = std::min(11, 2 + static_cast<int>(std::ceil(-std::log10(tolerance))));
  const double scale = std::pow(10.0, decimals);
  const Interval scaled = value * Interval::exactly(scale);
  return fmt::format("[{1:.{0}f}, {2:.{0}f}]", decimals, std::floor(scaled.lower()) / scale,
                     std::ceil(scaled.upper()) / scale);
}

// The shortest decimal for a double may lie on either side of it, but not beyond its neighbour.
double printable_bound(double bound, double outwards) {
  return bound == std::floor(bound) ? bound : std::nextafter(bound, bound + outwards);
}

class ThetaCommand {
 public:
  ThetaCommand(const ThetaArguments& arguments, bool json) : arguments_(arguments), json_(json) {}

  // After an interrupt, graphs that were not begun are left out.
  void solve_all(const std::vector<Graph>& graphs) {
    parallel_for(std::ssize(graphs), [&](std::int64_t i) {
      const std::int64_t index = begun_ + i;
      if (index == 0 || !interrupted()) solve(graphs[i], index);
    });
    begun_ += std::ssize(graphs);
  }

  bool all_converged() const { return converged_ == begun_; }

 private:
  void solve(const Graph& graph, std::int64_t index) {
    const Stopwatch stopwatch;
    const auto keep_going = [&](const Interval& bounds) {
      progress_.update([&] {
        return fmt::format("graph {}: {} after {:.0f} s", index + 1,
                           decimal_bounds(bounds, arguments_.tolerance), stopwatch.seconds());
      });
      return !interrupted() && stopwatch.seconds() < arguments_.seconds;
    };
    const ThetaSummary summary =
        solve_theta(arguments_.complement ? complement(graph) : graph,
                    {.tolerance = arguments_.tolerance, .keep_going = keep_going});
    std::string line = describe(graph, summary, stopwatch.seconds());

    const std::scoped_lock lock(mutex_);
    if (summary.converged) ++converged_;
    unprinted_.emplace(index, std::move(line));
    for (; unprinted_.contains(printed_); ++printed_) {
      progress_.write_output(unprinted_.extract(printed_).mapped());
    }
  }

  std::string describe(const Graph& graph, const ThetaSummary& summary, double seconds) const {
    if (json_) {
      return fmt::format(
          R"({{"n":{},"edges":{},"lower":{},"upper":{},"converged":{},"seconds":{:.6f}}})"
          "\n",
          graph.order(), graph.edge_count(), printable_bound(summary.value.lower(), -1),
          printable_bound(summary.value.upper(), 1), summary.converged, seconds);
    }
    return fmt::format("theta{} in {}{}  ({} vertices, {} edges, {:.3f} s)\n",
                       arguments_.complement ? " of the complement" : "",
                       decimal_bounds(summary.value, arguments_.tolerance),
                       summary.converged ? "" : ", not converged", graph.order(),
                       graph.edge_count(), seconds);
  }

  const ThetaArguments& arguments_;
  bool json_;
  Progress progress_;
  std::int64_t begun_ = 0;
  std::mutex mutex_;  // guards the rest
  std::int64_t converged_ = 0;
  std::int64_t printed_ = 0;
  std::map<std::int64_t, std::string> unprinted_;
};

}  // namespace

ExitStatus run_theta(const ThetaArguments& arguments, bool json) {
  GraphReader reader(arguments.file, {.format = arguments.format, .max_order = kMaxThetaOrder});
  ThetaCommand command(arguments, json);
  while (!interrupted()) {
    const Batch batch = read_batch(reader);
    catch_interrupts();  // Until the first graph is read, there is nothing to keep.
    command.solve_all(batch.graphs);
    if (interrupted()) break;
    if (batch.error) std::rethrow_exception(batch.error);
    if (batch.graphs.empty()) {
      return command.all_converged() ? ExitStatus::kAsExpected : ExitStatus::kUnexpected;
    }
  }
  return ExitStatus::kUnexpected;
}

}  // namespace lemmacheck::cli
