#pragma once

#include <gtest/gtest.h>

#include <Eigen/Core>
#include <functional>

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

// Checks X and M against the definitions, by eigenvalues and not by the solver's own proof.
inline void expect_certified(const Graph& graph, const ThetaSummary& summary) {
  const Matrix& x = summary.primal;
  const Matrix& m = summary.dual;
  ASSERT_TRUE(m.is_exact());
  int violations = 0;
  for (int v = 0; v < graph.order(); ++v) {
    for (int u = 0; u < graph.order(); ++u) {
      const Interval excess = graph.has_edge(u, v) ? x(u, v) : m(u, v) - 1;
      if (excess.magnitude() != 0) ++violations;
    }
  }
  EXPECT_EQ(violations, 0);
  expect_encloses(trace(x), 1);
  EXPECT_GE(spectrum(x).smallest().upper(), 0);
  EXPECT_GE(sum(x).upper(), summary.value.lower());
  EXPECT_LE(spectrum(m).largest().lower(), summary.value.upper());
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
