#include <lemmacheck.hpp>

using namespace lemmacheck;

// Claims of which something is never tested, or cannot be judged. None may hold.

CLAIM(idle_alternative, "λ₁ ≥ 0, or: m > n² implies λ₁ < 0")
    .expect(Verdict::kVacuous)
    .cases(100)
    .for_all(gen::graph(), [](const Graph& g) {
      const Interval top = adjacency_spectrum(g).largest();
      return top >= 0 || implies(g.edge_count() > g.order() * g.order(), top < 0);
    });

CLAIM(idle_guard, "A tree has an edge too few, or λ₁ < 0")
    .expect(Verdict::kVacuous)
    .cases(100)
    .for_all(gen::tree(), [](const Graph& g) {
      return g.edge_count() < g.order() || adjacency_spectrum(g).largest() < 0;
    });

CLAIM(idle_negation, "Unless ‖A‖ ≤ ‖A‖_F + 1, the trace is 7")
    .expect(Verdict::kVacuous)
    .cases(100)
    .for_all(gen::moderate(gen::symmetric()),
             [](const Matrix& a) { return !(norm(a) > frobenius_norm(a) + 1) || trace(a) == 7; });

CLAIM(idle_range, "n ≥ 1, and each vertex from number 100 on is isolated")
    .expect(Verdict::kVacuous)
    .cases(100)
    .for_all(gen::graph(), [](const Graph& g) {
      return g.order() >= 1 &&
             for_each_index(g.order() - 100, [&](int v) { return g.degree(100 + v) == 0; });
    });

CLAIM(nan_before_an_alternative, "√(−n) ≥ 0, or n ≥ 1")
    .expect(Verdict::kUndecided)
    .for_all(gen::integer(1, 9), [](const Interval& n) { return sqrt(-n) >= 0 || n >= 1; });

CLAIM(hidden_division_by_zero, "1/(√n·√n − n) ≥ 0")
    .expect(Verdict::kUndecided)
    .cases(100)
    .for_all(gen::integer(5, 8),
             [](const Interval& n) { return 1 / (sqrt(n) * sqrt(n) - n) >= 0; });

CLAIM(one_rare_wide_case, "Every number between −n and n is at most 0, for one n in 500")
    .expect(Verdict::kUndecided)
    .for_all(gen::integer(1, 500),
             [](int n) { return (n == 250 ? Interval::between(-n, n) : -1) <= 0; });

CLAIM(floor_of_a_solver, "θ(C₅)² rounds down to at most 4").expect(Verdict::kUndecided).for_all([] {
  return floor(1e6 + square(theta(cycle_graph(5)))) <= 1e6 + 4;
});

CLAIM(branch_on_a_solver, "θ(C₅) is not certainly at least √5")
    .expect(Verdict::kUndecided)
    .for_all([] { return !certainly(theta(cycle_graph(5)) >= sqrt(Interval(5))); });

CLAIM(repeated_eigenvalue, "The second eigenvector of Kₙ has a positive first entry")
    .expect(Verdict::kUndecided)
    .cases(20)
    .for_all(gen::integer(3, 6), [](int n) {
      return Eigensystem(adjacency_matrix(complete_graph(n))).nth_vector(2)[0] >= 0;
    });

CLAIM(rotations_of_rounded_doubles, "200 rotations halve a vector, with entries rounded in doubles")
    .expect(Verdict::kUndecided)
    .cases(50)
    .for_all(gen::nonzero_vector({2, 2}), [](const Vector& x) {
      const Matrix q{{std::cos(1.0), -std::sin(1.0)}, {std::sin(1.0), std::cos(1.0)}};
      Vector y = x;
      for (int step = 0; step < 200; ++step) y = q * y;
      return norm(y) - norm(x) / 2 <= 0;
    });
