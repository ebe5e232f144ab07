# Embeds the page's templates in the program. Changing one configures again.
block()
  foreach(file page.mustache claim.mustache files.mustache mutants.mustache style.css)
    get_filename_component(name ${file} NAME_WE)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${file} ${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${file})
  endforeach()
  configure_file(${CMAKE_CURRENT_LIST_DIR}/templates.hpp.in generated/report_templates.hpp @ONLY)
endblock()
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(lemmacheck_report SYSTEM PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/generated ${MUSTACHE_INCLUDE_DIR})
