#include <mutex>

#include "harness/generators/generator.hpp"

namespace lemmacheck {
namespace {

// RapidCheck's own generators may use global state. They nest, if built on ours.
std::recursive_mutex rapidcheck_mutex;

class RapidCheckSource final : public Source {
 public:
  RapidCheckSource(int arity, const rc::Gen<Input>& generator)
      : arity_(arity), generator_(generator) {}

  int arity() const override { return arity_; }

  Specimen draw(Random& random) const override {
    const std::scoped_lock lock(rapidcheck_mutex);
    const rc::Random seed(random());
    return specimen_of(generator_(seed, random.integer(0, rc::kNominalSize)));
  }

  std::optional<Specimen> move(const Specimen& /*specimen*/, Random& random) const override {
    return draw(random);
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    const auto* tree = std::any_cast<rc::Shrinkable<Input>>(&specimen.state);
    if (tree == nullptr) return false;
    std::unique_lock lock(rapidcheck_mutex);
    rc::Seq<rc::Shrinkable<Input>> candidates = tree->shrinks();
    while (const auto candidate = candidates.next()) {
      std::optional<Specimen> simpler;
      try {
        simpler = specimen_of(*candidate);
      } catch (const rc::GenerationFailure&) {
        continue;
      }
      lock.unlock();  // The offer runs the claim, perhaps on threads that draw.
      const bool taken = offer(std::move(*simpler));
      lock.lock();
      if (taken) return true;
    }
    return false;
  }

  std::optional<Specimen> adopt(Input input) const override { return Specimen{std::move(input)}; }

 private:
  static Specimen specimen_of(const rc::Shrinkable<Input>& tree) {
    return {.input = tree.value(), .state = tree};
  }

  int arity_;
  rc::Gen<Input> generator_;
};

}  // namespace

rc::Shrinkable<Input> shrinkable_draw(const SourcePointer& source, rc::Random random) {
  // RapidCheck wants the candidates as a sequence, and sources offer them one by one.
  constexpr std::size_t kMostCandidates = 300;
  const auto candidates_of = [source](const Specimen& specimen) {
    std::vector<Specimen> candidates;
    source->shrink(specimen, [&](Specimen candidate) {
      candidates.push_back(std::move(candidate));
      return candidates.size() == kMostCandidates;
    });
    return rc::seq::fromContainer(std::move(candidates));
  };
  Random own(random.next());
  return rc::shrinkable::map(rc::shrinkable::shrinkRecur(source->draw(own), candidates_of),
                             [](Specimen specimen) { return std::move(specimen.input); });
}

SourcePointer rapidcheck_source(int arity, const rc::Gen<Input>& generator) {
  return traced_source(std::make_shared<RapidCheckSource>(arity, generator));
}

}  // namespace lemmacheck
