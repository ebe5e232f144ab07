#pragma once

// The solver's methods back each other up, and its bounds are proved afterwards. So a faulty part
// only costs time, and shows only in a claim about that part alone.

#include <lemmacheck.hpp>

#include "../library/boxes.hpp"
#include "../library/refusal.hpp"
#include "../sdp/feasibility.hpp"
#include "algorithms/sdp/equations.hpp"
#include "algorithms/sdp/interior_point.hpp"
#include "algorithms/sdp/packed.hpp"
#include "algorithms/sdp/theta_combinatorial.hpp"
#include "algorithms/sdp/theta_interior.hpp"
#include "algorithms/sdp/theta_newton.hpp"
#include "algorithms/sdp/theta_plan.hpp"
#include "algorithms/sdp/theta_reductions.hpp"
#include "algorithms/sdp/theta_strategy.hpp"

namespace lemmacheck {

inline constexpr double kUlp = std::numeric_limits<double>::epsilon();

// For the parts that work in plain floating point, whose contracts state their accuracy.
inline Truth is_within(const Interval& allowed, const Matrix& a, const Matrix& b) {
  return without_margin(frobenius_norm(a - b) <= allowed);
}

inline Matrix from_lower_triangle(const Eigen::MatrixXd& lower) {
  const int n = static_cast<int>(lower.rows());
  return Matrix::from_entries(
      n, n, [&](int i, int j) { return Interval::exactly(lower(std::max(i, j), std::min(i, j))); });
}

inline Matrix from_packed(const Eigen::VectorXd& packed, int size) {
  return from_lower_triangle(sdp::unpacked(packed, size));
}

inline Matrix random_integers(int rows, int columns, int bound, Random& random) {
  return Matrix::from_entries(rows, columns,
                              [&](int, int) { return random.integer(-bound, bound); });
}

// From C₅, the least on which θ ≠ α.
inline Generator<Graph> odd_cycles(int longest) {
  return gen::build([](int half) { return cycle_graph(2 * half + 1); },
                    gen::integer(2, longest / 2));
}

// X is feasible up to its trace, M is feasible, and they attain the bounds.
inline Truth proves_its_bounds(const sdp::ThetaPair& pair, const Graph& graph, double slack = 0) {
  const Matrix x =
      Matrix(pair.primal) + slack * trace(Matrix(pair.primal)) * Matrix::identity(graph.order());
  const Matrix m(pair.dual);
  return is_primal_feasible(x / trace(x), graph) && is_dual_feasible(m, graph) &&
         without_margin(pair.lower * (1 - 2 * graph.order() * Interval(slack)) <=
                        sum(x) / trace(x)) &&
         without_margin(spectrum(m).largest() <= pair.upper * (1 + Interval(slack)));
}

}  // namespace lemmacheck
