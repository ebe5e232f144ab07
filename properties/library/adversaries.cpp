#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(adversaries_are_monotone,
      "Each adversary deletes only permitted edges, and bisection and four blocks leave the parts "
      "that they should")
    .source("Planted Clique in Random Graph 2, section 5.5")
    .cases(1000)
    .named({"n", "k", "seed"})
    .for_all(gen::integer(12, 140), gen::integer(4, 60), gen::seed(),
             [](int n, int k, std::uint64_t seed) {
               assume(k + 12 <= n);
               Random random(seed);
               const VertexSet clique = random.subset(n, k), outsiders = outside(clique, n);
               const Graph full = complete_graph(n);
               const auto after = [&](Adversary adversary) {
                 return attacked(full, clique, adversary, random);
               };
               const auto part_sizes = [&](const Graph& graph) {
                 std::vector<int> sizes;
                 for (const VertexSet& part :
                      connected_components(induced_subgraph(graph, outsiders)))
                   sizes.push_back(static_cast<int>(part.size()));
                 std::ranges::sort(sizes);
                 return sizes;
               };
               const Graph bisected = after(Adversary::kBisect),
                           blocks = after(Adversary::kFourBlocks);
               // K₂ keeps the larger part L of the outsiders, and K₁ the smaller part R.
               const int second = k / 4 + 1 + k / 25, right = part_sizes(blocks).front(),
                         left = n - k - right;
               return after(Adversary::kNone) == full &&
                      is_clique(after(Adversary::kRandom), clique) && is_clique(blocks, clique) &&
                      without_edges(full, permitted_deletions(full, clique)).edge_count() ==
                          k * (k - 1) / 2 &&
                      part_sizes(bisected) == std::vector{(n - k) / 2, (n - k + 1) / 2} &&
                      volume(bisected, clique) == k * (n - 1) &&
                      std::abs(100 * left - 58 * (n - k)) <= 100 &&
                      cut_size(blocks, clique) == second * left + (k - second) * right;
             });
