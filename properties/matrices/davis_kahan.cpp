#include <lemmacheck.hpp>

using namespace lemmacheck;

// Throughout, x is a top eigenvector of M, and r = ‖M − yyᵀ‖/‖y‖².
namespace {

Interval ratio(const Matrix& m, const Vector& y) {
  const Interval r = norm(m - outer(y)) / squared_norm(y);
  note("r", r);
  return r;
}

Interval sine(const Matrix& m, const Vector& y) { return sin_angle(top_eigenvector(m), y); }

// In the plane with y = e₁, this M has ‖M − yyᵀ‖ = r and its eigenvector at arcsin(2r)/2 from y.
std::tuple<Matrix, Vector> extremal_pair(double r) {
  const double coupling = r * std::sqrt(1 - 4 * r * r);
  return {{{1 - 2 * r * r, coupling}, {coupling, 2 * r * r}}, {1, 0}};
}

}  // namespace

// From r = 1/2 on, the bound exceeds 1 and says nothing.
CLAIM(davis_kahan, "If r = ‖M − yyᵀ‖/‖y‖² < 1, a top eigenvector x of M has sin∠(x, y) ≤ r/(1 − r)")
    .source("Spectral methods for planted clique, Theorem 2")
    .must_reach("r < 1/2")
    .named({"M", "y"})
    .for_all(gen::near_rank_one(), [](const Matrix& m, const Vector& y) {
      const Interval r = ratio(m, y);
      assume(r < 1);
      classify("r < 1/2", r < 0.5);
      return sine(m, y) <= r / (1 - r);
    });

// Without r < 1 the bound can be negative.
CLAIM(davis_kahan_as_printed, "For any r ≠ 1, a top eigenvector x of M has sin∠(x, y) ≤ r/(1 − r)")
    .source("Spectral methods for planted clique, Theorem 2")
    .expect(Verdict::kRefuted)
    .named({"M", "y"})
    .for_all(gen::near_rank_one(), [](const Matrix& m, const Vector& y) {
      const Interval r = ratio(m, y);
      assume(r != 1);
      return sine(m, y) <= r / (1 - r);
    });

CLAIM(davis_kahan_sharp, "If r = ‖M − yyᵀ‖/‖y‖² < 1/2, then ∠(x, y) ≤ arcsin(2r)/2")
    .source("Spectral methods for planted clique, Theorem 2, sharpened")
    .named({"M", "y"})
    .for_all(gen::near_rank_one().mixed_with(0.05, gen::build(extremal_pair, gen::real(0, 0.49))),
             [](const Matrix& m, const Vector& y) {
               const Interval r = ratio(m, y);
               assume(r < 0.5);
               return asin(sine(m, y)) <= asin(2 * r) / 2;
             });

// As r tends to 0 the bound is attained, so no factor below 1 can be put before it.
CLAIM(davis_kahan_too_sharp, "If r = ‖M − yyᵀ‖/‖y‖² < 1/4, then sin∠(x, y) ≤ 0.98·r/(1 − r)")
    .source("Spectral methods for planted clique, Theorem 2, overstated on purpose")
    .expect(Verdict::kRefuted)
    .named({"M", "y"})
    .for_all(gen::near_rank_one(), [](const Matrix& m, const Vector& y) {
      const Interval r = ratio(m, y);
      assume(r < 0.25);
      return sine(m, y) <= 0.98 * r / (1 - r);
    });
