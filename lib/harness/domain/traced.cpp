#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "harness/domain/combinators.hpp"
#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

// One call of a domain, and the calls that made its argument.
struct Call {
  enum Kind : char { kDraw = 'd', kAround = 'a', kMove = 'm', kShrink = 'k' };

  char kind;
  std::uint64_t number;  // the state of its Random, or which of the simpler candidates was taken
  std::string detail = "-";  // the range of a draw, or the graph
  std::shared_ptr<const Call> before = nullptr;
};

class TracedDomain final : public Domain {
 public:
  explicit TracedDomain(DomainPointer base) : Domain(base->types()), base_(std::move(base)) {}

  Specimen draw(Random& random, const Range& range) const override {
    Call call{
        Call::kDraw, random.state(),
        fmt::format("{:d},{},{},{:d},{},{}", range.starts_a_walk, range.farthest, range.largest,
                    range.is_at_limit, static_cast<int>(range.corner), range.share)};
    return *traced(base_->draw(random, range), std::move(call));
  }

  std::optional<GraphFamily> graphs() const override { return base_->graphs(); }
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

  void write_recipe(const Specimen& specimen, RecipeWriter& writer) const override {
    std::vector<const Call*> calls;
    for (const Call* call = last_call(specimen).get(); call != nullptr; call = call->before.get())
      calls.push_back(call);
    std::string text;
    for (; !calls.empty(); calls.pop_back())
      text +=
          fmt::format("{}{} {} ", calls.back()->kind, calls.back()->number, calls.back()->detail);
    writer.recipe.push_back({"calls", text});
  }

  std::optional<Specimen> from_recipe(RecipeReader& recipe) const override {
    const std::optional<Input> calls = recipe.take({&type_of<std::string>()});
    std::istringstream text(calls ? calls->front().as<std::string>() : "");
    std::optional<Specimen> specimen;
    for (Call call{}; text >> call.kind >> call.number >> call.detail;) {
      specimen = repeated(call, specimen);
      if (!specimen) break;
    }
    return or_drawn(std::move(specimen), recipe.refit);
  }

  Input rebuilt(const Specimen& specimen) const override {
    return base_->rebuilt(specimen.parts.front());
  }

  std::optional<Sizes> sizes() const override { return base_->sizes(); }
  DomainPointer at_size(int size) const override { return traced_domain(base_->at_size(size)); }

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
    if (call.kind == Call::kAround) return around(from_graph6(call.detail), random);
    if (call.kind == Call::kDraw) {
      Range range;
      char comma = 0;
      unsigned corner = 0;
      std::istringstream(call.detail) >> range.starts_a_walk >> comma >> range.farthest >> comma >>
          range.largest >> comma >> range.is_at_limit >> comma >> corner >> comma >> range.share;
      range.corner = static_cast<Range::Corner>(std::min<unsigned>(corner, Range::kEnds));
      range.share = std::clamp(range.share, 0.0, 1.0);
      return draw(random, range);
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

  DomainPointer base_;
};

}  // namespace

DomainPointer traced_domain(DomainPointer base) {
  return std::make_shared<TracedDomain>(std::move(base));
}

}  // namespace lemmacheck
