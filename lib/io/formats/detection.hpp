#pragma once

#include "io/formats/source.hpp"
#include "io/graph_format.hpp"

namespace lemmacheck::io {

// The format that the first lines announce, or kDetect for a plain table. Rewinds the source.
GraphFormat announced_format(Source& source);

}  // namespace lemmacheck::io
