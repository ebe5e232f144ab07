#include "report/measurements.hpp"

#include <fmt/core.h>

#include <boost/crc.hpp>

#include "io/files.hpp"
#include "io/input_error.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck {
namespace {

constexpr int kMeasurementVersion = 1;

// A measurement lists the CRC-32 of each source that it depends on.
bool has_changed_sources(const Json& json) {
  const std::filesystem::path root = json.at("root").get<std::string>();
  for (const auto& [name, checksum] : json.at("sources").items()) {
    if (!std::filesystem::is_regular_file(root / name)) return true;
    const std::string text = read_file(root / name);
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    if (checksum != crc.checksum()) return true;
  }
  return false;
}

template <class Measurement, class Read>
Measurement read_measurement(const std::filesystem::path& file, Read read) {
  const std::string text = read_file(file);
  try {
    const Json json = parse_json(text);
    if (json.at("version") != kMeasurementVersion) {
      throw std::invalid_argument(
          fmt::format("it has format version {}, and this lemmacheck reads version {}",
                      one_line(json.at("version")), kMeasurementVersion));
    }
    Measurement measurement;
    measurement.is_stale = has_changed_sources(json);
    read(json, measurement);
    return measurement;
  } catch (const std::exception& error) {
    throw InputError(
        fmt::format("{}: {}. Measure again, or delete it", file.string(), error.what()));
  }
}

}  // namespace

Coverage read_coverage(const std::filesystem::path& file) {
  return read_measurement<Coverage>(file, [](const Json& json, Coverage& coverage) {
    const auto share = [&](const char* key) {
      return Share{json.at(key).at(0).get<int>(), json.at(key).at(1).get<int>()};
    };
    coverage.by_all_tests = share("by_all_tests");
    coverage.by_claims = share("by_claims");
    json.at("lines_of_claim").get_to(coverage.lines_of_claim);
    json.at("unreached").get_to(coverage.unreached);
    json.at("line_anchor").get_to(coverage.line_anchor);
    for (const auto& [name, page] : json.at("pages").items())
      coverage.pages[name] = page.get<std::string>();
  });
}

Mutation read_mutation(const std::filesystem::path& file) {
  return read_measurement<Mutation>(file, [](const Json& json, Mutation& mutation) {
    json.at("most_catchers").get_to(mutation.most_catchers);
    for (const Json& item : json.at("mutants")) {
      Mutant& mutant = mutation.mutants.emplace_back();
      item.at("file").get_to(mutant.file);
      item.at("line").get_to(mutant.line);
      item.at("before").get_to(mutant.before);
      item.at("after").get_to(mutant.after);
      item.at("claims").get_to(mutant.claims);
      item.at("tests").get_to(mutant.tests);
    }
  });
}

}  // namespace lemmacheck
