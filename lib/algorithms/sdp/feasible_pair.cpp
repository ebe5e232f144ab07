#include "algorithms/sdp/feasible_pair.hpp"

#include <algorithm>

namespace lemmacheck {
namespace {

Matrix small_integers(int rows, int columns, Random& random) {
  return Matrix::from_entries(rows, columns, [&](int, int) { return random.integer(-2, 2); });
}

Matrix semidefinite(int size, Feasibility feasibility, Random& random) {
  const Matrix any_rank = gram(small_integers(random.integer(1, size), size, random));
  return feasibility == Feasibility::kStrict ? any_rank + Matrix::identity(size) : any_rank;
}

}  // namespace

FeasiblePair random_feasible_pair(int size, int constraints, Feasibility feasibility,
                                  Random& random) {
  std::vector<Edge> places;
  for (int j = 0; j < size; ++j) {
    for (int i = 0; i <= j; ++i) places.emplace_back(i, j);
  }
  random.shuffle(places);
  const int count = std::min(constraints, static_cast<int>(places.size()));
  const Matrix x = semidefinite(size, feasibility, random);
  const Vector y(small_integers(count, 1, random));
  Matrix cost = semidefinite(size, feasibility, random);

  std::vector<Matrix> matrices;
  for (int c = 0; c < count; ++c) {
    // Each of the first places belongs to one constraint alone, which makes them independent.
    Eigen::MatrixXd a = Eigen::MatrixXd::Zero(size, size);
    for (int p = 0; p < std::ssize(places); ++p) {
      const auto [i, j] = places[p];
      a(i, j) = a(j, i) = p < count ? static_cast<int>(p == c) : random.integer(-2, 2);
    }
    cost = cost + y[c] * matrices.emplace_back(a);
  }
  SemidefiniteProgram program(cost);
  for (const Matrix& a : matrices) program.add_constraint(a, inner(a, x).midpoint());
  return {std::move(program), x, y};
}

}  // namespace lemmacheck
