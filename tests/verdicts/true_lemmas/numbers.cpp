#include <lemmacheck.hpp>
#include <numbers>

using namespace lemmacheck;

// True statements about numbers, about chance, and about rounding itself.

CLAIM(binary_digits, "n has ⌊log₂ n⌋ + 1 binary digits")
    .cases(2000)
    .for_all(gen::integer(1, 300), [](int n) {
      return floor(log(Interval(n)) / log(Interval(2))) + 1 == std::bit_width(unsigned(n));
    });

CLAIM(cube_roots, "⌊n^(1/3)⌋³ ≤ n < (⌊n^(1/3)⌋ + 1)³")
    .cases(2000)
    .for_all(gen::integer(1, 130), [](int n) {
      const Interval root = floor(pow(Interval(n), 1.0 / 3));
      return pow(root, 3) <= n && n < pow(root + 1, 3);
    });

CLAIM(binet, "Fₙ = ⌊φⁿ/√5 + 1/2⌋").cases(200).for_all(gen::integer(0, 90), [](int n) {
  std::int64_t fibonacci = 0;
  for (std::int64_t i = 0, next = 1; i < n; ++i) next += std::exchange(fibonacci, next);
  const Interval root = sqrt(Interval(5));
  return floor(pow((1 + root) / 2, n) / root + 0.5) == fibonacci;
});

CLAIM(exponential_above_its_tangent, "eˣ > 1 + x for x > 0, however small")
    .cases(1000)
    .for_all(gen::log_real(1e-200, 10), [](const Interval& x) { return exp(x) > 1 + x; });

CLAIM(stirling, "n! > (n/e)ⁿ, far past the greatest double")
    .cases(100)
    .for_all(gen::integer(1, 600), [](int n) {
      Interval factorial = 1;
      for (int i = 2; i <= n; ++i) factorial *= i;
      return factorial > pow(n / exp(Interval(1)), n);
    });

CLAIM(ends_of_ranges, "The ends of a range are the numbers that were written")
    .cases(2000)
    .for_all(gen::real(0, 0.1), gen::real(1, std::numbers::sqrt2), gen::one_of({0.1, 0.3, 0.7}),
             [](const Interval& x, const Interval& y, const Interval& tenths) {
               return 10 * x <= 1 && y * y <= 2 && floor(10 * tenths) == 10 * tenths;
             });

CLAIM(dot_product_error, "A dot product in doubles errs by at most γₙ·|x|ᵀ|y|")
    .cases(2000)
    .for_all(gen::moderate(gen::same_size(gen::vector(), gen::vector())),
             [](const Vector& x, const Vector& y) {
               const int n = x.size();
               double computed = 0;
               Interval size;
               for (int i = 0; i < n; ++i) {
                 computed += x.midpoint()[i] * y.midpoint()[i];
                 size += abs(x[i] * y[i]);
               }
               const double u = 0x1p-53, gamma = n * u / (1 - n * u);
               return abs(Interval::exactly(computed) - dot(x, y)) <= gamma * size;
             });

CLAIM(one_rounding, "A product of doubles errs by at most u, at the ends of a range too")
    .cases(2000)
    .for_all(gen::real(0.1, 10), gen::real(0.3, 7), [](double a, double b) {
      const Interval product = Interval(a) * b;
      return abs(Interval::exactly(a * b) - product) <= 0x1p-53 * product;
    });

CLAIM(integer_eigenvalue_in_a_sample, "G(4, 1/2) has λ₁ < 3 except with probability 1/64")
    .for_all([] {
      return except_with_probability(Interval(1) / 64, [](Random& random) {
        return adjacency_spectrum(random_graph(4, 0.5, random)).largest() < 3;
      });
    });

CLAIM(the_returned_probability, "Of two probabilities, the one that is returned is tested")
    .for_all(gen::integer(1, 6), [](int n) {
      const Chance rare = except_with_probability(0.01, [](Random&) { return true; });
      const Chance even =
          except_with_probability(0.5, [](Random& random) { return random.coin(); });
      return n % 2 == 0 ? rare : even;
    });

CLAIM(some_head_is_likelier_than_all,
      "Pr[Bin(n, p) ≥ 1] ≥ p, for a p that doubles cannot tell from 0")
    .cases(20)
    .for_all(gen::integer(1, 9), [](int n) {
      const Interval p = (1 + pow(Interval(10), -20)) - 1;
      return binomial_tail(n, p, 1) >= p;
    });

CLAIM(pinsker, "The divergence of two coins is at least 2(p − q)²")
    .cases(2000)
    .for_all(gen::probability(), gen::probability(), [](const Interval& p, const Interval& q) {
      return p * log(p / q) + (1 - p) * log((1 - p) / (1 - q)) >= 2 * square(p - q);
    });
