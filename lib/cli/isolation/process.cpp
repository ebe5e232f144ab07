#include "cli/isolation/process.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <system_error>
#include <utility>

namespace lemmacheck::cli {
namespace {

// A standard stream that was closed leaves its number free, and the child replaces those.
int above_standard_streams(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(descriptor);
  return moved;
}

}  // namespace

Process::Process(const Assignment& assignment, int threads) {
  const auto refusal = [&] {
    const int cause = errno;
    release();
    return std::system_error(cause, std::generic_category(),
                             "cannot start a process for " + assignment.claim->id);
  };
  void* const memory =
      mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw refusal();
  board_ = new (memory) Board;
  board_->threads = threads;
  sem_init(&board_->summons, /*pshared=*/1, 0);

  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw refusal();
  pipe_ = above_standard_streams(ends[0]);
  const int childs_end = above_standard_streams(ends[1]);
  if (pipe_ >= 0 && childs_end >= 0) {
    fcntl(pipe_, F_SETFL, O_NONBLOCK);
    // Or the child would write what is buffered a second time.
    std::cout.flush();
    std::fflush(nullptr);
    const pid_t supervisor = getpid();
    id_ = fork();
    if (id_ == 0) live_as_child(assignment, *board_, childs_end, supervisor);
  }
  if (childs_end >= 0) close(childs_end);
  if (id_ < 0) throw refusal();
}

Process::~Process() { release(); }

void Process::release() {
  if (id_ > 0) {
    kill();
    waitpid(id_, nullptr, 0);
  }
  if (pipe_ >= 0) close(pipe_);
  if (board_ != nullptr) munmap(board_, sizeof(Board));
}

void Process::kill() const {
  if (id_ > 0) ::kill(id_, SIGKILL);
}

bool Process::read_some() {
  if (pipe_ < 0) return false;
  std::array<char, 1 << 16> block;
  const ssize_t count = ::read(pipe_, block.data(), block.size());
  if (count == 0) close(std::exchange(pipe_, -1));
  if (count <= 0) return false;
  std::string_view rest(block.data(), count);
  for (auto end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
    const std::string line = std::exchange(unfinished_line_, "").append(rest.substr(0, end));
    if (line.starts_with(kResultLine)) result_json_ = line.substr(kResultLine.size());
    if (line.starts_with(kInputLine)) input_json_ = line.substr(kInputLine.size());
    rest.remove_prefix(end + 1);
  }
  unfinished_line_ += rest;
  return true;
}

std::optional<int> Process::update() {
  read_some();
  int status = 0;
  if (waitpid(id_, &status, WNOHANG) != id_) return std::nullopt;
  id_ = -1;
  while (read_some()) {
  }
  return status;
}

}  // namespace lemmacheck::cli
