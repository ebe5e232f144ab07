#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(net_size,
      "A maximal ε-separated set of the unit sphere in ℝⁿ is an ε-net of at most (1 + 2/ε)ⁿ points")
    .source("Planted Clique in Random Graph 2, Lemma 5.8")
    .cases(400)
    .named({"direction", "epsilon", "seed"})
    .for_all(gen::nonzero_vector({1, 4}), gen::log_real(0.1, 2), gen::seed(),
             [](const Vector& direction, double epsilon, std::uint64_t seed) {
               const int n = direction.size();
               assume(pow(1 / Interval(epsilon), n - 1) < 10);  // Larger nets only take longer.
               Random random(seed);
               const Net net = separated_net(n, epsilon, random);
               assume(net.radius <= epsilon);  // So it is maximal.

               const int size = static_cast<int>(net.points.size());
               const auto distance = [&](int i, const Vector& u) {
                 return norm(net.points[i] - u);
               };
               const Truth is_separated = for_each_index(size, [&](int i) {
                 return for_each_index(
                     i, [&](int j) { return distance(i, net.points[j]) >= epsilon; });
               });
               const Truth covers = for_some_index(
                   size, [&](int i) { return distance(i, normalized(direction)) <= net.radius; });
               return without_margin(is_separated) && without_margin(covers) &&
                      size <= pow(1 + 2 / Interval(epsilon), n);
             });
