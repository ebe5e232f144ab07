#include <gtest/gtest.h>

#include <algorithm>

#include "cli/program.hpp"

namespace lemmacheck {
namespace {

// Leaves shard.1 to shard.3, as docs/report.md does.
std::string in_three_shards(const std::string& command) {
  return "mkdir saved; PARALLEL_HOME=$PWD PARALLEL_SHELL=bash parallel --will-cite 'lemmacheck " +
         command +
         " --json --saved saved --work work --threads 1 --shard {}/3 > shard.{}' ::: 1 2 3\n";
}

const std::string kReportHere = "lemmacheck report --work . ";

TEST(Report, MergesTheShardsOfACheck) {
  const ShellOutcome outcome =
      run_shell(in_three_shards("check weyl davis_kahan_as_printed --cases 300") +
                "cat shard.2 shard.1 | " + kReportHere + "--json shard.3 - shard.1");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  const auto results = outcome.json_lines();
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0]["verdict"], "holds");
  EXPECT_EQ(results[0]["cases"], 300);
  EXPECT_EQ(results[0]["merged_shards"], 3);
  EXPECT_EQ(results[0]["stale"], false);
  EXPECT_EQ(results[1]["verdict"], "refuted");
  EXPECT_TRUE(results[1]["counterexample"].is_object());
  EXPECT_TRUE(outcome.errors.ends_with("/report.html\n"));
}

TEST(Report, MergesTheShardsOfASearch) {
  const ShellOutcome outcome =
      run_shell(in_three_shards("search weyl --cases 600") + kReportHere + "--json shard.*");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.json()["command"], "search");
  EXPECT_EQ(outcome.json()["search_evaluations"], 600);
}

TEST(Report, NamesAMissingShard) {
  for (const char* command : {"check weyl --cases 30", "search weyl --cases 30"}) {
    const ShellOutcome outcome =
        run_shell(in_three_shards(command) + ": > shard.2; " + kReportHere + "shard.*");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.output, "FAIL shard 2 of 3 is missing"));
    EXPECT_FALSE(contains(outcome.output, "holds"));
  }
}

TEST(Report, AcceptsAnEmptyShardOfAFile) {
  const ShellOutcome outcome = run_shell(
      "nauty-geng -qc 3 > two.g6\n" + in_three_shards("check theta_relaxation --input two.g6") +
      R"(grep -q '"verdict":"vacuous"' shard.3 && )" + kReportHere + "--json shard.*");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.json()["verdict"], "holds");
  EXPECT_EQ(outcome.json()["cases"], 2);
}

TEST(Report, ReadsTheWorkFolderAndEndsWithThePagesPath) {
  const ShellOutcome outcome = run_shell(
      "set -e; mkdir results saved; echo damaged > results/no_such_claim.json\n"
      "lemmacheck check weyl --json --cases 20 --shard 1/2 --saved saved --work work |\n"
      "  sed 's/\"shards\":2/\"shards\":1/' > results/weyl.json\n"
      "lemmacheck sweep -n 30 --samples 2 --steps 2 --output sweep.csv > /dev/null\n" +
      kReportHere +
      "--output new/page.html > table\n"
      "[[ $(tail -n 1 table) == \"$(pwd -P)/new/page.html\" ]]; cat table new/page.html");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_TRUE(contains(outcome.output, "ok   weyl "));
  EXPECT_TRUE(contains(outcome.output, "claims: 1 as expected, "));
  EXPECT_TRUE(contains(outcome.output, "note not run: "));
  EXPECT_TRUE(contains(outcome.output, "Semidefinite program, n = 30"));
}

TEST(Report, RefusesWhatIsNoResult) {
  expect_refusal(kReportHere, "Run `check` first");
  expect_refusal(kReportHere + "-", "hold no result");
  expect_refusal(kReportHere + "-", "standard input:2: not a result", "\n{\"id\":");
  expect_refusal(kReportHere + "absent.json", "absent.json: No such file");
  expect_refusal(kReportHere + ".", "is a folder");
  expect_refusal("touch a; " + kReportHere + "a --output ./a", "would overwrite");
  expect_refusal("mkdir results; touch results/weyl.json; " + kReportHere,
                 "weyl.json:1: it holds no result");
}

TEST(SweepCommand, PrintsAndKeepsTheSameCsv) {
  const ShellOutcome outcome = run_shell(
      "lemmacheck sweep -n 64 --from 0.5 --to 6 --steps 2 --samples 5 --methods spectral,sdp,sdp "
      "--adversaries none --seed 3 --output kept.csv > printed.csv && cmp kept.csv printed.csv && "
      "cat kept.csv");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(std::ranges::count(outcome.output, '\n'), 5);
  EXPECT_TRUE(contains(outcome.output, "\nspectral,none,64,4,5,0,"));
  EXPECT_TRUE(contains(outcome.output, "\nsdp,none,64,48,5,5,"));
}

TEST(SweepCommand, PrintsJsonAndWritesThroughALink) {
  const ShellOutcome outcome = run_shell(
      "ln -s kept.csv link && lemmacheck sweep --json -n 25 --from 5 --to 5 --samples 3 --methods "
      "spectral "
      "--adversaries four_blocks --output link && [[ -L link && -s kept.csv ]]");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.json()["adversary"], "four-blocks");
  EXPECT_EQ(outcome.json()["k"], 25);
  EXPECT_EQ(outcome.json()["rate"], 1);
}

TEST(SweepCommand, RefusesBadOptions) {
  expect_refusal("lemmacheck sweep --methods sdp,", "--methods must be one of spectral");
  expect_refusal("lemmacheck sweep --samples 0", "--samples");
  expect_refusal("lemmacheck sweep --from 3 --to 2", "must be finite and rise");
  const ShellOutcome outcome = run_shell("mkdir a; lemmacheck sweep -n 4 --samples 1 --output a");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(contains(outcome.errors, "cannot write a: Is a directory"));
}

}  // namespace
}  // namespace lemmacheck
