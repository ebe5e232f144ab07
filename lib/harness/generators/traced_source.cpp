#include <fmt/core.h>

#include <sstream>

#include "harness/generators/source.hpp"
#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

// One call of a source, and the calls that made its argument.
struct Call {
  enum Kind : char { kDraw = 'd', kStart = 's', kAround = 'a', kMove = 'm', kShrink = 'k' };

  char kind;
  std::uint64_t number;  // the state of its Random, or which of the simpler candidates was taken
  std::string detail = "-";  // the range of a start, or the graph
  std::shared_ptr<const Call> before = nullptr;
};

class TracedSource final : public Source {
 public:
  explicit TracedSource(SourcePointer base) : base_(std::move(base)) {}

  int arity() const override { return base_->arity(); }

  Specimen draw(Random& random) const override {
    Call call{Call::kDraw, random.state()};
    return *traced(base_->draw(random), std::move(call));
  }

  Specimen start(Random& random, Range range) const override {
    Call call{Call::kStart, random.state(),
              std::to_string(range.largest * (range.is_far ? -1 : 1))};
    return *traced(base_->start(random, range), std::move(call));
  }

  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    const std::uint64_t state = random.state();
    std::optional<Specimen> specimen = base_->around(graph, random);
    if (!specimen) return std::nullopt;
    return traced(std::move(specimen), {Call::kAround, state, to_graph6(graph)});
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    Call call{.kind = Call::kMove, .number = random.state(), .before = last_call(specimen)};
    return traced(base_->move(specimen.parts.front(), random), std::move(call));
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    std::uint64_t place = 0;
    return base_->shrink(specimen.parts.front(), [&](Specimen simpler) {
      return offer(
          *traced(std::move(simpler),
                  {.kind = Call::kShrink, .number = place++, .before = last_call(specimen)}));
    });
  }

  std::optional<Specimen> adopt(Input input) const override {
    return traced(base_->adopt(std::move(input)), {.kind = '?', .number = 0});
  }
  bool knows_its_class() const override { return false; }

  Input recipe(const Specimen& specimen) const override {
    std::vector<const Call*> calls;
    for (const Call* call = last_call(specimen).get(); call != nullptr; call = call->before.get())
      calls.push_back(call);
    std::string text;
    for (; !calls.empty(); calls.pop_back())
      text +=
          fmt::format("{}{} {} ", calls.back()->kind, calls.back()->number, calls.back()->detail);
    return {text};
  }
  int recipe_arity() const override { return 1; }

  std::optional<Specimen> from_recipe(Input recipe) const override {
    std::istringstream text(std::get<std::string>(recipe[0]));
    std::optional<Specimen> specimen;
    for (Call call{}; text >> call.kind >> call.number >> call.detail;) {
      specimen = repeated(call, specimen);
      if (!specimen) break;
    }
    return specimen;
  }

  Input rebuilt(const Specimen& specimen) const override {
    return base_->rebuilt(specimen.parts.front());
  }
  void list_drawn(const Specimen& specimen, std::vector<double>& drawn) const override {
    base_->list_drawn(specimen.parts.front(), drawn);
  }

 private:
  static std::shared_ptr<const Call> last_call(const Specimen& specimen) {
    return std::any_cast<std::shared_ptr<const Call>>(specimen.state);
  }

  static std::optional<Specimen> traced(std::optional<Specimen> inner, Call call) {
    if (!inner) return std::nullopt;
    Specimen outer{.input = inner->input, .state = std::make_shared<const Call>(std::move(call))};
    outer.parts.push_back(std::move(*inner));
    return outer;
  }

  std::optional<Specimen> repeated(const Call& call, const std::optional<Specimen>& last) const {
    Random random = Random::resumed(call.number);
    if (call.kind == Call::kDraw) return draw(random);
    if (call.kind == Call::kAround) return around(from_graph6(call.detail), random);
    if (call.kind == Call::kStart) {
      const int largest = std::stoi(call.detail);
      return start(random, {.is_far = largest < 0, .largest = std::abs(largest)});
    }
    if (last && call.kind == Call::kMove) return move(*last, random);
    std::optional<Specimen> taken;
    if (last && call.kind == Call::kShrink) {
      shrink(*last, [&](Specimen simpler) {
        if (last_call(simpler)->number == call.number) taken = std::move(simpler);
        return taken.has_value();
      });
    }
    return taken;
  }

  SourcePointer base_;
};

}  // namespace

SourcePointer traced_source(SourcePointer base) {
  return std::make_shared<TracedSource>(std::move(base));
}

}  // namespace lemmacheck
