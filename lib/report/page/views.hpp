#pragma once

#include "io/values/value_json.hpp"
#include "report/page.hpp"

// The data that page.mustache is filled with. A null, false, empty text or empty list switches the
// section of its name off.
namespace lemmacheck::views {

// The claim's row, and what unfolds below it.
Json claim(const LedgerEntry& entry, const PageContent& content);
// A counterexample, or another case worth showing, with its figures.
Json shown_case(std::string_view title, const CaseReport& report);
Json sweep(const PageContent& content);

// Of all claims, and of one.
Json coverage(const PageContent& content);
Json coverage(const PageContent& content, const std::string& claim);
Json mutation(const PageContent& content);
Json mutation(const PageContent& content, const std::string& claim);

}  // namespace lemmacheck::views
