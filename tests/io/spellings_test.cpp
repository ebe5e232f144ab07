// The forms in which people and programs save a graph.
#include <gtest/gtest.h>

#include <filesystem>
#include <initializer_list>

#include "io/reading.hpp"

namespace lemmacheck {
namespace {

void expect_all_read_as(const std::string& expected, std::initializer_list<std::string> texts,
                        GraphFormat format = GraphFormat::kDetect) {
  for (const std::string& text : texts) EXPECT_EQ(read_outlines(text, {format}), expected) << text;
}

TEST(Spellings, EverySampleFileHoldsTheSameGraph) {
  const Graph expected(6, {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}, {3, 4}, {3, 5}, {4, 5}});
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator(LEMMACHECK_SAMPLES)) {
    GraphReader reader(file.path());
    EXPECT_EQ(reader.next()->graph, expected) << file;
    EXPECT_FALSE(reader.next()) << file;
    ++files;
  }
  EXPECT_GE(files, 11);
}

TEST(Spellings, Dimacs) {
  expect_all_read_as(
      "4: 1-2 2-3",
      {"p edge 4 2\ne 1 2\ne 2 3", "\xef\xbb\xbfp col 4 2\r\n\r\ne 1 2\r\ne 3 2\r\n",
       "c\rp edges   4\t2\t\r e  1  2\rc remark\re 2 3\r",
       "My graph, 2nd try\n\nP EDGE 4 2\nE 1 2\nE 2 3\n",
       "p edge 4 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n", "p edge 4 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n",
       "p band 4 3\ne 1 1 10\ne 1 2 6\ne 2 3 2\nn 1 7\nx seed 3\n",
       std::string("11\np edge 4 2\n\0\x80\x40\0", 18),
       std::string("11\np edge 4 3\n\x80\x80\x40\0\n", 19)});
}

TEST(Spellings, Graph6) {
  expect_all_read_as("3: 0-1 1-2 | 1:",
                     {"Bg\n@", ">>graph6<<Bg\r\n\r\n@\r\n", ">>sparse6<<\n:Bd\n:@\n",
                      "Two small graphs\n# a path\n Bg \n@\n", "graph6\ttheta\nBg\t2\n@\t1\n",
                      "\"Graph6\",\"n\"\n\"Bg\",3\n\"@\",1\n"});
}

TEST(Spellings, MatrixMarket) {
  const std::string banner = "%%MatrixMarket matrix ";
  expect_all_read_as(
      "4: 1-2 2-3",
      {banner + "coordinate pattern symmetric\n% remark\n4 4 2\n2 1\n3 2\n",
       banner + "coordinate pattern symmetric\n%4 4 2\n2 1\n2 3\n",
       banner + "coordinate pattern general\n% 9 9 9\n4 4 2\n1 2\n2 3\n",
       banner + "coordinate real general\n4 4 6\n1 2 .5\n2 1 .5\n2 3 -1\n3 2 1e3\n1 4 0\n4 4 1\n",
       banner + "coordinate complex hermitian\n4 4 3\n2 1 0 1\n3 2 1 0\n4 1 0 0\n",
       banner + "array real skew-symmetric\n4 4\n1\n0\n0\n-1\n0\n0\n",
       "#MATRIXMARKET MATRIX COORDINATE PATTERN SYMMETRIC\n4 4 2\n2 1\n3 2\n", "4 4 2\n2 1\n3 2\n",
       "% 4 4 2\n2 1\n3 2\n", "A title\n4 4 2\n2 1 1.5\n3 2 2\n"});
}

TEST(Spellings, NumberedEdges) {
  expect_all_read_as(
      "4: 10-30 30-7",
      {"10 30\n30 7\n99 99\n", "# from\tto\n10\t30\n30\t10\n30 \t 7  # remark\n99 99\n",
       "u,v\n10, 30\n\n30, 7\n,\n99, 99\n", "sep=;\n10;30;0,5\n30;7;1,5\n99;99;1\n",
       "10|30\n30|7\n99|99\n", "10 30 {}\n30 7 {'weight': 4, 'colour': 'red'}\n99 99 {}\n",
       "1.0e+01 3.0e+01\n30 7.000\n99.0 99\n", "My graph\nu v\n10 30\n30 7\n99 99\n",
       "Survey,,,\n,,,\n,u,v,\n,10,30,\n,30,7,\n,99,99,\n", ",0,1\n0,10,30\n1,30,7\n2,99,99\n",
       ",a,b,w\n0,10,30,2\n1,30,7,2\n2,99,99,2\n3,7,30,2\n",
       "Id,Target,Type,Source\n0,10,Undirected,30\n1,30,Undirected,7\n2,99,,99\n",
       "from,to\n10,30\nfrom,to\n30,7\n99,99\n"});
}

TEST(Spellings, NamedEdges) {
  expect_all_read_as(
      "3: Ada-Bo Bo-Cy",
      {"Ada Bo\nBo Cy\n", "'Ada','Bo'\n'Bo','Cy'\n", "SOURCE;TARGET\n\"Ada\";\"Bo\"\n Bo ; Cy \n",
       "who,whom,years\nAda,Bo,2\nBo,Cy,3\n", "from,to,kind\nAda,Bo,friend\nBo,Cy,cousin\n"});
  expect_all_read_as(R"(3: Lee, A-Ng "B" Ng "B"-Oz C)",
                     {"\"Lee, A\",\"Ng \"\"B\"\"\"\n\"Ng \"\"B\"\"\",Oz C\n",
                      "Lee, A\tNg \"B\"\nNg \"B\"\tOz C\n"});
  expect_all_read_as("3: source-target source-x", {"source target\nsource x\n"});
  expect_all_read_as("4: A-a X1-x1 a-x1", {"A a\na x1\nx1 X1\n"});
  expect_all_read_as("4: a-b c-d", {"a b 1\nc d 2\n"});
  expect_all_read_as("3: 1-Ada 2-Ada", {"1,Ada\n2,Ada\n"});
}

TEST(Spellings, ShortEdgeListsAreNotMatrices) {
  expect_all_read_as("2: 0-1", {"0 1\n"});
  expect_all_read_as("3: 1-2 2-3", {"1 2\n2 3\n", "1 2 1\n2 3 1\n"});
  expect_all_read_as("3: 0-1 0-2 1-2", {"0 1\n1 2\n2 0\n", "0 1 1\n1 2 1\n2 0 1\n"});
}

TEST(Spellings, Matrices) {
  expect_all_read_as("3: 1-2 2-3", {"0 1 0\n1 0 1\n0 1 0\n", "0,1,0\n0,0,1\n0,0,0\n",
                                    "0.0e+00 2.5e+00 0.0e+00\n2.5e+00 0 4\n0.0e+00 4 0\n",
                                    "FALSE;TRUE;FALSE\nTRUE;FALSE;TRUE\nFALSE;TRUE;FALSE\n"});
  expect_all_read_as("4: 1-2 2-3", {"4\n0 1 0 0\n1 0 1 0\n0 1 0 0\n0 0 0 0\n",
                                    "The matrix A\n1 1 0 0\n1 1 1 0\n0 1 1 0\n0 0 0 1\n"});
  expect_all_read_as("1:", {"0\n"});
}

TEST(Spellings, LabelledMatrices) {
  expect_all_read_as(
      "3: Ada-Bo Bo-Cy",
      {",Ada,Bo,Cy\nAda,0,1,0\nBo,1,0,1\nCy,0,1,0\n", "name,Ada,Bo,Cy\nADA,,1,\nBO,1,,1\nCy,,1,\n",
       "\"Ada\" \"Bo\" \"Cy\"\n\"Ada\" 0 1 0\n\"Bo\" 1 0 1\n\"Cy\" 0 1 0\n",
       "\tAda\tBo\tCy\n1\t0\t1\t0\n2\t1\t0\t1\n3\t0\t1\t0\n", "Ada,Bo,Cy\n0,1,0\n1,0,1\n0,1,0\n",
       "Ada 0 1 0\nBo 1 0 1\nCy 0 1 0\n"});
  expect_all_read_as("3: 0-1 1-2",
                     {",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0\n", "0,1,2\n0,1,0\n1,0,1\n0,1,0\n"});
}

TEST(Spellings, AStatedFormatSettlesDoubt) {
  expect_all_read_as("2: 0-1", {"0 1\n1 0\n", "0 1 0\n", "0 1 5 1999\n"}, GraphFormat::kEdges);
  expect_all_read_as("2: 1-2", {"0 1\n1 0\n", "1 -1\n-1 1\n"}, GraphFormat::kMatrix);
  expect_all_read_as("4: a-b c-d", {"a b\nc d\n"}, GraphFormat::kEdges);
  expect_all_read_as("3: 1-2 1-3 2-3", {"3 2\n1 2\n1 3\n"}, GraphFormat::kEdges);
  expect_all_read_as("3: 1-2 1-3", {"3 2\n1 2\n1 3\n"}, GraphFormat::kCountedEdges);
  expect_all_read_as("4: 0-1 0-2", {"4 2\n0 1\n0 2\n"}, GraphFormat::kCountedEdges);
}

}  // namespace
}  // namespace lemmacheck
