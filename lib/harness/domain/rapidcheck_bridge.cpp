#include <algorithm>
#include <deque>
#include <mutex>

#include "harness/domain/generator.hpp"

namespace lemmacheck {
namespace {

// RapidCheck's own generators may use global state. They nest, if built on ours.
std::recursive_mutex rapidcheck_mutex;

class RapidCheckDomain final : public Domain {
 public:
  RapidCheckDomain(Signature types, const rc::Gen<Input>& generator)
      : Domain(std::move(types)), generator_(generator) {}

  Specimen draw(Random& random, const Range& range) const override {
    const std::scoped_lock lock(rapidcheck_mutex);
    const rc::Random seed(random());
    const int greatest = static_cast<int>(range.share * rc::kNominalSize);
    return specimen_of(generator_(seed, random.integer(0, greatest)));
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

  rc::Gen<Input> generator_;
};

// RapidCheck pulls candidates from a sequence, and domains push them. So they are fetched in
// batches, each twice as long as the last.
class Candidates {
 public:
  Candidates(DomainPointer domain, Specimen specimen)
      : domain_(std::move(domain)), specimen_(std::move(specimen)) {}

  rc::Maybe<Specimen> operator()() {
    if (batch_.empty() && has_more_) fetch();
    if (batch_.empty()) return rc::Nothing;
    Specimen next = std::move(batch_.front());
    batch_.pop_front();
    return next;
  }

 private:
  void fetch() {
    constexpr std::size_t kFirstBatch = 8;
    std::size_t place = 0;
    has_more_ = domain_->shrink(specimen_, [&](Specimen candidate) {
      if (place++ >= fetched_) batch_.push_back(std::move(candidate));
      return batch_.size() == fetched_ + kFirstBatch;
    });
    fetched_ += batch_.size();
  }

  DomainPointer domain_;
  Specimen specimen_;
  std::deque<Specimen> batch_;
  std::size_t fetched_ = 0;
  bool has_more_ = true;
};

}  // namespace

rc::Shrinkable<Input> shrinkable_draw(const DomainPointer& domain, rc::Random random, int size) {
  const auto candidates_of = [domain](Specimen specimen) {
    return rc::makeSeq<Candidates>(domain, std::move(specimen));
  };
  Random own(random.next());
  const Range range{.share = std::clamp(1.0 * size / rc::kNominalSize, 0.0, 1.0)};
  return rc::shrinkable::map(rc::shrinkable::shrinkRecur(domain->draw(own, range), candidates_of),
                             [](Specimen specimen) { return std::move(specimen.input); });
}

DomainPointer rapidcheck_domain(Signature types, const rc::Gen<Input>& generator) {
  return traced_domain(std::make_shared<RapidCheckDomain>(std::move(types), generator));
}

}  // namespace lemmacheck
