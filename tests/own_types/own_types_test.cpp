#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "harness/run/result_json.hpp"
#include "harness/support.hpp"
#include "io/files.hpp"
#include "io/saved_cases.hpp"
#include "own_types/knapsack.hpp"
#include "own_types/markov_chain.hpp"
#include "report/page.hpp"
#include "report/result_text.hpp"
#include "scratch_folder.hpp"

// Types that lib/ knows nothing of.
namespace lemmacheck {
namespace {

Claim greedy_reaches(double share) {
  return some_claim().for_all(gen::any<Knapsack>(), [=](const Knapsack& sack) {
    return greedy_worth(sack) >= share * Interval(best_worth(sack));
  });
}

Claim chain_is_doubly_stochastic() {
  return some_claim().for_all(gen::any<MarkovChain>(), [](const MarkovChain& chain) {
    const Vector ones = Vector::ones(chain.steps().size());
    return transpose(chain.steps()) * ones == ones;
  });
}

TEST(OwnTypes, AreDrawnAndJudged) {
  EXPECT_TRUE(is(checked(greedy_reaches(0.5)), Verdict::kHolds));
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
        search_claim(greedy_reaches(0.6).definition(), {.evaluations = 20'000}, options);
    ASSERT_TRUE(is(result, Verdict::kRefuted));
    const auto& found = argument<Knapsack>(result, 0);
    for (int i = 0; i < std::ssize(found.items); ++i) {
      Knapsack fewer = found;
      fewer.items.erase(fewer.items.begin() + i);
      EXPECT_GE(10 * greedy_worth(fewer), 6 * best_worth(fewer)) << describe(result, Detail::kFull);
    }
  }
  EXPECT_EQ(argument<MarkovChain>(checked(chain_is_doubly_stochastic()), 0).steps().size(), 2);
}

TEST(OwnTypes, PrintByTheirPartsOrAsTheySay) {
  EXPECT_EQ(to_python(Knapsack{2, {{1, 5}}}),
            R"({"room": 2, "items": [{"weight": 1, "worth": 5}]})");
  EXPECT_EQ(to_python(std::vector{std::pair(0.5, MarkovChain(Matrix{{1}}))}),
            "[(0.5, MarkovChain(np.array([[1]])))]");
  const std::string text = describe(checked(chain_is_doubly_stochastic()), Detail::kFull);
  EXPECT_NE(text.find("P = MarkovChain(np.array("), std::string::npos) << text;
  EXPECT_NE(text.find("# made from np.array("), std::string::npos) << text;
}

TEST(OwnTypes, AreSavedAndReplayed) {
  const ScratchFolder folder;
  for (const Claim& claim : {greedy_reaches(0.9), chain_is_doubly_stochastic()}) {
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
  const Claim claim = greedy_reaches(0.5);
  const auto saved = [&](const Value& value) {
    return save_case(folder.path(), {"a", {{"F", value}}});
  };
  const Result result = check_claim(claim.definition(), {saved(Knapsack{5, {{1, 2}, {9, 1}}})}, {});
  EXPECT_TRUE(is(result, Verdict::kHolds));
  EXPECT_EQ(result.passed_over.size(), 1);
  const Composite renamed{"Knapsack", {{"space", 1}, {"items", std::vector<Item>()}}};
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

RC_GTEST_PROP(OwnTypes, AreParametersOfRapidChecksProperties, (const Knapsack& sack)) {
  RC_ASSERT(2 * greedy_worth(sack) >= best_worth(sack));
}

}  // namespace
}  // namespace lemmacheck
