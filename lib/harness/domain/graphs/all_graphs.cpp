#include "harness/domain/graphs/all_graphs.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace lemmacheck {

AllGraphs::AllGraphs(const GraphClass& members, int order, int part, int parts) {
  const std::string n = std::to_string(order), share = fmt::format("{}/{}", part, parts);
  const bool is_forest = members.min_girth > order;
  if (is_forest && members.connected) {
    commands_.push_back({"gentreeg", "-q", n, share});
    return;
  }
  const bool is_bipartite = members.bipartite || is_forest;
  const std::string flags = fmt::format("-q{}{}",
                                        is_bipartite            ? "b"
                                        : members.min_girth > 3 ? "t"
                                                                : "",
                                        members.min_girth > 4 ? "f" : "");
  if (is_forest) {
    commands_.push_back({"geng", flags, n, fmt::format("0:{}", order - 1), share});
  } else if (members.regular) {
    // Without a triangle, no degree exceeds n/2.
    for (int degree = 0; degree <= (flags == "-q" ? order - 1 : order / 2); ++degree) {
      if (degree * order % 2 != 0) continue;
      commands_.push_back({"geng", flags, fmt::format("-d{0}D{0}", degree), n, share});
    }
  } else {
    commands_.push_back({"geng", flags + (members.connected ? "c" : ""), n, share});
  }
}

void AllGraphs::start(std::vector<std::string> words) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe can be opened");
  // So that it goes on listing while a batch is judged.
  fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  const auto is_started_as = [&](const std::string& name) {
    return posix_spawnp(&process_, name.c_str(), &actions, nullptr, arguments.data(), environ) == 0;
  };
  // Debian puts a prefix before the names of nauty's programs.
  const bool is_started = is_started_as("nauty-" + words.front()) || is_started_as(words.front());
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (!is_started) {
    close(ends[0]);
    throw std::runtime_error(fmt::format(
        "small graphs are listed by nauty, and neither nauty-{0} nor {0} is on the PATH. Install "
        "the package nauty",
        words.front()));
  }
  output_ = fdopen(ends[0], "r");
}

bool AllGraphs::stop() {
  if (output_ == nullptr) return true;
  if (std::feof(output_) == 0) kill(process_, SIGKILL);
  std::fclose(std::exchange(output_, nullptr));
  int status = 0;
  return waitpid(process_, &status, 0) == process_ && status == 0;
}

std::vector<std::string> AllGraphs::next(std::size_t most) {
  std::vector<std::string> lines;
  std::array<char, 256> line{};  // A graph of the greatest order takes 84.
  while (lines.size() < most && (output_ != nullptr || !commands_.empty())) {
    if (output_ == nullptr) {
      start(std::move(commands_.front()));
      commands_.pop_front();
    }
    if (std::fgets(line.data(), line.size(), output_) == nullptr) {
      if (!stop()) throw std::runtime_error("nauty ended before it had listed all graphs");
    } else if (const std::string_view text = line.data(); text.ends_with('\n')) {
      lines.emplace_back(text.substr(0, text.size() - 1));
    }
  }
  return lines;
}

}  // namespace lemmacheck
