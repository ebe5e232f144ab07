#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <boost/multiprecision/cpp_bin_float.hpp>
#include <vector>

#include "algorithms/numeric/matrix.hpp"

// An oracle in 50 digits, sharing no code with the library.
namespace lemmacheck {

using Precise = boost::multiprecision::cpp_bin_float_50;
using PreciseRows = std::vector<std::vector<Precise>>;

inline testing::AssertionResult encloses(const Interval& x, const Precise& value,
                                         const Precise& slack = 0) {
  if (x.lower() - slack <= value && value <= x.upper() + slack) return testing::AssertionSuccess();
  return testing::AssertionFailure() << to_string(x) << " misses " << value.convert_to<double>();
}

inline PreciseRows precise(const Eigen::MatrixXd& a) {
  PreciseRows rows(a.rows());
  for (int i = 0; i < a.rows(); ++i) rows[i].assign(a.row(i).begin(), a.row(i).end());
  return rows;
}

struct PreciseEigen {
  std::vector<Precise> values;  // descending
  PreciseRows vectors;          // one a row
  Precise error;
};

// Jacobi's method.
inline PreciseEigen precise_eigen(PreciseRows a) {
  const int n = static_cast<int>(a.size());
  PreciseRows v = precise(Eigen::MatrixXd::Identity(n, n));
  Precise scale = 0;
  for (const auto& row : a) {
    for (const Precise& entry : row) scale = std::max<Precise>(scale, abs(entry));
  }
  for (bool rotated = true; std::exchange(rotated, false);) {
    for (int q = 0; q < n; ++q) {
      for (int p = 0; p < q; ++p) {
        if (abs(a[p][q]) <= scale * 1e-40) continue;
        rotated = true;
        const Precise tau = (a[q][q] - a[p][p]) / (2 * a[p][q]);
        const Precise t = (tau < 0 ? -1 : 1) / (abs(tau) + sqrt(1 + tau * tau));
        const Precise c = 1 / sqrt(1 + t * t);
        const auto rotate = [&](Precise& x, Precise& y) {
          std::tie(x, y) = std::pair<Precise, Precise>(c * (x - t * y), c * (t * x + y));
        };
        for (int i = 0; i < n; ++i) rotate(a[i][p], a[i][q]);
        for (int i = 0; i < n; ++i) rotate(a[p][i], a[q][i]);
        for (int i = 0; i < n; ++i) rotate(v[p][i], v[q][i]);
      }
    }
  }
  std::vector<std::pair<Precise, int>> order;
  order.reserve(n);
  for (int i = 0; i < n; ++i) order.emplace_back(-a[i][i], i);
  std::sort(order.begin(), order.end());
  PreciseEigen result{{}, {}, scale * 1e-36};
  for (const auto& [negated, i] : order) {
    result.values.push_back(-negated);
    result.vectors.push_back(v[i]);
  }
  return result;
}

}  // namespace lemmacheck
