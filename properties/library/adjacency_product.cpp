#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

// Entry v of Ax is off by at most the degree of v times the rounding of one entry of x.
Truth is_product(const Graph& graph, const Eigen::VectorXd& x, int digits, int stride) {
  const Eigen::VectorXd product = adjacency_product(graph, x, digits);
  const double largest = x.lpNorm<Eigen::Infinity>();
  const Interval rounding = pow(Interval(2), 3.1 - 7 * digits) * largest;
  return for_each_index((graph.order() + stride - 1) / stride, [&](int i) {
    const int v = graph.order() - 1 - i * stride;
    Interval exact;
    graph.for_each_neighbour(v, [&](int u) { exact += Interval::exactly(x[u]); });
    return abs(Interval::exactly(product[v]) - exact) <= graph.degree(v) * rounding;
  });
}

}  // namespace

CLAIM(fixed_point_product, "With d digits, Ax is exact for an x within 2^(3.1 − 7d)·max|xᵥ| of it")
    .source("The contract of adjacency_product")
    .cases(400)
    .named({"G", "x", "digits"})
    .for_all(gen::same_size(gen::graph({1, 140}), gen::vector({1, 140})),
             gen::integer(1, kFullDigits), [](const Graph& graph, const Vector& x, int digits) {
               const Eigen::VectorXd broken = x.midpoint().array() + HUGE_VAL;
               return is_product(graph, x.midpoint(), digits, 1) &&
                      std::isnan(adjacency_product(graph, broken)[0]);
             });

// Four equal entries need the coarsest unit, and a single edge shows the rounding of one of them.
CLAIM(fixed_point_product_at_worst, "The product keeps its accuracy where x is rounded most")
    .source("The contract of adjacency_product")
    .cases(1000)
    .named({"entry", "digits"})
    .for_all(gen::real(0.5, 1), gen::integer(1, kFullDigits), [](double entry, int digits) {
      return is_product(path_graph(4), Eigen::VectorXd::Constant(4, entry), digits, 1);
    });

// Totals are flushed every 2,048 rows, and threads share the columns in strips of up to 8,192.
// Equal entries just below a power of two fill the tables, and a dense graph the totals.
CLAIM(fixed_point_product_at_scale, "The product keeps its accuracy on thousands of vertices")
    .source("The contract of adjacency_product")
    .cases(40)
    .search_cases(0)
    .named({"n", "density", "least_entry", "entry", "digits", "seed"})
    .for_all(gen::integer(500, 9000), gen::one_of({0.5, 1.0}), gen::one_of({-1.0, 1.0}),
             gen::real(0.9, 1), gen::integer(1, kFullDigits), gen::seed(),
             [](int n, double density, double least, double entry, int digits, std::uint64_t seed) {
               Random random(seed);
               Eigen::VectorXd x(n);
               for (double& value : x) value = entry * random.uniform(least, 1);
               return is_product(random_graph(n, density, random), x, digits, 331);
             });
