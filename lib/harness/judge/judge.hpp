#pragma once

#include "harness/judge/reading.hpp"

namespace lemmacheck {

// Which overlaps go up the ladder.
enum class Climb {
  kSteering,  // those on which the outcome hangs
  kWide,      // and those that would keep the case from counting
  kAll,
};

struct Care {
  Climb climb = Climb::kSteering;
  // Whether a violation has to be one again with proved bounds, and under every rounding mode.
  bool confirms = true;
  // Whether a case that passes is tried under the other rounding modes too.
  bool doubts_a_pass = false;
  Notes notes = Notes::kSkip;
  // Whether a case above the sizes of random ones gets little work on the higher rungs, and is
  // skipped if that does not settle it.
  bool spares_far_cases = false;
};

// Runs the case on as many rungs as it takes.
Outcome judge(const Case& one, const Care& care = {});

// An identity between doubles fails under all four rounding modes on many inputs. So a violation in
// a body that rounds is trusted only if the body's other cases do not hang on the mode.
class RoundingSurvey {
 public:
  static constexpr Care kCare{.doubts_a_pass = true};

  // Of a case that was judged with that care.
  void add(const Outcome& outcome);
  // A violation changed with the mode, or most passes did. A few passes do in any claim with ties.
  bool is_fickle() const { return has_fickle_violation_ || fickle_passes_ > steady_passes_; }

 private:
  bool has_fickle_violation_ = false;
  int fickle_passes_ = 0;
  int steady_passes_ = 0;
};

// A violation that is not to be trusted, as an undecided case that says why.
Outcome unrepeated(Outcome violation);
Outcome by_rounding(Outcome violation);

}  // namespace lemmacheck
