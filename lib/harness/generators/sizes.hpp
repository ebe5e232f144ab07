#pragma once

namespace lemmacheck {

// Dimensions or numbers of vertices. `min` is part of the hypothesis. The others are budgets: a
// larger graph from a file is checked all the same.
struct Sizes {
  int min;
  int max;        // of random cases, most of which are far smaller
  int reach = 0;  // how far `lemmacheck search` may grow a case, if beyond `max`
};

}  // namespace lemmacheck
