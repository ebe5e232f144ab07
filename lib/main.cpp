#include "cli/run.hpp"

int main(int argc, char** argv) { return lemmacheck::cli::run(argc, argv); }
