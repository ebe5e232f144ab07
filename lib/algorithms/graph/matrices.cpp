#include "algorithms/graph/matrices.hpp"

#include <algorithm>
#include <functional>

#include "algorithms/graph/degrees.hpp"
#include "algorithms/graph/distances.hpp"
#include "algorithms/graph/twins.hpp"
#include "algorithms/ladder/recording.hpp"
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
  return {std::move(entries), {}};
}

// Swapping two twins u and v leaves the matrix M as it is. So eᵤ − eᵥ is an eigenvector for the
// integer Mᵤᵤ − Mᵤᵥ, and the other eigenvalues are those of M on vectors constant on each class.
struct TwinReduction {
  std::vector<double> twin_values;  // descending
  // That quotient has the entries weights(i, j)·√(sizes[i]·sizes[j]), or weights(i, i) if i = j.
  MatrixXd weights;
  VectorXd sizes;
};

TwinReduction reduced(const Graph& graph, RowWriter write_row) {
  const std::vector<VertexSet> classes = twin_classes(graph);
  const int count = static_cast<int>(classes.size());
  require_dense(count);
  TwinReduction parts{{}, MatrixXd(count, count), VectorXd(count)};
  VectorXd row(graph.order());
  for (int j = 0; j < count; ++j) {
    const VertexSet& members = classes[j];
    row.setZero();
    write_row(graph, members.front(), row);
    for (int i = 0; i < count; ++i) parts.weights(i, j) = row[classes[i].back()];
    const double twin_value = row[members.front()] - row[members.back()];
    parts.sizes[j] = static_cast<double>(members.size());
    parts.weights(j, j) = parts.sizes[j] * parts.weights(j, j) + twin_value;
    parts.twin_values.insert(parts.twin_values.end(), members.size() - 1, twin_value);
  }
  std::ranges::sort(parts.twin_values, std::greater());
  return parts;
}

Spectrum merged_in_doubles(TwinReduction parts) {
  const ladder::LibraryCall call;
  auto& [values, weights, sizes] = parts;
  MatrixXd quotient = weights.cwiseProduct(sizes.lazyProduct(sizes.transpose()).cwiseSqrt());
  quotient.diagonal() = weights.diagonal();
  const Spectrum rest = spectrum(Matrix(quotient, 2 * rounding_error::kUlp * quotient.cwiseAbs()));
  for (const double value : rest.midpoint()) values.push_back(value);
  // Sorting moves no eigenvalue further than the greatest error.
  std::ranges::sort(values, std::greater());
  const double error = rest.column().is_exact() ? 0 : rest.column().radius().maxCoeff();
  return Spectrum(Vector(Matrix(Eigen::Map<MatrixXd>(values.data(), std::ssize(values), 1),
                                MatrixXd::Constant(std::ssize(values), 1, error))));
}

// By steps that can climb. Of two descending lists a and b, counted from 1, the k-th greatest
// member is the greatest min(aᵢ, bₖ₋ᵢ), where a₀ and b₀ are infinite.
Spectrum merged_by_formula(const TwinReduction& parts) {
  const auto count = static_cast<int>(parts.sizes.size());
  const auto twins = static_cast<int>(parts.twin_values.size());
  const Spectrum rest = spectrum(Matrix::from_entries(count, count, [&](int i, int j) {
    return parts.weights(i, j) * (i == j ? 1 : sqrt(Interval(parts.sizes[i]) * parts.sizes[j]));
  }));
  std::vector<Interval> a = {Interval::infinity()}, b = a;
  for (int i = 0; i < count; ++i) a.push_back(rest[i]);
  b.insert(b.end(), parts.twin_values.begin(), parts.twin_values.end());
  return Spectrum(Vector::from_entries(count + twins, [&](int place) {
    const int k = place + 1;
    Interval greatest = -Interval::infinity();
    for (int i = std::max(0, k - twins); i <= std::min(k, count); ++i)
      greatest = max(greatest, min(a[i], b[k - i]));
    return greatest;
  }));
}

Spectrum spectrum_of(const Graph& graph, RowWriter write_row) {
  // Exact arithmetic gains less, as the quotient has square roots.
  const int fewest_worth_reducing = ladder::is_recording() ? 32 : 16;
  if (graph.order() < fewest_worth_reducing) return spectrum(matrix_of(graph, write_row));
  TwinReduction parts = reduced(graph, write_row);
  return ladder::is_recording() ? merged_by_formula(parts) : merged_in_doubles(std::move(parts));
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
