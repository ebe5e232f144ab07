#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/claim/case.hpp"
#include "harness/claim/verdict.hpp"
#include "harness/domain/generator.hpp"

namespace lemmacheck {

// A claim with its types erased: all that the checkers see.
struct ClaimDefinition {
  std::string id;
  std::string statement;
  std::string source;
  std::string remark;
  std::string file;
  int line = 0;
  Verdict expected = Verdict::kHolds;

  static constexpr std::int64_t kUsualCases = 10'000;
  std::int64_t cases = kUsualCases;
  std::optional<std::int64_t> search_cases;
  int points = 20;
  double case_seconds = 60;
  std::vector<std::string> required_classes;

  DomainPointer inputs;
  std::vector<std::string> input_names;
  // Exactly one of these is set.
  std::function<Truth(const Input&)> body;
  std::function<Chance(const Input&)> chance;

  // The name of the folder that holds the claim's file.
  std::string subject() const;
  // The input under the claim's names for it.
  std::vector<NamedValue> named(const Input& input) const;
};

// Builds a claim: see docs/claims.md.
class Claim {
 public:
  Claim(std::string id, std::string statement, const char* file = __builtin_FILE(),
        int line = __builtin_LINE());

  // Where the statement comes from.
  Claim& source(std::string_view text);
  // A caveat that is shown with every result.
  Claim& remark(std::string_view text);
  Claim& expect(Verdict verdict);
  // How many cases must meet the hypothesis. Of a probabilistic claim, the samples at all points.
  Claim& cases(std::int64_t count);
  // The evaluations of the search that follows the random cases, in place of its usual budget.
  Claim& search_cases(std::int64_t count);
  // How many parameter points share the samples of a probabilistic claim.
  Claim& points(int count);
  // How long one case, or one sample, may take before the body counts as endless.
  Claim& case_seconds(double seconds);
  // The claim is vacuous unless classify() puts some case in this class.
  Claim& must_reach(std::string_view name);
  // Names for the body's arguments, as failures print them.
  Claim& named(std::initializer_list<std::string_view> names);

  // for_all(generators..., body). A generator of tuples gives the body an argument for each member.
  // The body returns a Truth, a bool or a Chance, and is called from several threads at once.
  template <class... Arguments>
  Claim& for_all(const Arguments&... arguments) {
    constexpr std::size_t kGenerators = sizeof...(Arguments) - 1;
    const std::tuple<const Arguments&...> all(arguments...);
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      definition_.inputs = product_domain({domain_of(std::get<I>(all))...});
      set_body(ArgumentsOf<std::tuple_element_t<I, std::tuple<Arguments...>>...>(),
               std::get<kGenerators>(all));
    }(std::make_index_sequence<kGenerators>());
    return *this;
  }

  const ClaimDefinition& definition() const { return definition_; }

 private:
  template <class... Given, class Returned, class... Taken>
  static constexpr bool truncates(Types<Given...> /*given*/,
                                  std::function<Returned(Taken...)>* /*body*/) {
    if constexpr (sizeof...(Given) != sizeof...(Taken)) {
      return false;
    } else {
      return ((std::is_floating_point_v<Given> && std::is_integral_v<std::remove_cvref_t<Taken>>) ||
              ...);
    }
  }

  template <class... Parameters, class Body>
  void set_body(Types<Parameters...> types, const Body& body) {
    static_assert(
        std::invocable<const Body&, const Parameters&...>,
        "lemmacheck: unless the body has an error of its own, shown above, it needs one parameter "
        "for each "
        "value that the generators give, in their order, each by value or as a const reference");
    if constexpr (requires { &Body::operator(); }) {
      static_assert(
          !truncates(Types<Parameters...>(), static_cast<decltype(std::function(body))*>(nullptr)),
          "lemmacheck: the body takes a generated real number as an integer");
    }
    using Returned = std::invoke_result_t<const Body&, const Parameters&...>;
    static_assert(!std::is_void_v<Returned>,
                  "lemmacheck: the body returns nothing. End it with its conclusion, as in "
                  "`return lhs <= rhs;`");
    static_assert(std::is_void_v<Returned> || std::same_as<Returned, Chance> ||
                      std::convertible_to<Returned, Truth>,
                  "lemmacheck: the body must return a comparison, a bool or "
                  "except_with_probability(...)");
    if constexpr (std::same_as<Returned, Chance>) {
      definition_.chance = taking_input(types, body);
    } else if constexpr (std::convertible_to<Returned, Truth>) {
      definition_.body = taking_input(types, body);
    }
  }

  ClaimDefinition definition_;
};

// Adds a claim to those of this program.
void add(const Claim& claim);

struct Registration {
  Registration(const Claim& claim) { add(claim); }
  Registration(void (*add_claims)()) { add_claims(); }
};

}  // namespace lemmacheck

#define LEMMACHECK_JOIN_TOKENS(a, b) a##b
#define LEMMACHECK_JOIN(a, b) LEMMACHECK_JOIN_TOKENS(a, b)
#define LEMMACHECK_REGISTRATION \
  static const ::lemmacheck::Registration LEMMACHECK_JOIN(lemmacheck_claim_, __COUNTER__)

// CLAIM(id, "statement").source(...).for_all(generators..., body);
#define CLAIM(id, statement) LEMMACHECK_REGISTRATION = ::lemmacheck::Claim(#id, statement)

// For a table of claims: CLAIMS { for (...) add(Claim(id, statement).for_all(...)); };
#define CLAIMS LEMMACHECK_REGISTRATION = +[]
