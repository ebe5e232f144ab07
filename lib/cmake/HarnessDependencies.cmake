# What a program of claims needs besides.
if(NOT TARGET rapidcheck)
  find_package(rapidcheck REQUIRED GLOBAL)
endif()
if(NOT TARGET GTest::gtest)
  find_package(GTest REQUIRED GLOBAL)
endif()
