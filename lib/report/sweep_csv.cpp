#include "report/sweep_csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <istream>
#include <ostream>
#include <span>
#include <sstream>
#include <stdexcept>

#include "io/input_error.hpp"

namespace lemmacheck {
namespace {

constexpr std::string_view kHeader =
    "method,adversary,n,k,samples,successes,ratio,rate,lower,upper";
constexpr std::size_t kColumns = std::ranges::count(kHeader, ',') + 1;

template <class Enum>
Enum named(const std::string& field, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, field);
  if (found == names.end()) {
    throw std::invalid_argument(fmt::format("'{}' is none of {}", field, fmt::join(names, ", ")));
  }
  return static_cast<Enum>(found - names.begin());
}

int integer(const std::string& field, std::string_view column, int least, int greatest) {
  int value = 0;
  const char* const last = field.data() + field.size();
  const auto [end, error] = std::from_chars(field.data(), last, value);
  if (error != std::errc() || end != last || value < least || value > greatest) {
    throw std::invalid_argument(fmt::format("{} must be an integer from {} to {}, not '{}'", column,
                                            least, greatest, field));
  }
  return value;
}

RecoveryRate parse_line(const std::string& line) {
  std::vector<std::string> fields;
  std::istringstream stream(line);
  for (std::string field; std::getline(stream, field, ',');) fields.push_back(field);
  if (fields.size() != kColumns) {
    throw std::invalid_argument(fmt::format("expected {} fields, not {}", kColumns, fields.size()));
  }
  const int order = integer(fields[2], "n", 1, Graph::kMaxOrder);
  const int samples = integer(fields[4], "samples", 1, std::numeric_limits<int>::max());
  return {{named<SweepMethod>(fields[0], kSweepMethodNames),
           named<Adversary>(fields[1], kAdversaryNames), order, integer(fields[3], "k", 1, order)},
          samples,
          integer(fields[5], "successes", 0, samples)};
}

}  // namespace

void write_sweep_csv(std::ostream& out, const std::vector<RecoveryRate>& rates) {
  out << kHeader << '\n';
  for (const RecoveryRate& row : rates) {
    const SweepPoint& point = row.point;
    const auto [lower, upper] = row.interval();
    out << fmt::format("{},{},{},{},{},{},{:.6g},{:.6g},{:.6g},{:.6g}\n",
                       kSweepMethodNames.at(static_cast<int>(point.method)),
                       kAdversaryNames.at(static_cast<int>(point.adversary)), point.order,
                       point.clique_size, row.samples, row.successes, point.ratio(), row.rate(),
                       lower, upper);
  }
}

std::vector<RecoveryRate> read_sweep_csv(std::istream& in, const std::string& file) {
  std::vector<RecoveryRate> rates;
  std::int64_t number = 1;
  for (std::string line; std::getline(in, line); ++number) {
    if (line.ends_with('\r')) line.pop_back();
    if (number == 1 && line != kHeader) {
      throw InputError(file, number, fmt::format("expected the header {}", kHeader));
    }
    try {
      if (number > 1 && !line.empty()) rates.push_back(parse_line(line));
    } catch (const std::invalid_argument& error) {
      throw InputError(file, number, error.what());
    }
  }
  if (rates.empty()) throw InputError(file, number, "the sweep has no point");
  return rates;
}

}  // namespace lemmacheck
