#pragma once

#include "io/formats/text_stream.hpp"
#include "io/graph_format.hpp"

namespace lemmacheck::io {

// The format that the first lines announce, or kDetect for a plain table. Rewinds the stream.
GraphFormat announced_format(TextStream& stream);

}  // namespace lemmacheck::io
