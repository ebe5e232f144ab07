#include "harness/run/conclude.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace lemmacheck {
namespace {

Counts any_counts() {
  const auto seldom = rc::gen::element<std::int64_t>(0, 0, 0, 1, 7);
  Counts counts{.cases = *rc::gen::inRange<std::int64_t>(0, 20), .classes = {}};
  for (std::int64_t* count :
       {&counts.discarded, &counts.undecided, &counts.skipped, &counts.unsettled})
    *count = *seldom;
  if (*rc::gen::arbitrary<bool>()) counts.classes["a"] = 1;
  counts.premises["p"] = *rc::gen::arbitrary<bool>();
  return counts;
}

RC_GTEST_PROP(Conclude, HoldsOnlyIfEveryPartWasTestedAndNothingIsOpen,
              (bool allows_skipping, bool is_cut_short)) {
  const Counts counts = any_counts();
  const auto [verdict, reason] = conclude(
      counts,
      {.required_classes = {"a"}, .allows_skipping = allows_skipping, .is_cut_short = is_cut_short},
      {});
  RC_ASSERT(verdict != Verdict::kRefuted && reason.empty() == (verdict == Verdict::kHolds));
  if (verdict != Verdict::kHolds) return;
  RC_ASSERT(counts.cases > 0 && counts.undecided == 0 && !is_cut_short);
  RC_ASSERT(counts.classes.contains("a") && counts.premises.at("p"));
  RC_ASSERT(allows_skipping || counts.skipped == 0);
}

RC_GTEST_PROP(Conclude, AViolationOutranksAllIfItLiesInTheClass, (bool are_members)) {
  Outcome violation;
  violation.kind = Outcome::Kind::kViolated;
  RC_ASSERT(conclude(any_counts(), {.are_members = are_members}, violation).verdict ==
            (are_members ? Verdict::kRefuted : Verdict::kUndecided));
}

}  // namespace
}  // namespace lemmacheck
