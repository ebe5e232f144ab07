#include "algorithms/numeric/random.hpp"

#include <algorithm>
#include <boost/random/normal_distribution.hpp>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace lemmacheck {

int Random::below(int bound) {
  if (bound <= 0) throw std::invalid_argument("cannot draw from an empty range");
  // Lemire's method: the high half of a product, without the few draws that would bias it.
  const auto range = static_cast<std::uint32_t>(bound);
  while (true) {
    const std::uint64_t product = ((*this)() >> 32) * range;
    const auto low = static_cast<std::uint32_t>(product);
    if (low >= range || low >= -range % range) return static_cast<int>(product >> 32);
  }
}

double Random::log_uniform(double low, double high) {
  return std::exp(uniform(std::log(low), std::log(high)));
}

double Random::normal() { return boost::random::normal_distribution<double>()(*this); }

std::vector<int> Random::permutation(int size) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  shuffle(order);
  return order;
}

std::vector<int> Random::subset(int size, int count) {
  if (count < 0 || count > size) throw std::invalid_argument("a subset cannot be that size");
  std::vector<int> chosen = permutation(size);
  chosen.resize(count);
  std::ranges::sort(chosen);
  return chosen;
}

}  // namespace lemmacheck
