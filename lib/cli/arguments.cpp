// The only file that includes CLI11, which is slow to compile.
#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <limits>
#include <memory>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "algorithms/numeric/parallel.hpp"
#include "algorithms/sdp/theta.hpp"
#include "cli/claim_commands.hpp"
#include "cli/new_command.hpp"
#include "cli/numbers.hpp"
#include "cli/output.hpp"
#include "cli/recover_command.hpp"
#include "cli/report_command.hpp"
#include "cli/sample_command.hpp"
#include "cli/sweep_command.hpp"
#include "cli/theta_command.hpp"
#include "harness/domain/graphs/all_graphs.hpp"

namespace lemmacheck::cli {
namespace {

constexpr int kMaxThreads = 1024;
constexpr std::uint64_t kMaxCases = 1'000'000'000'000'000;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Request {
  Project project;
  bool json = false;
  int threads = thread_count();
  std::function<ExitStatus(bool json)> command;
};

// Values are parsed by us: CLI11 reads 010 as octal, wraps negative numbers and accepts NaN.
CLI::Option* add_parsed(CLI::App& app, const std::string& name, const std::string& placeholder,
                        const std::string& help,
                        const std::function<void(const std::string&)>& parse) {
  return app.add_option_function<std::string>(name, parse, help)->type_name(placeholder);
}

template <class Integer>
CLI::Option* add_count(CLI::App& app, const std::string& name, const std::string& placeholder,
                       Integer& value, const std::string& help, std::uint64_t least,
                       std::uint64_t most = std::numeric_limits<Integer>::max()) {
  return add_parsed(app, name, placeholder, help, [=, &value](const std::string& text) {
    value = static_cast<Integer>(parse_count(name, text, least, most));
  });
}

CLI::Option* add_positive(CLI::App& app, const std::string& name, const std::string& placeholder,
                          double& value, const std::string& help, double bound = kInfinity) {
  return add_parsed(app, name, placeholder, help, [=, &value](const std::string& text) {
    value = parse_positive(name, text, bound);
  });
}

template <class Choice>
using Choices = std::vector<std::pair<std::string, Choice>>;

// An enumeration's values, from their names in order.
template <class Choice>
Choices<Choice> choices_of(std::span<const std::string_view> names) {
  Choices<Choice> choices;
  for (const std::string_view name : names)
    choices.emplace_back(name, static_cast<Choice>(choices.size()));
  return choices;
}

template <class Choice>
std::string names_of(const Choices<Choice>& choices) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : ", ") + choice.first;
  return names;
}

// An underscore may stand for a hyphen.
template <class Choice>
Choice parse_choice(const std::string& name, const std::string& text,
                    const Choices<Choice>& choices) {
  std::string wanted = text;
  std::ranges::replace(wanted, '_', '-');
  const auto found = std::ranges::find(choices, wanted, &std::pair<std::string, Choice>::first);
  if (found == choices.end())
    throw std::invalid_argument(name + " must be one of " + names_of(choices) + ", not '" + text +
                                "'");
  return found->second;
}

template <class Choice>
CLI::Option* add_choice(CLI::App& app, const std::string& name, Choice& value,
                        const std::string& help, const Choices<Choice>& choices) {
  return add_parsed(
      app, name, "NAME", help + ": " + names_of(choices),
      [=, &value](const std::string& text) { value = parse_choice(name, text, choices); });
}

// Separated by commas. One that is named twice counts once.
template <class Choice>
void add_choices(CLI::App& app, const std::string& name, std::vector<Choice>& values,
                 const std::string& help, const Choices<Choice>& choices) {
  add_parsed(app, name, "NAME,...", help + ": " + names_of(choices),
             [=, &values](const std::string& text) {
               values.clear();
               std::istringstream words(text + ',');
               for (std::string word; std::getline(words, word, ',');) {
                 const Choice choice = parse_choice(name, word, choices);
                 if (std::ranges::count(values, choice) == 0) values.push_back(choice);
               }
             });
}

CLI::Option* add_format(CLI::App& app, GraphFormat& format) {
  return add_choice(app, "--format", format, "The file's format, where its content leaves doubt",
                    {{"dimacs", GraphFormat::kDimacs},
                     {"graph6", GraphFormat::kGraph6},
                     {"sparse6", GraphFormat::kGraph6},
                     {"matrix-market", GraphFormat::kMatrixMarket},
                     {"edges", GraphFormat::kEdges},
                     {"counted-edges", GraphFormat::kCountedEdges},
                     {"matrix", GraphFormat::kMatrix}});
}

CLI::Option* add_seed(CLI::App& app, std::uint64_t& seed) {
  return add_count(app, "--seed", "S", seed, "The seed of all random choices", 0);
}

CLI::Option* add_adversary(CLI::App& app, Adversary& adversary) {
  return add_choice(app, "--adversary", adversary, "Who deletes edges outside the clique",
                    choices_of<Adversary>(kAdversaryNames));
}

CLI::Option* add_file(CLI::App& app, std::string& file) {
  return app.add_option("FILE", file, "A graph file, or - for standard input")->type_name("");
}

// A subcommand, and the arguments for its options to fill in.
template <class Arguments>
std::pair<CLI::App&, Arguments&> add_command(CLI::App& app, Request& request,
                                             const std::string& name, const std::string& help,
                                             ExitStatus (*run)(const Arguments&, bool json)) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* const command = app.add_subcommand(name, help)->callback([=, &request] {
    request.command = [=](bool json) { return run(*arguments, json); };
  });
  return {*command, *arguments};
}

void add_shard(CLI::App& app, Shard& shard) {
  add_parsed(
      app, "--shard", "I/N", "Do part I of N, counted from 1", [&shard](const std::string& text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos)
          throw std::invalid_argument("--shard must be as in 2/8, not '" + text + "'");
        shard.count =
            static_cast<int>(parse_count("N of --shard", text.substr(slash + 1), 1, kMaxShards));
        shard.index =
            static_cast<int>(parse_count("I of --shard", text.substr(0, slash), 1, shard.count));
      });
}

void add_work(CLI::App& app, Project& project) {
  add_parsed(app, "--work", "DIR", "The folder of results and the report",
             [&project](const std::string& text) { project.work = text; });
}

// A subcommand that runs claims, with the options that all of those share.
template <class Arguments>
std::pair<CLI::App&, Arguments&> add_claim_command(CLI::App& app, Request& request,
                                                   const std::string& name, const std::string& help,
                                                   ExitStatus (*run)(const Arguments&, bool json)) {
  auto [command, arguments] = add_command(app, request, name, help, run);
  arguments.project = request.project;
  command.add_option("ID", arguments.ids, "Claims, as `list` shows them")->type_name("");
  add_seed(command, arguments.seed);
  add_count(command, "--cases", "N", arguments.cases, "The number of cases for each claim", 1,
            kMaxCases);
  add_shard(command, arguments.shard);
  add_parsed(command, "--saved", "DIR", "The folder of saved cases",
             [&folder = arguments.saved](const std::string& text) {
               if (text.empty()) throw std::invalid_argument("--saved needs the name of a folder");
               folder = text;
             });
  add_positive(command, "--case-seconds", "T", arguments.case_seconds,
               "The time after which one case counts as endless (the claim's own, or 60)");
  command.add_flag("--no-shrink", arguments.without_shrinking,
                   "Report a counterexample as it was found");
  add_work(command, arguments.project);
  return {command, arguments};
}

void add_checking_options(CLI::App& command, ClaimArguments& arguments) {
  add_positive(command, "--effort", "F", arguments.effort,
               "Multiply each claim's own number of cases")
      ->excludes("--cases");
  command.add_flag("--no-saved", arguments.ignore_saved, "Replay no saved case");
}

void add_check(CLI::App& app, Request& request) {
  auto [command, arguments] =
      add_claim_command(app, request, "check", "Check claims; all, if none is named", run_check);
  add_checking_options(command, arguments);
  CLI::Option* const input =
      add_parsed(command, "--input", "FILE", "Take the graphs from a file, or - for standard input",
                 [&file = arguments.input](const std::string& text) { file = text; })
          ->excludes("--cases", "--effort");
  add_format(command, arguments.format)
      ->needs(input)
      ->each([&name = arguments.format_name](const std::string& text) { name = text; });
  add_parsed(command, "--case", "FILE", "Replay this saved case alone",
             [&file = arguments.saved_case](const std::string& text) { file = text; })
      ->excludes(input);
  add_count(command, "--up-to", "N", arguments.up_to,
            "Take every graph of the claim's class with at most N vertices", 1, kMaxListedOrder)
      ->excludes("--input", "--case", "--cases", "--effort");
}

void add_search(CLI::App& app, Request& request) {
  auto [command, arguments] = add_claim_command(
      app, request, "search", "Hunt for a counterexample, from scratch", run_search);
  command.get_option("ID")->required();
  add_positive(command, "--seconds", "T", arguments.seconds,
               "The time for each claim (10, unless --cases is given)");
  command.add_flag("--no-moves", arguments.without_moves, "Only draw random cases, for comparison");
}

void add_test(CLI::App& app, Request& request) {
  auto [command, arguments] = add_claim_command(
      app, request, "test", "Check claims as GoogleTest tests, as ctest does", run_test);
  add_checking_options(command, arguments);
  command
      .add_option("--gtest", arguments.google_test_flags,
                  "A flag for GoogleTest, as in --gtest=--gtest_output=xml")
      ->type_name("FLAG")
      ->allow_extra_args(false);
}

void add_new(CLI::App& app, Request& request) {
  auto [command, arguments] =
      add_command(app, request, "new", "Write a starting file for a new claim", run_new);
  arguments.project = request.project;
  command.add_option("NAME", arguments.name, "Its id, or subject/id")->type_name("")->required();
}

void add_theta(CLI::App& app, Request& request) {
  auto [command, arguments] =
      add_command(app, request, "theta",
                  "Prove bounds on the Lovász number of each graph in a file", run_theta);
  add_file(command, arguments.file)->required();
  add_format(command, arguments.format);
  command.add_flag("--complement", arguments.complement,
                   "Take the complement, and so bound the clique number");
  add_positive(command, "--tolerance", "R", arguments.tolerance,
               "The relative width of the bounds (1e-6)", 1);
  add_positive(command, "--seconds", "T", arguments.seconds, "A time limit for each graph");
}

void add_recover(CLI::App& app, Request& request) {
  auto [command, arguments] =
      add_command(app, request, "recover", "Find a planted clique of k vertices", run_recover);
  CLI::Option* const file = add_file(command, arguments.file);
  add_format(command, arguments.format)->needs(file);
  add_count(command, "-k", "K", arguments.sample.clique_size, "The size of the clique", 1,
            Graph::kMaxOrder)
      ->required();
  add_choice(command, "--method", arguments.method, "The algorithm",
             {{"spectral", RecoveryMethod::kSpectral}, {"sdp", RecoveryMethod::kSdp}});
  CLI::Option* const sample =
      add_count(command, "--sample", "N", arguments.sample.order,
                "Sample a graph of N vertices in place of a file", 1, Graph::kMaxOrder)
          ->excludes(file);
  add_seed(command, arguments.sample.seed);
  add_adversary(command, arguments.sample.adversary)->needs(sample);
}

void add_sample(CLI::App& app, Request& request) {
  auto [command, arguments] = add_command<SampleArguments>(
      app, request, "sample", "Write G(n, 1/2) with a planted clique, as DIMACS",
      [](const SampleArguments& sample, bool /*json*/) { return run_sample(sample); });
  add_count(command, "-n", "N", arguments.order, "The number of vertices", 1, Graph::kMaxOrder)
      ->required();
  add_count(command, "-k", "K", arguments.clique_size, "The size of the clique", 0,
            Graph::kMaxOrder)
      ->required();
  add_seed(command, arguments.seed);
  add_adversary(command, arguments.adversary);
}

void add_report(CLI::App& app, Request& request) {
  auto [command, arguments] = add_command(
      app, request, "report", "Print the ledger of verdicts, and write it as a page", run_report);
  arguments.project = request.project;
  command
      .add_option("FILE", arguments.files, "Results of --json to merge, or - for standard input")
      ->type_name("");
  command.add_option("--output", arguments.output, "The page (report.html in the work folder)")
      ->type_name("PAGE");
  add_work(command, arguments.project);
}

void add_sweep(CLI::App& app, Request& request) {
  auto [command, arguments] =
      add_command(app, request, "sweep", "Measure recovery rates against k/√n, as CSV", run_sweep);
  arguments.project = request.project;
  SweepOptions& options = arguments.options;
  add_count(command, "-n", "N", options.order, "The number of vertices (100)", 1, kMaxThetaOrder);
  add_count(command, "--samples", "N", options.samples, "The graphs at each point (50)", 1);
  add_positive(command, "--from", "R", options.least_ratio, "The least k/√n (0.5)");
  add_positive(command, "--to", "R", options.greatest_ratio, "The greatest k/√n (4)");
  add_count(command, "--steps", "N", options.steps, "The number of values of k/√n (15)", 1,
            Graph::kMaxOrder);
  add_choices(command, "--methods", options.methods, "What to measure (all)",
              choices_of<SweepMethod>(kSweepMethodNames));
  add_choices(command, "--adversaries", options.adversaries, "Who deletes edges (none,bisect)",
              choices_of<Adversary>(kAdversaryNames));
  add_seed(command, options.seed);
  add_work(command, arguments.project);
  command
      .add_option("--output", arguments.output, "Keep the CSV here (sweep.csv in the work folder)")
      ->type_name("FILE");
}

Command printing(const std::string& text) {
  return [text] {
    write_output(text);
    return ExitStatus::kAsExpected;
  };
}

}  // namespace

Command parse_arguments(int argc, char** argv, const Project& project) {
  CLI::App app("Property-based checking of lemmas about matrices and graphs", "lemmacheck");
  Request request;
  request.project = project;
  app.fallthrough()->require_subcommand(0, 1);
  app.footer("--json and --threads work before or after any command.");
  app.set_version_flag("--version", "lemmacheck " LEMMACHECK_VERSION);
  app.add_flag("--json", request.json, "Print one JSON object a line");
  add_count(app, "--threads", "T", request.threads, "The number of threads (one for each core)", 1,
            kMaxThreads);
  add_command(app, request, "list", "List the claims", run_list);
  add_check(app, request);
  add_search(app, request);
  add_test(app, request);
  add_new(app, request);
  add_theta(app, request);
  add_recover(app, request);
  add_sample(app, request);
  add_report(app, request);
  add_sweep(app, request);

  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& version) {
    return printing(std::string(version.what()) + "\n");
  } catch (const CLI::CallForHelp&) {
    return printing(app.help());
  } catch (const CLI::ParseError& error) {
    throw std::invalid_argument(std::string(error.what()) + " (see --help)");
  }
  if (!request.command) throw std::invalid_argument("a command is missing\n\n" + app.help());
  return [request] {
    set_thread_count(request.threads);
    return request.command(request.json);
  };
}

}  // namespace lemmacheck::cli
