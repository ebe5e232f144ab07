#include "harness/domain/matrices/array_corners.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <numbers>

#include "harness/domain/matrices/array_draws.hpp"

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

template <class Entry>
MatrixXd array_of(int rows, int columns, const Entry& entry) {
  MatrixXd a(rows, columns);
  for (int j = 0; j < columns; ++j) {
    for (int i = 0; i < rows; ++i) a(i, j) = entry(i, j);
  }
  return a;
}

// Also serves as a spectrum, with a condition number of up to 10¹⁶.
VectorXd corner_vector(int size, Random& random) {
  enum Kind {
    kZero,
    kOnes,
    kUnit,
    kStep,
    kSigns,
    kOneTiny,
    kOneLarge,
    kGraded,
    kRamp,
    kHarmonic,
    kKinds
  };
  const int kind = random.below(kKinds), place = random.below(size);
  const double tiny = std::pow(10, -random.integer(1, 16));
  return array_of(size, 1, [&](int i, int) -> double {
    // clang-format off
    switch (kind) {
      case kOnes:     return 1;
      case kUnit:     return i == place ? 1 : 0;
      case kStep:     return i <= place ? 1 : 0;
      case kSigns:    return i <= place ? 1 : -1;
      case kOneTiny:  return i == place ? tiny : 1;
      case kOneLarge: return i == place ? 1 : tiny;
      case kGraded:   return std::pow(tiny, i / std::max(1.0, size - 1.0));
      case kRamp:     return i + 1;
      case kHarmonic: return 1.0 / (i + 1);
      default:        return 0;
    }
    // clang-format on
  });
}

MatrixXd corner_symmetric(int size, Random& random) {
  enum Kind {
    kIdentity,
    kRankOne,
    kNearlyOnes,
    kHilbert,
    kMin,
    kPath,
    kHadamard,
    kSines,
    kArrow,
    kKinds
  };
  if (random.coin(0.4)) {
    const MatrixXd diagonal = corner_vector(size, random).asDiagonal();
    return random.coin(0.6) ? diagonal : randomly_rotated(diagonal, random);
  }
  const int kind = random.below(kKinds), shift = random.integer(-1, 2);
  const VectorXd x = corner_vector(size, random);
  return array_of(size, size, [&](int i, int j) -> double {
    // clang-format off
    switch (kind) {
      case kRankOne:    return x[i] * x[j];
      case kNearlyOnes: return i == j ? 1 + shift * x[0] : 1;
      case kHilbert:    return 1.0 / (i + j + 1);
      case kMin:        return std::min(i, j) + 1;
      case kPath:       return i == j ? shift : std::abs(i - j) == 1 ? -1 : 0;
      case kHadamard:   return std::popcount(static_cast<unsigned>(i & j)) % 2 == 0 ? 1 : -1;
      case kSines:      return std::sin((i + 1) * (j + 1) * std::numbers::pi / (size + 1));
      case kArrow:      return i == j ? shift : i * j == 0 ? 1 : 0;
      default:          return i == j ? 1 : 0;
    }
    // clang-format on
  });
}

MatrixXd corner_square(int size, Random& random) {
  enum Kind {
    kJordan,
    kCycle,
    kTriangle,
    kWilkinson,
    kSkew,
    kCauchy,
    kOuter,
    kVandermonde,
    kKinds
  };
  if (random.coin(0.3)) return corner_symmetric(size, random);
  const int kind = random.below(kKinds), diagonal = random.below(2);
  const VectorXd x = corner_vector(size, random), y = corner_vector(size, random).reverse();
  const MatrixXd a = array_of(size, size, [&](int i, int j) -> double {
    // clang-format off
    switch (kind) {
      case kJordan:    return i == j ? diagonal : j == i + 1 ? 1 : 0;
      case kCycle:     return j == (i + 1) % size ? 1 : 0;
      case kTriangle:  return i < j + diagonal ? 1 : 0;
      case kWilkinson: return i == j || j == diagonal * size - 1 ? 1 : i > j ? -1 : 0;
      case kSkew:      return i == j ? diagonal : i < j ? 1 : -1;
      case kCauchy:    return 1 / (i - j + 0.5);
      case kOuter:     return x[i] * y[j];
      default:         return std::pow((i + 1.0) / size, j);
    }
    // clang-format on
  });
  return random.coin() ? a : a.transpose();
}

}  // namespace

MatrixXd corner_array(Layout layout, int size, Random& random) {
  MatrixXd a = layout == Layout::kVector      ? MatrixXd(corner_vector(size, random))
               : layout == Layout::kSymmetric ? corner_symmetric(size, random)
                                              : corner_square(size, random);
  const double scale = random.coin(0.9) ? 1 : std::ldexp(1, random.integer(-60, 60));
  return (a * (random.coin(0.8) ? scale : -scale)).array() + 0.0;
}

Chapter sign_arrays(Layout layout, int rows, int columns) {
  const bool is_symmetric = layout == Layout::kSymmetric;
  const auto at = [=](std::int64_t place, Random&) {
    MatrixXd a(rows, columns);
    for (int j = 0; j < columns; ++j) {
      for (int i = is_symmetric ? j : 0; i < rows; ++i, place /= 3) {
        a(i, j) = std::array{0, 1, -1}.at(place % 3);
        if (is_symmetric) a(j, i) = a(i, j);
      }
    }
    return Specimen{{layout == Layout::kVector ? Value(Vector(Matrix(a))) : Value(Matrix(a))}};
  };
  constexpr std::array kNouns = {"vectors", "matrices", "symmetric matrices"};
  return {std::pow(3, is_symmetric ? rows * (rows + 1) / 2 : rows * columns), at,
          std::string(kNouns.at(static_cast<std::size_t>(layout))) + " over {−1, 0, 1}"};
}

}  // namespace lemmacheck
