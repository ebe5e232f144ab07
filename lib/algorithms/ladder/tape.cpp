#include "algorithms/ladder/tape.hpp"

#include <algorithm>
#include <atomic>
#include <unordered_set>

#include "algorithms/ladder/evaluate.hpp"
#include "algorithms/ladder/literal.hpp"

namespace lemmacheck::ladder {
namespace {

constexpr std::int64_t kMostEntries = 2'000'000;
constexpr double kWorkOfRecording = 5;
constexpr OutOfReach kTooMuchWork{"it would take too much work in higher precision"};
constexpr const char* kOnlyBounds =
    "a number is known by its bounds alone: it comes from a solver, from Interval::between() or "
    "hull(), or from outside the body";
constexpr const char* kRoundedDouble =
    "a number was rounded in plain doubles. Compute it as an Interval, or declare it exact with "
    "Interval::exactly()";

std::atomic<std::uint32_t> last_tape = 0;

bool is_leaf(const Node& node) {
  return node.operation == Operation::kBounds || node.operation == Operation::kLiteral;
}

// Of so many products at the working precision.
double work_of(double products) {
  return products * std::pow(static_cast<double>(Precision::bits()) / kFewestBits, 1.5);
}

double products_in(const Node& node, const Table<Ball>& first, const Table<Ball>& last) {
  using enum Operation;
  constexpr double kOfANode = 10, kOfAnElementaryFunction = 60;
  const double entries =
      static_cast<double>(std::max(first.entries().size(), node.operands.size()));
  switch (node.operation) {
    case kSubmatrix:
      return kOfANode + node.indices[0] * static_cast<double>(node.indices.size());
    case kEigenvalue:
      return kOfANode;
    case kPower:
    case kExp:
    case kLog:
    case kSin:
    case kCos:
    case kAsin:
      return kOfAnElementaryFunction * Precision::bits() / kFewestBits;
    case kProduct:
      return kOfANode + entries * (3 + last.columns());
    case kDeterminant:
    case kInverse:
    case kProjector:
    case kMatrixPower:
      return kOfANode + 3 * entries * (3 + first.rows());
    default:
      return kOfANode + 3 * entries;
  }
}

// What the operands say of the size of the result's terms. `first` and `last` are theirs, and
// `greatest` is the greatest of all.
Ball scale_of_terms(const Node& node, const BallValue& first, const BallValue& last,
                    const Ball& greatest) {
  using enum Operation;
  const Ball& argument = last.entries.entries().empty() ? greatest : last.entries(0, 0);
  switch (node.operation) {
    case kMultiply:
    case kProduct:
      return first.scale * last.scale;
    case kDivide:
      return first.scale / argument;
    case kSqrt:
      return sqrt(first.scale);
    case kPower:
    case kMatrixPower:
      return is_positive(first.scale) ? pow(first.scale, argument) : 0;
    case kDeterminant:
      return is_positive(first.scale) ? pow(first.scale, first.entries.rows()) : 0;
    case kLog:
    case kSin:
    case kCos:
    case kAsin:
    case kEigenvector:
    case kProjector:
      return 1;
    case kExp:
    case kFloor:
    case kInverse:
      return 0;
    default:
      return greatest;
  }
}

}  // namespace

void spend(double work) { state.tape->spend(work); }
ca_ctx_struct* fields() { return state.tape->fields(); }

Tape::Tape(Given given)
    : id_(++last_tape),
      given_(std::move(given)),
      work_limit_(given_.is_optional ? kMostWorkOnACase / 200 : kMostWorkOnACase) {
  if (id_ == Formula().tape) id_ = ++last_tape;
  use_flint();
}

bool Tape::is_full() const { return entries_ > kMostEntries; }

int Tape::add(Node node, std::int64_t entries) {
  if (node.operation == Operation::kEigenvalue)
    eigenvalue_bounds_[{node.operands[0], node.indices[0]}] = node.bounds;
  nodes_.push_back(std::move(node));
  entries_ += entries;
  work_ += kWorkOfRecording;
  return static_cast<int>(nodes_.size()) - 1;
}

Formula Tape::formula_of(int node) const { return {id_, static_cast<std::uint32_t>(node)}; }

std::optional<int> Tape::find(Formula formula) const {
  if (formula.tape != id_ || formula.node >= nodes_.size()) return std::nullopt;
  return static_cast<int>(formula.node);
}

void Tape::spend(double work) {
  if (work_ + work > most_work_) throw kTooMuchWork;
  work_ += work;
}

ca_ctx_struct* Tape::fields() {
  if (!fields_) {
    fields_.emplace(ca_ctx_init, ca_ctx_clear);
    // A radicand is searched for square factors of this many bits, and by default takes
    // milliseconds.
    (*fields_)->options[CA_OPT_SMOOTH_LIMIT] = 12;
  }
  return *fields_;
}

std::vector<int> Tape::missing(int root, const std::function<bool(int)>& is_known) const {
  std::vector<int> found;
  std::unordered_set<int> seen;
  const auto visit = [&](int node) {
    if (!is_known(node) && seen.insert(node).second) found.push_back(node);
  };
  visit(root);
  for (std::size_t next = 0; next < found.size();) {
    for (const int operand : nodes_[found[next++]].operands) visit(operand);
  }
  std::ranges::sort(found);
  return found;
}

std::optional<Exact> Tape::literal(const Node& node) const {
  if (node.operation != Operation::kLiteral) return std::nullopt;
  return meaning_of(node.literal, given_, state.findings);
}

BallValue Tape::ball_leaf(const Node& node) const {
  BallValue value{.entries = {}, .scale = Ball::exactly(node.scale), .is_solved = node.scale > 0};
  if (const Matrix* a = node.entries.get()) {
    value.entries = Table<Ball>::from_entries(a->rows(), a->columns(), [&](int i, int j) {
      return Ball::around(a->midpoint()(i, j), a->is_exact() ? 0 : a->radius()(i, j));
    });
    if (!a->is_exact()) value.cause = kOnlyBounds;
  } else if (const std::optional<Exact> meaning = literal(node)) {
    value.entries = Table<Ball>::of(meaning->ball());
  } else {
    value.entries = Table<Ball>::of(Ball::of(node.bounds));
    if (!node.bounds.is_exact())
      value.cause = node.operation == Operation::kLiteral ? kRoundedDouble : kOnlyBounds;
  }
  return value;
}

BallValue Tape::ball_step(const Node& node) {
  const auto operand = [&](int k) -> const Table<Ball>& {
    return balls_.at(node.operands[k]).entries;
  };
  const auto eigensystem = [&]() -> const auto& { return ball_eigensystem_of(node.operands[0]); };
  if (node.operands.empty()) return {evaluate<Ball>(node, operand, eigensystem), 0, 0};
  const BallValue& first = balls_.at(node.operands.front());
  const BallValue& last = balls_.at(node.operands.back());
  spend(work_of(products_in(node, first.entries, last.entries)));
  BallValue value{evaluate<Ball>(node, operand, eigensystem), 0, 0};
  for (const int k : node.operands) {
    value.scale = max(value.scale, balls_.at(k).scale);
    value.is_solved = value.is_solved || balls_.at(k).is_solved;
    if (value.cause == nullptr) value.cause = balls_.at(k).cause;
  }
  value.scale = least_size(scale_of_terms(node, first, last, value.scale));
  if (node.operation == Operation::kEigenvalue) {
    for (const int end : {1, first.entries.rows()})
      value.scale = max(value.scale, least_size(eigensystem().value(end)));
  }
  if (node.operation == Operation::kHull) value.cause = kOnlyBounds;
  if ((node.operation == Operation::kEigenvector || node.operation == Operation::kProjector) &&
      !eigensystem().is_apart(node.indices.front(), node.indices.back())) {
    value.cause = kRepeatedEigenvalue;
  }
  return value;
}

const BallValue& Tape::ball(int node, int bits) {
  const Precision precision(bits);
  for (const int step : missing(node, [&](int k) {
         const auto known = balls_.find(k);
         return known != balls_.end() && known->second.bits >= bits;
       })) {
    BallValue value = is_leaf(nodes_[step]) ? ball_leaf(nodes_[step]) : ball_step(nodes_[step]);
    value.bits = bits;
    for (const Ball& entry : value.entries.entries()) {
      if (arf_cmpabs(arb_midref(entry.get()), arb_midref(value.scale.get())) > 0)
        value.scale = max(value.scale, least_size(entry));
    }
    balls_.insert_or_assign(step, std::move(value));
  }
  return balls_.at(node);
}

bool Tape::within(double work, const std::function<void()>& attempt) {
  bool has_ended = true;
  most_work_ = std::min(work_limit_, work);
  try {
    attempt();
  } catch (...) {
    // A fault of the formula will show again, to whatever is tried next.
    has_ended = false;
  }
  most_work_ = work_limit_;
  return has_ended;
}

const ApproximateEigensystem<Table<Ball>>& Tape::ball_eigensystem_of(int matrix) {
  const std::pair key(matrix, Precision::bits());
  if (!ball_eigensystems_.contains(key)) {
    const Table<Ball>& a = balls_.at(matrix).entries;
    if (a.rows() > kMaxBallEigenOrder)
      throw OutOfReach{"eigenvalues and eigenvectors are refined for at most 100 rows", true};
    spend(work_of(100 + 30 * std::pow(a.rows() + 1, 3)));
    ball_eigensystems_.emplace(key, ball_eigensystem(a));
  }
  return ball_eigensystems_.at(key);
}

Table<Exact> Tape::exact_leaf(const Node& node) const {
  if (const Matrix* a = node.entries.get()) {
    if (!a->is_exact() || !a->midpoint().allFinite()) throw OutOfReach{kOnlyBounds};
    return Table<Exact>::from_entries(
        a->rows(), a->columns(), [&](int i, int j) { return Exact::exactly(a->midpoint()(i, j)); });
  }
  if (const std::optional<Exact> meaning = literal(node)) return Table<Exact>::of(*meaning);
  if (!node.bounds.is_exact() || node.bounds.is_infinite())
    throw OutOfReach{node.operation == Operation::kLiteral ? kRoundedDouble : kOnlyBounds};
  return Table<Exact>::of(Exact::exactly(node.bounds.lower()));
}

const Table<Exact>& Tape::exact(int node) {
  std::vector<int> steps = missing(node, [&](int k) {
    if (const auto failure = exact_failures_.find(k); failure != exact_failures_.end())
      throw OutOfReach(failure->second);
    return exact_values_.contains(k);
  });
  // One leaf that is not exact makes all other work needless.
  std::ranges::stable_partition(steps, [&](int k) { return is_leaf(nodes_[k]); });
  for (const int step : steps) {
    const Node& own = nodes_[step];
    const auto operand = [&](int k) -> const auto& { return exact_values_.at(own.operands[k]); };
    const auto eigensystem = [&]() -> auto& { return exact_eigensystem_of(own.operands[0]); };
    try {
      exact_values_.emplace(
          step, is_leaf(own) ? exact_leaf(own) : evaluate<Exact>(own, operand, eigensystem));
    } catch (const OutOfReach& failure) {
      exact_failures_.emplace(step, failure);
      throw;
    }
  }
  return exact_values_.at(node);
}

ExactEigensystem& Tape::exact_eigensystem_of(int matrix) {
  const Table<Exact>& a = exact_values_.at(matrix);
  if (a.rows() > kMaxExactEigenOrder)
    throw OutOfReach{"exact eigenvalues are found for at most 300 rows", true};
  const auto enclose = [this, matrix](int i, int attempt) {
    if (attempt == 0) {
      const auto bounds = eigenvalue_bounds_.find({matrix, i});
      return bounds == eigenvalue_bounds_.end() ? Ball::unknown() : Ball::of(bounds->second);
    }
    const Precision precision(kFewestBits << (2 * (attempt - 1)));
    if (Precision::bits() > kMostBits) throw kTooMuchWork;
    ball(matrix, Precision::bits());
    return ball_eigensystem_of(matrix).value(i);
  };
  return exact_eigensystems_.try_emplace(matrix, a, enclose).first->second;
}

}  // namespace lemmacheck::ladder
