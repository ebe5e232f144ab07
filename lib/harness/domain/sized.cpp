#include "harness/domain/sized.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "harness/domain/combinators.hpp"
#include "harness/domain/simplify.hpp"

namespace lemmacheck {

SizedDomain::SizedDomain(Signature types, Sizes sizes, OfSize of_size)
    : Domain(std::move(types)),
      sizes_{sizes.min, sizes.max, std::max(sizes.max, sizes.reach)},
      of_size_(std::move(of_size)) {
  constexpr std::size_t kMostKept = 16;
  for (int size = sizes.min; 1 <= size && size <= sizes.max && smallest_.size() < kMostKept; ++size)
    smallest_.push_back(of_size_(size));
}

SizedDomain::SizedDomain(const ShapePointer& shape, Sizes sizes)
    : SizedDomain({&shape->type()}, sizes, [shape](int n) { return shape_domain(shape, n); }) {}

DomainPointer SizedDomain::at_size(int size) const {
  const auto place = static_cast<std::size_t>(size - sizes_.min);
  return place < smallest_.size() ? smallest_[place] : of_size_(size);
}

DomainPointer SizedDomain::borrowed(int size) const {
  const auto place = static_cast<std::size_t>(size - sizes_.min);
  if (place >= smallest_.size()) return of_size_(size);
  return {DomainPointer(), smallest_[place].get()};
}

bool SizedDomain::allows(int size) const {
  return size == sizes_.min || (size > sizes_.min && sizes_.min < sizes_.reach);
}

std::optional<Specimen> SizedDomain::with_size(std::optional<Specimen> specimen, int size,
                                               int ceiling) const {
  if (specimen) {
    specimen->is_far = specimen->is_far || size > sizes_.max;
    specimen->size = size;
    specimen->ceiling = ceiling;
  }
  return specimen;
}

int SizedDomain::draw_size(int greatest, Random& random) const {
  // Small sizes are the likelier: they are cheap, and most counterexamples have a small form.
  constexpr double kOffset = 4;
  const double excess = random.log_uniform(kOffset, kOffset + greatest - sizes_.min + 1) - kOffset;
  return std::min(greatest, sizes_.min + static_cast<int>(excess));
}

Specimen SizedDomain::draw(Random& random, const Range& range) const {
  const int greatest = range.greatest_of(sizes_),
            drawn = range.is_at_limit ? greatest : draw_size(greatest, random);
  const int size = range.starts_a_walk ? random.integer(sizes_.min, drawn) : drawn;
  return *with_size(borrowed(size)->draw(random, range), size,
                    range.starts_a_walk ? drawn : greatest);
}

std::optional<Specimen> SizedDomain::resized(const Specimen& specimen, int size, Refit how) const {
  if (!allows(size)) return std::nullopt;
  how.old_size = specimen.size;
  return with_size(borrowed(size)->refitted(*borrowed(specimen.size), specimen, std::move(how)),
                   size, specimen.ceiling);
}

std::optional<Specimen> SizedDomain::restricted(const Specimen& specimen,
                                                const std::vector<int>& kept) const {
  Random random(kept.size());
  return resized(specimen, static_cast<int>(kept.size()), {.random = &random, .kept = kept});
}

std::optional<Specimen> SizedDomain::try_move(const Specimen& specimen, Random& random) const {
  const int size = specimen.size;
  const double choice = random.uniform();
  const int index = random.below(size);
  if (choice < 0.07) return restricted(specimen, outside({index}, size));
  if (choice < 0.17 && size < specimen.ceiling)
    return resized(specimen, size + 1, {.random = &random, .model = index});
  return with_size(borrowed(size)->move(specimen, random), size, specimen.ceiling);
}

std::optional<Specimen> SizedDomain::move(const Specimen& specimen, Random& random) const {
  constexpr int kMostTries = 20;
  for (int tries = 0; tries < kMostTries; ++tries) {
    if (auto moved = try_move(specimen, random)) return moved;
  }
  return std::nullopt;
}

bool SizedDomain::offer_part(const Specimen& whole, const std::vector<int>& kept,
                             std::optional<Specimen> candidate, const Offer& offer) {
  if (!candidate) return false;
  if (!whole.labels.empty()) {
    for (const int index : kept) candidate->labels.push_back(whole.labels[index]);
  }
  return offer(std::move(*candidate));
}

bool SizedDomain::shrink(const Specimen& specimen, const Offer& offer) const {
  const std::vector<int> all = outside({}, specimen.size);
  if (offer_sublists(all, [&](const std::vector<int>& kept) {
        return offer_part(specimen, kept, restricted(specimen, kept), offer);
      })) {
    return true;
  }
  const DomainPointer own = at_size(specimen.size);
  const auto offer_whole = [&](std::optional<Specimen> simpler) {
    return offer_part(specimen, all, with_size(std::move(simpler), specimen.size, specimen.ceiling),
                      offer);
  };
  const auto offer_recipe = [&](const Recipe& simpler) {
    RecipeReader reader(simpler);
    return offer_whole(own->from_recipe(reader));
  };
  return simplify_together(own->recipe_of(specimen), offer_recipe) ||
         own->shrink(specimen, offer_whole);
}

std::optional<Specimen> SizedDomain::adopt(Input input) const {
  std::optional<int> size;
  for (const Value& value : input) {
    if (has_plain_part(value,
                       [&](const Value& part) { return (size = size_of(part)).has_value(); }))
      break;
  }
  const int n = size.value_or(sizes_.max);
  if (!allows(n)) return std::nullopt;
  return with_size(borrowed(n)->adopt(std::move(input)), n, std::max(n, sizes_.max));
}

std::vector<Chapter> SizedDomain::small_cases() const {
  constexpr int kMostSizes = 24;
  std::vector<Chapter> chapters;
  for (int size = sizes_.min; size <= std::min(sizes_.max, sizes_.min + kMostSizes); ++size) {
    const DomainPointer own = at_size(size);
    const std::vector<Chapter> all = own->small_cases();
    // A size with several chapters, as with a number among its inputs, is left to random cases.
    if (all.size() != 1 || all.front().count > kMostSmallCases) break;
    Chapter& chapter =
        chapters.emplace_back(all.front().mapped([this, own, size](Specimen one, Random&) {
          return with_size(std::move(one), size, size);
        }));
    chapter.contents += fmt::format(" up to size {}", size);
  }
  return chapters;
}

std::optional<GraphFamily> SizedDomain::graphs() const {
  std::optional<GraphFamily> family = at_size(sizes_.min)->graphs();
  if (family) family->orders = sizes_;
  return family;
}

std::optional<Specimen> SizedDomain::around(const Graph& graph, Random& random) const {
  const int size = graph.order();
  return allows(size) ? with_size(borrowed(size)->around(graph, random), size, size) : std::nullopt;
}

void SizedDomain::write_recipe(const Specimen& specimen, RecipeWriter& writer) const {
  writer.recipe.push_back({"size", specimen.size});
  borrowed(specimen.size)->write_recipe(specimen, writer);
}

std::optional<Specimen> SizedDomain::from_recipe(RecipeReader& recipe) const {
  Refit& how = recipe.refit;
  const int old_size = recipe.take_count("size").value_or(0);
  if (old_size == 0 || !(allows(old_size) || how.is_free)) return or_drawn(std::nullopt, how);
  const int size = how.is_free ? std::clamp(old_size, sizes_.min, sizes_.reach) : old_size;
  const Refit outer = how;
  // Indices that an enclosing domain has chosen among as many are the ones to keep.
  if (outer.old_size != old_size || std::ssize(outer.kept) != size)
    how.kept = outer.cropped(old_size, std::min(old_size, size));
  how.old_size = old_size;
  how.model = outer.model % old_size;
  std::optional<Specimen> specimen = borrowed(size)->from_recipe(recipe);
  how = outer;
  return with_size(std::move(specimen), size, std::max(size, sizes_.max));
}

Input SizedDomain::rebuilt(const Specimen& specimen) const {
  return borrowed(specimen.size)->rebuilt(specimen);
}

DomainPointer with_valid_sizes(const std::shared_ptr<const SizedDomain>& domain) {
  const auto [min, max, reach] = *domain->sizes();
  if (1 <= min && min <= max && reach <= kLargestSize) return domain;
  return faulty_domain(domain->types(),
                       fmt::format("a generator needs sizes with 1 ≤ min ≤ max ≤ {}, not {} to {}",
                                   kLargestSize, min, min > max ? max : reach));
}

DomainPointer same_size_domain(const std::vector<DomainPointer>& factors) {
  const DomainPointer all = product_domain(factors);
  if (!std::ranges::all_of(factors,
                           [](const auto& factor) { return factor->sizes().has_value(); })) {
    return faulty_domain(all->types(),
                         "gen::same_size() takes generators that draw or build from a matrix, a "
                         "vector, a subset or a graph, with valid sizes");
  }
  return with_valid_sizes(std::make_shared<SizedDomain>(
      all->types(), *all->sizes(), [all](int size) { return all->at_size(size); }));
}

}  // namespace lemmacheck
