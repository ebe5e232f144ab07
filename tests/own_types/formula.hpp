#pragma once

#include <lemmacheck.hpp>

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

  // Three literals to a clause.
  static Generator<Formula> generator() {
    const auto clauses = [](int n) {
      const auto literal = gen::integer(-n, n).such_that([](int x) { return x != 0; });
      return gen::list(gen::list(literal, {3, 3}), {1, 12});
    };
    const auto formula = [](int n, const std::vector<std::vector<int>>& all) {
      return Formula{n, all};
    };
    return gen::build(formula, gen::integer(1, 6).then(clauses));
  }
};

inline int most_satisfied(const Formula& f) {
  std::ptrdiff_t most = 0;
  lemmacheck::for_each_subset(f.variables, [&](const std::vector<int>& true_ones) {
    const auto is_true = [&](int literal) {
      return std::ranges::binary_search(true_ones, std::abs(literal) - 1) == (literal > 0);
    };
    most = std::max(most, std::ranges::count_if(f.clauses, [&](const std::vector<int>& clause) {
                      return std::ranges::any_of(clause, is_true);
                    }));
  });
  return static_cast<int>(most);
}
