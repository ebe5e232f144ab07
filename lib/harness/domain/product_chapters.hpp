#pragma once

#include "harness/domain/domain.hpp"

namespace lemmacheck {

// Is given a specimen of each factor that has a list, and draws the others.
using Completion =
    std::function<std::optional<Specimen>(std::vector<std::optional<Specimen>>, Random&)>;

// All combinations of the factors' small cases. Each chapter takes the next chapter of the factor
// that has had the fewest cases, with all that the others have had.
std::vector<Chapter> product_of_chapters(const std::vector<std::vector<Chapter>>& lists,
                                         const Completion& complete);

}  // namespace lemmacheck
