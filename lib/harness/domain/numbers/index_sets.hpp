#pragma once

#include "harness/domain/generator.hpp"
#include "harness/domain/sizes.hpp"

// For gen::same_size(), where they take the size n of the matrix, vector or graph beside them.
namespace lemmacheck::gen {

// One of 0, …, n − 1.
Generator<int> index(Sizes sizes = {});
// A subset of 0, …, n − 1 that is not empty, ascending.
Generator<VertexSet> subset(Sizes sizes = {});
// Distinct pairs (u, v) with u < v < n, in any order; perhaps none.
Generator<std::vector<Edge>> pairs(Sizes sizes = {});

}  // namespace lemmacheck::gen
