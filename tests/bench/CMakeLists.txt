find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(benchmarks PRIVATE ${LEMMACHECK_WARNINGS})
target_link_libraries(benchmarks PRIVATE lemmacheck::harness benchmark::benchmark_main)
