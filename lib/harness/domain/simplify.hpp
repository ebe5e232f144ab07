#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "harness/domain/recipe.hpp"

// Rounder numbers. Every candidate is strictly easier to write down than the original, so that
// shrinking ends. Each function offers candidates until one is taken, and says whether one was.
namespace lemmacheck {

// Roundest first.
std::vector<double> simpler_numbers(double x);

// Keeps a symmetric matrix symmetric.
bool simplify_entries(const Eigen::MatrixXd& entries,
                      const std::function<bool(Eigen::MatrixXd)>& offer);

// Rescales and rounds all vectors and matrices at once, which keeps the relations between them.
bool simplify_together(const Recipe& recipe, const std::function<bool(const Recipe&)>& offer);

// The list without a block of its items: all, a half, a quarter and so on, from the end.
template <class Item, class TakeList>
bool offer_sublists(const std::vector<Item>& list, const TakeList& offer) {
  const std::ptrdiff_t length = std::ssize(list);
  for (std::ptrdiff_t block = length; block > 0; block = block == 1 ? 0 : (block + 1) / 2) {
    for (std::ptrdiff_t end = length; end > 0; end -= block) {
      std::vector<Item> shorter(list.begin(), list.begin() + std::max(end, block) - block);
      shorter.insert(shorter.end(), list.begin() + end, list.end());
      if (offer(std::move(shorter))) return true;
    }
  }
  return false;
}

}  // namespace lemmacheck
