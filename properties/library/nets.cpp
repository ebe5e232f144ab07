#include <lemmacheck.hpp>

using namespace lemmacheck;

// net_size assumes a maximal set, so it would not miss one.
CLAIM(nets_are_maximal,
      "In up to three dimensions, a net's proved radius is ε with probability 0.8")
    .source("The contract of separated_net")
    .cases(600)
    .points(10)
    .named({"n", "epsilon"})
    .for_all(gen::integer(1, 3), gen::real(0.4, 1.2), [](int n, double epsilon) {
      return except_with_probability(
          0.2, [=](Random& random) { return separated_net(n, epsilon, random).radius <= epsilon; });
    });

// On the circle the furthest unit vector is known: it halves the widest gap.
CLAIM(nets_of_the_circle, "No point of the circle is further from a net than its proved radius")
    .source("The contract of separated_net")
    .cases(600)
    .named({"epsilon", "seed"})
    .for_all(gen::log_real(0.05, 1.4), gen::seed(), [](double epsilon, std::uint64_t seed) {
      Random random(seed);
      Net net = separated_net(2, epsilon, random);
      std::ranges::sort(net.points, {},
                        [](const Vector& x) { return std::atan2(x[1].lower(), x[0].lower()); });
      const int size = static_cast<int>(net.points.size());
      return for_each_index(size, [&](int i) {
        const Vector &x = net.points[i], &y = net.points[(i + 1) % size];
        return norm(normalized(x + y) - x) <= net.radius && norm(x - y) > epsilon;
      });
    });
