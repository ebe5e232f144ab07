#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstdio>

#include "cli/program.hpp"

namespace lemmacheck {
namespace {

std::string keys_of(const nlohmann::json& object) {
  std::string keys;
  for (const auto& item : object.items()) keys += item.key() + " ";
  return keys;
}

void expect_encloses(const nlohmann::json& result, double value, double tolerance = 1e-6) {
  const double lower = result["lower"];
  const double upper = result["upper"];
  EXPECT_TRUE(lower <= value && value <= upper && upper - lower <= tolerance * upper) << result;
}

// The numbers after the colon in the first line of a sample.
std::vector<int> planted_in(const std::string& dimacs) {
  const std::string comment = dimacs.substr(0, dimacs.find('\n'));
  std::istringstream numbers(comment.substr(comment.find(':') + 1));
  return {std::istream_iterator<int>(numbers), std::istream_iterator<int>()};
}

TEST(ThetaCommand, EnclosesTheValueOfThePentagon) {
  const ShellOutcome outcome = run_shell("lemmacheck theta - --json", "Dhc\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "");
  EXPECT_EQ(keys_of(outcome.json()), "converged edges lower n seconds upper ");
  EXPECT_EQ(outcome.json()["n"], 5);
  EXPECT_EQ(outcome.json()["edges"], 5);
  EXPECT_EQ(outcome.json()["converged"], true);
  expect_encloses(outcome.json(), std::sqrt(5));
  expect_encloses(run_shell("lemmacheck --json theta - --tolerance 1e-9", "Dhc").json(),
                  std::sqrt(5), 1e-9);
}

TEST(ThetaCommand, TakesTheComplementButCountsTheEdgesOfTheFile) {
  const auto result =
      run_shell("cat >star; lemmacheck theta star --complement --json", "a b\na c\na d\na e\n")
          .json();
  expect_encloses(result, 2);
  EXPECT_EQ(result["edges"], 4);
}

TEST(ThetaCommand, RoundsPrintedBoundsOutwards) {
  for (const char* tolerance : {"0.5", "1e-2", "1e-4", "1e-6", "1e-8"}) {
    const std::string command = fmt::format("lemmacheck theta - --tolerance {}", tolerance);
    const auto exact = run_shell(command + " --json", "Dhc").json();
    const std::string text = run_shell(command, "Dhc").output;
    const double lower = std::stod(text.substr(text.find('[') + 1));
    const double upper = std::stod(text.substr(text.find(',') + 1));
    EXPECT_LE(lower, exact["lower"]) << text;
    EXPECT_GE(upper, exact["upper"]) << text;
    EXPECT_LE(upper - lower, 1.1 * std::stod(tolerance) * upper) << text;
  }
}

TEST(ThetaCommand, KeepsTheOrderOfAStreamFromNauty) {
  const auto edge_counts =
      run_shell("nauty-geng -q 7 | nauty-showg -eq -l0 | awk 'NR%2{print $2}'");
  for (const char* flags : {"-g", "-s"}) {
    const ShellOutcome outcome =
        run_shell(fmt::format("nauty-geng -q {} 7 | lemmacheck theta - --json --threads 3", flags));
    EXPECT_EQ(outcome.status, 0);
    const auto results = outcome.json_lines();
    ASSERT_EQ(results.size(), 1044);
    std::string printed;
    for (const auto& result : results) printed += result["edges"].dump() + "\n";
    EXPECT_EQ(printed, edge_counts.output);
  }
}

TEST(ThetaCommand, AnswersBeforeTheInputEnds) {
  const ShellOutcome outcome = run_shell(R"(
    coproc lemmacheck theta - --json
    for graph in Dhc D??; do echo "$graph" >&"${COPROC[1]}"; read -rt 60 -u "${COPROC[0]}"; echo "$REPLY"; done)");
  expect_encloses(outcome.json_lines().at(1), 5);
}

TEST(ThetaCommand, SolvesTheGraphsAboveADamagedLine) {
  const ShellOutcome outcome = run_shell("lemmacheck theta - --json", "Dhc\nBw\nD?\nBw\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.json_lines().size(), 2);
  EXPECT_TRUE(contains(outcome.errors, "standard input:3: the graph6 text is truncated"));
}

// The planted clique is a lower bound for θ of the complement.
void expect_valid_but_unconverged(const ShellOutcome& outcome, int clique_size) {
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["converged"], false);
  EXPECT_GE(outcome.json()["upper"], clique_size);
  EXPECT_LE(outcome.json()["lower"], outcome.json()["upper"]);
}

TEST(ThetaCommand, KeepsItsBoundsAtTheTimeLimit) {
  const std::string command =
      "lemmacheck sample -n 80 -k 6 | lemmacheck theta - --complement --seconds 1e-9";
  expect_valid_but_unconverged(run_shell(command + " --json"), 6);
  EXPECT_TRUE(contains(run_shell(command).output, "not converged"));
}

TEST(ThetaCommand, KeepsItsBoundsWhenInterrupted) {
  for (const char* signal : {"INT", "TERM"}) {
    // The signal is sent once the kernel shows a handler for SIGTERM, in bit 14.
    expect_valid_but_unconverged(run_shell(fmt::format(R"(
      lemmacheck sample -n 600 -k 10 >graph
      lemmacheck theta graph --complement --json &
      while [[ -e /proc/$! ]] && ! grep -Eq '^SigCgt.*[4-7c-f]...$' /proc/$!/status; do sleep 0.01; done
      kill -{} $!
      wait $!)",
                                                       signal)),
                                 10);
  }
}

TEST(SampleCommand, IsReproducibleAndNamesARealClique) {
  const std::string dimacs = run_shell("lemmacheck sample -n 30 -k 8 --seed 5").output;
  EXPECT_EQ(run_shell("lemmacheck --threads 1 sample -n 3e1 -k 08 --seed 5").output, dimacs);
  EXPECT_NE(run_shell("lemmacheck sample -n 30 -k 8 --seed 6").output, dimacs);
  EXPECT_TRUE(contains(dimacs, "\np edge 30 "));
  const std::vector<int> clique = planted_in(dimacs);
  ASSERT_EQ(clique.size(), 8);
  for (const char* adversary : {"none", "random", "bisect", "four-blocks", "four_blocks"}) {
    const std::string attacked =
        run_shell(fmt::format("lemmacheck sample -n 30 -k 8 --seed 5 --adversary {}", adversary))
            .output;
    EXPECT_EQ(attacked.size() < dimacs.size(), adversary != std::string("none")) << adversary;
    for (const int u : clique) {
      for (const int v : clique) {
        EXPECT_TRUE(u >= v || contains(attacked, fmt::format("\ne {} {}\n", u, v))) << adversary;
      }
    }
  }
}

TEST(RecoverCommand, FindsTheSameCliqueInAFileAndInMemory) {
  const std::string dimacs = run_shell("lemmacheck sample -n 400 -k 150 --seed 3").output;
  const ShellOutcome from_file = run_shell("lemmacheck recover - -k 150 --json", dimacs);
  EXPECT_EQ(from_file.status, 0);
  EXPECT_EQ(keys_of(from_file.json()), "is_clique seconds vertices ");
  EXPECT_EQ(from_file.json()["vertices"], planted_in(dimacs));
  EXPECT_EQ(from_file.json()["is_clique"], true);

  const std::string command = "lemmacheck recover --sample 400 -k 150 --seed 3";
  const auto in_memory = run_shell(command + " --json").json();
  EXPECT_EQ(in_memory["vertices"], planted_in(dimacs));
  EXPECT_EQ(in_memory["exact"], true);
  EXPECT_TRUE(contains(run_shell(command).output, "exactly the planted one"));
}

TEST(RecoverCommand, SurvivesAnAdversaryThroughTheSdp) {
  const ShellOutcome outcome =
      run_shell("lemmacheck recover --sample 60 -k 20 --adversary four-blocks --method sdp --json");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.json()["exact"], true);
}

TEST(RecoverCommand, KeepsTheLabelsOfTheFile) {
  const auto triangle = [](const std::string& edges) {
    return run_shell("lemmacheck recover - -k 3 --method sdp --json", edges).json()["vertices"];
  };
  EXPECT_EQ(triangle("50 7\n7 -2\n-2 50\n50 9\n").dump(), "[-2,7,50]");
  EXPECT_EQ(triangle("007 8\n8 9\n9 007\n9 10\n").dump(), R"(["007","8","9"])");
  EXPECT_EQ(triangle("Zoë,a\\b\na\\b,C D\nC D,Zoë\nZoë,E\n").dump(), R"(["Zoë","a\\b","C D"])");
  EXPECT_EQ(triangle("CN\n").dump(), "[1,2,3]");
}

TEST(RecoverCommand, FailsWhereThereIsNoCliqueOfThatSize) {
  for (const char* method : {"spectral", "sdp"}) {
    const ShellOutcome outcome =
        run_shell(fmt::format("lemmacheck recover - -k 3 --method {}", method), "Dhc");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.output, "found no clique of 3 vertices"));
  }
  const auto result = run_shell("lemmacheck recover --sample 200 -k 4 --json").json();
  EXPECT_EQ(result["exact"], false);
}

TEST(GraphCommands, RefuseBadArguments) {
  for (const char* count :
       {"-1", "0", "2.5", "nan", "ten", "0x10", "200001", "99999999999999999999"}) {
    expect_refusal(fmt::format("lemmacheck sample -k 0 -n {}", count), "-n must be a whole number");
  }
  for (const char* tolerance : {"-1", "0", "1", "nan", "inf", "1e-999", "1e-3x"}) {
    expect_refusal(fmt::format("lemmacheck theta - --tolerance {}", tolerance), "--tolerance must");
  }
  expect_refusal("lemmacheck", "a command is missing");
  expect_refusal("lemmacheck thet", "thet");
  expect_refusal("lemmacheck theta", "FILE");
  expect_refusal("lemmacheck theta - --seconds inf", "--seconds must");
  expect_refusal("lemmacheck theta - --threads 0", "--threads must");
  expect_refusal("lemmacheck theta - --format png", "--format must be one of dimacs");
  expect_refusal("lemmacheck sample -n 5 -k 6", "-k 6 is more than the 5 vertices");
  expect_refusal("lemmacheck sample -n 5 -k 2 --seed -1", "--seed must");
  expect_refusal("lemmacheck recover -k 2", "needs a FILE or --sample");
  expect_refusal("lemmacheck recover - --sample 9 -k 2", "excludes");
  expect_refusal("lemmacheck recover - -k 6", "-k 6 is more than the 5 vertices", "Dhc");
  expect_refusal("lemmacheck recover --sample 30000 -k 6 --method sdp", "limit");
}

TEST(GraphCommands, RefuseBadInput) {
  expect_refusal("lemmacheck theta absent.clq", "cannot read absent.clq: No such file");
  expect_refusal("lemmacheck theta -", "standard input:1: the input is empty");
  expect_refusal("lemmacheck theta -", "more than the limit", "p edge 20001 0\n");
  expect_refusal("lemmacheck recover - -k 2", "more than the limit", "p edge 2000000000 1\n");
  expect_refusal("lemmacheck theta -", "--format matrix", "0 1\n1 0\n");
  EXPECT_EQ(run_shell("lemmacheck theta - --format matrix", "0 1\n1 0\n").status, 0);
}

TEST(GraphCommands, NoticeAFullDisk) {
  for (const char* command : {"sample -n 9 -k 2", "theta -", "recover - -k 2", "--version"}) {
    expect_refusal(fmt::format("lemmacheck {} >/dev/full", command), "cannot write", "Dhc");
  }
}

TEST(GraphCommands, ExplainThemselves) {
  const ShellOutcome help = run_shell("lemmacheck theta --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_TRUE(contains(help.output, "--complement"));
  EXPECT_TRUE(run_shell("lemmacheck --version").output.starts_with("lemmacheck "));
}

TEST(GraphCommands, ShowProgressOnATerminalOnly) {
  // The second graph is held back until an update is due.
  const std::string command =
      "{ echo Dhc; for i in $(seq 999); do [ -s out ] || sleep 0.05; done; sleep 0.3; echo FhCKG; "
      "} | "
      "lemmacheck theta - --tolerance 1e-9 >out";
  EXPECT_TRUE(contains(run_shell("script -qec '" + command + "' /dev/null").output, "graph 2: ["));
  EXPECT_EQ(run_shell(command).errors, "");
}

}  // namespace
}  // namespace lemmacheck
