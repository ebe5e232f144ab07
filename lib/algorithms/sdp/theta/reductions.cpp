#include "algorithms/sdp/theta/reductions.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "algorithms/sdp/theta/methods/strategy.hpp"

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Word = Graph::Word;

Word bit(int v) { return Word{1} << (v % Graph::kWordBits); }

// Maps each vertex that the first rule removes to one that stays and can stand in for it.
std::vector<int> stand_ins(const Graph& graph) {
  const int n = graph.order();
  std::vector<int> stand_in(n);
  std::iota(stand_in.begin(), stand_in.end(), 0);
  std::vector<Word> present(graph.words_per_row(), ~Word{0});
  const auto dominates = [&](int u, int v) {
    const auto row_u = graph.row(u);
    const auto row_v = graph.row(v);
    for (int i = 0; i < graph.words_per_row(); ++i) {
      const Word itself = i == u / Graph::kWordBits ? bit(u) : 0;
      if ((row_v[i] & present[i] & ~(row_u[i] | itself)) != 0) return false;
    }
    return true;
  };
  for (bool changed = true; std::exchange(changed, false);) {
    for (int v = 0; v < n; ++v) {
      if (stand_in[v] != v) continue;
      graph.for_each_neighbour(v, [&](int u) {
        if (stand_in[u] != u || !dominates(u, v)) return;
        stand_in[u] = v;
        present[u / Graph::kWordBits] &= ~bit(u);
        changed = true;
      });
    }
  }
  for (int& v : stand_in) {
    while (stand_in[v] != v) v = stand_in[v];
  }
  return stand_in;
}

// The components of the graph, or those of its complement.
std::vector<VertexSet> components(const Graph& graph, bool of_complement) {
  std::vector<VertexSet> parts;
  for (VertexSet left = outside({}, graph.order()); !left.empty();) {
    VertexSet part = {left.back()};
    left.pop_back();
    for (std::size_t next = 0; next < part.size(); ++next) {
      std::erase_if(left, [&, v = part[next]](int u) {
        if (graph.has_edge(v, u) == of_complement) return false;
        part.push_back(u);
        return true;
      });
    }
    std::ranges::sort(part);
    parts.push_back(std::move(part));
  }
  return parts;
}

// A removed vertex gets no weight in X, and a copy of its stand-in's row in Z = tI − M.
ThetaPair with_removed_vertices(ThetaPair core, const VertexSet& kept, std::vector<int> stand_in) {
  const auto n = static_cast<Eigen::Index>(stand_in.size());
  for (int& v : stand_in) v = static_cast<int>(std::ranges::lower_bound(kept, v) - kept.begin());
  MatrixXd primal = MatrixXd::Zero(n, n);
  primal(kept, kept) = core.primal;
  core.primal = std::move(primal);
  core.dual.diagonal().array() -= core.upper;
  core.dual = core.dual(stand_in, stand_in).eval();
  core.dual.diagonal().setOnes();
  return core;
}

// The bounds of a union or a join, from those of its parts.
struct Ends {
  double lower;
  double upper;

  Ends combined(const Ends& other, bool is_union) const {
    if (!is_union) return {std::max(lower, other.lower), std::max(upper, other.upper)};
    return {(Interval::exactly(lower) + Interval::exactly(other.lower)).lower(),
            (Interval::exactly(upper) + Interval::exactly(other.upper)).upper()};
  }
};

// X lives on the best part, and M is 0 on the edges between parts.
void assemble_join(const std::vector<VertexSet>& parts, const std::vector<ThetaPair>& pairs,
                   ThetaPair& whole) {
  const auto best = std::ranges::max_element(pairs, {}, &ThetaPair::lower) - pairs.begin();
  whole.primal(parts[best], parts[best]) = pairs[best].primal;
  for (std::size_t i = 0; i < parts.size(); ++i) whole.dual(parts[i], parts[i]) = pairs[i].dual;
}

// Read each Xᵢ as the Gram matrix of vectors, scaled to tr Xᵢ = θᵢ and turned so that their sums
// are parallel. Then pᵢ = Xᵢ1/θᵢ has their components along that direction, which is the only one
// that parts share. M − J has the blocks (t/tᵢ)(Mᵢ − J).
void assemble_union(const std::vector<VertexSet>& parts, const std::vector<ThetaPair>& pairs,
                    ThetaPair& whole) {
  std::vector<MatrixXd> blocks;
  VectorXd shared(whole.primal.rows());
  whole.dual.setOnes();
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto& [x, m, lower, upper, iterations] = pairs[i];
    const MatrixXd& block = blocks.emplace_back(lower / x.trace() * x);
    shared(parts[i]) = block.rowwise().sum() / std::sqrt(block.sum());
    whole.dual(parts[i], parts[i]) = (whole.upper / upper * (m.array() - 1) + 1).matrix();
  }
  whole.primal.noalias() = shared * shared.transpose();
  for (std::size_t i = 0; i < parts.size(); ++i) whole.primal(parts[i], parts[i]) = blocks[i];
}

ThetaPair solve_parts(const Graph& graph, std::vector<VertexSet> parts, bool is_union,
                      const ThetaOptions& options) {
  std::ranges::stable_sort(parts, {}, &VertexSet::size);
  // Entry i has the trivial bounds of the parts from i on.
  std::vector<Ends> unsolved(parts.size() + 1, {0, 0});
  for (std::size_t i = parts.size(); i-- > 0;) {
    unsolved[i] = unsolved[i + 1].combined({1, static_cast<double>(parts[i].size())}, is_union);
  }
  std::vector<ThetaPair> pairs;
  Ends solved{0, 0};
  int iterations = 0;
  for (const VertexSet& part : parts) {
    ThetaOptions own{options.tolerance, options.max_iterations - iterations};
    if (options.keep_going) {
      own.keep_going = [&](const Interval& value) {
        const Ends ends = solved.combined(unsolved[pairs.size() + 1], is_union)
                              .combined({value.lower(), value.upper()}, is_union);
        return options.keep_going(Interval::between(ends.lower, ends.upper));
      };
    }
    pairs.push_back(solve_by_reduction(induced_subgraph(graph, part), own).pair);
    solved = solved.combined({pairs.back().lower, pairs.back().upper}, is_union);
    iterations += pairs.back().iterations;
  }
  const int n = graph.order();
  ThetaPair whole{MatrixXd::Zero(n, n), MatrixXd::Zero(n, n), solved.lower, solved.upper,
                  iterations};
  (is_union ? assemble_union : assemble_join)(parts, pairs, whole);
  return whole;
}

}  // namespace

Reduced solve_by_reduction(const Graph& graph, const ThetaOptions& options) {
  const int n = graph.order();
  if (graph.edge_count() == 0) {
    return {{MatrixXd::Ones(n, n), MatrixXd::Ones(n, n), 1.0 * n, 1.0 * n}, true};
  }
  std::vector<int> stand_in = stand_ins(graph);
  VertexSet kept;
  for (int v = 0; v < n; ++v) {
    if (stand_in[v] == v) kept.push_back(v);
  }
  if (std::ssize(kept) < n) {
    Reduced core = solve_by_reduction(induced_subgraph(graph, kept), options);
    return {with_removed_vertices(std::move(core.pair), kept, std::move(stand_in))};
  }
  for (const bool is_union : {true, false}) {
    std::vector<VertexSet> parts = components(graph, !is_union);
    if (parts.size() > 1) return {solve_parts(graph, std::move(parts), is_union, options)};
  }
  ThetaBounds bounds(graph, options);
  tighten(bounds);
  return {std::move(bounds).release(), true};
}

}  // namespace lemmacheck::sdp
