# Run by ctest, with `program` set: adds the test claim.<id> for each of its claims. Its labels
# are `claims`, its subject, and program.<name>, which tells the programs of a project apart.
get_filename_component(name "${program}" NAME)
execute_process(COMMAND "${program}" list --json
  OUTPUT_VARIABLE listing ERROR_QUIET RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  # This test fails and shows why, where no test at all would pass.
  add_test(claims_can_be_listed "${program}" list)
  set_tests_properties(claims_can_be_listed PROPERTIES LABELS "claims;program.${name}")
else()
  # Only the ids and subjects are taken: a statement may hold semicolons and brackets.
  string(REGEX MATCHALL "{\"id\":\"[a-z0-9_]+\",\"subject\":\"[A-Za-z0-9_.+ -]*" rows "${listing}")
  foreach(row IN LISTS rows)
    string(REGEX MATCH "\"id\":\"([^\"]+)\",\"subject\":\"(.*)" ignored "${row}")
    add_test(claim.${CMAKE_MATCH_1} "${program}" test ${CMAKE_MATCH_1})
    set_tests_properties(claim.${CMAKE_MATCH_1} PROPERTIES
      LABELS "claims;${CMAKE_MATCH_2};program.${name}" ENVIRONMENT OPENBLAS_NUM_THREADS=1)
  endforeach()
endif()
