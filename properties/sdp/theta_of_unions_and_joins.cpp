#include <lemmacheck.hpp>

using namespace lemmacheck;

// theta() takes a graph apart by these very rules, so the whole goes to the general solver.
namespace {

Interval theta_by_definition(const Graph& graph) { return -solve(theta_program(graph)).value; }

// Most small graphs are perfect, and odd cycles from C₅ on are not.
Generator<Graph> part() {
  return gen::graph({1, 7}).mixed_with(0.5, gen::one_of({cycle_graph(5), cycle_graph(7)}));
}

}  // namespace

CLAIM(theta_of_unions_and_joins,
      "θ of a disjoint union is θ(G) + θ(H), and θ of a join is the greater of the two")
    .source("Knuth, The sandwich theorem")
    .cases(200)
    .named({"G", "H"})
    .for_all(part(), part(), [](const Graph& g, const Graph& h) {
      const Graph join = complement(disjoint_union(complement(g), complement(h)));
      return theta_by_definition(disjoint_union(g, h)) == theta(g) + theta(h) &&
             theta_by_definition(join) == max(theta(g), theta(h));
    });
