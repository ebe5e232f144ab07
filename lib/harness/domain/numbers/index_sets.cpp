#include "harness/domain/numbers/index_sets.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "harness/domain/simplify.hpp"
#include "harness/domain/sized.hpp"

namespace lemmacheck::gen {
namespace {

// The new number of an index, or −1 if it is not kept.
int position_in(const std::vector<int>& kept, std::int64_t index) {
  const auto found = std::ranges::lower_bound(kept, index);
  return found != kept.end() && *found == index ? static_cast<int>(found - kept.begin()) : -1;
}

template <class Item>
std::vector<Item> toggled(std::vector<Item> list, Item item) {
  if (std::erase(list, item) == 0)
    list.insert(std::ranges::find_if(list, [&](Item other) { return other > item; }), item);
  return list;
}

class IndexShape final : public Shape {
 public:
  const ValueType& type() const override { return type_of<int>(); }
  Value draw(int size, Random& random) const override { return std::int64_t{random.below(size)}; }
  Value moved(const Value& /*value*/, int size, Random& random) const override {
    return draw(size, random);
  }
  Value grown(const Value& value, int /*size*/, int /*model*/, Random& /*random*/) const override {
    return value;
  }
  Value restricted(const Value& value, const std::vector<int>& kept) const override {
    return std::int64_t{std::max(0, position_in(kept, value.as<std::int64_t>()))};
  }
  bool simplify(const Value& value, const std::function<bool(Value)>& offer) const override {
    return value.as<std::int64_t>() > 0 && offer(std::int64_t{0});
  }
  bool admits(const Value& value, int size) const override {
    const auto* index = value.get_if<std::int64_t>();
    return index != nullptr && 0 <= *index && *index < size;
  }
  std::optional<Chapter> simplest(int size) const override {
    return Chapter{1.0 * size, [](std::int64_t i, Random&) { return Specimen{{i}}; }, "indices"};
  }
};

class SubsetShape final : public Shape {
 public:
  const ValueType& type() const override { return type_of<VertexSet>(); }

  Value draw(int size, Random& random) const override {
    return random.subset(size, random.integer(1, size));
  }

  Value corner(int size, Random& random) const override {
    return random.subset(size, random.pick(std::array{1, size / 2, size - 1, size}));
  }

  std::optional<Chapter> simplest(int size) const override {
    const auto at = [](std::int64_t place, Random&) {
      VertexSet set;
      for (auto bits = static_cast<std::uint64_t>(place) + 1; bits != 0; bits &= bits - 1)
        set.push_back(std::countr_zero(bits));
      return Specimen{{std::move(set)}};
    };
    return Chapter{std::exp2(size) - 1, at, "subsets"};
  }

  Value moved(const Value& value, int size, Random& random) const override {
    return toggled(value.as<VertexSet>(), random.below(size));
  }

  Value grown(const Value& value, int size, int model, Random& /*random*/) const override {
    const auto& set = value.as<VertexSet>();
    return std::ranges::binary_search(set, model) ? toggled(set, size) : set;
  }

  Value restricted(const Value& value, const std::vector<int>& kept) const override {
    VertexSet rest;
    for (const int v : value.as<VertexSet>()) rest.push_back(position_in(kept, v));
    std::erase(rest, -1);
    return rest;
  }

  bool simplify(const Value& value, const std::function<bool(Value)>& offer) const override {
    return offer_sublists(value.as<VertexSet>(), offer);
  }

  bool admits(const Value& value, int size) const override {
    const auto* set = value.get_if<VertexSet>();
    return set != nullptr && !set->empty() && set->front() >= 0 && set->back() < size &&
           std::ranges::adjacent_find(*set, std::greater_equal()) == set->end();
  }
};

class PairsShape final : public Shape {
 public:
  using Pairs = std::vector<Edge>;

  const ValueType& type() const override { return type_of<Pairs>(); }

  Value draw(int size, Random& random) const override {
    Value list = Pairs();
    for (int count = random.integer(1, size); count > 0; --count) list = moved(list, size, random);
    Pairs shuffled = list.as<Pairs>();
    random.shuffle(shuffled);
    return shuffled;
  }

  Value moved(const Value& value, int size, Random& random) const override {
    if (size < 2) return value;
    const std::vector<int> ends = random.subset(size, 2);
    return toggled(value.as<Pairs>(), {ends[0], ends[1]});
  }

  Value grown(const Value& value, int /*size*/, int /*model*/, Random& /*random*/) const override {
    return value;
  }

  Value restricted(const Value& value, const std::vector<int>& kept) const override {
    Pairs rest;
    for (const auto& [u, v] : value.as<Pairs>())
      rest.emplace_back(position_in(kept, u), position_in(kept, v));
    std::erase_if(rest, [](Edge pair) { return pair.first < 0 || pair.second < 0; });
    return rest;
  }

  bool simplify(const Value& value, const std::function<bool(Value)>& offer) const override {
    return offer_sublists(value.as<Pairs>(), offer);
  }

  bool admits(const Value& value, int size) const override {
    const auto* list = value.get_if<Pairs>();
    return list != nullptr &&
           std::ranges::all_of(*list,
                               [&](Edge pair) {
                                 return 0 <= pair.first && pair.first < pair.second &&
                                        pair.second < size;
                               }) &&
           Graph(size, *list).edge_count() == std::ssize(*list);
  }
};

template <class T, class ShapeType>
Generator<T> of_shape(Sizes sizes) {
  const ShapePointer shape = std::make_shared<ShapeType>();
  return Generator<T>(with_valid_sizes(
      std::make_shared<SizedDomain>(shape, sizes.or_up_to(kLargestSize, kLargestSize))));
}

}  // namespace

Generator<int> index(Sizes sizes) { return of_shape<int, IndexShape>(sizes); }
Generator<VertexSet> subset(Sizes sizes) { return of_shape<VertexSet, SubsetShape>(sizes); }
Generator<std::vector<Edge>> pairs(Sizes sizes) {
  return of_shape<std::vector<Edge>, PairsShape>(sizes);
}

}  // namespace lemmacheck::gen
