find_package(Eigen3 3.4 REQUIRED NO_MODULE GLOBAL)
find_package(Spectra REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(hwy REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(lemmacheck_lapack REQUIRED IMPORTED_TARGET GLOBAL openblas lapacke)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(rapidcheck REQUIRED GLOBAL)
find_package(GTest REQUIRED GLOBAL)
find_package(CLI11 REQUIRED)

set(LEMMACHECK_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual CACHE INTERNAL "")

# Needed to build the layers, and not to use them.
set(header_libraries $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# One static library, lemmacheck::<layer>, from the sources in lib/<layer>.
function(lemmacheck_add_layer layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_library(lemmacheck_${layer} STATIC ${sources})
  add_library(lemmacheck::${layer} ALIAS lemmacheck_${layer})
  set_target_properties(lemmacheck_${layer} PROPERTIES EXPORT_NAME ${layer})
  target_compile_features(lemmacheck_${layer} PUBLIC cxx_std_20)
  target_compile_options(lemmacheck_${layer} PRIVATE ${LEMMACHECK_WARNINGS})
  target_include_directories(lemmacheck_${layer} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/lemmacheck>)
  target_link_libraries(lemmacheck_${layer} ${ARGN})
endfunction()

lemmacheck_add_layer(algorithms
  PUBLIC Eigen3::Eigen
  PRIVATE PkgConfig::lemmacheck_lapack hwy::hwy fmt::fmt Threads::Threads
          $<BUILD_INTERFACE:Spectra::Spectra> $<BUILD_INTERFACE:Boost::headers>)
# One alignment for every build, or objects compiled with other flags free our matrices wrongly.
target_compile_definitions(lemmacheck_algorithms PUBLIC EIGEN_MAX_ALIGN_BYTES=64)
# Error-free transformations need each operation rounded on its own.
target_compile_options(lemmacheck_algorithms PUBLIC -ffp-contract=off)

lemmacheck_add_layer(io PUBLIC lemmacheck::algorithms PRIVATE fmt::fmt ${header_libraries})

lemmacheck_add_layer(harness
  PUBLIC lemmacheck::io rapidcheck PRIVATE GTest::gtest fmt::fmt ${header_libraries})
target_precompile_headers(lemmacheck_harness PRIVATE harness/claim.hpp <fmt/format.h>)

lemmacheck_add_layer(report PUBLIC lemmacheck::harness PRIVATE fmt::fmt ${header_libraries})

lemmacheck_add_layer(cli
  PRIVATE lemmacheck::report fmt::fmt ${header_libraries} $<BUILD_INTERFACE:CLI11::CLI11>)
# Parsing a command line takes no time, but optimising CLI11 does.
set_source_files_properties(cli/arguments.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS LEMMACHECK_VERSION="${PROJECT_VERSION}")

include(cmake/AddClaims.cmake)
