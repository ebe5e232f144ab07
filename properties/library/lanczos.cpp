#include "boxes.hpp"
#include "refusal.hpp"

using namespace lemmacheck;

CLAIM(lanczos_agrees_with_dense,
      "The eigenpair of A − J/2 from the rows of bits is the top one, with the residual that it "
      "reports")
    .source("The contract of top_centred_eigenpair")
    .cases(200)
    .for_all(gen::graph({1, 256}), [](const Graph& g) {
      const Matrix m = adjacency_matrix(g) - Matrix::ones(g.order()) / 2;
      const auto [value, vector, residual] = top_centred_eigenpair(g);
      const Vector x = normalized(Vector(vector));
      const Interval allowed = 1e-4 * sqrt(Interval(g.order()));
      return centred_adjacency(g) == m && residual <= allowed &&
             norm(m * x - value * x) <= allowed && abs(spectrum(m).largest() - value) <= allowed;
    });

CLAIM(deviation_estimate, "Up to 256 vertices the Lanczos estimate contains ‖A − E A‖")
    .source("The contract of estimate_deviation_norm")
    .cases(200)
    .named({"G", "K"})
    .for_all(
        gen::planted_clique({2, 80}, {0.5, 8}).mixed_with(0.05, gen::planted_clique({81, 256})),
        [](const Graph& graph, const VertexSet& clique) {
          return meet(estimate_deviation_norm(graph, clique),
                      norm(adjacency_matrix(graph) - expected_adjacency(graph.order(), clique)));
        });

namespace {

// With the quick product of another matrix, and with counts of the calls.
struct CountedOperator {
  SymmetricOperator operator()(const Matrix& a, const Matrix& rough) {
    const auto times = [](const Matrix& m, int& calls) {
      return [&](const Eigen::VectorXd& x) {
        ++calls;
        return Eigen::VectorXd(m.midpoint().lazyProduct(x));
      };
    };
    return {a.size(), frobenius_norm(a).midpoint(), times(a, products),
            times(rough, rough_products), [&] {
              ++dense_copies;
              return a.midpoint();
            }};
  }

  int products = 0, rough_products = 0, dense_copies = 0;
};

Truth is_pair_for(const Eigenpair& pair, const Matrix& a, const Interval& value, double tolerance) {
  const Vector x(pair.vector);
  return abs(norm(a * x - pair.value * x) - pair.residual) <= tolerance / 100 &&
         pair.residual <= tolerance && abs(norm(x) - 1) <= 1e-12 &&
         abs(pair.value - value) <= tolerance * 1.01;
}

}  // namespace

CLAIM(lanczos_on_hard_matrices,
      "Both ends of the spectrum are found to the tolerance at any scale and rank, even if the "
      "quick product is of another matrix")
    .source("The contract of extreme_eigenpairs")
    .cases(150)
    .named({"A", "is_misled", "relative_tolerance"})
    .for_all(gen::symmetric({1, 44}).mixed_with(0.5, gen::symmetric({33, 44})),
             gen::one_of({false, true}), gen::log_real(1e-9, 1e-4),
             [](const Matrix& a, bool is_misled, double share) {
               const Spectrum lambda = spectrum(a);
               const double tolerance = share * std::max(frobenius_norm(a).midpoint(), 1e-100);
               const Matrix rough = is_misled ? a - diagonal_matrix(diagonal(a)) : a;
               CountedOperator counted;
               const auto [largest, smallest] =
                   extreme_eigenpairs(counted(a, rough), {.tolerance = tolerance});
               return is_pair_for(largest, a, lambda.largest(), tolerance) &&
                      is_pair_for(smallest, a, lambda.smallest(), tolerance);
             });

// Hiding an end leaves a true eigenpair with a perfect residual, which only the factorisation shows
// to be the wrong one.
CLAIM(lanczos_needs_no_rescue,
      "With both ends set apart, the quick product does all the work. If it hides an end, the full "
      "one takes over, and never the dense solver")
    .source("The contract of extreme_eigenpairs")
    .cases(150)
    .named({"n", "hidden", "exponent", "seed"})
    .for_all(gen::one_of({33, 34, 40, 47, 48, 64, 256, 257}), gen::integer(-1, 1),
             gen::integer(-200, 200), gen::seed(),
             [](int n, int hidden, int exponent, std::uint64_t seed) {
               assume(n <= kMaxConfirmedSize || hidden == 0);
               Random random(seed);
               const Interval scale = Interval::exactly(std::ldexp(1, exponent));
               Eigen::VectorXd d(n);
               for (double& entry : d) entry = random.uniform(-1, 1);
               d.head(4) << 3, -4, 2, -3;
               const Matrix a = diagonal_matrix(scale * Vector(d));
               if (hidden != 0) d[hidden > 0 ? 0 : 1] = 0;
               const Matrix rough = diagonal_matrix(scale * Vector(d));
               const double tolerance = 1e-8 * scale.lower();
               CountedOperator counted;
               const auto [largest, smallest] =
                   extreme_eigenpairs(counted(a, rough), {.tolerance = tolerance});
               // One copy confirms or rejects each end.
               const int copies = n > kMaxConfirmedSize ? 0 : std::array{4, 2, 3}.at(hidden + 1);
               return is_pair_for(largest, a, 3 * scale, tolerance) &&
                      is_pair_for(smallest, a, -4 * scale, tolerance) &&
                      (counted.products == 2) == (hidden == 0) && counted.dense_copies == copies;
             });

CLAIM(lanczos_arguments,
      "Lanczos refuses an empty matrix, a tolerance of 0, under 3 basis vectors and a NaN, and "
      "serves from 33 rows on")
    .source("The contract of largest_eigenpair")
    .cases(1000)
    .named({"n", "tolerance", "basis_size", "entry", "kind_of_entry"})
    .for_all(gen::one_of({0, 1, 32, 33}), gen::one_of({0.0, 0.5}), gen::integer(2, 4),
             gen::integer(0, 1), gen::integer(0, 2),
             [](int n, double tolerance, int basis, int entry, int kind) {
               const Matrix a(Eigen::MatrixXd::Constant(n, n, finite_or_not(kind, entry)));
               const bool bad_options = tolerance == 0 || basis < 3;
               const bool is_bad = n == 0 || bad_options || kind > 0;
               const char* cause = n == 0        ? "empty"
                                   : bad_options ? "Lanczos needs"
                                                 : "no eigenpair";
               CountedOperator counted;
               double value = 0;
               const auto solve = [&] {
                 value = largest_eigenpair(counted(a, a), {tolerance, basis}).value;
               };
               return refused_iff(is_bad, cause, solve) &&
                      (is_bad || ((counted.rough_products > 0) == (n > 32) &&
                                  std::abs(value - n * entry) <= tolerance));
             });
