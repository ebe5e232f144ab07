#include "harness/claim/registry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "io/input_error.hpp"

namespace lemmacheck {
namespace {

std::vector<ClaimDefinition>& added_claims() {
  static std::vector<ClaimDefinition> claims;
  return claims;
}

std::string fault_of(const ClaimDefinition& claim) {
  if (!is_well_formed_id(claim.id)) {
    return "has an ill-formed id. Use up to 100 lower-case letters, digits and underscores, "
           "starting with a letter";
  }
  if (!claim.body && !claim.chance) return "checks nothing. Add .for_all(generator, body)";
  if (claim.cases < 1 || claim.points < 1 || claim.search_cases.value_or(0) < 0) {
    return "would check nothing. Give cases() and points() a count of at least 1";
  }
  if (!(claim.case_seconds > 0)) return "has no time for a case. Give case_seconds() more than 0";
  if (claim.input_names.size() > claim.inputs->types().size()) {
    return fmt::format("names {} inputs but has {}", claim.input_names.size(),
                       claim.inputs->types().size());
  }
  return "";
}

std::string suggestion(const std::vector<ClaimDefinition>& claims, const std::string& id) {
  constexpr std::size_t kMost = 5;
  std::vector<std::string> near;
  for (const ClaimDefinition& claim : claims) {
    if (near.size() < kMost && claim.id.find(id.substr(0, 4)) != std::string::npos)
      near.push_back(claim.id);
  }
  if (id.empty() || near.empty()) return "The `list` command shows them all";
  return fmt::format("Similar ids: {}", fmt::join(near, ", "));
}

}  // namespace

void add(const Claim& claim) { added_claims().push_back(claim.definition()); }

const std::vector<ClaimDefinition>& registered_claims() {
  std::vector<ClaimDefinition>& claims = added_claims();
  std::ranges::stable_sort(
      claims, {}, [](const ClaimDefinition& claim) -> const std::string& { return claim.file; });
  validate(claims);
  return claims;
}

bool is_well_formed_id(std::string_view id) {
  constexpr std::size_t kLongest = 100;
  return !id.empty() && id.size() <= kLongest && id.front() >= 'a' &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

void validate(const std::vector<ClaimDefinition>& claims) {
  if (claims.empty()) throw InputError("this program has no claims. Write one with CLAIM(id, ...)");
  std::map<std::string_view, const ClaimDefinition*> seen;
  for (const ClaimDefinition& claim : claims) {
    std::string fault = fault_of(claim);
    if (const auto [first, is_new] = seen.emplace(claim.id, &claim); !is_new) {
      fault = fmt::format("has the same id as the one at {}:{}. Rename one of them",
                          first->second->file, first->second->line);
    }
    if (!fault.empty()) {
      throw InputError(
          fmt::format("{}:{}: the claim \"{}\" {}", claim.file, claim.line, claim.id, fault));
    }
  }
}

std::vector<const ClaimDefinition*> select_claims(const std::vector<ClaimDefinition>& claims,
                                                  const std::vector<std::string>& ids) {
  std::vector<const ClaimDefinition*> selected;
  const auto select = [&](const auto& is_wanted) {
    bool found = false;
    for (const ClaimDefinition& claim : claims) {
      if (!is_wanted(claim)) continue;
      found = true;
      if (std::ranges::count(selected, &claim) == 0) selected.push_back(&claim);
    }
    return found;
  };
  if (ids.empty()) select([](const ClaimDefinition&) { return true; });
  for (const std::string& id : ids) {
    if (!select([&](const ClaimDefinition& claim) { return claim.id == id; }) &&
        !select([&](const ClaimDefinition& claim) { return claim.subject() == id; })) {
      throw InputError(fmt::format("there is no claim \"{}\". {}", id, suggestion(claims, id)));
    }
  }
  return selected;
}

}  // namespace lemmacheck
