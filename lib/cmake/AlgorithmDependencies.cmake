# What a program needs to link lemmacheck::algorithms.
find_package(Eigen3 3.4 REQUIRED NO_MODULE GLOBAL)
find_package(hwy REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(lemmacheck_lapack REQUIRED IMPORTED_TARGET GLOBAL openblas lapacke)
