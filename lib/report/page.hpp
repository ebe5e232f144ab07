#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "report/ledger.hpp"
#include "report/measurements.hpp"
#include "report/sweep.hpp"

namespace lemmacheck {

struct PageContent {
  Ledger ledger;
  std::string program{};  // as a user would run it
  std::vector<RecoveryRate> sweep{};
  bool is_sweep_stale = false;
  std::optional<Coverage> coverage{};
  std::optional<Mutation> mutation{};
  // Where the page will lie, absolute. Links to lcov's pages are relative to it.
  std::filesystem::path folder{};
};

// One HTML document, which loads nothing and runs no script.
std::string render_page(const PageContent& content);

// Whether these bytes, the first thousand of a file, are those of a page from render_page().
bool starts_a_page(std::string_view text);

}  // namespace lemmacheck
