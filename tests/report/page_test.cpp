#include "report/page.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "cli/program.hpp"
#include "io/input_error.hpp"
#include "report/page/figures.hpp"
#include "report/page/layout.hpp"
#include "report/support.hpp"

namespace lemmacheck {
namespace {

std::string page_with_case(std::vector<NamedValue> inputs) {
  Result result = result_of("a", Verdict::kRefuted);
  result.counterexample->inputs = std::move(inputs);
  return render_page({.ledger = ledger_of_runs({result}, kBuild)});
}

// Every text of a user's is markup here.
PageContent hostile_content(const std::string& text) {
  Result result = result_of("a", Verdict::kRefuted);
  result.statement = result.source = result.subject = result.remark = result.input = text;
  result.reason = result.worst_violation = result.replay = result.build = text;
  result.counts.classes[text] = 1;
  result.counterexample = {
      .inputs = {{text, Graph(2, {{0, 1}})}, {text, VertexSet{0}}, {"w", text}},
      .margin = 1,
      .comparison = text,
      .notes = {text},
      .origin = text,
      .labels = {text},
      .saved = text};
  PageContent content{.ledger = ledger_of_runs({result}, kBuild), .folder = "/"};
  content.coverage.emplace().lines_of_claim["a"][text] = {1};
  content.coverage->pages[text] = "/" + text;
  content.coverage->line_anchor = text;
  content.mutation.emplace().mutants.push_back({text, 1, text, text, {"a"}, {}});
  return content;
}

TEST(Page, KeepsAUsersTextAsTextInChromium) {
  const ScratchFolder folder;
  folder.write("page.html",
               render_page(hostile_content("\"'><script>x</script><blink>&amp; {{id}}")));
  const ShellOutcome browser = run_shell(
      "chromium --headless --disable-gpu --disable-quic --no-first-run "
      "--disable-background-networking --disable-component-update --disable-sync "
      "--user-data-dir=\"$PWD/profile\" $( ((EUID == 0)) && echo --no-sandbox) --dump-dom "
      "'file://" +
      (folder.path() / "page.html").string() + "'");
  ASSERT_EQ(browser.status, 0) << browser.errors;
  // The browser writes an element as <name>, and text with &lt;. Older ones leave attributes be.
  const std::string& dom = browser.output;
  EXPECT_TRUE(contains(
      dom,
      "class=\"statement\">\"'&gt;&lt;script&gt;x&lt;/script&gt;&lt;blink&gt;&amp;amp; {{id}}<"));
  EXPECT_EQ(occurrences(dom, "</blink>"), 0);
  EXPECT_EQ(occurrences(dom, "</circle>"), 2);
  EXPECT_TRUE(contains(dom, "</footer>"));
  EXPECT_EQ(occurrences(folder.read("page.html"), "<script"), 0);
}

TEST(Page, LoadsNothingAndPutsAttentionFirst) {
  const std::string page =
      render_page({.ledger = ledger_of_runs(
                       {result_of("fine"), result_of("wrong", Verdict::kRefuted)}, kBuild)});
  for (const char* outside : {"://", "src=", "url(", "@import", "<script", "{{"})
    EXPECT_EQ(occurrences(page, outside), 0) << outside;
  EXPECT_LT(page.find("href=\"#wrong\""), page.find("id=\"fine\""));
  EXPECT_EQ(occurrences(page, "id=\"wrong\""), 1);
  EXPECT_EQ(occurrences(page, "href=\"#fine\""), 0);
  EXPECT_EQ(occurrences(page, "\" open>"), 1);
}

TEST(Page, MarksStaleResultsAndGivesEachRunAnAnchor) {
  Result old = result_of("a");
  old.build = "another";
  const std::string page = render_page({.ledger = ledger_of_runs({result_of("a"), old}, kBuild)});
  EXPECT_EQ(occurrences(page, "class=\"tag stale\""), 1);
  EXPECT_TRUE(contains(page, "href=\"#a-2\""));
  EXPECT_TRUE(contains(page, "id=\"a-2\""));
}

TEST(Page, MarksVerticesAndEdgesOnlyIfTheyFitTheGraph) {
  const Graph path(4, {{0, 1}, {1, 2}, {2, 3}});
  const std::string marked =
      page_with_case({{"G", path}, {"K", VertexSet{0, 1}}, {"F", std::vector<Edge>{{3, 2}}}});
  EXPECT_EQ(occurrences(marked, "<circle"), 4);
  EXPECT_EQ(occurrences(marked, "\"vertex marked\""), 2);
  EXPECT_EQ(occurrences(marked, "\"edge inner\""), 1);
  EXPECT_EQ(occurrences(marked, "\"edge listed\""), 1);
  const std::string plain = page_with_case({{"G", path},
                                            {"K", VertexSet{0, 4}},
                                            {"L", VertexSet{1, 1}},
                                            {"F", std::vector<Edge>{{3, 9}}}});
  EXPECT_EQ(occurrences(plain, "\"vertex\""), 4);
  EXPECT_EQ(occurrences(plain, "\"edge\""), 3);
}

TEST(Page, StaysSmallWithLargeOrEmptyInputs) {
  const std::string page = page_with_case({{"G", complement(Graph(1000))},
                                           {"K", VertexSet{5}},
                                           {"A", Matrix::ones(300)},
                                           {"H", Graph()},
                                           {"F", Graph(1)},
                                           {"B", Matrix()},
                                           {"x", Vector{1, -2}}});
  EXPECT_LT(page.size(), 80'000);
  EXPECT_EQ(occurrences(page, "<svg"), 4);
  EXPECT_TRUE(contains(page, "adjacency matrix; K first"));
  EXPECT_TRUE(contains(page, "# A is too long"));
  EXPECT_TRUE(contains(page, "x = np.array([1, -2])"));
}

TEST(Figures, AHeatMapShowsSignAndPlace) {
  Eigen::MatrixXd entries(2, 3);
  entries << 0, 4, std::nan(""), -2, 0, 0;
  const std::string svg = figures::heat_map(entries);
  EXPECT_TRUE(contains(svg, R"(class="positive" opacity="0.50" d="M1 0h1v1h-1z")"));
  EXPECT_TRUE(contains(svg, R"(class="negative" opacity="0.25" d="M0 1h1v1h-1z")"));
  EXPECT_EQ(occurrences(svg, "<path"), 2);
}

TEST(Figures, TheHistogramTellsTightCasesFromViolations) {
  Result result = result_of("a");
  result.counts.margins.front() = 1500;
  result.counts.margins.at(kMarginBinEnds.size() - 1) = 3;
  const std::string page = render_page({.ledger = ledger_of_runs({result}, kBuild)});
  EXPECT_EQ(occurrences(page, "\"bar tight\""), 2);
  EXPECT_EQ(occurrences(page, "\"bar violated\""), 0);
  EXPECT_TRUE(contains(page, ">1.5k<"));
}

TEST(Figures, ALayoutUntanglesAShuffledCycle) {
  Graph cycle(12);
  for (int v = 0; v < 12; ++v) cycle.add_edge(v, (v + 5) % 12);
  const auto at = figures::stress_layout(cycle);
  for (int u = 0; u < 12; ++u) {
    EXPECT_LE(std::max(std::abs(at[u].real()), std::abs(at[u].imag())), 1.001);
    for (int v = 0; v < u; ++v) EXPECT_EQ(std::abs(at[u] - at[v]) < 0.75, cycle.has_edge(u, v));
  }
}

TEST(Page, ShowsACurveAndAThresholdForEachAdversary) {
  PageContent content{.ledger = ledger_of_runs({result_of("a")}, kBuild)};
  for (const auto& [k, successes] : {std::pair{30, 10}, {10, 6}, {15, 2}, {20, 5}}) {
    content.sweep.push_back({{SweepMethod::kSpectral, Adversary::kNone, 100, k}, 10, successes});
    content.sweep.push_back({{SweepMethod::kSpectral, Adversary::kBisect, 100, k}, 10, 0});
  }
  const std::string page = render_page(content);
  EXPECT_EQ(occurrences(page, "<polyline"), 2);
  EXPECT_EQ(occurrences(page, "<polygon"), 2);
  EXPECT_TRUE(contains(page, "50% from k = 20 (2.0√n)"));
  EXPECT_TRUE(contains(page, "below 50% at k = 30"));
}

TEST(Measurements, LinkLinesAndMutantsAndGoStaleWithTheirSources) {
  const ScratchFolder folder;
  folder.write("a.cpp", "123456789");  // Its CRC-32 is the standard check value.
  const std::string head = R"({"version": 1, "root": ")" + folder.path().string() +
                           R"(", "sources": {"a.cpp": 3421780262},)";
  folder.write("coverage.json", head + R"("by_all_tests": [9499, 10000], "by_claims": [1, 2],
      "lines_of_claim": {"a": {"a.cpp": [3, 4, 5, 9]}}, "unreached": {"b.cpp": [7]},
      "pages": {"a.cpp": "/my lcov/a.html"}, "line_anchor": "L"})");
  folder.write("mutation.json", head + R"("most_catchers": 3, "mutants": [
      {"file": "a.cpp", "line": 4, "before": "i < n", "after": "i <= n", "claims": ["a"], "tests": []},
      {"file": "b.cpp", "line": 7, "before": "1", "after": "0", "claims": [], "tests": ["t"]}]})");
  const auto page = [&] {
    return render_page({.ledger = ledger_of_runs({result_of("a"), result_of("b")}, kBuild),
                        .coverage = read_coverage(folder.path() / "coverage.json"),
                        .mutation = read_mutation(folder.path() / "mutation.json"),
                        .folder = "/build"});
  };
  const std::string fresh = page();
  EXPECT_TRUE(contains(fresh, R"(<a href="./../my%20lcov/a.html#L3">a.cpp</a> 3-5, 9)"));
  EXPECT_TRUE(contains(fresh, R"(a.html#L4">a.cpp:4</a><del>i &lt; n</del>)"));
  EXPECT_TRUE(contains(fresh, "<b>94.9%</b>"));
  EXPECT_TRUE(contains(fresh, "1 of 2 mutants caught by the claims alone"));
  EXPECT_TRUE(contains(fresh, "2 of 2 mutants caught by claims or unit tests"));
  EXPECT_EQ(occurrences(fresh, "Catches 1 mutant"), 1);
  EXPECT_EQ(occurrences(fresh, ">stale</span>"), 0);

  folder.write("a.cpp", "123456780");
  EXPECT_EQ(occurrences(page(), ">stale</span>"), 4);
  folder.write("mutation.json", R"({"version": 2})");
  EXPECT_THROW(page(), InputError);
}

}  // namespace
}  // namespace lemmacheck
