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
  // Whether that is known of every input outside it. Of a built or a custom one it is not.
  virtual bool knows_its_class() const { return true; }

  // Values from which the specimen can be made again, which shows it to be a member.
  virtual Input recipe(const Specimen& specimen) const { return specimen.input; }
  virtual int recipe_arity() const { return arity(); }
  // May throw if the recipe is another generator's.
  virtual std::optional<Specimen> from_recipe(Input recipe) const {
    return adopt(std::move(recipe));
  }
  // The input, built afresh on this thread's rung.
  virtual Input rebuilt(const Specimen& specimen) const { return specimen.input; }
  // Adds those of its doubles that were drawn from inside a range.
  virtual void list_drawn(const Specimen& /*specimen*/, std::vector<double>& /*drawn*/) const {}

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
// One of the choices, by an index from that source.
SourcePointer chosen_source(SourcePointer index, const std::vector<Input>& choices);
// Draws only: a move is a fresh draw. Its class is all values of the types.
SourcePointer drawn_source(int arity, std::function<Input(Random&)> draw);
// For a source whose members are known only as what its functions return. Its recipe lists the
// calls that gave a specimen.
SourcePointer traced_source(SourcePointer base);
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
  // Of a single real: whether it stands for nothing but itself, as the end of a range may not.
  std::function<bool(double)> is_drawn{};
};
SourcePointer refined_source(SourcePointer base, Refinement refinement);

// Sources of matrices, vectors, subsets and graphs, made to agree in size.
SourcePointer same_size_source(const std::vector<SourcePointer>& sources);

}  // namespace lemmacheck
