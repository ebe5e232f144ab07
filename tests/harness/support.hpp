#pragma once

#include <gtest/gtest.h>

#include <lemmacheck.hpp>

#include "harness/run/check.hpp"

namespace lemmacheck {

inline Claim some_claim() { return Claim("example", "A statement").cases(500); }

inline Result checked(const Claim& claim, std::uint64_t seed = 1) {
  RunOptions options;
  options.seed = seed;
  return check_claim(claim.definition(), {}, options);
}

template <class T>
const T& argument(const Result& result, int index) {
  return result.counterexample.value().inputs.at(index).value.as<T>();
}

inline testing::AssertionResult is(const Result& result, Verdict verdict,
                                   const std::string& reason = "") {
  if (result.verdict == verdict && result.reason.find(reason) != std::string::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << to_string(result.verdict) << ": " << result.reason;
}

}  // namespace lemmacheck
