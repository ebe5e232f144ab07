#pragma once

#include <lemmacheck.hpp>

// A class that hides its members, has a size and a spelling of its own, and holds error bounds.
class MarkovChain {
 public:
  explicit MarkovChain(lemmacheck::Matrix steps) : steps_(std::move(steps)) {}

  // Each row is in proportion to 1 + |weights|.
  static MarkovChain from_weights(const lemmacheck::Matrix& weights) {
    using namespace lemmacheck;
    const int n = weights.size();
    const Matrix positive =
        Matrix::from_entries(n, n, [&](int i, int j) { return 1 + abs(weights(i, j)); });
    const Vector sums = positive * Vector::ones(n);
    return MarkovChain(
        Matrix::from_entries(n, n, [&](int i, int j) { return positive(i, j) / sums[i]; }));
  }

  const lemmacheck::Matrix& steps() const { return steps_; }

 private:
  lemmacheck::Matrix steps_;
};

template <>
struct lemmacheck::InputType<MarkovChain> {
  static constexpr std::string_view kName = "MarkovChain", kLetters = "PQ";
  static constexpr std::array kParts = {"steps"};
  static auto parts(const MarkovChain& chain) { return std::tie(chain.steps()); }
  static MarkovChain from_parts(const Matrix& steps) { return MarkovChain(steps); }
  static int size(const MarkovChain& chain) { return chain.steps().size(); }
  static std::string python(const MarkovChain& chain) {
    return "MarkovChain(" + to_python(Matrix(chain.steps().midpoint())) + ")";
  }
  static Generator<MarkovChain> generator() {
    return gen::build(MarkovChain::from_weights, gen::moderate(gen::square_matrix({1, 5})));
  }
};
