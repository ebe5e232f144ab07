#include "harness/support.hpp"
#include "io/files.hpp"
#include "io/saved_cases.hpp"
#include "scratch_folder.hpp"

namespace lemmacheck {
namespace {

TEST(SavedCases, HoldEveryTypeToTheLastBit) {
  const ScratchFolder folder;
  Random random(1);
  const auto domain =
      product_domain({gen::attacked_clique({2, 70}).domain(), gen::near_rank_one().domain(),
                      gen::log_real(1e-300, 1e300).domain(), gen::seed().domain()});
  for (int round = 0; round < 30; ++round) {
    Input input = domain->draw(random, {}).input;
    input.insert(
        input.end(),
        {input[3].as<Matrix>() / Interval::between(2, 3), std::string("\"é\n\xff"),
         std::vector{std::pair(0.1, cycle_graph(3))}, -std::numeric_limits<double>::infinity()});
    const SavedCase loaded =
        load_case(save_case(folder.path(), {"a", ClaimDefinition().named(input)}));
    ASSERT_EQ(loaded.inputs.size(), input.size());
    for (std::size_t i = 0; i < input.size(); ++i)
      EXPECT_EQ(to_python(loaded.inputs[i].value), to_python(input[i]));
    EXPECT_EQ(loaded.inputs[7].value.as<Matrix>().radius(), input[7].as<Matrix>().radius());
  }
}

TEST(SavedCases, OfTheFirstReleaseOpenWhole) {
  const ScratchFolder folder;
  const std::filesystem::path file = LEMMACHECK_SAMPLES "/case-0.1.0.json";
  EXPECT_EQ(read_file(save_case(folder.path(), load_case(file))), read_file(file));
}

TEST(SavedCases, OfAnotherSizeThanTheOnlyOneRefuteNothing) {
  const ScratchFolder folder;
  const auto file = save_case(folder.path(), {"example", {{"A", Matrix::identity(3)}}});
  const Claim claim = some_claim().for_all(gen::symmetric({2, 2}),
                                           [](const Matrix& a) { return trace(a) <= 2 * norm(a); });
  EXPECT_TRUE(is(check_claim(claim.definition(), {file}, {}), Verdict::kHolds));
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
  const auto not_77 = [](const Graph& g) { return g.order() != 77 || g.edge_count() > 0; };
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

// Refutes the claim, saves the case as the program would, and gives its file.
std::filesystem::path saved_counterexample(const Claim& claim, const ScratchFolder& folder) {
  const CaseReport report = checked(claim).counterexample.value();
  return save_case(folder.path(), {"example", report.inputs, report.recipe});
}

TEST(SavedCases, RefuteNothingUnlessShownToLieInTheClass) {
  const ScratchFolder folder;
  const auto is_semidefinite = [](const Matrix& a) { return spectrum(a).smallest() >= 0; };
  const auto file =
      saved_counterexample(some_claim().for_all(gen::symmetric(), is_semidefinite), folder);
  const auto drawn = [](Random& random) { return outer(gaussian_vector(2, random)); };
  for (const auto& mended : {gen::build(gram, gen::square_matrix()), gen::custom(drawn)}) {
    const Claim claim = some_claim().cases(50).for_all(mended, is_semidefinite);
    const Result result = check_claim(claim.definition(), {file}, {});
    EXPECT_TRUE(is(result, Verdict::kHolds));
    EXPECT_EQ(result.passed_over, std::vector{file.string()});
    EXPECT_TRUE(
        is(replay_case(claim.definition(), file, {}), Verdict::kUndecided, "cannot be shown"));
  }
}

TEST(SavedCases, OfAnyGeneratorReplayByTheirRecipe) {
  const ScratchFolder folder;
  const auto even = gen::custom([](Random& random) { return 2 * random.below(500); });
  const auto halves = [](int n) { return std::vector<int>(n > 0 ? 1 : 0, n - 2); };
  const auto small = [](int n) { return Interval(n) <= 100; };
  const auto very_large = [](int n) { return Interval(n) <= 1100; };
  const auto twice = [](int n) { return 2 * n; };
  for (const Claim& claim : {
           some_claim().for_all(even, small),
           some_claim().for_all(even.with_shrinks(halves), small),
           some_claim().for_all(even.with_move([](int n, Random&) { return n + 50; }), very_large),
           some_claim().for_all(gen::build(twice, even.with_shrinks(halves)), small),
           some_claim().for_all(gen::build(twice, gen::integer(0, 9)).mixed_with(0.5, even), small),
           some_claim().for_all(gen::one_of({2, 200}), small),
           some_claim().for_all(rc::gen::inRange(0, 1000), small),
       }) {
    const auto file = saved_counterexample(claim, folder);
    EXPECT_TRUE(is(replay_case(claim.definition(), file, {}), Verdict::kRefuted))
        << read_file(file);
    const Claim narrowed = some_claim().for_all(gen::build(twice, gen::integer(0, 9)), small);
    EXPECT_TRUE(is(check_claim(narrowed.definition(), {file}, {}), Verdict::kHolds));
  }
}

}  // namespace
}  // namespace lemmacheck
