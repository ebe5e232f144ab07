#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "algorithms/numeric/gave_up.hpp"
#include "harness/generators/source.hpp"

namespace lemmacheck {
namespace {

class ProductSource final : public Source {
 public:
  explicit ProductSource(std::vector<SourcePointer> factors) : factors_(std::move(factors)) {}

  int arity() const override { return total(&Source::arity); }

  Specimen draw(Random& random) const override {
    return *assembled([&](const Source& factor) { return factor.draw(random); });
  }

  Specimen start(Random& random, Range range) const override {
    return *assembled([&](const Source& factor) { return factor.start(random, range); });
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    if (factors_.empty()) return std::nullopt;
    std::vector<Specimen> parts = specimen.parts;
    // Usually one factor moves; sometimes more, for inputs that have to change together.
    do {
      const int i = random.below(static_cast<int>(factors_.size()));
      if (auto moved = factors_[i]->move(parts[i], random)) parts[i] = std::move(*moved);
    } while (random.coin(0.25));
    return joined(std::move(parts));
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    for (std::size_t i = 0; i < factors_.size(); ++i) {
      const auto with_part = [&](Specimen part) {
        std::vector<Specimen> parts = specimen.parts;
        parts[i] = std::move(part);
        return offer(joined(std::move(parts)));
      };
      if (factors_[i]->shrink(specimen.parts[i], with_part)) return true;
    }
    return false;
  }

  std::optional<Specimen> adopt(Input input) const override {
    return shared_out(input, &Source::arity, &Source::adopt);
  }

  bool knows_its_class() const override {
    return std::ranges::all_of(factors_, &Source::knows_its_class);
  }
  Input recipe(const Specimen& specimen) const override {
    return gathered(specimen, &Source::recipe);
  }
  int recipe_arity() const override { return total(&Source::recipe_arity); }
  std::optional<Specimen> from_recipe(Input recipe) const override {
    return shared_out(recipe, &Source::recipe_arity, &Source::from_recipe);
  }
  Input rebuilt(const Specimen& specimen) const override {
    return gathered(specimen, &Source::rebuilt);
  }
  void list_drawn(const Specimen& specimen, std::vector<double>& drawn) const override {
    for (std::size_t i = 0; i < factors_.size(); ++i)
      factors_[i]->list_drawn(specimen.parts[i], drawn);
  }

  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    bool placed = false;
    auto specimen = assembled([&](const Source& factor) -> std::optional<Specimen> {
      if (placed) return factor.draw(random);
      auto part = factor.around(graph, random);
      placed = part.has_value();
      return placed ? part : factor.draw(random);
    });
    return placed ? specimen : std::nullopt;
  }

 private:
  int total(int (Source::*count)() const) const {
    return std::transform_reduce(factors_.begin(), factors_.end(), 0, std::plus(),
                                 std::mem_fn(count));
  }

  Input gathered(const Specimen& specimen, Input (Source::*values)(const Specimen&) const) const {
    Input all;
    for (std::size_t i = 0; i < factors_.size(); ++i)
      std::ranges::move(std::invoke(values, factors_[i], specimen.parts[i]),
                        std::back_inserter(all));
    return all;
  }

  std::optional<Specimen> shared_out(const Input& values, int (Source::*count)() const,
                                     std::optional<Specimen> (Source::*make)(Input) const) const {
    auto end = values.begin();
    return assembled([&](const Source& factor) {
      const auto begin = std::exchange(end, end + (factor.*count)());
      return (factor.*make)(Input(begin, end));
    });
  }

  static Specimen joined(std::vector<Specimen> parts) {
    Input input;
    for (const Specimen& part : parts)
      input.insert(input.end(), part.input.begin(), part.input.end());
    return {std::move(input), std::move(parts)};
  }

  std::optional<Specimen> assembled(
      const std::function<std::optional<Specimen>(const Source&)>& part_of) const {
    std::vector<Specimen> parts;
    for (const SourcePointer& factor : factors_) {
      std::optional<Specimen> part = part_of(*factor);
      if (!part) return std::nullopt;
      parts.push_back(std::move(*part));
    }
    return joined(std::move(parts));
  }

  std::vector<SourcePointer> factors_;
};

class BuiltSource : public Source {
 public:
  BuiltSource(SourcePointer base, int arity, std::function<Input(const Input&)> build)
      : base_(std::move(base)), arity_(arity), build_(std::move(build)) {}

  int arity() const override { return arity_; }
  Specimen draw(Random& random) const override { return built(base_->draw(random)); }
  Specimen start(Random& random, Range range) const override {
    return built(base_->start(random, range));
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    if (specimen.parts.empty()) return draw(random);
    return built(base_->move(specimen.parts.front(), random));
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    return !specimen.parts.empty() && base_->shrink(specimen.parts.front(), [&](Specimen simpler) {
      return offer(built(std::move(simpler)));
    });
  }

  std::optional<Specimen> adopt(Input input) const override { return Specimen{std::move(input)}; }
  bool knows_its_class() const override { return false; }

  Input recipe(const Specimen& specimen) const override {
    return specimen.parts.empty() ? Input() : base_->recipe(specimen.parts.front());
  }
  int recipe_arity() const override { return base_->recipe_arity(); }
  std::optional<Specimen> from_recipe(Input recipe) const override {
    return built(base_->from_recipe(std::move(recipe)));
  }
  Input rebuilt(const Specimen& specimen) const override {
    return specimen.parts.empty() ? specimen.input : build_(base_->rebuilt(specimen.parts.front()));
  }
  void list_drawn(const Specimen& specimen, std::vector<double>& drawn) const override {
    if (!specimen.parts.empty()) base_->list_drawn(specimen.parts.front(), drawn);
  }

  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    std::optional<Specimen> specimen = built(base_->around(graph, random));
    const Graph* first = specimen ? first_graph(specimen->input) : nullptr;
    return first != nullptr && *first == graph ? specimen : std::nullopt;
  }

 private:
  Specimen built(Specimen base) const {
    Specimen specimen{build_(base.input)};
    specimen.parts.push_back(std::move(base));
    return specimen;
  }

  std::optional<Specimen> built(std::optional<Specimen> base) const {
    return base ? std::optional(built(std::move(*base))) : std::nullopt;
  }

  SourcePointer base_;
  int arity_;
  std::function<Input(const Input&)> build_;
};

class ChosenSource final : public BuiltSource {
 public:
  ChosenSource(SourcePointer index, const std::vector<Input>& choices)
      : BuiltSource(
            std::move(index), choices.empty() ? 1 : static_cast<int>(choices[0].size()),
            [choices](const Input& place) { return choices.at(std::get<std::int64_t>(place[0])); }),
        choices_(choices) {}

  std::optional<Specimen> adopt(Input input) const override {
    const auto found = std::ranges::find_if(
        choices_, [&](const Input& choice) { return are_identical(choice, input); });
    if (found == choices_.end()) return std::nullopt;
    return BuiltSource::from_recipe({std::int64_t{found - choices_.begin()}});
  }
  bool knows_its_class() const override { return true; }
  Input recipe(const Specimen& specimen) const override { return specimen.input; }
  int recipe_arity() const override { return arity(); }
  std::optional<Specimen> from_recipe(Input recipe) const override {
    return adopt(std::move(recipe));
  }

 private:
  std::vector<Input> choices_;
};

class DrawnSource final : public Source {
 public:
  DrawnSource(int arity, std::function<Input(Random&)> draw)
      : arity_(arity), draw_(std::move(draw)) {}

  int arity() const override { return arity_; }
  Specimen draw(Random& random) const override { return {draw_(random)}; }
  std::optional<Specimen> move(const Specimen& /*specimen*/, Random& random) const override {
    return draw(random);
  }
  bool shrink(const Specimen& /*specimen*/, const Offer& /*offer*/) const override { return false; }
  std::optional<Specimen> adopt(Input input) const override { return Specimen{std::move(input)}; }

 private:
  int arity_;
  std::function<Input(Random&)> draw_;
};

class RefinedSource final : public Source {
 public:
  RefinedSource(SourcePointer base, Refinement refinement)
      : base_(std::move(base)), refinement_(std::move(refinement)) {}

  int arity() const override { return base_->arity(); }

  Specimen draw(Random& random) const override {
    return first_admitted(random, [&] { return base_->draw(random); });
  }

  Specimen start(Random& random, Range range) const override {
    return first_admitted(random, [&] { return base_->start(random, range); });
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    if (refinement_.move && random.coin()) return adopt(refinement_.move(specimen.input, random));
    return admitted(base_->move(specimen, random));
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    const auto offer_member = [&](std::optional<Specimen> candidate) {
      candidate = admitted(std::move(candidate));
      return candidate && offer(std::move(*candidate));
    };
    if (refinement_.shrinks) {
      for (Input& candidate : refinement_.shrinks(specimen.input)) {
        if (offer_member(base_->adopt(std::move(candidate)))) return true;
      }
    }
    return base_->shrink(specimen, offer_member);
  }

  std::optional<Specimen> adopt(Input input) const override {
    return admitted(base_->adopt(std::move(input)));
  }

  bool knows_its_class() const override { return base_->knows_its_class(); }
  Input recipe(const Specimen& specimen) const override { return base_->recipe(specimen); }
  int recipe_arity() const override { return base_->recipe_arity(); }
  std::optional<Specimen> from_recipe(Input recipe) const override {
    return admitted(base_->from_recipe(std::move(recipe)));
  }
  Input rebuilt(const Specimen& specimen) const override { return base_->rebuilt(specimen); }
  void list_drawn(const Specimen& specimen, std::vector<double>& drawn) const override {
    base_->list_drawn(specimen, drawn);
    if (!refinement_.is_drawn) return;
    if (const double x = std::get<double>(specimen.input[0]); refinement_.is_drawn(x))
      drawn.push_back(x);
  }

  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    return admitted(base_->around(graph, random));
  }

 private:
  std::optional<Specimen> admitted(std::optional<Specimen> specimen) const {
    if (specimen && refinement_.admits && !refinement_.admits(specimen->input)) return std::nullopt;
    return specimen;
  }

  Specimen first_admitted(Random& random, const std::function<Specimen()>& from_base) const {
    constexpr int kMostTries = 1000;
    const bool other = refinement_.other_draws && random.coin(refinement_.other_share);
    for (int tries = 0; tries < kMostTries; ++tries) {
      auto specimen =
          other ? adopt(refinement_.other_draws->draw(random).input) : admitted(from_base());
      if (specimen) return std::move(*specimen);
    }
    if (other) {
      throw std::invalid_argument(
          "in 1000 draws, the generator given to mixed_with() made nothing within the range or "
          "class "
          "of the first. Widen the first");
    }
    throw GaveUp(
        "a generator found no member of its class in 1000 draws. Construct them with gen::build()");
  }

  SourcePointer base_;
  Refinement refinement_;
};

}  // namespace

Specimen& Specimen::graph_part() {
  for (Specimen& part : parts) {
    if (first_graph(part.input) != nullptr) return part.graph_part();
  }
  return *this;
}

SourcePointer product_source(std::vector<SourcePointer> factors) {
  if (factors.size() == 1) return factors.front();
  return std::make_shared<ProductSource>(std::move(factors));
}

SourcePointer built_source(SourcePointer base, int arity,
                           std::function<Input(const Input&)> build) {
  return std::make_shared<BuiltSource>(std::move(base), arity, std::move(build));
}

SourcePointer chosen_source(SourcePointer index, const std::vector<Input>& choices) {
  return std::make_shared<ChosenSource>(std::move(index), choices);
}

SourcePointer drawn_source(int arity, std::function<Input(Random&)> draw) {
  return std::make_shared<DrawnSource>(arity, std::move(draw));
}

SourcePointer faulty_source(int arity, std::string fault) {
  return drawn_source(
      arity, [fault = std::move(fault)](Random&) -> Input { throw std::invalid_argument(fault); });
}

SourcePointer refined_source(SourcePointer base, Refinement refinement) {
  const bool takes_values_on_trust =
      !base->knows_its_class() && (refinement.move || refinement.shrinks || refinement.other_draws);
  SourcePointer refined = std::make_shared<RefinedSource>(std::move(base), std::move(refinement));
  return takes_values_on_trust ? traced_source(std::move(refined)) : refined;
}

}  // namespace lemmacheck
