#include "harness/search/small_cases.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/domain/graphs/all_graphs.hpp"
#include "harness/domain/graphs/named_graphs.hpp"
#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

std::string with_commas(std::int64_t count) {
  return count < 1000 ? std::to_string(count)
                      : fmt::format("{},{:03}", with_commas(count / 1000), count % 1000);
}

// Runs the parts of a list one after the other, and says what it has got through.
class Enumerator {
 public:
  Enumerator(const ClaimDefinition& claim, const Budget& budget, const RunOptions& options)
      : budget_(budget), options_(options), climber_(claim, options, Climber::kOfRandomCases) {}

  std::int64_t room() const { return budget_.evaluations - census_.tally.counts.total(); }

  // False unless it got through them all.
  bool run(std::int64_t count, const MakeCase& make) {
    const std::int64_t before = census_.tally.counts.total();
    const auto counted = [&](std::int64_t i) {
      Trial trial = make(before + i);
      if (!trial.has_input) ++outsiders_;
      return trial;
    };
    return run_in_turn(count, counted, budget_, climber_, census_.tally, options_);
  }

  std::int64_t done() const { return census_.tally.counts.total(); }

  void reach(const std::string& contents, bool draws_the_rest, bool names_its_class) {
    const Counts& counts = census_.tally.counts;
    const std::int64_t members = counts.total() - outsiders_;
    const std::int64_t open = counts.undecided + counts.skipped + counts.unsettled;
    if (members == 0) return;
    census_.exhausted = fmt::format(
        "all {} {}{}{}{}", with_commas(members), contents,
        outsiders_ > 0 && !names_its_class ? " that lie in the class" : "",
        draws_the_rest ? ", with the other inputs drawn" : "",
        open > 0 ? fmt::format(", but for {} that could not be judged", with_commas(open)) : "");
  }

  Census finish() && { return std::move(census_); }

 private:
  Budget budget_;
  const RunOptions& options_;
  Climber climber_;
  Census census_;
  std::atomic<std::int64_t> outsiders_ = 0;
};

// nauty takes long to find the few regular graphs among the many.
int most_listed_by_default(const GraphClass& members) {
  if (!members.regular) return 20;
  return members.min_girth > 4 ? 15 : members.bipartite || members.min_girth > 3 ? 13 : 11;
}

// Runs graphs of the class, which are given as graph6.
class GraphEnumerator : public Enumerator {
 public:
  GraphEnumerator(const ClaimDefinition& claim, const Budget& budget, JudgeGraph judge,
                  const RunOptions& options)
      : Enumerator(claim, budget, options),
        family_(claim.inputs->graphs().value()),
        draws_the_rest_(claim.inputs->types().size() > 1),
        judge_(std::move(judge)) {}

  const GraphFamily& family() const { return family_; }

  bool run(const std::vector<std::string>& lines) {
    return Enumerator::run(std::ssize(lines), [&, first = done()](std::int64_t i) {
      const Graph graph = from_graph6(lines[i - first]);
      Trial trial = judge_(graph, i + 1);
      if (!trial.has_input && family_.members.contains(graph)) is_narrowed_ = true;
      return trial;
    });
  }

  void reach(int order) {
    const int least = family_.orders.min;
    const std::string orders = least == order ? fmt::format("on {}", order)
                               : least > 1    ? fmt::format("from {} to {}", least, order)
                                              : fmt::format("up to {}", order);
    Enumerator::reach(fmt::format("{} {} vertices", family_.members.name(), orders),
                      draws_the_rest_, !is_narrowed_);
  }

 private:
  GraphFamily family_;
  bool draws_the_rest_;
  JudgeGraph judge_;
  std::atomic<bool> is_narrowed_ = false;
};

// Ctrl-C ends nauty too, which is no fault of its own.
std::vector<std::string> next_of(AllGraphs& all, std::size_t most, const RunOptions& options) {
  try {
    return all.next(most);
  } catch (const std::runtime_error&) {
    if (!options.interrupted()) throw;
    return {};
  }
}

Trial trial_around(const ClaimDefinition& claim, const Graph& graph, Random random,
                   const RunOptions& options) {
  return run_trial(
      claim, [&] { return member(claim.inputs->around(graph, random)); }, options.care());
}

}  // namespace

Census run_small_cases(const ClaimDefinition& claim, const Budget& budget,
                       const RunOptions& options) {
  const Random streams = options.random_for(claim, "small cases");
  Enumerator enumerator(claim, budget, options);
  for (const Chapter& chapter : claim.inputs->small_cases()) {
    const auto make = [&, first = enumerator.done()](std::int64_t i) {
      Random random = streams.stream(i);
      return run_trial(claim, [&] { return member(chapter.at(i - first, random)); });
    };
    if (chapter.count > static_cast<double>(enumerator.room()) ||
        !enumerator.run(std::llround(chapter.count), make)) {
      break;
    }
    enumerator.reach(chapter.contents, chapter.draws_the_rest, false);
  }
  return std::move(enumerator).finish();
}

Census run_small_graphs(const ClaimDefinition& claim, const Budget& budget,
                        const RunOptions& options) {
  if (!claim.inputs->graphs()) return {};
  const Random streams = options.random_for(claim, "small graphs");
  const auto judge = [&](const Graph& graph, std::int64_t serial) {
    return trial_around(claim, graph, streams.stream(serial), options);
  };
  GraphEnumerator enumerator(claim, budget, judge, options);
  const auto& [members, orders] = enumerator.family();
  std::int64_t last = 0, before_last = 0;
  for (int n = orders.min; n <= std::min(orders.reach, most_listed_by_default(members)); ++n) {
    // Counts grow at least as fast as they did, except those of regular graphs.
    const std::int64_t room = enumerator.room();
    if (!members.regular && before_last > 0 && last * last / before_last > room) break;
    AllGraphs all(members, n);
    const std::vector<std::string> lines = next_of(all, room + 1, options);
    if (options.interrupted() || std::ssize(lines) > room || !enumerator.run(lines)) break;
    enumerator.reach(n);
    before_last = std::exchange(last, std::ssize(lines));
  }
  return std::move(enumerator).finish();
}

Census run_graphs_up_to(const ClaimDefinition& claim, int order, const JudgeGraph& judge,
                        const RunOptions& options) {
  constexpr std::size_t kBatch = 1 << 13;
  const auto judge_listed = [&](const Graph& graph, std::int64_t serial) {
    Trial trial = judge(graph, static_cast<std::int64_t>(options.global_index(serial - 1)) + 1);
    trial.is_listed = true;
    return trial;
  };
  GraphEnumerator enumerator(claim, {}, judge_listed, options);
  const auto& [members, orders] = enumerator.family();
  const int greatest = orders.min == orders.reach ? std::min(order, orders.min) : order;
  for (int n = orders.min; n <= greatest; ++n) {
    AllGraphs all(members, n, options.shard.index - 1, options.shard.count);
    for (auto lines = next_of(all, kBatch, options); !lines.empty();
         lines = next_of(all, kBatch, options)) {
      if (!enumerator.run(lines)) return std::move(enumerator).finish();
    }
    if (options.interrupted()) break;
    if (options.shard.count == 1) enumerator.reach(n);
  }
  return std::move(enumerator).finish();
}

Tally run_famous_graphs(const ClaimDefinition& claim, int above, int up_to, const Budget& budget,
                        const RunOptions& options) {
  const std::optional<GraphFamily> family = claim.inputs->graphs();
  if (!family) return {};
  std::vector<const Graph*> graphs;
  for (const auto& [name, graph] : famous_graphs()) {
    const int n = graph.order();
    if (above < n && n <= std::min(up_to, family->orders.reach) && family->members.contains(graph))
      graphs.push_back(&graph);
  }
  const Random streams = options.random_for(claim, "famous graphs");
  Climber climber(claim, options, Climber::kOfRandomCases);
  Tally tally;
  const auto make = [&](std::int64_t i) {
    return trial_around(claim, *graphs[i], streams.stream(i), options);
  };
  run_in_turn(std::ssize(graphs), make, budget, climber, tally, options);
  return tally;
}

}  // namespace lemmacheck
