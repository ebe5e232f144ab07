#include "parts.hpp"

using namespace lemmacheck;

CLAIM(distance_to_the_boundary,
      "Up to 6×6, the greatest t with A + tD ⪰ 0 is found to four digits, and a move stops inside "
      "after at least 4/5 of it")
    .source("The contract of InteriorMatrix")
    .cases(1000)
    .must_reach("no boundary")
    .named({"B", "D", "length"})
    .for_all(gen::same_size(gen::integer_symmetric(-1, 1, {1, 6}), gen::integer_symmetric(-3, 3)),
             gen::log_real(0.01, 10), [](const Matrix& b, const Matrix& d, double length) -> Truth {
               const Matrix identity = Matrix::identity(b.size()), a = b * b + identity;
               assume(inertia(d).zero == 0);
               sdp::InteriorMatrix point(a.midpoint());
               const Truth inverts = is_within(1e-12, Matrix(point.inverse()) * a, identity);
               const double room = point.distance_to_boundary(d.midpoint());
               const double moved = point.advance(d.midpoint(), length);
               const Truth stays_inside = is_within(1e-12, Matrix(point.matrix()), a + moved * d) &&
                                          spectrum(a + moved * d).smallest() >= 0 &&
                                          moved <= length;
               classify("no boundary", std::isinf(room));
               if (is_exactly_semidefinite(d))
                 return inverts && stays_inside && room == HUGE_VAL && moved == length;
               return inverts && stays_inside && moved >= std::min(length, 0.799 * room) &&
                      spectrum(a + 0.9999 * room * d).smallest() > 0 &&
                      spectrum(a + 1.0001 * room * d).smallest() < 0 &&
                      sdp::InteriorMatrix(a.midpoint()).advance(d.midpoint(), 1e4 * room) == 0 &&
                      refused_iff(true, "definite", [&] { sdp::InteriorMatrix{d.midpoint()}; });
             });

namespace {

// Whether the second is the first times a factor from 0 to 1.
Truth has_shrunk(const Matrix& before, const Matrix& after, const Interval& allowed) {
  const Interval size = frobenius_norm(before);
  if (!certainly(size > allowed)) return frobenius_norm(after) <= 2 * allowed;
  const Interval factor = frobenius_norm(after) / size;
  return factor < 1 && is_within(2 * allowed, after, factor * before);
}

}  // namespace

CLAIM(interior_step,
      "A step keeps X and Z definite, and shrinks the residual of each program without turning it")
    .source("Helmberg, Rendl, Vanderbei and Wolkowicz")
    .cases(300)
    .named({"n", "m", "start", "seed"})
    .for_all(gen::integer(1, 6), gen::integer(1, 10), gen::log_real(1, 100), gen::seed(),
             [](int n, int m, double start, std::uint64_t seed) {
               Random random(seed);
               const SemidefiniteProgram program =
                   random_feasible_pair(n, m, Feasibility::kStrict, random).program;
               const Eigen::MatrixXd first = (start * Matrix::identity(n)).midpoint();
               sdp::InteriorPoint point(program, first,
                                        Eigen::VectorXd::Zero(program.constraint_count()), first);
               const auto residuals = [&] {
                 return std::pair(
                     program.right_side() - program.constraint_values(Matrix(point.x())),
                     program.dual_slack(Vector(point.y())) - Matrix(point.z()));
               };
               return for_each_index(3, [&](int) {
                 const auto [primal, dual] = residuals();
                 return point.step() &&
                        has_shrunk(primal.column(), residuals().first.column(), 1e-9) &&
                        has_shrunk(dual, residuals().second, 1e-9) &&
                        without_margin(spectrum(Matrix(point.x())).smallest() >= 0 &&
                                       spectrum(Matrix(point.z())).smallest() >= 0);
               });
             });

CLAIM(interior_point_alone,
      "With min(|E| + 1, n(n + 1)/2 − |E| − 1) constraints, the interior-point method alone "
      "encloses θ within 25 steps")
    .source("The contract of tighten_by_interior_point")
    .cases(300)
    .for_all(gen::graph({2, 16}), [](const Graph& graph) {
      const ThetaOptions options{.max_iterations = 25};
      sdp::ThetaBounds bounds(graph, options);
      sdp::tighten_by_interior_point(bounds);
      const Interval n = graph.order(), over_edges = graph.edge_count() + 1;
      return sdp::interior_constraint_count(graph) ==
                 min(over_edges, n * (n + 1) / 2 - over_edges) &&
             bounds.converged() && proves_its_bounds(bounds.best(), graph);
    });

// A repeated constraint makes the Schur complement singular, as a degenerate optimum nearly does.
CLAIM(interior_point_when_degenerate,
      "With every constraint given twice, the gap of theta's program still falls below 1e-7, and X "
      "ends within 1e-11 of the constraints")
    .source("The contract of InteriorPoint")
    .cases(100)
    .points(1)
    .for_all([] {
      return except_with_probability(0.05, [](Random& random) {
        const SemidefiniteProgram once = theta_program(random_graph(9, 0.5, random));
        SemidefiniteProgram twice = once;
        for (const auto& [entries, b] : once.constraints()) twice.add_sparse_constraint(entries, b);
        const Eigen::MatrixXd start = (10 * Matrix::identity(9)).midpoint();
        sdp::InteriorPoint point(twice, start, Eigen::VectorXd::Zero(twice.constraint_count()),
                                 start);
        for (int step = 0; step < 30 && point.gap() > 1e-7 && point.step();) ++step;
        return point.gap() <= 1e-7 &&
               norm(once.constraint_values(Matrix(point.x())) - once.right_side()) <= 1e-11;
      });
    });

CLAIM(interior_step_abandoned,
      "A step on more than 128 constraints that is told to stop moves nothing, and does not start "
      "again")
    .source("The contract of InteriorPoint")
    .cases(12)
    .for_all(gen::integer(16, 19), [](int n) {
      const SemidefiniteProgram program = theta_program(complete_graph(n));
      const Eigen::MatrixXd start = Matrix::identity(n).midpoint();
      sdp::InteriorPoint point(program, start, Eigen::VectorXd::Zero(program.constraint_count()),
                               start);
      int asked = 0;
      const bool moved = point.step([&] { return ++asked < 0; });
      return moved == (program.constraint_count() <= 128) && moved == (point.x() != start) &&
             asked <= 2;
    });

CLAIM(interior_point_gives_up,
      "Short of its tolerance, the interior-point method stops when it is stuck, or after 60 steps")
    .source("The contract of tighten_by_interior_point")
    .cases(40)
    .must_reach("stuck")
    .must_reach("60 steps")
    .for_all(gen::graph({4, 9}), [](const Graph& graph) {
      const ThetaOptions options{.tolerance = 1e-17};
      sdp::ThetaBounds bounds(graph, options);
      sdp::tighten_by_interior_point(bounds);
      const int steps = bounds.best().iterations;
      classify("stuck", steps < 60 && !bounds.converged());
      classify("60 steps", steps == 60);
      return steps <= 60 && proves_its_bounds(bounds.best(), graph);
    });
