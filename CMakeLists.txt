cmake_minimum_required(VERSION 3.25)
project(lemmacheck VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Property-based checking of lemmas about matrices and graphs")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags of a Release build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_subdirectory(lib)

if(PROJECT_IS_TOP_LEVEL AND LEMMACHECK_HARNESS)
  enable_testing()
  lemmacheck_add_claims(lemmacheck properties WORK ${PROJECT_BINARY_DIR})
  target_compile_options(lemmacheck_claims PRIVATE ${LEMMACHECK_WARNINGS})
  add_subdirectory(tests)
  include(lib/cmake/Install.cmake)
endif()
