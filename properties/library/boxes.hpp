#pragma once

#include <lemmacheck.hpp>

namespace lemmacheck {

// Whether two enclosures have a point in common, as two of one number must. A comparison would take
// each for a single number.
inline bool meet(const Interval& a, const Interval& b) {
  return a.lower() <= b.upper() && b.lower() <= a.upper();
}

inline bool meet(const Matrix& a, const Matrix& b) {
  for (int j = 0; j < a.columns(); ++j) {
    for (int i = 0; i < a.rows(); ++i) {
      if (!meet(a(i, j), b(i, j))) return false;
    }
  }
  return true;
}

}  // namespace lemmacheck
