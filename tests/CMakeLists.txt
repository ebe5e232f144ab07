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
    PROPERTIES LABELS unit ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

lemmacheck_add_tests(numeric lemmacheck::algorithms)
lemmacheck_add_tests(clique lemmacheck::report hwy::hwy)
