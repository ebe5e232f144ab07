#include "harness/search/walk.hpp"

#include <algorithm>
#include <cmath>

namespace lemmacheck {
namespace {

// Heights closer than this, relative to their size, differ by rounding alone.
constexpr double kNoise = 1e-9;
constexpr std::int64_t kPatienceWithoutHeight = 30;
constexpr std::int64_t kPatiencesInAWalk = 12;

}  // namespace

Walk::Walk(Trial start, std::int64_t longest, Random& random)
    : is_logarithmic_(random.coin(0.3)),
      shuns_ties_(random.coin(0.85)),
      heat_(random.log_uniform(0.02, 0.7)),
      patience_(std::min(longest / 2, static_cast<std::int64_t>(random.log_uniform(40, 1000)))),
      current_(std::move(start)),
      height_(height_of(current_.outcome)),
      best_(height_) {}

std::optional<double> Walk::height_of(const Outcome& outcome) const {
  constexpr double kNearestGap = 1e-12;
  if (!outcome.margin || (shuns_ties_ && *outcome.margin == 0)) return std::nullopt;
  return is_logarithmic_ ? -std::log(kNearestGap - std::min(0.0, *outcome.margin))
                         : *outcome.margin;
}

void Walk::consider(Trial candidate, Random& random) {
  ++steps_;
  ++steps_since_best_;
  if (!candidate.has_input) return;
  const std::optional<double> height = height_of(candidate.outcome);
  if (!height_) {
    // With nothing to climb it wanders, but keeps to the hypothesis once it has met it.
    if (current_.outcome.is_decided() && !candidate.outcome.is_decided()) return;
  } else if (!height) {
    return;
  } else if (const double loss = *height_ - *height; loss > kNoise * std::abs(*height_)) {
    log_typical_loss_ = std::lerp(log_typical_loss_.value_or(std::log(loss)), std::log(loss), 0.05);
    if (!random.coin(std::exp(-loss / (heat_ * std::exp(*log_typical_loss_))))) return;
  }
  if (height && (!best_ || *height > *best_ + kNoise * std::abs(*best_))) {
    best_ = height;
    steps_since_best_ = 0;
  }
  height_ = height;
  current_ = std::move(candidate);
}

bool Walk::is_promising() const {
  return current_.has_input && steps_ < kPatiencesInAWalk * patience_ &&
         steps_since_best_ < (best_ ? patience_ : kPatienceWithoutHeight);
}

}  // namespace lemmacheck
