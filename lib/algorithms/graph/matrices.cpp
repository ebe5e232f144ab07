#include "algorithms/graph/matrices.hpp"

#include <algorithm>
#include <functional>

#include "algorithms/graph/degrees.hpp"
#include "algorithms/graph/distances.hpp"
#include "algorithms/graph/twins.hpp"
#include "algorithms/numeric/gave_up.hpp"
#include "algorithms/numeric/rounding_error.hpp"

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

// Writes row v of a symmetric integer matrix, into zeros.
using RowWriter = void (*)(const Graph& graph, int v, Eigen::Ref<VectorXd> row);

void adjacency_row(const Graph& graph, int v, Eigen::Ref<VectorXd> row) {
  graph.for_each_neighbour(v, [&](int u) { row[u] = 1; });
}

void signless_laplacian_row(const Graph& graph, int v, Eigen::Ref<VectorXd> row) {
  adjacency_row(graph, v, row);
  row[v] = graph.degree(v);
}

void laplacian_row(const Graph& graph, int v, Eigen::Ref<VectorXd> row) {
  graph.for_each_neighbour(v, [&](int u) { row[u] = -1; });
  row[v] = graph.degree(v);
}

void distance_row(const Graph& graph, int v, Eigen::Ref<VectorXd> row) {
  std::ranges::copy(distances_from(graph, v), row.begin());
}

void require_dense(int order) {
  if (order > kMaxDenseOrder) throw GaveUp("dense matrices are limited to 10000 vertices");
}

Matrix matrix_of(const Graph& graph, RowWriter write_row) {
  require_dense(graph.order());
  MatrixXd entries = MatrixXd::Zero(graph.order(), graph.order());
  for (int v = 0; v < graph.order(); ++v) write_row(graph, v, entries.col(v));
  return Matrix(std::move(entries));
}

// Swapping two twins u and v leaves the matrix as it is. So eᵤ − eᵥ is an eigenvector for the
// integer Mᵤᵤ − Mᵤᵥ, and the other eigenvalues are those of M on vectors constant on each class.
Spectrum spectrum_of(const Graph& graph, RowWriter write_row) {
  constexpr int kFewestWorthReducing = 16;
  if (graph.order() < kFewestWorthReducing) return spectrum(matrix_of(graph, write_row));
  const std::vector<VertexSet> classes = twin_classes(graph);
  const int count = static_cast<int>(classes.size());
  require_dense(count);
  std::vector<double> values;
  MatrixXd quotient(count, count);
  VectorXd row(graph.order());
  for (int j = 0; j < count; ++j) {
    const VertexSet& members = classes[j];
    row.setZero();
    write_row(graph, members.front(), row);
    for (int i = 0; i < count; ++i) {
      const auto pairs = static_cast<double>(classes[i].size() * members.size());
      quotient(i, j) = std::sqrt(pairs) * row[classes[i].back()];
    }
    const double twin_value = row[members.front()] - row[members.back()];
    quotient(j, j) += twin_value;
    values.insert(values.end(), members.size() - 1, twin_value);
  }
  const Spectrum rest = spectrum(Matrix(quotient, 2 * rounding_error::kUlp * quotient.cwiseAbs()));
  for (const double value : rest.midpoint()) values.push_back(value);
  // Sorting moves no eigenvalue further than the greatest error.
  std::ranges::sort(values, std::greater());
  const double error = rest.column().is_exact() ? 0 : rest.column().radius().maxCoeff();
  return Spectrum(Vector(Matrix(Eigen::Map<MatrixXd>(values.data(), graph.order(), 1),
                                MatrixXd::Constant(graph.order(), 1, error))));
}

}  // namespace

Matrix adjacency_matrix(const Graph& graph) { return matrix_of(graph, adjacency_row); }
Matrix laplacian_matrix(const Graph& graph) { return matrix_of(graph, laplacian_row); }

Matrix signless_laplacian_matrix(const Graph& graph) {
  return matrix_of(graph, signless_laplacian_row);
}

Matrix normalized_laplacian_matrix(const Graph& graph) {
  const Matrix laplacian = laplacian_matrix(graph);
  const std::vector<int> degree = degrees(graph);
  return Matrix::from_entries(graph.order(), graph.order(), [&](int u, int v) {
    const Interval entry = laplacian(u, v);
    return entry.contains(0) ? entry : entry / sqrt(Interval(degree[u]) * degree[v]);
  });
}

Matrix distance_matrix(const Graph& graph) {
  require_connected(graph);
  return matrix_of(graph, distance_row);
}

Spectrum adjacency_spectrum(const Graph& graph) { return spectrum_of(graph, adjacency_row); }
Spectrum laplacian_spectrum(const Graph& graph) { return spectrum_of(graph, laplacian_row); }

Spectrum signless_laplacian_spectrum(const Graph& graph) {
  return spectrum_of(graph, signless_laplacian_row);
}

Spectrum distance_spectrum(const Graph& graph) {
  require_connected(graph);
  return spectrum_of(graph, distance_row);
}

}  // namespace lemmacheck
