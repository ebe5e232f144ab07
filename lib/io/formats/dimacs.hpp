#pragma once

#include "io/formats/text_stream.hpp"
#include "io/formats/words.hpp"
#include "io/labelled_graph.hpp"

namespace lemmacheck::io {

// Whether the words begin like "p edge 5 4" or, for the second, are like "e 1 2".
bool is_dimacs_problem(const Words& words);
bool is_dimacs_edge(const Words& words);

// Reads the text format, or the binary one if the first line is the length of a preamble.
LabelledGraph read_dimacs(TextStream& stream, int max_order);

}  // namespace lemmacheck::io
