# What a program needs to link lemmacheck::algorithms.
find_package(Eigen3 3.4 REQUIRED NO_MODULE GLOBAL)
find_package(hwy REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(lemmacheck_lapack REQUIRED IMPORTED_TARGET GLOBAL openblas lapacke)

# FLINT 3 holds Arb, Antic and Calcium. Beside FLINT 2 they are libraries of their own.
if(NOT TARGET lemmacheck_flint)
  find_path(LEMMACHECK_FLINT_HEADERS flint/flint.h REQUIRED)
  add_library(lemmacheck_flint INTERFACE IMPORTED GLOBAL)
  target_include_directories(lemmacheck_flint INTERFACE ${LEMMACHECK_FLINT_HEADERS})
  set(lemmacheck_parts flint gmp)
  if(NOT EXISTS ${LEMMACHECK_FLINT_HEADERS}/flint/ca.h)
    list(PREPEND lemmacheck_parts calcium antic arb)
  endif()
  foreach(lemmacheck_part IN LISTS lemmacheck_parts)
    find_library(LEMMACHECK_LIBRARY_${lemmacheck_part}
      NAMES flint-${lemmacheck_part} ${lemmacheck_part} REQUIRED)
    target_link_libraries(lemmacheck_flint INTERFACE ${LEMMACHECK_LIBRARY_${lemmacheck_part}})
  endforeach()
endif()
