#pragma once

#include <Eigen/Core>
#include <functional>

namespace lemmacheck {

// The ends of the spectrum of a large symmetric matrix, by Spectra's restarted Lanczos method.
//
// Spectra can report success with a wrong answer, so it is only given M/‖M‖ + 2I and a random
// start, and its answer counts only after the residual has been recomputed. That shows an
// eigenvalue to lie near the value. That none lies further out is confirmed, by a Cholesky
// factorisation, only up to kMaxConfirmedSize. See docs/spectral.md.

inline constexpr int kMaxConfirmedSize = 256;

struct SymmetricOperator {
  using Product = std::function<Eigen::VectorXd(const Eigen::VectorXd&)>;

  int size = 0;
  // At least the spectral norm.
  double norm_bound = 0;
  // Mx in double precision.
  Product product;
  // Optional: a quicker and less exact Mx, which steers the first attempt.
  Product rough_product;
  // M itself. It is asked for if M is small, or of moderate size and Lanczos has failed.
  std::function<Eigen::MatrixXd()> dense;
};

struct LanczosOptions {
  // The greatest acceptable residual, in the units of the eigenvalues.
  double tolerance = 1e-8;
  // The number of Lanczos vectors, at least 3.
  int basis_size = 12;
  int max_restarts = 1000;
};

struct Eigenpair {
  double value;
  Eigen::VectorXd vector;  // of unit length
  double residual;         // ‖Mx − λx‖, computed in double precision
};

struct ExtremeEigenpairs {
  Eigenpair largest;
  Eigenpair smallest;
};

// "Largest" and "smallest" are algebraic. Both functions throw std::invalid_argument for an empty
// matrix or bad options, and std::runtime_error if no method finds an answer.
Eigenpair largest_eigenpair(const SymmetricOperator& matrix, const LanczosOptions& options = {});
ExtremeEigenpairs extreme_eigenpairs(const SymmetricOperator& matrix,
                                     const LanczosOptions& options = {});

}  // namespace lemmacheck
