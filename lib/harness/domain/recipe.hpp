#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "algorithms/numeric/random.hpp"
#include "harness/domain/codec.hpp"

namespace lemmacheck {

// What a domain makes an input from, in the order in which it reads them: the values of its plain
// domains, which have no names, and its own sizes, lengths and calls, which have.
using Recipe = std::vector<NamedValue>;

// Real coordinates for one value of a recipe, on a scale of about 1. Every point gives a member.
struct Chart {
  Eigen::VectorXd start;
  std::function<Value(const Eigen::VectorXd&)> value_at;
};

struct RecipeWriter {
  Recipe recipe{};
  // If there is one, it chooses a chart for each value that has real coordinates.
  Random* random = nullptr;
  std::vector<std::pair<std::size_t, Chart>> charts{};  // by place in the recipe
};

// How a recipe is read by a domain that differs from its own, in size or in what it depends on.
struct Refit {
  // Null if the recipe must fit as it is.
  Random* random = nullptr;
  // Numbers may be clamped, arrays cropped, and what still does not fit drawn afresh.
  bool is_free = false;
  // The size that the values have, if the domain's is another. Then either these indices are kept,
  // or new ones are modelled on an old one.
  int old_size = 0;
  std::vector<int> kept{};
  int model = 0;

  // Those of 0, …, old − 1 that a crop keeps. They are the same for all values of one recipe.
  std::vector<int> cropped(int old, int size) const { return Random(seed).subset(old, size); }
  std::uint64_t seed = 0;
};

class RecipeReader {
 public:
  explicit RecipeReader(const Recipe& recipe, Refit how = {})
      : refit(std::move(how)), recipe_(recipe) {}

  // The next values, if they have those types.
  std::optional<Input> take(const Signature& types);
  // The next value, if it has that name and is a count.
  std::optional<int> take_count(std::string_view name);
  bool is_at_end() const { return position_ == recipe_.size(); }

  Refit refit;

 private:
  const Recipe& recipe_;
  std::size_t position_ = 0;
};

}  // namespace lemmacheck
