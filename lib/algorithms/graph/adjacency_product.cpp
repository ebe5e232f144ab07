#include "algorithms/graph/adjacency_product.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "algorithms/graph/table_kernel.hpp"
#include "algorithms/numeric/parallel.hpp"

namespace lemmacheck {
namespace {

using namespace table_kernel;

constexpr int kRadix = 1 << kDigitBits;
// The totals of a strip this wide stay in the cache.
constexpr int kMaxStripWords = 128;
// On a narrower strip, starting a thread costs more than it saves.
constexpr int kMinStripWords = 32;

int divide_up(int a, int b) { return (a + b - 1) / b; }

// The graph's rows as the kernel reads them. The last ones are copied, with zeros after them.
class PaddedRows {
 public:
  explicit PaddedRows(const Graph& graph) : blocks_(divide_up(graph.order(), kBlockRows)) {
    const int n = graph.order();
    const int words = graph.words_per_row();
    const int copied_from = std::max(0, n - kVectorWords) / kBlockRows * kBlockRows;
    tail_.resize((blocks_.size() * kBlockRows - copied_from) * words + kVectorWords);
    std::copy_n(graph.row(copied_from).data(), (n - copied_from) * words, tail_.begin());
    for (int v = 0; v < n; v += kBlockRows) {
      blocks_[v / kBlockRows] =
          v < copied_from ? graph.row(v).data() : &tail_[(v - copied_from) * words];
    }
  }

  std::span<const Graph::Word* const> blocks() const { return blocks_; }

 private:
  std::vector<const Graph::Word*> blocks_;
  std::vector<Graph::Word> tail_;
};

// For each group of four entries of x, the digits of its 16 subset sums in fixed point. A bias
// makes the least of them zero.
struct SubsetSums {
  double unit;
  std::vector<std::uint8_t> tables;
  std::array<int, kFullDigits> total_bias{};
};

SubsetSums subset_sums(const Eigen::VectorXd& x, int digits) {
  const int groups = divide_up(static_cast<int>(x.size()), kBlockRows) * kBlockGroups;
  Eigen::Matrix<double, kGroupRows, Eigen::Dynamic> grouped;
  grouped.setZero(kGroupRows, groups);
  std::copy_n(x.data(), x.size(), grouped.data());

  // The unit is a power of two, so scaling is exact. The factor leaves room for rounding up.
  int exponent = 0;
  std::frexp((grouped.cwiseAbs() / 8).colwise().sum().maxCoeff() * (17.0 / 16), &exponent);
  exponent =
      std::max(exponent + 3 - kDigitBits * digits, std::numeric_limits<double>::min_exponent);
  SubsetSums result{std::ldexp(1.0, exponent),
                    std::vector<std::uint8_t>(groups * digits * kTableSize)};
  grouped *= 1 / result.unit;

  for (int group = 0; group < groups; ++group) {
    std::array<std::int64_t, kGroupRows> terms{};
    std::array<std::int64_t, kTableSize> sums{};
    for (int i = 0; i < kGroupRows; ++i) {
      terms[i] = std::llrint(grouped(i, group));
      sums[0] -= std::min<std::int64_t>(terms[i], 0);
    }
    for (int i = 0; i < kGroupRows; ++i) {
      for (int subset = 0; subset < 1 << i; ++subset) {
        sums[subset + (1 << i)] = sums[subset] + terms[i];
      }
    }
    for (int digit = 0; digit < digits; ++digit) {
      std::uint8_t* table = &result.tables[table_offset(group, digit, digits)];
      for (int subset = 0; subset < kTableSize; ++subset) {
        table[subset] =
            static_cast<std::uint8_t>(sums[subset] >> kDigitBits * digit & (kRadix - 1));
      }
      result.total_bias[digit] += table[0];
    }
  }
  return result;
}

// Equal strips of columns, as many for each thread.
int strip_words(int words) {
  const int threads = std::clamp(words / kMinStripWords, 1, thread_count());
  const int strips = threads * divide_up(words, threads * kMaxStripWords);
  return divide_up(words, strips * kVectorWords) * kVectorWords;
}

}  // namespace

Eigen::VectorXd adjacency_product(const Graph& graph, const Eigen::VectorXd& x, int digits) {
  const int n = graph.order();
  if (x.size() != n) {
    throw std::invalid_argument(
        fmt::format("a vector of {} entries does not fit a graph of {} vertices", x.size(), n));
  }
  if (digits < 1 || digits > kFullDigits) {
    throw std::invalid_argument(
        fmt::format("a product has from 1 to {} digits, not {}", kFullDigits, digits));
  }
  Eigen::VectorXd product = Eigen::VectorXd::Constant(n, std::numeric_limits<double>::quiet_NaN());
  if (n == 0 || !x.allFinite()) return product;

  const PaddedRows rows(graph);
  const SubsetSums sums = subset_sums(x, digits);
  const Input input{rows.blocks(), graph.words_per_row(), digits, sums.tables.data()};
  const int width = strip_words(input.words_per_row);
  parallel_for(divide_up(input.words_per_row, width), [&](std::int64_t strip) {
    const int first_word = static_cast<int>(strip) * width;
    const int words = std::min(width, input.words_per_row - first_word);
    const int first = first_word * Graph::kWordBits;
    const int columns = words * Graph::kWordBits;
    std::vector<std::int32_t> picked(digits * columns);
    add_picked_entries(input, first_word, words, picked.data());
    for (int column = 0; column < std::min(columns, n - first); ++column) {
      double value = 0;
      for (int digit = digits - 1; digit >= 0; --digit) {
        value = value * kRadix + (picked[digit * columns + column] - sums.total_bias[digit]);
      }
      product[first + column] = value * sums.unit;
    }
  });
  return product;
}

}  // namespace lemmacheck
