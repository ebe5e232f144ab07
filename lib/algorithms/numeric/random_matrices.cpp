#include "algorithms/numeric/random_matrices.hpp"

#include "algorithms/ladder/recording.hpp"

namespace lemmacheck {
namespace {

double draw(EntryLaw law, Random& random) {
  if (law == EntryLaw::kSkewed) return random.below(5) == 0 ? 1 : -0.25;
  const int sign = random.sign();
  return law == EntryLaw::kSigns ? sign : sign * random.uniform();
}

}  // namespace

Matrix random_symmetric(int size, EntryLaw law, Diagonal diagonal, Random& random) {
  const ladder::LibraryCall call;
  Eigen::MatrixXd entries(size, size);
  for (int j = 0; j < size; ++j) {
    entries(j, j) = diagonal == Diagonal::kZero ? 0 : draw(law, random);
    for (int i = 0; i < j; ++i) entries(i, j) = entries(j, i) = draw(law, random);
  }
  return Matrix(std::move(entries));
}

Vector gaussian_vector(int size, Random& random) {
  const ladder::LibraryCall call;
  return Vector::from_entries(size, [&](int) { return Interval::exactly(random.normal()); });
}

}  // namespace lemmacheck
