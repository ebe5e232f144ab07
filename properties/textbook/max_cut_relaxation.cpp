#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

// The maximum of ⟨L/4, X⟩ over X ⪰ 0 with a unit diagonal. The solver minimises.
Interval relaxed_cut(const Graph& g) {
  SemidefiniteProgram program(-laplacian_matrix(g) / 4);
  for (int v = 0; v < g.order(); ++v) program.add_sparse_constraint({{v, v, 1}}, 1);
  return -solve(program).value;
}

}  // namespace

CLAIM(max_cut_relaxation, "0.878 × the semidefinite relaxation ≤ the maximum cut ≤ the relaxation")
    .source("Goemans and Williamson")
    .cases(500)
    .for_all(gen::graph({2, 10}), [](const Graph& g) {
      int cut = 0;
      for_each_subset(g.order(),
                      [&](const VertexSet& side) { cut = std::max(cut, cut_size(g, side)); });
      const Interval relaxed = relaxed_cut(g);
      return 0.878 * relaxed <= cut && cut <= relaxed;
    });
