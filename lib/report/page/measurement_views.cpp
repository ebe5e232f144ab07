#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "report/page/views.hpp"
#include "report/phrases.hpp"

namespace lemmacheck::views {
namespace {

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain =
        std::isalnum(byte) != 0 || std::string_view("/._-").find(letter) != std::string::npos;
    encoded += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

// To lcov's page for the file, if there is one.
std::string link_to_line(const PageContent& content, const std::string& file, int line) {
  if (!content.coverage || !content.coverage->pages.contains(file)) return "";
  const auto page = content.coverage->pages.at(file).lexically_relative(content.folder);
  return fmt::format("./{}#{}{}", percent_encoded(page.string()), content.coverage->line_anchor,
                     line);
}

Json file_list(const PageContent& content, const LinesByFile& lines_by_file) {
  Json files = Json::array();
  std::int64_t total = 0;
  for (const auto& [file, lines] : lines_by_file) {
    if (lines.empty()) continue;
    total += std::ssize(lines);
    files.push_back({{"file", file},
                     {"link", link_to_line(content, file, lines.front())},
                     {"lines", as_ranges(lines)}});
  }
  return {{"extent", counted(total, "line") + " in " + counted(std::ssize(files), "file")},
          {"is_stale", content.coverage->is_stale},
          {"files", files}};
}

template <class Predicate>
Json mutant_list(const PageContent& content, Predicate is_listed) {
  Json mutants = Json::array();
  for (const Mutant& mutant : content.mutation->mutants) {
    if (!is_listed(mutant)) continue;
    mutants.push_back({{"file", mutant.file},
                       {"line", mutant.line},
                       {"link", link_to_line(content, mutant.file, mutant.line)},
                       {"before", mutant.before},
                       {"after", mutant.after},
                       {"survives", mutant.claims.empty() && mutant.tests.empty()}});
  }
  return {{"extent", counted(std::ssize(mutants), "mutant")},
          {"is_stale", content.mutation->is_stale},
          {"mutants", mutants}};
}

// Rounded down, so that a figure below a gate never looks as if it met it.
Json score(std::string_view what, std::int64_t part, std::int64_t whole) {
  const std::int64_t per_thousand = 1000 * part / std::max<std::int64_t>(1, whole);
  return {{"percent", fmt::format("{}.{}%", per_thousand / 10, per_thousand % 10)},
          {"part", part},
          {"whole", whole},
          {"what", what}};
}

}  // namespace

Json coverage(const PageContent& content) {
  if (!content.coverage) return {};
  const Coverage& measured = *content.coverage;
  Json view = file_list(content, measured.unreached);
  view["scores"] = {score("lines of lib/algorithms run under the claims alone",
                          measured.by_claims.part, measured.by_claims.whole),
                    score("lines of lib/ run under all tests", measured.by_all_tests.part,
                          measured.by_all_tests.whole)};
  return view;
}

Json coverage(const PageContent& content, const std::string& claim) {
  if (!content.coverage || !content.coverage->lines_of_claim.contains(claim)) return {};
  return file_list(content, content.coverage->lines_of_claim.at(claim));
}

Json mutation(const PageContent& content) {
  if (!content.mutation) return {};
  const std::vector<Mutant>& mutants = content.mutation->mutants;
  const auto escapes_claims = [](const Mutant& mutant) { return mutant.claims.empty(); };
  const auto survives = [](const Mutant& mutant) {
    return mutant.claims.empty() && mutant.tests.empty();
  };
  const auto total = std::ssize(mutants);
  Json view = mutant_list(content, escapes_claims);
  view["most_catchers"] = content.mutation->most_catchers;
  view["scores"] = {score("mutants caught by the claims alone",
                          total - std::ranges::count_if(mutants, escapes_claims), total),
                    score("mutants caught by claims or unit tests",
                          total - std::ranges::count_if(mutants, survives), total)};
  return view;
}

Json mutation(const PageContent& content, const std::string& claim) {
  if (!content.mutation) return {};
  const Json view = mutant_list(
      content, [&](const Mutant& mutant) { return std::ranges::count(mutant.claims, claim) > 0; });
  return view.at("mutants").empty() ? Json() : view;
}

}  // namespace lemmacheck::views
