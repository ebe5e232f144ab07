# find_package(lemmacheck) gives lemmacheck_add_claims() and all the libraries.
# find_package(lemmacheck COMPONENTS algorithms) gives lemmacheck::algorithms alone, and needs
# neither RapidCheck nor GoogleTest.
include("${CMAKE_CURRENT_LIST_DIR}/AlgorithmDependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/AlgorithmTargets.cmake")
if(NOT "${lemmacheck_FIND_COMPONENTS}" STREQUAL "algorithms")
  include("${CMAKE_CURRENT_LIST_DIR}/HarnessDependencies.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/HarnessTargets.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/AddClaims.cmake")
endif()
