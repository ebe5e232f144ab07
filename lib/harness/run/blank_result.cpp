#include "harness/run/blank_result.hpp"

namespace lemmacheck {

Result blank_result(const ClaimDefinition& claim) {
  Result result;
  result.id = claim.id;
  result.statement = claim.statement;
  result.source = claim.source;
  result.subject = claim.subject();
  result.remark = claim.remark;
  result.expected = claim.expected;
  return result;
}

Result faulty_result(const ClaimDefinition& claim, Fault fault, std::string reason) {
  Result result = blank_result(claim);
  result.fault = fault;
  result.reason = std::move(reason);
  return result;
}

}  // namespace lemmacheck
