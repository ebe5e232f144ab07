// Claims that do what no claim should, for the tests of how a run survives them.
#include <unistd.h>

#include <atomic>
#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <lemmacheck.hpp>
#include <thread>

using namespace lemmacheck;

namespace {

constexpr int kFatalInput = 37;

// Stands for an edit of the source, in a copy of the program.
bool is_mended() { return std::getenv("MENDED") != nullptr; }

void write_through_null() {
  static int* volatile nowhere = nullptr;
  *nowhere = 1;
}

int recurse(const volatile char* above, std::int64_t depth) {
  volatile char frame = *above;
  return depth < 0 ? 0 : recurse(&frame, depth + 1) + frame;
}

void overflow_the_stack() {
  const char top = 0;
  recurse(&top, 0);
}

// Tests wait for the file, which holds the id of the process.
void hang() {
  std::ofstream("hanging.draft") << getpid() << '\n';
  std::rename("hanging.draft", "hanging");
  while (true) std::this_thread::sleep_for(std::chrono::seconds(1));
}

Claim on_fatal_input(const std::string& id, void (*misbehave)()) {
  return Claim(id, "It misbehaves at 37").for_all(gen::integer(0, 99), [misbehave](int n) {
    if (n == kFatalInput) misbehave();
    return true;
  });
}

Claim with_fatal_generator(const std::string& id, void (*misbehave)()) {
  const auto build = [misbehave](int n) {
    if (n == kFatalInput) misbehave();
    return n;
  };
  return Claim(id, "Its generator misbehaves at 37")
      .for_all(gen::build(build, gen::integer(0, 99)), [](int) { return true; });
}

// Random cases have at most 6 vertices, so only a file reaches K₈.
Claim on_complete_graph(const std::string& id, bool (*conclusion)()) {
  return Claim(id, "It goes wrong on K₈").for_all(gen::graph({1, 6}), [conclusion](const Graph& g) {
    const bool is_k8 = g.order() == 8 && g.edge_count() == 28;
    return !is_k8 || is_mended() || std::getenv("K8") == nullptr || conclusion();
  });
}

}  // namespace

CLAIM(sound, "n ≤ 99").for_all(gen::integer(0, 99), [](int n) { return n <= 99; });

CLAIM(false_at_37, "n ≠ 37").for_all(gen::integer(0, 99), [](int n) {
  return n != kFatalInput || is_mended();
});

CLAIMS {
  add(on_fatal_input("segfaults", write_through_null));
  add(on_fatal_input("aborts", [] { std::abort(); }));
  add(on_fatal_input("exits", [] { std::exit(0); }));
  add(on_fatal_input("exits_quickly", [] { std::quick_exit(0); }));
  add(on_fatal_input("exits_at_once", [] { _exit(0); }));
  add(on_fatal_input("is_killed", [] { std::raise(SIGKILL); }));
  add(on_fatal_input("terminates_itself", [] { std::raise(SIGTERM); }));
  add(on_fatal_input("overflows", overflow_the_stack));
  add(on_fatal_input("overflows_a_thread", [] { std::thread(overflow_the_stack).join(); }));
  add(on_fatal_input("crashes_as_expected", [] { std::abort(); }).expect(Verdict::kUndecided));
  add(on_fatal_input("hangs", hang));
  add(on_fatal_input("hangs_briefly", hang).case_seconds(0.3));
  add(on_fatal_input("prints", [] {
    std::printf(R"({"no": "line end")");
    std::cout << "result 1\n";
  }));
  add(with_fatal_generator("generator_aborts", [] { std::abort(); }));
  add(with_fatal_generator("generator_hangs", hang));
  add(on_complete_graph("k8_refutes", [] { return false; }));
  add(on_complete_graph("k8_exits", []() -> bool { _exit(0); }));
};

CLAIM(event_aborts, "A sample crashes").for_all(gen::integer(37, 37), [](int) {
  return except_with_probability(0.5, [](Random& random) {
    if (random.coin(0.01)) std::abort();
    return true;
  });
});

CLAIM(is_slow, "Each case takes a second").search_cases(0).for_all(gen::seed(), [](auto) {
  std::this_thread::sleep_for(std::chrono::seconds(1));
  return true;
});

CLAIM(accumulates, "It fails once it has seen 500 cases").for_all(gen::integer(0, 99), [](int) {
  static std::atomic<int> seen = 0;
  return ++seen < 500;
});

CLAIM(accumulates_graphs, "It fails once it has seen 500 graphs")
    .for_all(gen::graph(), [](const Graph&) {
      static std::atomic<int> seen = 0;
      return ++seen < 500;
    });

CLAIM(throws_on_few_edges, "It throws on 9 vertices without an edge, and is false for K₉")
    .for_all(gen::graph({1, 6}), [](const Graph& g) {
      if (g.order() == 9 && g.edge_count() == 0) throw std::runtime_error("no edge");
      return g.edge_count() < 36;
    });

CLAIM(changes_the_rounding, "It leaves the rounding mode changed").for_all([] {
  return std::fesetround(FE_UPWARD) == 0;
});

CLAIM(has_the_default_rounding, "Rounding is to nearest").for_all([] {
  return std::fegetround() == FE_TONEAREST;
});

// Shrinking ends at the least excess that the test rejects, where a replay is most in doubt.
CLAIM(coin_is_fair, "A coin with an excess shows heads at most half the time")
    .expect(Verdict::kRefuted)
    .cases(300)
    .points(1)
    .for_all(gen::integer(0, 3000), [](int excess) {
      return except_with_probability(
          0.5, [&](Random& random) { return !random.coin(0.5 + excess / 10'000.0); });
    });
