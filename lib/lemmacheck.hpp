#pragma once

// All that a file of claims needs: see docs/claims.md.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "algorithms/clique/certificate.hpp"
#include "algorithms/clique/expectation.hpp"
#include "algorithms/clique/rounding.hpp"
#include "algorithms/clique/spectral.hpp"
#include "algorithms/graph/adjacency_product.hpp"
#include "algorithms/graph/adversaries.hpp"
#include "algorithms/graph/cliques.hpp"
#include "algorithms/graph/colouring.hpp"
#include "algorithms/graph/degrees.hpp"
#include "algorithms/graph/distances.hpp"
#include "algorithms/graph/families.hpp"
#include "algorithms/graph/matching.hpp"
#include "algorithms/graph/matrices.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/graph/subsets.hpp"
#include "algorithms/graph/twins.hpp"
#include "algorithms/ladder/rung.hpp"
#include "algorithms/numeric/elimination.hpp"
#include "algorithms/numeric/gave_up.hpp"
#include "algorithms/numeric/inertia.hpp"
#include "algorithms/numeric/nets.hpp"
#include "algorithms/numeric/parallel.hpp"
#include "algorithms/numeric/random_matrices.hpp"
#include "algorithms/numeric/spectrum.hpp"
#include "algorithms/numeric/tails.hpp"
#include "algorithms/sdp/feasible_pair.hpp"
#include "algorithms/sdp/quadratic_programs.hpp"
#include "algorithms/sdp/solver.hpp"
#include "algorithms/sdp/theta.hpp"
#include "harness/claim/claim.hpp"
#include "harness/claim/semidefinite_order.hpp"
#include "harness/domain/graphs/graphs.hpp"
#include "harness/domain/graphs/planted.hpp"
#include "harness/domain/matrices/arrays.hpp"
#include "harness/domain/numbers/index_sets.hpp"
#include "harness/domain/numbers/scalars.hpp"
