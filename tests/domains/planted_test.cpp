#include "contracts.hpp"

namespace lemmacheck {
namespace {

RC_GTEST_PROP(PlantedDomains, GiveACliqueThatIsNeitherEmptyNorEverything, ()) {
  const auto [graph, clique] = *gen::planted_clique({2, 70});
  RC_ASSERT(2 <= graph.order() && graph.order() <= 70);
  RC_ASSERT(!clique.empty() && std::ssize(clique) < graph.order());
  RC_ASSERT(std::ranges::is_sorted(clique) && is_clique(graph, clique));
}

RC_GTEST_PROP(PlantedDomains, DeleteOnlyPermittedEdgesAndEachOnce, ()) {
  const auto [graph, clique, deletions] = *gen::attacked_clique({2, 40});
  const Graph later = without_edges(graph, deletions);
  RC_ASSERT(is_clique(later, clique));
  RC_ASSERT(later.edge_count() + std::ssize(deletions) == graph.edge_count());
}

}  // namespace
}  // namespace lemmacheck
