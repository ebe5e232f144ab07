#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(addition_theorems, "exp(x + y) = exp x·exp y, and sin(x + y) = sin x·cos y + cos x·sin y")
    .source("Analysis")
    .named({"x", "y"})
    .for_all(gen::real(-30, 30), gen::real(-30, 30), [](const Interval& x, const Interval& y) {
      return exp(x + y) == exp(x) * exp(y) && sin(x + y) == sin(x) * cos(y) + cos(x) * sin(y);
    });
