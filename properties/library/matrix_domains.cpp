#include "refusal.hpp"

using namespace lemmacheck;

namespace {

Matrix ones(int rows, int columns) { return Matrix(Eigen::MatrixXd::Ones(rows, columns)); }

}  // namespace

CLAIM(matrix_shapes, "An operation refuses just those matrices whose shapes do not fit it")
    .source("The contract of Matrix")
    .cases(1500)
    .named({"rows_of_A", "columns_of_A", "rows_of_B", "columns_of_B"})
    .for_all(gen::integer(1, 3), gen::integer(0, 3), gen::integer(1, 3), gen::integer(1, 3),
             [](int m, int n, int p, int q) {
               const Matrix a = ones(m, n), b = ones(p, q);
               const bool differ = m != p || n != q;
               return refused_iff(differ, "cannot add", [&] { return a + b; }) &&
                      refused_iff(differ, "cannot subtract", [&] { return a - b; }) &&
                      refused_iff(differ, "the entries of", [&] { hadamard(a, b); }) &&
                      refused_iff(differ, "radius", [&] { Matrix(a.midpoint(), b.midpoint()); }) &&
                      refused_iff(n != p, "cannot multiply", [&] { return a * b; }) &&
                      refused_iff(n != 1, "one column", [&] { return Vector(a); }) &&
                      refused_iff(m != n, "no entry", [&] { trace(a); }) &&
                      refused_iff(m != n, "not square", [&] { determinant(a); }) &&
                      refused_iff(m != n, "not square", [&] { inverse(a); }) &&
                      refused_iff(m != n, "not square", [&] { pow(a, 1); }) &&
                      refused_iff(m != n, "not square", [&] { spectrum(a); }) &&
                      refused_iff(m != n, "not square", [&] { return Eigensystem(a); }) &&
                      refused_iff(m != n, "not square", [&] { square_root(a); });
             });

CLAIM(matrix_indices, "Entries count from 0 and eigenvalues from 1, and other indices are refused")
    .source("The contract of Matrix and Spectrum")
    .cases(1500)
    .named({"m", "n", "i", "j"})
    .for_all(gen::integer(1, 3), gen::integer(1, 3), gen::integer(-1, 4), gen::integer(-1, 4),
             [](int m, int n, int i, int j) {
               const Matrix a = ones(m, n), square = ones(m, m);
               const Eigensystem system(square);
               const bool no_row = is_outside(i, 0, m - 1), no_column = is_outside(j, 0, n - 1);
               const Spectrum none = spectrum(Matrix::zero(0));
               const std::string advice = i < 1 ? "counted from 1" : "a least size";
               return refused_iff(no_row || no_column, "no entry", [&] { a(i, j); }) &&
                      refused_iff(no_row || no_column, "submatrix",
                                  [&] { submatrix(a, {i}, {j}); }) &&
                      refused_iff(no_row, "no row", [&] { without_index(square, i); }) &&
                      refused_iff(no_row, "no entry [", [&] { Vector::ones(m)[i]; }) &&
                      refused_iff(no_row, "no position", [&] { Vector::indicator(m, {i}); }) &&
                      refused_iff(is_outside(i, 1, m), advice, [&] { system.values().nth(i); }) &&
                      refused_iff(true, advice, [&] { none.nth(i); }) &&
                      refused_iff(is_outside(i, 1, j) || j > m, "no eigenvectors",
                                  [&] { system.projector(i, j); });
             });

CLAIM(matrix_kinds,
      "A function refuses a matrix just if it is not symmetric or not semidefinite, as it needs")
    .source("The contract of Spectrum")
    .cases(1500)
    .named({"A", "i_from_0", "j_from_0", "change", "radius"})
    .for_all(gen::same_size(gen::integer_symmetric(-1, 2, {1, 4}), gen::index(), gen::index()),
             gen::one_of({0.0, 0.5, 1.0, 0x1p53}), gen::one_of({0.0, 1.0, -0.5}),
             [](const Matrix& a, int i, int j, double change, double radius) {
               const int n = a.size();
               Eigen::MatrixXd entries = a.midpoint();
               if (change > 0) entries(i, j) = change;
               const auto box = [&] {
                 return Matrix(entries, Eigen::MatrixXd::Constant(n, n, radius));
               };
               if (radius < 0) return refused_iff(true, "non-negative", box);
               const bool is_skew = std::abs(entries(i, j) - entries(j, i)) > 2 * radius;
               return refused_iff(is_skew, "not symmetric", [&] { spectrum(box()); }) &&
                      refused_iff(!is_exactly_semidefinite(a), "no square root",
                                  [&] { square_root(a); });
             });

CLAIM(matrix_literals, "A matrix that is written out has those entries, row by row")
    .source("The contract of Matrix")
    .cases(100)
    .for_all(gen::real(-9, 9), gen::real(-9, 9), [](double x, double y) {
      const Matrix a{{x, 1, 2}, {y, 3, 4}};
      return column(a, 0) == Vector{x, y} && column(a, 2) == Vector{2, 4} && a.columns() == 3 &&
             -Vector{x, y} == Vector{x, y} * -1 && Vector{2, 4} - 1 == Vector{1, 3} &&
             Matrix{{x}}.columns() == 1 &&
             Matrix(std::initializer_list<std::initializer_list<double>>{}).columns() == 0 &&
             refused_iff(true, "unequal length", [&] { return Matrix{{x, y}, {1}}; });
    });
