#pragma once

#include <any>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "harness/domain/graphs/graph_class.hpp"
#include "harness/domain/recipe.hpp"
#include "harness/domain/sizes.hpp"

// Generators with their types erased. The harness works on these; claims use Generator<T>.
namespace lemmacheck {

// An input, and apart from it how its domain made it. Moves and shrinks act on the latter.
struct Specimen {
  Input input;
  // The specimens of the domains that its own is made of.
  std::vector<Specimen> parts{};
  std::any state{};
  // In a domain with a size: that, and how far moves may grow it.
  int size = 0;
  int ceiling = 0;
  bool is_far = false;  // it is larger than any random case
  // It is a real number from inside a range, and so stands for nothing but itself.
  bool is_drawn = false;
  // What a file calls the vertices of its graph. Shrinking carries them along.
  std::vector<std::string> labels{};

  // The part that has the first graph and its size, or else this.
  Specimen& graph_part();
  bool has_far_part() const;
};

// Takes a candidate, and returns true to stop being offered more.
using Offer = std::function<bool(Specimen)>;

// What a draw is for, and how large it may be.
struct Range {
  enum Corner {
    kNone,
    kAny,   // values at which lemmas break: zero, the identity, a star, a tiny probability
    kEnds,  // the same, but numbers only from the ends of their ranges
  };

  bool starts_a_walk = false;
  // How far it may go past the sizes of random cases, within Sizes::reach.
  int farthest = 0;
  int largest = kLargestSize;
  bool is_at_limit = false;  // of those sizes
  Corner corner = kNone;
  double share = 1;  // of each range of sizes or numbers, from its simple end: RapidCheck's size

  int greatest_of(const Sizes& sizes) const;
};

// No list of small inputs goes on past so many.
inline constexpr double kMostSmallCases = 1e8;

// A part of such a list. It lasts as long as its domain.
struct Chapter {
  double count;
  // Nothing for a place whose value is not in the class.
  std::function<std::optional<Specimen>(std::int64_t, Random&)> at;
  // What this chapter holds together with those before it, as in "integers from 1 to 8".
  std::string contents;
  bool draws_the_rest = false;

  // With another specimen made of each.
  Chapter mapped(std::function<std::optional<Specimen>(Specimen, Random&)> function) const;
};

struct GraphFamily {
  GraphClass members;
  Sizes orders;
};

class Domain;
using DomainPointer = std::shared_ptr<const Domain>;

// A class of inputs. Everything that a domain draws, moves or shrinks is a member.
class Domain : public std::enable_shared_from_this<Domain> {
 public:
  explicit Domain(Signature types) : types_(std::move(types)) {}
  virtual ~Domain() = default;

  const Signature& types() const { return types_; }

  virtual Specimen draw(Random& random, const Range& range) const = 0;
  // A neighbour for the search to try, if it finds one.
  virtual std::optional<Specimen> move(const Specimen& /*specimen*/, Random& random) const {
    return draw(random, {});
  }
  // Offers simpler specimens, boldest first, and says whether one was taken.
  virtual bool shrink(const Specimen& /*specimen*/, const Offer& /*offer*/) const { return false; }

  // An input from elsewhere, unless it is known to lie outside the class.
  virtual std::optional<Specimen> adopt(Input input) const = 0;
  // Whether that is known of every input outside it. Of a built or a custom one it is not.
  virtual bool knows_its_class() const { return true; }
  // Its small members, simplest first, if they can be listed. Graphs are listed by their family.
  virtual std::vector<Chapter> small_cases() const { return {}; }
  // Of the first graph that it draws, or builds from.
  virtual std::optional<GraphFamily> graphs() const { return std::nullopt; }
  // A member that has this graph as that one, with any other values drawn.
  virtual std::optional<Specimen> around(const Graph& /*graph*/, Random& /*random*/) const {
    return std::nullopt;
  }

  // Unless these are overridden, an input is its own recipe.
  virtual void write_recipe(const Specimen& specimen, RecipeWriter& writer) const;
  // Whatever the recipe, the result is a member.
  virtual std::optional<Specimen> from_recipe(RecipeReader& recipe) const;
  // The input, built afresh on this thread's rung.
  virtual Input rebuilt(const Specimen& specimen) const { return specimen.input; }

  // Of the matrices, vectors and graphs that it draws or builds from, if there are any.
  virtual std::optional<Sizes> sizes() const { return std::nullopt; }
  // The domain in which all of those have that size, and keep it.
  virtual DomainPointer at_size(int /*size*/) const { return shared_from_this(); }

  Recipe recipe_of(const Specimen& specimen) const;
  // The member that another domain's specimen becomes here.
  std::optional<Specimen> refitted(const Domain& other, const Specimen& specimen, Refit how) const;
  // The specimen of an input, if the recipe or the input itself shows it to be a member.
  std::optional<Specimen> confirm(const Input& input, const Recipe& recipe) const;

 protected:
  // An input that is its own recipe, brought as near to the class as the refit allows.
  virtual Input fitted(Input input, const Refit& /*how*/) const { return input; }
  // Real coordinates for an input that is its own recipe, if it has any.
  virtual std::optional<Chart> chart_at(const Value& /*value*/, Random& /*random*/) const {
    return std::nullopt;
  }
  // The specimen, or a fresh draw if there is none and the refit allows that.
  std::optional<Specimen> or_drawn(std::optional<Specimen> specimen, const Refit& how) const;

 private:
  Signature types_;
};

}  // namespace lemmacheck
