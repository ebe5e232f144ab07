option(LEMMACHECK_HARNESS "Build more than the algorithm library; needs RapidCheck and GoogleTest" ON)
option(LEMMACHECK_UNITY "Compile each folder as one unit: a faster first build, slower edits" ON)

include(cmake/AlgorithmDependencies.cmake)
find_package(Spectra REQUIRED GLOBAL)
find_package(Boost 1.74 REQUIRED GLOBAL)

set(LEMMACHECK_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual CACHE INTERNAL "")

# One static library, lemmacheck::<layer>, from the sources in lib/<layer>.
function(lemmacheck_add_layer layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_library(lemmacheck_${layer} STATIC ${sources})
  add_library(lemmacheck::${layer} ALIAS lemmacheck_${layer})
  set_target_properties(lemmacheck_${layer} PROPERTIES
    EXPORT_NAME ${layer} UNITY_BUILD ${LEMMACHECK_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder OUTPUT_VARIABLE group)
    string(REPLACE / - group ${group})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_compile_features(lemmacheck_${layer} PUBLIC cxx_std_20)
  # Optimised also inside a project that has chosen no build type.
  target_compile_options(lemmacheck_${layer} PRIVATE ${LEMMACHECK_WARNINGS} "$<$<CONFIG:>:-O2;-DNDEBUG>")
  # Error bounds need each operation rounded on its own, and in the order written.
  target_compile_options(lemmacheck_${layer} PRIVATE -fno-fast-math -ffp-contract=off)
  target_include_directories(lemmacheck_${layer} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/lemmacheck>)
  target_link_libraries(lemmacheck_${layer} ${ARGN})
endfunction()

lemmacheck_add_layer(algorithms
  PUBLIC Eigen3::Eigen
  PRIVATE PkgConfig::lemmacheck_lapack lemmacheck_flint hwy::hwy fmt::fmt Threads::Threads
          $<BUILD_INTERFACE:Spectra::Spectra> $<BUILD_INTERFACE:Boost::headers>)
# One alignment for every build, or objects compiled with other flags free our matrices wrongly.
target_compile_definitions(lemmacheck_algorithms PUBLIC EIGEN_MAX_ALIGN_BYTES=64)
# Highway includes this file once for each instruction set.
set_source_files_properties(algorithms/graph/table_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT LEMMACHECK_HARNESS)
  return()
endif()

include(cmake/HarnessDependencies.cmake)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(CLI11 REQUIRED GLOBAL)
# Needed to build the layers, and not to use them.
set(header_libraries $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

lemmacheck_add_layer(io PUBLIC lemmacheck::algorithms PRIVATE fmt::fmt ${header_libraries})

lemmacheck_add_layer(harness
  PUBLIC lemmacheck::io rapidcheck PRIVATE GTest::gtest fmt::fmt ${header_libraries})
if(NOT LEMMACHECK_UNITY)
  target_precompile_headers(lemmacheck_harness PRIVATE harness/claim/claim.hpp <fmt/format.h>)
endif()

lemmacheck_add_layer(report PUBLIC lemmacheck::harness PRIVATE fmt::fmt ${header_libraries})
include(report/page/templates.cmake)
# A page takes little time to write, and its JSON and template libraries take long to optimise.
target_compile_options(lemmacheck_report PRIVATE -O1)

lemmacheck_add_layer(cli
  PRIVATE lemmacheck::report fmt::fmt ${header_libraries} $<BUILD_INTERFACE:CLI11::CLI11>)
# Parsing a command line takes no time, but optimising CLI11 does.
set_source_files_properties(cli/arguments.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS LEMMACHECK_VERSION="${PROJECT_VERSION}")

include(cmake/AddClaims.cmake)
