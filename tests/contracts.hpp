#pragma once

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <lemmacheck.hpp>

// What the properties of the library's parts share.
namespace lemmacheck {

// Whether two enclosures have a point in common, as two of one number must.
inline bool intersect(const Interval& a, const Interval& b) {
  return a.lower() <= b.upper() && b.lower() <= a.upper();
}

inline bool intersect(const Matrix& a, const Matrix& b) {
  if (a.rows() != b.rows() || a.columns() != b.columns()) return false;
  for (int j = 0; j < a.columns(); ++j) {
    for (int i = 0; i < a.rows(); ++i) {
      if (!intersect(a(i, j), b(i, j))) return false;
    }
  }
  return true;
}

inline bool intersect(const Vector& x, const Vector& y) {
  return intersect(x.column(), y.column());
}

// Both are exact, and the same.
inline bool identical(const Matrix& a, const Matrix& b) {
  return a.is_exact() && b.is_exact() && intersect(a, b);
}

// The call throws, with `cause` in its message, just if its input is bad.
inline void refused_iff(bool is_bad, const std::string& cause, const std::function<void()>& call) {
  std::string message;
  try {
    call();
  } catch (const std::exception& error) {
    message = error.what();
  }
  if (is_bad && message.find(cause) == std::string::npos)
    RC_FAIL("wanted a refusal with \"" + cause + "\", and got \"" + message + '"');
  if (!is_bad && !message.empty()) RC_FAIL("good input was refused with \"" + message + '"');
}

inline bool is_outside(int value, int least, int greatest) {
  return value < least || value > greatest;
}

inline bool any_bool() { return *gen::one_of({false, true}); }

// 1, or a number that is not finite.
inline double finite_or_not() {
  return std::array{1.0, 1.0, HUGE_VAL, std::nan("")}.at(*gen::integer(0, 3));
}

}  // namespace lemmacheck
