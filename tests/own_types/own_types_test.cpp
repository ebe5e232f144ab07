#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "harness/run/result_json.hpp"
#include "harness/support.hpp"
#include "io/files.hpp"
#include "io/saved_cases.hpp"
#include "own_types/formula.hpp"
#include "own_types/markov_chain.hpp"
#include "report/page.hpp"
#include "report/result_text.hpp"
#include "scratch_folder.hpp"

// Types that lib/ knows nothing of.
namespace lemmacheck {
namespace {

Claim share_is_satisfiable(double share) {
  return some_claim().for_all(gen::any<Formula>(), [=](const Formula& f) {
    return most_satisfied(f) >= share * Interval(f.clauses.size());
  });
}

Claim chain_is_doubly_stochastic() {
  return some_claim().for_all(gen::any<MarkovChain>(), [](const MarkovChain& chain) {
    const Vector ones = Vector::ones(chain.steps().size());
    return transpose(chain.steps()) * ones == ones;
  });
}

TEST(OwnTypes, AreDrawnAndJudged) {
  EXPECT_TRUE(is(checked(share_is_satisfiable(0.5)), Verdict::kHolds));
  // A tie that only a chain built again in exact numbers can decide.
  const auto rows_sum_to_one = [](const MarkovChain& chain) {
    return certainly(sum(chain.steps()) == chain.steps().size());
  };
  EXPECT_TRUE(is(checked(some_claim().cases(40).for_all(gen::any<MarkovChain>(), rows_sum_to_one)),
                 Verdict::kHolds));
}

TEST(OwnTypes, AreSearchedAndShrunk) {
  for (int seed = 1; seed <= 5; ++seed) {
    RunOptions options;
    options.seed = seed;
    const Result result =
        search_claim(share_is_satisfiable(0.6).definition(), {.evaluations = 20'000}, options);
    ASSERT_TRUE(is(result, Verdict::kRefuted));
    const auto& formula = argument<Formula>(result, 0);
    EXPECT_EQ(formula.clauses.size(), 2) << describe(result, Detail::kFull);
    EXPECT_EQ(most_satisfied(formula), 1);
  }
  EXPECT_EQ(argument<MarkovChain>(checked(chain_is_doubly_stochastic()), 0).steps().size(), 2);
}

TEST(OwnTypes, PrintByTheirPartsOrAsTheySay) {
  EXPECT_EQ(to_python(Formula{2, {{1, -2, 2}}}), R"({"variables": 2, "clauses": [[1, -2, 2]]})");
  EXPECT_EQ(to_python(std::vector{std::pair(0.5, MarkovChain(Matrix{{1}}))}),
            "[(0.5, MarkovChain(np.array([[1]])))]");
  const std::string text = describe(checked(chain_is_doubly_stochastic()), Detail::kFull);
  EXPECT_NE(text.find("P = MarkovChain(np.array("), std::string::npos) << text;
  EXPECT_NE(text.find("# made from np.array("), std::string::npos) << text;
}

TEST(OwnTypes, AreSavedAndReplayed) {
  const ScratchFolder folder;
  for (const Claim& claim : {share_is_satisfiable(0.9), chain_is_doubly_stochastic()}) {
    const CaseReport report = checked(claim).counterexample.value();
    const auto file = save_case(folder.path(), {"example", report.inputs, report.recipe});
    const Result replayed = replay_case(claim.definition(), file, {});
    ASSERT_TRUE(is(replayed, Verdict::kRefuted)) << read_file(file);
    EXPECT_EQ(to_python(replayed.counterexample->inputs[0].value),
              to_python(report.inputs[0].value));
  }
}

TEST(OwnTypes, RefuteNothingFromOutsideTheirClassOrWithOtherParts) {
  const ScratchFolder folder;
  const Claim claim = share_is_satisfiable(0.5);
  const auto saved = [&](const Value& value) {
    return save_case(folder.path(), {"a", {{"F", value}}});
  };
  const Result result = check_claim(claim.definition(), {saved(Formula{1, {{}}})}, {});
  EXPECT_TRUE(is(result, Verdict::kHolds));
  EXPECT_EQ(result.passed_over.size(), 1);
  const Composite renamed{"Formula", {{"n", 1}, {"clauses", std::vector<std::vector<int>>()}}};
  EXPECT_THROW(replay_case(claim.definition(), saved(renamed), {}), InputError);
}

TEST(OwnTypes, AreShownOnThePageFromTheirResultAlone) {
  const Result result = checked(chain_is_doubly_stochastic());
  const Result read = result_from_json(to_json_line(result));
  EXPECT_EQ(to_json_line(read), to_json_line(result));
  const std::string page = render_page({.ledger = ledger_of_runs({read}, "")});
  EXPECT_NE(page.find("P = MarkovChain("), std::string::npos);
  EXPECT_NE(page.find("<b>P.steps</b> 2 × 2"), std::string::npos);
}

RC_GTEST_PROP(OwnTypes, AreParametersOfRapidChecksProperties, (const Formula& f)) {
  RC_ASSERT(2 * most_satisfied(f) >= std::ssize(f.clauses));
}

}  // namespace
}  // namespace lemmacheck
