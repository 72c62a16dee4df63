# Each NAME_test.js drives topple.html in a browser. Build the `web` target first. The page is the
# same whatever the command is built with, so a sanitized build leaves these out.
if(TOPPLE_SANITIZE)
  return()
endif()
file(GLOB web_tests CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*_test.js)
foreach(file ${web_tests})
  cmake_path(GET file STEM name)
  string(REGEX REPLACE "_test$" "" name ${name})
  add_test(NAME web.${name} COMMAND node ${file})
  set_tests_properties(web.${name} PROPERTIES LABELS web TIMEOUT 600
                       ENVIRONMENT "TOPPLE_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
set_tests_properties(web.check web.python PROPERTIES LABELS "web;slow" COST 2)
