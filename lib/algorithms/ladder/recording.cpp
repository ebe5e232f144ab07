#include "algorithms/ladder/recording.hpp"

#include "algorithms/ladder/tape.hpp"

namespace lemmacheck::ladder {

bool can_record() { return state.tape != nullptr && !state.tape->is_full(); }

int node_of(const Interval& x) {
  if (const std::optional<int> node = state.tape->find(x.formula())) return *node;
  return state.tape->add({.bounds = x}, 1);
}

int node_of(const Matrix& a) {
  if (const std::optional<int> node = state.tape->find(a.formula())) return *node;
  return state.tape->add({.entries = std::make_unique<Matrix>(a)}, a.midpoint().size());
}

void attach(Interval& result, Operation operation, std::vector<int> operands,
            std::vector<int> indices) {
  if (result.is_exact() || result.is_nan()) return;
  const int node = state.tape->add({operation, std::move(operands), std::move(indices), result}, 1);
  result = result.with_formula(state.tape->formula_of(node));
}

void attach(Matrix& result, Operation operation, std::vector<int> operands,
            std::vector<int> indices) {
  if (result.is_exact()) return;
  const int node = state.tape->add({operation, std::move(operands), std::move(indices)},
                                   result.midpoint().size());
  result = std::move(result).with_formula(state.tape->formula_of(node));
}

Formula literal_formula(const Interval& bounds, double value) {
  return state.tape->formula_of(
      state.tape->add({.operation = Operation::kLiteral, .bounds = bounds, .literal = value}, 1));
}

Interval entry_of(const Matrix& a, int row, int column, const Interval& bounds) {
  const std::optional<int> whole = state.tape->find(a.formula());
  if (!whole || bounds.is_exact() || bounds.is_nan()) return bounds;
  // One eigenvalue is asked for without the others.
  if (const Node& node = (*state.tape)[*whole]; node.operation == Operation::kAssemble)
    return bounds.with_formula(state.tape->formula_of(node.operands[column * a.rows() + row]));
  Interval entry = bounds;
  attach(entry, Operation::kSubmatrix, {*whole}, {1, row, column});
  return entry;
}

Matrix on_tape(const Matrix& a) {
  return is_recording() ? Matrix(a).with_formula(state.tape->formula_of(node_of(a))) : a;
}

Interval with_scale(const Interval& bounds, double scale) {
  if (!can_record()) return bounds;
  return bounds.with_formula(
      state.tape->formula_of(state.tape->add({.bounds = bounds, .scale = scale}, 1)));
}

Matrix with_scale(Matrix bounds, double scale) {
  if (!can_record() || bounds.is_exact()) return bounds;
  const int node = state.tape->add({.entries = std::make_unique<Matrix>(bounds), .scale = scale},
                                   bounds.midpoint().size());
  return std::move(bounds).with_formula(state.tape->formula_of(node));
}

}  // namespace lemmacheck::ladder
