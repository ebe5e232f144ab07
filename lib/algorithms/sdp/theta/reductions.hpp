#pragma once

#include "algorithms/sdp/theta/bounds.hpp"

namespace lemmacheck::sdp {

// Takes the graph apart by three exact rules, solves what is left, and puts X and M together again:
//
//   θ(G) = θ(G − u) if u is adjacent to a vertex v and to all the neighbours of v,
//   θ of a disjoint union is the sum, and θ of a join is the maximum.
//
// The bounds hold whatever happens, but rounding enters X and M unless `proved` is set.
struct Reduced {
  ThetaPair pair;
  bool proved = false;
};

Reduced solve_by_reduction(const Graph& graph, const ThetaOptions& options);

}  // namespace lemmacheck::sdp
