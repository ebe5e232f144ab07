#pragma once

#include <lemmacheck.hpp>

namespace lemmacheck {

// The call throws, with `cause` in its message, just if its input is bad.
inline bool refused_iff(bool is_bad, std::string_view cause, const std::function<void()>& call) {
  std::string message;
  try {
    call();
  } catch (const std::exception& error) {
    message = error.what();
  }
  const bool is_right = is_bad ? message.find(cause) != std::string::npos : message.empty();
  if (!is_right) note(cause, message.empty() ? "no error" : message);
  return is_right;
}

inline bool is_outside(int value, int least, int greatest) {
  return value < least || value > greatest;
}

// An ordinary number, or one that is not finite.
inline double finite_or_not(int kind, double ordinary) {
  return std::array{ordinary, HUGE_VAL, std::nan("")}.at(kind);
}

}  // namespace lemmacheck
