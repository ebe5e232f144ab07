#pragma once

#include <gtest/gtest.h>

#include <lemmacheck.hpp>

namespace lemmacheck {

// Draws, starts, moves and shrinks must all be members, by a test that is not the generator's own.
// Each must be made again by its recipe.
template <class T, class Predicate>
void expect_closed(const Generator<T>& generator, Predicate predicate) {
  const auto is_member = taking_input(MembersOf<T>(), predicate);
  const Domain& domain = *generator.domain();
  Random random(1);
  int moves = 0;
  for (int round = 0; round < 40; ++round) {
    Specimen specimen = domain.draw(
        random,
        {.starts_a_walk = round % 2 == 1, .corner = round % 4 == 2 ? Range::kAny : Range::kNone});
    for (int step = 0; step < 15; ++step) {
      ASSERT_TRUE(is_member(specimen.input)) << to_python(specimen.input.front());
      ASSERT_TRUE(domain.adopt(specimen.input));
      const auto confirmed = domain.confirm(specimen.input, domain.recipe_of(specimen));
      ASSERT_TRUE(confirmed && are_the_same(confirmed->input, specimen.input));
      if (auto moved = domain.move(specimen, random)) {
        specimen = std::move(*moved);
        ++moves;
      }
    }
    int offered = 0;
    domain.shrink(specimen, [&](const Specimen& simpler) {
      EXPECT_TRUE(is_member(simpler.input)) << to_python(simpler.input.front());
      return ++offered == 60;
    });
  }
  EXPECT_GT(moves, 300);
}

}  // namespace lemmacheck
