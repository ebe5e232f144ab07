#include "harness/generators/codec.hpp"

#include <iterator>

namespace lemmacheck {

Input input_of(Value* values, std::size_t count) {
  return {std::make_move_iterator(values), std::make_move_iterator(values + count)};
}

}  // namespace lemmacheck
