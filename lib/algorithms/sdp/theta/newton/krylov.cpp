#include "algorithms/sdp/theta/newton/krylov.hpp"

#include <cblas.h>

#include <cmath>

#include "algorithms/numeric/blas.hpp"

namespace lemmacheck::sdp {
namespace {

using Eigen::VectorXf;

// BLAS has wider instructions at run time than Eigen has at compile time.
float dot(const VectorXf& x, const VectorXf& y) {
  return cblas_sdot(static_cast<int>(x.size()), x.data(), 1, y.data(), 1);
}

void add(float factor, const VectorXf& x, VectorXf& sum) {
  cblas_saxpy(static_cast<int>(x.size()), factor, x.data(), 1, sum.data(), 1);
}

}  // namespace

KrylovSummary solve_indefinite(const LinearMap& a, const LinearMap& preconditioner,
                               const VectorXf& b, const KrylovOptions& options) {
  use_one_blas_thread();
  KrylovSummary summary{.solution = VectorXf::Zero(b.size())};
  const float initial = dot(b, b);
  VectorXf residual = b;
  VectorXf average_residual = b;
  // How far the latest iterate and its residual are from the averages.
  VectorXf lead = summary.solution;
  VectorXf residual_lead(b.size());
  VectorXf direction(b.size());
  VectorXf image(b.size());
  preconditioner(residual, direction);
  float rho = dot(residual, direction);
  while (summary.residual > options.tolerance && summary.iterations < options.max_iterations) {
    if (options.proceed && !options.proceed()) break;
    ++summary.iterations;
    a(direction, image);
    const float length = rho / dot(direction, image);
    add(length, direction, lead);
    add(-length, image, residual);

    residual_lead = residual - average_residual;
    const float share = -dot(average_residual, residual_lead) / dot(residual_lead, residual_lead);
    if (!std::isfinite(share)) break;
    add(share, residual_lead, average_residual);
    add(share, lead, summary.solution);
    lead *= 1 - share;
    summary.residual = std::sqrt(dot(average_residual, average_residual) / initial);

    preconditioner(residual, image);
    const float next_rho = dot(residual, image);
    add(next_rho / rho, direction, image);
    direction.swap(image);
    rho = next_rho;
  }
  return summary;
}

}  // namespace lemmacheck::sdp
