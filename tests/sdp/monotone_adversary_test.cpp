#include <rapidcheck/state.h>

#include "contracts.hpp"

// Lemma 5.4 of "Planted Clique in Random Graph 2" as a state machine: if h(G) = θ(complement of G)
// is k, it stays k while an adversary deletes edges that are not inside the clique K.

namespace lemmacheck {
namespace {

// The model knows K. The system under test is the graph alone, which is all that the solver sees.
struct Deletion : rc::state::Command<PlantedClique, Graph> {
  virtual std::vector<Edge> edges(const Graph& graph) const = 0;

  void apply(PlantedClique& model) const override {
    model.graph = without_edges(model.graph, edges(model.graph));
  }

  void run(const PlantedClique& model, Graph& graph) const override {
    for (const auto& [u, v] : edges(graph)) graph.remove_edge(u, v);
    const ThetaSummary h = solve_theta(complement(graph));
    const auto k = static_cast<double>(model.clique.size());
    RC_ASSERT(h.converged);
    RC_ASSERT(h.value.lower() <= k);
    RC_ASSERT(k <= h.value.upper());
  }
};

struct DeleteEdge : Deletion {
  explicit DeleteEdge(const PlantedClique& model)
      : edge(*rc::gen::elementOf(permitted_deletions(model.graph, model.clique))) {}

  void checkPreconditions(const PlantedClique& model) const override {
    RC_PRE(model.graph.has_edge(edge.first, edge.second));
  }
  std::vector<Edge> edges(const Graph& /*graph*/) const override { return {edge}; }
  void show(std::ostream& out) const override {
    out << "delete the edge " << edge.first << "–" << edge.second;
  }

  Edge edge;
};

// This one is always possible, so a sequence goes on when no permitted edge is left.
struct DeleteAtOutsider : Deletion {
  explicit DeleteAtOutsider(const PlantedClique& model)
      : outsider(*rc::gen::elementOf(outside(model.clique, model.graph.order()))),
        least(*gen::integer(0, model.graph.order() - 1)) {}

  std::vector<Edge> edges(const Graph& graph) const override {
    std::vector<Edge> star;
    for (const int v : graph.neighbours(outsider)) {
      if (v >= least) star.emplace_back(outsider, v);
    }
    return star;
  }
  void show(std::ostream& out) const override {
    out << "delete the edges from " << outsider << " to the vertices from " << least << " on";
  }

  int outsider;
  int least;
};

// λ₁(M₂ + M₃) < k proves h(G) = k, and does so without the solver.
bool is_certified(const Graph& graph, const VertexSet& clique) {
  const std::optional<Certificate> m = dual_certificate(graph, clique);
  return m && spectrum(m->cross_block + m->outsider_block).largest().upper() <
                  static_cast<double>(clique.size());
}

RC_GTEST_PROP(MonotoneAdversary, NeverMovesTheValueOfTheProgram, ()) {
  auto [graph, clique] = *gen::planted_clique({8, 30}, {1.8, 3});
  RC_PRE(is_certified(graph, clique));
  rc::state::check(PlantedClique{graph, clique}, graph,
                   rc::state::gen::execOneOfWithArgs<DeleteEdge, DeleteEdge, DeleteAtOutsider>());
}

}  // namespace
}  // namespace lemmacheck
