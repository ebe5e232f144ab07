#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "harness/closure.hpp"
#include "harness/support.hpp"

namespace lemmacheck {
namespace {

using Matrices = std::vector<Matrix>;

auto factors() {
  return gen::matrix({1, 5}, {1, 5}).then([](const Matrix& a) {
    return gen::matrix({a.columns(), a.columns()}, {1, 5});
  });
}

bool can_be_multiplied(const Matrix& a, const Matrix& b) { return a.columns() == b.rows(); }

TEST(Combinators, LaterInputsFitEarlierOnes) {
  expect_closed(factors(), can_be_multiplied);
  expect_closed(gen::integer(1, 30).then([](int n) { return gen::integer(n, 2 * n); }),
                [](int n, int k) { return n <= k && k <= 2 * n; });
  expect_closed(gen::integer(2, 6)
                    .then([](int n) { return gen::tree({n, n}); })
                    .then([](int n, const Graph&) { return gen::list(gen::real(0, n), {n, n}); }),
                [](int n, const Graph& g, const std::vector<double>& weights) {
                  return is_tree(g) && g.order() == n && std::ssize(weights) == n &&
                         std::ranges::max(weights) <= n;
                });
}

TEST(Combinators, ComposeInAnyOrder) {
  const auto are_of_size = [](const Matrices& list, int n) {
    return std::ranges::all_of(list, [&](const Matrix& a) { return a.size() == n; });
  };
  expect_closed(gen::same_size(gen::list(gen::symmetric(), {2, 4}), gen::moderate(gen::vector())),
                [&](const Matrices& list, const Vector& x) {
                  return are_of_size(list, x.size()) && list.size() >= 2 && list.size() <= 4 &&
                         x.midpoint().lpNorm<Eigen::Infinity>() <= 16;
                });
  expect_closed(gen::same_size(gen::build(gram, gen::square_matrix()), gen::symmetric_pair(),
                               gen::graph().such_that(is_connected)),
                [&](const Matrix& a, const Matrix& x, const Matrix& y, const Graph& g) {
                  return are_of_size({a, x, y}, g.order()) && is_connected(g);
                });
  expect_closed(gen::same_size(factors(), gen::subset()),
                [](const Matrix& a, const Matrix& b, const VertexSet& rows) {
                  return can_be_multiplied(a, b) && rows.back() < a.rows();
                });
  expect_closed(gen::list(factors(), {0, 3}),
                [](const std::vector<std::tuple<Matrix, Matrix>>& list) {
                  return std::ranges::all_of(
                      list, [](const auto& ab) { return std::apply(can_be_multiplied, ab); });
                });
  expect_closed(gen::list(gen::vector({1, 3})).then([](const std::vector<Vector>& list) {
    return rc::gen::inRange<int>(0, std::ssize(list));
  }),
                [](const std::vector<Vector>& list, int i) { return i < std::ssize(list); });
}

TEST(Combinators, ShrinkTogether) {
  for (int seed = 1; seed <= 5; ++seed) {
    const auto is_below_half = [](const Matrix& a, const Matrix& b) {
      return norm(a * b) <= norm(a) * norm(b) / 2;
    };
    const Result product = checked(some_claim().for_all(factors(), is_below_half), seed);
    EXPECT_EQ(argument<Matrix>(product, 0).midpoint().size(), 1);
    EXPECT_EQ(argument<Matrix>(product, 1).midpoint().size(), 1);

    const auto commute = [](const Matrices& a) {
      return a.front() * a.back() == a.back() * a.front();
    };
    const Result list =
        checked(some_claim().for_all(gen::same_size(gen::list(gen::symmetric())), commute), seed);
    EXPECT_EQ(argument<Matrices>(list, 0).size(), 2);
    EXPECT_EQ(argument<Matrices>(list, 0).front().size(), 2);
  }
}

TEST(Combinators, SayWhatIsWrongWithTheirArguments) {
  const auto any = [](const auto&...) { return true; };
  EXPECT_TRUE(is(checked(some_claim().for_all(gen::same_size(gen::vector(), gen::seed()), any)),
                 Verdict::kUndecided, "gen::same_size() takes"));
  EXPECT_TRUE(is(checked(some_claim().for_all(gen::list(gen::seed(), {3, 2}), any)),
                 Verdict::kUndecided, "gen::list() needs"));
  EXPECT_TRUE(
      is(checked(some_claim().for_all(gen::matrix(2, -1), any)), Verdict::kUndecided, "columns"));
}

RC_GTEST_PROP(Combinators, HonourRapidChecksSize, (std::uint64_t seed)) {
  const auto all = gen::tuple(gen::symmetric({2, 42}), gen::list(gen::integer(-100, 100), {1, 21}));
  const int size = *rc::gen::inRange(0, 101);
  const auto [a, list] = all(rc::Random(seed), size).value();
  RC_ASSERT(100 * (a.size() - 3) <= 40 * size && 100 * (std::ssize(list) - 2) <= 20 * size);
  RC_ASSERT(std::ranges::all_of(list, [&](int x) { return std::abs(x) <= size; }));
}

}  // namespace
}  // namespace lemmacheck
