#pragma once

#include <string>
#include <vector>

#include "cli/exit_status.hpp"
#include "cli/project.hpp"

namespace lemmacheck::cli {

struct ReportArguments {
  Project project;
  std::vector<std::string> files;  // in place of the results in the work folder
  std::string output;              // in place of report.html in the work folder
};

ExitStatus run_report(const ReportArguments& arguments, bool json);

}  // namespace lemmacheck::cli
