#pragma once

#include <string>
#include <vector>

#include "cli/claim_run.hpp"
#include "cli/exit_status.hpp"
#include "io/graph_format.hpp"

namespace lemmacheck::cli {

struct ListArguments {};

struct CheckArguments : ClaimArguments {
  std::optional<std::string> input;
  GraphFormat format = GraphFormat::kDetect;
  std::string format_name;  // as it was given, for the replay command
  std::optional<std::string> saved_case;
  int up_to = 0;  // 0 if not given
};

struct SearchArguments : ClaimArguments {
  double seconds = 0;  // 0 if not given
  bool without_moves = false;
};

struct TestArguments : ClaimArguments {
  std::vector<std::string> google_test_flags;
};

ExitStatus run_list(const ListArguments& arguments, bool json);
ExitStatus run_check(const CheckArguments& arguments, bool json);
ExitStatus run_search(const SearchArguments& arguments, bool json);
ExitStatus run_test(const TestArguments& arguments, bool json);

}  // namespace lemmacheck::cli
