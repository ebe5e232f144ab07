#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "harness/domain/graphs/named_graphs.hpp"
#include "harness/run/result_json.hpp"
#include "harness/search/bfgs.hpp"
#include "harness/support.hpp"
#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

using Lists = std::vector<std::string>;

template <class... Generators>
Lists exhausted_by(std::int64_t cases, const Generators&... generators) {
  const auto anything = [](const auto&...) { return true; };
  return checked(some_claim().cases(cases).search_cases(0).for_all(generators..., anything))
      .exhausted;
}

// The numbers of graphs are those of the OEIS: A001349, A000055, A005177, A033995 and A005195.
TEST(SmallCases, AreAllGraphsOfTheClass) {
  EXPECT_EQ(exhausted_by(10'000, gen::connected_graph()),
            Lists{"all 12,113 connected graphs up to 8 vertices"});
  EXPECT_EQ(exhausted_by(200, gen::tree()), Lists{"all 201 trees up to 10 vertices"});
  EXPECT_EQ(exhausted_by(400, gen::graph_in({.connected = true, .regular = true})),
            Lists{"all 222 connected regular graphs up to 10 vertices"});
  EXPECT_EQ(exhausted_by(200, gen::bipartite_graph({3}), gen::real(0, 1)),
            Lists{"all 146 bipartite graphs from 3 to 7 vertices, with the other inputs drawn"});
  EXPECT_EQ(exhausted_by(200, gen::graph_in({.min_girth = kInfiniteLength}, {1, 7})),
            Lists{"all 79 forests up to 7 vertices"});
  EXPECT_EQ(exhausted_by(200, gen::graph({1, 5}).such_that(is_tree)),
            Lists{"all 8 graphs up to 5 vertices that lie in the class"});
}

RC_GTEST_PROP(SmallCases, AreEveryCombinationOnce, ()) {
  const int low = *rc::gen::inRange(-9, 9), high = low + *rc::gen::inRange(0, 9);
  const auto all =
      gen::tuple(gen::integer(low, high), gen::same_size(gen::vector({1, 2}), gen::index()));
  std::set<std::string> seen;
  double count = 0;
  Random random(1);
  for (const Chapter& chapter : all.domain()->small_cases()) {
    count += chapter.count;
    for (int place = 0; place < chapter.count; ++place)
      seen.insert(
          to_python(decode<std::tuple<int, Vector, int>>(chapter.at(place, random)->input)));
  }
  RC_ASSERT(count == (high - low + 1) * (3 * 1 + 9 * 2) && std::ssize(seen) == count);
}

TEST(SmallCases, AreFewerForASlowBodyAndForASmallerRun) {
  const Claim slow = some_claim().cases(10'000).for_all(gen::graph({1, 8}), [](const Graph& g) {
    return norm(Matrix::identity(12 * g.order())) >= 1 && sum(pow(Matrix::ones(60), 64)) > 0;
  });
  RunOptions options;
  options.effort = 0.1;
  const Result result = check_claim(slow.definition(), {}, options);
  EXPECT_EQ(result.counts.cases, 1000);
  ASSERT_EQ(result.exhausted.size(), 1);
  EXPECT_LT(result.small_cases, 1252);
  EXPECT_EQ(result.exhausted[0].find("7 vertices"), std::string::npos);
}

TEST(FamousGraphs, AreWhatTheirNamesSay) {
  struct Facts {
    int order, degree, girth, diameter, chromatic_number;
  };
  const std::map<std::string, Facts> known = {
      {"Petersen", {10, 3, 5, 2, 3}},      {"Heawood", {14, 3, 6, 3, 2}},
      {"Pappus", {18, 3, 6, 4, 2}},        {"Robertson", {19, 4, 5, 3, 3}},
      {"Folkman", {20, 4, 4, 4, 2}},       {"McGee", {24, 3, 7, 4, 3}},
      {"Tutte–Coxeter", {30, 3, 8, 4, 2}}, {"Gray", {54, 3, 8, 6, 2}},
      {"Foster", {90, 3, 10, 8, 2}},       {"Frucht", {12, 3, 3, 4, 3}},
      {"flower snark", {20, 3, 5, 4, 3}},  {"Clebsch", {16, 5, 4, 2, 4}},
      {"Coxeter", {28, 3, 7, 4, 3}},       {"Hoffman–Singleton", {50, 7, 5, 2, 4}},
      {"Shrikhande", {16, 6, 3, 2, 4}},    {"complement of Schläfli", {27, 10, 3, 2, 6}},
      {"icosahedron", {12, 5, 3, 3, 4}},   {"line graph of Petersen", {15, 4, 3, 3, 4}}};
  std::size_t found = 0;
  for (const auto& [name, g] : famous_graphs()) {
    if (!known.contains(name)) continue;
    ++found;
    const Facts& facts = known.at(name);
    EXPECT_TRUE(is_regular(g) && g.order() == facts.order && g.degree(0) == facts.degree &&
                girth(g) == facts.girth && diameter(g) == facts.diameter &&
                chromatic_number(g) == facts.chromatic_number)
        << name;
  }
  EXPECT_EQ(found, known.size());
}

TEST(Corners, AreTheEndsZeroAndTheTiny) {
  const auto wide = gen::real(-3e4, 7e4);
  const Claim claim = some_claim().cases(5000).search_cases(0);
  for (int seed = 1; seed <= 3; ++seed) {
    const auto refutes = [&](const auto&... arguments) {
      return is(checked(Claim(claim).for_all(arguments...), seed), Verdict::kRefuted);
    };
    EXPECT_TRUE(refutes(wide, wide, wide, wide, [](double a, double b, double c, double d) {
      return !(a == 7e4 && b == -3e4 && c == a && d == b);
    }));
    EXPECT_TRUE(refutes(wide, [](const Interval& x) { return x != -1; }));
    EXPECT_TRUE(refutes(gen::probability(), [](const Interval& p) { return p > 1e-11; }));
    EXPECT_TRUE(refutes(gen::positive_definite({4}),
                        [](const Matrix& a) { return norm(a) * norm(inverse(a)) <= 1e13; }));
  }
}

TEST(LargeCases, GoToTheLimitOfReachAndNoFurther) {
  const auto largest_of = [](Sizes sizes) {
    const auto anything = [](const Graph&) { return true; };
    return checked(some_claim().search_cases(0).for_all(gen::graph(sizes), anything))
        .counts.largest_size;
  };
  EXPECT_EQ(largest_of({}), 300);
  EXPECT_EQ(largest_of({1, 9, 25}), 25);
  EXPECT_EQ(largest_of({1, 9}), 9);
}

TEST(LargeCases, ThatCannotBeSettledAreSkippedAndSaid) {
  const Result result = checked(some_claim().for_all(gen::vector({1, 5, 30}), [](const Vector& x) {
    return Interval::between(0, x.size() > 5 ? 2 : 0) < 1;
  }));
  EXPECT_TRUE(is(result, Verdict::kHolds));
  EXPECT_GT(result.counts.skipped, 0);
  EXPECT_NE(result.limit, "");
}

TEST(Optimiser, FindsTheMinimumOfACurvedValleyWithAKink) {
  const auto valley = [](const Eigen::VectorXd& x) {
    return 8 * std::abs(x[1] - x[0] * x[0]) + (1 - x[0]) * (1 - x[0]);
  };
  EXPECT_LT(minimise(valley, Eigen::Vector2d(-1.2, 1), [](const Descent&) { return true; }).value,
            1e-4);
}

TEST(Optimiser, MovesAllInputsAtOnceThroughTheirRecipes) {
  const auto inputs = gen::same_size(gen::build(gram, gen::square_matrix({4, 4})),
                                     gen::positive_semidefinite(), gen::nonnegative_vector());
  const Claim claim = some_claim().for_all(
      inputs, gen::real(0, 10), [](const Matrix& a, const Matrix& b, const Vector& x, double t) {
        const Matrix target = Matrix::identity(4) + outer(Vector{1, 2, 0, 1});
        return 1 + square(frobenius_norm(a - target)) +
                   square(frobenius_norm(b / trace(b) - a / 10)) +
                   squared_norm(x / sum(x) - Vector{0.1, 0.2, 0.3, 0.4}) +
                   square(Interval(t) - 7.3) >=
               1.0001;
      });
  for (int seed = 1; seed <= 3; ++seed) {
    RunOptions options;
    options.seed = seed;
    options.shrinks = false;
    EXPECT_TRUE(
        is(search_claim(claim.definition(), {.evaluations = 100'000}, options), Verdict::kRefuted));
  }
}

TEST(Attack, GivesOneResultOnAnyNumberOfThreads) {
  const Claim claim = some_claim().for_all(
      gen::same_size(gen::connected_graph({2}), gen::nonzero_vector()),
      [](const Graph& g, const Vector& x) {
        return quadratic_form(adjacency_matrix(g), x) <= 1.5 * max_degree(g) * squared_norm(x);
      });
  const int threads = thread_count();
  std::set<std::string> results;
  for (const int count : {1, 3}) {
    set_thread_count(count);
    Result result = checked(claim);
    result.seconds = 0;
    results.insert(to_json_line(result));
  }
  set_thread_count(threads);
  EXPECT_EQ(results.size(), 1);
}

Claim coin_with_excess_at(int bad_n, double excess) {
  return some_claim().cases(10'000).for_all(gen::integer(1, 1000), [=](int n) {
    const double bias = 0.1 + excess - 0.02 * std::sqrt(std::abs(n - bad_n)) / 8;
    return except_with_probability(0.1, [=](Random& random) {
      const double x = random.uniform();
      note("x", x);
      return x >= bias;
    });
  });
}

TEST(Scouting, FindsTheOnePlaceWhereAProbabilityFailsAndShowsASample) {
  const Result result = checked(coin_with_excess_at(613, 0.015));
  ASSERT_TRUE(is(result, Verdict::kRefuted));
  EXPECT_NEAR(argument<std::int64_t>(result, 0), 613, 36);
  const Lists& notes = result.counterexample->notes;
  ASSERT_EQ(notes.size(), 3);
  Random again = Random::resumed(std::stoull(notes[1].substr(notes[1].find("0x")), nullptr, 16));
  EXPECT_LT(again.uniform(), 0.115);
  EXPECT_TRUE(notes[2].starts_with("in that sample, x = "));
}

TEST(Scouting, NeverRefutesABoundThatIsAttained) {
  for (int seed = 1; seed <= 3; ++seed) {
    const Result result = checked(coin_with_excess_at(613, 0), seed);
    EXPECT_TRUE(is(result, Verdict::kHolds));
    EXPECT_GT(result.search_evaluations, 0);
  }
}

TEST(UpTo, CountsByOrderAndListsTheGraphsThatAttainEquality) {
  const Claim claim = some_claim().for_all(gen::connected_graph(), [](const Graph& g) {
    return adjacency_spectrum(g).largest() >= sqrt(Interval(max_degree(g)));
  });
  const Result result = check_up_to(claim.definition(), 6, {});
  EXPECT_TRUE(is(result, Verdict::kHolds));
  const std::map<int, std::int64_t> connected = {{1, 1}, {2, 1}, {3, 2}, {4, 6}, {5, 21}, {6, 112}};
  EXPECT_EQ(result.counts.by_size, connected);
  EXPECT_EQ(result.counts.tight_graphs.size(), 6);
  for (const std::string& text : result.counts.tight_graphs) {
    const Graph star = from_graph6(text);
    EXPECT_TRUE(is_tree(star) && max_degree(star) == star.order() - 1);
  }
  Counts of_shards;
  for (int index = 1; index <= 3; ++index) {
    RunOptions options;
    options.shard = {index, 3};
    of_shards += check_up_to(claim.definition(), 6, options).counts;
  }
  EXPECT_EQ(of_shards.by_size, connected);
  EXPECT_EQ(of_shards.tight_graphs, result.counts.tight_graphs);
}

TEST(UpTo, GivesASmallestCounterexampleAndPassesOverNoGraph) {
  const auto is_perfect_here = [](const Graph& g) {
    return chromatic_number(g) == clique_number(g);
  };
  const Result result =
      check_up_to(some_claim().for_all(gen::graph(), is_perfect_here).definition(), 9, {});
  EXPECT_TRUE(argument<Graph>(result, 0).order() == 5 && is_regular(argument<Graph>(result, 0)));
  EXPECT_EQ(result.exhausted, Lists{"all 18 graphs up to 4 vertices"});
  const auto gives_up = [](const Graph& g) {
    return g.edge_count() != 10 || maximum_clique(g, 0).empty();
  };
  EXPECT_TRUE(is(check_up_to(some_claim().for_all(gen::graph(), gives_up).definition(), 5, {}),
                 Verdict::kUndecided, "past a limit"));
}

TEST(UpTo, TestsAProbabilityOnEachGraph) {
  const auto cuts_an_edge_with_chance = [](double delta) {
    return some_claim().cases(4000).for_all(gen::tree({2}), [=](const Graph& g) {
      return except_with_probability(
          delta, [&](Random& random) { return cut_size(g, random.subset(g.order(), 1)) == 1; });
    });
  };
  // A path on n vertices has n − 2 that are no leaves.
  const Result holding = check_up_to(cuts_an_edge_with_chance(2.0 / 3).definition(), 6, {});
  EXPECT_TRUE(is(holding, Verdict::kHolds));
  EXPECT_EQ(holding.counts.cases, 13);
  const Result refuted = check_up_to(cuts_an_edge_with_chance(0.5).definition(), 6, {});
  EXPECT_EQ(argument<Graph>(refuted, 0).order(), 5);
}

}  // namespace
}  // namespace lemmacheck
