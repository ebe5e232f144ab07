#include "harness/domain/combinators.hpp"

namespace lemmacheck {
namespace {

// A specimen that was adopted has no part, unless the function leaves its input as it is.
class BuiltDomain final : public Domain {
 public:
  BuiltDomain(DomainPointer base, Signature types, std::function<Input(const Input&)> build)
      : Domain(std::move(types)), base_(std::move(base)), build_(std::move(build)) {}

  Specimen draw(Random& random, const Range& range) const override {
    return *built(base_->draw(random, range));
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    if (specimen.parts.empty()) return draw(random, {});
    return built(base_->move(specimen.parts.front(), random));
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    return !specimen.parts.empty() && base_->shrink(specimen.parts.front(), [&](Specimen simpler) {
      return offer(*built(std::move(simpler)));
    });
  }

  std::optional<Specimen> adopt(Input input) const override {
    if (base_->knows_its_class() && base_->types() == types()) {
      std::optional<Specimen> image = built(base_->adopt(input));
      if (image && are_the_same(image->input, input)) return image;
    }
    return Specimen{std::move(input)};
  }

  bool knows_its_class() const override { return false; }

  std::vector<Chapter> small_cases() const override {
    std::vector<Chapter> chapters = base_->small_cases();
    for (Chapter& chapter : chapters) {
      chapter = chapter.mapped([this](Specimen base, Random&) { return built(std::move(base)); });
      chapter.contents = "inputs built from " + chapter.contents;
    }
    return chapters;
  }

  std::optional<GraphFamily> graphs() const override { return base_->graphs(); }
  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    return built(base_->around(graph, random));
  }

  void write_recipe(const Specimen& specimen, RecipeWriter& writer) const override {
    if (!specimen.parts.empty()) base_->write_recipe(specimen.parts.front(), writer);
  }

  std::optional<Specimen> from_recipe(RecipeReader& recipe) const override {
    return built(base_->from_recipe(recipe));
  }

  Input rebuilt(const Specimen& specimen) const override {
    return specimen.parts.empty() ? specimen.input : build_(base_->rebuilt(specimen.parts.front()));
  }

  std::optional<Sizes> sizes() const override { return base_->sizes(); }
  DomainPointer at_size(int size) const override {
    return built_domain(base_->at_size(size), types(), build_);
  }

 private:
  std::optional<Specimen> built(std::optional<Specimen> base) const {
    if (!base) return std::nullopt;
    Specimen specimen{build_(base->input)};
    specimen.parts.push_back(std::move(*base));
    return specimen;
  }

  DomainPointer base_;
  std::function<Input(const Input&)> build_;
};

}  // namespace

DomainPointer built_domain(DomainPointer base, Signature types,
                           std::function<Input(const Input&)> build) {
  return std::make_shared<BuiltDomain>(std::move(base), std::move(types), std::move(build));
}

}  // namespace lemmacheck
