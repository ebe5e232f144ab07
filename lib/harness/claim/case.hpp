#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "algorithms/numeric/random.hpp"
#include "harness/claim/truth.hpp"
#include "io/values/plain_types.hpp"

// What the body of a claim can say about its case.
namespace lemmacheck {

// Discards the case unless the hypothesis certainly holds. One whose sides overlap goes to the
// higher rungs.
void assume(const Truth& hypothesis);

// For a branch. If the sides overlap, the case runs again on the higher rungs. Each throws
// std::domain_error on a NaN, which no branch may hide.
bool certainly(const Truth& truth);
bool possibly(const Truth& truth);

// Counts the case under `name` if the condition certainly holds; see Claim::must_reach().
void classify(std::string_view name, const Truth& condition);

// Shows a value beside the input, should this case be reported.
void note(std::string_view name, const Interval& value);
void note(std::string_view name, const Vector& value);
void note(std::string_view name, const Matrix& value);
void note(std::string_view name, const std::vector<int>& value);
void note(std::string_view name, std::string_view text);

// The conclusion of a probabilistic claim.
struct Chance {
  Interval failure_bound;
  int event = -1;  // which of the body's calls of except_with_probability() made it
};

// Draws one sample from the exact distribution, and says whether it is as claimed.
using Event = std::function<Truth(Random&)>;

// "With probability at least 1 − δ". A δ of 1 or more says nothing, and discards the case.
Chance except_with_probability(const Interval& delta, const Event& event);

// The same where the probability of failure can be summed exactly: failure ≤ δ.
Truth except_with_probability(const Interval& delta, const Interval& failure,
                              std::source_location place = std::source_location::current());

}  // namespace lemmacheck
