#include <lemmacheck.hpp>

using namespace lemmacheck;

// A new edge is a new constraint of a maximisation.
CLAIM(theta_monotone, "Adding an edge never raises θ")
    .source("Planted Clique in Random Graph 2, section 5.5")
    .cases(1500)
    .must_reach("θ falls")
    .named({"G", "u", "v"})
    .for_all(gen::same_size(gen::graph({2, 16}), gen::index(), gen::index()),
             [](const Graph& graph, int u, int v) {
               assume(u != v && !graph.has_edge(u, v));
               Graph denser = graph;
               denser.add_edge(u, v);
               const Interval before = theta(graph), after = theta(denser);
               classify("θ falls", after < before);
               return after <= before;
             });
