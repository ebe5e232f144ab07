#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/claim_run.hpp"
#include "cli/exit_status.hpp"

namespace lemmacheck::cli {

// Prints results in the order of the claims, each as soon as those before it are done.
class ResultPrinter {
 public:
  ResultPrinter(ClaimRun& run, std::vector<std::string> ids, bool json);

  // Where the only claim could not be run, it throws the cause and prints no result.
  void add(std::size_t place, Result result);
  ExitStatus finish() const;

 private:
  ClaimRun& run_;
  std::vector<std::string> ids_;
  std::vector<std::optional<Result>> results_;
  bool json_;
  std::size_t printed_ = 0;
  std::size_t expected_ = 0;
  bool has_error_ = false;
};

}  // namespace lemmacheck::cli
