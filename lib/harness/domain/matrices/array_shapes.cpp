#include <algorithm>
#include <cmath>

#include "algorithms/numeric/dense_eigen.hpp"
#include "algorithms/numeric/inertia.hpp"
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

// A class of arrays within a layout. Either function may be empty.
struct Restriction {
  // Makes a member of any array, changing a member little or not at all.
  std::function<void(MatrixXd&, Random&)> conform{};
  std::function<bool(const MatrixXd&)> holds{};
  // Nothing for a class that has no real coordinates.
  std::optional<Constraint> constraint = Constraint::kNone;
};

class ArrayShape final : public Shape {
 public:
  ArrayShape(Layout layout, Restriction restriction)
      : layout_(layout), restriction_(std::move(restriction)) {}

  const ValueType& type() const override {
    return layout_ == Layout::kVector ? type_of<Vector>() : type_of<Matrix>();
  }

  Value draw(int size, Random& random) const override {
    if (layout_ == Layout::kVector) return conformed(draw_vector(size, random), random);
    return conformed(
        layout_ == Layout::kGeneral ? draw_square(size, random) : draw_symmetric(size, random),
        random);
  }

  Value corner(int size, Random& random) const override {
    const Value value = wrapped(corner_array(layout_, size, random));
    return admits(value, size) ? value : conformed(entries(value), random);
  }

  std::optional<Chapter> simplest(int size) const override {
    return sign_arrays(layout_, size, layout_ == Layout::kVector ? 1 : size);
  }

  std::optional<Chart> chart_at(const Value& value, Random& random) const override {
    if (!restriction_.constraint) return std::nullopt;
    return array_chart(layout_, *restriction_.constraint, entries(value), random);
  }

  Value moved(const Value& value, int /*size*/, Random& random) const override {
    const auto move = layout_ == Layout::kSymmetric ? moved_symmetric : moved_entries;
    MatrixXd changed = move(entries(value), random);
    return is_tame(changed) ? conformed(std::move(changed), random) : value;
  }

  Value grown(const Value& value, int size, int model, Random& random) const override {
    std::vector<int> indices = outside({}, size);
    indices.push_back(model);
    MatrixXd larger = entries(restricted(value, indices));
    if (random.coin()) {
      larger.row(size).setZero();
      if (layout_ != Layout::kVector) larger.col(size).setZero();
    }
    return conformed(std::move(larger), random);
  }

  Value restricted(const Value& value, const std::vector<int>& kept) const override {
    return wrapped(entries(value)(kept, layout_ == Layout::kVector ? std::vector{0} : kept));
  }

  Value fitted(const Value& value, const Refit& how) const override {
    const MatrixXd& a = entries(value);
    if (!a.allFinite() || (layout_ != Layout::kVector && a.rows() != a.cols())) return value;
    return conformed(
        layout_ == Layout::kSymmetric ? MatrixXd(a.selfadjointView<Eigen::Lower>()) : a,
        *how.random);
  }

  bool simplify(const Value& value, const std::function<bool(Value)>& offer) const override {
    return simplify_entries(entries(value),
                            [&](MatrixXd simpler) { return offer(wrapped(std::move(simpler))); });
  }

  bool admits(const Value& value, int size) const override {
    const MatrixXd& a = entries(value);
    return a.allFinite() && (layout_ == Layout::kVector || a.cols() == size) &&
           (layout_ != Layout::kSymmetric || a == a.transpose()) &&
           (!restriction_.holds || restriction_.holds(a));
  }

 private:
  static const MatrixXd& entries(const Value& value) { return entries_of(value)->midpoint(); }

  Value wrapped(MatrixXd array) const {
    Matrix exact(std::move(array));
    return layout_ == Layout::kVector ? Value(Vector(std::move(exact))) : Value(std::move(exact));
  }

  Value conformed(MatrixXd array, Random& random) const {
    if (restriction_.conform) restriction_.conform(array, random);
    return wrapped(std::move(array));
  }

  Layout layout_;
  Restriction restriction_;
};

template <class T>
Generator<T> arrays(Layout layout, Sizes sizes, Restriction restriction = {}) {
  const ShapePointer shape = std::make_shared<ArrayShape>(layout, std::move(restriction));
  return Generator<T>(
      with_valid_sizes(std::make_shared<SizedDomain>(shape, sizes.or_up_to(12, 40))));
}

bool is_nonzero(const MatrixXd& a) { return (a.array() != 0).any(); }

void make_nonzero(MatrixXd& x, Random& random) {
  if (!is_nonzero(x)) x(random.below(static_cast<int>(x.rows())), 0) = 1;
}

Restriction integers(int low, int high) {
  const auto holds = [=](const MatrixXd& a) {
    return (a.array() == a.array().round() && a.array() >= low && a.array() <= high).all();
  };
  // An array that lies far outside the range, or near zero, is stretched over it.
  const auto conform = [=](MatrixXd& a, Random& /*random*/) {
    const double largest = a.lpNorm<Eigen::Infinity>();
    const double half = (1.0 * high - low) / 2;
    if (!holds(a) && largest > 0 &&
        (largest < 0.5 || a.minCoeff() < low - 1 || a.maxCoeff() > high + 1)) {
      a = a.array() / largest * half + (low + half);
    }
    a = a.array().round().max(low).min(high) + 0.0;
  };
  return {conform, holds, std::nullopt};
}

// BBᵀ for a factor B with so few bits that the product is exact.
void make_semidefinite(MatrixXd& a, Random& random) {
  const auto [values, vectors] = dense_eigen(a);
  const Eigen::VectorXd weights =
      random.coin() ? values.cwiseAbs().eval() : values.cwiseMax(0).eval();
  MatrixXd factor = vectors * weights.cwiseSqrt().asDiagonal();
  if (!is_nonzero(factor)) factor(0, 0) = 1;
  const double unit = std::ldexp(1, std::ilogb(factor.lpNorm<Eigen::Infinity>()) - 18);
  factor = (factor / unit).array().round() * unit;
  a = factor.lazyProduct(factor.transpose());
}

}  // namespace

Generator<Vector> vector(Sizes sizes) { return arrays<Vector>(Layout::kVector, sizes); }

Generator<Vector> nonzero_vector(Sizes sizes) {
  return arrays<Vector>(Layout::kVector, sizes, {make_nonzero, is_nonzero});
}

Generator<Vector> nonnegative_vector(Sizes sizes) {
  const auto conform = [](MatrixXd& x, Random& random) {
    x = x.cwiseAbs();
    make_nonzero(x, random);
  };
  const auto holds = [](const MatrixXd& x) { return x.minCoeff() >= 0 && is_nonzero(x); };
  return arrays<Vector>(Layout::kVector, sizes, {conform, holds, Constraint::kNonnegative});
}

Generator<Vector> integer_vector(int low, int high, Sizes sizes) {
  return arrays<Vector>(Layout::kVector, sizes, integers(low, high));
}

Generator<Matrix> square_matrix(Sizes sizes) { return arrays<Matrix>(Layout::kGeneral, sizes); }
Generator<Matrix> symmetric(Sizes sizes) { return arrays<Matrix>(Layout::kSymmetric, sizes); }

Generator<Matrix> integer_symmetric(int low, int high, Sizes sizes) {
  return arrays<Matrix>(Layout::kSymmetric, sizes, integers(low, high));
}

Generator<Matrix> bounded_symmetric(Sizes sizes) {
  const auto conform = [](MatrixXd& a, Random& /*random*/) {
    a.diagonal().setZero();
    a = a.cwiseMax(-1).cwiseMin(1);
  };
  const auto holds = [](const MatrixXd& a) {
    return a.lpNorm<Eigen::Infinity>() <= 1 && (a.diagonal().array() == 0).all();
  };
  return arrays<Matrix>(Layout::kSymmetric, sizes, {conform, holds, Constraint::kBounded});
}

Generator<Matrix> positive_semidefinite(Sizes sizes) {
  const auto holds = [](const MatrixXd& a) { return is_exactly_semidefinite(Matrix(a)); };
  return arrays<Matrix>(Layout::kSymmetric, sizes,
                        {make_semidefinite, holds, Constraint::kSemidefinite});
}

Generator<Matrix> positive_definite(Sizes sizes) {
  const auto conform = [](MatrixXd& a, Random& random) {
    const Eigen::VectorXd values = dense_eigenvalues(a);
    if (values.minCoeff() > 1e-7 * values.maxCoeff()) return;
    make_semidefinite(a, random);
    a.diagonal().array() += a.trace() * random.log_uniform(1e-6, 1);
  };
  const auto holds = [](const MatrixXd& a) {
    const Interval least = spectrum(Matrix(a)).smallest();
    return least.lower() > 0 || (least.upper() > 0 && inertia(Matrix(a)).positive == a.rows());
  };
  return arrays<Matrix>(Layout::kSymmetric, sizes, {conform, holds, Constraint::kSemidefinite});
}

bool is_moderate(const Input& input) {
  const auto is_extreme = [](const Value& value) {
    const Matrix* a = entries_of(value);
    const double largest = a == nullptr ? 0 : a->midpoint().lpNorm<Eigen::Infinity>();
    return largest != 0 && !(1.0 / 16 <= largest && largest <= 16);
  };
  return std::ranges::none_of(
      input, [&](const Value& value) { return has_plain_part(value, is_extreme); });
}

}  // namespace lemmacheck::gen
