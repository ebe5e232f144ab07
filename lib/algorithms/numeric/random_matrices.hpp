#pragma once

#include "algorithms/numeric/random.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

// Distributions on [−1, 1] with mean zero.
enum class EntryLaw {
  kSigns,    // ±1, which has the greatest variance
  kUniform,  // on [−1, 1]
  kSkewed,   // 1 with probability 1/5, else −1/4
};

enum class Diagonal { kZero, kRandom };

// A symmetric matrix whose entries on and above the diagonal are independent.
Matrix random_symmetric(int size, EntryLaw law, Diagonal diagonal, Random& random);

// Independent standard normal entries: a uniformly random direction.
Vector gaussian_vector(int size, Random& random);

}  // namespace lemmacheck
