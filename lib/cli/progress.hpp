#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <string_view>

#include "harness/judge/stopwatch.hpp"

namespace lemmacheck::cli {

// A status line on standard error, if that is a terminal. Any thread may use it.
class Progress {
 public:
  Progress();
  ~Progress() { erase(); }

  // Shows describe(), which is called at most five times a second.
  template <class Describe>
  void update(Describe describe) {
    if (is_due()) show(describe());
  }

  // Writes to standard output, with the status line out of the way.
  void write_output(std::string_view text);
  // The same for standard error.
  void write_error(const std::string& text);

 private:
  bool is_due();
  void show(const std::string& status);
  void erase();

  bool on_terminal_;
  Stopwatch stopwatch_;
  std::atomic<double> last_update_ = 0;
  std::mutex mutex_;
  bool is_shown_ = false;
};

}  // namespace lemmacheck::cli
