include(GoogleTest)

# One GoogleTest program from the sources in tests/<area>, compiled as one unit.
function(lemmacheck_add_tests area)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.cpp)
  add_executable(${area}_tests ${sources})
  set_target_properties(${area}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${area}_tests PRIVATE -O0)
  target_include_directories(${area}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${area}_tests PRIVATE ${ARGN} GTest::gtest_main rapidcheck_gtest fmt::fmt)
  # A fixed RC_PARAMS seeds the properties, and keeps the caller's from switching them off.
  gtest_discover_tests(${area}_tests TEST_PREFIX ${area}. DISCOVERY_MODE PRE_TEST
    PROPERTIES LABELS unit ENVIRONMENT "RC_PARAMS=seed=1 max_success=300")
endfunction()

lemmacheck_add_tests(numeric lemmacheck::harness)
lemmacheck_add_tests(ladder lemmacheck::algorithms lemmacheck_flint)
lemmacheck_add_tests(graph lemmacheck::harness)
lemmacheck_add_tests(domains lemmacheck::harness)
lemmacheck_add_tests(clique lemmacheck::report hwy::hwy)

lemmacheck_add_tests(io lemmacheck::io)
target_compile_definitions(io_tests PRIVATE
  LEMMACHECK_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/io/samples")
# tests/fuzz/run builds the fuzzer with clang. This keeps it compiling, and under ci/lint.
add_library(graph_reader_fuzzer OBJECT fuzz/graph_reader_fuzzer.cpp)
target_link_libraries(graph_reader_fuzzer PRIVATE lemmacheck::io)

# Not by lemmacheck_add_claims(), which would make each of these claims a test.
add_library(misbehaving_claims OBJECT cli/misbehaving/claims.cpp)
target_link_libraries(misbehaving_claims PUBLIC lemmacheck::harness)
target_compile_options(misbehaving_claims PRIVATE -O0 ${LEMMACHECK_WARNINGS})
lemmacheck_add_program(misbehaving misbehaving_claims claims saved work "")

lemmacheck_add_tests(cli nlohmann_json::nlohmann_json)
add_dependencies(cli_tests lemmacheck misbehaving)
target_compile_features(cli_tests PRIVATE cxx_std_20)
target_compile_definitions(cli_tests PRIVATE
  LEMMACHECK_PROGRAM_FOLDER="$<TARGET_FILE_DIR:lemmacheck>"
  LEMMACHECK_MISBEHAVING_PROGRAM="$<TARGET_FILE:misbehaving>"
  LEMMACHECK_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
lemmacheck_add_tests(sdp lemmacheck::harness PkgConfig::lemmacheck_lapack)

lemmacheck_add_tests(harness lemmacheck::harness)
target_compile_definitions(harness_tests PRIVATE
  LEMMACHECK_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/harness/samples")
lemmacheck_add_tests(own_types lemmacheck::report)

lemmacheck_add_tests(report lemmacheck::report nlohmann_json::nlohmann_json)
target_compile_definitions(report_tests PRIVATE LEMMACHECK_PROGRAM_FOLDER="${PROJECT_BINARY_DIR}"
  LEMMACHECK_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/report/samples")

add_test(NAME measure.scripts COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/measure/test_measure.py)
set_tests_properties(measure.scripts PROPERTIES
  LABELS unit ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/ci)

add_test(NAME package.installed
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/run installed ${PROJECT_BINARY_DIR})
set_tests_properties(package.installed PROPERTIES LABELS package COST 100)

# tests/package/run builds these in projects of their own. This puts them under ci/lint.
file(GLOB_RECURSE outside_sources CONFIGURE_DEPENDS package/*.cpp)
add_library(outside_projects OBJECT EXCLUDE_FROM_ALL ${outside_sources})
target_include_directories(outside_projects PRIVATE package/example/src)
target_link_libraries(outside_projects PRIVATE lemmacheck::harness)

add_subdirectory(bench EXCLUDE_FROM_ALL)

# Claims as users write them, each with the verdict that it must get. The program is linked with
# -ffast-math, which flushes small numbers to zero, and its claims are compiled with it.
add_library(careless_flags INTERFACE)
target_compile_options(careless_flags INTERFACE -ffast-math)
target_link_options(careless_flags INTERFACE -ffast-math)
lemmacheck_add_claims(verdicts verdicts LINK careless_flags)
