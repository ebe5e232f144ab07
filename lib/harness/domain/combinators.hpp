#pragma once

#include "harness/domain/domain.hpp"

// The ways to make a domain of functions, or of other domains.
namespace lemmacheck {

// Draws only: a move is a fresh draw. Its class is all values of the types.
DomainPointer drawn_domain(Signature types, std::function<Input(Random&)> draw);
// Throws std::invalid_argument when used. Generators are made before main() begins, where an
// exception could not be reported.
DomainPointer faulty_domain(Signature types, std::string fault);
// It shrinks towards the first choice.
DomainPointer chosen_domain(Signature types, std::vector<Input> choices);

// The inputs of several domains, one after the other.
DomainPointer product_domain(std::vector<DomainPointer> factors);
// The same, with their matrices, vectors, subsets and graphs made to agree in size.
DomainPointer same_size_domain(const std::vector<DomainPointer>& factors);
// An input of `first`, and then one of the domain that it gives, whose types are `second`.
DomainPointer dependent_domain(DomainPointer first, const Signature& second,
                               std::function<DomainPointer(const Input&)> second_for);

// Between a list and the inputs that are its items.
struct ListCodec {
  const ValueType* type;
  Value (*joined)(const std::vector<Specimen>& items);
  std::vector<Input> (*split)(const Value& list);
};
DomainPointer list_domain(DomainPointer item, Sizes lengths, ListCodec codec);

// The image of a domain. Moves and shrinks act on the values it is built from.
DomainPointer built_domain(DomainPointer base, Signature types,
                           std::function<Input(const Input&)> build);
// For a domain whose members are known only as what its functions return. Its recipe lists the
// calls that gave a specimen.
DomainPointer traced_domain(DomainPointer base);

// Changes to a domain. Those left empty change nothing.
struct Refinement {
  std::function<bool(const Input&)> admits{};
  std::function<Input(const Input&, Random&)> move{};
  std::function<std::vector<Input>(const Input&)> shrinks{};
  DomainPointer other_draws{};
  double other_share = 0;
  // Where it is not, a draw from the base takes the place of other draws that miss the class.
  bool insists_on_others = true;
};
DomainPointer refined_domain(DomainPointer base, Refinement refinement);

}  // namespace lemmacheck
