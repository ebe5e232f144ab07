#include "parts.hpp"

using namespace lemmacheck;
using Entry = SemidefiniteProgram::Entry;

CLAIM(program_arguments, "A program refuses just the data that is not finite or does not fit")
    .source("The contract of SemidefiniteProgram")
    .cases(2000)
    .named({"n", "rows", "columns", "i", "j", "kind_of_entry"})
    .for_all(
        gen::integer(1, 2), gen::integer(0, 2), gen::integer(0, 2), gen::integer(-1, 2),
        gen::integer(-1, 2), gen::integer(0, 2),
        [](int n, int rows, int columns, int i, int j, int kind) {
          const double value = finite_or_not(kind, 1);
          const Matrix a(Eigen::MatrixXd::Constant(rows, columns, value));
          const auto program = [&] { return SemidefiniteProgram(Matrix::identity(n)); };
          const bool misfits = rows != n || columns != n;
          const bool bad_place = is_outside(i, 0, n - 1) || is_outside(j, 0, n - 1);
          const Matrix skew(Matrix{{0, 1}, {2, 0}}.midpoint(),
                            Eigen::MatrixXd::Constant(2, 2, rows / 4.0));
          const std::vector<Entry> three = {{i, j, 1}, {0, 0, 1}, {0, 1, 1}};
          const Matrix box(Eigen::MatrixXd::Ones(n, n), Eigen::MatrixXd::Constant(n, n, rows));
          return refused_iff(rows != columns || rows == 0 || kind > 0, "the cost",
                             [&] { return SemidefiniteProgram(a); }) &&
                 refused_iff(rows < 2, "the cost", [&] { return SemidefiniteProgram(skew); }) &&
                 refused_iff(misfits || kind > 0, "a constraint must",
                             [&] { program().add_constraint(a, 0); }) &&
                 refused_iff(rows > 0, "exact", [&] { program().add_constraint(box, 0); }) &&
                 refused_iff(kind > 0, "right side",
                             [&] { program().add_sparse_constraint({}, value); }) &&
                 refused_iff(bad_place || kind > 0, "not a finite entry",
                             [&] { program().add_sparse_constraint({Entry{i, j, value}}, 0); }) &&
                 (bad_place || n < 2 ||
                  refused_iff(
                      i + j < 2, "twice", [&] { program().add_sparse_constraint(three, 0); })) &&
                 refused_iff(misfits, "X is", [&] { program().constraint_values(a); }) &&
                 refused_iff(rows > 0, "y has",
                             [&] { program().dual_slack(Vector::ones(rows)); }) &&
                 refused_iff(i <= 0, "tolerance", [&] { solve(program(), {i / 2.0, 0}); }) &&
                 refused_iff(i <= 0, "tolerance", [&] { solve_theta(Graph(n), {i / 2.0}); }) &&
                 refused_iff(rows == 0, "theta needs", [&] { theta(Graph(rows)); });
        });

CLAIM(constraint_map,
      "The map gives ⟨Aᵢ, X⟩, its adjoint Σ yᵢAᵢ, and its Schur complement tr(AᵢXAⱼW), for sparse "
      "and "
      "dense Aᵢ")
    .source("Helmberg, Rendl, Vanderbei and Wolkowicz")
    .cases(300)
    .named({"n", "m", "seed"})
    .for_all(gen::integer(1, 9), gen::integer(1, 6), gen::seed(),
             [](int n, int m, std::uint64_t seed) {
               Random random(seed);
               SemidefiniteProgram program(Matrix::zero(n));
               std::vector<Matrix> a;
               for (int i = 0; i < m; ++i) {
                 const double density = random.log_uniform(0.05, 1);
                 a.push_back(from_lower_triangle(Matrix::from_entries(n, n, [&](int, int) {
                                                   return random.coin(density)
                                                              ? random.integer(-2, 2)
                                                              : 0;
                                                 }).midpoint()));
                 program.add_constraint(a.back(), 0);
               }
               const Matrix any = random_integers(n, n, 2, random), x = gram(any),
                            w = any + transpose(any);
               const Vector y(random_integers(m, 1, 2, random));
               const sdp::ConstraintMap map(program);
               Eigen::MatrixXd schur = Eigen::MatrixXd::Ones(m, m);
               map.schur_complement(x.midpoint(), w.midpoint(), schur);
               return Vector(map.apply(any.midpoint())) == program.constraint_values(any) &&
                      Matrix(map.adjoint(y.midpoint())) == -program.dual_slack(y) &&
                      from_lower_triangle(schur) == Matrix::from_entries(m, m, [&](int i, int j) {
                        return trace(a[i] * x * a[j] * w);
                      });
             });

CLAIM(random_programs,
      "A random program has min(m, n(n + 1)/2) independent constraints of small integers, and a "
      "strict pair is definite")
    .source("The contract of random_feasible_pair")
    .cases(500)
    .named({"n", "m", "seed"})
    .for_all(gen::integer(1, 5), gen::integer(1, 16), gen::seed(),
             [](int n, int m, std::uint64_t seed) {
               Random random(seed);
               const auto [program, x, y] =
                   random_feasible_pair(n, m, Feasibility::kStrict, random);
               const int count = std::min(m, n * (n + 1) / 2);
               std::vector<Matrix> a;
               a.reserve(count);
               for (int i = 0; i < count; ++i)
                 a.push_back(program.cost() - program.dual_slack(Vector::indicator(count, {i})));
               const Matrix rows = Matrix::from_entries(
                   count, n * n, [&](int i, int p) { return a[i](p / n, p % n); });
               return exact_rank(rows) == count && rows.midpoint().lpNorm<Eigen::Infinity>() <= 2 &&
                      y.midpoint().lpNorm<Eigen::Infinity>() <= 2 &&
                      is_exactly_semidefinite(x - Matrix::identity(n)) &&
                      is_exactly_semidefinite(program.dual_slack(y) - Matrix::identity(n));
             });

CLAIM(cost_of_the_schur_complement, "Dense products take over beyond n³/8 + n² pairs of terms")
    .source("The contract of prefers_dense_products")
    .cases(500)
    .named({"n", "excess"})
    .for_all(gen::integer(1, 10'000), gen::integer(0, 1), [](std::int64_t n, int excess) {
      return sdp::prefers_dense_products(n * n * n / 8 + n * n + excess, n) == (excess > 0);
    });
