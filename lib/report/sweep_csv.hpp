#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "report/sweep.hpp"

namespace lemmacheck {

// The header, then a line for each point:
//
//   method,adversary,n,k,samples,successes,ratio,rate,lower,upper
//
// `ratio` is k/√n, and `lower` and `upper` are the 95% confidence interval of `rate`.
void write_sweep_csv(std::ostream& out, const std::vector<RecoveryRate>& rates);

// The last four columns follow from the others, and are not used. Throws InputError, with the
// file's name and the line, for a malformed line or a file without a point.
std::vector<RecoveryRate> read_sweep_csv(std::istream& in, const std::string& file);

}  // namespace lemmacheck
