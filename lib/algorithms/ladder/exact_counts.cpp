#include "algorithms/ladder/exact_counts.hpp"

#include "algorithms/ladder/exact_elimination.hpp"
#include "algorithms/ladder/tape.hpp"
#include "algorithms/numeric/gave_up.hpp"

namespace lemmacheck::ladder {
namespace {

template <class Count>
auto counted_exactly(const Matrix& a, Count count) {
  const LibraryCall call;
  if (a.midpoint().hasNaN()) throw std::domain_error("a NaN appeared in a matrix");
  std::optional<RungScope> own_scope;
  if (a.is_exact()) own_scope.emplace(Rung::kExact);
  try {
    if (state.rung < Rung::kExact) throw OutOfReach{"its entries were rounded"};
    return count(state.tape->exact(node_of(a)));
  } catch (const OutOfReach& limit) {
    const std::string message =
        "a matrix has no exact rank or inertia: " + std::string(limit.cause);
    if (a.is_exact()) throw GaveUp(message);
    throw Unsettled(message);
  } catch (const Undefined&) {
    throw std::domain_error("a NaN appeared in a matrix");
  }
}

}  // namespace

int rank_of(const Matrix& a) {
  return counted_exactly(a, [](const Table<Exact>& entries) { return rank(entries); });
}

std::vector<int> signs_of_characteristic_polynomial(const Matrix& a) {
  return counted_exactly(a, [](const Table<Exact>& entries) {
    std::vector<int> signs;
    for (const Exact& coefficient : characteristic_polynomial(entries))
      signs.push_back(compare(coefficient, 0));
    return signs;
  });
}

}  // namespace lemmacheck::ladder
