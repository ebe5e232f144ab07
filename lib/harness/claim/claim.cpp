#include "harness/claim/claim.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>

namespace lemmacheck {

std::string ClaimDefinition::subject() const {
  return std::filesystem::path(file).parent_path().filename();
}

std::vector<NamedValue> ClaimDefinition::named(const Input& input) const {
  std::map<std::string_view, std::size_t> used;
  std::vector<NamedValue> values;
  for (std::size_t i = 0; i < input.size(); ++i) {
    const std::string_view letters = input[i].type().letters();
    const std::size_t serial = used[letters]++;
    const std::string usual = serial < letters.size() ? std::string(1, letters[serial])
                                                      : fmt::format("{}{}", letters[0], serial + 1);
    values.push_back({i < input_names.size() ? input_names[i] : usual, input[i]});
  }
  return values;
}

Claim::Claim(std::string id, std::string statement, const char* file, int line) {
  definition_.id = std::move(id);
  definition_.statement = std::move(statement);
  definition_.file = file;
  definition_.line = line;
}

Claim& Claim::source(std::string_view text) {
  definition_.source = text;
  return *this;
}

Claim& Claim::remark(std::string_view text) {
  definition_.remark = text;
  return *this;
}

Claim& Claim::expect(Verdict verdict) {
  definition_.expected = verdict;
  return *this;
}

Claim& Claim::cases(std::int64_t count) {
  definition_.cases = count;
  return *this;
}

Claim& Claim::search_cases(std::int64_t count) {
  definition_.search_cases = count;
  return *this;
}

Claim& Claim::points(int count) {
  definition_.points = count;
  return *this;
}

Claim& Claim::case_seconds(double seconds) {
  definition_.case_seconds = seconds;
  return *this;
}

Claim& Claim::must_reach(std::string_view name) {
  definition_.required_classes.emplace_back(name);
  return *this;
}

Claim& Claim::named(std::initializer_list<std::string_view> names) {
  definition_.input_names.assign(names.begin(), names.end());
  return *this;
}

}  // namespace lemmacheck
