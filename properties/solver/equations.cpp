#include "parts.hpp"

using namespace lemmacheck;

CLAIM(boxes_above_a_margin, "A box of norm r around A is proved above tI just if λₙ(A) > t + r")
    .source("The contract of is_above")
    .cases(1000)
    .named({"A", "t", "radius"})
    .for_all(gen::integer_symmetric(-1, 4, {1, 3}), gen::real(-2, 2), gen::real(0, 0.5),
             [](const Matrix& a, double t, double radius) {
               const int n = a.size();
               const Interval excess = spectrum(a).smallest() - t - n * Interval(radius);
               assume(abs(excess) > 1e-12);
               const Matrix box(a.midpoint(), Eigen::MatrixXd::Constant(n, n, radius));
               return sdp::is_above(box, t) == certainly(excess > 0);
             });

CLAIM(orthogonal_equations,
      "For m orthogonal constraints, σ² falls short of the floor under I by 2m(n² + 8)·ulp, and it "
      "is "
      "0 if their norms are below 1e-100")
    .source("The contract of Equations")
    .cases(500)
    .named({"n", "exponent"})
    .for_all(gen::integer(1, 9), gen::integer(-340, 300).mixed_with(0.3, gen::integer(-334, -331)),
             [](int n, int exponent) -> Truth {
               const double unit = std::ldexp(1, exponent);
               SemidefiniteProgram program(Matrix::identity(n));
               for (int v = 0; v < n; ++v)
                 program.add_sparse_constraint({SemidefiniteProgram::Entry{v, v, unit}}, 1);
               const Interval sigma = Interval::exactly(sdp::Equations(program).sigma());
               if (unit < 1e-100) return sigma == 0;
               const Interval floor =
                   Interval::exactly(sdp::proved_floor(Matrix::identity(n).midpoint()).value());
               return square(sigma) <= floor - 2 * n * (n * n + 8) * kUlp &&
                      square(sigma) >= floor - (2 * n * (n * n + 8) + 2) * kUlp;
             });

CLAIM(projection_onto_the_equations,
      "A matrix near an interior point is moved onto the equations, and no further from that point")
    .source("The contract of Equations")
    .cases(500)
    .named({"n", "m", "seed"})
    .for_all(gen::integer(1, 4), gen::integer(1, 6), gen::seed(),
             [](int n, int m, std::uint64_t seed) -> Truth {
               Random random(seed);
               const auto [program, x, y] =
                   random_feasible_pair(n, m, Feasibility::kStrict, random);
               const Matrix push =
                   from_lower_triangle(random_integers(n, n, 3, random).midpoint()) / 16;
               const std::optional<Matrix> near =
                   sdp::Equations(program).feasible_near((x + push).midpoint());
               if (!near) return false;
               return program.constraint_values(*near) == program.right_side() &&
                      near->error_norm() <= 1e-10 &&
                      frobenius_norm(*near - x) <= frobenius_norm(push) + 1e-12;
             });

CLAIM(a_proved_floor_is_a_margin, "An exact matrix is above its own proved floor")
    .source("The contract of is_above")
    .cases(300)
    .for_all(gen::integer_symmetric(-3, 3, {1, 6}), [](const Matrix& a) {
      const std::optional<double> floor = sdp::proved_floor(a.midpoint());
      return floor && sdp::is_above(a, *floor) &&
             !sdp::is_above(a, std::nextafter(*floor, HUGE_VAL));
    });
