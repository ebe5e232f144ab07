#pragma once

#include <functional>
#include <stdexcept>

#include "algorithms/ladder/exact_elimination.hpp"
#include "algorithms/ladder/node.hpp"

namespace lemmacheck::ladder {

// What each operation means, for balls and for exact numbers alike. operand(k) is the value of the
// node's k-th operand, and eigensystem() that of its first.
template <class Number, class Operand, class Eigensystem>
Table<Number> evaluate(const Node& node, const Operand& operand, const Eigensystem& eigensystem) {
  using Result = Table<Number>;
  using X = const Number&;
  const auto of_one = [&](Number (*f)(X)) { return entrywise(operand(0), f); };
  const auto of_two = [&](Number (*f)(X, X)) { return entrywise(operand(0), operand(1), f); };
  const std::vector<int>& indices = node.indices;
  // clang-format off
  switch (node.operation) {
    case Operation::kPi:          return Result::of(Number::pi());
    case Operation::kNegate:      return of_one(operator-);
    case Operation::kAdd:         return of_two(operator+);
    case Operation::kMultiply:    return of_two(operator*);
    case Operation::kDivide:      return of_two(operator/);
    case Operation::kMax:         return of_two(max);
    case Operation::kHull:        return of_two(hull);
    case Operation::kPower:       return of_two(pow);
    case Operation::kFloor:       return of_one(floor);
    case Operation::kSqrt:        return of_one(sqrt);
    case Operation::kExp:         return of_one(exp);
    case Operation::kLog:         return of_one(log);
    case Operation::kSin:         return of_one(sin);
    case Operation::kCos:         return of_one(cos);
    case Operation::kAsin:        return of_one(asin);
    case Operation::kTranspose:   return transpose(operand(0));
    case Operation::kProduct:     return operand(0) * operand(1);
    case Operation::kSum:         return Result::of(sum(operand(0)));
    case Operation::kDeterminant: return Result::of(determinant(operand(0)));
    case Operation::kInverse:     return inverse(operand(0));
    case Operation::kEigenvalue:  return Result::of(eigensystem().value(indices[0]));
    case Operation::kEigenvector: return eigensystem().vector(indices[0]);
    case Operation::kProjector:   return eigensystem().projector(indices[0], indices[1]);
    case Operation::kMatrixPower: return eigensystem().power(operand(1)(0, 0));
    // clang-format on
    case Operation::kAssemble:
      return Result::from_entries(indices[0], static_cast<int>(node.operands.size()) / indices[0],
                                  [&](int i, int j) { return operand(j * indices[0] + i)(0, 0); });
    case Operation::kSubmatrix: {
      const auto columns = indices.begin() + 1 + indices[0];
      return submatrix(operand(0), {indices.begin() + 1, columns}, {columns, indices.end()});
    }
    case Operation::kBounds:
    case Operation::kLiteral:
      break;
  }
  throw std::logic_error("a leaf of a formula has no operation");
}

}  // namespace lemmacheck::ladder
