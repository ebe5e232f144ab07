#pragma once

#include <gtest/gtest.h>

#include <Eigen/Core>
#include <functional>
#include <string>

#include "algorithms/graph/random_models.hpp"
#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/spectrum.hpp"
#include "algorithms/sdp/theta.hpp"
#include "graph_where.hpp"

namespace lemmacheck {

inline Graph cycle(int n) {
  return graph_where(n, [n](int u, int v) { return v - u == 1 || v - u == n - 1; });
}

inline Graph seeded_graph(int order, double density, int seed = 1) {
  Random random(seed);
  return random_graph(order, density, random);
}

// Its entries are the integers from −3 to 3, so that products are exact.
inline Eigen::MatrixXd integer_matrix(int rows, int columns, Random& random) {
  Eigen::MatrixXd a(rows, columns);
  for (int i = 0; i < rows * columns; ++i) a.data()[i] = random.integer(-3, 3);
  return a;
}

inline Eigen::MatrixXd integer_symmetric(int size, Random& random) {
  const Eigen::MatrixXd a = integer_matrix(size, size, random);
  return a + a.transpose();
}

// Semidefinite, and exactly singular if the rank is below the size.
inline Eigen::MatrixXd integer_gram(int size, int rank, Random& random) {
  const Eigen::MatrixXd b = integer_matrix(size, rank, random);
  return multiply(b, b.transpose());
}

inline void expect_encloses(const Interval& value, double exact) {
  EXPECT_LE(value.lower(), exact);
  EXPECT_GE(value.upper(), exact);
}

// Checks X and M against the definitions, by eigenvalues and not by the solver's own proof. Empty
// if they show the bounds.
inline std::string flaw_of_certificates(const Graph& graph, const ThetaSummary& summary) {
  const Matrix& x = summary.primal;
  const Matrix& m = summary.dual;
  if (!m.is_exact()) return "M is not exact";
  for (int v = 0; v < graph.order(); ++v) {
    for (int u = 0; u < graph.order(); ++u) {
      const Interval excess = graph.has_edge(u, v) ? x(u, v) : m(u, v) - 1;
      if (excess.magnitude() != 0) return "X is not 0 on an edge, or M not 1 elsewhere";
    }
  }
  if (!trace(x).contains(1)) return "tr X is not 1";
  if (!(spectrum(x).smallest().upper() >= 0)) return "X is not semidefinite";
  if (!(sum(x).upper() >= summary.value.lower())) return "X does not attain the lower bound";
  if (!(spectrum(m).largest().lower() <= summary.value.upper())) return "M exceeds the upper bound";
  return "";
}

inline void expect_certified(const Graph& graph, const ThetaSummary& summary) {
  EXPECT_EQ(flaw_of_certificates(graph, summary), "");
}

// Solves, and checks the certificates and the width.
inline ThetaSummary solved(const Graph& graph, double tolerance = 1e-6) {
  ThetaSummary summary = solve_theta(graph, {.tolerance = tolerance});
  expect_certified(graph, summary);
  EXPECT_TRUE(summary.converged);
  EXPECT_LE(summary.value.width(), tolerance * summary.value.upper());
  return summary;
}

}  // namespace lemmacheck
