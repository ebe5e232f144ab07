#pragma once

#include <lemmacheck.hpp>

// A plain struct, with a list of another among its parts.
struct Item {
  int weight;
  int worth;
};

struct Knapsack {
  int room;
  std::vector<Item> items;  // each of which fits
};

template <>
struct lemmacheck::InputType<Item> {
  static constexpr std::string_view kName = "Item";
  static constexpr std::array kParts = {"weight", "worth"};
  static auto parts(const Item& item) { return std::tie(item.weight, item.worth); }
};

template <>
struct lemmacheck::InputType<Knapsack> {
  static constexpr std::string_view kName = "Knapsack";
  static constexpr std::array kParts = {"room", "items"};
  static auto parts(const Knapsack& sack) { return std::tie(sack.room, sack.items); }

  static Generator<Knapsack> generator() {
    const auto items = [](int room) {
      const auto item = [](int weight, int worth) { return Item{weight, worth}; };
      return gen::list(gen::build(item, gen::integer(1, room), gen::integer(1, 30)), {1, 7});
    };
    return gen::build([](int room, const auto& all) { return Knapsack{room, all}; },
                      gen::integer(1, 30).then(items));
  }
};

inline int best_worth(const Knapsack& sack) {
  std::vector<int> best(sack.room + 1);
  for (const auto& [weight, worth] : sack.items) {
    for (int room = sack.room; room >= weight; --room)
      best[room] = std::max(best[room], best[room - weight] + worth);
  }
  return best.back();
}

// The better of the best item, and of taking items by worth over weight until one does not fit.
inline int greedy_worth(Knapsack sack) {
  std::ranges::sort(sack.items,
                    [](Item a, Item b) { return a.worth * b.weight > b.worth * a.weight; });
  int total = 0;
  for (const auto& [weight, worth] : sack.items) total += (sack.room -= weight) >= 0 ? worth : 0;
  return std::max(total, std::ranges::max(sack.items, {}, &Item::worth).worth);
}
