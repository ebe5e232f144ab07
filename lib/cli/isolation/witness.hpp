#pragma once

#include <string_view>

#include "cli/isolation/board.hpp"

// Within a child: shows on the board which case each thread runs, and sends the supervisor the
// input of one that crashes, exits or is summoned for taking too long.
namespace lemmacheck::cli::witness {

// Call it once, while the process has one thread. With a journal every input is sent beforehand.
void begin(Board& board, int pipe, bool keeps_journal);

// Sends the result. From then on an exit is in order.
void end_with(std::string_view result_json);

}  // namespace lemmacheck::cli::witness
