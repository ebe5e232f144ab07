#include <lemmacheck.hpp>

#include "boxes.hpp"

using namespace lemmacheck;

CLAIM(binomial_tails, "The two tails of a binomial sum to 1, and each is the sum of its terms")
    .source("The contract of binomial_tail")
    .cases(1000)
    .named({"n", "p", "least"})
    .for_all(gen::integer(1, 30), gen::real(0, 1), gen::integer(-1, 31),
             [](int n, double p, int least) {
               const Interval chance = Interval::exactly(p);
               const Vector mass = sum_distribution(Vector::ones(n), chance * Vector::ones(n));
               Interval tail;
               for (int s = std::max(0, least); s <= n; ++s) tail += mass[s];
               return binomial_tail(n, chance, least) == tail &&
                      binomial_tail(40 * n, chance, 40 * least) +
                              binomial_tail(40 * n, 1 - chance, 40 * (n - least) + 1) ==
                          1;
             });

CLAIM(far_binomial_tails, "Pr[X ≥ n − 1] = pⁿ + n·pⁿ⁻¹(1 − p), to nine digits however small it is")
    .source("The contract of binomial_tail")
    .cases(1000)
    .named({"n", "p_256ths"})
    .for_all(gen::integer(2, 400), gen::integer(0, 256), [](int n, int count) {
      const Interval p = count / 256.0, tail = binomial_tail(n, p, n - 1);
      return tail == pow(p, n - 1) * (p + n * (1 - p)) && tail.width() <= 1e-9 * tail + 1e-300 &&
             tail.lower() >= 0 && binomial_tail(n, p, 1).upper() <= 1;
    });

CLAIM(sums_of_steps, "The distribution of Σ Xᵢ has mass 1, the mean Σ aᵢpᵢ, and ends at Σ aᵢ")
    .source("The contract of sum_distribution")
    .cases(500)
    .named({"a", "p_eighths"})
    .for_all(gen::same_size(gen::integer_vector(0, 5, {1, 8}), gen::integer_vector(0, 8)),
             [](const Vector& steps, const Vector& eighths) {
               const Vector mass = sum_distribution(steps, eighths / 8);
               const Vector values = Vector::from_entries(mass.size(), [](int s) { return s; });
               return sum(mass) == 1 && dot(mass, values) == dot(steps, eighths / 8) &&
                      mass.size() == sum(steps) + 1;
             });

CLAIM(tails_of_boxes, "A box of probabilities that reaches past [0, 1] still contains its tails")
    .source("The contract of binomial_tail")
    .cases(200)
    .for_all(gen::integer(1, 9), gen::real(0.1, 0.9), [](int n, double p) {
      return meet(binomial_tail(n, hull(0, p), n), pow(Interval(p), n)) &&
             binomial_tail(n, hull(-p, 1 + p), 0).is_exact();
    });
