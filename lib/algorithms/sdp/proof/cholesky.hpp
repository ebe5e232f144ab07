#pragma once

#include <Eigen/Core>
#include <functional>
#include <optional>

namespace lemmacheck::sdp {

// Asked between the stages of a long computation, which is abandoned if it returns false.
using Proceed = std::function<bool()>;

// Overwrites the lower triangle of A = LLᵀ with L. False if A is not numerically positive
// definite, or if the factorisation was abandoned.
bool factorise(Eigen::MatrixXd& a, const Proceed& proceed = nullptr);

// The solution of LLᵀx = b.
Eigen::VectorXd solve_factorised(const Eigen::MatrixXd& factor, Eigen::VectorXd b);

// A number f just below `estimate` for which A ⪰ fI is proved, rounding included. Nothing if the
// estimate is above the least eigenvalue. Only the lower triangle is read.
//
// If the floating-point Cholesky factorisation of B runs to the end, then B + E ⪰ 0 for an E with
// ‖E‖ ≤ (n + 2)·ulp·tr B, in whatever order it sums. This is Rump's test of definiteness.
std::optional<double> proved_floor(Eigen::MatrixXd a, double estimate);

// The same just below the computed least eigenvalue.
std::optional<double> proved_floor(const Eigen::MatrixXd& a);

}  // namespace lemmacheck::sdp
