# Each unit/NAME_test.c is a cmocka program; each command/test_NAME.py runs the built command.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
file(GLOB command_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/command command/test_*.py)
foreach(file ${command_tests})
  string(REGEX REPLACE "^test_(.*)\\.py$" "\\1" name ${file})
  add_test(NAME command.${name} COMMAND ${Python3_EXECUTABLE} -B -m unittest test_${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/command)
  set_tests_properties(command.${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "TOPPLE_BUILD=${PROJECT_BINARY_DIR};TOPPLE_SANITIZED=${TOPPLE_SANITIZE};TOPPLE_EMULATOR=${emulator};XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
endforeach()
# Each of these judges dozens of whole solutions, which `make test` has no time for.
foreach(name backwards causes check_class check_dress check_forms check_limits check_machine
        check_warm companions docs faults folders functions home_rules mistakes solution steps
        traced_values why)
  set_tests_properties(command.${name} PROPERTIES LABELS slow COST 2)
endforeach()

add_executable(topple_faulty ${PROJECT_SOURCE_DIR}/src/cli/main.c faults/faults.c)
target_link_libraries(topple_faulty PRIVATE topple_command topple_registry)
foreach(function malloc calloc realloc strdup posix_memalign write)
  target_link_options(topple_faulty PRIVATE LINKER:--wrap=${function})
endforeach()

# cmocka does not cross-link, so a cross build has the command's tests alone.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

find_library(CMOCKA cmocka REQUIRED)
find_package(Threads REQUIRED)
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(file ${unit_tests})
  cmake_path(GET file STEM program)
  string(REGEX REPLACE "_test$" "" name ${program})
  add_executable(${program} ${file})
  target_link_libraries(${program} PRIVATE topple_command topple_registry ${CMOCKA} Threads::Threads)
  add_test(NAME unit.${name} COMMAND ${program})
endforeach()
foreach(name drivers warm)
  target_compile_definitions(${name}_test PRIVATE TOPPLE_SOLUTIONS="${CMAKE_CURRENT_SOURCE_DIR}/solutions")
  set_tests_properties(unit.${name} PROPERTIES LABELS slow COST 2)
endforeach()

include(compat/tests.cmake)
include(tiny/tests.cmake)
include(web/tests.cmake)
include(install/tests.cmake)
