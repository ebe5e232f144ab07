# A program from an object library of claims, which keeps its files in the given folders.
function(lemmacheck_add_program target objects claims saved work shipped)
  set(main "${CMAKE_CURRENT_BINARY_DIR}/${target}_main.cpp")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/main.cpp.in" "${main}" @ONLY)
  add_executable(${target} "${main}")
  # Linked as objects: from a static library, claims that nothing refers to would be dropped.
  target_link_libraries(${target} PRIVATE ${objects} lemmacheck::cli)
endfunction()

# lemmacheck_add_claims(<program> <folder> [LINK <library>...] [WORK <folder>])
#
# Builds every .cpp file in and below <folder> into <program>, which has all of lemmacheck's
# commands, and adds a ctest test for each claim. Counterexamples are saved in <folder>/saved.
# LINK names the code under test. Results and the report go to WORK, by default <program>-results
# in the build folder.
function(lemmacheck_add_claims program folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" WORK LINK)
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "lemmacheck_add_claims: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  get_filename_component(folder "${folder}" ABSOLUTE)
  if(NOT arg_WORK)
    set(arg_WORK "${CMAKE_CURRENT_BINARY_DIR}/${program}-results")
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  # Such as a build folder inside the claims' own, and an editor's lock files.
  list(FILTER sources EXCLUDE REGEX "/CMakeFiles/|/\\.[^/]*$")
  if(NOT sources)
    message(FATAL_ERROR "lemmacheck_add_claims: ${folder} holds no .cpp file of claims")
  endif()

  add_library(${program}_claims OBJECT ${sources})
  # Each operation on doubles is rounded on its own, as written, and in the mode of the moment. As
  # the last library's, these options follow any that the project or the code under test sets.
  add_library(${program}_arithmetic INTERFACE)
  target_compile_options(${program}_arithmetic INTERFACE
    -fno-fast-math -ffp-contract=off -frounding-math)
  target_link_libraries(${program}_claims PUBLIC lemmacheck::harness ${arg_LINK} ${program}_arithmetic)
  # A body that forgets to return on one path would give any verdict at all.
  target_compile_options(${program}_claims PRIVATE -Werror=return-type -Wparentheses -Wfloat-conversion)
  target_precompile_headers(${program}_claims PRIVATE <lemmacheck.hpp>)
  lemmacheck_add_program(${program} ${program}_claims "${folder}" "${folder}/saved" "${arg_WORK}" "")

  # The program itself is asked for its claims when ctest starts.
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${program}_tests")
  file(GENERATE OUTPUT "${script}-$<CONFIG>.cmake" CONTENT
    "set(program [==[$<TARGET_FILE:${program}>]==])
include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/DiscoverClaims.cmake]==])\n")
  get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(is_multi_config)
    file(WRITE "${script}.cmake" "include(\"${script}-\${CTEST_CONFIGURATION_TYPE}.cmake\")\n")
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}.cmake")
  else()
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}-${CMAKE_BUILD_TYPE}.cmake")
  endif()
  enable_testing()
endfunction()
