#pragma once

#include <Eigen/Core>
#include <functional>
#include <initializer_list>
#include <vector>

#include "algorithms/numeric/interval.hpp"
#include "algorithms/numeric/whole.hpp"

namespace lemmacheck {

// A real matrix known to within an error bound on each entry. Arithmetic carries the bounds along,
// so rounding while forming M − yyᵀ is accounted for. Small integers stay exact. Indices start at
// 0. Operands whose sizes do not fit throw std::invalid_argument.
class Matrix {
 public:
  Matrix() = default;
  // Declares the entries exact, as Interval::exactly() does.
  explicit Matrix(Eigen::MatrixXd entries);
  // Reads each entry as an Interval does, so that 0.1 is a tenth.
  Matrix(std::initializer_list<std::initializer_list<double>> rows);
  // An empty `radius` means exact.
  Matrix(Eigen::MatrixXd midpoint, Eigen::MatrixXd radius);

  Matrix(const Matrix&) = default;
  Matrix(Matrix&&) = default;
  // Not to a temporary, where it would do nothing.
  Matrix& operator=(const Matrix&) & = default;
  Matrix& operator=(Matrix&&) & = default;
  ~Matrix() = default;

  static Matrix from_entries(int rows, int columns, const std::function<Interval(int, int)>& entry);
  static Matrix identity(int size);
  static Matrix ones(int size);
  static Matrix zero(int size);

  int rows() const { return static_cast<int>(midpoint_.rows()); }
  int columns() const { return static_cast<int>(midpoint_.cols()); }
  // The dimension of a square matrix.
  int size() const { return rows(); }
  // A copy of the entry. To change entries, make a new matrix with from_entries().
  Interval operator()(Whole row, Whole column) const;

  const Eigen::MatrixXd& midpoint() const { return midpoint_; }
  // Empty if the matrix is exact.
  const Eigen::MatrixXd& radius() const { return radius_; }
  // An upper bound on the spectral norm of (true matrix − midpoint).
  double error_norm() const;
  bool is_exact() const { return radius_.size() == 0; }

  ladder::Formula formula() const { return formula_; }
  Matrix with_formula(ladder::Formula formula) && {
    formula_ = formula;
    return std::move(*this);
  }

 private:
  Eigen::MatrixXd midpoint_;
  Eigen::MatrixXd radius_;
  ladder::Formula formula_;
};

Matrix operator+(const Matrix& a, const Matrix& b);
Matrix operator-(const Matrix& a, const Matrix& b);
Matrix operator-(const Matrix& a);
Matrix operator*(const Matrix& a, const Matrix& b);
Matrix operator*(const Interval& factor, const Matrix& a);
Matrix operator*(const Matrix& a, const Interval& factor);
Matrix operator/(const Matrix& a, const Interval& divisor);

Matrix transpose(const Matrix& a);
// The entrywise product.
Matrix hadamard(const Matrix& a, const Matrix& b);
// BᵀB: the inner products of the columns of B.
Matrix gram(const Matrix& b);
Matrix submatrix(const Matrix& a, const std::vector<int>& rows, const std::vector<int>& columns);
// The principal submatrix without row and column `index`.
Matrix without_index(const Matrix& a, Whole index);
// With the number added to each entry.
Matrix shifted(const Matrix& a, const Interval& shift);
// With that much more error in each entry.
Matrix widened(const Matrix& a, const Interval& error);

Interval trace(const Matrix& a);
Interval sum(const Matrix& a);
// ⟨A, B⟩ = Σ AᵢⱼBᵢⱼ.
Interval inner(const Matrix& a, const Matrix& b);
Interval frobenius_norm(const Matrix& a);

}  // namespace lemmacheck
