#include "harness/run/gtest_bridge.hpp"

#include <gtest/gtest.h>

#include <iostream>
#include <set>

namespace lemmacheck {
namespace {

class ClaimTest : public testing::Test {
 public:
  explicit ClaimTest(std::function<void()> body) : body_(std::move(body)) {}

 private:
  void TestBody() override { body_(); }

  std::function<void()> body_;
};

}  // namespace

bool run_as_google_tests(const std::vector<const ClaimDefinition*>& claims,
                         std::vector<std::string> flags,
                         const std::function<TestOutcome(const ClaimDefinition&)>& run) {
  std::set<std::string> ran;
  for (const ClaimDefinition* claim : claims) {
    const auto body = [&run, &ran, claim] {
      const TestOutcome outcome = run(*claim);
      ran.insert(claim->id);
      if (outcome.passed) {
        std::cout << outcome.description;
      } else {
        ADD_FAILURE_AT(claim->file.c_str(), claim->line) << outcome.description;
      }
    };
    testing::RegisterTest(claim->subject().c_str(), claim->id.c_str(), nullptr, nullptr,
                          claim->file.c_str(), claim->line, [body] { return new ClaimTest(body); });
  }
  flags.insert(flags.begin(), "lemmacheck");
  std::vector<char*> arguments;
  arguments.reserve(flags.size() + 1);
  for (std::string& flag : flags) arguments.push_back(flag.data());
  int count = static_cast<int>(arguments.size());
  arguments.push_back(nullptr);
  testing::InitGoogleTest(&count, arguments.data());
  if (count > 1)
    throw std::invalid_argument(std::string(arguments[1]) + " is not a flag of GoogleTest");
  const bool passed = RUN_ALL_TESTS() == 0;
  if (ran.size() < claims.size())
    std::cout << claims.size() - ran.size() << " of the claims did not run to a verdict\n";
  return passed && ran.size() == claims.size();
}

}  // namespace lemmacheck
