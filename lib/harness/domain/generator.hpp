#pragma once

#include <rapidcheck.h>

#include "harness/domain/combinators.hpp"

namespace lemmacheck {

// The bridges to RapidCheck, in both directions.
rc::Shrinkable<Input> shrinkable_draw(const DomainPointer& domain, rc::Random random, int size);
DomainPointer rapidcheck_domain(Signature types, const rc::Gen<Input>& generator);

template <class T>
class Generator;

template <class T>
DomainPointer domain_of(const Generator<T>& generator) {
  return generator.domain();
}

// Any RapidCheck generator will do. It shrinks in its own way, and has no moves.
template <class T>
DomainPointer domain_of(const rc::Gen<T>& generator) {
  return rapidcheck_domain(MembersOf<T>::signature(), rc::gen::map(generator, &encode<T>));
}

// The arguments that these generators give to a body.
template <class... Generators>
using ArgumentsOf = decltype((Types<>() + ... + MembersOf<typename Generators::ValueType>()));

template <class... Generators>
using TupleGenerator = Generator<typename ArgumentsOf<Generators...>::Tuple>;

// An rc::Gen<T> that also knows its class of inputs and the moves of a search within it. Where T is
// a tuple, the functions given here take its members as separate arguments.
template <class T>
class Generator : public rc::Gen<T> {
 public:
  explicit Generator(DomainPointer domain)
      : rc::Gen<T>([domain](const rc::Random& random, int size) {
          return rc::shrinkable::map(shrinkable_draw(domain, random, size), &decode<T>);
        }),
        domain_(std::move(domain)) {}

  // Narrows the class: bool(values...). Unlike assume(), it also holds back moves.
  template <class Predicate>
  Generator such_that(Predicate predicate) const {
    return refined({.admits = taking_input(MembersOf<T>(), predicate)});
  }

  // Takes this share of the draws from another generator, say of equality cases. They must lie in
  // this one's class, and then move and shrink as its own do.
  Generator mixed_with(double share, const Generator& other) const {
    return refined({.other_draws = other.domain(), .other_share = share});
  }

  // Adds a move for the search: T(values..., Random&).
  template <class Move>
  Generator with_move(Move move) const {
    return refined(
        {.move = [erased = taking_input(MembersOf<T>(), move)](const Input& input, Random& random) {
          return encode<T>(erased(input, random));
        }});
  }

  // Adds simpler candidates, tried first: std::vector<T>(values...).
  template <class Shrinks>
  Generator with_shrinks(Shrinks shrinks) const {
    return refined(
        {.shrinks = [erased = taking_input(MembersOf<T>(), shrinks)](const Input& input) {
          std::vector<Input> candidates;
          for (const T& candidate : erased(input)) candidates.push_back(encode(candidate));
          return candidates;
        }});
  }

  // These values, and then those of a generator that depends on them: next(values...).
  template <class Next>
  auto then(Next next) const {
    const auto erased = taking_input(MembersOf<T>(), std::move(next));
    using Second = decltype(erased(Input()));
    return TupleGenerator<Generator, Second>(
        dependent_domain(domain_, ArgumentsOf<Second>::signature(),
                         [erased](const Input& first) { return domain_of(erased(first)); }));
  }

  const DomainPointer& domain() const { return domain_; }

 private:
  Generator refined(Refinement refinement) const {
    return Generator(refined_domain(domain_, std::move(refinement)));
  }

  DomainPointer domain_;
};

// From T(Random&), for a class that has every value of T.
template <class Draw>
auto any_value(Draw draw) {
  using T = std::invoke_result_t<const Draw&, Random&>;
  return Generator<T>(
      drawn_domain(MembersOf<T>::signature(),
                   [draw = std::move(draw)](Random& random) { return encode(draw(random)); }));
}

namespace gen {

// The values of all these generators, each drawn on its own.
template <class... Generators>
TupleGenerator<Generators...> tuple(const Generators&... generators) {
  return TupleGenerator<Generators...>(product_domain({domain_of(generators)...}));
}

// The same, with one size for all the matrices, vectors, subsets and graphs that they draw or build
// from. It is within the sizes of each.
template <class... Generators>
TupleGenerator<Generators...> same_size(const Generators&... generators) {
  return TupleGenerator<Generators...>(same_size_domain({domain_of(generators)...}));
}

// Unless their lengths are given, random lists have 1 to 6 items, and a search goes up to 30.
template <class Items, class Item = typename Items::ValueType>
Generator<std::vector<Item>> list(const Items& items, Sizes lengths = {}) {
  const auto joined = [](const std::vector<Specimen>& parts) {
    std::vector<Item> all;
    all.reserve(parts.size());
    for (const Specimen& part : parts) all.push_back(decode<Item>(part.input));
    return Value(std::move(all));
  };
  const auto split = [](const Value& value) {
    std::vector<Input> parts;
    for (const Item& item : value.as<std::vector<Item>>()) parts.push_back(encode(item));
    return parts;
  };
  return Generator<std::vector<Item>>(list_domain(domain_of(items), lengths.or_up_to(6, 30),
                                                  {&type_of<std::vector<Item>>(), joined, split}));
}

// function(values...) of what the generators give: the way to meet a hypothesis by construction.
// Moves and shrinks act on those values.
template <class Function, class... Generators>
auto build(Function function, const Generators&... generators) {
  const auto erased = taking_input(ArgumentsOf<Generators...>(), std::move(function));
  using T = decltype(erased(Input()));
  return Generator<T>(built_domain(product_domain({domain_of(generators)...}),
                                   MembersOf<T>::signature(),
                                   [erased](const Input& input) { return encode(erased(input)); }));
}

// From T(Random&). Add to it with_move(), with_shrinks() and such_that().
template <class Draw>
auto custom(Draw draw) {
  const auto drawn = any_value(std::move(draw));
  return std::remove_const_t<decltype(drawn)>(traced_domain(drawn.domain()));
}

// One of the choices; it shrinks towards the first.
template <class T>
Generator<T> one_of(std::initializer_list<T> choices) {
  std::vector<Input> listed;
  for (const T& choice : choices) listed.push_back(encode(choice));
  return Generator<T>(chosen_domain(MembersOf<T>::signature(), std::move(listed)));
}

// The generator that the type's InputType names.
template <class T>
Generator<T> any() {
  return Generator<T>(domain_of(InputType<T>::generator()));
}

}  // namespace gen

// How RapidCheck shows a counterexample.
template <class T>
  requires std::same_as<T, Matrix> || std::same_as<T, Vector> || std::same_as<T, Graph>
void showValue(const T& value, std::ostream& stream) {  // NOLINT(readability-identifier-naming)
  stream << to_python(value);
}

}  // namespace lemmacheck

// So that a property of RapidCheck's can take a user's input type as a parameter.
template <class T>
  requires requires { lemmacheck::InputType<T>::generator(); }
struct rc::Arbitrary<T> {
  static Gen<T> arbitrary() { return lemmacheck::InputType<T>::generator(); }
};
