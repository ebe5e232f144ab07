#pragma once

#include <exception>
#include <vector>

#include "cli/claim_run.hpp"
#include "io/graph_reader.hpp"

namespace lemmacheck::cli {

struct InputCheck {
  std::vector<Result> results;  // one for each claim
  // The InputError that ended the file. A claim that was still open then has Fault::kError.
  std::exception_ptr damage = nullptr;
};

// Each claim on every graph of a file, in one pass and constant memory: this process reads a batch,
// and a child for each claim checks it. Throws InputError unless they all take a graph.
InputCheck check_file(const std::vector<const ClaimDefinition*>& claims, GraphReader& reader,
                      const ClaimRun& run);

}  // namespace lemmacheck::cli
