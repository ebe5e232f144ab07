#include <lemmacheck.hpp>

using namespace lemmacheck;

// The lemma is true, although its printed proof is not.
CLAIM(net_extension,
      "If P has a zero diagonal and entries in [−1, 1], and |uᵀPu| ≤ t on an ε-net, then ‖P‖ ≤ t + "
      "nε")
    .source("Planted Clique in Random Graph 2, Lemma 5.9")
    .cases(600)
    .named({"P", "separation", "seed"})
    .for_all(gen::bounded_symmetric({1, 4}), gen::log_real(0.1, 2), gen::seed(),
             [](const Matrix& p, double separation, std::uint64_t seed) {
               assume(pow(1 / Interval(separation), p.size() - 1) <
                      10);  // Larger nets only take longer.
               Random random(seed);
               const Net net = separated_net(p.size(), separation, random);
               Interval t;
               for (const Vector& u : net.points) t = max(t, abs(quadratic_form(p, u)));
               return norm(p) <= t + p.size() * Interval(net.radius);
             });

// A quadratic form obeys no triangle inequality: the cross term 2uᵀPv is missing.
CLAIM(net_extension_proof_as_printed,
      "For unit vectors u and u + v, (u + v)ᵀP(u + v) ≤ uᵀPu + vᵀPv")
    .source("Planted Clique in Random Graph 2, proof of Lemma 5.9")
    .expect(Verdict::kRefuted)
    .named({"P", "along_u", "along_u_plus_v"})
    .for_all(gen::same_size(gen::bounded_symmetric(), gen::nonzero_vector(), gen::nonzero_vector()),
             [](const Matrix& p, const Vector& first, const Vector& second) {
               const Vector u = normalized(first), v = normalized(second) - u;
               return quadratic_form(p, u + v) <= quadratic_form(p, u) + quadratic_form(p, v);
             });
