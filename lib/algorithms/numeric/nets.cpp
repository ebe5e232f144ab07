#include "algorithms/numeric/nets.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "algorithms/numeric/cost.hpp"

namespace lemmacheck {
namespace {

constexpr int kMaxDimension = 6;
// Far above the rounding error of a distance between two unit vectors of so few entries.
constexpr double kRounding = 1e-13;
// Where a whole region lies at about ε from its nearest points, the cutting would go on for ever.
constexpr std::size_t kMostCutsForAPoint = 2000;

using Point = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, kMaxDimension>;

// A box on a face of the cube [−1, 1]ⁿ.
struct Piece {
  Point lower;
  Point upper;
};

std::deque<Piece> faces(int dimension, Random& random) {
  std::deque<Piece> all;
  for (const int face : random.permutation(2 * dimension)) {
    Piece piece{Point::Constant(dimension, -1), Point::Constant(dimension, 1)};
    piece.lower[face / 2] = piece.upper[face / 2] = face % 2 == 0 ? 1 : -1;
    all.push_back(piece);
  }
  return all;
}

}  // namespace

Net separated_net(int dimension, double epsilon, Random& random) {
  if (dimension < 1 || dimension > kMaxDimension || !(epsilon >= 0.01)) {
    throw std::invalid_argument("a net needs a dimension from 1 to 6 and an ε of at least 0.01");
  }
  Net net;
  std::vector<Point> directions;
  std::size_t cuts = 0;
  for (std::deque<Piece> open = faces(dimension, random); !open.empty(); open.pop_back()) {
    const Piece piece = open.back();
    add_cost(150 + 8 * std::ssize(directions));
    const Point middle = (piece.lower + piece.upper) / 2;
    const Point direction = middle.normalized();
    double distance = std::numeric_limits<double>::infinity();
    for (const Point& other : directions) distance = std::min(distance, (other - direction).norm());
    if (distance > epsilon + kRounding) {
      directions.push_back(direction);
      net.points.push_back(normalized(Vector(Matrix(middle, {}))));
      distance = 0;
    }
    // The cube's surface is outside the ball, and projecting onto a ball shortens distances.
    const double reach = (piece.upper - middle).norm() + kRounding;
    if (distance + reach <= epsilon || ++cuts > kMostCutsForAPoint * directions.size()) {
      net.radius = std::max(net.radius, distance + reach);
      continue;
    }
    Eigen::Index longest = 0;
    const double length = (piece.upper - piece.lower).maxCoeff(&longest);
    Piece left = piece;
    Piece right = piece;
    left.upper[longest] = right.lower[longest] =
        piece.lower[longest] + random.uniform(0.4, 0.6) * length;
    open.push_front(left);
    open.push_front(right);
  }
  return net;
}

}  // namespace lemmacheck
