#pragma once

#include <span>
#include <vector>

namespace lemmacheck::ladder {

// A matrix of balls or of exact numbers, with the operations of Matrix. Its shapes always fit, as
// the doubles have been through the same steps.
template <class Number>
class Table {
 public:
  Table() = default;
  Table(int rows, int columns)
      : rows_(rows), columns_(columns), entries_(static_cast<std::size_t>(rows) * columns) {}

  template <class Entry>
  static Table from_entries(int rows, int columns, const Entry& entry) {
    Table table(rows, columns);
    for (int j = 0; j < columns; ++j) {
      for (int i = 0; i < rows; ++i) table(i, j) = entry(i, j);
    }
    return table;
  }
  static Table of(const Number& number) {
    return from_entries(1, 1, [&](int, int) { return number; });
  }
  static Table identity(int size) {
    return from_entries(size, size, [](int i, int j) { return Number(i == j ? 1 : 0); });
  }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  // By columns.
  const std::vector<Number>& entries() const { return entries_; }
  std::span<const Number> column(int j) const {
    return std::span(entries_).subspan(static_cast<std::size_t>(j) * rows_, rows_);
  }
  const Number& operator()(int i, int j) const { return entries_[j * rows_ + i]; }
  Number& operator()(int i, int j) { return entries_[j * rows_ + i]; }

 private:
  int rows_ = 0;
  int columns_ = 0;
  std::vector<Number> entries_;
};

template <class Number, class Function>
auto entrywise(const Table<Number>& a, Function function) {
  return Table<decltype(function(a(0, 0)))>::from_entries(
      a.rows(), a.columns(), [&](int i, int j) { return function(a(i, j)); });
}

// A single number in b goes with every entry of a.
template <class Number, class Function>
Table<Number> entrywise(const Table<Number>& a, const Table<Number>& b, Function function) {
  const bool is_single = b.entries().size() == 1;
  return Table<Number>::from_entries(a.rows(), a.columns(), [&](int i, int j) {
    return function(a(i, j), is_single ? b(0, 0) : b(i, j));
  });
}

template <class Number>
Table<Number> operator+(const Table<Number>& a, const Table<Number>& b) {
  return entrywise(a, b, [](const Number& x, const Number& y) { return x + y; });
}

template <class Number>
Table<Number> operator-(const Table<Number>& a, const Table<Number>& b) {
  return entrywise(a, b, [](const Number& x, const Number& y) { return x - y; });
}

template <class Number>
Table<Number> operator*(const Number& factor, const Table<Number>& a) {
  return entrywise(a, [&](const Number& x) { return factor * x; });
}

template <class Number>
Table<Number> transpose(const Table<Number>& a) {
  return Table<Number>::from_entries(a.columns(), a.rows(), [&](int i, int j) { return a(j, i); });
}

template <class Number>
Table<Number> operator*(const Table<Number>& a, const Table<Number>& b) {
  const Table<Number> rows = transpose(a);
  return Table<Number>::from_entries(
      a.rows(), b.columns(), [&](int i, int j) { return dot(rows.column(i), b.column(j)); });
}

template <class Number>
Table<Number> submatrix(const Table<Number>& a, const std::vector<int>& rows,
                        const std::vector<int>& columns) {
  return Table<Number>::from_entries(static_cast<int>(rows.size()),
                                     static_cast<int>(columns.size()),
                                     [&](int i, int j) { return a(rows[i], columns[j]); });
}

template <class Number>
Number sum(const Table<Number>& a) {
  Number total;
  for (const Number& entry : a.entries()) total = total + entry;
  return total;
}

template <class Number>
Number frobenius_norm(const Table<Number>& a) {
  return sqrt(dot(std::span(a.entries()), std::span(a.entries())));
}

}  // namespace lemmacheck::ladder
