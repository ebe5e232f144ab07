#pragma once

namespace lemmacheck::cli {

enum class ExitStatus {
  kAsExpected = 0,
  kUnexpected = 1,  // an unexpected verdict, no convergence, or no k-clique
  kError = 2,       // bad usage, bad input or failed output
};

}  // namespace lemmacheck::cli
