#include "harness/domain/graphs/circulant.hpp"

#include <algorithm>

#include "algorithms/graph/families.hpp"

namespace lemmacheck {

Circulant Circulant::draw(int max_order, Random& random) {
  Circulant drawn;
  drawn.order_ = random.integer(std::max(1, max_order / 2), std::max(1, max_order));
  const double share = random.uniform(0, 0.7);
  for (int step = 1; step <= drawn.order_ / 2; ++step) {
    if (step == 1 || random.coin(share)) drawn.steps_.insert(step);
  }
  return drawn;
}

Circulant Circulant::moved(Random& random) const {
  Circulant next = *this;
  if (order_ < 2 || random.coin(0.25)) {
    next.order_ = std::max(1, order_ + random.sign() * random.integer(1, 2));
    std::erase_if(next.steps_, [&](int step) { return step > next.order_ / 2; });
    return next;
  }
  const int step = random.integer(1, order_ / 2);
  if (next.steps_.erase(step) > 0) return next;
  if (!steps_.empty() && random.coin())
    next.steps_.erase(*std::next(steps_.begin(), random.below(static_cast<int>(steps_.size()))));
  next.steps_.insert(step);
  return next;
}

std::optional<Graph> Circulant::graph(int max_order) const {
  if (order_ > max_order) return std::nullopt;
  return circulant_graph(order_, {steps_.begin(), steps_.end()});
}

}  // namespace lemmacheck
