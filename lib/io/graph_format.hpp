#pragma once

namespace lemmacheck {

// docs/graph-files.md describes each.
enum class GraphFormat {
  kDetect,        // by content, never by the file's name
  kDimacs,        // text or binary
  kGraph6,        // or sparse6
  kMatrixMarket,  // coordinate or array
  kEdges,
  kCountedEdges,  // below a line with the numbers of vertices and edges
  kMatrix,
};

}  // namespace lemmacheck
