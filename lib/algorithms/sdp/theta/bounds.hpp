#pragma once

#include <Eigen/Core>
#include <optional>

#include "algorithms/sdp/theta.hpp"

namespace lemmacheck::sdp {

// A positive multiple of a feasible X with value at least `lower`, and a feasible M with λ₁(M) at
// most `upper`.
struct ThetaPair {
  Eigen::MatrixXd primal;
  Eigen::MatrixXd dual;
  double lower = 0;
  double upper = 0;
  int iterations = 0;

  bool is_within(double tolerance) const { return upper - lower <= tolerance * upper; }
  Interval value() const { return Interval::between(lower, upper); }
};

// The best bounds on θ(G) proved so far. Every method offers its candidates here, where they are
// made feasible and checked, so a fault in a method can cost time but cannot falsify a bound.
class ThetaBounds {
 public:
  // Starts from 1 ≤ θ ≤ n. Both arguments must outlive this object.
  ThetaBounds(const Graph& graph, const ThetaOptions& options);

  const Graph& graph() const { return graph_; }
  double tolerance() const { return options_.tolerance; }
  double lower() const { return best_.lower; }
  double upper() const { return best_.upper; }
  bool converged() const { return best_.is_within(tolerance()); }

  // False once the bounds have converged or the caller has asked to stop.
  bool proceed();
  // The same, and counts an iteration against the limit.
  bool next_iteration();

  // Ignored unless the set is independent.
  void offer_independent_set(const VertexSet& vertices);
  // Reads the lower triangle and puts 0 on the edges. False unless the result is semidefinite, to
  // within rounding.
  bool offer_primal(Eigen::MatrixXd x);
  // Reads the lower triangle, on the edges only. A `ceiling` on λ₁(M) saves computing it, but if it
  // is wrong the offer fails.
  bool offer_dual(const Eigen::MatrixXd& m, std::optional<double> ceiling = std::nullopt);

  // The largest that was offered.
  const VertexSet& independent_set() const { return independent_set_; }
  const ThetaPair& best() const { return best_; }
  ThetaPair release() && { return std::move(best_); }

 private:
  const Graph& graph_;
  const ThetaOptions& options_;
  ThetaPair best_;
  VertexSet independent_set_;
  bool stopped_ = false;
};

}  // namespace lemmacheck::sdp
