#include "algorithms/ladder/settle.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/ladder/tape.hpp"

namespace lemmacheck::ladder {
namespace {

using Order = Settlement::Order;

// Each pass has four times the bits, and so about eight times the work.
constexpr int kMoreBits = 4;
constexpr std::int64_t kMoreWork = 8;
// What the precise rung may spend on exact numbers, in one run of a body.
constexpr double kWorkOfAShortcut = 100'000;

void narrow(Interval& x, const Ball& ball) {
  const Interval bounds = ball.bounds();
  x = x.clamped(bounds.lower(), bounds.upper());
}

double ratio_above(const Ball& a, const Ball& b) {
  return is_positive(b) && a.is_finite() ? (a / b).bounds().upper() : HUGE_VAL;
}

Settlement ordered(Order order, const Ball& x, const Ball& y) {
  Settlement settlement{.order = order, .relative_difference = std::nullopt};
  const Ball size = max(abs(x), abs(y));
  if (ratio_above(x.width() + y.width(), size) > 1e-3) return settlement;
  const double least = std::numeric_limits<double>::min();
  const double distance = std::max(least, std::abs(((x - y) / size).rounded()));
  settlement.relative_difference = order == Order::kEqual  ? 0
                                   : order == Order::kLess ? -distance
                                                           : distance;
  return settlement;
}

// Then exact arithmetic, which is far slower on roots and logarithms, is not needed.
bool are_plainly_apart(Tape& tape, const Interval& left, const Interval& right) {
  // Between real inputs, a difference is likelier than a tie, and exact numbers are long.
  const bool is_discrete = tape.given().is_discrete;
  const double little_work = is_discrete ? 2000 : 1'000'000;
  const int most_bits = is_discrete ? kFewestBits : kFewestBits * kMoreBits * kMoreBits;
  bool are_apart = false;
  tape.within(static_cast<double>(tape.work()) + little_work, [&] {
    for (int bits = kFewestBits; bits <= most_bits && !are_apart; bits *= kMoreBits) {
      const Ball& x = tape.ball(node_of(left), bits).entries(0, 0);
      const Ball& y = tape.ball(node_of(right), bits).entries(0, 0);
      are_apart = arb_overlaps(x.get(), y.get()) == 0;
    }
  });
  return are_apart;
}

Settlement exactly(Tape& tape, Interval& left, Interval& right) {
  const Exact& x = tape.exact(node_of(left))(0, 0);
  const Exact& y = tape.exact(node_of(right))(0, 0);
  const int sign = compare(x, y);
  const Ball near_x = x.ball(), near_y = y.ball();
  narrow(left, near_x);
  narrow(right, near_y);
  if (sign == 0) {
    narrow(left, near_y);
    narrow(right, near_x);
  }
  return ordered(sign == 0  ? Order::kEqual
                 : sign < 0 ? Order::kLess
                            : Order::kGreater,
                 near_x, near_y);
}

bool try_exactly(Tape& tape, Interval& left, Interval& right, Settlement& settlement) {
  const auto attempt = [&] { settlement = exactly(tape, left, right); };
  if (state.rung == Rung::kPrecise) return tape.within(kWorkOfAShortcut, attempt);
  try {
    attempt();
    return true;
  } catch (const OutOfReach& limit) {
    settlement.cause = limit.cause;
    // One side may be just the end of the other's bounds, as in sin ≤ 1.
    for (Interval* side : {&left, &right}) {
      tape.within(static_cast<double>(tape.work()) + kWorkOfAShortcut,
                  [&] { narrow(*side, tape.exact(node_of(*side))(0, 0).ball()); });
    }
    return false;
  }
}

// Balls that are wide get more bits for as long as that helps. Narrow ones are most likely around
// equal numbers, and get more only while it costs little.
void by_balls(Tape& tape, Interval& left, Interval& right, Settlement& settlement) {
  constexpr double kNarrow = 0x1p-100;
  constexpr int kBitsBeforeGivingUp = 4096;
  const std::int64_t cheap = state.rung == Rung::kExact ? 2'000'000 : 30'000;
  const int a = node_of(left), b = node_of(right);
  Ball width_before = Ball::unknown();
  for (int bits = kFewestBits; bits <= kMostBits; bits *= kMoreBits) {
    const Precision precision(bits);
    const BallValue &first = tape.ball(a, bits), &second = tape.ball(b, bits);
    const Ball &x = first.entries(0, 0), &y = second.entries(0, 0);
    narrow(left, x);
    narrow(right, y);
    if (arb_overlaps(x.get(), y.get()) == 0 || (x.is_exact() && y.is_exact())) {
      const bool is_equal = arb_eq(x.get(), y.get()) != 0, is_less = arb_lt(x.get(), y.get()) != 0;
      settlement = ordered(is_equal  ? Order::kEqual
                           : is_less ? Order::kLess
                                     : Order::kGreater,
                           x, y);
      return;
    }
    const Ball width = x.width() + y.width(), size = max(least_size(x), least_size(y));
    const bool has_own_size = is_positive(size) && !first.is_solved && !second.is_solved;
    settlement.looseness =
        std::max(std::numeric_limits<double>::min(),
                 ratio_above(width, has_own_size ? size : max(first.scale, second.scale)));
    const char* const cause = first.cause != nullptr ? first.cause : second.cause;
    if (cause != nullptr) settlement.cause = cause;
    const bool has_stalled =
        width.is_finite() ? is_positive(2 * width - width_before) : bits >= kBitsBeforeGivingUp;
    const bool is_as_given = cause != nullptr && settlement.looseness < 1e-4;
    if (has_stalled || is_as_given ||
        (settlement.looseness < kNarrow && kMoreWork * tape.work() > cheap)) {
      return;
    }
    width_before = width;
  }
}

// Null if that is out of reach.
std::optional<Ball> ball_of(const Interval& x, bool may_be_zero) {
  constexpr int kGoodBits = 60;
  constexpr int kMostBitsForDigits = 16384;
  std::optional<Ball> ball;
  if (x.is_nan() || !can_record()) return ball;
  try {
    const int node = node_of(x);
    for (int bits = kFewestBits; bits <= kMostBitsForDigits; bits *= kMoreBits) {
      const BallValue& value = state.tape->ball(node, bits);
      ball = value.entries(0, 0);
      // A zero has no relative accuracy, however many bits it gets.
      if (value.cause != nullptr || arb_rel_accuracy_bits(ball->get()) > kGoodBits ||
          (may_be_zero && ratio_above(ball->width(), value.scale) < 0x1p-100)) {
        break;
      }
    }
  } catch (const OutOfReach&) {
    return ball;
  } catch (const Undefined&) {
    return std::nullopt;
  }
  return ball;
}

}  // namespace

Settlement settle(Interval& left, Interval& right) {
  const LibraryCall call;
  Settlement settlement{.relative_difference = std::nullopt, .looseness = HUGE_VAL};
  try {
    if (!can_record())
      throw OutOfReach{"the body takes too many steps to repeat in higher precision"};
    Tape& tape = *state.tape;
    if ((state.rung == Rung::kExact || tape.given().is_discrete) &&
        !are_plainly_apart(tape, left, right) && try_exactly(tape, left, right, settlement)) {
      return settlement;
    }
    by_balls(tape, left, right, settlement);
  } catch (const OutOfReach& limit) {
    settlement.cause = limit.cause;
    settlement.is_past_limit = limit.is_limit_of_size;
  } catch (const Undefined&) {
    settlement.order = Order::kUndefined;
  }
  return settlement;
}

Interval narrowed(const Interval& x) {
  const LibraryCall call;
  Interval result = x;
  if (const std::optional<Ball> ball = ball_of(x, true)) narrow(result, *ball);
  return result;
}

std::optional<std::string> digits_of(const Interval& x) {
  constexpr int kBitsOfADouble = 53;
  const LibraryCall call;
  const std::optional<Ball> ball = ball_of(x, false);
  if (!ball || arb_rel_accuracy_bits(ball->get()) < kBitsOfADouble) return std::nullopt;
  return to_string(*ball);
}

}  // namespace lemmacheck::ladder
