#include "cli/sweep_command.hpp"

#include <fmt/core.h>

#include <sstream>

#include "cli/interrupt.hpp"
#include "cli/progress.hpp"
#include "cli/requested_file.hpp"
#include "io/values/value_json.hpp"
#include "report/sweep_csv.hpp"

namespace lemmacheck::cli {
namespace {

std::string rates_as_json(const std::vector<RecoveryRate>& rates) {
  std::string text;
  for (const RecoveryRate& row : rates) {
    text += one_line({{"method", kSweepMethodNames.at(static_cast<int>(row.point.method))},
                      {"adversary", kAdversaryNames.at(static_cast<int>(row.point.adversary))},
                      {"n", row.point.order},
                      {"k", row.point.clique_size},
                      {"samples", row.samples},
                      {"successes", row.successes},
                      {"ratio", row.point.ratio()},
                      {"rate", row.rate()},
                      {"lower", row.interval().lower},
                      {"upper", row.interval().upper}});
    text += '\n';
  }
  return text;
}

}  // namespace

std::filesystem::path sweep_file(const Project& project) { return project.work / "sweep.csv"; }

ExitStatus run_sweep(const SweepArguments& arguments, bool json) {
  Progress progress;
  bool is_complete = false;
  SweepOptions options = arguments.options;
  options.keep_going = [&](int done, int total) {
    progress.update([&] { return fmt::format("{} of {} points", done, total); });
    is_complete = done == total;
    return !interrupted();
  };
  catch_interrupts();
  const std::vector<RecoveryRate> rates = sweep(options);
  std::ostringstream csv;
  write_sweep_csv(csv, rates);
  progress.write_output(json ? rates_as_json(rates) : csv.str());
  write_requested_file(arguments.output.empty() ? sweep_file(arguments.project)
                                                : std::filesystem::path(arguments.output),
                       csv.str());
  return is_complete ? ExitStatus::kAsExpected : ExitStatus::kUnexpected;
}

}  // namespace lemmacheck::cli
