#include "io/saved_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>

#include "io/files.hpp"
#include "io/input_error.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFormat = "lemmacheck case";

// Of the values and not of their spelling, so that reformatting the file does no harm.
std::string checksum(const Json& inputs) {
  const std::vector<std::uint8_t> bytes = Json::to_cbor(inputs);
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return fmt::format("{:08x}", crc.checksum());
}

// One value a line.
std::string listed(std::string_view key, const std::vector<NamedValue>& values) {
  std::vector<std::string> lines;
  lines.reserve(values.size());
  for (const NamedValue& value : values) lines.push_back(one_line(value));
  return fmt::format("  \"{}\": [\n    {}\n  ]", key, fmt::join(lines, ",\n    "));
}

SavedCase case_from(const Json& json) {
  if (!json.is_object() || json.value("format", "") != kFormat) {
    throw std::invalid_argument(fmt::format(R"(it lacks "format": "{}")", kFormat));
  }
  if (json.at("version") != kSavedCaseVersion) {
    throw std::invalid_argument(fmt::format(
        "it has format version {}, and this lemmacheck reads version {}. Use a newer one",
        one_line(json.at("version")), kSavedCaseVersion));
  }
  SavedCase saved{json.at("claim").get<std::string>(), values_from(json.at("inputs")),
                  values_from(json.value("recipe", Json::array()))};
  // A key of an input that says nothing of its value is not read, but it is summed.
  Json summed = saved.inputs;
  for (std::size_t i = 0; i < summed.size(); ++i) {
    for (const auto& [key, value] : json.at("inputs").at(i).items()) {
      if (!summed[i].contains(key)) summed[i][key] = value;
    }
  }
  if (json.contains("checksum") && json.at("checksum") != checksum(summed)) {
    throw std::invalid_argument(
        "it is damaged: the inputs do not match the checksum. If you changed them on purpose, "
        "delete the checksum");
  }
  return saved;
}

}  // namespace

fs::path save_case(const fs::path& folder, const SavedCase& saved) {
  const std::string sum = checksum(saved.inputs);
  const std::string text = fmt::format(
      "{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"claim\": {},\n  \"checksum\": \"{}\",\n"
      "{}{}\n}}\n",
      kFormat, kSavedCaseVersion, one_line(saved.claim), sum,
      saved.recipe.empty() ? "" : listed("recipe", saved.recipe) + ",\n",
      listed("inputs", saved.inputs));
  for (std::string name = sum;; name += '_') {
    fs::path file = folder / saved.claim / (name + ".json");
    if (create_file(file, text) || read_file(file) == text) return file;
  }
}

SavedCase load_case(const fs::path& file) {
  const std::string text = read_file(file);
  try {
    return case_from(parse_json(text));
  } catch (const std::exception& error) {
    throw InputError(
        fmt::format("{}: cannot read this saved case: {}", file.string(), error.what()));
  }
}

std::vector<fs::path> saved_case_files(const fs::path& folder, const std::string& claim) {
  std::vector<fs::path> files;
  if (!fs::exists(folder / claim)) return files;
  for (const fs::path& file : fs::directory_iterator(folder / claim)) {
    if (file.extension() == ".json") files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace lemmacheck
