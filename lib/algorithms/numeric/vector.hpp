#pragma once

#include <functional>
#include <initializer_list>
#include <vector>

#include "algorithms/numeric/matrix.hpp"

namespace lemmacheck {

// A column vector with an error bound on each entry: a Matrix of one column.
class Vector {
 public:
  Vector() = default;
  explicit Vector(Matrix column);
  // Declares the entries exact, as Interval::exactly() does.
  explicit Vector(const Eigen::VectorXd& entries);
  // Reads each entry as an Interval does.
  Vector(std::initializer_list<double> entries);

  Vector(const Vector&) = default;
  Vector(Vector&&) = default;
  // Not to a temporary, where it would do nothing.
  Vector& operator=(const Vector&) & = default;
  Vector& operator=(Vector&&) & = default;
  ~Vector() = default;

  static Vector from_entries(int size, const std::function<Interval(int)>& entry);
  static Vector ones(int size);
  // 1 at the given positions and 0 elsewhere.
  static Vector indicator(int size, const std::vector<int>& positions);

  int size() const { return column_.rows(); }
  // A copy of the entry. To change entries, make a new vector with from_entries().
  Interval operator[](Whole index) const;
  // NOLINTNEXTLINE(readability-const-return-type): so that assigning to an entry does not compile.
  const Eigen::VectorXd midpoint() const;
  const Matrix& column() const { return column_; }

 private:
  Matrix column_;
};

Vector operator+(const Vector& x, const Vector& y);
Vector operator-(const Vector& x, const Vector& y);
Vector operator-(const Vector& x);
// Adds to, or subtracts from, every entry.
Vector operator+(const Vector& x, const Interval& shift);
Vector operator-(const Vector& x, const Interval& shift);
Vector operator*(const Interval& factor, const Vector& x);
Vector operator*(const Vector& x, const Interval& factor);
Vector operator/(const Vector& x, const Interval& divisor);
Vector operator*(const Matrix& a, const Vector& x);

Interval sum(const Vector& x);
Interval dot(const Vector& x, const Vector& y);
Interval squared_norm(const Vector& x);
Interval norm(const Vector& x);
Vector normalized(const Vector& x);
// xᵀAx.
Interval quadratic_form(const Matrix& a, const Vector& x);
// The sine of the angle between the lines that x and y span.
Interval sin_angle(const Vector& x, const Vector& y);

// xyᵀ, and xxᵀ.
Matrix outer(const Vector& x, const Vector& y);
Matrix outer(const Vector& x);
Matrix diagonal_matrix(const Vector& x);
Vector diagonal(const Matrix& a);
Vector column(const Matrix& a, Whole index);

}  // namespace lemmacheck
