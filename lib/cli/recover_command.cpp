#include "cli/recover_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <vector>

#include "algorithms/clique/rounding.hpp"
#include "algorithms/clique/spectral.hpp"
#include "algorithms/sdp/theta.hpp"
#include "cli/output.hpp"
#include "harness/judge/stopwatch.hpp"
#include "io/graph_reader.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck::cli {
namespace {

struct Recovery {
  std::vector<std::string> labels;
  bool has_integer_labels = true;  // in the whole graph, so that a file always gives one type
  bool is_clique = false;          // and not empty
  std::optional<bool> exact;
  double seconds = 0;

  bool has_clique_of(int k) const { return is_clique && std::ssize(labels) >= k; }
};

// Whether a JSON number would keep the label as it is, in any reader.
bool is_integer(const std::string& label) {
  const std::size_t exact_digits = 15;
  return label.size() <= exact_digits &&
         std::to_string(std::strtoll(label.c_str(), nullptr, 10)) == label;
}

int max_order(RecoveryMethod method) {
  return method == RecoveryMethod::kSdp ? kMaxThetaOrder : Graph::kMaxOrder;
}

// The planted set, where it is known, only judges the result.
Recovery recover(const Graph& graph, const VertexLabels& labels, const RecoverArguments& arguments,
                 const std::optional<VertexSet>& planted) {
  const int k = arguments.sample.clique_size;
  const Stopwatch stopwatch;
  const VertexSet found = arguments.method == RecoveryMethod::kSdp ? sdp_recovery(graph, k)
                                                                   : spectral_recovery(graph, k);
  Recovery recovery;
  recovery.is_clique = !found.empty() && is_clique(graph, found);
  recovery.seconds = stopwatch.seconds();
  if (planted) recovery.exact = found == *planted;
  for (const int v : found) recovery.labels.push_back(labels[v]);
  for (int v = 0; v < graph.order(); ++v) recovery.has_integer_labels &= is_integer(labels[v]);
  return recovery;
}

std::string as_json(const Recovery& recovery) {
  Json vertices = Json::array();
  for (const std::string& label : recovery.labels) {
    vertices.push_back(recovery.has_integer_labels ? Json(std::stoll(label)) : Json(label));
  }
  Json object = {
      {"vertices", vertices}, {"is_clique", recovery.is_clique}, {"seconds", recovery.seconds}};
  if (recovery.exact) object["exact"] = *recovery.exact;
  return one_line(object) + "\n";
}

std::string as_text(const Recovery& recovery, int k) {
  const std::size_t size = recovery.labels.size();
  std::string text = fmt::format("found a clique of {} vertices", size);
  if (!recovery.has_clique_of(k)) {
    text = fmt::format("found no clique of {} vertices", k);
    if (size > 0) {
      text += fmt::format(", only {} that {} a clique", size,
                          recovery.is_clique ? "form" : "do not form");
    }
  } else if (recovery.exact) {
    text += *recovery.exact ? ", exactly the planted one" : ", but not the planted one";
  }
  text += fmt::format("  ({:.3f} s)\n", recovery.seconds);
  if (size == 0) return text;
  return text +
         fmt::format("{}\n", fmt::join(recovery.labels, recovery.has_integer_labels ? " " : ", "));
}

}  // namespace

ExitStatus run_recover(const RecoverArguments& arguments, bool json) {
  const int k = arguments.sample.clique_size;
  const int limit = max_order(arguments.method);
  ExitStatus status = ExitStatus::kAsExpected;
  const auto print = [&](const Recovery& recovery) {
    write_output(json ? as_json(recovery) : as_text(recovery, k));
    if (!recovery.has_clique_of(k)) status = ExitStatus::kUnexpected;
  };

  if (arguments.sample.order > limit) {
    throw std::invalid_argument(fmt::format("--sample {} is more than this method's limit of {}",
                                            arguments.sample.order, limit));
  }
  if (arguments.sample.order > 0) {
    const PlantedClique sample = draw_sample(arguments.sample);
    print(recover(sample.graph, VertexLabels(1), arguments, sample.clique));
    return status;
  }
  if (arguments.file.empty()) throw std::invalid_argument("recover needs a FILE or --sample N");

  GraphReader reader(arguments.file, {.format = arguments.format, .max_order = limit});
  while (const std::optional<LabelledGraph> input = reader.next()) {
    if (k > input->graph.order()) {
      throw InputError(
          reader.name(), input->line,
          fmt::format("-k {} is more than the {} vertices of the graph", k, input->graph.order()));
    }
    print(recover(input->graph, input->labels, arguments, std::nullopt));
  }
  return status;
}

}  // namespace lemmacheck::cli
