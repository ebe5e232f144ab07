#pragma once

#include <string>

#include "cli/exit_status.hpp"
#include "cli/sample_command.hpp"
#include "io/graph_format.hpp"

namespace lemmacheck::cli {

enum class RecoveryMethod { kSpectral, kSdp };

struct RecoverArguments {
  // Either a file, or a sample of positive order. The sample's clique size is k for both.
  std::string file;
  GraphFormat format = GraphFormat::kDetect;
  SampleArguments sample;
  RecoveryMethod method = RecoveryMethod::kSpectral;
};

ExitStatus run_recover(const RecoverArguments& arguments, bool json);

}  // namespace lemmacheck::cli
