#include "cli/misbehaving.hpp"

namespace lemmacheck {
namespace {

// The one row of `report` after these commands, and whether it passes.
void expect_ledger(const std::string& commands, const std::string& verdict, int status) {
  SCOPED_TRACE(commands);
  const ShellOutcome outcome = run_misbehaving("{\n" + commands + "\n} > /dev/null; report --json");
  EXPECT_EQ(outcome.status, status) << outcome.errors;
  EXPECT_EQ(outcome.json()["verdict"], verdict);
}

std::string between(const std::string& before_and_after, const std::string& command) {
  return before_and_after + command + '\n' + before_and_after;
}

const std::string kRebuild = "cp \"$program\" rebuilt; echo >> rebuilt; program=./rebuilt\n";
const std::string kWeakCheck = "check false_at_37 --cases 1 --no-saved || exit 99\n";

TEST(KeptResults, NoEarlierOrLaterHoldsHidesARefutation) {
  for (const char* refuting :
       {"check false_at_37", "search false_at_37", "check false_at_37 --shard 2/3"})
    expect_ledger(between(kWeakCheck, refuting), "refuted", 1);
  expect_ledger(
      "check false_at_37; rm -r work\n" + kWeakCheck + "check false_at_37 --case saved/*/*",
      "refuted", 1);
  expect_ledger(
      "check k8_refutes; echo 'G~~~~{' | K8=1 check k8_refutes --input -; check k8_refutes",
      "refuted", 1);
  expect_ledger(
      "check false_at_37; mkdir other\n"
      "\"$program\" check false_at_37 --cases 1 --seed 2 --saved other --work work || exit 99",
      "refuted", 1);
}

TEST(KeptResults, NoEarlierOrLaterHoldsHidesACrash) {
  const std::string weak = "check exits --cases 1 || exit 99\n";
  for (const char* crashing : {"check exits", "search exits", "check exits --shard 1/2"})
    expect_ledger(between(weak, crashing), "undecided", 1);
}

TEST(KeptResults, AMendedClaimPassesOnceItIsRebuiltAndChecked) {
  const std::string mended = "check false_at_37; search false_at_37\n" + kRebuild;
  expect_ledger(mended, "refuted", 1);
  expect_ledger(mended + "MENDED=1 check false_at_37", "holds", 0);
}

TEST(KeptResults, ATimeoutIsForgottenOnceTheSameRunEnds) {
  const std::string check = "check is_slow --cases 1";
  expect_ledger(check + " --case-seconds 0.1", "undecided", 1);
  expect_ledger(check + " --case-seconds 0.1\n" + check, "holds", 0);
}

TEST(KeptResults, ACheckThatWasKilledFailsUntilItIsRunAgain) {
  const std::string killed =
      "check hangs --cases 1; start_hanging check hangs; kill -KILL $!; wait\n";
  expect_ledger(killed, "undecided", 1);
  expect_ledger(killed + "check hangs --cases 1", "holds", 0);
  const ShellOutcome outcome = run_misbehaving(
      "start_hanging check sound hangs prints --threads 1 > /dev/null; kill -KILL $!; wait; "
      "report");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.output, "FAIL prints"));
}

TEST(Shards, ThatAllCrashOnOneClaimFail) {
  const ShellOutcome outcome = run_misbehaving(
      "for i in 1 2; do check sound exits --shard $i/2 --json > shard.$i; done; report shard.*");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.output, "2 claims: 1 as expected, 1 unexpected"));
}

TEST(Shards, ThatAllDiedBeforeOneClaimFail) {
  const ShellOutcome outcome = run_misbehaving(
      "for i in 1 2; do check sound prints --shard $i/2 --json | sed 2d > shard.$i; done\n"
      "report shard.*");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.output, "FAIL prints"));
  const ShellOutcome empty = run_misbehaving("check sound --json > a; : > b; report a b");
  EXPECT_EQ(empty.status, 2);
  EXPECT_TRUE(contains(empty.errors, "b holds no result"));
}

TEST(Shards, MergeOnlyIfTheyHadTheSameOptionsAndFiles) {
  const auto report = [](const std::string& first, const std::string& second) {
    return run_misbehaving(first + " --shard 1/2 --json > 1\n" + second +
                           " --shard 2/2 --json > 2\nreport 1 2");
  };
  const std::string on_input = " | check k8_refutes --input -";
  const std::string save_a_case =
      "check false_at_37 > /dev/null; mv saved/false_at_37 saved/sound\n";
  for (const auto& [first, second] : std::vector<std::pair<std::string, std::string>>{
           {"check sound --cases 100", "check sound --cases 2"},
           {"check sound --effort 2", "check sound"},
           {"search sound --cases 100", "search sound --cases 200"},
           {"check sound", save_a_case + "check sound"},
           {"nauty-geng -q 4" + on_input, "nauty-geng -q 5" + on_input}}) {
    SCOPED_TRACE(second);
    EXPECT_EQ(report(first, first).status, 0);
    const ShellOutcome mixed = report(first, second);
    EXPECT_EQ(mixed.status, 1);
    EXPECT_TRUE(contains(mixed.output, "2 runs: 2 incomplete"));
  }
  // The second replays what the first has saved, and they are one run all the same.
  EXPECT_TRUE(
      contains(report("check false_at_37", "check false_at_37").output, "1 claim: 1 unexpected"));
}

TEST(SavedFolder, MustExistWhereItsCasesAreReplayed) {
  expect_refusal("lemmacheck check weyl --saved svaed", "no such folder");
  expect_refusal("lemmacheck test weyl --saved svaed", "no such folder");
  expect_refusal("lemmacheck check weyl --saved ''", "--saved");
  expect_refusal("touch file; lemmacheck check weyl --saved file", "not a folder");
  expect_refusal("touch file; lemmacheck search weyl --saved file", "not a folder");
  expect_refusal("mkdir weyl; touch weyl/a.json; lemmacheck check weyl --saved weyl", "above it");
  EXPECT_EQ(run_shell("lemmacheck search weyl --cases 10 --saved new --work . &&\n"
                      "lemmacheck check weyl --cases 10 --saved new --work .")
                .status,
            0);
}

TEST(SavedFolder, ADamagedCaseFailsItsOwnClaimUntilItIsGone) {
  for (const std::string damage :
       {"mkdir saved/sound; echo '{' > saved/sound/a.json\n", "touch saved/sound\n"}) {
    const ShellOutcome outcome =
        run_misbehaving(damage + "check sound has_the_default_rounding --json");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.errors, "saved/sound"));
    const auto results = outcome.json_lines();
    ASSERT_EQ(results.size(), 2);
    EXPECT_EQ(results[0]["fault"], "error");
    EXPECT_EQ(results[1]["verdict"], "holds");
    expect_ledger("check sound\n" + damage + "check sound", "undecided", 1);
    expect_ledger(damage + "check sound; rm -r saved/sound; check sound", "holds", 0);
  }
}

TEST(ReportOutput, ReplacesOnlyAPageOrAnEmptyFile) {
  const std::string prepare = "check sound --json > b\n";
  for (const char* content :
       {"cp b a", "echo '<!DOCTYPE html><title>Mine</title>' > a", "cp b c; ln -s c a"}) {
    const ShellOutcome outcome = run_misbehaving(
        prepare + content + "; cp a before; report --output a b; echo $?; cmp a before");
    EXPECT_EQ(outcome.output, "2\n");
    EXPECT_TRUE(contains(outcome.errors, "not a page"));
  }
  EXPECT_EQ(run_misbehaving(prepare + "touch a; report --output a b && report --output a b").status,
            0);
}

}  // namespace
}  // namespace lemmacheck
