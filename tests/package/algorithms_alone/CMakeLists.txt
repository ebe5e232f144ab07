cmake_minimum_required(VERSION 3.25)
project(algorithms_alone CXX)

find_package(lemmacheck REQUIRED COMPONENTS algorithms)
add_executable(pentagon pentagon.cpp)
target_link_libraries(pentagon PRIVATE lemmacheck::algorithms)
