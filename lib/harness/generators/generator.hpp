#pragma once

#include <rapidcheck.h>

#include "harness/generators/codec.hpp"
#include "harness/generators/source.hpp"

namespace lemmacheck {

// The bridges to RapidCheck, in both directions.
rc::Shrinkable<Input> shrinkable_draw(const SourcePointer& source, rc::Random random);
SourcePointer rapidcheck_source(int arity, const rc::Gen<Input>& generator);

// An rc::Gen<T> that also knows its class of inputs and the moves of a search within it. Where T is
// a tuple, the functions given here take its members as separate arguments.
template <class T>
class Generator : public rc::Gen<T> {
 public:
  explicit Generator(SourcePointer source)
      : rc::Gen<T>([source](const rc::Random& random, int /*size*/) {
          return rc::shrinkable::map(shrinkable_draw(source, random), &decode<T>);
        }),
        source_(std::move(source)) {}

  // Narrows the class: bool(values...). Unlike assume(), it also holds back moves.
  template <class Predicate>
  Generator such_that(Predicate predicate) const {
    return refined({.admits = taking_input(MembersOf<T>(), predicate)});
  }

  // Takes this share of the draws from another generator, say of equality cases. They must lie in
  // this one's class, and then move and shrink as its own do.
  Generator mixed_with(double share, const Generator& other) const {
    return refined({.other_draws = other.source(), .other_share = share});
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

  const SourcePointer& source() const { return source_; }

 private:
  Generator refined(Refinement refinement) const {
    return Generator(refined_source(source_, std::move(refinement)));
  }

  SourcePointer source_;
};

template <class T>
SourcePointer source_of(const Generator<T>& generator) {
  return generator.source();
}

// Any RapidCheck generator will do. It shrinks in its own way, and has no moves.
template <class T>
SourcePointer source_of(const rc::Gen<T>& generator) {
  return rapidcheck_source(MembersOf<T>::kCount, rc::gen::map(generator, &encode<T>));
}

// The arguments that these generators give to a body.
template <class... Generators>
using ArgumentsOf = decltype((Types<>() + ... + MembersOf<typename Generators::ValueType>()));

// From T(Random&), for a class that has every value of T.
template <class Draw>
auto any_value(Draw draw) {
  using T = std::invoke_result_t<const Draw&, Random&>;
  return Generator<T>(drawn_source(MembersOf<T>::kCount, [draw = std::move(draw)](Random& random) {
    return encode(draw(random));
  }));
}

namespace gen {

// Matrices, vectors, subsets and graphs of one size, within the sizes of each.
template <class... Ts>
Generator<std::tuple<Ts...>> same_size(const Generator<Ts>&... generators) {
  return Generator<std::tuple<Ts...>>(same_size_source({generators.source()...}));
}

// function(values...) of what the generators give: the way to meet a hypothesis by construction.
// Moves and shrinks act on those values.
template <class Function, class... Generators>
auto build(Function function, const Generators&... generators) {
  const auto erased = taking_input(ArgumentsOf<Generators...>(), std::move(function));
  using T = decltype(erased(Input()));
  return Generator<T>(built_source(product_source({source_of(generators)...}), MembersOf<T>::kCount,
                                   [erased](const Input& input) { return encode(erased(input)); }));
}

// From T(Random&). Add to it with_move(), with_shrinks() and such_that().
template <class Draw>
auto custom(Draw draw) {
  const auto drawn = any_value(std::move(draw));
  return std::remove_const_t<decltype(drawn)>(traced_source(drawn.source()));
}

}  // namespace gen
}  // namespace lemmacheck
