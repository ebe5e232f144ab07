#include <lemmacheck.hpp>

using namespace lemmacheck;

// Each Xᵢ takes only its two extreme values, which is the worst case. The probabilities and t are
// sixteenths, so that the tail is summed exactly. The sharp exponent is four times the printed one.
CLAIM(hoeffding,
      "Pr[|S − E S| ≥ t] ≤ 2·exp(−t²/(2Σ(bᵢ − aᵢ)²)), and even ≤ 2·exp(−2t²/Σ(bᵢ − aᵢ)²)")
    .source("Planted Clique in Random Graph 2, Theorem 5.6")
    .cases(5000)
    .named({"widths", "chances_16ths", "t_16ths"})
    .for_all(gen::same_size(gen::integer_vector(1, 4, {1, 16}),
                            gen::integer_vector(0, 16, {1, 16})),
             gen::integer(1, 200),
             [](const Vector& widths, const Vector& sixteenths, int t_sixteenths) {
               const Vector chances = sixteenths / 16, mass = sum_distribution(widths, chances);
               const Interval t = Interval(t_sixteenths) / 16, mean = dot(widths, chances);
               Interval tail;
               for (int s = 0; s < mass.size(); ++s)
                 tail += possibly(abs(s - mean) >= t) ? mass[s] : 0;
               const Interval exponent = square(t) / squared_norm(widths);
               return tail <= 2 * exp(-exponent / 2) &&
                      except_with_probability(2 * exp(-2 * exponent), tail);
             });
