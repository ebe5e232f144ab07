#pragma once

#include <string_view>

#include "io/formats/text_stream.hpp"
#include "io/formats/words.hpp"
#include "io/labelled_graph.hpp"

namespace lemmacheck::io {

// "%%MatrixMarket …", with any comment marks.
bool is_matrix_market_banner(std::string_view line);
// "n n entries".
bool is_matrix_market_size(const Words& words);

// Without a banner, the matrix is taken to be symmetric and in coordinate form.
LabelledGraph read_matrix_market(TextStream& stream, int max_order);

}  // namespace lemmacheck::io
