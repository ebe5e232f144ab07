#pragma once

#include <sys/types.h>

#include <functional>

#include "cli/isolation/board.hpp"
#include "harness/judge/options.hpp"
#include "harness/run/result.hpp"

namespace lemmacheck::cli {

using Work = std::function<Result(const RunOptions&)>;

// What a child is to do.
struct Assignment {
  const ClaimDefinition* claim = nullptr;
  Work work;
  RunOptions options;  // the child puts in its own `interrupted` and `progress`
  // Send each input before its case runs, for a death that no handler sees.
  bool keeps_journal = false;
};

// The life of a child, from its fork to its exit.
[[noreturn]] void live_as_child(const Assignment& assignment, Board& board, int pipe,
                                pid_t supervisor);

}  // namespace lemmacheck::cli
