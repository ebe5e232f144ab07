#include "harness/domain/simplify.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;

// The largest entry becomes each of these in turn, and the others are rounded to integers.
constexpr std::array kLevels = {1.0, 2.0, 3.0, 4.0, 5.0, 10.0, 20.0, 100.0, 1000.0};

double to_digits(double x, int digits) {
  std::array<char, 32> text{};
  const char* end =
      std::to_chars(text.begin(), text.end(), x, std::chars_format::scientific, digits - 1).ptr;
  std::from_chars(text.data(), end, x);
  return x;
}

// Roughly the effort of writing x down: 0 < 1 < −1 < 2 < … < 0.5 < 0.25 < 1e-30.
double cost(double x) {
  if (x == 0) return 0;
  const double size_and_sign = 1 + std::abs(std::log2(std::abs(x))) + (x < 0 ? 0.25 : 0);
  if (x == std::round(x) && std::abs(x) <= kLevels.back()) return size_and_sign;
  std::array<char, 32> text{};
  char* end =
      std::to_chars(text.begin(), text.end(), std::abs(x), std::chars_format::scientific).ptr;
  const auto length = static_cast<double>(std::find(text.data(), end, 'e') - text.data());
  return size_and_sign + 8 + 4 * length;
}

double cost(const MatrixXd& entries) {
  double total = 0;
  for (const double entry : entries.reshaped()) total += cost(entry);
  return total;
}

// The margin absorbs the rounding of the sums.
bool is_cheaper(double candidate, double original) { return candidate < original - 1e-6; }

double largest(const MatrixXd& entries) { return entries.lpNorm<Eigen::Infinity>(); }

double cost(const Recipe& recipe) {
  double total = 0;
  for (const auto& [name, value] : recipe) {
    if (const Matrix* a = entries_of(value)) total += cost(a->midpoint());
  }
  return total;
}

// Vectors times s and matrices times s^power, then rounded or not.
Recipe rescaled(Recipe recipe, double scale, int matrix_power, bool round) {
  for (auto& [name, value] : recipe) {
    const Matrix* a = entries_of(value);
    if (a == nullptr) continue;
    const bool is_vector = value.get_if<Vector>() != nullptr;
    MatrixXd scaled = a->midpoint() * std::pow(scale, is_vector ? 1 : matrix_power);
    if (round) scaled = scaled.array().round() + 0.0;
    value = is_vector ? Value(Vector(Matrix(scaled))) : Value(Matrix(scaled));
  }
  return recipe;
}

}  // namespace

std::vector<double> simpler_numbers(double x) {
  const double whole = std::trunc(x);
  const double sign = std::copysign(1, x);
  std::vector<double> candidates = {0,  1,     -1,           2 * sign,     sign / 2,
                                    -x, whole, whole + sign, whole - sign, std::trunc(x / 2)};
  for (const int digits : {1, 2, 3, 5, 8}) candidates.push_back(to_digits(x, digits));
  if (x != 0) candidates.push_back(to_digits(sign * std::sqrt(std::abs(x)), 1));
  std::erase_if(candidates,
                [&](double candidate) { return !is_cheaper(cost(candidate), cost(x)); });
  std::ranges::sort(candidates, {},
                    [](double candidate) { return std::pair(cost(candidate), candidate); });
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  return candidates;
}

bool simplify_entries(const MatrixXd& entries, const std::function<bool(MatrixXd)>& offer) {
  const double original = cost(entries);
  const auto offer_cheaper = [&](const MatrixXd& candidate) {
    return is_cheaper(cost(candidate), original) && offer(candidate);
  };
  const bool is_symmetric = entries.rows() == entries.cols() && entries == entries.transpose();
  if (offer_cheaper(MatrixXd::Zero(entries.rows(), entries.cols())) || offer_cheaper(-entries) ||
      (is_symmetric && offer_cheaper(entries.diagonal().asDiagonal()))) {
    return true;
  }
  for (const double level : kLevels) {
    if (offer_cheaper((entries / largest(entries) * level).array().round() + 0.0)) return true;
  }
  for (const int digits : {1, 2, 3, 5}) {
    if (offer_cheaper(entries.unaryExpr([&](double x) { return to_digits(x, digits); })))
      return true;
  }
  for (Eigen::Index j = 0; j < entries.cols(); ++j) {
    for (Eigen::Index i = is_symmetric ? j : 0; i < entries.rows(); ++i) {
      for (const double simpler : simpler_numbers(entries(i, j))) {
        MatrixXd candidate = entries;
        candidate(i, j) = simpler;
        if (is_symmetric) candidate(j, i) = simpler;
        if (offer(std::move(candidate))) return true;
      }
    }
  }
  return false;
}

bool simplify_together(const Recipe& recipe, const std::function<bool(const Recipe&)>& offer) {
  const double original = cost(recipe);
  const auto offer_cheaper = [&](const Recipe& candidate) {
    return is_cheaper(cost(candidate), original) && offer(candidate);
  };
  // A matrix may scale as a vector does, or as its square (yyᵀ).
  for (const auto& [name, reference] : recipe) {
    const Matrix* a = entries_of(reference);
    const double size = a == nullptr || recipe.size() == 1 ? 0 : largest(a->midpoint());
    if (size == 0) continue;
    for (const int matrix_power : {1, 2}) {
      const double root = reference.get_if<Matrix>() != nullptr ? 1.0 / matrix_power : 1;
      for (const double level : kLevels) {
        if (offer_cheaper(rescaled(recipe, std::pow(level / size, root), matrix_power, true)))
          return true;
      }
      const double power_of_two = std::exp2(std::round(-root * std::log2(size)));
      if (offer_cheaper(rescaled(recipe, power_of_two, matrix_power, false))) return true;
    }
  }
  return false;
}

}  // namespace lemmacheck
