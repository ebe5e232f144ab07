#include <stdexcept>

#include "algorithms/numeric/gave_up.hpp"
#include "harness/domain/combinators.hpp"

namespace lemmacheck {
namespace {

// Its specimens are those of its base.
class RefinedDomain final : public Domain {
 public:
  RefinedDomain(DomainPointer base, Refinement refinement)
      : Domain(base->types()), base_(std::move(base)), refinement_(std::move(refinement)) {}

  Specimen draw(Random& random, const Range& range) const override {
    constexpr int kMostTries = 1000, kFewTries = 20;
    if (refinement_.other_draws && random.coin(refinement_.other_share)) {
      const bool insists = refinement_.insists_on_others;
      for (int tries = 0; tries < (insists ? kMostTries : kFewTries); ++tries) {
        if (auto specimen = adopt(
                refinement_.other_draws->draw(random, tries < kFewTries ? range : Range()).input))
          return std::move(*specimen);
      }
      if (insists) {
        throw std::invalid_argument(
            "in 1000 draws, the generator given to mixed_with() made nothing within the range or "
            "class of the first. Widen the first");
      }
    }
    // As RapidCheck's own filter does, it looks further afield when the range has no member.
    Range wider = range;
    for (int tries = 0; tries < kMostTries; ++tries) {
      if (auto specimen = admitted(base_->draw(random, wider))) return std::move(*specimen);
      wider.share = std::min(1.0, wider.share + 0.05);
      if (tries == kFewTries) wider.corner = Range::kNone;
      if (tries == 2 * kFewTries) wider.is_at_limit = false;
    }
    throw GaveUp(
        "a generator found no member of its class in 1000 draws. Construct them with gen::build()");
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

  std::vector<Chapter> small_cases() const override {
    std::vector<Chapter> chapters = base_->small_cases();
    for (Chapter& chapter : chapters)
      chapter =
          chapter.mapped([this](Specimen base, Random&) { return admitted(std::move(base)); });
    return chapters;
  }

  std::optional<GraphFamily> graphs() const override { return base_->graphs(); }
  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    return admitted(base_->around(graph, random));
  }

  void write_recipe(const Specimen& specimen, RecipeWriter& writer) const override {
    base_->write_recipe(specimen, writer);
  }
  std::optional<Specimen> from_recipe(RecipeReader& recipe) const override {
    return or_drawn(admitted(base_->from_recipe(recipe)), recipe.refit);
  }
  Input rebuilt(const Specimen& specimen) const override { return base_->rebuilt(specimen); }

  std::optional<Sizes> sizes() const override { return base_->sizes(); }
  DomainPointer at_size(int size) const override {
    Refinement refinement = refinement_;
    if (DomainPointer& others = refinement.other_draws) {
      const Sizes own = others->sizes().value_or(Sizes{size, size, size});
      others = own.min <= size && size <= own.reach ? others->at_size(size) : nullptr;
      refinement.insists_on_others = false;
    }
    return std::make_shared<RefinedDomain>(base_->at_size(size), std::move(refinement));
  }

 private:
  std::optional<Specimen> admitted(std::optional<Specimen> specimen) const {
    if (specimen && refinement_.admits && !refinement_.admits(specimen->input)) return std::nullopt;
    return specimen;
  }

  DomainPointer base_;
  Refinement refinement_;
};

}  // namespace

DomainPointer refined_domain(DomainPointer base, Refinement refinement) {
  const bool takes_values_on_trust =
      !base->knows_its_class() && (refinement.move || refinement.shrinks || refinement.other_draws);
  DomainPointer refined = std::make_shared<RefinedDomain>(std::move(base), std::move(refinement));
  return takes_values_on_trust ? traced_domain(std::move(refined)) : refined;
}

}  // namespace lemmacheck
