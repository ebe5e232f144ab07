#pragma once

#include <any>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "algorithms/numeric/random.hpp"
#include "io/value.hpp"

// Generators with their types erased. The checkers work on these; claims use Generator<T>.
namespace lemmacheck {

// A generated input, with whatever its source needs to change it.
struct Specimen {
  Input input;
  std::vector<Specimen> parts{};
  std::any state{};
  // What a file calls the vertices of its graph. Shrinking carries them along.
  std::vector<std::string> labels{};

  // The innermost part that has the first graph, or else this.
  Specimen& graph_part();
};

// Takes a candidate, and returns true to stop being offered more.
using Offer = std::function<bool(Specimen)>;

// The sizes that a search may use.
struct Range {
  bool is_far = false;  // up to Sizes::reach, and not only those of random cases
  int largest = std::numeric_limits<int>::max();
};

// A class of inputs. Everything that a source returns is a member.
class Source {
 public:
  virtual ~Source() = default;

  // The number of values in an input.
  virtual int arity() const = 0;
  virtual Specimen draw(Random& random) const = 0;
  // Where a search begins.
  virtual Specimen start(Random& random, Range /*range*/) const { return draw(random); }
  // A neighbour for the search to try, if it finds one.
  virtual std::optional<Specimen> move(const Specimen& specimen, Random& random) const = 0;
  // Offers simpler specimens, boldest first, and says whether one was taken.
  virtual bool shrink(const Specimen& specimen, const Offer& offer) const = 0;
  // An input from elsewhere, unless it is known to lie outside the class.
  virtual std::optional<Specimen> adopt(Input input) const = 0;
  // A member that has this graph as its first, with any other values drawn.
  virtual std::optional<Specimen> around(const Graph& /*graph*/, Random& /*random*/) const {
    return std::nullopt;
  }
};

using SourcePointer = std::shared_ptr<const Source>;

// The inputs of several sources, one after the other.
SourcePointer product_source(std::vector<SourcePointer> factors);
// The image of a source. Moves and shrinks act on the values it is built from.
SourcePointer built_source(SourcePointer base, int arity, std::function<Input(const Input&)> build);
// Draws only: a move is a fresh draw.
SourcePointer drawn_source(int arity, std::function<Input(Random&)> draw);
// A source that throws std::invalid_argument when used. Generators are made before main() begins,
// where an exception could not be reported.
SourcePointer faulty_source(int arity, std::string fault);

// Changes to a source. Those left empty change nothing.
struct Refinement {
  std::function<bool(const Input&)> admits{};
  std::function<Input(const Input&, Random&)> move{};
  std::function<std::vector<Input>(const Input&)> shrinks{};
  SourcePointer other_draws{};
  double other_share = 0;
};
SourcePointer refined_source(SourcePointer base, Refinement refinement);

// Sources of matrices, vectors, subsets and graphs, made to agree in size.
SourcePointer same_size_source(const std::vector<SourcePointer>& sources);

}  // namespace lemmacheck
