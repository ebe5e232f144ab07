#include "report/ledger.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "cli/program.hpp"
#include "harness/run/result_json.hpp"
#include "io/input_error.hpp"
#include "report/ledger_text.hpp"
#include "report/merge.hpp"
#include "report/page.hpp"
#include "report/phrases.hpp"
#include "report/result_files.hpp"
#include "report/result_text.hpp"
#include "report/support.hpp"

namespace lemmacheck {
namespace {

using enum Verdict;

LedgerEntry merged(const std::vector<Verdict>& verdicts, const std::string& input = "",
                   Verdict expected = kHolds) {
  std::vector<Result> shards;
  for (const Verdict verdict : verdicts) {
    shards.push_back(result_of(
        "a", verdict, {static_cast<int>(shards.size()) + 1, static_cast<int>(verdicts.size())}));
    shards.back().input = input;
    shards.back().expected = expected;
  }
  return merge_shards(shards);
}

TEST(Merge, AddsCountsAndKeepsTheClosestCaseInAnyOrder) {
  std::vector<Result> shards;
  for (int index = 1; index <= 3; ++index) {
    Result& shard = shards.emplace_back(result_of("a", kHolds, {index, 3}));
    shard.counts.discarded = index;
    shard.counts.margins.at(index) = 10;
    shard.counts.classes["small"] = 2;
    shard.seconds = 1.5;
    shard.saved_cases = 1;
    shard.margin = index == 2 ? -0.1 : -0.5;
    shard.closest.emplace().comparison = std::to_string(index);
    shard.power = Power{4, 1e-9, 0.1, index == 3 ? 0.2 : 0.4};
  }
  const auto index_of = [](const Result& shard) { return shard.shard.index; };
  do {
    const Result total = merge_shards(shards).result;
    EXPECT_EQ(total.verdict, kHolds);
    EXPECT_EQ(total.counts.cases, 30);
    EXPECT_EQ(total.counts.discarded, 6);
    EXPECT_EQ(total.counts.margins.at(3), 10);
    EXPECT_EQ(total.counts.classes.at("small"), 6);
    EXPECT_EQ(total.seconds, 4.5);
    EXPECT_EQ(total.saved_cases, 1);
    EXPECT_EQ(total.margin, -0.1);
    EXPECT_EQ(total.closest->comparison, "2");
    EXPECT_EQ(total.power->points, 12);
    EXPECT_EQ(total.power->detectable_failure_rate, 0.2);
  } while (std::ranges::next_permutation(shards, {}, index_of).found);
}

TEST(Merge, TheGravestShardDecides) {
  const Result refuted = merged({kHolds, kRefuted, kUndecided}).result;
  EXPECT_EQ(refuted.verdict, kRefuted);
  EXPECT_TRUE(refuted.counterexample);
  EXPECT_EQ(refuted.replay, "replay of shard 2");
  EXPECT_EQ(merged({kHolds, kVacuous, kUndecided}).result.verdict, kUndecided);
  EXPECT_EQ(merged({kHolds, kVacuous}).result.verdict, kVacuous);
  EXPECT_EQ(merged({kVacuous, kHolds}, "", kVacuous).result.verdict, kHolds);
}

TEST(Merge, GivesTheReasonOfOneShardAndTheClosestCaseOfAnother) {
  Result close = result_of("a", kHolds, {1, 2});
  close.margin = 0;
  close.closest.emplace();
  Result broken = result_of("a", kUndecided, {2, 2});
  broken.reason = "a NaN appeared";
  const Result total = merge_shards({close, broken}).result;
  EXPECT_EQ(total.reason, "in shard 2 of 2, a NaN appeared");
  EXPECT_EQ(total.margin, 0);
  EXPECT_TRUE(total.closest);
}

TEST(Merge, OnlyAPartOfAFileMayBeVacuous) {
  EXPECT_EQ(merged({kVacuous, kHolds}, "graphs.g6").result.verdict, kHolds);
  EXPECT_EQ(merged({kVacuous, kVacuous}, "graphs.g6").result.verdict, kVacuous);
}

TEST(Merge, AMissingShardIsNamedAndPreventsHolds) {
  const LedgerEntry entry =
      merge_shards({result_of("a", kHolds, {1, 6}), result_of("a", kHolds, {3, 6})});
  EXPECT_EQ(entry.result.verdict, kUndecided);
  EXPECT_EQ(entry.result.reason, "shards 2, 4-6 of 6 are missing");
  EXPECT_TRUE(entry.fails());
}

TEST(Merge, ARefutationStandsWithAShardMissingAndTheRunStillFails) {
  Result shard = result_of("a", kRefuted, {1, 2});
  shard.expected = kRefuted;
  const LedgerEntry entry = merge_shards({shard});
  EXPECT_EQ(entry.result.verdict, kRefuted);
  EXPECT_FALSE(entry.is_unexpected());
  EXPECT_TRUE(entry.fails());
}

TEST(Merge, AShardGivenTwiceCountsOnceAndCannotHideARefutation) {
  const Result holds = result_of("a", kHolds, {1, 2});
  const Result refuted = result_of("a", kRefuted, {1, 2});
  const LedgerEntry twice = merge_shards({holds, holds});
  EXPECT_EQ(twice.result.counts.cases, 10);
  EXPECT_EQ(twice.missing_shards, std::vector{2});
  EXPECT_EQ(merge_shards({holds, refuted}).result.verdict, kRefuted);
  EXPECT_EQ(merge_shards({refuted, holds}).result.verdict, kRefuted);
}

TEST(Merge, AnExpectedRefutationDoesNotHideACrashInAnotherShard) {
  Result refuted = result_of("a", kRefuted, {1, 2});
  Result crashed = result_of("a", kUndecided, {2, 2});
  refuted.expected = crashed.expected = kRefuted;
  crashed.fault = Fault::kCrash;
  crashed.reason = "a crashed";
  const LedgerEntry entry = merge_shards({refuted, crashed});
  EXPECT_TRUE(entry.fails());
  EXPECT_EQ(entry.result.reason, "in shard 2 of 2, a crashed");
}

Result with_omissions(Shard shard) {
  Result result = result_of("a", kHolds, shard);
  result.counts.skipped = 3;
  result.counts.unsettled = 6;
  result.counts.climbed = 20;
  result.limit = "subsets are listed for at most 20 vertices";
  result.passed_over = {"saved/a/old.json"};
  return result;
}

TEST(Merge, WhatWasLeftOutIsAddedUpAndSaidEverywhere) {
  std::stringstream file;
  for (const Result& shard :
       {result_of("a", kHolds, {1, 3}), with_omissions({2, 3}), with_omissions({3, 3})})
    file << to_json_line(shard) << '\n';
  const Ledger ledger = ledger_of_runs(read_results(file, "shards"), kBuild);
  const Result& total = ledger.at(0).result;
  const std::string full = describe(total, Detail::kFull);
  const std::string brief = describe(total, Detail::kBrief);
  const std::string page = render_page({.ledger = ledger});
  for (const std::string& text : {full, brief, describe(ledger), page}) {
    EXPECT_TRUE(contains(text, "6 skipped (subsets are listed for at most 20 vertices)"));
    EXPECT_EQ(occurrences(text, "saved/a/old.json"), 1);
  }
  EXPECT_EQ(occurrences(brief, "\n"), 1);
  EXPECT_TRUE(contains(full, "12 left out as too wide to count, 40 settled in higher precision"));
  EXPECT_TRUE(contains(full, "old.json cannot be shown to lie in the generator's class"));
  EXPECT_TRUE(contains(page, "Left out as too wide to count</dt><dd>12"));
  EXPECT_TRUE(contains(page, "Settled in higher precision</dt><dd>40"));
}

TEST(Merge, BatchesKeepTheFirstOfEachKind) {
  const auto batch = [](Verdict verdict, const std::string& name) {
    Result result = with_omissions({});
    result.input = "graphs.g6";
    result.verdict = verdict;
    result.margin = 0;
    result.reason = result.limit = result.closest.emplace().comparison = name;
    return result;
  };
  Result total = batch(kHolds, "first");
  append_batch(total, batch(kVacuous, "second"));
  EXPECT_EQ(total.verdict, kHolds);
  append_batch(total, batch(kUndecided, "third"));
  append_batch(total, batch(kUndecided, "fourth"));
  append_batch(total, batch(kHolds, "fifth"));
  EXPECT_EQ(total.verdict, kUndecided);
  EXPECT_EQ(total.reason, "third");
  EXPECT_EQ(total.closest->comparison, "first");
  EXPECT_EQ(total.limit, "first");
  EXPECT_EQ(total.counts.skipped, 15);
}

TEST(Ledger, AShardThatStoppedEarlyJoinsOneRunAndUnitesNoOthers) {
  std::vector<Result> shards = {result_of("a", kRefuted, {1, 3}), result_of("a", kHolds, {2, 3}),
                                result_of("a", kHolds, {3, 3})};
  for (Result& shard : shards) shard.input = "standard input";
  shards[1].input_digest = shards[2].input_digest = "one";
  EXPECT_EQ(ledger_of_runs(shards, kBuild).size(), 1);
  shards[2].input_digest = "another";
  EXPECT_EQ(ledger_of_runs(shards, kBuild).size(), 2);
}

TEST(Ledger, NeverMixesRuns) {
  const Result first = result_of("a", kHolds, {1, 2});
  std::vector<Result> others(7, result_of("a", kHolds, {2, 2}));
  ASSERT_EQ(ledger_of_runs({first, others[0]}, kBuild).size(), 1);
  others[0].seed = 7;
  others[1].shard.count = 3;
  others[2].command = "search";
  others[3].build = "another";
  others[4].input = "graphs.g6";
  others[5].options = "--cases 1";
  others[6].saved_digest = "0123456789abcdef";
  for (const Result& other : others) {
    const Ledger ledger = ledger_of_runs({first, other}, kBuild);
    ASSERT_EQ(ledger.size(), 2);
    EXPECT_TRUE(ledger[0].fails() && ledger[1].fails());
    EXPECT_NE(ledger[0].run, ledger[1].run);
    EXPECT_EQ(ledger[1].is_stale, other.build != kBuild);
    EXPECT_TRUE(contains(describe(ledger), "2 runs: 2 incomplete"));
  }
}

TEST(Ledger, ListsClaimsWithoutAResultAndDropsResultsWithoutAClaim) {
  std::vector<ClaimDefinition> claims(2);
  claims[0].id = "kept";
  claims[1].id = "fresh";
  claims[1].file = "properties/sdp/fresh.cpp";
  const Ledger ledger =
      ledger_of_claims(claims, {result_of("gone", kRefuted), result_of("kept")}, kBuild);
  ASSERT_EQ(ledger.size(), 2);
  EXPECT_TRUE(ledger[0].has_run);
  EXPECT_FALSE(ledger[1].has_run);
  EXPECT_EQ(ledger[1].result.subject, "sdp");
  EXPECT_TRUE(
      describe(ledger).ends_with("note not run: fresh\n\n2 claims: 1 as expected, 1 not run\n"));
  EXPECT_EQ(occurrences(to_json_lines(ledger), "\n"), 1);
}

TEST(Ledger, PrintsEachSubjectOnceAndTheGravestLast) {
  std::vector<Result> results = {result_of("wrong", kRefuted), result_of("between")};
  results[1].subject = "sdp";
  for (int i = 0; i < 8; ++i)
    results.emplace_back(result_of("old" + std::to_string(i))).build = "another";
  const std::string text = describe(ledger_of_runs(results, kBuild));
  EXPECT_EQ(occurrences(text, "\nmatrices "), 1);
  EXPECT_LT(text.find("old7"), text.find("\nsdp "));
  EXPECT_LT(text.find("old5 and 2 more"), text.find("t = 0.5"));
  EXPECT_TRUE(contains(text, "t = 0.5"));
  EXPECT_TRUE(text.ends_with("10 claims: 9 as expected, 1 unexpected; 8 stale\n"));
}

TEST(ResultFiles, RefuseDamageWithFileLineAndCause) {
  const std::string good = to_json_line(result_of("a"));
  const auto changed = [&](const std::string& from, const std::string& to) {
    return std::string(good).replace(good.find(from), from.size(), to);
  };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {good.substr(0, 50), "parse error"},
      {changed("\"version\":1", "\"version\":2"), "format version 2"},
      {changed("\"cases\":10", "\"cases\":-1"), "out of range"},
      {changed("\"cases\":10", "\"cases\":0"), "with no case"},
      {changed("\"seed\"", "\"seeds\""), "'seed' not found"},
      {changed("\"shard\":1", "\"shard\":2"), "not one of its shards"},
      {changed("\"a\"", "\"<a>\""), "ill-formed"}};
  for (const auto& [line, cause] : cases) {
    std::stringstream file;
    file << good << "\r\n\n" << line << '\n';
    try {
      read_results(file, "shard.json");
      ADD_FAILURE() << line;
    } catch (const InputError& error) {
      EXPECT_TRUE(contains(error.what(), "shard.json:3: "));
      EXPECT_TRUE(contains(error.what(), cause));
    }
  }
}

TEST(ResultFiles, KeepTheRecipeOfACase) {
  Result result = result_of("a", kRefuted);
  result.counterexample->recipe = {{"angle", 0.25}};
  const Result read = result_from_json(to_json_line(result));
  EXPECT_EQ(read.counterexample->recipe.at(0).value.as<double>(), 0.25);
}

TEST(ResultFiles, OfTheFirstReleaseOpenWhole) {
  std::ifstream file(LEMMACHECK_SAMPLES "/results-0.1.0.jsonl");
  int lines = 0;
  for (std::string line; std::getline(file, line); ++lines) {
    std::istringstream text(line);
    const auto rewritten = nlohmann::json::parse(to_json_line(read_results(text, "sample").at(0)));
    for (const auto& change : nlohmann::json::diff(nlohmann::json::parse(line), rewritten))
      EXPECT_EQ(change["op"], "add") << change;
  }
  EXPECT_EQ(lines, 3);
}

TEST(Phrases, NeverRoundToAllOrNothing) {
  EXPECT_EQ(percentage(0, 1000), "0%");
  EXPECT_EQ(percentage(1, 1000), "<1%");
  EXPECT_EQ(percentage(999, 1000), ">99%");
  EXPECT_EQ(percentage(0, 0), "");
  EXPECT_EQ(abbreviated(999), "999");
  EXPECT_EQ(abbreviated(1234), "1.2k");
  EXPECT_EQ(abbreviated(10'000), "10k");
  EXPECT_EQ(abbreviated(999'999), "1.0M");
}

}  // namespace
}  // namespace lemmacheck
