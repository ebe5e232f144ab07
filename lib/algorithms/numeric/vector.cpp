#include "algorithms/numeric/vector.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace lemmacheck {

Vector::Vector(Matrix column) : column_(std::move(column)) {
  if (column_.columns() != 1) throw std::invalid_argument("a vector is a matrix of one column");
}

Vector::Vector(const Eigen::VectorXd& entries) : column_(entries) {}

Vector::Vector(std::initializer_list<double> entries) : column_(transpose(Matrix{entries})) {}

Vector Vector::from_entries(int size, const std::function<Interval(int)>& entry) {
  return Vector(Matrix::from_entries(size, 1, [&](int i, int) { return entry(i); }));
}

Vector Vector::ones(int size) { return Vector(Matrix(Eigen::VectorXd::Ones(size), {})); }

Vector Vector::indicator(int size, const std::vector<int>& positions) {
  Eigen::VectorXd entries = Eigen::VectorXd::Zero(size);
  for (const int position : positions) {
    if (position < 0 || position >= size) {
      throw std::out_of_range(fmt::format("no position {} among {} entries", position, size));
    }
    entries[position] = 1;
  }
  return Vector(Matrix(entries, {}));
}

Interval Vector::operator[](Whole index) const {
  if (index < 0 || index >= size()) {
    throw std::out_of_range(
        fmt::format("there is no entry [{}] among {}, counted from 0", +index, size()));
  }
  return column_(index, 0);
}

const Eigen::VectorXd Vector::midpoint() const { return column_.midpoint().reshaped(); }

Vector operator+(const Vector& x, const Vector& y) { return Vector(x.column() + y.column()); }
Vector operator-(const Vector& x, const Vector& y) { return Vector(x.column() - y.column()); }
Vector operator-(const Vector& x) { return Vector(-x.column()); }

Vector operator+(const Vector& x, const Interval& shift) {
  return Vector(shifted(x.column(), shift));
}

Vector operator-(const Vector& x, const Interval& shift) { return x + -shift; }
Vector operator*(const Interval& factor, const Vector& x) { return Vector(factor * x.column()); }
Vector operator*(const Vector& x, const Interval& factor) { return factor * x; }
Vector operator/(const Vector& x, const Interval& divisor) { return Vector(x.column() / divisor); }
Vector operator*(const Matrix& a, const Vector& x) { return Vector(a * x.column()); }

Interval sum(const Vector& x) { return sum(x.column()); }
Interval dot(const Vector& x, const Vector& y) { return inner(x.column(), y.column()); }
Interval squared_norm(const Vector& x) { return max(dot(x, x), 0); }
Interval norm(const Vector& x) { return frobenius_norm(x.column()); }
Vector normalized(const Vector& x) { return x / norm(x); }
Interval quadratic_form(const Matrix& a, const Vector& x) { return dot(x, a * x); }

Interval sin_angle(const Vector& x, const Vector& y) {
  // The part of one unit vector that is orthogonal to the other; √(1 − cos²) would cancel.
  const Vector u = normalized(x);
  const Vector v = normalized(y);
  return norm(u - dot(u, v) * v).clamped(0, 1);
}

Matrix outer(const Vector& x, const Vector& y) { return x.column() * transpose(y.column()); }
Matrix outer(const Vector& x) { return outer(x, x); }

Matrix diagonal_matrix(const Vector& x) {
  return Matrix::from_entries(x.size(), x.size(), [&](int i, int j) { return i == j ? x[i] : 0; });
}

Vector diagonal(const Matrix& a) {
  return Vector::from_entries(a.size(), [&](int i) { return a(i, i); });
}

Vector column(const Matrix& a, Whole index) {
  return Vector::from_entries(a.rows(), [&](int i) { return a(i, index); });
}

}  // namespace lemmacheck
