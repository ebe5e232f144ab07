#include <fmt/core.h>

#include <algorithm>

#include "harness/domain/matrices/array_charts.hpp"
#include "harness/domain/matrices/array_corners.hpp"
#include "harness/domain/matrices/array_draws.hpp"
#include "harness/domain/matrices/array_moves.hpp"
#include "harness/domain/matrices/arrays.hpp"
#include "harness/domain/simplify.hpp"
#include "harness/domain/sized.hpp"

namespace lemmacheck::gen {
namespace {

using Eigen::MatrixXd;

// Its indices are the rows. The columns come and go by its own moves.
class RectangleShape final : public Shape {
 public:
  explicit RectangleShape(Sizes columns) : columns_(columns) {}

  const ValueType& type() const override { return type_of<Matrix>(); }

  Value draw(int rows, Random& random) const override {
    const int columns = random.integer(columns_.min, random.integer(columns_.min, columns_.max));
    const int size = std::max(rows, columns);
    const MatrixXd square = draw_square(size, random);
    return Matrix(square(random.subset(size, rows), random.subset(size, columns)));
  }

  Value corner(int rows, Random& random) const override {
    const int columns = random.integer(columns_.min, columns_.max);
    return Matrix(corner_array(Layout::kGeneral, std::max(rows, columns), random)
                      .topLeftCorner(rows, columns));
  }

  std::optional<Chapter> simplest(int rows) const override {
    if (columns_.min != columns_.max) return std::nullopt;
    return sign_arrays(Layout::kGeneral, rows, columns_.min);
  }

  std::optional<Chart> chart_at(const Value& value, Random& random) const override {
    return array_chart(Layout::kGeneral, Constraint::kNone, entries(value), random);
  }

  Value moved(const Value& value, int /*rows*/, Random& random) const override {
    const MatrixXd& a = entries(value);
    const auto columns = static_cast<int>(a.cols());
    const int column = random.below(columns);
    const double choice = random.uniform();
    if (choice < 0.07 && columns > columns_.min) return on_columns(a, outside({column}, columns));
    if (choice < 0.14 && columns < columns_.reach) return with_columns(a, columns + 1, random);
    const MatrixXd changed = moved_entries(a, random);
    return is_tame(changed) ? Matrix(changed) : value;
  }

  Value grown(const Value& value, int rows, int model, Random& random) const override {
    MatrixXd a = entries(value);
    a.conservativeResize(rows + 1, a.cols());
    a.row(rows) = random.below(2) * a.row(model);
    return Matrix(std::move(a));
  }

  Value restricted(const Value& value, const std::vector<int>& kept) const override {
    const MatrixXd& a = entries(value);
    return Matrix(a(kept, outside({}, static_cast<int>(a.cols()))));
  }

  Value fitted(const Value& value, const Refit& how) const override {
    const MatrixXd& a = entries(value);
    const auto columns = static_cast<int>(a.cols());
    if (columns > columns_.reach) return on_columns(a, how.cropped(columns, columns_.reach));
    return columns > 0 ? with_columns(a, std::max(columns, columns_.min), *how.random) : value;
  }

  bool simplify(const Value& value, const std::function<bool(Value)>& offer) const override {
    const MatrixXd& a = entries(value);
    const auto offer_columns = [&](const std::vector<int>& kept) {
      return offer(on_columns(a, kept));
    };
    return offer_sublists(outside({}, static_cast<int>(a.cols())), offer_columns) ||
           simplify_entries(a, [&](MatrixXd simpler) { return offer(Matrix(std::move(simpler))); });
  }

  bool admits(const Value& value, int /*rows*/) const override {
    const MatrixXd& a = entries(value);
    return a.allFinite() && columns_.min <= a.cols() && a.cols() <= columns_.reach;
  }

 private:
  static const MatrixXd& entries(const Value& value) { return value.as<Matrix>().midpoint(); }

  static Value on_columns(const MatrixXd& a, const std::vector<int>& kept) {
    return Matrix(a(outside({}, static_cast<int>(a.rows())), kept));
  }

  // The new ones are copies.
  static Value with_columns(const MatrixXd& a, int columns, Random& random) {
    std::vector<int> kept = outside({}, static_cast<int>(a.cols()));
    while (std::ssize(kept) < columns) kept.push_back(random.pick(kept));
    return on_columns(a, kept);
  }

  Sizes columns_;
};

}  // namespace

Generator<Matrix> matrix(Sizes rows, Sizes columns) {
  columns = columns.or_up_to(12, 40);
  columns.reach = std::max(columns.reach, columns.max);
  if (columns.min < 1 || columns.min > columns.max || columns.reach > kLargestSize) {
    return Generator<Matrix>(faulty_domain(
        {&type_of<Matrix>()},
        fmt::format("a matrix cannot have {} to {} columns", columns.min, columns.reach)));
  }
  return Generator<Matrix>(with_valid_sizes(std::make_shared<SizedDomain>(
      std::make_shared<RectangleShape>(columns), rows.or_up_to(12, 40))));
}

Generator<Matrix> matrix(Whole rows, Whole columns) {
  return matrix(Sizes{rows, rows}, Sizes{columns, columns});
}

}  // namespace lemmacheck::gen
