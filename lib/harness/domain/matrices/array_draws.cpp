#include "harness/domain/matrices/array_draws.hpp"

#include <cmath>

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

template <class Entry>
VectorXd vector_of(int size, const Entry& entry) {
  VectorXd x(size);
  for (int i = 0; i < size; ++i) x[i] = entry(i);
  return x;
}

template <class Entry>
MatrixXd symmetric_of(int size, const Entry& entry) {
  MatrixXd a(size, size);
  for (int j = 0; j < size; ++j) {
    for (int i = j; i < size; ++i) a(i, j) = a(j, i) = entry(i, j);
  }
  return a;
}

// Powers of two, so that scaling is exact. A fourth power of the greatest still fits a double.
double draw_scale(Random& random) {
  const double choice = random.uniform();
  if (choice < 0.8) return 1;
  const int greatest = choice < 0.95 ? 10 : choice < 0.99 ? 60 : 240;
  return std::ldexp(1, random.integer(-greatest, greatest));
}

// Also serves as the spectrum of a matrix.
VectorXd draw_unscaled_vector(int size, Random& random) {
  enum Kind {
    kNormal,
    kIntegers,
    kConstant,
    kSparse,
    kGeometric,
    kClustered,
    kRepeated,
    kSpike,
    kEven,
    kKinds
  };
  const double a = random.normal();
  const double b = random.normal();
  const double small = random.log_uniform(1e-16, 1e-1);
  const int cut = random.below(size);
  switch (random.coin(0.2) ? kNormal : random.below(kKinds)) {
    case kIntegers:
      return vector_of(size, [&](int) { return random.integer(-3, 3); });
    case kConstant:
      return VectorXd::Constant(size, random.coin() ? a : random.integer(-2, 2));
    case kSparse:
      return vector_of(size,
                       [&](int i) { return i == cut || random.coin(0.3) ? random.normal() : 0; });
    case kGeometric:
      return vector_of(size, [&](int i) {
        return (b > 0 ? 1 : random.sign()) * std::pow(small, 1.0 * i / size);
      });
    case kClustered:
      return vector_of(size, [&](int i) { return (i < cut ? a : b) + small * random.normal(); });
    case kRepeated:
      return vector_of(size, [&](int) { return random.coin() ? a : b > 0 ? -a : b; });
    case kSpike:
      return vector_of(size, [&](int i) { return i == cut ? a : small * random.normal(); });
    case kEven:
      return vector_of(size, [&](int i) { return i - cut; });
    default:
      return vector_of(size, [&](int) { return random.normal(); });
  }
}

MatrixXd draw_unscaled_symmetric(int size, Random& random) {
  enum Kind { kNormal, kIntegers, kDiagonal, kRankOne, kGraph, kTridiagonal, kGraded, kKinds };
  const auto prescribed = [&]() -> MatrixXd {
    return draw_unscaled_vector(size, random).asDiagonal();
  };
  if (random.coin(0.3)) return randomly_rotated(prescribed(), random);
  switch (random.coin(0.2) ? random.below(kDiagonal + 1) : random.below(kKinds)) {
    case kIntegers:
      return symmetric_of(size, [&, bound = random.integer(1, 3)](int, int) {
        return random.integer(-bound, bound);
      });
    case kDiagonal:
      return prescribed();
    case kRankOne:
      return symmetric_of(size, [sign = random.sign(), x = draw_unscaled_vector(size, random)](
                                    int i, int j) { return sign * x[i] * x[j]; });
    case kGraph: {
      const double density = random.uniform(0, 1.2);
      MatrixXd a = symmetric_of(size, [&](int i, int j) { return i != j && random.coin(density); });
      return random.coin() ? a : MatrixXd(a.rowwise().sum().asDiagonal()) - a;
    }
    case kTridiagonal:  // Wilkinson's, whose eigenvalues come in close pairs, or the path's.
      return symmetric_of(size, [&, slope = random.below(2)](int i, int j) {
        return i == j ? slope * std::abs(i - size / 2) : static_cast<int>(i == j + 1);
      });
    case kGraded:
      return symmetric_of(size, [&, step = random.integer(1, 1 + 24 / size)](int i, int j) {
        return std::ldexp(random.normal(), -step * (i + j));
      });
    default:
      return symmetric_of(size, [&](int, int) { return random.normal(); });
  }
}

}  // namespace

MatrixXd randomly_rotated(MatrixXd symmetric, Random& random) {
  // Three reflections leave no entry special, at a cost of only n².
  const auto size = static_cast<int>(symmetric.rows());
  VectorXd u(size);
  VectorXd w(size);
  for (int reflection = 0; reflection < 3; ++reflection) {
    for (double& entry : u) entry = random.normal();
    u.normalize();
    w.noalias() = symmetric.lazyProduct(u);
    w = 2 * (w - u.dot(w) * u);
    for (int j = 0; j < size; ++j) symmetric.col(j) -= u * w[j] + w * u[j];
  }
  return symmetric;
}

VectorXd draw_vector(int size, Random& random) {
  VectorXd x = draw_unscaled_vector(size, random);
  x *= draw_scale(random);
  return x;
}

MatrixXd draw_symmetric(int size, Random& random) {
  MatrixXd a = draw_unscaled_symmetric(size, random);
  a *= draw_scale(random);
  return a;
}

MatrixXd draw_square(int size, Random& random) {
  enum Kind { kSymmetric, kTriangular, kSkew, kColumns, kUnrelatedHalves, kKinds };
  MatrixXd a = draw_unscaled_symmetric(size, random);
  const int kind = random.below(kKinds);
  if (kind == kTriangular) a.triangularView<Eigen::StrictlyLower>().setZero();
  if (kind == kSkew) a.triangularView<Eigen::StrictlyLower>() *= -1;
  if (kind == kUnrelatedHalves)
    a.triangularView<Eigen::StrictlyLower>() = draw_unscaled_symmetric(size, random);
  for (int j = 0; kind == kColumns && j < size; ++j) a.col(j) = draw_unscaled_vector(size, random);
  return a * draw_scale(random);
}

}  // namespace lemmacheck
