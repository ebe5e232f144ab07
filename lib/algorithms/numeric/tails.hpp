#pragma once

#include <vector>

#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

// Pr[Bin(trials, p) ≥ least], summed term by term.
Interval binomial_tail(Whole trials, const Interval& p, const Interval& least);

// The distribution of S = Σ Xᵢ, where the independent Xᵢ is steps[i] with probability chances[i]
// and otherwise 0: entry s is Pr[S = s]. The steps are exact non-negative integers.
Vector sum_distribution(const Vector& steps, const Vector& chances);

}  // namespace lemmacheck
