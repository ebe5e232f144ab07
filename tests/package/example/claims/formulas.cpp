#include <lemmacheck.hpp>

using namespace lemmacheck;

// A literal is ±(1 + the number of its variable).
struct Formula {
  int variables;
  std::vector<std::vector<int>> clauses;
};

template <>
struct lemmacheck::InputType<Formula> {
  static constexpr std::string_view kName = "Formula";
  static constexpr std::array kParts = {"variables", "clauses"};
  static auto parts(const Formula& f) { return std::tie(f.variables, f.clauses); }

  static Generator<Formula> generator() {
    const auto clauses = [](int n) {
      const auto literal = gen::integer(-n, n).such_that([](int x) { return x != 0; });
      return gen::list(gen::list(literal, {3, 3}), {1, 12});
    };
    return gen::build([](int n, const auto& all) { return Formula{n, all}; },
                      gen::integer(1, 6).then(clauses));
  }
};

Interval best_share(const Formula& f) {
  std::ptrdiff_t most = 0;
  for_each_subset(f.variables, [&](const std::vector<int>& true_ones) {
    const auto is_true = [&](int literal) {
      return std::ranges::binary_search(true_ones, std::abs(literal) - 1) == (literal > 0);
    };
    const auto is_met = [&](const auto& clause) { return std::ranges::any_of(clause, is_true); };
    most = std::max(most, std::ranges::count_if(f.clauses, is_met));
  });
  return Interval(most) / f.clauses.size();
}

CLAIM(half_of_the_clauses, "Some assignment satisfies half of the clauses")
    .for_all(gen::any<Formula>(), [](const Formula& f) { return best_share(f) >= 0.5; });

CLAIM(seven_eighths, "Some assignment satisfies 7/8 of them, even if literals repeat")
    .expect(Verdict::kRefuted)
    .for_all(gen::any<Formula>(), [](const Formula& f) { return best_share(f) >= 0.875; });
