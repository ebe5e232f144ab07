#include "algorithms/ladder/settle.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "algorithms/graph/matrices.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/ladder/rung.hpp"

namespace lemmacheck {
namespace {

using enum ladder::Settlement::Order;

ladder::Settlement settled(Interval left, Interval right) { return ladder::settle(left, right); }

// A formula of every kind of number, which stays within the domains of its functions.
Interval any_formula(int depth, Random& random) {
  if (depth == 0) {
    const int kind = random.below(4);
    if (kind == 0) return cos(Interval::pi() / random.integer(1, 12));
    if (kind > 1) return Interval(random.integer(-6, 6)) / random.integer(1, 4);
    return adjacency_spectrum(random_graph(6, 0.5, random))[random.below(6)];
  }
  const Interval x = any_formula(depth - 1, random), y = any_formula(random.below(depth), random);
  const std::array results = {x + y,
                              x * y,
                              x / (1 + square(y)),
                              sqrt(abs(x)),
                              max(x, y),
                              log(1 + abs(x)),
                              exp(x / (1 + abs(x))),
                              sin(x),
                              pow(abs(x), Interval(1) / 3),
                              asin(x / (1 + abs(x)))};
  return random.pick(results);
}

RC_GTEST_PROP(Settle, NeverOrdersEqualNumbersAndSeesAHair, ()) {
  Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
  const RungScope scope(Rung::kExact);
  const Interval x = any_formula(2, random), y = any_formula(1, random);
  const Interval left = square(x + y), right = x * x + 2 * x * y + y * y;
  const auto order = settled(left, right).order;
  RC_ASSERT(order == kEqual || order == kOpen);
  RC_CLASSIFY(order == kOpen, "open");
  RC_ASSERT(settled(left + 1e-70, right).order == kGreater);
}

TEST(Settle, ProvesTheEqualitiesThatLemmasMeet) {
  const RungScope scope(Rung::kExact);
  const Interval two = 2, pi = Interval::pi();
  for (const auto& [left, right] : std::vector<std::pair<Interval, Interval>>{
           {Interval(0.1) + 0.2, 0.3},
           {sqrt(two) * sqrt(Interval(3)), sqrt(Interval(6))},
           {sqrt(3 + 2 * sqrt(two)), 1 + sqrt(two)},
           {2 * cos(pi / 5), (1 + sqrt(Interval(5))) / 2},
           {pow(Interval(8), 2.0 / 3), 4},
           {log(Interval(243)) / log(Interval(3)), 5},
           {exp(3 * log(two)), 8},
           {acos(Interval(0.5)), pi / 3}}) {
    EXPECT_EQ(settled(left, right).order, kEqual) << to_string(left);
  }
}

TEST(Settle, NamesWhatKeepsAnOverlapOpen) {
  const RungScope scope(Rung::kExact);
  const auto cause = [](const Interval& x) { return std::string(settled(x, x + 0 * x).cause); };
  EXPECT_NE(cause(std::sqrt(2.0)).find("plain doubles"), std::string::npos);
  EXPECT_NE(cause(Interval::between(1, 2)).find("bounds alone"), std::string::npos);
  EXPECT_NE(cause(top_eigenvector(Matrix::identity(2))[0]).find("repeated"), std::string::npos);
  EXPECT_EQ(settled(1 / (Interval(0.1) * 10 - 1), 0).order, kUndefined);
}

TEST(Settle, TakesFormulasTooDeepForRecursion) {
  const RungScope scope(Rung::kExact);
  const Interval third = Interval(1) / 3;
  Interval total;
  for (int i = 0; i < 150'000; ++i) total += third;
  EXPECT_EQ(settled(total, 50'000).order, kEqual);
}

TEST(Settle, KnowsANumberFromAnotherScopeByItsBoundsAlone) {
  const Interval third = [] {
    const RungScope scope(Rung::kExact);
    return Interval(1) / 3;
  }();
  const RungScope scope(Rung::kExact);
  const Interval seventh = Interval(1) / 7;
  EXPECT_EQ(settled(third, Interval(1) / 3).order, kOpen);
  EXPECT_EQ(settled(third, seventh).order, kGreater);
}

}  // namespace
}  // namespace lemmacheck
