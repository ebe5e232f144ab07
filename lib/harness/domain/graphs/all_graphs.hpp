#pragma once

#include <sys/types.h>

#include <cstdio>
#include <deque>
#include <string>
#include <vector>

#include "harness/domain/graphs/graph_class.hpp"

namespace lemmacheck {

inline constexpr int kMaxListedOrder = 32;

// Every graph of a class and an order, once up to isomorphism, from nauty's geng or gentreeg. Those
// cannot ask for every class, so some graphs outside it may come too.
class AllGraphs {
 public:
  // Part `part` of `parts`, counted from 0.
  AllGraphs(const GraphClass& members, int order, int part = 0, int parts = 1);
  AllGraphs(const AllGraphs&) = delete;
  AllGraphs& operator=(const AllGraphs&) = delete;
  ~AllGraphs() { stop(); }

  // The next ones in graph6 or sparse6; fewer only at the end. Throws std::runtime_error if the
  // program is missing, or ends before its list does.
  std::vector<std::string> next(std::size_t most);

 private:
  void start(std::vector<std::string> words);
  // Whether it had ended well.
  bool stop();

  std::deque<std::vector<std::string>> commands_;
  std::FILE* output_ = nullptr;
  pid_t process_ = 0;
};

}  // namespace lemmacheck
