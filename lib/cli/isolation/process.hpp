#pragma once

#include <optional>
#include <string>

#include "cli/isolation/inside.hpp"

namespace lemmacheck::cli {

// A forked child, with its board and its pipe. It does not outlive this object, or this process.
class Process {
 public:
  // Throws std::system_error if the system refuses.
  Process(const Assignment& assignment, int threads);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  Board& board() const { return *board_; }
  // Readable when the child has sent something or ends. Negative from then on.
  int descriptor() const { return pipe_; }

  // Takes in what has been sent, without waiting. Once the child has ended, its wait status.
  std::optional<int> update();
  void kill() const;

  // The JSON of the last whole line of each kind, or nothing.
  const std::string& result_json() const { return result_json_; }
  const std::string& input_json() const { return input_json_; }

 private:
  // False if there was nothing to read.
  bool read_some();
  void release();

  Board* board_ = nullptr;
  pid_t id_ = -1;  // until it is reaped
  int pipe_ = -1;
  std::string unfinished_line_;
  std::string result_json_;
  std::string input_json_;
};

}  // namespace lemmacheck::cli
