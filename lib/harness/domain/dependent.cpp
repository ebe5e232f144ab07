#include <algorithm>

#include "harness/domain/combinators.hpp"

namespace lemmacheck {
namespace {

Signature followed_by(Signature first, const Signature& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// A specimen has two parts, and its state is the domain of the second. When the first part changes,
// the second is refitted to its new domain.
class DependentDomain final : public Domain {
 public:
  DependentDomain(DomainPointer first, const Signature& second,
                  std::function<DomainPointer(const Input&)> second_for)
      : Domain(followed_by(first->types(), second)),
        first_(std::move(first)),
        second_for_(std::move(second_for)) {}

  Specimen draw(Random& random, const Range& range) const override {
    return *with_drawn(first_->draw(random, range), random, range);
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    if (random.coin(0.35))
      return with_first(specimen, first_->move(specimen.parts[0], random), random);
    return with_second(specimen, second_of(specimen)->move(specimen.parts[1], random));
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    // A crop may lose the part of the second that matters, so several are tried.
    constexpr int kMostRefits = 8;
    const auto offer_first = [&](const Specimen& simpler) {
      std::vector<Input> offered;
      for (int seed = 0; seed < kMostRefits; ++seed) {
        Random random(seed);
        std::optional<Specimen> candidate = with_first(specimen, simpler, random);
        if (!candidate || std::ranges::any_of(offered, [&](const Input& earlier) {
              return are_the_same(earlier, candidate->parts[1].input);
            })) {
          continue;
        }
        offered.push_back(candidate->parts[1].input);
        const bool is_unchanged = are_the_same(offered.back(), specimen.parts[1].input);
        if (offer(std::move(*candidate))) return true;
        if (is_unchanged) break;
      }
      return false;
    };
    return first_->shrink(specimen.parts[0], offer_first) ||
           second_of(specimen)->shrink(specimen.parts[1], [&](Specimen simpler) {
             return offer(*with_second(specimen, std::move(simpler)));
           });
  }

  std::optional<Specimen> adopt(Input input) const override {
    const auto middle = input.begin() + std::ssize(first_->types());
    return completed(first_->adopt(Input(input.begin(), middle)), [&](const Domain& second) {
      return second.adopt(Input(middle, input.end()));
    });
  }

  // That is not known of a second domain before it is made.
  bool knows_its_class() const override { return false; }

  std::vector<Chapter> small_cases() const override {
    std::vector<Chapter> chapters = first_->small_cases();
    for (Chapter& chapter : chapters) {
      chapter = chapter.mapped([this](Specimen first, Random& random) {
        return with_drawn(std::move(first), random, {});
      });
      chapter.draws_the_rest = true;
    }
    return chapters;
  }

  std::optional<GraphFamily> graphs() const override { return first_->graphs(); }
  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    return with_drawn(first_->around(graph, random), random, {});
  }

  void write_recipe(const Specimen& specimen, RecipeWriter& writer) const override {
    first_->write_recipe(specimen.parts[0], writer);
    second_of(specimen)->write_recipe(specimen.parts[1], writer);
  }

  std::optional<Specimen> from_recipe(RecipeReader& recipe) const override {
    return completed(first_->from_recipe(recipe), [&](const Domain& second) {
      const bool was_free = std::exchange(recipe.refit.is_free, recipe.refit.random != nullptr);
      std::optional<Specimen> part = second.from_recipe(recipe);
      recipe.refit.is_free = was_free;
      return part;
    });
  }

  Input rebuilt(const Specimen& specimen) const override {
    Input input = first_->rebuilt(specimen.parts[0]);
    std::ranges::move(second_for_(input)->rebuilt(specimen.parts[1]), std::back_inserter(input));
    return input;
  }

  std::optional<Sizes> sizes() const override { return first_->sizes(); }
  DomainPointer at_size(int size) const override {
    const Signature second(types().begin() + std::ssize(first_->types()), types().end());
    return dependent_domain(first_->at_size(size), second, second_for_);
  }

 private:
  static const DomainPointer& second_of(const Specimen& specimen) {
    return std::any_cast<const DomainPointer&>(specimen.state);
  }

  static std::optional<Specimen> paired(Specimen first, DomainPointer domain,
                                        std::optional<Specimen> second) {
    if (!second) return std::nullopt;
    Input input = first.input;
    input.insert(input.end(), second->input.begin(), second->input.end());
    return Specimen{std::move(input), {std::move(first), std::move(*second)}, std::move(domain)};
  }

  template <class MakeSecond>
  std::optional<Specimen> completed(std::optional<Specimen> first, const MakeSecond& make) const {
    if (!first) return std::nullopt;
    const DomainPointer domain = second_for_(first->input);
    return paired(std::move(*first), domain, make(*domain));
  }

  std::optional<Specimen> with_drawn(std::optional<Specimen> first, Random& random,
                                     const Range& range) const {
    return completed(std::move(first),
                     [&](const Domain& second) { return second.draw(random, range); });
  }

  std::optional<Specimen> with_first(const Specimen& specimen, std::optional<Specimen> first,
                                     Random& random) const {
    return completed(std::move(first), [&](const Domain& second) {
      return second.refitted(*second_of(specimen), specimen.parts[1],
                             {.random = &random, .is_free = true, .seed = random()});
    });
  }

  static std::optional<Specimen> with_second(const Specimen& specimen,
                                             std::optional<Specimen> second) {
    return paired(specimen.parts[0], second_of(specimen), std::move(second));
  }

  DomainPointer first_;
  std::function<DomainPointer(const Input&)> second_for_;
};

}  // namespace

DomainPointer dependent_domain(DomainPointer first, const Signature& second,
                               std::function<DomainPointer(const Input&)> second_for) {
  return std::make_shared<DependentDomain>(std::move(first), second, std::move(second_for));
}

}  // namespace lemmacheck
