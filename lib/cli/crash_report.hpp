#pragma once

namespace lemmacheck::cli {

// From now on, a claim that crashes the program is named on standard error, with its input.
void report_crashes();

}  // namespace lemmacheck::cli
