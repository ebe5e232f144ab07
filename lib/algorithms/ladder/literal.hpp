#pragma once

#include <optional>

#include "algorithms/ladder/exact.hpp"
#include "algorithms/ladder/rung.hpp"

namespace lemmacheck::ladder {

// The number that an implicitly converted double stands for, if that can be told:
// - itself, if it is an input and the body speaks of last bits, by declaring data exact;
// - a decimal of up to eight digits, as for 0.1, or a fraction of small integers, as for 1.0/3;
// - itself, if it was drawn, or is an integer and the body's own arithmetic has been exact.
// Any other double is the result of rounding, and is known only to within the slack of an Interval.
std::optional<Exact> meaning_of(double value, const Given& given, const Findings& findings);

}  // namespace lemmacheck::ladder
