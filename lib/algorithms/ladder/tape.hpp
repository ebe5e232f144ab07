#pragma once

#include <deque>
#include <map>
#include <optional>
#include <unordered_map>

#include "algorithms/ladder/ball_eigen.hpp"
#include "algorithms/ladder/exact_eigen.hpp"
#include "algorithms/ladder/failures.hpp"
#include "algorithms/ladder/node.hpp"
#include "algorithms/ladder/work.hpp"

namespace lemmacheck::ladder {

inline constexpr int kMostBits = 1 << 16;

struct BallValue {
  Table<Ball> entries;
  int bits = 0;
  // The size of the terms that it is made of, which is all there is to measure a zero against.
  Ball scale;
  // Why more bits may not narrow it; or null.
  const char* cause = nullptr;
  // It rests on a solver, whose tolerance is relative to that scale whatever the value.
  bool is_solved = false;
};

// The formulas of one run of a body. A node is evaluated only when it is asked for, with the nodes
// it needs, and in the order of the tape: formulas can be too deep for recursion.
class Tape {
 public:
  explicit Tape(Given given);

  int add(Node node, std::int64_t entries);
  const Node& operator[](int node) const { return nodes_[node]; }
  // Then nothing more is recorded, and later numbers are known by their bounds alone.
  bool is_full() const;
  Formula formula_of(int node) const;
  std::optional<int> find(Formula formula) const;

  // Both may throw Undefined and OutOfReach.
  const BallValue& ball(int node, int bits);
  const Table<Exact>& exact(int node);

  // Calls attempt(), and says whether it came to an end before the tape's work reached that much.
  bool within(double work, const std::function<void()>& attempt);

  const Given& given() const { return given_; }
  void spend(double work);
  std::int64_t work() const { return static_cast<std::int64_t>(work_); }
  ca_ctx_struct* fields();

 private:
  // The nodes that `root` needs and that are not known, ascending.
  std::vector<int> missing(int root, const std::function<bool(int)>& is_known) const;
  std::optional<Exact> literal(const Node& node) const;
  BallValue ball_leaf(const Node& node) const;
  BallValue ball_step(const Node& node);
  Table<Exact> exact_leaf(const Node& node) const;
  const ApproximateEigensystem<Table<Ball>>& ball_eigensystem_of(int matrix);
  ExactEigensystem& exact_eigensystem_of(int matrix);

  std::uint32_t id_;
  Given given_;
  std::deque<Node> nodes_;
  std::int64_t entries_ = 0;
  double work_ = 0;
  double work_limit_;
  double most_work_ = work_limit_;
  // The doubles' bounds on each eigenvalue, by the matrix's node and the eigenvalue's number.
  std::map<std::pair<int, int>, Interval> eigenvalue_bounds_;

  std::optional<Owned<ca_ctx_struct>> fields_;  // outlives the exact numbers below
  std::unordered_map<int, BallValue> balls_;
  std::map<std::pair<int, int>, ApproximateEigensystem<Table<Ball>>> ball_eigensystems_;  // by bits
  std::unordered_map<int, Table<Exact>> exact_values_;
  std::unordered_map<int, OutOfReach> exact_failures_;
  std::map<int, ExactEigensystem> exact_eigensystems_;
};

}  // namespace lemmacheck::ladder
