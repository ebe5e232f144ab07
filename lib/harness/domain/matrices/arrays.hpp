#pragma once

#include "harness/domain/generator.hpp"
#include "harness/domain/sizes.hpp"

// Vectors and matrices. They are exact, and reach prescribed, clustered and repeated
// spectra, low rank, zero, small integers and scales from 1e-72 to 1e72. Unless their sizes are
// given, random cases go up to 12 and a long search to 40.
namespace lemmacheck::gen {

Generator<Vector> vector(Sizes sizes = {});
Generator<Vector> nonzero_vector(Sizes sizes = {});
// Never zero.
Generator<Vector> nonnegative_vector(Sizes sizes = {});
Generator<Vector> integer_vector(int low, int high, Sizes sizes = {});

// Of any shape. Its size, as for gen::same_size(), is its number of rows.
Generator<Matrix> matrix(Sizes rows = {}, Sizes columns = {});
Generator<Matrix> matrix(Whole rows, Whole columns);
Generator<Matrix> square_matrix(Sizes sizes = {});
Generator<Matrix> symmetric(Sizes sizes = {});
Generator<Matrix> integer_symmetric(int low, int high, Sizes sizes = {});
// A zero diagonal, and entries in [−1, 1].
Generator<Matrix> bounded_symmetric(Sizes sizes = {});
// Exactly so, and often singular.
Generator<Matrix> positive_semidefinite(Sizes sizes = {});
// Exactly so. Random cases have a condition number of at most 10⁷, and corners up to 10¹⁶.
Generator<Matrix> positive_definite(Sizes sizes = {});

// Two symmetric matrices of one size; some commute, are multiples of each other, or Y = tI.
Generator<std::tuple<Matrix, Matrix>> symmetric_pair(Sizes sizes = {});
// (M, y) with y ≠ 0 and M symmetric, mostly with ‖M − yyᵀ‖ < ‖y‖².
Generator<std::tuple<Matrix, Vector>> near_rank_one(Sizes sizes = {});
// (x, K) with x ≠ 0 and K not empty, mostly with x near a multiple of 1_K.
Generator<std::tuple<Vector, VertexSet>> near_indicator(Sizes sizes = {});

// Whether every vector and matrix of an input is zero, or has its largest entry in [1/16, 16].
bool is_moderate(const Input& input);

// Without the extreme scales, for a statement that has an exponential or a high power.
template <class T>
Generator<T> moderate(const Generator<T>& generator) {
  return Generator<T>(refined_domain(generator.domain(), {.admits = is_moderate}));
}

}  // namespace lemmacheck::gen

// So that a property of RapidCheck's can take these as parameters.
template <>
struct rc::Arbitrary<lemmacheck::Vector> {
  static Gen<lemmacheck::Vector> arbitrary() { return lemmacheck::gen::vector(); }
};

template <>
struct rc::Arbitrary<lemmacheck::Matrix> {
  static Gen<lemmacheck::Matrix> arbitrary() { return lemmacheck::gen::square_matrix(); }
};
