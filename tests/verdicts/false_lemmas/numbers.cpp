#include <lemmacheck.hpp>

using namespace lemmacheck;

// False beyond the range or the accuracy of doubles, or in their last bits.

CLAIM(factorials_are_small, "n! ≤ (n/3)ⁿ for large n")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(400, 600), [](int n) {
      Interval factorial = 1;
      for (int i = 2; i <= n; ++i) factorial *= i;
      return factorial <= pow(Interval(n) / 3, n);
    });

CLAIM(tails_vanish, "1 + e⁻ⁿ ≤ 1 for large n")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(1000, 3000), [](int n) { return 1 + exp(-Interval(n)) <= 1; });

CLAIM(cosine_to_second_order, "1 − cos x ≥ 0.51·x² for tiny x")
    .expect(Verdict::kRefuted)
    .for_all(gen::log_real(1e-30, 1e-12),
             [](double x) { return 1 - cos(Interval(x)) >= 0.51 * square(x); });

CLAIM(logarithms_strict, "ln(ab) < ln a + ln b")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(2, 50), gen::integer(2, 50), [](int a, int b) {
      return log(Interval(a * b)) < log(Interval(a)) + log(Interval(b));
    });

CLAIM(pythagoras_strict, "sin²n + cos²n < 1")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(1, 9),
             [](const Interval& n) { return square(sin(n)) + square(cos(n)) < 1; });

CLAIM(dot_product_with_u, "A dot product in doubles errs by at most u·|x|ᵀ|y|")
    .expect(Verdict::kRefuted)
    .for_all(gen::moderate(gen::same_size(gen::vector(), gen::vector())),
             [](const Vector& x, const Vector& y) {
               double computed = 0;
               Interval size;
               for (int i = 0; i < x.size(); ++i) {
                 computed += x.midpoint()[i] * y.midpoint()[i];
                 size += abs(x[i] * y[i]);
               }
               return abs(Interval::exactly(computed) - dot(x, y)) <= 0x1p-53 * size;
             });

// Rounded upwards it would be true, so another rounding mode must not excuse it.
CLAIM(computed_products_are_large, "A product of doubles is never below the true one")
    .expect(Verdict::kRefuted)
    .for_all(gen::real(1, 2), gen::real(1, 2),
             [](double a, double b) { return Interval::exactly(a * b) >= Interval(a) * b; });

CLAIM(regular_samples, "G(4, 1/2) has λ₁ above the average degree, except with probability 1/50")
    .expect(Verdict::kRefuted)
    .for_all([] {
      return except_with_probability(0.02, [](Random& random) {
        const Graph g = random_graph(4, 0.5, random);
        return g.edge_count() == 0 || adjacency_spectrum(g).largest() > average_degree(g);
      });
    });

CLAIM(samples_with_cancellation, "(u + 10²⁰) − 10²⁰ ≤ 1/2 for a uniform u, nine times in ten")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(20, 25), [](int digits) {
      const Interval shift = pow(Interval(10), digits);
      return except_with_probability(0.1, [&](Random& random) {
        return (Interval::exactly(random.uniform()) + shift) - shift <= 0.5;
      });
    });

CLAIM(samples_by_a_hair, "A random unit vector is shorter than 1 − 10⁻³⁰, nine times in ten")
    .expect(Verdict::kRefuted)
    .cases(2000)
    .for_all([] {
      return except_with_probability(0.1, [](Random& random) {
        return norm(normalized(gaussian_vector(3, random))) <= 1 - Interval(1e-30);
      });
    });

CLAIM(a_bound_that_says_nothing, "A false part is not hidden by a probability bound of 2")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(1, 9), [](int n) {
      return Interval(n) <= 5 && except_with_probability(n > 5 ? 2 : 0.5, Interval(0.25));
    });
