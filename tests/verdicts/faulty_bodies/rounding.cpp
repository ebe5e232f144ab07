#include <lemmacheck.hpp>

using namespace lemmacheck;

// True statements, in bodies that round. None may be refuted.

CLAIM(difference_of_squares, "a² − b² = (a − b)(a + b), as a bool of doubles")
    .expect(Verdict::kUndecided)
    .for_all(gen::real(1, 9), gen::real(1, 9),
             [](double a, double b) { return a * a - b * b == (a - b) * (a + b); });

CLAIM(cancelling_doubles, "(x + h)² − x² = 2xh + h², with the left side in doubles")
    .expect(Verdict::kUndecided)
    .for_all(gen::real(1e3, 1e4), gen::real(1e-4, 1e-3), [](double x, double h) {
      return (x + h) * (x + h) - x * x == 2 * Interval(x) * h + square(h);
    });

CLAIM(harmonic_sum_as_a_bool, "Σ (1/d_u + 1/d_v) over the edges is n, as a bool of doubles")
    .expect(Verdict::kUndecided)
    .for_all(gen::connected_graph({8}), [](const Graph& g) {
      double total = 0;
      for (const auto& [u, v] : g.edges()) total += 1.0 / g.degree(u) + 1.0 / g.degree(v);
      return total == g.order();
    });

CLAIM(floor_of_doubles, "⌊n·(1/n)⌋ = 1, with the floor taken in doubles")
    .expect(Verdict::kUndecided)
    .for_all(gen::integer(1, 200),
             [](int n) { return Interval(static_cast<int>(n * (1.0 / n))) == 1; });

CLAIM(identity_in_a_sample, "(a + b) + c = a + (b + c) nearly always, as a bool of doubles")
    .expect(Verdict::kUndecided)
    .for_all([] {
      return except_with_probability(1e-3, [](Random& random) {
        const double a = random.normal(), b = random.normal(), c = random.normal();
        return (a + b) + c == a + (b + c);
      });
    });

CLAIM(library_functions, "sin²x + cos²x = 1 and exp(ln x) = x, by the C library")
    .expect(Verdict::kUndecided)
    .for_all(gen::real(0.1, 9), [](double x) {
      return std::sin(x) * std::sin(x) + std::cos(x) * std::cos(x) == 1 &&
             std::exp(std::log(x)) == x;
    });
