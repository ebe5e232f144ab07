#include "harness/domain/matrices/array_moves.hpp"

#include <cmath>

#include "algorithms/numeric/dense_eigen.hpp"

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;

double relative_step(Random& random) { return random.normal() * random.log_uniform(1e-4, 1); }

double step_for(const MatrixXd& entries, Random& random) {
  const double largest = entries.lpNorm<Eigen::Infinity>();
  return relative_step(random) * (largest > 0 ? largest : 1);
}

}  // namespace

bool is_tame(const MatrixXd& entries) {
  const double largest = entries.lpNorm<Eigen::Infinity>();
  return largest == 0 || (0x1p-250 < largest && largest < 0x1p250);
}

MatrixXd moved_entries(MatrixXd entries, Random& random) {
  enum Move {
    kOne,
    kAll,
    kEqualOnes,
    kRelative,
    kZero,
    kNegate,
    kCopy,
    kAverage,
    kSwap,
    kScale,
    kMoves
  };
  auto all = entries.reshaped();
  const double step = step_for(entries, random);
  double& entry = all[random.below(static_cast<int>(all.size()))];
  double& other = all[random.below(static_cast<int>(all.size()))];
  switch (random.coin() ? random.below(kRelative) : random.below(kMoves)) {
    case kAll:
      for (double& each : all) each += step * random.normal();
      break;
    case kEqualOnes:  // Extremal cases are full of ties, which must move together to stay so.
      all = (all.array() == entry).select(entry + step, all);
      break;
    case kRelative:
      entry *= std::exp(2 * relative_step(random));
      break;
    case kZero:
      entry = 0;
      break;
    case kNegate:
      entry = -entry;
      break;
    case kCopy:
      entry = other;
      break;
    case kAverage:
      entry = other = (entry + other) / 2;
      break;
    case kSwap:
      std::swap(entry, other);
      break;
    case kScale:
      entries *= std::exp(relative_step(random));
      break;
    default:
      entry += step;
  }
  return entries;
}

MatrixXd moved_symmetric(MatrixXd symmetric, Random& random) {
  const auto size = static_cast<int>(symmetric.rows());
  const int i = random.below(size);
  const int j = random.below(size);
  const double choice = random.uniform();
  if (choice < 0.15 && i != j) {
    const double angle = relative_step(random);
    for (int side = 0; side < 2; ++side) {
      const Eigen::VectorXd first = symmetric.col(i);
      symmetric.col(i) = std::cos(angle) * first - std::sin(angle) * symmetric.col(j);
      symmetric.col(j) = std::sin(angle) * first + std::cos(angle) * symmetric.col(j);
      symmetric.transposeInPlace();
    }
  } else if (choice < 0.3) {
    const auto [values, vectors] = dense_eigen(symmetric);
    const double change =
        i != j && random.coin(0.3) ? values[j] - values[i] : step_for(symmetric, random);
    symmetric += (change * vectors.col(i)).lazyProduct(vectors.col(i).transpose());
  } else if (choice < 0.35) {
    symmetric.diagonal().array() += step_for(symmetric, random);
  } else {
    // The lower triangle moves as a vector would.
    Eigen::VectorXd packed(size * (size + 1) / 2);
    const auto for_each_column = [&](auto copy) {
      for (int c = 0, first = 0; c < size; first += size - c++) {
        copy(symmetric.col(c).tail(size - c), packed.segment(first, size - c));
      }
    };
    for_each_column([](auto column, auto part) { part = column; });
    packed = moved_entries(packed, random);
    for_each_column([](auto column, auto part) { column = part; });
  }
  return symmetric.selfadjointView<Eigen::Lower>();
}

}  // namespace lemmacheck
