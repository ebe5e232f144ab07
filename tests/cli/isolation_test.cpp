#include "cli/misbehaving.hpp"

namespace lemmacheck {
namespace {

void expect_fault_at_37(const nlohmann::json& result, const std::string& fault,
                        const std::string& cause) {
  EXPECT_EQ(result["verdict"], "undecided");
  EXPECT_EQ(result["fault"], fault);
  EXPECT_TRUE(contains(result["reason"], cause));
  ASSERT_TRUE(result["undecided_case"].is_object()) << result["reason"];
  EXPECT_EQ(result["undecided_case"]["inputs"][0]["value"], 37);
}

TEST(Isolation, ADeathFailsItsOwnClaimWithItsInput) {
  const std::vector<std::pair<std::string, std::string>> deaths = {
      {"aborts", "crashed (Aborted)"},
      {"exits", "exited with status 0"},
      {"exits_quickly", "exited with status 0"},
      {"exits_at_once", "exited with status 0"},
      {"is_killed", "was killed"},
      {"terminates_itself", "crashed (Terminated)"},
      {"event_aborts", "crashed (Aborted)"},
      // A sanitizer turns these into an exit.
      {"segfaults", "segfaults "},
      {"overflows", "overflows "},
      {"overflows_a_thread", "overflows_a_thread "}};
  for (const auto& [id, cause] : deaths) {
    for (const char* threads : {"1", "6"}) {
      SCOPED_TRACE(id + " on " + threads);
      const ShellOutcome outcome =
          run_misbehaving("check " + id + " sound --json --threads " + threads);
      EXPECT_EQ(outcome.status, 1);
      const auto results = outcome.json_lines();
      ASSERT_EQ(results.size(), 2);
      expect_fault_at_37(results[0], "crash", cause);
      EXPECT_EQ(results[1]["verdict"], "holds");
    }
  }
}

#ifndef __SANITIZE_ADDRESS__
TEST(Isolation, NamesAStackOverflow) {
  const std::string output = run_misbehaving("check overflows --threads 4").output;
  EXPECT_TRUE(contains(output, "stack overflow"));
  EXPECT_TRUE(contains(output, "\nn = 37\n"));
  EXPECT_FALSE(contains(run_misbehaving("check segfaults").output, "stack overflow"));
}
#endif

TEST(Isolation, HoldsUnderEveryCommand) {
  const ShellOutcome test =
      run_misbehaving(R"("$program" test exits sound --saved saved --work work)");
  EXPECT_EQ(test.status, 1);
  EXPECT_TRUE(contains(test.output, "[  FAILED  ] misbehaving.exits"));
  EXPECT_TRUE(contains(test.output, "[       OK ] misbehaving.sound"));
  expect_fault_at_37(run_misbehaving("search exits_at_once --json").json(), "crash", "exited");
  expect_fault_at_37(
      run_misbehaving("check false_at_37 > /dev/null; check exits --json --case saved/*/*").json(),
      "crash", "exited");

  const auto results =
      run_misbehaving("nauty-geng -q 8 | K8=1 check k8_exits throws_on_few_edges --input - --json")
          .json_lines();
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0]["fault"], "crash");
  EXPECT_EQ(results[0]["undecided_case"]["graph6"], "G~~~~{");
  EXPECT_EQ(results[1]["cases"], 12346);
}

TEST(Isolation, ACrashFailsAClaimThatExpectsToBeUndecided) {
  const ShellOutcome outcome = run_misbehaving("check crashes_as_expected || report");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.output, "FAIL crashes_as_expected"));
}

TEST(Isolation, BlamesAGeneratorAndShowsNoEarlierInput) {
  const auto results =
      run_misbehaving("check generator_aborts generator_hangs --case-seconds 0.2 --json")
          .json_lines();
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0]["fault"], "crash");
  EXPECT_EQ(results[1]["fault"], "timeout");
  for (const auto& result : results) {
    EXPECT_TRUE(contains(result["reason"], "generator"));
    EXPECT_TRUE(result["undecided_case"].is_null());
  }
}

TEST(Isolation, WhatABodyPrintsGoesToStandardError) {
  const ShellOutcome outcome = run_misbehaving("check prints --json");
  EXPECT_EQ(outcome.json()["verdict"], "holds");
  EXPECT_TRUE(contains(outcome.errors, "result 1"));
}

TEST(Isolation, OneClaimLeavesNothingToTheNext) {
  EXPECT_EQ(
      run_misbehaving("check changes_the_rounding has_the_default_rounding --threads 1").status, 0);
}

TEST(Isolation, WorksWithoutStandardInputOrError) {
  expect_fault_at_37(run_misbehaving("check aborts --json <&- 2>&-").json(), "crash", "Aborted");
}

TEST(EndlessBody, FailsAfterTheTimeOfACase) {
  const auto results = run_misbehaving("check hangs_briefly sound --json").json_lines();
  ASSERT_EQ(results.size(), 2);
  expect_fault_at_37(results[0], "timeout", "within 0.3 s");
  EXPECT_EQ(results[1]["verdict"], "holds");
  const auto result = run_misbehaving("check hangs --case-seconds 0.2 --json").json();
  expect_fault_at_37(result, "timeout", "within 0.2 s");
  EXPECT_TRUE(contains(result["replay"], "--case-seconds 0.2"));
}

TEST(EndlessBody, IsNotALongRunOfCasesThatEnd) {
  EXPECT_EQ(run_misbehaving("check is_slow --cases 3 --threads 1 --case-seconds 2.5").status, 0);
}

TEST(EndlessBody, EndsWithTheTimeOfASearch) {
  expect_fault_at_37(run_misbehaving("search hangs --seconds 0.5 --json").json(), "timeout",
                     "when the time was up");
  EXPECT_EQ(run_misbehaving("search is_slow --seconds 0.2").status, 0);
}

TEST(EndlessBody, EndsOnTheFirstCtrlC) {
  const ShellOutcome outcome =
      run_misbehaving("start_hanging check hangs sound --threads 1 --json; kill -INT $!; wait $!");
  EXPECT_EQ(outcome.status, 1);
  const auto results = outcome.json_lines();
  ASSERT_EQ(results.size(), 2);
  expect_fault_at_37(results[0], "unfinished", "interrupted");
  EXPECT_EQ(results[1]["fault"], "unfinished");
}

TEST(EndlessBody, DoesNotOutliveTheProgram) {
  EXPECT_EQ(run_misbehaving(R"sh(
      start_hanging check hangs --threads 1; kill -KILL $!
      for _ in {1..600}; do
        grep -qs '^State:.[RS]' "/proc/$(cat hanging)/status" || exit 0
        sleep 0.05
      done
      kill -KILL "$(cat hanging)"; exit 1)sh")
                .status,
            0);
}

TEST(Input, CtrlCEndsTheWaitForAnIdlePipe) {
  const ShellOutcome outcome = run_misbehaving(R"sh(
      mkfifo pipe; exec 3<> pipe; echo Bw >&3
      timeout --preserve-status -k 30 -s INT 1 "$program" check k8_refutes --input pipe --json \
        --work work)sh");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["fault"], "unfinished");
}

TEST(Input, AnUndecidedBatchDecidesTheFileUnlessALaterOneRefutes) {
  const std::string graphs = "{ nauty-geng -q 9 0:0; nauty-geng -q 8; nauty-geng -q 8; ";
  const std::string check = "} > graphs; check throws_on_few_edges --input graphs --json";
  const auto undecided = run_misbehaving(graphs + check).json();
  EXPECT_EQ(undecided["verdict"], "undecided");
  EXPECT_EQ(undecided["cases"], 2 * 12346);
  EXPECT_EQ(undecided["undecided_case"]["graph6"], "H??????");
  const auto refuted = run_misbehaving(graphs + "echo 'H~~~~~~'; " + check).json();
  EXPECT_EQ(refuted["verdict"], "refuted");
  EXPECT_EQ(refuted["cases"], 2 * 12346 + 1);
}

TEST(Replay, AViolationThatDoesNotRepeatIsUndecidedAndNotSaved) {
  for (const std::string command :
       {"check accumulates --threads 1", "check accumulates --threads 2", "search accumulates",
        "nauty-geng -q 7 | check accumulates_graphs --input -"}) {
    SCOPED_TRACE(command);
    const ShellOutcome outcome =
        run_misbehaving(command + " --json; find . -path '*/accum*/*' >&2");
    EXPECT_EQ(outcome.errors, "");
    const auto result = outcome.json();
    EXPECT_EQ(result["verdict"], "undecided");
    EXPECT_TRUE(contains(result["reason"], "the violation does not repeat"));
    EXPECT_TRUE(result["undecided_case"].is_object());
    EXPECT_TRUE(result["counterexample"].is_null());
  }
}

TEST(Replay, ARejectionAtTheEdgeOfItsLevelRepeatsByItsPrintedCommand) {
  const auto results = run_misbehaving(R"sh(
      for seed in {1..8}; do
        check coin_is_fair --seed $seed --json
        replay=$(check coin_is_fair --seed $seed | grep -A1 '^  saved as' | sed -n 's/^  replay *//p')
        [[ -z $replay ]] || eval "$replay --work work" > /dev/null || echo '{"reason": "repeat"}'
      done)sh")
                           .json_lines();
  int refuted = 0;
  for (const auto& result : results) {
    EXPECT_FALSE(contains(result["reason"], "repeat"));
    refuted += result.value("verdict", "") == "refuted" ? 1 : 0;
  }
  EXPECT_GE(refuted, 4);
}

}  // namespace
}  // namespace lemmacheck
