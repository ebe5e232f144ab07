#pragma once

#include <cstdint>
#include <iterator>
#include <limits>
#include <utility>
#include <vector>

namespace lemmacheck {

// SplitMix64 (Steele, Lea and Flood). Seeding costs nothing, so each case, sample or row can have
// a stream of its own and no result depends on threads. The draws are the same on every platform.
class Random {
 public:
  using result_type = std::uint64_t;

  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  // All that it needs to go on, and the generator that goes on from there.
  std::uint64_t state() const { return state_; }
  static Random resumed(std::uint64_t state) {
    Random random(0);
    random.state_ = state;
    return random;
  }

  // How many numbers it has given since it was in that state.
  std::uint64_t draws_since(std::uint64_t state) const {
    constexpr std::uint64_t kInverseOfIncrement = 0xf1de83e19937733d;
    static_assert(kIncrement * kInverseOfIncrement == 1);
    return (state_ - state) * kInverseOfIncrement;
  }

  // An independent generator for each index. Does not advance this one.
  Random stream(std::uint64_t index) const { return Random(state_ ^ mix(index + kIncrement)); }

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
  result_type operator()() { return mix(state_ += kIncrement); }

  // Uniform on 0, …, bound − 1.
  int below(int bound);
  // Uniform on low, …, high.
  int integer(int low, int high) { return low + below(high - low + 1); }
  // Uniform on [low, high).
  double uniform(double low = 0, double high = 1) {
    return low + (high - low) * (static_cast<double>((*this)() >> 11) * 0x1p-53);
  }
  // Its logarithm is uniform.
  double log_uniform(double low, double high);
  double normal();
  bool coin(double probability = 0.5) { return uniform() < probability; }
  int sign() { return coin() ? 1 : -1; }

  template <class Range>
  auto pick(const Range& choices) {
    return *(std::begin(choices) + below(static_cast<int>(std::size(choices))));
  }
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) {
      std::swap(items[i - 1], items[below(i)]);
    }
  }
  std::vector<int> permutation(int size);
  // A uniform subset of 0, …, size − 1, ascending.
  std::vector<int> subset(int size, int count);

 private:
  static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15;
  static constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

}  // namespace lemmacheck
