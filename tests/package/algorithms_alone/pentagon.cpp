#include <algorithms/graph/families.hpp>
#include <algorithms/sdp/theta.hpp>

int main() { return square(lemmacheck::theta(lemmacheck::cycle_graph(5))).contains(5) ? 0 : 1; }
