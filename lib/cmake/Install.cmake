# `cmake --install` and `cpack`: the program, the libraries and headers, and the CMake package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lemmacheck)

# The installed program knows nothing of the source tree. It works in the current folder.
file(RELATIVE_PATH shipped ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/lemmacheck/saved)
lemmacheck_add_program(lemmacheck_installed lemmacheck_claims
  properties lemmacheck-saved lemmacheck-results ${shipped})
install(PROGRAMS $<TARGET_FILE:lemmacheck_installed> TYPE BIN RENAME lemmacheck)
install(DIRECTORY properties/saved DESTINATION ${CMAKE_INSTALL_DATADIR}/lemmacheck)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)

install(DIRECTORY lib/ DESTINATION include/lemmacheck FILES_MATCHING PATTERN *.hpp PATTERN cmake EXCLUDE)
install(TARGETS lemmacheck_algorithms EXPORT AlgorithmTargets)
install(TARGETS lemmacheck_io lemmacheck_harness lemmacheck_report lemmacheck_cli EXPORT HarnessTargets)
foreach(targets AlgorithmTargets HarnessTargets)
  install(EXPORT ${targets} NAMESPACE lemmacheck:: DESTINATION ${package_folder})
endforeach()
write_basic_package_version_file(lemmacheck-config-version.cmake COMPATIBILITY SameMinorVersion)
install(DIRECTORY lib/cmake/ DESTINATION ${package_folder} PATTERN Install.cmake EXCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/lemmacheck-config-version.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The lemmacheck maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libeigen3-dev, libhwy-dev, libfmt-dev, libopenblas-dev, liblapacke-dev, libflint-dev, libflint-arb-dev | libflint-dev (>= 3), libantic-dev | libflint-dev (>= 3), libcalcium-dev | libflint-dev (>= 3), librapidcheck-dev, libgtest-dev, libgmock-dev, pkgconf, nauty")
include(CPack)
