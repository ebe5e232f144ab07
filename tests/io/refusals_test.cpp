// Each refusal names the line and the cause.
#include <gtest/gtest.h>

#include <initializer_list>

#include "io/reading.hpp"

namespace lemmacheck {
namespace {

struct Refusal {
  std::string text;
  int line;
  std::string cause;
};

void expect_refusals(std::initializer_list<Refusal> refusals, const ReadOptions& options = {}) {
  for (const auto& [text, line, cause] : refusals) {
    const std::string message = read_outlines(text, options);
    EXPECT_TRUE(message.starts_with(fmt::format("text:{}: ", line)) &&
                message.find(cause) != std::string::npos)
        << text << "\ngave: " << message << "\nexpected line " << line << " and: " << cause;
  }
}

TEST(Refusals, NoGraph) {
  expect_refusals({{"", 1, "empty"},
                   {"\n# remark\n", 2, "empty"},
                   {">>graph6<<\n", 1, "empty"},
                   {"source,target\n", 1, "empty"},
                   {",,\n,,\n", 2, "empty"},
                   {"p edge 0 0\n", 1, "no vertices"},
                   {"?\n", 1, "no vertices"},
                   {"12\n34\n", 1, "not recognised"},
                   {"\x1f\x8b\x08", 1, "compressed"},
                   {"\xff\xfep", 1, "UTF-16"},
                   {std::string(9, '\0'), 1, "not a text file"}});
}

TEST(Refusals, UnreadableFiles) {
  EXPECT_THROW(GraphReader(LEMMACHECK_SAMPLES "/absent"), InputError);
  EXPECT_THROW(GraphReader(LEMMACHECK_SAMPLES).next(), InputError);
}

TEST(Refusals, Dimacs) {
  expect_refusals({{"p edge 3 2\ne 1 2\n", 2, "truncated: line 1 announces 2 edges"},
                   {"p edge 3 1\ne 1 2\ne 2 3\n", 3, "announces 1 edges, but there are 2"},
                   {"p edge 3 2\ne 1 2\ne 2", 3, "expected 'e VERTEX VERTEX'"},
                   {"c\r\np edge 3 1\r\ne 1 4\r\n", 3, "vertex 4 is out of range"},
                   {"p edge 3 1\ne 0 1\n", 2, "vertex 0 is out of range"},
                   {"p edge 3 1\ne 1 2.5\n", 2, "'2.5' is not a vertex"},
                   {"p edge 3 1\ne 1 2 e\n", 2, "'e' is not a finite number"},
                   {"p edge 3 0\nn 4 1\n", 2, "out of range"},
                   {"p edge 3 0\nq 1\n", 2, "not a line of DIMACS"},
                   {"p edge 3 0\np edge 3 0\n", 2, "second 'p' line"},
                   {"p edge -3 0\n", 1, "'-3' is not a possible count"},
                   {"p edge 3\n", 1, "expected 'p edge"},
                   {"p cnf 3 1\n1 2 0\n", 1, "expected 'p edge"},
                   {"e 1 2\ne 2 3\n", 1, "an edge comes before"},
                   {"c first\nc second\n", 2, "ends without"}});
}

TEST(Refusals, BinaryDimacs) {
  expect_refusals({{"99\np edge 2 1\n", 1, "truncated within its preamble"},
                   {"11\np edge 2 1\n\x01", 2, "ends in row 2 of 2"},
                   {"11\np edge 2 1\n\x01\x80\x80", 2, "too long"},
                   {"11\np edge 2 1\n\x01\x01", 2, "announces 1 edges, but there are 0"}});
}

TEST(Refusals, Graph6) {
  expect_refusals({{"D?\n", 1, "truncated"},
                   {"D?\nDhc\n", 1, "truncated"},
                   {"Dhc\n\nDhcc\n", 3, "too long"},
                   {"Dhc\n~?\n", 2, "truncated within its size"},
                   {"Dhc\nDhc Dhc\n", 2, "' ' is not a character"},
                   {"&B??\n", 1, "directed"},
                   {":Bd\n;o\n", 2, "incremental"},
                   {":B^~\n", 1, "names vertex 3"}});
}

TEST(Refusals, MatrixMarket) {
  const std::string coordinate = "%%MatrixMarket matrix coordinate real general\n";
  const std::string array = "%%MatrixMarket matrix array real symmetric\n";
  expect_refusals({{coordinate, 1, "without a size line"},
                   {coordinate + "3 3\n", 2, "expected the size line"},
                   {coordinate + "3 4 1\n1 2 1\n", 2, "3 by 4, not square"},
                   {coordinate + "3 3 2\n1 2 1\n", 3, "truncated"},
                   {coordinate + "3 3 2\n1 2 1\n1 3", 4, "an entry of 3 numbers"},
                   {coordinate + "3 3 1\n1 2 1\n1 3 1\n", 4, "more than the 1 entries"},
                   {coordinate + "3 3 1\n1 4 1\n", 3, "out of range"},
                   {coordinate + "3 3 1\n1 2 nan\n", 3, "not a finite number"},
                   {coordinate + "3 3 2\n1 2 1\n3 1 1\n", 2, "entry (1, 2) but not (2, 1)"},
                   {array + "2 2\n0\n1\n", 4, "truncated"},
                   {array + "2 2\n0 1\n1 0\n0 0\n", 3, "an entry of 1 number"},
                   {"%%MatrixMarket vector\n", 1, "expected a banner"},
                   {"4 4 3\n2 1\n3 2\n", 3, "truncated"}});
}

TEST(Refusals, DamagedEdgeLists) {
  expect_refusals({{"1 2\n2 3\n3 4\n4", 4, "has 1 field, but the others have 2"},
                   {"1 2 5\n2 3\n3 4\n", 1, "has 3 fields"},
                   {"Ada\nAda Bo\nBo Cy\n", 1, "has 1 field"},
                   {"New York Boston\nBoston Reno\nReno Ely\n", 1, "has 3 fields"},
                   {"1: 2 3\n2: 1 3\n3: 1 2\n", 1, "'1:' does not look like a vertex"},
                   {"# Nodes: 3 Edges: 3\n1 2\n2 3\n", 1, "truncated"},
                   {"from to\n1 5 6\n2 6 7\n", 1, "has 2 fields"},
                   {"1,2\n2,\n3,4\n5,6\n", 2, "a vertex is missing"},
                   {"1,2\n2,\"3\n", 2, "quote is not closed"},
                   {"1 2\n2 3\n3 4\nTotal 3\n", 4, "mixes numbers and names"},
                   {"a,b\n#N/A,b\n", 2, "'#N/A' does not look like a vertex"},
                   {"(1, 2)\n(2, 3)\n(1, 3)\n", 1, "'(1' does not look like a vertex"},
                   {"1 2 0,5\n2 3 0,5\n", 1, "'1 2 0' does not look like a vertex"},
                   {"a likes b\na likes c\n", 1, "'b' is not a weight"},
                   {"4 3\n1 2 1\n2 3 1\n", 1, "announces 3 edges, but there are 2"},
                   {"4 2\n0 2 1\n2 4 1\n", 3, "vertex 4 is out of range"}});
}

TEST(Refusals, DamagedMatrices) {
  expect_refusals({{"0 1 0 0\n1 0 1 0\n0 1 0 1\n", 1, "truncated or not square"},
                   {"0 1 0\n1 0 1\n", 1, "truncated or not square"},
                   {",a,b,c\na,0,1,0\nb,1,0,1\n", 1, "truncated or not square"},
                   {"0 1 0\n1 0 1\n1 1 0\n", 3, "entry (3, 1) is nonzero but (1, 3) is zero"},
                   {"0 1 0 0\n1 0 x 0\n0 1 0 1\n0 0 1 0\n", 2, "'x' is not a finite number"},
                   {"nan 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0\n", 1, "'nan' is not a finite number"},
                   {",a,b,c\na,0,1,0\nc,1,0,1\nb,0,1,0\n", 3, "row 2 is labelled 'c'"},
                   {",a,b,a\na,0,1,0\nb,1,0,1\na,0,1,0\n", 1, "'a' occurs twice"},
                   {",a,,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n", 1, "a label is missing"}});
}

TEST(Refusals, WhatCouldBeReadInTwoWays) {
  expect_refusals({{"0 1\n1 0\n", 1, "--format matrix or --format edges"},
                   {"3 2\n1 2\n1 3\n", 1, "--format edges or --format counted-edges"},
                   {"start,x,end\n0,1,0\n1,0,1\n0,1,0\n", 1, "--format matrix or --format edges"},
                   {"person,friend\nAda,Bo\nBo,Cy\n", 1, "could be column heads or an edge"},
                   {"1 2 5\n2 3 0\n", 2, "weight 0"},
                   {"Ada,Bo\nBo,ADA\n", 2, "would be two vertices"},
                   {"7 1\n007 2\n8 9\n", 2, "would be two vertices"},
                   {"0 -1 1\n-1 0 1\n1 1 0\n", 1, "'-1' may or may not be an edge"},
                   {"0,1,2,3\n1,0,1,1\n2,1,0,1\n3,1,1,0\n", 1, "could be labels or entries"}});
}

TEST(Refusals, SizesAboveTheLimit) {
  expect_refusals({{"p edge 2000000000 1\n", 1, "limit of 200000"},
                   {"p edge 99999999999999999999 1\n", 1, "not a possible count"},
                   {"~~~~~~~~\n", 1, "68719476735 vertices"},
                   {":~~~~~~~~\n", 1, "68719476735 vertices"},
                   {"4294967297 4294967297 1\n1 2\n", 1, "limit of 200000"}});
  expect_refusals({{"p edge 3 0\n", 1, "limit of 2"},
                   {"A_\nBw\n", 2, "limit of 2"},
                   {"1 2\n2 3\n", 2, "limit of 2"},
                   {"0 1 0\n1 0 1\n0 1 0\n", 1, "limit of 2"}},
                  {.max_order = 2});
  EXPECT_EQ(read_outlines("p edge 2 0\n", {.max_order = 2}), "2:");
}

}  // namespace
}  // namespace lemmacheck
