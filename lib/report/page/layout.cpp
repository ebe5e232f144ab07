#include "report/page/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "algorithms/numeric/random.hpp"

namespace lemmacheck::figures {
namespace {

struct Spring {
  int u;
  int v;
  double length;
};

// One for each pair, as long as their distance. Components lie a little further apart than any two
// vertices of one.
std::vector<Spring> springs_of(const Graph& graph) {
  const int n = graph.order();
  std::vector<std::vector<int>> distance(n, std::vector<int>(n, n));
  for (const auto& [u, v] : graph.edges()) distance[u][v] = distance[v][u] = 1;
  for (int via = 0; via < n; ++via) {
    for (std::vector<int>& row : distance) {
      for (int v = 0; v < n; ++v) row[v] = std::min(row[v], row[via] + distance[via][v]);
    }
  }
  std::vector<Spring> springs;
  double longest = 1;
  for (int u = 0; u < n; ++u) {
    for (int v = 0; v < u; ++v) {
      springs.push_back({u, v, static_cast<double>(distance[u][v])});
      if (distance[u][v] < n) longest = std::max(longest, springs.back().length);
    }
  }
  for (Spring& spring : springs) spring.length = std::min(spring.length, longest + 0.5);
  return springs;
}

void fit_to_square(std::vector<Position>& positions) {
  const auto [left, right] =
      std::ranges::minmax(positions, {}, [](Position p) { return p.real(); });
  const auto [top, bottom] =
      std::ranges::minmax(positions, {}, [](Position p) { return p.imag(); });
  const Position centre((left + right).real() / 2, (top + bottom).imag() / 2);
  const double reach = std::max({(right - left).real() / 2, (bottom - top).imag() / 2, 1e-9});
  for (Position& position : positions) position = (position - centre) / reach;
}

}  // namespace

std::vector<Position> circular_layout(const std::vector<int>& order) {
  std::vector<Position> positions(order.size());
  const auto count = static_cast<double>(order.size());
  for (int i = 0; i < std::ssize(order); ++i)
    positions[order[i]] = std::polar(1.0, std::numbers::pi * (2 * i / count - 0.5));
  return positions;
}

// Stochastic gradient descent on Σ (|xᵤ − xᵥ| − dᵤᵥ)²/dᵤᵥ², after Zheng, Pawar and Goodman: each
// step relaxes one spring, by a share that falls geometrically.
std::vector<Position> stress_layout(const Graph& graph) {
  constexpr int kSteps = 60'000;
  constexpr double kLastRate = 0.01;
  const int n = graph.order();
  std::vector<Position> positions = circular_layout(outside({}, n));
  if (n < 2) return std::vector<Position>(n);
  const std::vector<Spring> springs = springs_of(graph);
  const double first_rate = std::pow(std::ranges::max(springs, {}, &Spring::length).length, 2);
  Random random(0);
  for (int step = 0; step < kSteps; ++step) {
    const double rate = first_rate * std::pow(kLastRate / first_rate, 1.0 * step / kSteps);
    const auto [u, v, length] = springs[random() % springs.size()];
    const Position gap = positions[u] - positions[v];
    const double share = std::min(1.0, rate / (length * length));
    const Position move = share / 2 * (gap - std::polar(length, std::arg(gap)));
    positions[u] -= move;
    positions[v] += move;
  }
  fit_to_square(positions);
  return positions;
}

}  // namespace lemmacheck::figures
