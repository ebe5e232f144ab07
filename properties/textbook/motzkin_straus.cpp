#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(motzkin_straus, "Over x ≥ 0, xᵀAx/(Σ xᵢ)² has the maximum 1 − 1/ω, at a largest clique")
    .source("Motzkin and Straus")
    .for_all(gen::same_size(gen::graph(), gen::nonnegative_vector()), [](const Graph& g,
                                                                         const Vector& x) {
      assume(sum(x) > 0);
      const Matrix a = adjacency_matrix(g);
      const Vector y = Vector::indicator(g.order(), maximum_clique(g));
      const Interval bound = 1 - 1 / sum(y);
      return quadratic_form(a, x / sum(x)) <= bound && quadratic_form(a, y / sum(y)) == bound;
    });
