cmake_minimum_required(VERSION 3.25)
project(example CXX)

if(LEMMACHECK_URL)
  include(FetchContent)
  FetchContent_Declare(lemmacheck GIT_REPOSITORY ${LEMMACHECK_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(lemmacheck)
else()
  find_package(lemmacheck REQUIRED)
endif()

add_library(power_method src/power_method.cpp)
target_include_directories(power_method PUBLIC src)
target_link_libraries(power_method PUBLIC Eigen3::Eigen)
target_compile_definitions(power_method PUBLIC EIGEN_MAX_ALIGN_BYTES=64)

enable_testing()
lemmacheck_add_claims(my_lemmas claims LINK power_method)
