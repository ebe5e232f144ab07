#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(selection_and_clean_up,
      "I has the k largest |xᵥ|, ties going to the lower label, and C the vertices with at least "
      "3k/4 neighbours in it")
    .source("Spectral methods for planted clique, section 1")
    .cases(1500)
    .named({"G", "x", "k_minus_1"})
    .for_all(gen::same_size(gen::graph({1, 24}), gen::integer_vector(-3, 3, {1, 24}), gen::index()),
             [](const Graph& graph, const Vector& x, int last) {
               const int n = graph.order(), k = last + 1;
               VertexSet top = outside({}, n), kept;
               std::ranges::stable_sort(top, {}, [&](int v) { return -x[v].magnitude(); });
               top.resize(k);
               std::ranges::sort(top);
               const Vector counts = adjacency_matrix(graph) * Vector::indicator(n, top);
               for (int v = 0; v < n; ++v) {
                 if (certainly(counts[v] >= 0.75 * k)) kept.push_back(v);
               }
               return largest_entries(x.midpoint(), k) == top && clean_up(graph, top, k) == kept;
             });

// For a diagonal X, vector v is √Xᵥᵥ·eᵥ, and its height over the hyperplane is √Xᵥᵥ·gᵥ.
CLAIM(hyperplane_sides,
      "Rounding drops the vectors with ‖v‖² < 1/(2k), and gives up just if the height of another "
      "is within √error·‖g‖")
    .source("The contract of round_by_hyperplane")
    .cases(1500)
    .must_reach("gives up")
    .named({"sixteenths", "g", "k_minus_1", "error"})
    .for_all(gen::same_size(gen::integer_vector(0, 9, {1, 5}), gen::integer_vector(-4, 4),
                            gen::index()),
             gen::log_real(1e-4, 1),
             [](const Vector& d, const Vector& normal, int last, double error) {
               const int k = last + 1;
               const Interval doubt = sqrt(Interval(error)) * norm(normal);
               HyperplaneSides sides;
               bool is_sure = true;
               for (int v = 0; v < d.size(); ++v) {
                 if (certainly(k * d[v] < 8)) continue;
                 const Interval height = sqrt(d[v] / 16) * normal[v];
                 assume(abs(abs(height) - doubt) > 1e-6 || doubt.contains(0));
                 is_sure = is_sure && certainly(abs(height) > doubt);
                 (certainly(height > 0) ? sides.positive : sides.negative).push_back(v);
               }
               const auto found = round_by_hyperplane(diagonal_matrix(d / 16), k, normal, error);
               classify("gives up", !found);
               return found ? is_sure && found->positive == sides.positive &&
                                  found->negative == sides.negative
                            : !is_sure;
             });

CLAIM(hyperplane_doubt,
      "The doubt of a height is √(error + radius of X + 8·n·ulp·‖X‖_F)·‖g‖ + √λ₁·(radius of g)")
    .source("The contract of round_by_hyperplane")
    .cases(1000)
    .named({"error", "radius_of_X", "radius_of_g", "height_over_doubt"})
    .for_all(gen::log_real(1e-18, 1e-9), gen::log_real(1e-18, 1e-9), gen::log_real(1e-9, 1e-5),
             gen::one_of({0.99, 1.01}), [](double error, double of_x, double of_g, double ratio) {
               const Matrix x(Matrix{{4, 0}, {0, 1}}.midpoint(),
                              Matrix{{of_x, 0}, {0, 0}}.midpoint());
               const double doubt =
                   std::sqrt(error + of_x + 16 * 0x1p-52 * std::sqrt(17)) + 2 * of_g;
               const Vector normal(
                   Matrix(Vector{1, ratio * doubt}.midpoint(), Vector{of_g, 0}.midpoint()));
               return round_by_hyperplane(x, 1, normal, error).has_value() == (ratio > 1);
             });

CLAIM(certificate_entries,
      "M is 1 on the diagonal and on edges, −l/(k − l) from an outsider to K, and −1 elsewhere")
    .source("Planted Clique in Random Graph 2, section 5.4")
    .cases(500)
    .named({"G", "K"})
    .for_all(gen::planted_clique({2, 20}),
             [](const Graph& graph, const VertexSet& clique) -> Truth {
               const int n = graph.order(), k = static_cast<int>(clique.size());
               const Vector inside = Vector::indicator(n, clique),
                            l = adjacency_matrix(graph) * inside;
               const std::optional<Certificate> certificate = dual_certificate(graph, clique);
               if (!certainly(l < k * Vector::ones(n))) return !certificate;
               if (!certificate) return false;
               const Matrix m = certificate->matrix();
               const Matrix expected = Matrix::from_entries(n, n, [&](int u, int v) -> Interval {
                 if (u == v || graph.has_edge(u, v)) return 1;
                 if (certainly(inside[u] == inside[v])) return -1;
                 const Interval neighbours = inside[u].contains(1) ? l[v] : l[u];
                 return -neighbours / (k - neighbours);
               });
               return m == expected && m.is_exact() == expected.is_exact() &&
                      m.error_norm() <= 1e-12;
             });
