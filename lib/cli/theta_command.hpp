#pragma once

#include <limits>
#include <string>

#include "cli/exit_status.hpp"
#include "io/graph_format.hpp"

namespace lemmacheck::cli {

struct ThetaArguments {
  std::string file;
  GraphFormat format = GraphFormat::kDetect;
  bool complement = false;
  double tolerance = 1e-6;
  // The time limit for each graph.
  double seconds = std::numeric_limits<double>::infinity();
};

ExitStatus run_theta(const ThetaArguments& arguments, bool json);

}  // namespace lemmacheck::cli
