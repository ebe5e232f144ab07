#include "cli/sample_command.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "cli/output.hpp"
#include "io/dimacs_writer.hpp"

namespace lemmacheck::cli {

PlantedClique draw_sample(const SampleArguments& arguments) {
  if (arguments.clique_size > arguments.order) {
    throw std::invalid_argument(fmt::format("-k {} is more than the {} vertices of the graph",
                                            arguments.clique_size, arguments.order));
  }
  Random random(arguments.seed);
  PlantedClique sample = planted_clique(arguments.order, arguments.clique_size, random);
  sample.graph = attacked(std::move(sample.graph), sample.clique, arguments.adversary, random);
  return sample;
}

ExitStatus run_sample(const SampleArguments& arguments) {
  const PlantedClique sample = draw_sample(arguments);
  std::string comment = "planted clique K:";
  for (const int v : sample.clique) comment += fmt::format(" {}", v + 1);
  write_dimacs(sample.graph, {comment}, write_output);
  return ExitStatus::kAsExpected;
}

}  // namespace lemmacheck::cli
