#include "harness/domain/product_chapters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace lemmacheck {
namespace {

double count_in(const std::vector<Chapter>& chapters) {
  return std::transform_reduce(chapters.begin(), chapters.end(), 0.0, std::plus(),
                               std::mem_fn(&Chapter::count));
}

std::optional<Specimen> case_in(const std::vector<Chapter>& chapters, std::int64_t place,
                                Random& random) {
  for (const Chapter& chapter : chapters) {
    const auto count = static_cast<std::int64_t>(chapter.count);
    if (place < count) return chapter.at(place, random);
    place -= count;
  }
  return std::nullopt;
}

Chapter combinations_of(const std::vector<std::vector<Chapter>>& lists,
                        const Completion& complete) {
  Chapter all{.count = 1, .at = {}, .contents = ""};
  std::vector<std::string> contents;
  for (const std::vector<Chapter>& list : lists) {
    all.draws_the_rest = all.draws_the_rest || list.empty() || list.back().draws_the_rest;
    if (list.empty()) continue;
    all.count *= count_in(list);
    contents.push_back(list.back().contents);
  }
  all.contents = fmt::format("{}{}", contents.size() > 1 ? "combinations of " : "",
                             fmt::join(contents, " and "));
  all.at = [lists, complete](std::int64_t place, Random& random) -> std::optional<Specimen> {
    std::vector<std::optional<Specimen>> parts(lists.size());
    for (std::size_t i = 0; i < lists.size(); ++i) {
      if (lists[i].empty()) continue;
      const auto count = static_cast<std::int64_t>(count_in(lists[i]));
      parts[i] = case_in(lists[i], place % count, random);
      if (!parts[i]) return std::nullopt;
      place /= count;
    }
    return complete(std::move(parts), random);
  };
  return all;
}

}  // namespace

std::vector<Chapter> product_of_chapters(const std::vector<std::vector<Chapter>>& lists,
                                         const Completion& complete) {
  if (std::ranges::all_of(lists, &std::vector<Chapter>::empty)) return {};
  std::vector<std::vector<Chapter>> had(lists.size());
  for (std::size_t i = 0; i < lists.size(); ++i) {
    if (!lists[i].empty()) had[i] = {lists[i].front()};
  }
  std::vector<Chapter> chapters = {combinations_of(had, complete)};
  while (count_in(chapters) < kMostSmallCases) {
    std::optional<std::size_t> next;
    for (std::size_t i = 0; i < lists.size(); ++i) {
      if (had[i].size() < lists[i].size() && (!next || count_in(had[i]) < count_in(had[*next])))
        next = i;
    }
    if (!next) break;
    std::vector<std::vector<Chapter>> with_next = had;
    with_next[*next] = {lists[*next][had[*next].size()]};
    had[*next].push_back(with_next[*next].front());
    chapters.push_back(combinations_of(with_next, complete));
  }
  return chapters;
}

}  // namespace lemmacheck
