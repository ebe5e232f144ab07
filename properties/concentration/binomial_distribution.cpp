#include <lemmacheck.hpp>

using namespace lemmacheck;

// Count the failures in place of the successes.
CLAIM(binomial_tails, "Pr[Bin(n, p) ≥ t] + Pr[Bin(n, 1 − p) > n − t] = 1")
    .source("The binomial distribution")
    .cases(500)
    .named({"t", "n_minus_t", "p"})
    .for_all(gen::integer(1, 600), gen::integer(0, 600), gen::real(0, 1),
             [](int t, int rest, const Interval& p) {
               return binomial_tail(t + rest, p, t) + binomial_tail(t + rest, 1 - p, rest + 1) == 1;
             });

CLAIM(sum_of_coins, "The number of heads among n independent coins of bias p is Bin(n, p)")
    .source("The binomial distribution")
    .cases(1000)
    .named({"n", "p", "t"})
    .for_all(gen::integer(1, 30), gen::real(0, 1), gen::integer(0, 31),
             [](int n, const Interval& p, int t) {
               const Vector mass = sum_distribution(Vector::ones(n), p * Vector::ones(n));
               Interval tail;
               for (int heads = t; heads <= n; ++heads) tail += mass[heads];
               return tail == binomial_tail(n, p, t);
             });

CLAIM(linearity_of_expectation, "If Xᵢ is aᵢ with probability pᵢ and else 0, then E Σ Xᵢ = Σ aᵢpᵢ")
    .source("Linearity of expectation")
    .cases(500)
    .named({"a", "p_eighths"})
    .for_all(gen::same_size(gen::integer_vector(0, 5, {1, 8}), gen::integer_vector(0, 8)),
             [](const Vector& a, const Vector& eighths) {
               const Vector p = eighths / 8, mass = sum_distribution(a, p);
               const Vector values = Vector::from_entries(mass.size(), [](int s) { return s; });
               return sum(mass) == 1 && dot(mass, values) == dot(a, p);
             });
