#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "algorithms/graph/families.hpp"
#include "algorithms/graph/matrices.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/ladder/tape.hpp"
#include "algorithms/numeric/elimination.hpp"
#include "algorithms/numeric/tails.hpp"

// The rungs share no arithmetic: LAPACK and the C library, Arb and Jacobi's method, and FLINT's
// polynomials. So a fault in one shows as enclosures that do not meet.
namespace lemmacheck {
namespace {

using ladder::Ball;
using ladder::Table;

// Operands whose entries are rational but no doubles, so that every function has to climb.
struct Operands {
  Operands(std::uint64_t seed, bool is_discrete) {
    Random random(seed);
    const int n = random.integer(1, is_discrete ? 3 : 5);
    const auto number = [&](auto...) {
      return (is_discrete ? Interval(random.integer(-4, 4)) : Interval::exactly(random.normal())) /
             3;
    };
    s = (abs(number()) + 1) / (abs(number()) + 7);
    t = number();
    a = Matrix::from_entries(n, n, number);
    b = Matrix::from_entries(n, n, number);
    x = Vector::from_entries(n, number) + Interval(1) / 7;
    y = Vector::from_entries(n, number) + Interval(1) / 7;
    symmetric = a + transpose(a);
    definite = gram(a) + Matrix::identity(n);
    // Distinct eigenvalues, as no entry beside the diagonal is zero.
    simple = Matrix::from_entries(n, n, [&](int i, int j) {
      return i == j ? a(i, i) : std::abs(i - j) == 1 ? s : 0;
    });
    graph = random_graph(n + 2, 0.5, random);
  }

  Interval s, t;  // 0 < s < 1
  Matrix a, b, symmetric, definite, simple;
  Vector x, y;
  Graph graph;
};

Matrix as_matrix(const Matrix& a) { return a; }
Matrix as_matrix(const Vector& x) { return x.column(); }
Matrix as_matrix(const Interval& x) {
  return Matrix::from_entries(1, 1, [&](int, int) { return x; });
}

struct Function {
  const char* text;
  Matrix (*of)(const Operands&);
};

#define FUNCTION(...)                                                      \
  Function {                                                               \
    #__VA_ARGS__, [](const Operands& o) { return as_matrix(__VA_ARGS__); } \
  }

const std::vector<Function> kFunctions = {
    FUNCTION(o.s + o.t),
    FUNCTION(o.s - o.t * 0.1),
    FUNCTION(o.t / o.s),
    FUNCTION(abs(o.t) + min(o.s, o.t) + max(o.t, o.t* o.s / o.s)),
    FUNCTION(floor(3 * o.t) + ceil(o.s) + floor(sqrt(2 * square(o.s)) * 1e30)),
    FUNCTION(square(o.t) + pow(o.s, -3)),
    FUNCTION(pow(o.s, o.t)),
    FUNCTION(pow(abs(o.t), 0.25)),
    FUNCTION(sqrt(o.s)),
    FUNCTION(exp(o.t)),
    FUNCTION(log(o.s)),
    FUNCTION(sin(o.t)),
    FUNCTION(cos(o.t* Interval::pi())),
    FUNCTION(asin(o.s)),
    FUNCTION(acos(-o.s / o.s)),
    FUNCTION(binomial_tail(9, o.s, 3.5)),
    FUNCTION(sum_distribution({1, 2}, Vector::ones(2) * o.s)),
    FUNCTION(o.a - o.b / o.s),
    FUNCTION(transpose(o.a) * o.b),
    FUNCTION(hadamard(o.a, o.b)),
    FUNCTION(outer(o.x, o.y) + diagonal_matrix(o.x)),
    FUNCTION(o.a* o.x - diagonal(o.b) + column(o.a, 0) + o.s),
    FUNCTION(submatrix(o.a, {o.a.size() - 1, 0}, {0})),
    FUNCTION(sum(without_index(o.a, 0)) + trace(o.a) + inner(o.a, o.b)),
    FUNCTION(dot(o.x, o.y) + squared_norm(o.x) + quadratic_form(o.a, o.x)),
    FUNCTION(normalized(o.x)),
    FUNCTION(sin_angle(o.x, o.y)),
    FUNCTION(frobenius_norm(o.a)),
    FUNCTION(determinant(o.a)),
    FUNCTION(inverse(o.definite)),
    FUNCTION(pow(o.a, 5) + pow(o.definite, -2)),
    FUNCTION(pow(o.definite, -o.s)),
    FUNCTION(pow(gram(o.a), 1.5)),
    FUNCTION(square_root(outer(o.x))),
    FUNCTION(norm(o.a)),
    FUNCTION(norm(o.symmetric)),
    FUNCTION(spectrum(o.symmetric)),
    FUNCTION(spectrum(o.symmetric / sqrt(Interval(2)))),
    FUNCTION(singular_values(submatrix(o.a, {0, 0}, outside({}, o.a.size())))),
    FUNCTION(Eigensystem(outer(o.x)).values()),
    FUNCTION(top_eigenvector(o.simple)),
    FUNCTION(Eigensystem(o.simple).nth_vector(o.a.size())),
    FUNCTION(Eigensystem(o.simple).projector(1, (o.a.size() + 1) / 2)),
    FUNCTION(Eigensystem(outer(o.x)).projector(std::min(2, o.a.size()), o.a.size())),
    FUNCTION(spectrum(normalized_laplacian_matrix(o.graph))),
    FUNCTION(laplacian_spectrum(o.graph)),
    FUNCTION(adjacency_spectrum(disjoint_union(o.graph, complete_multipartite_graph({30, 2})))),
};

void expect_meeting(const Table<Ball>& a, const Table<Ball>& b) {
  RC_ASSERT(a.rows() == b.rows() && a.columns() == b.columns());
  for (std::size_t i = 0; i < a.entries().size(); ++i)
    RC_ASSERT(arb_overlaps(a.entries()[i].get(), b.entries()[i].get()) != 0);
}

Table<Ball> as_balls(const Matrix& a) {
  return Table<Ball>::from_entries(a.rows(), a.columns(),
                                   [&](int i, int j) { return Ball::of(a(i, j)); });
}

// To a fifth of the bits, as a root of a singular matrix keeps no more than a part of them.
void expect_narrow(const Table<Ball>& a, int bits) {
  for (const Ball& entry : a.entries())
    RC_ASSERT(is_positive((1 + abs(entry)) * pow(Ball(2), -bits / 5) - entry.width()));
}

class Rungs : public testing::TestWithParam<std::size_t> {};

TEST_P(Rungs, MeetAndNarrowAsThePrecisionGrows) {
  const Function& function = kFunctions[GetParam()];
  int exact_values = 0;
  EXPECT_TRUE(rc::check(function.text, [&](bool is_discrete) {
    const auto seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
    std::vector<Table<Ball>> in_doubles;
    for (const Rung rung : {Rung::kRoutine, Rung::kProved}) {
      const RungScope scope(rung);
      in_doubles.push_back(as_balls(function.of(Operands(seed, is_discrete))));
    }
    const RungScope scope(Rung::kExact);
    const int node = ladder::node_of(function.of(Operands(seed, is_discrete)));
    Table<Ball> finest;
    for (const int bits : {256, 1024}) {
      const ladder::Precision precision(bits);
      finest = ladder::state.tape->ball(node, bits).entries;
      expect_narrow(finest, bits);
      for (const Table<Ball>& coarser : in_doubles) expect_meeting(coarser, finest);
      in_doubles.push_back(finest);
    }
    try {
      const ladder::Precision precision(1024);
      const auto as_ball = [](const ladder::Exact& x) { return x.ball(); };
      if (is_discrete) expect_meeting(entrywise(ladder::state.tape->exact(node), as_ball), finest);
      exact_values += is_discrete ? 1 : 0;
    } catch (const ladder::OutOfReach& limit) {
      RC_TAG(limit.cause);
    }
  }));
  EXPECT_GE(exact_values, 10) << function.text;
}

INSTANTIATE_TEST_SUITE_P(Functions, Rungs, testing::Range<std::size_t>(0, kFunctions.size()));

}  // namespace
}  // namespace lemmacheck
