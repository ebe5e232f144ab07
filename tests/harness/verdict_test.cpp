#include <set>

#include "algorithms/numeric/parallel.hpp"
#include "harness/claim/registry.hpp"
#include "harness/run/result_json.hpp"
#include "harness/support.hpp"

namespace lemmacheck {
namespace {

using enum Verdict;

TEST(Verdict, ATrueClaimHoldsOnExactlyTheCasesAskedFor) {
  const Result result = checked(some_claim().for_all(gen::symmetric(), [](const Matrix& a) {
    assume(a.size() % 2 == 0);
    return norm(a) <= frobenius_norm(a);
  }));
  EXPECT_TRUE(is(result, kHolds));
  EXPECT_EQ(result.counts.cases, 500);
  EXPECT_GT(result.counts.discarded, 100);
  EXPECT_GT(result.search_evaluations, 100);
  EXPECT_EQ(result.margin, 0);
}

TEST(Verdict, AFalseClaimIsRefutedAndShrunkWithinItsHypothesis) {
  for (int seed = 1; seed <= 10; ++seed) {
    const Result result = checked(some_claim().for_all(gen::symmetric(),
                                                       [](const Matrix& a) {
                                                         assume(a.size() >= 2 && trace(a) > 0);
                                                         return spectrum(a).smallest() >= 0;
                                                       }),
                                  seed);
    ASSERT_TRUE(is(result, kRefuted));
    const Eigen::ArrayXXd a = argument<Matrix>(result, 0).midpoint();
    EXPECT_EQ(a.rows(), 2);
    EXPECT_GT(a.matrix().trace(), 0);
    EXPECT_TRUE((a == a.round()).all() && a.abs().maxCoeff() <= 3) << a;
  }
}

TEST(Verdict, NoCaseNeverPasses) {
  const auto only = [](int wanted) {
    return [wanted](int n) {
      assume(n == wanted);
      return true;
    };
  };
  EXPECT_TRUE(is(checked(some_claim().for_all(gen::integer(1, 9), only(0))), kVacuous,
                 "0 of 15000 cases met"));
  EXPECT_TRUE(
      is(checked(some_claim().for_all(gen::integer(1, 9000), only(7))), kVacuous, "and 50 must"));
  EXPECT_TRUE(is(checked(some_claim().must_reach("large").for_all(gen::integer(1, 9),
                                                                  [](int n) {
                                                                    classify("large", n > 9);
                                                                    return true;
                                                                  })),
                 kVacuous, "class \"large\""));
  EXPECT_TRUE(is(checked(some_claim().cases(20).for_all(gen::integer(2, 4),
                                                        [](int half) {
                                                          const Interval value =
                                                              theta(cycle_graph(2 * half + 1));
                                                          assume(value == value);
                                                          return true;
                                                        })),
                 kVacuous, "ties"));
}

TEST(Verdict, AConclusionAboutNothingIsNoCase) {
  EXPECT_TRUE(is(checked(some_claim().for_all(gen::integer(1, 9),
                                              [](int n) {
                                                return implies(n > 9, false) &&
                                                       for_each_index(-n,
                                                                      [](int) { return false; });
                                              })),
                 kVacuous));
}

TEST(Verdict, AFailureOnTheBoundaryOfTheHypothesisNeverPasses) {
  // Cycles have λ₁ = 2.
  const Result result = checked(some_claim().for_all(gen::connected_graph(), [](const Graph& g) {
    assume(adjacency_spectrum(g).largest() <= 2);
    return is_tree(g);
  }));
  ASSERT_TRUE(is(result, kRefuted));
  EXPECT_EQ(argument<Graph>(result, 0), cycle_graph(3));
  EXPECT_TRUE(
      is(checked(some_claim().for_all(gen::connected_graph(),
                                      [](const Graph& g) {
                                        assume(semidefinite_at_most(
                                            adjacency_matrix(g), 2 * Matrix::identity(g.order())));
                                        return is_tree(g);
                                      })),
         kRefuted));
  // Among real matrices a tie is often a near miss, which must raise no alarm.
  EXPECT_TRUE(is(checked(some_claim().cases(3000).for_all(gen::symmetric(),
                                                          [](const Matrix& a) {
                                                            assume(spectrum(a).smallest() >= 0);
                                                            return a(a.size() - 1, a.size() - 1) >=
                                                                   0;
                                                          })),
                 kHolds));
}

TEST(Verdict, AFailureOnTheBoundaryOfAPremiseNeverPasses) {
  // Only the star with four leaves, at λ₁ = 2, is a counterexample.
  const auto at_most_degree = [](int degree) {
    return checked(some_claim().cases(3000).for_all(gen::graph(), [=](const Graph& g) {
      return g.order() > 0 &&
             implies(adjacency_spectrum(g).largest() <= 2, max_degree(g) <= degree);
    }));
  };
  EXPECT_TRUE(is(at_most_degree(3), kRefuted));
  EXPECT_TRUE(is(at_most_degree(4), kHolds));
}

TEST(Verdict, OneNanOrExceptionNeverPasses) {
  const Result nan = checked(some_claim().cases(5000).for_all(
      gen::integer(1, 500), [](int n) { return sqrt(Interval(n == 77 ? -1 : 1)) <= 2; }));
  EXPECT_TRUE(is(nan, kUndecided, "NaN"));
  EXPECT_EQ(nan.undecided_case.value().inputs[0].value.as<std::int64_t>(), 77);
  EXPECT_TRUE(is(
      checked(some_claim().for_all(
          gen::square_matrix(), [](const Matrix& a) { return spectrum(a).largest() <= norm(a); })),
      kUndecided, "not symmetric"));
  EXPECT_TRUE(is(checked(some_claim().for_all([]() -> bool { throw 1; })), kUndecided, "threw"));
}

TEST(Verdict, AFaultyGeneratorNeverPasses) {
  const auto anything = [](const auto&...) { return true; };
  EXPECT_TRUE(
      is(checked(some_claim().for_all(gen::graph({5, 2}), anything)), kUndecided, "1 ≤ min ≤ max"));
  EXPECT_TRUE(
      is(checked(some_claim().for_all(gen::integer(5, 2), anything)), kUndecided, "from 5 to 2"));
  EXPECT_TRUE(
      is(checked(some_claim().for_all(gen::log_real(0, 1), anything)), kUndecided, "from 0 to 1"));
  EXPECT_TRUE(is(checked(some_claim().for_all(gen::same_size(gen::graph(), gen::seed()), anything)),
                 kUndecided, "same_size"));
  EXPECT_TRUE(is(checked(some_claim().cases(5).for_all(
                     gen::seed().such_that([](auto) { return false; }), anything)),
                 kUndecided, "no member"));
}

TEST(Verdict, ASolverThatGivesUpNeverPasses) {
  const auto bound_after = [](int iterations) {
    return some_claim().cases(20).for_all(gen::integer(2, 6), [iterations](int half) {
      const Interval n = 2 * half + 1, c = cos(Interval::pi() / n);
      return solve_theta(cycle_graph(2 * half + 1), {.max_iterations = iterations}).value ==
             n * c / (1 + c);
    });
  };
  EXPECT_TRUE(is(checked(bound_after(1000)), kHolds));
  EXPECT_TRUE(is(checked(bound_after(1)), kUndecided, "too wide"));
}

TEST(Verdict, ACasePastALimitIsSkippedAndSaid) {
  const auto with_subsets = [](int low, int high) {
    return checked(some_claim().cases(30).for_all(gen::integer(low, high), [](int n) {
      for_each_subset(n < 20 ? 1 : n + 1, [](const VertexSet&) {});
      return true;
    }));
  };
  const Result some = with_subsets(10, 25);
  EXPECT_TRUE(is(some, kHolds));
  EXPECT_GT(some.counts.skipped, 0);
  EXPECT_EQ(some.limit, "subsets are listed for at most 20 vertices");
  EXPECT_TRUE(is(with_subsets(20, 25), kUndecided, "at most 20 vertices"));
}

TEST(Verdict, AViolationThatDoesNotRepeatRefutesNothing) {
  for (const int calls_that_fail : {1, 2}) {
    int calls = 0;
    const Result result =
        checked(some_claim().search_cases(0).for_all([&] { return ++calls > calls_that_fail; }));
    EXPECT_TRUE(is(result, kUndecided, "does not repeat"));
  }
}

TEST(Verdict, AViolationByAHairIsShownAsOne) {
  const Result result = checked(some_claim().for_all(
      gen::integer(2, 3), [](const Interval& n) { return sqrt(n) + 1e-40 <= sqrt(n); }));
  ASSERT_TRUE(is(result, kRefuted));
  EXPECT_NE(result.counterexample->comparison.find("greater by 1.0000000000000000e-40"),
            std::string::npos)
      << result.counterexample->comparison;
}

TEST(Verdict, NoiseIsNotTightness) {
  const Result result = checked(some_claim().for_all(gen::symmetric({1, 4}), [](const Matrix& a) {
    const Matrix b = (1 + Interval(0x1p-40)) * a;
    return frobenius_norm(square_root(a * a) - square_root(b * b)) <= 2 * frobenius_norm(a - b);
  }));
  EXPECT_TRUE(is(result, kHolds));
  EXPECT_NEAR(result.margin.value(), -0.5, 1e-3);
}

TEST(Verdict, NoRefutationRestsOnALanczosValue) {
  // Its estimate is within a few per cent, and nothing proves that.
  const auto at_least = [](int order, double factor) {
    return checked(some_claim().cases(1).search_cases(0).for_all([=] {
      Random random(1);
      const auto [graph, clique] = planted_clique(order, 10, random);
      return estimate_deviation_norm(graph, clique) >= factor * sqrt(Interval(order));
    }));
  };
  EXPECT_TRUE(is(at_least(260, 2), kRefuted));
  EXPECT_TRUE(is(at_least(2001, 2), kUndecided, "too wide"));
}

TEST(Verdict, RoundingNeverRefutes) {
  EXPECT_TRUE(is(checked(some_claim().cases(3000).for_all(
                     gen::same_size(gen::symmetric(), gen::vector()),
                     [](const Matrix& a, const Vector& y) {
                       return spectrum((a + outer(y)) - outer(y)) == spectrum(a) &&
                              sum(spectrum(a)) == trace(a) && 0.1 * trace(a) == trace(a) / 10;
                     })),
                 kHolds));
  // Stands for an a-priori bound that was too hopeful.
  EXPECT_TRUE(
      is(checked(some_claim().for_all([] { return current_rung() > Rung::kRoutine; })), kHolds));
}

TEST(Verdict, AViolationDoesNotShrinkIntoAnError) {
  const Result result = checked(some_claim().for_all(gen::integer(0, 100), [](int n) {
    if (n < 10) throw std::domain_error("small");
    return n < 50;
  }));
  EXPECT_EQ(argument<std::int64_t>(result, 0), 50);
}

TEST(Verdict, AnInterruptedCheckIsUndecided) {
  RunOptions options;
  options.interrupted = [] { return true; };
  EXPECT_TRUE(
      is(check_claim(some_claim().for_all(gen::seed(), [](auto) { return true; }).definition(), {},
                     options),
         kUndecided, "interrupted"));
}

TEST(Verdict, ThreadsChangeNothingAndResultsRoundTrip) {
  for (const double factor : {1.0, 0.95}) {
    const Claim claim = some_claim().for_all(
        gen::graph({6, 12}), gen::real(0, 1), [factor](const Graph& g, double t) {
          note("t", t);
          return adjacency_spectrum(g).largest() * t <= factor * max_degree(g);
        });
    std::set<std::string> lines;
    for (const int threads : {1, 2, 7}) {
      set_thread_count(threads);
      Result result = checked(claim);
      result.seconds = 0;
      lines.insert(to_json_line(result));
    }
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(to_json_line(result_from_json(*lines.begin())), *lines.begin());
  }
}

TEST(Verdict, ShardsTakeDifferentCasesOfOneRun) {
  set_thread_count(1);
  std::multiset<std::uint64_t> seen;
  const Claim claim = some_claim().cases(90).search_cases(0).for_all(
      gen::seed(), [&](std::uint64_t seed) { return *seen.insert(seed) == seed; });
  ASSERT_TRUE(is(checked(claim), kHolds));
  const auto whole = std::exchange(seen, {});
  for (const int index : {1, 2, 3}) {
    RunOptions options;
    options.shard = {index, 3};
    EXPECT_EQ(check_claim(claim.definition(), {}, options).counts.cases, 30);
  }
  EXPECT_EQ(seen, whole);
}

TEST(Registry, SaysWhatIsWrongWithAClaim) {
  const auto fault = [](const std::vector<Claim>& claims) -> std::string {
    std::vector<ClaimDefinition> definitions(claims.size());
    std::ranges::transform(claims, definitions.begin(), &Claim::definition);
    try {
      validate(definitions);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  const auto called = [](const char* id) { return Claim(id, "").for_all([] { return true; }); };
  EXPECT_EQ(fault({called("a"), called("b_2")}), "");
  for (const auto& [claims, cause] : std::vector<std::pair<std::vector<Claim>, std::string>>{
           {{}, "no claims"},
           {{called("a"), called("a")}, "same id"},
           {{called("a-b")}, "ill-formed"},
           {{called("2a")}, "ill-formed"},
           {{called("_a")}, "ill-formed"},
           {{some_claim()}, "checks nothing"},
           {{called("a").cases(0)}, "at least 1"},
           {{called("a").named({"x"})}, "names 1 inputs"}}) {
    EXPECT_NE(fault(claims).find(cause), std::string::npos) << cause;
  }
}

}  // namespace
}  // namespace lemmacheck
