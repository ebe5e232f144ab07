#include "harness/support.hpp"
#include "io/files.hpp"
#include "io/saved_cases.hpp"
#include "scratch_folder.hpp"

namespace lemmacheck {
namespace {

TEST(SavedCases, HoldEveryTypeToTheLastBit) {
  const ScratchFolder folder;
  Random random(1);
  const auto source =
      product_source({gen::attacked_clique({2, 70}).source(), gen::near_rank_one().source(),
                      gen::log_real(1e-300, 1e300).source(), gen::seed().source()});
  for (int round = 0; round < 30; ++round) {
    Input input = source->draw(random).input;
    input.insert(input.end(), {std::get<Matrix>(input[3]) / Interval::between(2, 3),
                               std::string("\"é\n"), -std::numeric_limits<double>::infinity()});
    const SavedCase loaded =
        load_case(save_case(folder.path(), {"a", ClaimDefinition().named(input)}));
    ASSERT_EQ(loaded.inputs.size(), input.size());
    for (std::size_t i = 0; i < input.size(); ++i)
      EXPECT_EQ(to_python(loaded.inputs[i].value), to_python(input[i]));
    EXPECT_EQ(std::get<Matrix>(loaded.inputs[7].value).radius(),
              std::get<Matrix>(input[7]).radius());
    EXPECT_TRUE(std::get<Matrix>(loaded.inputs[7].value).is_wide());
  }
}

TEST(SavedCases, AreKeptOnceAndNeverOverwritten) {
  const ScratchFolder folder;
  const SavedCase saved{"a", {{"n", std::int64_t{1}}}};
  const auto first = save_case(folder.path(), saved);
  EXPECT_EQ(save_case(folder.path(), saved), first);
  replace_file(first, "another case with this name");
  EXPECT_NE(save_case(folder.path(), saved), first);
  EXPECT_EQ(read_file(first), "another case with this name");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path() / "a"), {}), 2);
}

TEST(SavedCases, DamageIsNeverReadAsAnotherCase) {
  const ScratchFolder folder;
  const SavedCase saved{"a",
                        {{"A", Matrix{{1, 0.25}, {0.25, 3}}},
                         {"G", cycle_graph(5)},
                         {"E", std::vector<Edge>{{0, 1}}}}};
  const auto file = save_case(folder.path(), saved);
  const std::string text = read_file(file);
  for (std::size_t place = text.find("\"inputs\""); place + 2 < text.size(); ++place) {
    std::string changed = text;
    changed[place] = text[place] == '7' ? '8' : '7';
    for (const std::string& damaged : {changed, text.substr(0, place)}) {
      replace_file(file, damaged);
      EXPECT_THROW(load_case(file), InputError) << damaged;
    }
  }
  replace_file(file, std::string(100'000, '['));
  EXPECT_THROW(load_case(file), InputError);
}

TEST(SavedCases, ReplayFirstUnlessTheyHaveLeftTheClass) {
  const ScratchFolder folder;
  const std::vector files = {save_case(folder.path(), {"example", {{"G", Graph(77)}}})};
  const auto not_77 = [](const Graph& g) { return g.order() != 77; };
  const Result result =
      check_claim(some_claim().for_all(gen::graph(), not_77).definition(), files, {});
  EXPECT_EQ(result.counts.cases, 1);
  EXPECT_EQ(result.counterexample.value().origin, files.front());
  const Claim mended = some_claim().for_all(gen::connected_graph(), not_77);
  EXPECT_TRUE(is(check_claim(mended.definition(), files, {}), Verdict::kHolds));
  EXPECT_TRUE(is(replay_case(mended.definition(), files.front(), {}), Verdict::kVacuous));
  EXPECT_THROW(
      check_claim(some_claim().for_all(gen::seed(), [](auto) { return true; }).definition(), files,
                  {}),
      InputError);
}

}  // namespace
}  // namespace lemmacheck
