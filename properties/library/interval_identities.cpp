#include <lemmacheck.hpp>

using namespace lemmacheck;

// An identity has no slack, so an error bound that is too small refutes it.
CLAIM(interval_arithmetic, "Intervals obey the laws of a field, at every scale")
    .source("The contract of Interval")
    .for_all(gen::vector({3, 3}), [](const Vector& numbers) {
      const Interval a = numbers[0] / 3, b = numbers[1], c = numbers[2] + a;
      return (a + b) - b == a && a * (b + c) == a * b + a * c && sqrt(square(c)) == abs(c) &&
             pow(a, 3) == a * a * a && max(a, c) + min(a, c) == a + c && min(a, c) <= a &&
             implies(b != 0, a / b * b == a && pow(b, -2) * b * b == 1);
    });

CLAIM(interval_functions,
      "The elementary functions of intervals invert each other, and obey their addition laws")
    .source("The contract of Interval")
    .for_all(gen::real(-1.5, 1.5), gen::log_real(1e-3, 30), [](double s, double t) {
      const Interval x = s, y = t;
      return floor(x) <= x && x <= ceil(x) && ceil(x) - floor(x) <= 2 && log(exp(y)) == y &&
             exp(x + y) == exp(x) * exp(y) && pow(y, 0.5) == sqrt(y) &&
             pow(y, x) * pow(y, 2.0) == pow(y, x + 2) && asin(sin(x)) == x &&
             acos(cos(x)) == abs(x) && sin(x + y) == sin(x) * cos(y) + cos(x) * sin(y) &&
             sin(y + Interval::pi()) == -sin(y);
    });
