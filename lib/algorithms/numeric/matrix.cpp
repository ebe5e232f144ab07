#include "algorithms/numeric/matrix.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/rounding_error.hpp"

namespace lemmacheck {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using ladder::Operation;
using ladder::recorded;
using namespace rounding_error;

struct Ball {
  double midpoint;
  double radius;
};

Ball ball_at(const Matrix& a, Index position) {
  return {a.midpoint().data()[position], a.is_exact() ? 0 : a.radius().data()[position]};
}

inline Ball plus(Ball a, Ball b) {
  const double sum = a.midpoint + b.midpoint;
  return {sum, inflated(std::abs(of_sum(a.midpoint, b.midpoint, sum)) + a.radius + b.radius, 2)};
}

Ball times(Ball a, Ball b) {
  const double product = a.midpoint * b.midpoint;
  if ((a.midpoint == 0 && a.radius == 0) || (b.midpoint == 0 && b.radius == 0)) return {product, 0};
  const bool may_underflow = std::abs(product) < kTiny || a.radius > 0 || b.radius > 0;
  const double radius = std::abs(of_product(a.midpoint, b.midpoint, product)) +
                        std::abs(a.midpoint) * b.radius +
                        a.radius * (std::abs(b.midpoint) + b.radius);
  return {product, inflated(radius, 4) + (may_underflow ? kUnderflow : 0)};
}

void require(bool fits, const char* operation, const Matrix& a, const Matrix& b) {
  if (fits) return;
  throw std::invalid_argument(fmt::format("cannot {} a {}×{} and a {}×{} matrix", operation,
                                          a.rows(), a.columns(), b.rows(), b.columns()));
}

Ball ball_of(const Interval& x) {
  return x.is_exact() ? Ball{x.lower(), 0} : Ball{x.midpoint(), x.radius()};
}

bool has_nan(const Matrix& a) { return a.midpoint().hasNaN(); }
bool has_nan(const Interval& x) { return x.is_nan(); }

// The result of an operation on a and b. A NaN in an operand stays one; an entry that overflowed
// is merely unknown.
template <class Operand>
Matrix result(MatrixXd midpoint, MatrixXd radius, const Matrix& a, const Operand& b) {
  if (!std::isfinite(radius.sum() + midpoint.sum()) && !has_nan(a) && !has_nan(b)) {
    midpoint.setZero();
    radius.setConstant(kInfinity);
  }
  return {std::move(midpoint), std::move(radius)};
}

// A number goes with every entry.
template <Ball (*Combine)(Ball, Ball), class Operand>
Matrix entrywise(const Matrix& a, const Operand& b) {
  MatrixXd midpoint(a.rows(), a.columns());
  MatrixXd radius(a.rows(), a.columns());
  Ball other{};
  if constexpr (std::same_as<Operand, Interval>) other = ball_of(b);
  for (Index position = 0; position < midpoint.size(); ++position) {
    if constexpr (std::same_as<Operand, Matrix>) other = ball_at(b, position);
    const Ball ball = Combine(ball_at(a, position), other);
    midpoint.data()[position] = ball.midpoint;
    radius.data()[position] = ball.radius;
  }
  return result(std::move(midpoint), std::move(radius), a, b);
}

bool same_shape(const Matrix& a, const Matrix& b) {
  return a.rows() == b.rows() && a.columns() == b.columns();
}

// Products of such entries are multiples of 2⁻¹⁶ below 2²⁴, so sums of 2¹³ of them are exact.
bool has_short_entries(const Matrix& a) {
  return a.is_exact() && std::max(a.rows(), a.columns()) <= (1 << 13) &&
         std::ranges::all_of(std::span(a.midpoint().data(), a.midpoint().size()), [](double x) {
           return std::abs(x) < 0x1p12 && x * 0x1p8 == static_cast<int>(x * 0x1p8);
         });
}

template <class Rearrangement>
Matrix rearranged(const Matrix& a, Rearrangement rearrange) {
  return {rearrange(a.midpoint()), a.is_exact() ? MatrixXd() : rearrange(a.radius())};
}

Matrix product_bounds(const Matrix& a, const Matrix& b) {
  add_cost(200 + std::int64_t{a.rows()} * a.columns() * b.columns() / 2);
  MatrixXd midpoint = multiply(a.midpoint(), b.midpoint());
  if (has_short_entries(a) && has_short_entries(b)) return {std::move(midpoint), {}};
  // In any order of summation, rounding costs at most n·ulp·|A||B|.
  const double terms = a.columns();
  MatrixXd b_error = terms * kUlp * b.midpoint().cwiseAbs().array() + kUnderflow;
  if (!b.is_exact()) b_error += b.radius();
  MatrixXd radius = multiply(a.midpoint().cwiseAbs(), b_error);
  if (!a.is_exact()) radius += multiply(a.radius(), b.midpoint().cwiseAbs() + b_error);
  radius = radius.array() * inflated(1, terms + 4) + terms * kUnderflow;
  return result(std::move(midpoint), std::move(radius), a, b);
}

}  // namespace

Matrix::Matrix(MatrixXd entries) : midpoint_(std::move(entries)) {
  add_cost(60 + 4 * midpoint_.size());
  if (ladder::state.is_watching) ladder::state.findings.has_declared_data = true;
}

Matrix::Matrix(std::initializer_list<std::initializer_list<double>> rows) {
  const std::size_t columns = rows.size() == 0 ? 0 : rows.begin()->size();
  if (std::ranges::any_of(rows, [&](const auto& row) { return row.size() != columns; }))
    throw std::invalid_argument("rows of unequal length");
  *this = from_entries(static_cast<int>(rows.size()), static_cast<int>(columns),
                       [&](int i, int j) { return Interval(rows.begin()[i].begin()[j]); });
}

Matrix::Matrix(MatrixXd midpoint, MatrixXd radius) : midpoint_(std::move(midpoint)) {
  add_cost(80 + 4 * midpoint_.size());
  if ((radius.array() == 0).all()) return;
  if (radius.rows() != midpoint_.rows() || radius.cols() != midpoint_.cols() ||
      (radius.array() < 0).any()) {
    throw std::invalid_argument("a matrix needs one non-negative radius for each entry");
  }
  radius_ = std::move(radius);
}

Matrix Matrix::from_entries(int rows, int columns, const std::function<Interval(int, int)>& entry) {
  MatrixXd midpoint(rows, columns);
  MatrixXd radius(rows, columns);
  std::vector<int> nodes;
  for (int j = 0; j < columns; ++j) {
    for (int i = 0; i < rows; ++i) {
      const Interval value = entry(i, j);
      const ladder::LibraryCall call;
      const Ball ball = ball_of(value);
      midpoint(i, j) = ball.midpoint;
      radius(i, j) = ball.radius;
      if (call.records()) nodes.push_back(ladder::node_of(value));
    }
  }
  Matrix matrix(std::move(midpoint), std::move(radius));
  if (ladder::is_recording())
    ladder::attach(matrix, Operation::kAssemble, std::move(nodes), {rows});
  return matrix;
}

Matrix Matrix::identity(int size) { return {MatrixXd::Identity(size, size), {}}; }
Matrix Matrix::ones(int size) { return {MatrixXd::Ones(size, size), {}}; }
Matrix Matrix::zero(int size) { return {MatrixXd::Zero(size, size), {}}; }

Interval Matrix::operator()(Whole row, Whole column) const {
  add_cost(10);
  const int i = row, j = column;
  if (i < 0 || i >= rows() || j < 0 || j >= columns()) {
    throw std::out_of_range(fmt::format("a {}×{} matrix has no entry ({}, {}); indices start at 0",
                                        rows(), columns(), i, j));
  }
  const Interval bounds = Interval::around(midpoint_(i, j), is_exact() ? 0 : radius_(i, j));
  return ladder::is_recording() ? ladder::entry_of(*this, i, j, bounds) : bounds;
}

double Matrix::error_norm() const {
  if (is_exact()) return 0;
  // ‖R‖² ≤ ‖R‖₁‖R‖∞.
  return inflated(
      std::sqrt(radius_.colwise().sum().maxCoeff()) * std::sqrt(radius_.rowwise().sum().maxCoeff()),
      rows() + columns());
}

Matrix operator+(const Matrix& a, const Matrix& b) {
  require(same_shape(a, b), "add", a, b);
  return recorded(Operation::kAdd, [&] { return entrywise<plus>(a, b); }, a, b);
}

Matrix operator-(const Matrix& a) {
  return recorded(Operation::kNegate, [&] { return Matrix(-a.midpoint(), a.radius()); }, a);
}

Matrix operator-(const Matrix& a, const Matrix& b) {
  require(same_shape(a, b), "subtract", a, b);
  return a + -b;
}

Matrix hadamard(const Matrix& a, const Matrix& b) {
  require(same_shape(a, b), "multiply the entries of", a, b);
  return recorded(Operation::kMultiply, [&] { return entrywise<times>(a, b); }, a, b);
}

Matrix operator*(const Interval& factor, const Matrix& a) {
  return recorded(Operation::kMultiply, [&] { return entrywise<times>(a, factor); }, a, factor);
}

Matrix shifted(const Matrix& a, const Interval& shift) {
  return recorded(Operation::kAdd, [&] { return entrywise<plus>(a, shift); }, a, shift);
}

Matrix widened(const Matrix& a, const Interval& error) { return shifted(a, hull(-error, error)); }

Matrix operator*(const Matrix& a, const Interval& factor) { return factor * a; }

Matrix operator/(const Matrix& a, const Interval& divisor) { return (1 / divisor) * a; }

Matrix operator*(const Matrix& a, const Matrix& b) {
  require(a.columns() == b.rows(), "multiply", a, b);
  return recorded(Operation::kProduct, [&] { return product_bounds(a, b); }, a, b);
}

Matrix transpose(const Matrix& a) {
  const auto mirrored = [](const MatrixXd& entries) -> MatrixXd { return entries.transpose(); };
  return recorded(Operation::kTranspose, [&] { return rearranged(a, mirrored); }, a);
}

Matrix gram(const Matrix& b) { return transpose(b) * b; }

Matrix submatrix(const Matrix& a, const std::vector<int>& rows, const std::vector<int>& columns) {
  const auto all_below = [](const std::vector<int>& indices, int bound) {
    return std::ranges::all_of(indices, [&](int index) { return 0 <= index && index < bound; });
  };
  if (!all_below(rows, a.rows()) || !all_below(columns, a.columns())) {
    throw std::out_of_range("an index of the submatrix is outside the matrix; indices start at 0");
  }
  std::vector<int> indices = {static_cast<int>(rows.size())};
  for (const auto* part : {&rows, &columns})
    indices.insert(indices.end(), part->begin(), part->end());
  const auto chosen = [&](const MatrixXd& entries) -> MatrixXd { return entries(rows, columns); };
  return recorded(Operation::kSubmatrix, indices, [&] { return rearranged(a, chosen); }, a);
}

Matrix without_index(const Matrix& a, Whole index) {
  if (index < 0 || index >= a.size()) {
    throw std::out_of_range(fmt::format("the matrix has no row {}; indices start at 0", +index));
  }
  std::vector<int> kept;
  for (int i = 0; i < a.size(); ++i) {
    if (i != index) kept.push_back(i);
  }
  return submatrix(a, kept, kept);
}

Interval trace(const Matrix& a) {
  Interval total;
  for (int i = 0; i < std::max(a.rows(), a.columns()); ++i) total += a(i, i);
  return total;
}

Interval sum(const Matrix& a) {
  const auto bounds = [&] {
    Ball total{0, 0};
    for (Index i = 0; i < a.midpoint().size(); ++i) total = plus(total, ball_at(a, i));
    if (!std::isfinite(total.radius) && !a.midpoint().hasNaN()) return Interval::unknown();
    return Interval::around(total.midpoint, total.radius);
  };
  return recorded(Operation::kSum, bounds, a);
}

Interval inner(const Matrix& a, const Matrix& b) { return sum(hadamard(a, b)); }

Interval frobenius_norm(const Matrix& a) {
  const auto bounds = [&] {
    // Scaling by a power of two keeps the squares from overflowing or underflowing.
    const double largest = a.midpoint().lpNorm<Eigen::Infinity>() + a.error_norm();
    const Interval scale = std::ldexp(1, std::clamp(std::ilogb(largest), -1000, 1000));
    const Matrix scaled = a / scale;
    return sqrt(inner(scaled, scaled)) * scale;
  };
  return ladder::defined_as(bounds, [&] { return sqrt(inner(a, a)); });
}

}  // namespace lemmacheck
