#pragma once

#include <string>
#include <vector>

#include "harness/run/result.hpp"
#include "report/sweep.hpp"

// Each figure is an <svg> element, coloured by the classes of style.css. The page includes it
// unescaped, so none of these takes a user's text.
namespace lemmacheck::figures {

// The margin histogram, on a logarithmic scale: with axis and counts, and small enough for a row.
std::string margin_histogram(const Counts& counts);
std::string margin_sparkline(const Counts& counts);

// A heat map, with the entries written in if they are few, and averaged in blocks if they are many.
std::string heat_map(const Eigen::MatrixXd& entries);

// Whether graph() shows points and lines, and not the adjacency matrix.
bool is_drawable(const Graph& graph);
// The marks must be vertices of the graph.
std::string graph(const Graph& graph, const VertexSet& marked,
                  const std::vector<Edge>& marked_pairs);

// Recovery rate against k/√n, with 95% intervals: a curve for each series, in order of k.
std::string recovery_curves(const std::vector<std::vector<RecoveryRate>>& series);

}  // namespace lemmacheck::figures
