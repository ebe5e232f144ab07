#pragma once

#include "harness/generators/generator.hpp"
#include "harness/generators/sizes.hpp"

// Vectors and square matrices. They are exact, and reach prescribed, clustered and repeated
// spectra, low rank, zero, small integers and scales from 1e-72 to 1e72.
namespace lemmacheck::gen {

inline constexpr Sizes kArraySizes = {1, 12};

Generator<Vector> vector(Sizes sizes = kArraySizes);
Generator<Vector> nonzero_vector(Sizes sizes = kArraySizes);
// Never zero.
Generator<Vector> nonnegative_vector(Sizes sizes = kArraySizes);
Generator<Vector> integer_vector(int low, int high, Sizes sizes = kArraySizes);

Generator<Matrix> square_matrix(Sizes sizes = kArraySizes);
Generator<Matrix> symmetric(Sizes sizes = kArraySizes);
Generator<Matrix> integer_symmetric(int low, int high, Sizes sizes = kArraySizes);
// A zero diagonal, and entries in [−1, 1].
Generator<Matrix> bounded_symmetric(Sizes sizes = kArraySizes);
// Exactly so, and often singular.
Generator<Matrix> positive_semidefinite(Sizes sizes = kArraySizes);

// Two symmetric matrices of one size; some commute, are multiples of each other, or Y = tI.
Generator<std::tuple<Matrix, Matrix>> symmetric_pair(Sizes sizes = kArraySizes);
// (M, y) with y ≠ 0 and M symmetric, mostly with ‖M − yyᵀ‖ < ‖y‖².
Generator<std::tuple<Matrix, Vector>> near_rank_one(Sizes sizes = kArraySizes);
// (x, K) with x ≠ 0 and K not empty, mostly with x near a multiple of 1_K.
Generator<std::tuple<Vector, VertexSet>> near_indicator(Sizes sizes = kArraySizes);

}  // namespace lemmacheck::gen
