#include "parts.hpp"

using namespace lemmacheck;
using Eigen::VectorXd;
using Eigen::VectorXf;

CLAIM(modulus_splits,
      "W = P − N for P, N ⪰ 0 with PN = μ²I/4, also after N is scaled, to 1e-12 or if rough 1e-4")
    .source("The contract of MatrixModulus")
    .cases(800)
    .named({"W", "mu", "factor", "is_rough"})
    .for_all(gen::integer_symmetric(-3, 3, {1, 7}), gen::one_of({0.0, 0.5, 3.0}),
             gen::one_of({1.0, 0.5, 3.0}), gen::one_of({false, true}),
             [](const Matrix& w, double mu, double factor, bool is_rough) {
               const int n = w.size();
               const Interval allowed = (is_rough ? 1e-4 : 1e-12) * square(1 + norm(w) + mu);
               sdp::MatrixModulus modulus(sdp::packed(w.midpoint()), n, mu, is_rough);
               const auto splits = [&] {
                 const Matrix p = from_packed(modulus.positive_part(), n),
                              q = from_packed(modulus.negative_part(), n);
                 return is_within(allowed, p - q / factor, w) &&
                        is_within(allowed, p * q, factor * mu * mu / 4 * Matrix::identity(n)) &&
                        without_margin(spectrum(p + q).smallest() >= -allowed);
               };
               modulus.scale_negative_part(factor);
               const Truth as_scaled = splits();
               modulus.set_smoothing(modulus.smoothing());
               return as_scaled && splits();
             });

CLAIM(rough_modulus_is_single,
      "A rough modulus rounds W to single precision, and drops entries below 1e-12")
    .source("The contract of MatrixModulus")
    .cases(300)
    .for_all(gen::log_real(1e-13, 1e-11).mixed_with(0.1, gen::one_of({1e-12})), [](double w) {
      const double single = w < 1e-12 ? 0 : static_cast<float>(w);
      const sdp::MatrixModulus modulus(VectorXd::Constant(1, w), 1, 0, true);
      // Forming |W| from its factors rounds a few times, in double precision.
      return std::abs(modulus.value()[0] - single) <= 8 * kUlp * single;
    });

// Differentiate |W|² = W² + μ²I.
CLAIM(modulus_derivative,
      "The derivative D of |W| along H has D|W| + |W|D = HW + WH, and without smoothing costs only "
      "the eigenvalues of the rarer sign")
    .source("The contract of ModulusDerivative")
    .cases(800)
    .named({"W", "H", "mu"})
    .for_all(gen::same_size(gen::integer_symmetric(-3, 3, {1, 7}), gen::integer_symmetric(-3, 3)),
             gen::one_of({0.0, 0.5}), [](const Matrix& w, const Matrix& h, double mu) {
               const int n = w.size();
               const Inertia signs = inertia(w);
               assume(signs.zero == 0);
               const sdp::MatrixModulus modulus(sdp::packed(w.midpoint()), n, mu, false);
               sdp::ModulusDerivative derivative(modulus, 1e-6);
               VectorXf image;
               derivative.apply(sdp::packed(h.midpoint()).cast<float>(), image);
               const Matrix d = from_packed(image.cast<double>(), n),
                            size = from_packed(modulus.value(), n);
               return is_within(1e-4 * norm(size) * norm(h), d * size + size * d, h * w + w * h) &&
                      derivative.rank() == (mu > 0 ? n : std::min(signs.positive, signs.negative));
             });

CLAIM(krylov_residuals,
      "The reported residual is the true one and never rises, and on a definite system with three "
      "eigenvalues three steps end it")
    .source("The contract of solve_indefinite")
    .cases(800)
    .named({"d", "b", "limit", "permissions"})
    .for_all(gen::same_size(gen::integer_vector(-3, 3, {1, 8}), gen::integer_vector(-9, 9)),
             gen::integer(0, 5), gen::integer(0, 9),
             [](const Vector& d, const Vector& b, int limit, int permissions) {
               // The signs of d precondition it, and must not turn b orthogonal to itself.
               const VectorXf entries = d.midpoint().cast<float>(), signs = entries.cwiseSign();
               const VectorXf right = b.midpoint().cast<float>().cwiseProduct(signs.cwiseMax(0));
               assume(!right.isZero());
               const auto times = [](const VectorXf& factors) {
                 return
                     [&](const VectorXf& v, VectorXf& result) { result = factors.cwiseProduct(v); };
               };
               const auto after = [&](int steps) {
                 int left = permissions;
                 return sdp::solve_indefinite(times(entries), times(signs), right,
                                              {1e-4, steps, [&] { return --left >= 0; }});
               };
               const sdp::KrylovSummary summary = after(limit);
               const Vector x(VectorXd(summary.solution.cast<double>())),
                   target(VectorXd(right.cast<double>()));
               const Interval residual = norm(target - diagonal_matrix(d) * x) / norm(target);
               const int allowed = std::min({limit, permissions, 3});
               return abs(residual - summary.residual) <= 1e-5 &&
                      sdp::solve_indefinite(times(entries), times(signs), 0 * right, {})
                          .solution.isZero() &&
                      sdp::solve_indefinite(times(entries), times(signs), right, {.tolerance = 1})
                              .iterations == 0 &&
                      after(limit + 1).residual <= summary.residual + 1e-6 &&
                      (summary.residual <= 1e-4 ? summary.iterations <= allowed
                                                : summary.iterations == allowed && allowed < 3);
             });

// Take any X ⪰ 0 and Z ⪰ 0, with the sum of their scaled forms in the place of |W|.
CLAIM(theta_equation_residual,
      "The residual's part in the span is how far X is from feasible, and the rest how far Z is")
    .source("The contract of ThetaEquation")
    .cases(500)
    .named({"G", "X", "Z", "weights", "sigma"})
    .for_all(gen::same_size(gen::graph({1, 7}), gen::integer_symmetric(-3, 3),
                            gen::integer_symmetric(-3, 3), gen::integer_vector(1, 4)),
             gen::log_real(0.1, 10),
             [](const Graph& graph, const Matrix& x, const Matrix& z, const Vector& c,
                double sigma) {
               const int n = graph.order();
               sdp::ThetaEquation equation(graph, sigma);
               const Truth starts_even = Vector(equation.weights()) == Vector::ones(n);
               equation.set_weights(c.midpoint());
               const VectorXd none = VectorXd::Zero(n * (n + 1) / 2);
               const VectorXd p = equation.argument(sdp::packed(x.midpoint()), none),
                              q = -equation.argument(none, sdp::packed(z.midpoint()));
               const Interval along = dot(c, diagonal_matrix(c) * (diagonal(z) + 1)) / dot(c, c);
               const Matrix halved = Matrix::from_entries(n, n, [&](int u, int v) {
                 const Interval scale = sqrt(c[u] * c[v]);
                 if (graph.has_edge(u, v)) return x(u, v) / scale;
                 const Interval of_z = sigma * scale * (z(u, v) + 1);
                 return u != v ? of_z : of_z + c[u] * ((trace(x) - 1) / dot(c, c) - sigma * along);
               });
               return starts_even &&
                      is_within(1e-11, from_packed(equation.residual(p - q, p + q), n),
                                2 * halved) &&
                      is_within(1e-12, from_packed(equation.primal(p), n), x) &&
                      is_within(1e-12, from_packed(equation.slack(q), n), z);
             });
