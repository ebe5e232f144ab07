#include "algorithms/sdp/theta/newton/matrix_modulus.hpp"

#include <cblas.h>
#include <lapacke.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithms/numeric/blas.hpp"
#include "algorithms/sdp/theta/newton/packed.hpp"

namespace lemmacheck::sdp {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::MatrixXf;

// Products of smaller numbers would be subnormal in single precision, which is very slow.
MatrixXf to_single(const MatrixXd& a) {
  return a.unaryExpr([](double x) { return std::abs(x) < 1e-12 ? 0 : static_cast<float>(x); });
}

DenseEigen rough_eigen(const MatrixXd& a) {
  use_one_blas_thread();
  const int n = static_cast<int>(a.rows());
  MatrixXf vectors = to_single(a);
  Eigen::VectorXf values(n);
  if (LAPACKE_ssyevd(LAPACK_COL_MAJOR, 'V', 'L', n, vectors.data(), n, values.data()) != 0) {
    return dense_eigen(a);
  }
  return {values.reverse().cast<double>(), vectors.rowwise().reverse().cast<double>()};
}

}  // namespace

MatrixModulus::MatrixModulus(Eigen::VectorXd w, int size, double smoothing, bool rough)
    : argument_(std::move(w)),
      eigen_((rough ? rough_eigen : dense_eigen)(unpacked(argument_, size))) {
  set_smoothing(smoothing);
}

ArrayXd MatrixModulus::moduli() const {
  return (eigen_.values.array().square() + smoothing_ * smoothing_).sqrt();
}

void MatrixModulus::set_smoothing(double smoothing) {
  smoothing_ = smoothing;
  const int n = static_cast<int>(eigen_.values.size());
  const MatrixXd root = eigen_.vectors * moduli().sqrt().matrix().asDiagonal();
  MatrixXd product(n, n);
  cblas_dsyrk(CblasColMajor, CblasLower, CblasNoTrans, n, n, 1, root.data(), n, 0, product.data(),
              n);
  pack(product, value_);
}

void MatrixModulus::scale_negative_part(double factor) {
  const Eigen::VectorXd change = (factor - 1) * negative_part();
  argument_ -= change;
  value_ += change;
  eigen_.values -= (factor - 1) / 2 * (moduli().matrix() - eigen_.values);
  smoothing_ *= std::sqrt(factor);
}

ModulusDerivative::ModulusDerivative(const MatrixModulus& modulus, double negligible) {
  ArrayXd values = modulus.eigen_.values;
  ArrayXd moduli = modulus.moduli();
  vectors_ = to_single(modulus.eigen_.vectors);
  const Eigen::Index not_negative = (values > (negligible - 1) * moduli).count();
  const Eigen::Index not_positive = (values < (1 - negligible) * moduli).count();
  common_sign_ = not_negative <= not_positive ? -1 : 1;
  if (common_sign_ > 0) {
    values.reverseInPlace();
    moduli.reverseInPlace();
    vectors_.rowwise().reverseInPlace();
  }
  const Eigen::Index n = values.size();
  const Eigen::Index rank = std::min(not_negative, not_positive);
  weights_.resize(n, rank);
  for (Eigen::Index j = 0; j < rank; ++j) {
    weights_.col(j) = ((values + values[j]) / (moduli + moduli[j]) - common_sign_).cast<float>();
  }
  weights_.topRows(rank) /= 2;  // `apply` adds the transpose, and so counts this block twice
  square_.resize(n, n);
  thin_.resize(n, rank);
  rotated_.resize(n, rank);
}

void ModulusDerivative::apply(const Eigen::VectorXf& h, Eigen::VectorXf& result) {
  const int n = static_cast<int>(vectors_.rows());
  const int r = rank();
  const float* const q = vectors_.data();
  unpack(h, square_);
  cblas_ssymm(CblasColMajor, CblasLeft, CblasLower, n, r, 1, square_.data(), n, q, n, 0,
              thin_.data(), n);
  cblas_sgemm(CblasColMajor, CblasTrans, CblasNoTrans, n, r, n, 1, q, n, thin_.data(), n, 0,
              rotated_.data(), n);
  rotated_.array() *= weights_.array();
  cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, r, n, 1, q, n, rotated_.data(), n, 0,
              thin_.data(), n);
  cblas_ssyr2k(CblasColMajor, CblasLower, CblasNoTrans, n, r, 1, thin_.data(), n, q, n,
               common_sign_, square_.data(), n);
  pack(square_, result);
}

}  // namespace lemmacheck::sdp
