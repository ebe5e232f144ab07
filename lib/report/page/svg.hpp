#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <utility>

namespace lemmacheck::figures {

// Collects the elements of one picture.
class Svg {
 public:
  // `description` is what a screen reader says.
  Svg(double width, double height, std::string_view description)
      : text_(fmt::format(
            R"(<svg viewBox="0 0 {0:.0f} {1:.0f}" width="{0:.0f}" role="img" aria-label="{2}">)",
            width, height, description)) {}

  template <class... Arguments>
  void add(fmt::format_string<Arguments...> element, Arguments&&... arguments) {
    text_ += fmt::format(element, std::forward<Arguments>(arguments)...);
  }
  void line(std::string_view style, double x1, double y1, double x2, double y2) {
    add(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", style, x1, y1, x2, y2);
  }
  void rectangle(std::string_view style, double x, double y, double width, double height) {
    add(R"(<rect class="{}" x="{:.4g}" y="{:.4g}" width="{:.4g}" height="{:.4g}"/>)", style, x, y,
        width, height);
  }
  // Centred on the point.
  void label(std::string_view style, double x, double y, std::string_view words) {
    add(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", style, x, y, words);
  }

  std::string finish() const { return text_ + "</svg>"; }

 private:
  std::string text_;
};

}  // namespace lemmacheck::figures
