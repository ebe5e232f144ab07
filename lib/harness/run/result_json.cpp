#include "harness/run/result_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "io/graph6.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck {
namespace {

constexpr int kResultVersion = 1;

// A result of this version of the format may lack an optional key.
enum class Key { kRequired, kOptional };

// Each record lists its keys once, for both writing and reading.
template <class Record, class Visit>
void for_each_key(Record& record, Visit visit) {
  using Type = std::remove_const_t<Record>;
  if constexpr (std::same_as<Type, CaseReport>) {
    visit("inputs", record.inputs);
    visit("margin", record.margin);
    visit("comparison", record.comparison);
    visit("notes", record.notes);
    visit("origin", record.origin);
    visit("labels", record.labels);
    visit("saved", record.saved);
    visit("recipe", record.recipe, Key::kOptional);
  } else if constexpr (std::same_as<Type, Power>) {
    visit("points", record.points);
    visit("false_alarm_rate", record.false_alarm_rate);
    visit("claimed_failure_rate", record.claimed_failure_rate);
    visit("detectable_failure_rate", record.detectable_failure_rate);
    visit("weakest_claimed_failure_rate", record.weakest_claimed_failure_rate, Key::kOptional);
    visit("weakest_detectable_failure_rate", record.weakest_detectable_failure_rate,
          Key::kOptional);
  } else {
    visit("id", record.id);
    visit("verdict", record.verdict);
    visit("expected", record.expected);
    visit("cases", record.counts.cases);
    visit("margin", record.margin);
    visit("seconds", record.seconds);
    visit("counterexample", record.counterexample);
    visit("reason", record.reason);
    visit("statement", record.statement);
    visit("source", record.source);
    visit("subject", record.subject);
    visit("remark", record.remark);
    visit("command", record.command);
    visit("input", record.input);
    visit("tight", record.counts.tight);
    visit("discarded", record.counts.discarded);
    visit("borderline", record.counts.borderline);
    visit("undecided", record.counts.undecided);
    visit("broken", record.counts.broken);
    visit("largest_size", record.counts.largest_size);
    visit("margin_histogram", record.counts.margins);
    visit("classes", record.counts.classes);
    visit("search_evaluations", record.search_evaluations);
    visit("saved_cases", record.saved_cases);
    visit("power", record.power);
    visit("worst_violation", record.worst_violation);
    visit("closest", record.closest);
    visit("undecided_case", record.undecided_case);
    visit("seed", record.seed);
    visit("replay_seed", record.replay_seed);
    visit("shard", record.shard.index);
    visit("shards", record.shard.count);
    visit("replay", record.replay);
    visit("build", record.build);
    visit("fault", record.fault, Key::kOptional);
    visit("skipped", record.counts.skipped, Key::kOptional);
    visit("unsettled", record.counts.unsettled, Key::kOptional);
    visit("climbed", record.counts.climbed, Key::kOptional);
    visit("limit", record.limit, Key::kOptional);
    visit("passed_over", record.passed_over, Key::kOptional);
    visit("premises", record.counts.premises, Key::kOptional);
    visit("options", record.options, Key::kOptional);
    visit("saved_digest", record.saved_digest, Key::kOptional);
    visit("input_digest", record.input_digest, Key::kOptional);
    visit("next", record.next, Key::kOptional);
    visit("small_cases", record.small_cases, Key::kOptional);
    visit("corner_cases", record.corner_cases, Key::kOptional);
    visit("exhausted", record.exhausted, Key::kOptional);
    visit("too_slow", record.was_too_slow, Key::kOptional);
    visit("up_to", record.up_to, Key::kOptional);
    visit("by_size", record.counts.by_size, Key::kOptional);
    visit("tight_graphs", record.counts.tight_graphs, Key::kOptional);
  }
}

template <class T>
concept IsRecord = std::same_as<T, Result> || std::same_as<T, CaseReport> || std::same_as<T, Power>;

template <class T>
concept IsOptional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
Json written(const T& value) {
  if constexpr (IsOptional<T>) {
    return value ? written(*value) : Json();
  } else if constexpr (std::is_enum_v<T>) {
    return to_string(value);
  } else if constexpr (IsRecord<T>) {
    Json json = Json::object();
    if constexpr (std::same_as<T, CaseReport>) {
      const auto is_graph = [](const NamedValue& input) {
        return input.value.get_if<Graph>() != nullptr;
      };
      if (std::ranges::count_if(value.inputs, is_graph) == 1) {
        json["graph6"] =
            to_graph6(std::ranges::find_if(value.inputs, is_graph)->value.template as<Graph>());
      }
    }
    for_each_key(value, [&](const char* key, const auto& member, Key = Key::kRequired) {
      json[key] = written(member);
    });
    return json;
  } else if constexpr (std::same_as<T, decltype(Counts::by_size)>) {
    Json json = Json::object();
    for (const auto& [size, count] : value) json[std::to_string(size)] = count;
    return json;
  } else {
    return value;
  }
}

template <class Choice>
Choice choice_named(const Json& json, std::span<const std::string_view> names, const char* what) {
  const auto name = std::ranges::find(names, json.get<std::string>());
  if (name == names.end()) throw std::invalid_argument(one_line(json) + " is not a " + what);
  return static_cast<Choice>(name - names.begin());
}

template <class T>
void read_into(T& value, const Json& json) {
  if constexpr (IsOptional<T>) {
    if (!json.is_null()) read_into(value.emplace(), json);
  } else if constexpr (std::same_as<T, Verdict>) {
    value = choice_named<Verdict>(json, kVerdictNames, "verdict");
  } else if constexpr (std::same_as<T, Fault>) {
    value = choice_named<Fault>(json, kFaultNames, "fault");
  } else if constexpr (IsRecord<T>) {
    for_each_key(value, [&](const char* key, auto& member, Key need = Key::kRequired) {
      if (need == Key::kRequired || json.contains(key)) read_into(member, json.at(key));
    });
  } else if constexpr (std::same_as<T, std::vector<NamedValue>>) {
    value = values_from(json);
  } else if constexpr (std::same_as<T, decltype(Counts::by_size)>) {
    for (const auto& [size, count] : json.items()) count.get_to(value[std::stoi(size)]);
  } else {
    json.get_to(value);
  }
}

}  // namespace

std::string to_json_line(const Result& result) {
  Json json = written(result);
  json["version"] = kResultVersion;
  return one_line(json);
}

Result result_from_json(std::string_view text) {
  const Json json = parse_json(text);
  if (json.at("version") != kResultVersion) {
    throw std::invalid_argument(
        fmt::format("it has format version {}, and this lemmacheck reads version {}",
                    one_line(json.at("version")), kResultVersion));
  }
  Result result;
  read_into(result, json);
  if (result.shard.index < 1 || result.shard.index > result.shard.count ||
      result.shard.count > kMaxShards) {
    throw std::invalid_argument("its shard is not one of its shards");
  }
  return result;
}

}  // namespace lemmacheck
