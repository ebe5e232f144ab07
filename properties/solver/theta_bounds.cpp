#include "parts.hpp"

using namespace lemmacheck;

CLAIM(offered_sets, "The lower bound is the size of the largest independent set that was offered")
    .source("The contract of ThetaBounds")
    .cases(1000)
    .named({"G", "S", "T"})
    .for_all(gen::same_size(gen::graph({1, 7}), gen::subset(), gen::subset()),
             [](const Graph& graph, const VertexSet& s, const VertexSet& t) {
               const ThetaOptions options;
               sdp::ThetaBounds bounds(graph, options);
               VertexSet best = {0};
               for (const VertexSet& set : {s, t}) {
                 bounds.offer_independent_set(set);
                 if (set.size() > best.size() && is_clique(complement(graph), set)) best = set;
               }
               bounds.offer_independent_set(VertexSet(graph.order(), 0));
               return bounds.independent_set() == best && Interval(bounds.lower()) == best.size() &&
                      bounds.upper() == graph.order() && proves_its_bounds(bounds.best(), graph);
             });

CLAIM(
    offered_matrices,
    "An X counts just if it is semidefinite with 0 on the edges, an M unless its ceiling is wrong, "
    "and each is rounded outwards")
    .source("The contract of ThetaBounds")
    .cases(1500)
    .must_reach("X raises the bound")
    .must_reach("M lowers the bound")
    .named({"G", "A", "shift", "ceiling"})
    .for_all(gen::same_size(gen::graph({2, 7}), gen::integer_symmetric(-1, 2)), gen::integer(0, 6),
             gen::integer(1, 7), [](const Graph& graph, const Matrix& a, int shift, int ceiling) {
               const int n = graph.order();
               const Matrix edges = adjacency_matrix(graph), rest = Matrix::ones(n) - edges;
               const Matrix offered = a + shift * Matrix::identity(n);
               const Matrix x = hadamard(offered, rest), m = hadamard(a, edges) + rest;
               const Interval least = spectrum(x).smallest(), top = spectrum(m).largest();
               assume(trace(x) > 0 && abs(least) > 1e-9 && abs(top - ceiling) > 1e-9);
               const ThetaOptions options;
               sdp::ThetaBounds bounds(graph, options);
               const Eigen::MatrixXd lower = offered.midpoint().triangularView<Eigen::Lower>();
               const bool takes_x = bounds.offer_primal(lower),
                          takes_m = bounds.offer_dual(lower, ceiling);
               const Interval from_ceiling = bounds.upper();
               // The lift that makes X safely definite lowers its value too.
               const Interval value = takes_x ? sum(x) / trace(x) : 0, unit = n * (n + 2) * kUlp;
               classify("X raises the bound", value > 1);
               classify("M lowers the bound", top < n);
               return takes_x == certainly(least > 0) && takes_m == certainly(top < ceiling) &&
                      bounds.offer_dual(lower) && proves_its_bounds(bounds.best(), graph) &&
                      abs(from_ceiling - (takes_m ? std::min(ceiling, n) : n)) <= 1e-12 &&
                      abs(bounds.upper() - min(top, n)) <= 1e-12 &&
                      bounds.lower() <= max(value - unit, 1) &&
                      bounds.lower() >= max(value - unit * (3 * value + 2), 1);
             });

CLAIM(aligned_dual,
      "Aligning the M that is constant on the edges gives the lecture's certificate, and so proves "
      "θ = k just if that does")
    .source("Planted Clique in Random Graph 2, section 5.4")
    .cases(500)
    .must_reach("proved")
    .named({"G", "K"})
    .for_all(gen::planted_clique({2, 30}), [](const Graph& graph, const VertexSet& clique) {
      const std::optional<Certificate> certificate = dual_certificate(graph, clique);
      assume(certificate.has_value() && clique.size() > 1);
      const Interval rest =
          spectrum(certificate->cross_block + certificate->outsider_block).largest();
      assume(abs(rest - clique.size()) > 1e-6);
      const Graph opposite = complement(graph);
      const ThetaOptions options;
      sdp::ThetaBounds bounds(opposite, options);
      bounds.offer_independent_set(clique);
      sdp::try_aligned_dual(bounds, -Eigen::MatrixXd::Ones(graph.order(), graph.order()));
      classify("proved", bounds.converged());
      return bounds.converged() == certainly(rest < clique.size());
    });

CLAIM(local_search,
      "The search offers a maximal independent set, no smaller than the greedy one by priority")
    .source("The contract of search_independent_set")
    .cases(1000)
    .named({"G", "priority"})
    .for_all(gen::same_size(gen::graph({1, 40}), gen::integer_vector(0, 3, {1, 40})),
             [](const Graph& graph, const Vector& priority) {
               const auto is_free = [&](const VertexSet& set, int v) {
                 return std::ranges::none_of(set,
                                             [&](int u) { return u == v || graph.has_edge(u, v); });
               };
               std::vector<int> order = outside({}, graph.order()), greedy;
               std::ranges::stable_sort(order, {}, [&](int v) { return -priority[v].lower(); });
               for (const int v : order) {
                 if (is_free(greedy, v)) greedy.push_back(v);
               }
               const ThetaOptions options;
               sdp::ThetaBounds bounds(graph, options);
               sdp::search_independent_set(bounds, priority.midpoint());
               const VertexSet& found = bounds.independent_set();
               return found.size() >= greedy.size() && std::ranges::is_sorted(found) &&
                      (found.size() == 1 ||
                       std::ranges::none_of(order, [&](int v) { return is_free(found, v); }));
             });

CLAIM(asking_to_proceed,
      "Steps are counted until the limit or the first refusal, and nobody is asked after that")
    .source("The contract of ThetaBounds")
    .cases(100)
    .named({"limit", "permissions"})
    .for_all(gen::integer(0, 5), gen::integer(0, 5), [](int limit, int permissions) {
      const Graph graph = cycle_graph(5);
      int asked = 0, steps = 0;
      const ThetaOptions options{1e-6, limit,
                                 [&](const Interval&) { return ++asked <= permissions; }};
      sdp::ThetaBounds bounds(graph, options);
      for (int attempt = 0; attempt < 9; ++attempt) steps += bounds.next_iteration() ? 1 : 0;
      return steps == std::min(limit, permissions) && bounds.best().iterations == steps &&
             asked == std::min(limit, permissions + 1) && !bounds.proceed();
    });

// Here a greedy choice often fails, so the order of the vertices and the choice of cliques show.
CLAIM(clique_cover_finds_a_planted_one,
      "Among six planted cliques of five vertices and other edges at 0.35, a cover is found with "
      "probability 0.9")
    .source("The contract of try_clique_cover")
    .cases(4000)
    .for_all([] {
      return except_with_probability(0.1, [](Random& random) {
        Graph graph = random_graph(30, 0.35, random);
        const VertexSet seeds = {0, 5, 10, 15, 20, 25};
        remove_edges_between(graph, seeds, seeds);
        for (const int v : seeds) add_clique(graph, {v, v + 1, v + 2, v + 3, v + 4});
        const ThetaOptions options;
        sdp::ThetaBounds bounds(graph, options);
        bounds.offer_independent_set(seeds);
        sdp::try_clique_cover(bounds);
        return bounds.converged();
      });
    });

CLAIM(equal_offers, "An X or an M that proves no more than the best one does not replace it")
    .source("The contract of ThetaBounds")
    .cases(100)
    .for_all(gen::integer(4, 30), [](int n) {
      const Graph graph(n, {{0, 1}, {2, 3}});
      const ThetaOptions options;
      sdp::ThetaBounds bounds(graph, options);
      const auto offer = [&](const VertexSet& set, const VertexSet& edge) {
        const Matrix m = Matrix::ones(n) - outer(Vector::indicator(n, edge));
        return bounds.offer_primal(outer(Vector::indicator(n, set)).midpoint()) &&
               bounds.offer_dual(m.midpoint(), n - 1.0 / n);
      };
      const bool first_is_proved = offer({0, 2}, {0, 1});
      const sdp::ThetaPair first = bounds.best();
      return first_is_proved && offer({0, 3}, {2, 3}) && bounds.best().primal == first.primal &&
             bounds.best().dual == first.dual;
    });
