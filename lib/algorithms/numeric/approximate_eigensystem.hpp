#pragma once

#include <numeric>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

// What follows from an approximate decomposition A ≈ VΛVᵀ, for a Matrix and for a table of balls.
namespace lemmacheck {

inline constexpr const char* kRepeatedEigenvalue =
    "an eigenvalue is repeated, so its eigenvector is no single vector. Assume a gap";
inline constexpr const char* kNotSemidefinite =
    "the matrix has no square root or real power: it is not positive semidefinite";

// The sign of Σ xᵢ/(i + π), or 0 if the error bounds leave it open. As π is transcendental, the sum
// is not zero for any vector of algebraic numbers but the zero vector.
template <class Array>
int conventional_sign(const Array& x) {
  using Number = std::remove_cvref_t<decltype(x(0, 0))>;
  const Number pi = Number::pi();
  Number total = 0;
  for (int i = 0; i < x.rows(); ++i) total = total + x(i, 0) / (pi + i);
  return is_positive(total) ? 1 : is_positive(-total) ? -1 : 0;
}

// Eigenvalues are counted from 1.
template <class Array>
struct ApproximateEigensystem {
  using Number = std::remove_cvref_t<decltype(std::declval<Array>()(0, 0))>;

  Array matrix;     // A
  Array values;     // the diagonal of Λ as a column, descending
  Array vectors;    // V
  Number residual;  // bounds that of the unit vectors, and so the error of each eigenvalue
  Number skew;      // bounds ‖VᵀV − I‖

  // With R = AV − VΛ, the sorted eigenvalues of A are within ‖R‖/σ_min(V) of Λ's (Kahan; Cao, Xie
  // and Li), and σ_min(V) ≥ 1 − ‖VᵀV − I‖.
  static ApproximateEigensystem proved(Array matrix, Array values, Array vectors) {
    const Number skew =
        upper_end(frobenius_norm(transpose(vectors) * vectors - Array::identity(matrix.rows())));
    const Number miss = frobenius_norm(matrix * vectors - with_columns_scaled(vectors, values));
    return {std::move(matrix), std::move(values), std::move(vectors),
            is_positive(1 - skew) ? upper_end(miss / (1 - skew)) : miss + Number::unknown(), skew};
  }

  Number value(int i) const { return values(i - 1, 0) + hull(-residual, residual); }

  // Whether those eigenvalues are known to differ from all the others.
  bool is_apart(int first, int last) const { return is_positive(1 - sine(first, last)); }

  // Of unit length, and with the conventional sign.
  Array vector(int i) const {
    // A chord is at most √2 sines.
    const Array either = widened(columns(i, i), 3 * sine(i, i) / 2 + skew);
    const int sign = conventional_sign(either);
    return sign != 0 ? Number(sign) * either : hull(Number(-1), Number(1)) * either;
  }

  Array projector(int first, int last) const {
    const Array span = columns(first, last);
    return widened(span * transpose(span), sine(first, last) + skew);
  }

  // Aʳ for A ⪰ 0. Let Q be the orthogonal matrix nearest to V, and B = QΛ₊Qᵀ. Then ‖Aʳ − Bʳ‖_F is
  // at most ‖A − B‖_F times the greatest slope of xʳ, and for r ≤ 1, ‖Aʳ − Bʳ‖ ≤ ‖A − B‖ʳ (Ando).
  Array power(const Number& r) const {
    const int n = matrix.rows();
    if (is_positive(-value(n))) throw std::invalid_argument(kNotSemidefinite);
    const auto of_values = [&](const auto& f) {
      return Array::from_entries(n, 1, [&](int i, int) { return f(values(i, 0)); });
    };
    const auto composed = [&](const Array& diagonal) {
      return with_columns_scaled(vectors, diagonal) * transpose(vectors);
    };
    const auto error_of_v = [&](const Array& diagonal) {
      return frobenius_norm(diagonal) * skew * (2 + skew);
    };
    const auto positive_part = [](const Number& x) { return is_positive(-x) ? Number(0) : x; };
    const Array kept = of_values(positive_part);
    const Number distance = upper_end(frobenius_norm(matrix - composed(kept)) + error_of_v(kept));
    const Number least = kept(n - 1, 0) - distance, greatest = kept(0, 0) + distance;
    if (!is_positive(least) && !is_positive(r)) return widened(matrix, Number::unknown());
    if (!is_positive(greatest)) return widened(matrix, greatest);

    const auto along_slope = [&](const Number& x) { return abs(r) * pow(x, r - 1) * distance; };
    Number error = is_positive(1 - r) ? 0 : along_slope(greatest);
    if (is_positive(least)) error = max(error, along_slope(least));
    if (is_positive(r) && !is_positive(r - 1)) {
      const Number by_ando = pow(distance, r);
      if (!is_positive(least)) error = max(error, by_ando);
      if (is_positive(1 - r)) error = min(error, by_ando);
    }
    const Array powers = of_values([&](const Number& x) { return pow(positive_part(x), r); });
    return widened(composed(powers), upper_end(error + error_of_v(powers)));
  }

 private:
  static Array with_columns_scaled(const Array& a, const Array& factors) {
    return Array::from_entries(a.rows(), a.columns(),
                               [&](int i, int j) { return a(i, j) * factors(j, 0); });
  }

  Array columns(int first, int last) const {
    std::vector<int> all(vectors.rows()), chosen(last - first + 1);
    std::iota(all.begin(), all.end(), 0);
    std::iota(chosen.begin(), chosen.end(), first - 1);
    return submatrix(vectors, all, chosen);
  }

  // Bounds the sine of the angle between the span of those columns and the true one. It is at most
  // the residual over the distance to the other true eigenvalues (Davis and Kahan), which is at
  // least half the computed gap.
  Number sine(int first, int last) const {
    Number worst = 0;
    for (const int above : {first - 1, last}) {
      if (above == 0 || above == values.rows()) continue;
      const Number gap = values(above - 1, 0) - values(above, 0);
      worst = max(worst, is_positive(gap - 2 * residual) ? 2 * residual / gap : Number(1));
    }
    return upper_end(worst);
  }
};

}  // namespace lemmacheck
