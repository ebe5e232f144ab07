#include <cmath>

#include "algorithms/numeric/dense_eigen.hpp"
#include "harness/domain/matrices/array_draws.hpp"
#include "harness/domain/matrices/arrays.hpp"
#include "harness/domain/numbers/index_sets.hpp"
#include "harness/domain/sized.hpp"

// Pairs that are built to lie where a lemma is tight, or where its hypothesis holds.
namespace lemmacheck::gen {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

std::tuple<Matrix, Matrix> related_pair(const Matrix& x, Random& random) {
  const int size = x.size();
  const double factor = random.coin() ? random.normal() : random.integer(-2, 2);
  if (random.coin()) {
    return {x, Matrix(factor * (random.coin() ? x.midpoint() : MatrixXd::Identity(size, size)))};
  }
  Random same_rotation = random.stream(0);
  const MatrixXd first = draw_vector(size, random).asDiagonal();
  const MatrixXd second = draw_vector(size, random).asDiagonal();
  Random copy = same_rotation;
  return {Matrix(randomly_rotated(first, copy)), Matrix(randomly_rotated(second, same_rotation))};
}

std::tuple<Matrix, Vector> perturbed_rank_one(const Vector& given, Random& random) {
  const VectorXd y = given.midpoint();
  MatrixXd noise = draw_symmetric(given.size(), random);
  if (random.coin(0.3)) {
    // The perturbation that turns the eigenvector most couples y to one other direction.
    const VectorXd u = y.normalized();
    VectorXd w = draw_vector(given.size(), random);
    w = (w - w.dot(u) * u).normalized();
    const VectorXd v = w + random.uniform(-0.5, 0) * u;
    noise = u.lazyProduct(v.transpose()) + v.lazyProduct(u.transpose()) +
            random.uniform() * w.lazyProduct(w.transpose());
  }
  const double size = dense_eigenvalues(noise).lpNorm<Eigen::Infinity>();
  const double ratio = random.coin() ? random.uniform() : random.log_uniform(1e-8, 1);
  MatrixXd m = y.lazyProduct(y.transpose());
  if (size > 0) m += ratio * y.squaredNorm() * (noise / size);
  return {Matrix(MatrixXd(m.selfadjointView<Eigen::Lower>())), given};
}

std::tuple<Vector, VertexSet> perturbed_indicator(const Vector& noise, const VertexSet& set,
                                                  Random& random) {
  VectorXd x = Vector::indicator(noise.size(), set).midpoint();
  // Some entries are pulled towards 1/2, where members and outsiders change places.
  const double share = random.uniform(0, 0.5);
  for (double& entry : x) {
    if (random.coin(share)) entry = random.coin() ? 0.5 : random.uniform(0.3, 0.7);
  }
  if (random.coin()) x += random.log_uniform(1e-3, 1) * noise.midpoint().normalized();
  return {Vector(random.sign() * x), set};
}

// function(values..., Random&) of draws from the generator, at each of its sizes.
template <class T, class Function>
auto reworked(const Generator<T>& generator, Function function) {
  const auto erased = taking_input(MembersOf<T>(), function);
  using Result = std::invoke_result_t<decltype(erased), const Input&, Random&>;
  const auto of_size = [erased, all = generator.domain()](int size) {
    return any_value([erased, domain = all->at_size(size)](Random& random) {
             return erased(domain->draw(random, {}).input, random);
           })
        .domain();
  };
  return Generator<Result>(with_valid_sizes(std::make_shared<SizedDomain>(
      MembersOf<Result>::signature(), generator.domain()->sizes().value_or(Sizes{1, 1}), of_size)));
}

}  // namespace

Generator<std::tuple<Matrix, Matrix>> symmetric_pair(Sizes sizes) {
  const Generator<Matrix> one = symmetric(sizes);
  return same_size(one, one).mixed_with(0.15, reworked(one, related_pair));
}

Generator<std::tuple<Matrix, Vector>> near_rank_one(Sizes sizes) {
  const Generator<Vector> y = nonzero_vector(sizes);
  return same_size(symmetric(sizes), y).mixed_with(0.9, reworked(y, perturbed_rank_one));
}

Generator<std::tuple<Vector, VertexSet>> near_indicator(Sizes sizes) {
  const auto any = same_size(nonzero_vector(sizes), subset(sizes));
  return any.mixed_with(0.8, reworked(any, perturbed_indicator));
}

}  // namespace lemmacheck::gen
