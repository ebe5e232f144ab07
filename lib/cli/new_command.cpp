#include "cli/new_command.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/output.hpp"
#include "harness/claim/registry.hpp"
#include "io/files.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck::cli {
namespace {

constexpr std::string_view kStartingFile = R"(#include <lemmacheck.hpp>

using namespace lemmacheck;

// Put your own statement, generator and body in place of these.
CLAIM({}, "λ₁(A) ≥ the average degree")
    .source("Where it comes from")
    .for_all(gen::graph(), [](const Graph& g) {{
      assume(g.edge_count() > 0);
      return adjacency_spectrum(g).largest() >= average_degree(g);
    }});
)";

}  // namespace

ExitStatus run_new(const NewArguments& arguments, bool json) {
  const std::filesystem::path name(arguments.name);
  const std::string id = name.filename();
  if (name.empty() || *name.begin() == "saved" || !std::ranges::all_of(name, [](const auto& part) {
        return is_well_formed_id(part.string());
      })) {
    throw std::invalid_argument(
        fmt::format("\"{}\" is no name for a claim. Use lower-case letters, digits and "
                    "underscores, starting with a "
                    "letter, as in my_lemma or matrices/my_lemma",
                    arguments.name));
  }
  for (const ClaimDefinition& claim : registered_claims()) {
    if (claim.id == id)
      throw std::invalid_argument(
          fmt::format("{} is already a claim, at {}:{}", id, claim.file, claim.line));
  }
  const std::string file = (arguments.project.claims / (arguments.name + ".cpp")).string();
  if (!create_file(file, fmt::format(kStartingFile, id)))
    throw std::invalid_argument(file + " exists already");
  write_output(json ? one_line({{"id", id}, {"file", file}}) + '\n'
                    : fmt::format("{}\nEdit it, build, and run: {} check {}\n", file,
                                  program_file().string(), id));
  return ExitStatus::kAsExpected;
}

}  // namespace lemmacheck::cli
