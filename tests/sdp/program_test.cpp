#include "algorithms/sdp/program.hpp"

#include <cmath>
#include <stdexcept>
#include <vector>

#include "algorithms/sdp/proof/constraint_map.hpp"
#include "contracts.hpp"
#include "sdp/support.hpp"

namespace lemmacheck {
namespace {

using Entries = std::vector<SemidefiniteProgram::Entry>;

TEST(Program, EvaluatesBothSidesExactlyOnIntegers) {
  SemidefiniteProgram program(Matrix{{1, 2}, {2, 3}});
  program.add_constraint(Matrix{{1, 0}, {0, -2}}, 5);
  program.add_sparse_constraint(Entries{{0, 1, 3}}, 7);
  EXPECT_EQ(program.right_side().midpoint(), Eigen::Vector2d(5, 7));
  EXPECT_EQ(program.constraint_values({{4, 5}, {5, 6}}).midpoint(), Eigen::Vector2d(-8, 30));
  const Matrix slack = program.dual_slack({2, -1});
  EXPECT_TRUE(slack.is_exact());
  EXPECT_EQ(slack.midpoint(), Matrix({{-1, 5}, {5, 7}}).midpoint());
}

TEST(Program, RefusesDataThatDoesNotFit) {
  EXPECT_THROW(SemidefiniteProgram{Matrix()}, std::invalid_argument);
  EXPECT_THROW(SemidefiniteProgram(Matrix{{1, 2}, {3, 4}}), std::invalid_argument);
  EXPECT_THROW(SemidefiniteProgram(Matrix{{1, 1}}), std::invalid_argument);
  EXPECT_NO_THROW(SemidefiniteProgram(Matrix::ones(2) / 3));
  SemidefiniteProgram program(Matrix::ones(2));
  for (const Matrix& a : {Matrix::ones(3), Matrix::ones(2) / 3, Matrix{{0, 1}, {0, 0}}}) {
    EXPECT_THROW(program.add_constraint(a, 0), std::invalid_argument);
  }
  for (const Entries& a : {Entries{{0, 2, 1}}, Entries{{-1, 0, 1}}, Entries{{0, 0, NAN}},
                           Entries{{0, 1, 1}, {0, 0, 1}, {1, 0, 1}}}) {
    EXPECT_THROW(program.add_sparse_constraint(a, 0), std::invalid_argument);
  }
  EXPECT_THROW(program.add_constraint(Matrix::ones(2), INFINITY), std::invalid_argument);
  EXPECT_THROW(program.constraint_values(Matrix::ones(3)), std::invalid_argument);
  EXPECT_THROW(program.dual_slack({1}), std::invalid_argument);
  EXPECT_EQ(program.constraint_count(), 0);
}

TEST(ConstraintMap, AgreesWithDenseProducts) {
  const int size = 6;
  Random random(1);
  SemidefiniteProgram program(Matrix::zero(size));
  std::vector<Eigen::MatrixXd> dense;
  for (const double density : {1.0, 0.1, 0.2, 1.0, 0.05, 0.3}) {
    Eigen::MatrixXd a = integer_matrix(size, size, random);
    for (int i = 0; i < size * size; ++i) a.data()[i] *= random.coin(density) ? 1 : 0;
    program.add_constraint(Matrix(dense.emplace_back(a + a.transpose())), 0);
  }
  const sdp::ConstraintMap map(program);
  const Eigen::MatrixXd x = integer_symmetric(size, random);
  const Eigen::MatrixXd w = integer_symmetric(size, random);
  Eigen::MatrixXd schur;
  map.schur_complement(x, w, schur);
  for (int i = 0; i < map.count(); ++i) {
    EXPECT_EQ(map.apply(x)[i], multiply(dense[i], x).trace());
    EXPECT_EQ(map.adjoint(Eigen::VectorXd::Unit(map.count(), i)), dense[i]);
    for (int j = 0; j <= i; ++j) {
      EXPECT_EQ(schur(i, j), multiply(multiply(dense[i], x), multiply(dense[j], w)).trace());
    }
  }
}

RC_GTEST_PROP(Program, RefusesJustTheMatricesThatAreNotFiniteOrDoNotFit, ()) {
  const int n = *gen::integer(1, 2), rows = *gen::integer(0, 2), columns = *gen::integer(0, 2);
  const double value = finite_or_not();
  const Matrix a(Eigen::MatrixXd::Constant(rows, columns, value));
  const bool misfits = rows != n || columns != n, is_finite = std::isfinite(value);
  const Matrix skew(Eigen::MatrixXd{{0, 1}, {2, 0}}, Eigen::MatrixXd::Constant(2, 2, rows / 4.0));
  const Matrix box(Eigen::MatrixXd::Ones(n, n), Eigen::MatrixXd::Constant(n, n, rows));
  const auto program = [&] { return SemidefiniteProgram(Matrix::identity(n)); };
  refused_iff(rows != columns || rows == 0 || !is_finite, "the cost",
              [&] { return SemidefiniteProgram(a); });
  refused_iff(rows < 2, "the cost", [&] { return SemidefiniteProgram(skew); });
  refused_iff(misfits || !is_finite, "a constraint must", [&] { program().add_constraint(a, 0); });
  refused_iff(rows > 0, "exact", [&] { program().add_constraint(box, 0); });
  refused_iff(misfits, "X is", [&] { program().constraint_values(a); });
  refused_iff(rows > 0, "y has", [&] { program().dual_slack(Vector::ones(rows)); });
}

RC_GTEST_PROP(Program, RefusesJustTheEntriesThatAreNotFiniteOrOutOfPlace, ()) {
  const int i = *gen::integer(-1, 2), j = *gen::integer(-1, 2);
  const double value = finite_or_not();
  const bool is_misplaced = is_outside(i, 0, 1) || is_outside(j, 0, 1);
  const auto add = [](const Entries& entries, double b) {
    return [=] { SemidefiniteProgram(Matrix::identity(2)).add_sparse_constraint(entries, b); };
  };
  refused_iff(!std::isfinite(value), "right side", add({}, value));
  refused_iff(is_misplaced || !std::isfinite(value), "not a finite entry", add({{i, j, value}}, 0));
  if (!is_misplaced) refused_iff(i + j < 2, "twice", add({{i, j, 1}, {0, 0, 1}, {0, 1, 1}}, 0));
}

}  // namespace
}  // namespace lemmacheck
