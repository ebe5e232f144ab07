#pragma once

#include <gtest/gtest.h>

#include <Eigen/Core>
#include <functional>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/parallel.hpp"
#include "graph_where.hpp"

namespace lemmacheck {

inline Eigen::MatrixXd matrix_where(int size, const std::function<double(int, int)>& entry) {
  Eigen::MatrixXd matrix(size, size);
  double* next = matrix.data();
  for (int j = 0; j < size; ++j) {
    for (int i = 0; i < size; ++i) *next++ = entry(i, j);
  }
  return matrix;
}

// Symmetric, without loops, and without bits past the last vertex.
inline bool is_simple(const Graph& graph) { return graph == Graph(graph.order(), graph.edges()); }

inline bool has_member(const VertexSet& set, int v) { return std::ranges::binary_search(set, v); }

template <class Compute>
auto on_threads(int threads, Compute compute) {
  const int before = thread_count();
  set_thread_count(threads);
  auto result = compute();
  set_thread_count(before);
  return result;
}

// Within five standard deviations of its mean.
inline void expect_binomial(std::int64_t count, double trials, double probability) {
  EXPECT_NEAR(static_cast<double>(count), trials * probability,
              5 * std::sqrt(trials * probability * (1 - probability)));
}

}  // namespace lemmacheck
