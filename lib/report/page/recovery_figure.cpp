#include <algorithm>
#include <cmath>

#include "report/page/figures.hpp"
#include "report/page/svg.hpp"

namespace lemmacheck::figures {
namespace {

// From data to the picture's coordinates.
struct Frame {
  static constexpr double kLeft = 38;
  static constexpr double kRight = 330;
  static constexpr double kTop = 10;
  static constexpr double kBottom = 170;

  double greatest_ratio;

  double x(double ratio) const { return kLeft + (kRight - kLeft) * ratio / greatest_ratio; }
  static double y(double rate) { return kBottom - (kBottom - kTop) * rate; }
  std::string point(const RecoveryRate& row, double rate) const {
    return fmt::format("{:.1f},{:.1f} ", x(row.point.ratio()), y(rate));
  }
};

void draw_axes(Svg& svg, const Frame& frame) {
  for (const double rate : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    svg.line(rate == 0 ? "axis" : "grid", Frame::kLeft, Frame::y(rate), Frame::kRight,
             Frame::y(rate));
    svg.label("tick", Frame::kLeft / 2 - 2, Frame::y(rate), fmt::format("{}%", 100 * rate));
  }
  const double step = std::exp2(std::ceil(std::log2(frame.greatest_ratio / 8)));
  for (int i = 0; i * step <= frame.greatest_ratio; ++i) {
    svg.line("axis", frame.x(i * step), Frame::kBottom, frame.x(i * step), Frame::kBottom + 4);
    svg.label("tick", frame.x(i * step), Frame::kBottom + 14, fmt::format("{:.3g}", i * step));
  }
  svg.label("tick", (Frame::kLeft + Frame::kRight) / 2, Frame::kBottom + 31, "k / √n");
}

void draw_curve(Svg& svg, const Frame& frame, const std::vector<RecoveryRate>& rows) {
  std::string curve;
  std::string band;
  for (const RecoveryRate& row : rows) {
    curve += frame.point(row, row.rate());
    band.insert(0, frame.point(row, row.interval().lower));
    band += frame.point(row, row.interval().upper);
  }
  svg.add(R"(<g class="series {}"><polygon points="{}"/><polyline points="{}"/>)",
          kAdversaryNames.at(static_cast<int>(rows.front().point.adversary)), band, curve);
  for (const RecoveryRate& row : rows) {
    svg.add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.5"><title>k = {}: {} of {}</title></circle>)",
            frame.x(row.point.ratio()), Frame::y(row.rate()), row.point.clique_size, row.successes,
            row.samples);
  }
  svg.add("</g>");
}

}  // namespace

std::string recovery_curves(const std::vector<std::vector<RecoveryRate>>& series) {
  Frame frame{0};
  for (const auto& rows : series)
    frame.greatest_ratio = std::max(frame.greatest_ratio, rows.back().point.ratio());
  Svg svg(Frame::kRight + 10, Frame::kBottom + 40, "Recovery rate against k over the root of n");
  draw_axes(svg, frame);
  for (const auto& rows : series) draw_curve(svg, frame, rows);
  return svg.finish();
}

}  // namespace lemmacheck::figures
