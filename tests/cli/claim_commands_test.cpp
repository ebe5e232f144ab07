#include <algorithm>
#include <cmath>

#include "cli/program.hpp"

namespace lemmacheck {
namespace {

// Keeps saved cases and results out of the source and build trees.
ShellOutcome run_claims(const std::string& script, const std::string& input = "") {
  return run_shell(
      "check() { mkdir -p saved; lemmacheck check --saved saved --work work \"$@\"; }\n"
      "search() { lemmacheck search --saved saved --work work \"$@\"; }\n" +
          script,
      input);
}

TEST(List, GivesEachClaimsKeys) {
  const ShellOutcome outcome = run_shell("lemmacheck list --json");
  ASSERT_EQ(outcome.status, 0);
  const auto claims = outcome.json_lines();
  const auto weyl =
      std::ranges::find_if(claims, [](const auto& claim) { return claim.at("id") == "weyl"; });
  ASSERT_NE(weyl, claims.end());
  EXPECT_EQ(weyl->at("expected"), "holds");
  EXPECT_TRUE(contains(weyl->at("source"), "Lemma 5.2"));
  EXPECT_TRUE(contains(run_shell("lemmacheck list").output, weyl->at("statement")));
}

TEST(Check, ReportsInOrderAndExitsByExpectation) {
  const ShellOutcome outcome =
      run_claims("check weyl outsider_degree_as_printed bhs_48 --cases 200 --json");
  EXPECT_EQ(outcome.status, 0);
  const auto results = outcome.json_lines();
  ASSERT_EQ(results.size(), 3);
  EXPECT_EQ(results[0]["cases"], 200);
  EXPECT_TRUE(results[0]["counterexample"].is_null());
  EXPECT_EQ(results[1]["verdict"], "vacuous");
  EXPECT_GT(results[2]["margin"], 0);
  EXPECT_TRUE(results[2]["counterexample"]["graph6"].is_string());
  const ShellOutcome unexpected = run_claims("check weyl aouchiche_hansen --cases 5");
  EXPECT_EQ(unexpected.status, 1);
  EXPECT_TRUE(contains(unexpected.output, "1 as expected, 1 not"));
}

TEST(Check, DavisKahanAsPrintedShrinksToSmallIntegers) {
  const ShellOutcome outcome =
      run_claims("for seed in {1..12}; do check davis_kahan_as_printed --json --seed $seed; done");
  ASSERT_EQ(outcome.json_lines().size(), 12);
  for (const auto& result : outcome.json_lines()) {
    const auto& inputs = result["counterexample"]["inputs"];
    EXPECT_LE(inputs[1]["value"].size(), 2);
    for (const auto& values : {inputs[0]["value"].flatten(), inputs[1]["value"]}) {
      for (const double entry : values)
        EXPECT_TRUE(entry == std::round(entry) && std::abs(entry) <= 5) << entry;
    }
  }
}

TEST(Check, ThePrintedCommandReplaysTheFailure) {
  for (const std::string id :
       {"davis_kahan_as_printed", "norm_by_net_as_printed", "spectral_survives_adversary"}) {
    const ShellOutcome outcome = run_claims("id=" + id + R"sh(
        mkdir "it's here" && cd "it's here" && check $id --seed 5 > first && check $id --seed 5 --json &&
        cd .. && eval "$(sed -n 's/^  replay *//p' */first) --json --work work")sh");
    const auto results = outcome.json_lines();
    ASSERT_EQ(results.size(), 2) << outcome.errors;
    EXPECT_EQ(results[1]["verdict"], "refuted");
    EXPECT_EQ(results[1]["saved_cases"], 1);
    for (const char* key : {"inputs", "comparison"})
      EXPECT_EQ(results[1]["counterexample"][key], results[0]["counterexample"][key]);
  }
}

TEST(Check, NothingPassesByDoingNothing) {
  expect_refusal("lemmacheck check weil", "no claim \"weil\"");
  expect_refusal("lemmacheck check ''", "no claim");
  expect_refusal("lemmacheck check weyl --cases 0", "--cases");
  expect_refusal("lemmacheck check weyl --effort 0", "--effort");
  expect_refusal("lemmacheck check weyl --shard 3/2", "--shard");
  expect_refusal("lemmacheck check weyl --shard 2", "--shard");
  expect_refusal("lemmacheck check bhs_1 --input -", "standard input");
  expect_refusal("lemmacheck check bhs_1 --input ''", "");
  expect_refusal("lemmacheck check weyl --input -", "cannot take --input", "Bw\n");
  expect_refusal("lemmacheck check weyl --case missing.json", "missing.json");
  expect_refusal("lemmacheck search", "ID");
  EXPECT_EQ(run_claims("check bhs_1 --input - --json", "B?\n").json()["verdict"], "vacuous");
  EXPECT_EQ(run_shell("GTEST_FILTER=nothing lemmacheck test bhs_1 --work work").status, 1);
  EXPECT_EQ(run_shell("lemmacheck test bhs_1 --work work --gtest=--gtest_list_tests").status, 1);
  for (const std::string setting : {"max_success=0", "reproduce=AAAA", "max_size=0", "nonsense"}) {
    EXPECT_EQ(run_claims("RC_PARAMS=" + setting + " check weyl --cases 50 --json").json()["cases"],
              50);
  }
}

TEST(Check, StreamsGraphsAndCountsThoseThatMeetTheHypothesis) {
  const auto result = run_claims("nauty-geng -q 7 | check bhs_1 --input - --json").json();
  EXPECT_EQ(result["verdict"], "holds");
  EXPECT_EQ(result["cases"], 853);  // the connected graphs on seven vertices
  EXPECT_EQ(result["discarded"], 1044 - 853);
  const ShellOutcome all =
      run_claims("nauty-geng -qc 7 | check graffiti_29 theta_monotone --input -");
  EXPECT_EQ(all.status, 0);
  EXPECT_TRUE(contains(all.output, "refuted"));
  EXPECT_TRUE(contains(run_claims("nauty-geng -qc 7 | check graffiti_29 --input -").output,
                       "standard input:"));
  expect_refusal("lemmacheck check bhs_1 --input -", "standard input:2", "Bw\nD?\n");
}

TEST(Check, KeepsACounterexampleAboveADamagedLine) {
  const ShellOutcome outcome = run_claims("check bhs_1 bhs_48 --input - --json", "Bg\nBw\nD?\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(contains(outcome.errors, "standard input:3"));
  EXPECT_EQ(outcome.json()["id"], "bhs_48");
  EXPECT_EQ(outcome.json()["verdict"], "refuted");
}

TEST(Check, LeavesOutUnnamedClaimsOfWhichAFileSaysNothing) {
  const std::string petersen = "IheA@GUAo\n";
  const ShellOutcome outcome = run_claims("check conjectures --input - --json", petersen);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(contains(outcome.output, R"("bhs_1")"));
  EXPECT_FALSE(contains(outcome.output, R"("bhs_2")"));
  EXPECT_EQ(run_claims("check --input -", petersen).status, 0);
  EXPECT_EQ(run_claims("check bhs_1 bhs_2 --input -", petersen).status, 1);
  EXPECT_EQ(run_claims("check conjectures --input -", "@\n").status, 1);
}

TEST(Check, AReplayKeepsTheOptionsThatDecidedTheResult) {
  EXPECT_TRUE(
      contains(run_claims("check bhs_1 --no-saved --json").json()["replay"], " --no-saved"));
  EXPECT_TRUE(
      contains(run_claims("check bhs_1 --input - --format edges --json", "1 2\n").json()["replay"],
               " --format edges"));
}

TEST(Search, TakesTheProbabilisticClaimsOfASubjectToo) {
  const ShellOutcome outcome = run_claims("search textbook --cases 300 --json");
  EXPECT_EQ(outcome.errors, "");
  EXPECT_TRUE(contains(outcome.output, R"("cauchy_interlacing")"));
  EXPECT_TRUE(contains(outcome.output, R"("isolated_vertices")"));
}

TEST(Check, AShrunkGraphKeepsTheFilesLabels) {
  // A triangle, a vertex adjacent to two of its corners, and two that play no part.
  const auto result = run_claims("check certificate_entries_as_printed --input - --json",
                                 "source,target\nx,a\na,b\nb,c\na,c\ny,c\nd,b\nd,c\n")
                          .json();
  std::vector<std::string> labels = result["counterexample"]["labels"];
  std::ranges::sort(labels);
  EXPECT_EQ(labels, (std::vector<std::string>{"a", "b", "c", "d"}));
}

TEST(Check, ASavedCaseThatCannotBeReadFailsLoudly) {
  const std::string save = "lemmacheck search bhs_48 --saved saved --work . > /dev/null && ";
  const std::string check =
      " saved/bhs_48/*.json && lemmacheck check bhs_48 --saved saved --work .";
  expect_refusal(save + "truncate -s 60" + check, "cannot read this saved case");
  expect_refusal(save + R"(sed -i 's/"version": 1/"version": 2/')" + check, "version 2");
}

TEST(Search, SavesWhatItFindsForCheckToReplay) {
  const auto results =
      run_claims("search amcs_5 --json && check amcs_5 --json && search amcs_5 --json")
          .json_lines();
  ASSERT_EQ(results.size(), 3);
  EXPECT_EQ(results[0]["verdict"], "refuted");
  EXPECT_EQ(results[1]["cases"], 1);
  EXPECT_EQ(results[2]["saved_cases"], 0);
}

TEST(Search, KeepsItsBestCaseOnCtrlC) {
  const ShellOutcome outcome = run_shell(
      "timeout --preserve-status -s INT 1.5 lemmacheck search top_k_overlap --seconds 600 --work "
      ".");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(contains(outcome.output, "closest case"));
}

TEST(New, RefusesABadOrTakenName) {
  expect_refusal("lemmacheck new My-Lemma", "no name for a claim");
  expect_refusal("lemmacheck new ../escape", "no name for a claim");
  expect_refusal("lemmacheck new weyl", "already a claim");
}

// Each is then compiled and run, as a claim or by the test of the package.
TEST(Docs, ShowOnlyCodeThatIsInTheTree) {
  const ShellOutcome outcome = run_shell("python3 - '" LEMMACHECK_SOURCE_FOLDER "'", R"python(
import pathlib, re, sys
root = pathlib.Path(sys.argv[1])
files = [*root.glob("properties/**/*.?pp"), *root.glob("tests/package/example/**/*.*")]
code = "\n".join(file.read_text() for file in files)
for page in [root / "README.md", root / "docs/new-lemma.md", root / "docs/own-project.md"]:
    blocks = re.findall(r"```(?:cpp|cmake)\n(.*?)```", page.read_text(), re.S)
    for block in blocks:
        print(page.name, "ok" if block in code else "differs:\n" + block)
)python");
  EXPECT_FALSE(contains(outcome.output, "differs")) << outcome.output;
  EXPECT_TRUE(contains(outcome.output, "new-lemma.md ok\nnew-lemma.md ok\nnew-lemma.md ok\n"));
}

TEST(UpTo, CountsAllGraphsInOneRunOrInShards) {
  const nlohmann::json whole = run_shell("lemmacheck check bhs_1 --up-to 6 --json --work .").json();
  EXPECT_EQ(whole["cases"], 141);
  EXPECT_EQ(whole["by_size"], nlohmann::json::parse(R"({"3": 2, "4": 6, "5": 21, "6": 112})"));
  EXPECT_EQ(whole["tight_graphs"].size(), 3);
  const ShellOutcome shards = run_shell(R"(
    for i in 1 2; do lemmacheck check bhs_1 --up-to 6 --shard $i/2 --json --work . > $i.json; done
    lemmacheck report 1.json 2.json --work .)");
  EXPECT_EQ(shards.status, 0);
  EXPECT_TRUE(contains(shards.output, "141"));
}

TEST(UpTo, RefusesWhatItCannotList) {
  expect_refusal("lemmacheck check weyl --up-to 5", "cannot take --up-to");
  expect_refusal("lemmacheck check bhs_1 --up-to 33", "--up-to");
  expect_refusal("lemmacheck check bhs_1 --up-to 5 --cases 9", "excludes");
  expect_refusal("p=$(which lemmacheck); PATH=/none $p check bhs_1 --up-to 5 --work .", "Install");
  expect_refusal(R"(printf '#!/bin/sh\necho Bw; exit 1' > nauty-geng; chmod +x nauty-geng
                    PATH=.:$PATH lemmacheck check bhs_1 --up-to 5 --work .)",
                 "ended before");
}

}  // namespace
}  // namespace lemmacheck
