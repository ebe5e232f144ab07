#include "algorithms/sdp/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace lemmacheck {
namespace {

using Entry = SemidefiniteProgram::Entry;

bool is_symmetric(const Matrix& a) {
  if (a.rows() != a.columns() || !a.midpoint().allFinite()) return false;
  Eigen::MatrixXd excess = (a.midpoint() - a.midpoint().transpose()).cwiseAbs();
  if (!a.is_exact()) excess -= a.radius() + a.radius().transpose();
  return (excess.array() <= 0).all();
}

std::pair<int, int> position(const Entry& entry) { return {entry.column, entry.row}; }

Interval point(double x) { return Interval::between(x, x); }

}  // namespace

SemidefiniteProgram::SemidefiniteProgram(Matrix cost) : cost_(std::move(cost)) {
  if (size() == 0 || !is_symmetric(cost_)) {
    throw std::invalid_argument("the cost must be a finite symmetric matrix that is not empty");
  }
}

void SemidefiniteProgram::add_constraint(const Matrix& a, double b) {
  if (a.rows() != size() || !a.is_exact() || !is_symmetric(a)) {
    throw std::invalid_argument(
        fmt::format("a constraint must be an exact, finite, symmetric {0}×{0} matrix", size()));
  }
  std::vector<Entry> entries;
  for (int column = 0; column < size(); ++column) {
    for (int row = column; row < size(); ++row) {
      const double value = a.midpoint()(row, column);
      if (value != 0) entries.push_back({row, column, value});
    }
  }
  add_sparse_constraint(std::move(entries), b);
}

void SemidefiniteProgram::add_sparse_constraint(std::vector<Entry> a, double b) {
  if (!std::isfinite(b)) throw std::invalid_argument("a constraint's right side must be finite");
  for (Entry& entry : a) {
    if (entry.row < entry.column) std::swap(entry.row, entry.column);
    if (entry.column < 0 || entry.row >= size() || !std::isfinite(entry.value)) {
      throw std::invalid_argument(
          fmt::format("{0} at ({1}, {2}) is not a finite entry of a {3}×{3} matrix", entry.value,
                      entry.row, entry.column, size()));
    }
  }
  std::ranges::sort(a, {}, position);
  if (const auto twice = std::ranges::adjacent_find(a, {}, position); twice != a.end()) {
    throw std::invalid_argument(
        fmt::format("a constraint sets the entry ({}, {}) twice", twice->row, twice->column));
  }
  constraints_.push_back({std::move(a), b});
}

Vector SemidefiniteProgram::right_side() const {
  return Vector::from_entries(constraint_count(),
                              [&](int i) { return point(constraints_[i].right_side); });
}

Vector SemidefiniteProgram::constraint_values(const Matrix& x) const {
  if (x.rows() != size() || x.columns() != size()) {
    throw std::invalid_argument(
        fmt::format("X is {0}×{1} but the program is {2}×{2}", x.rows(), x.columns(), size()));
  }
  return Vector::from_entries(constraint_count(), [&](int i) {
    Interval total = 0;
    for (const auto& [row, column, value] : constraints_[i].entries) {
      total += point(value) * (row == column ? x(row, row) : x(row, column) + x(column, row));
    }
    return total;
  });
}

Matrix SemidefiniteProgram::dual_slack(const Vector& y) const {
  if (y.size() != constraint_count()) {
    throw std::invalid_argument(fmt::format("y has {} entries but the program has {} constraints",
                                            y.size(), constraint_count()));
  }
  std::vector<std::vector<Interval>> combination(size(), std::vector<Interval>(size()));
  for (int i = 0; i < constraint_count(); ++i) {
    for (const auto& [row, column, value] : constraints_[i].entries) {
      combination[row][column] += y[i] * point(value);
    }
  }
  return Matrix::from_entries(size(), size(), [&](int row, int column) {
    const auto [left, low] = std::minmax(row, column);
    return cost_(low, left) - combination[low][left];
  });
}

SemidefiniteProgram theta_program(const Graph& graph) {
  SemidefiniteProgram program(-Matrix::ones(graph.order()));
  program.add_constraint(Matrix::identity(graph.order()), 1);
  for (const auto& [u, v] : graph.edges()) program.add_sparse_constraint({Entry{u, v, 1}}, 0);
  return program;
}

}  // namespace lemmacheck
