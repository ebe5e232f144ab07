#pragma once

#include <concepts>
#include <span>
#include <vector>

#include "algorithms/ladder/rung.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/matrix.hpp"

// How the library's functions climb. Each computes its bounds in doubles on every rung. On the two
// highest it also records what it did, so that a result can be computed again, as a ball or
// exactly, should those bounds overlap another's.
namespace lemmacheck::ladder {

inline constinit thread_local ThreadState state;

// Whether there is a tape, with room on it.
bool can_record();
inline bool is_recording() { return state.is_watching && can_record(); }

// A number is a matrix of one entry.
enum class Operation {
  kBounds,   // all that is known of it
  kLiteral,  // a double that was converted implicitly
  kPi,
  // Entry by entry. A number goes with every entry of a matrix.
  kNegate,
  kAdd,
  kMultiply,
  kDivide,
  kMax,
  kHull,
  kPower,
  kFloor,
  kSqrt,
  kExp,
  kLog,
  kSin,
  kCos,
  kAsin,
  // Of whole matrices, with these indices.
  kAssemble,   // the rows; its operands are the entries, by columns
  kSubmatrix,  // the number of rows, then the rows, then the columns
  kTranspose,
  kProduct,
  kSum,
  kDeterminant,
  kInverse,
  kEigenvalue,   // its number, from 1
  kEigenvector,  // its number
  kProjector,    // the numbers of the first and the last eigenvalue
  kMatrixPower,
};

// While it lives, what this thread computes is the library's affair: it is not recorded, it rounds
// to nearest, and it is no finding about the caller.
class LibraryCall {
 public:
  LibraryCall() : was_watching_(state.is_watching) {
    if (was_watching_) begin();
  }
  ~LibraryCall() {
    if (was_watching_) end();
  }
  LibraryCall(const LibraryCall&) = delete;
  LibraryCall& operator=(const LibraryCall&) = delete;

  // Whether the caller's steps go on a tape.
  bool records() const { return was_watching_ && can_record(); }

 private:
  void begin();
  void end() const;

  bool was_watching_;
  int rounding_ = 0;
};

// These need a tape. A value that it does not hold yet is entered by its bounds.
int node_of(const Interval& x);
int node_of(const Matrix& a);
// Gives the result its formula, unless it is exact already.
void attach(Interval& result, Operation operation, std::vector<int> operands,
            std::vector<int> indices = {});
void attach(Matrix& result, Operation operation, std::vector<int> operands,
            std::vector<int> indices = {});
Formula literal_formula(const Interval& bounds, double value);
// The bounds of a(row, column), with the formula of that entry.
Interval entry_of(const Matrix& a, int row, int column, const Interval& bounds);

// The same matrix. All that is then asked of its eigenvalues shares one decomposition.
Matrix on_tape(const Matrix& a);
// The bounds of a solver, whose width is to be judged against the scale of its data.
Interval with_scale(const Interval& bounds, double scale);
Matrix with_scale(Matrix bounds, double scale);

// compute(), which is that operation on those operands.
template <std::invocable Compute, class... Operands>
auto recorded(Operation operation, std::span<const int> indices, Compute compute,
              const Operands&... operands) {
  add_cost(12);
  if (!state.is_watching) [[likely]]
    return compute();
  const LibraryCall call;
  auto result = compute();
  if (call.records() && !result.is_exact())
    attach(result, operation, {node_of(operands)...}, {indices.begin(), indices.end()});
  return result;
}

template <std::invocable Compute, class... Operands>
auto recorded(Operation operation, Compute compute, const Operands&... operands) {
  return recorded(operation, std::span<const int>(), compute, operands...);
}

// compute() in doubles, with the formula of define(): the same number, by steps that can climb.
template <class Compute, class Define>
Interval defined_as(Compute compute, Define define) {
  const Interval bounds = [&] {
    const LibraryCall call;
    return compute();
  }();
  if (!is_recording() || bounds.is_exact() || bounds.is_nan()) return bounds;
  return define().clamped(bounds.lower(), bounds.upper());
}

}  // namespace lemmacheck::ladder
