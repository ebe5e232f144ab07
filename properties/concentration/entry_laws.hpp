#pragma once

#include <lemmacheck.hpp>

namespace lemmacheck {

// Failures print these as 0, 1 and 2.
inline Generator<EntryLaw> entry_laws() {
  return gen::one_of({EntryLaw::kSigns, EntryLaw::kUniform, EntryLaw::kSkewed});
}

}  // namespace lemmacheck
