#include "harness/domain/shape.hpp"

#include "algorithms/numeric/gave_up.hpp"

namespace lemmacheck {
namespace {

class ShapeDomain final : public Domain {
 public:
  ShapeDomain(ShapePointer shape, int size)
      : Domain({&shape->type()}), shape_(std::move(shape)), size_(size) {}

  Specimen draw(Random& random, const Range& range) const override {
    if (size_ > kLargestSize) throw GaveUp("inputs are drawn up to a size of 5000");
    constexpr int kMostTries = 10;
    // Some inputs stay ordinary, so that a corner meets those too.
    const int tries = range.corner != Range::kNone && random.coin(0.85) ? kMostTries : 0;
    for (int i = 0; i < tries; ++i) {
      if (auto corner = adopt({shape_->corner(size_, random)})) return std::move(*corner);
    }
    return {{shape_->draw(size_, random)}};
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    Value value = specimen.input.front();
    do {
      value = shape_->moved(value, size_, random);
    } while (random.coin(0.15));
    return adopt({std::move(value)});
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    return shape_->simplify(specimen.input.front(), [&](Value simpler) {
      std::optional<Specimen> member = adopt({std::move(simpler)});
      return member && offer(std::move(*member));
    });
  }

  std::optional<Specimen> adopt(Input input) const override {
    if (!is_member(input.front())) return std::nullopt;
    return Specimen{std::move(input)};
  }

  std::vector<Chapter> small_cases() const override {
    const std::optional<Chapter> all = shape_->simplest(size_);
    if (!all) return {};
    return {all->mapped([this](Specimen one, Random&) { return adopt(std::move(one.input)); })};
  }

  std::optional<GraphFamily> graphs() const override {
    const std::optional<GraphClass> members = shape_->graph_class();
    return members ? std::optional(GraphFamily{*members, {size_, size_, size_}}) : std::nullopt;
  }

  std::optional<Specimen> around(const Graph& graph, Random& /*random*/) const override {
    return &shape_->type() == &type_of<Graph>() ? adopt({graph}) : std::nullopt;
  }

 private:
  bool is_member(const Value& value) const {
    return size_of(value).value_or(size_) == size_ && shape_->admits(value, size_);
  }

  std::optional<Chart> chart_at(const Value& value, Random& random) const override {
    return shape_->chart_at(value, random);
  }

  Input fitted(Input input, const Refit& how) const override {
    Value& value = input.front();
    const int old_size = how.old_size > 0 ? how.old_size : size_;
    if (size_of(value).value_or(old_size) != old_size) return input;
    if (old_size > size_) value = shape_->restricted(value, how.kept);
    for (int size = old_size; size < size_; ++size)
      value = shape_->grown(value, size, how.model, *how.random);
    if (how.is_free && !is_member(value)) value = shape_->fitted(value, how);
    return input;
  }

  ShapePointer shape_;
  int size_;
};

}  // namespace

DomainPointer shape_domain(ShapePointer shape, int size) {
  return std::make_shared<ShapeDomain>(std::move(shape), size);
}

}  // namespace lemmacheck
