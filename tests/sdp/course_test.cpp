#include <fmt/format.h>

#include <vector>

#include "algorithms/sdp/feasible_pair.hpp"
#include "algorithms/sdp/interior_point.hpp"
#include "algorithms/sdp/solver.hpp"
#include "algorithms/sdp/theta_combinatorial.hpp"
#include "algorithms/sdp/theta_interior.hpp"
#include "algorithms/sdp/theta_newton.hpp"
#include "algorithms/sdp/theta_plan.hpp"
#include "sdp/support.hpp"

// A slip in a heuristic leaves every bound valid, so these tests hold the first steps of each
// method to their recorded course. Later steps depend on the BLAS kernel. After a deliberate
// change, run the benchmark of docs/performance.md, and copy the new course from the failure.

namespace lemmacheck::sdp {
namespace {

using Course = std::vector<double>;

void expect_course(const Course& actual, const Course& recorded, double share = 1e-3) {
  const auto is_near = [&](double a, double b) { return std::abs(a - b) <= share * std::abs(b); };
  EXPECT_TRUE(std::ranges::equal(actual, recorded, is_near))
      << fmt::format("the course is {{{:.5g}}}", fmt::join(actual, ", "));
}

// Its degrees rise with the label, which gives the weights something to even out.
Graph irregular_graph(int order) {
  Random random(1);
  return graph_where(order,
                     [&](int u, int v) { return random.coin(0.1 + 0.45 * (u + v) / order); });
}

// The relative residual after each step, and at last the work.
Course newton_course(const Graph& graph, double scale_of_guess, double target, int steps) {
  const auto [m, t] = guess_theta(graph);
  ThetaNewton newton(graph, m, scale_of_guess * t);
  Course course;
  for (int step = 0; step < steps; ++step) {
    newton.step(target, [] { return true; });
    course.push_back(newton.relative_residual());
  }
  course.push_back(newton.work());
  return course;
}

Course gaps(const Graph& graph, int steps) {
  const ThetaOptions options;
  const InteriorStart start = interior_start(ThetaBounds(graph, options));
  InteriorPoint point(start.program, start.primal, start.y, start.slack);
  Course course;
  while (std::ssize(course) < steps && point.step()) course.push_back(point.gap());
  return course;
}

// Each different pair of bounds that the solver reports, and the pair with which it stops.
Course reported_bounds(const Graph& graph, int steps, double tolerance = 1e-6) {
  Course course;
  const auto record = [&](const Interval& value) {
    if (course.empty() || course.end()[-2] != value.lower() || course.back() != value.upper()) {
      course.insert(course.end(), {value.lower(), value.upper()});
    }
    return true;
  };
  record(solve_theta(graph, {tolerance, steps, record}).value);
  return course;
}

// Single precision lets these differ by up to a thousandth between kernels.
TEST(Course, OfNewtonsMethod) {
  expect_course(newton_course(irregular_graph(40), 1, 1e-7, 3),
                {0.26296, 0.1298, 0.059484, 2.825e+07}, 1e-2);
  expect_course(newton_course(irregular_graph(30), 1, 0.02, 4),
                {0.26538, 0.13556, 0.065215, 0.04023, 1.7824e+07}, 1e-2);
  expect_course(newton_course(seeded_graph(30, 0.5), 30, 1e-7, 4),
                {0.093566, 0.071175, 0.082279, 0.086001, 2.3083e+07}, 1e-2);
  expect_course(reported_bounds(irregular_graph(70), 2), {1, 70, 9, 70, 9, 13.341}, 1e-2);
  expect_course(reported_bounds(seeded_graph(70, 0.5), 3, 0.02), {1, 70, 8, 70, 8.3324, 10.048},
                1e-2);
}

TEST(Course, OfTheInteriorPointMethod) {
  expect_course(gaps(seeded_graph(20, 0.3), 6),
                {9.9043, 3.825, 0.82069, 0.11182, 0.0059188, 0.00017209});
  expect_course(gaps(seeded_graph(36, 0.5), 7),
                {10.625, 2.9086, 1.0748, 0.22938, 0.049085, 0.004429, 0.00034828});
  expect_course(gaps(seeded_graph(68, 0.5), 6),
                {18.449, 5.127, 2.694, 0.83637, 0.039464, 0.0030407});
}

// Integers, which no kernel changes. Few graphs show the last move, so it takes many.
TEST(Course, OfTheLocalSearch) {
  const ThetaOptions options;
  double members = 0;
  for (int seed = 0; seed < 3000; ++seed) {
    const Graph graph = seeded_graph(30, 0.3, seed);
    ThetaBounds bounds(graph, options);
    search_independent_set(bounds, Eigen::VectorXd::Zero(30));
    members += bounds.lower();
  }
  expect_course({members}, {26866}, 0);
}

TEST(Course, OfThetasBounds) {
  expect_course(reported_bounds(seeded_graph(40, 0.15), 3),
                {4, 37, 17, 37, 17, 31.162, 17, 17.851});
  expect_course(reported_bounds(seeded_graph(40, 0.85), 3),
                {1, 35, 3, 35, 3, 5.7867, 3.0774, 3.2794});
  expect_course(reported_bounds(seeded_graph(30, 0.2), 9, 0.01),
                {5, 26, 13, 26, 13, 17.882, 13, 13.015});
  expect_course(reported_bounds(cycle(129), 2), {1, 129, 64, 129, 64, 127.48, 64, 98.974});
  expect_course(reported_bounds(seeded_graph(128, 0.06), 2),
                {1, 128, 46, 128, 46, 90.726, 46, 80.287});
}

}  // namespace
}  // namespace lemmacheck::sdp
