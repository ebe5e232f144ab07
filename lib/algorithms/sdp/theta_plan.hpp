#pragma once

#include <Eigen/Core>
#include <cmath>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck::sdp {

// Where Newton's method starts: what would suit a random graph of density p. To keep p off 0 and 1,
// it counts one more pair, which is half an edge.
struct ThetaGuess {
  Eigen::MatrixXd dual;  // 1 − 1/p on the edges, so that its entries have a mean of about 0
  double value;          // 1 + √(n(1 − p)/p)
};

ThetaGuess guess_theta(const Graph& graph);

// Newton's method is far cheaper than the interior-point method unless the optimum is degenerate,
// which only trying shows.
struct ThetaPlan {
  // What it may spend before the other starts, in the units of ThetaNewton::work(): half of 12
  // steps of that, or nothing for at most 4.5 constraints a vertex.
  double newton_budget;
  // Up to 12,000 constraints, whose matrix takes 1.2 GB.
  bool uses_interior_point;
};

ThetaPlan plan_theta(double order, double constraints);

// What the reductions assemble is proved again, which loses up to 8(n + 2)² ulps. The parts leave
// that much of the tolerance unused, but keep at least half.
double tolerance_of_parts(double order, double tolerance);

// Tells a method to give up once its residual has not halved while its count of steps tripled, and
// 60 more passed.
class Stagnation {
 public:
  void add_step(double residual);
  int steps() const { return steps_; }
  bool has_set_in() const;

 private:
  int steps_ = 0;
  int last_gain_ = 0;
  double record_ = HUGE_VAL;
};

}  // namespace lemmacheck::sdp
