#pragma once

#include "harness/claim/verdict.hpp"
#include "harness/judge/counts.hpp"
#include "harness/judge/outcome.hpp"

// From counts to a verdict. These functions depend on their arguments alone, and run no case.
namespace lemmacheck {

// What a run needs for the verdict `holds`, and what is known of it besides its counts.
struct Standard {
  std::int64_t fewest_cases = 1;
  std::vector<std::string> required_classes{};
  bool needs_premises = true;
  // Drawn cases may be past a function's limit of size. Those that the user named may not.
  bool allows_skipping = false;
  // It was interrupted before it had done what was asked.
  bool is_cut_short = false;
  bool is_one_case = false;
  bool are_members = true;  // its cases are known to lie in the class
};

struct Conclusion {
  Verdict verdict;
  std::string reason;
};

// The kind of case that keeps the claim from holding, if it is not refuted. kUndecided stands for
// kBroken too.
std::optional<Outcome::Kind> obstacle(const Counts& counts, const Standard& standard);

// The example is the violation if there is one, or else an obstacle, or else a discarded case.
Conclusion conclude(const Counts& counts, const Standard& standard, const Outcome& example);

// The reason for the verdict `vacuous`, given the name of a premise that no case met.
std::string why_idle(const std::string& premise);

}  // namespace lemmacheck
