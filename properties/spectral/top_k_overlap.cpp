#include <lemmacheck.hpp>

#include "overlap.hpp"

using namespace lemmacheck;

// Throughout, x is scaled to ‖x‖² = k, and ε is the least with min ‖±x − 1_K‖² ≤ εk.
namespace {

Interval least_epsilon(const Vector& x, const VertexSet& set) {
  const Interval epsilon = squared_distance_to_indicator(x, set) / set.size();
  note("ε", epsilon);
  return epsilon;
}

// 1 on k − m members, and 1/2 on the other m and on m outsiders.
std::tuple<Vector, VertexSet> extremal_pair(int whole, int halved) {
  const int k = whole + halved;
  return {Vector::from_entries(k + halved, [&](int v) { return v < whole ? 1 : 0.5; }),
          outside({}, k)};
}

}  // namespace

// From ε = 1/4 on, the bound exceeds k and says nothing.
CLAIM(top_k_overlap,
      "If ‖x‖² = k and min ‖±x − 1_K‖² ≤ εk, the k largest |x_v| miss at most 4εk of K, however "
      "ties break")
    .source("Spectral methods for planted clique, Lemma 4")
    .must_reach("ε < 1/4 and a miss")
    .named({"x", "K"})
    .for_all(gen::near_indicator({1, 24}), [](const Vector& x, const VertexSet& set) {
      const Interval epsilon = least_epsilon(x, set);
      const int missed = most_missed(x, set);
      classify("ε < 1/4 and a miss", epsilon < 0.25 && missed > 0);
      return missed <= 4 * epsilon * set.size();
    });

CLAIM(top_k_overlap_sharp, "For ε ≤ 2, the k largest |x_v| miss at most k(2ε − ε²/2) of K")
    .source("Spectral methods for planted clique, Lemma 4, sharpened")
    .named({"x", "K"})
    .for_all(gen::near_indicator({1, 24}).mixed_with(0.05,
                                                     gen::build(extremal_pair, gen::integer(0, 12),
                                                                gen::integer(1, 6))),
             [](const Vector& x, const VertexSet& set) {
               const Interval epsilon = least_epsilon(x, set);  // Never above 2.
               return most_missed(x, set) <= set.size() * (2 * epsilon - square(epsilon) / 2);
             });

CLAIM(top_k_overlap_too_sharp, "The k largest |x_v| miss at most 1.9εk of K")
    .source("Spectral methods for planted clique, Lemma 4, overstated on purpose")
    .expect(Verdict::kRefuted)
    .cases(50'000)
    .named({"x", "K"})
    .for_all(gen::near_indicator({1, 24}), [](const Vector& x, const VertexSet& set) {
      return most_missed(x, set) <= 1.9 * least_epsilon(x, set) * set.size();
    });
