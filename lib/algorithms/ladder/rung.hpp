#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

// How accurately the code on this thread computes: see docs/verdicts.md.
namespace lemmacheck {

enum class Rung {
  kRoutine,  // doubles, with a-priori bounds on eigenvalues
  kProved,   // doubles, with bounds from residuals
  kPrecise,  // where those overlap, balls of 256 bits and more
  kExact,    // where those overlap, rational and algebraic numbers, or failing that the balls
};

Rung current_rung();

// A function that has to give a plain answer, such as a rank, cannot give it on this rung.
class Unsettled : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What the higher rungs are told of the input of a case.
struct Given {
  // Graphs and small integers. Exact arithmetic on them is often quicker than balls.
  bool is_discrete = false;
  std::vector<double> doubles{};
  // Of those, the ones drawn from inside a range, which stand for nothing but themselves.
  std::vector<double> drawn{};
  // It is larger than the claim asks for, and worth far less work than another.
  bool is_optional = false;
};

// What was noticed of the code that ran within a scope.
struct Findings {
  // A floor or a count was left between two integers.
  bool has_open_step = false;
  // These two are noticed above the routine rung only.
  bool has_declared_data = false;  // it called Interval::exactly(), or made a Matrix of Eigen's
  bool has_rounded = false;        // its own arithmetic in plain doubles was inexact
};

namespace ladder {

class Tape;

struct ThreadState {
  Rung rung = Rung::kRoutine;
  // Above the routine rung, and outside the library's own functions.
  bool is_watching = false;
  Tape* tape = nullptr;
  Findings findings;
};

}  // namespace ladder

// While it lives, this thread is on at least that rung. A number that leaves the scope keeps its
// bounds in doubles, and nothing more.
class RungScope {
 public:
  explicit RungScope(Rung rung, Given given = {});
  ~RungScope();
  RungScope(const RungScope&) = delete;
  RungScope& operator=(const RungScope&) = delete;

  Findings findings() const;
  // Spent on balls and exact numbers. The unit is a product of two balls of 256 bits.
  std::int64_t work() const;

 private:
  ladder::ThreadState enclosing_;
  std::unique_ptr<ladder::Tape> tape_;
};

}  // namespace lemmacheck
