#include "parts.hpp"

using namespace lemmacheck;

CLAIM(cholesky_of_integers,
      "If A = LLᵀ for a unit triangular L of integers, the factorisation solves Ax = b exactly, "
      "asks to go on between its panels, and fails on a zero pivot")
    .source("The contract of factorise")
    .cases(40)
    .search_cases(0)
    .named({"n", "permissions", "seed"})
    .for_all(gen::one_of({1, 2, 17, 128, 129, 200, 257}), gen::integer(0, 2), gen::seed(),
             [](int n, int permissions, std::uint64_t seed) {
               Random random(seed);
               const Matrix l = Matrix::from_entries(
                   n, n, [&](int i, int j) { return i > j ? random.integer(-1, 1) : i == j; });
               const Matrix a = l * transpose(l), x = random_integers(n, 1, 3, random);
               Eigen::MatrixXd factor = a.midpoint(), asked = factor, singular = factor;
               singular(n - 1, n - 1) -= 1;
               int left = permissions;
               return sdp::factorise(factor) && !sdp::factorise(singular) &&
                      Matrix(sdp::solve_factorised(factor, (a * x).midpoint())) == x &&
                      sdp::factorise(asked, [&] { return --left >= 0; }) ==
                          (permissions >= (n - 1) / 128);
             });

// No sample shows a margin of safety to be too small, so this holds it to the theorem's.
CLAIM(proved_floor_margin,
      "For A ⪰ sI, with u = (n + 2)·ulp, the floor is s − u·(3·tr(A − sI) + 2|s|), and there is "
      "none for an estimate above λₙ")
    .source("Rump's test of definiteness")
    .cases(1500)
    .named({"B", "s", "exponent"})
    .for_all(gen::integer_symmetric(-3, 3, {1, 6}), gen::integer(-20, 20), gen::integer(-300, 300),
             [](const Matrix& b, int shift, int exponent) -> Truth {
               const int n = b.size();
               const Interval scale = Interval::exactly(std::ldexp(1, exponent)), s = scale * shift;
               const Eigen::MatrixXd a =
                   scale.lower() * (b * b + shift * Matrix::identity(n)).midpoint();
               const Interval size = scale * (3 * trace(b * b) + 2 * std::abs(shift));
               assume(size > 0);
               const Interval least = spectrum(Matrix(a)).smallest();
               const auto floor = sdp::proved_floor(a, s.lower()), best = sdp::proved_floor(a);
               if (!floor || !best) return false;
               const Interval miss = s - Interval::exactly(*floor) - (n + 2) * kUlp * size;
               return abs(miss) <= kUlp * (2 * abs(s) + 1e-9 * size) && *best <= least &&
                      least - *best <= 1e-13 * size &&
                      !sdp::proved_floor(a, (least + 1e-9 * size).upper());
             });
