#include "cli/result_printer.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "io/input_error.hpp"

namespace lemmacheck::cli {

ResultPrinter::ResultPrinter(ClaimRun& run, std::vector<std::string> ids, bool json)
    : run_(run), ids_(std::move(ids)), results_(ids_.size()), json_(json) {}

void ResultPrinter::add(std::size_t place, Result result) {
  if (result.fault == Fault::kError) {
    if (ids_.size() == 1 && !result.undecided_case) throw InputError(result.reason);
    run_.print_error(result);
    has_error_ = true;
  }
  expected_ += result.as_expected() ? 1 : 0;
  // So that `report` can tell output that was cut short.
  if (place + 1 < ids_.size()) result.next = ids_[place + 1];
  results_[place] = std::move(result);
  for (; printed_ < results_.size() && results_[printed_]; ++printed_)
    run_.print(*results_[printed_], json_, ids_.size() == 1 ? Detail::kFull : Detail::kBrief);
}

ExitStatus ResultPrinter::finish() const {
  if (!json_ && ids_.size() > 1) {
    write_output(fmt::format("\n{} claims: {} as expected, {} not\n", ids_.size(), expected_,
                             ids_.size() - expected_));
  }
  if (has_error_) return ExitStatus::kError;
  return expected_ == ids_.size() ? ExitStatus::kAsExpected : ExitStatus::kUnexpected;
}

}  // namespace lemmacheck::cli
