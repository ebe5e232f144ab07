#include <fmt/core.h>

#include <algorithm>

#include "harness/domain/combinators.hpp"
#include "harness/domain/simplify.hpp"

namespace lemmacheck {
namespace {

// A specimen's parts are its items, and its state is the length up to which moves may grow it.
class ListDomain final : public Domain {
 public:
  ListDomain(DomainPointer item, Sizes lengths, ListCodec codec)
      : Domain({codec.type}), item_(std::move(item)), lengths_(lengths), codec_(codec) {}

  Specimen draw(Random& random, const Range& range) const override {
    const int ceiling = range.greatest_of(lengths_);
    const int length = range.is_at_limit              ? ceiling
                       : range.corner == Range::kEnds ? (random.coin() ? lengths_.min : ceiling)
                                                      : random.integer(lengths_.min, ceiling);
    std::vector<Specimen> items(length);
    for (Specimen& item : items) item = item_->draw(random, range);
    return listed(std::move(items), ceiling);
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    std::vector<Specimen> items = specimen.parts;
    const int length = static_cast<int>(items.size()), ceiling = std::any_cast<int>(specimen.state);
    const double choice = random.uniform();
    if ((choice < 0.15 || items.empty()) && length < ceiling) {
      Specimen added =
          items.empty() || random.coin() ? item_->draw(random, {}) : random.pick(items);
      items.insert(items.begin() + random.below(length + 1), std::move(added));
      return listed(std::move(items), ceiling);
    }
    if (items.empty()) return std::nullopt;
    const auto item = items.begin() + random.below(length);
    if (choice < 0.25 && length > lengths_.min) {
      items.erase(item);
    } else if (choice > 0.95) {
      std::iter_swap(item, items.begin() + random.below(length));
    } else if (std::optional<Specimen> moved = item_->move(*item, random)) {
      *item = std::move(*moved);
    } else {
      return std::nullopt;
    }
    return listed(std::move(items), ceiling);
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    const auto offer_items = [&](std::vector<Specimen> items) {
      return std::ssize(items) >= lengths_.min && offer(listed(std::move(items), lengths_.max));
    };
    if (offer_sublists(specimen.parts, offer_items)) return true;
    for (std::size_t i = 0; i < specimen.parts.size(); ++i) {
      const auto in_place = [&](Specimen simpler) {
        std::vector<Specimen> items = specimen.parts;
        items[i] = std::move(simpler);
        return offer_items(std::move(items));
      };
      if (item_->shrink(specimen.parts[i], in_place)) return true;
    }
    return false;
  }

  std::optional<Specimen> adopt(Input input) const override {
    std::vector<Input> items = codec_.split(input.front());
    return made(static_cast<int>(items.size()), {},
                [&](int i) { return item_->adopt(std::move(items[i])); });
  }
  bool knows_its_class() const override { return item_->knows_its_class(); }

  void write_recipe(const Specimen& specimen, RecipeWriter& writer) const override {
    writer.recipe.push_back({"length", specimen.parts.size()});
    for (const Specimen& item : specimen.parts) item_->write_recipe(item, writer);
  }

  std::optional<Specimen> from_recipe(RecipeReader& recipe) const override {
    const std::optional<int> length = recipe.take_count("length");
    if (!length) return or_drawn(std::nullopt, recipe.refit);
    return made(*length, recipe.refit, [&](int) { return item_->from_recipe(recipe); });
  }

  Input rebuilt(const Specimen& specimen) const override {
    std::vector<Specimen> items;
    items.reserve(specimen.parts.size());
    for (const Specimen& item : specimen.parts) items.push_back({item_->rebuilt(item)});
    return {codec_.joined(items)};
  }

  std::optional<Sizes> sizes() const override { return item_->sizes(); }
  DomainPointer at_size(int size) const override {
    return list_domain(item_->at_size(size), lengths_, codec_);
  }

 private:
  Specimen listed(std::vector<Specimen> items, int ceiling) const {
    Input input = {codec_.joined(items)};
    const bool is_far = std::ssize(items) > lengths_.max;
    return {
        .input = std::move(input), .parts = std::move(items), .state = ceiling, .is_far = is_far};
  }

  template <class MakeItem>
  std::optional<Specimen> made(int length, const Refit& how, const MakeItem& make) const {
    const int fitting = std::clamp(length, lengths_.min, lengths_.reach);
    if (fitting != length && !how.is_free) return std::nullopt;
    const std::vector<int> kept = how.cropped(length, std::min(length, fitting));
    std::vector<Specimen> items;
    for (int i = 0; i < length; ++i) {
      std::optional<Specimen> item = make(i);
      if (!item) return std::nullopt;
      if (std::ranges::binary_search(kept, i)) items.push_back(std::move(*item));
    }
    while (std::ssize(items) < fitting) items.push_back(item_->draw(*how.random, {}));
    return listed(std::move(items), std::max(fitting, lengths_.max));
  }

  DomainPointer item_;
  Sizes lengths_;
  ListCodec codec_;
};

}  // namespace

DomainPointer list_domain(DomainPointer item, Sizes lengths, ListCodec codec) {
  lengths.reach = std::max(lengths.reach, lengths.max);
  if (0 <= lengths.min && lengths.min <= lengths.max && lengths.reach <= kLargestSize)
    return std::make_shared<ListDomain>(std::move(item), lengths, codec);
  return faulty_domain(
      {codec.type}, fmt::format("gen::list() needs lengths with 0 ≤ min ≤ max ≤ {}, not {} to {}",
                                kLargestSize, lengths.min, lengths.reach));
}

}  // namespace lemmacheck
