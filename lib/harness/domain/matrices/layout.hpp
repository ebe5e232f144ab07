#pragma once

namespace lemmacheck {

enum class Layout { kVector, kGeneral, kSymmetric };

}  // namespace lemmacheck
