#include "harness/generators/sized_source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/generators/simplify.hpp"

namespace lemmacheck {

SizedSource::SizedSource(std::vector<ShapePointer> shapes, Sizes sizes)
    : shapes_(std::move(shapes)), sizes_{sizes.min, sizes.max, std::max(sizes.max, sizes.reach)} {}

int SizedSource::greatest_size(Range range) const {
  return std::clamp(range.largest, sizes_.min, range.is_far ? sizes_.reach : sizes_.max);
}

int SizedSource::draw_size(int greatest, Random& random) const {
  // Small sizes are the likelier: they are cheap, and most counterexamples have a small form.
  constexpr double kOffset = 4;
  const double excess = random.log_uniform(kOffset, kOffset + greatest - sizes_.min + 1) - kOffset;
  return std::min(greatest, sizes_.min + static_cast<int>(excess));
}

Input SizedSource::draw_input(int size, Random& random) const {
  Input input;
  input.reserve(shapes_.size());
  for (const ShapePointer& shape : shapes_) input.push_back(shape->draw(size, random));
  return input;
}

bool SizedSource::admits(const Input& input, int size) const {
  return size >= sizes_.min &&
         std::ranges::equal(shapes_, input, [&](const ShapePointer& shape, const Value& value) {
           return size_of(value).value_or(size) == size && shape->admits(value, size);
         });
}

std::optional<Specimen> SizedSource::member(Input input, State state) const {
  if (!admits(input, state.size)) return std::nullopt;
  return Specimen{.input = std::move(input), .state = state};
}

Specimen SizedSource::draw(Random& random) const {
  const int size = draw_size(sizes_.max, random);
  return {.input = draw_input(size, random), .state = State{size, sizes_.max}};
}

Specimen SizedSource::start(Random& random, Range range) const {
  const int ceiling = draw_size(greatest_size(range), random);
  const int size = random.integer(sizes_.min, ceiling);
  return {.input = draw_input(size, random), .state = State{size, ceiling}};
}

std::optional<Specimen> SizedSource::restricted(const Input& input, State state,
                                                const std::vector<int>& kept) const {
  state.size = static_cast<int>(kept.size());
  if (state.size < sizes_.min) return std::nullopt;
  Input smaller;
  for (int i = 0; i < arity(); ++i) smaller.push_back(shapes_[i]->restricted(input[i], kept));
  return member(std::move(smaller), state);
}

std::optional<Specimen> SizedSource::try_move(const Input& input, State state,
                                              Random& random) const {
  const double choice = random.uniform();
  const int index = random.below(state.size);
  if (choice < 0.07) return restricted(input, state, outside({index}, state.size));
  Input changed = input;
  if (choice < 0.17 && state.size < state.ceiling) {
    for (int i = 0; i < arity(); ++i)
      changed[i] = shapes_[i]->grown(input[i], state.size, index, random);
    ++state.size;
  } else {
    do {
      const int i = random.below(arity());
      changed[i] = shapes_[i]->moved(changed[i], state.size, random);
    } while (random.coin(0.15));
  }
  return member(std::move(changed), state);
}

std::optional<Specimen> SizedSource::move(const Specimen& specimen, Random& random) const {
  constexpr int kMostTries = 20;
  const auto state = std::any_cast<State>(specimen.state);
  for (int tries = 0; tries < kMostTries; ++tries) {
    if (auto moved = try_move(specimen.input, state, random)) return moved;
  }
  return std::nullopt;
}

bool SizedSource::offer_part(const Specimen& whole, const std::vector<int>& kept,
                             std::optional<Specimen> candidate, const Offer& offer) {
  if (!candidate) return false;
  if (!whole.labels.empty()) {
    for (const int index : kept) candidate->labels.push_back(whole.labels[index]);
  }
  return offer(std::move(*candidate));
}

bool SizedSource::shrink(const Specimen& specimen, const Offer& offer) const {
  const auto state = std::any_cast<State>(specimen.state);
  const std::vector<int> all = outside({}, state.size);
  for (int block = (state.size + 1) / 2; block > 0; block /= 2) {
    for (int end = state.size; end > 0; end -= block) {
      std::vector<int> kept = all;
      kept.erase(kept.begin() + std::max(0, end - block), kept.begin() + end);
      if (offer_part(specimen, kept, restricted(specimen.input, state, kept), offer)) return true;
    }
  }
  const auto offer_input = [&](Input input) {
    return offer_part(specimen, all, member(std::move(input), state), offer);
  };
  if (simplify_together(specimen.input, offer_input)) return true;
  for (int i = 0; i < arity(); ++i) {
    const auto in_place = [&](Value simpler) {
      Input input = specimen.input;
      input[i] = std::move(simpler);
      return offer_input(std::move(input));
    };
    if (shapes_[i]->simplify(specimen.input[i], in_place)) return true;
  }
  return false;
}

std::optional<Specimen> SizedSource::adopt(Input input) const {
  int size = sizes_.max;
  for (const Value& value : input) size = size_of(value).value_or(size);
  return member(std::move(input), {size, std::max(size, sizes_.max)});
}

std::optional<Specimen> SizedSource::around(const Graph& graph, Random& random) const {
  const int size = graph.order();
  Input input;
  bool placed = false;
  for (const ShapePointer& shape : shapes_) {
    const bool is_its_place = !placed && shape->admits(graph, size);
    if (!is_its_place && (size > kLargestSize || arity() == 1)) return std::nullopt;
    input.push_back(is_its_place ? graph : shape->draw(size, random));
    placed = placed || is_its_place;
  }
  const Graph* first = first_graph(input);
  if (!placed || size < sizes_.min || *first != graph) return std::nullopt;
  return Specimen{.input = std::move(input), .state = State{size, size}};
}

SourcePointer with_valid_sizes(std::shared_ptr<const SizedSource> source) {
  const auto [min, max, reach] = source->sizes();
  if (1 <= min && min <= max && reach <= kLargestSize) return source;
  return faulty_source(source->arity(),
                       fmt::format("a generator needs sizes with 1 ≤ min ≤ max ≤ {}, not {} to {}",
                                   kLargestSize, min, min > max ? max : reach));
}

SourcePointer same_size_source(const std::vector<SourcePointer>& sources) {
  std::vector<ShapePointer> shapes;
  Sizes common{1, kLargestSize, kLargestSize};
  for (const SourcePointer& source : sources) {
    const auto* sized = dynamic_cast<const SizedSource*>(source.get());
    if (sized == nullptr || sized->arity() != 1) {
      return faulty_source(
          static_cast<int>(sources.size()),
          "gen::same_size() takes generators of one matrix, vector, subset or graph, "
          "with valid sizes. Apply such_that() or gen::build() to its result");
    }
    shapes.push_back(sized->shapes().front());
    const Sizes& own = sized->sizes();
    common = {std::max(common.min, own.min), std::min(common.max, own.max),
              std::min(common.reach, own.reach)};
  }
  return with_valid_sizes(std::make_shared<SizedSource>(std::move(shapes), common));
}

}  // namespace lemmacheck
