#include <algorithm>
#include <cmath>
#include <map>

#include "report/page/figures.hpp"
#include "report/page/svg.hpp"

namespace lemmacheck::figures {
namespace {

constexpr Eigen::Index kMostCells = 40;
constexpr Eigen::Index kMostCellsWithNumbers = 6;
constexpr int kShades = 8;

Eigen::MatrixXd block_means(const Eigen::MatrixXd& entries) {
  Eigen::MatrixXd means(std::min(kMostCells, entries.rows()), std::min(kMostCells, entries.cols()));
  for (Eigen::Index i = 0; i < means.rows(); ++i) {
    for (Eigen::Index j = 0; j < means.cols(); ++j) {
      const Eigen::Index top = i * entries.rows() / means.rows();
      const Eigen::Index left = j * entries.cols() / means.cols();
      means(i, j) = entries
                        .block(top, left, (i + 1) * entries.rows() / means.rows() - top,
                               (j + 1) * entries.cols() / means.cols() - left)
                        .mean();
    }
  }
  return means;
}

// One path for each shade, from −kShades to kShades. What is not finite stays blank.
std::map<int, std::string> cells_by_shade(const Eigen::MatrixXd& cells) {
  double greatest = 0;
  for (const double cell : cells.reshaped()) {
    if (std::isfinite(cell)) greatest = std::max(greatest, std::abs(cell));
  }
  std::map<int, std::string> paths;
  for (Eigen::Index i = 0; i < cells.rows(); ++i) {
    for (Eigen::Index j = 0; j < cells.cols(); ++j) {
      if (!std::isfinite(cells(i, j)) || cells(i, j) == 0) continue;
      const auto depth = static_cast<int>(std::ceil(std::abs(cells(i, j)) / greatest * kShades));
      paths[cells(i, j) < 0 ? -depth : depth] += fmt::format("M{} {}h1v1h-1z", j, i);
    }
  }
  return paths;
}

}  // namespace

std::string heat_map(const Eigen::MatrixXd& entries) {
  const Eigen::MatrixXd cells = block_means(entries);
  const Eigen::Index longest = std::max(cells.rows(), cells.cols());
  const bool has_numbers = longest <= kMostCellsWithNumbers;
  const double side = has_numbers ? 48 : std::floor(240 / static_cast<double>(longest));
  const double cell_height = has_numbers || cells.rows() == 1 ? 30 : side;
  const double width = side * static_cast<double>(cells.cols());
  const double height = cell_height * static_cast<double>(cells.rows());

  Svg svg(width, height, "A heat map of the entries");
  svg.rectangle("blank", 0, 0, width, height);
  svg.add(R"svg(<g class="cells" transform="scale({} {})">)svg", side, cell_height);
  for (const auto& [shade, path] : cells_by_shade(cells)) {
    // Numbers must stay legible on the deepest shade.
    svg.add(R"(<path class="{}" opacity="{:.2f}" d="{}"/>)", shade < 0 ? "negative" : "positive",
            (has_numbers ? 0.5 : 1.0) * std::abs(shade) / kShades, path);
  }
  svg.add("</g>");
  for (int i = 0; has_numbers && i < cells.rows(); ++i) {
    for (int j = 0; j < cells.cols(); ++j) {
      const double entry = cells(i, j) + 0.0;
      const bool is_long = fmt::formatted_size("{:.3g}", entry) > 7;
      svg.label("entry", (j + 0.5) * side, (i + 0.5) * cell_height,
                fmt::format("{:.{}g}", entry, is_long ? 1 : 3));
    }
  }
  return svg.finish();
}

}  // namespace lemmacheck::figures
