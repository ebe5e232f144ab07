#include "algorithms/numeric/blas.hpp"

#include <cblas.h>

#include <mutex>

namespace lemmacheck {

void use_one_blas_thread() {
  static std::once_flag once;
  std::call_once(once, openblas_set_num_threads, 1);
}

Eigen::MatrixXd multiply(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b) {
  constexpr Eigen::Index kFewestOperationsForBlas = 512;
  if (a.size() * b.cols() < kFewestOperationsForBlas) return a.lazyProduct(b);
  use_one_blas_thread();
  const auto rows = static_cast<int>(a.rows());
  const auto depth = static_cast<int>(a.cols());
  Eigen::MatrixXd product(rows, b.cols());
  cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, rows, static_cast<int>(b.cols()), depth, 1,
              a.data(), rows, b.data(), depth, 0, product.data(), rows);
  return product;
}

}  // namespace lemmacheck
