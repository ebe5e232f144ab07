#include <stdexcept>

#include "harness/domain/combinators.hpp"

namespace lemmacheck {
namespace {

class DrawnDomain final : public Domain {
 public:
  DrawnDomain(Signature types, std::function<Input(Random&)> draw)
      : Domain(std::move(types)), draw_(std::move(draw)) {}

  Specimen draw(Random& random, const Range& /*range*/) const override { return {draw_(random)}; }
  std::optional<Specimen> adopt(Input input) const override { return Specimen{std::move(input)}; }

 private:
  std::function<Input(Random&)> draw_;
};

}  // namespace

DomainPointer drawn_domain(Signature types, std::function<Input(Random&)> draw) {
  return std::make_shared<DrawnDomain>(std::move(types), std::move(draw));
}

DomainPointer faulty_domain(Signature types, std::string fault) {
  return drawn_domain(std::move(types), [fault = std::move(fault)](Random&) -> Input {
    throw std::invalid_argument(fault);
  });
}

}  // namespace lemmacheck
