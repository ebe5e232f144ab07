#include <algorithm>

#include "harness/domain/combinators.hpp"

namespace lemmacheck {
namespace {

class ChosenDomain final : public Domain {
 public:
  ChosenDomain(Signature types, std::vector<Input> choices)
      : Domain(std::move(types)), choices_(std::move(choices)) {}

  Specimen draw(Random& random, const Range& range) const override {
    const int count = static_cast<int>(choices_.size());
    return choice(random.below(Range{.share = range.share}.greatest_of({1, count, count})));
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    for (int place = 0; place < std::any_cast<int>(specimen.state); ++place) {
      if (offer(choice(place))) return true;
    }
    return false;
  }

  std::optional<Specimen> adopt(Input input) const override {
    const auto found = std::ranges::find_if(
        choices_, [&](const Input& candidate) { return are_the_same(candidate, input); });
    if (found == choices_.end()) return std::nullopt;
    return choice(static_cast<int>(found - choices_.begin()));
  }

  std::vector<Chapter> small_cases() const override {
    const auto at = [this](std::int64_t place, Random&) { return choice(static_cast<int>(place)); };
    return {{static_cast<double>(choices_.size()), at, "choices"}};
  }

 private:
  Specimen choice(int place) const { return {.input = choices_[place], .state = place}; }

  std::vector<Input> choices_;
};

}  // namespace

DomainPointer chosen_domain(Signature types, std::vector<Input> choices) {
  if (choices.empty()) return faulty_domain(std::move(types), "gen::one_of() needs a choice");
  return std::make_shared<ChosenDomain>(std::move(types), std::move(choices));
}

}  // namespace lemmacheck
