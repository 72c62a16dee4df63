# The topple command.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     src/os/*.c src/build/*.c src/problems/*.c src/lesson/*.c src/check/*.c src/cli/*.c
     src/rules/*.c src/statement/*.c)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$|/src/.*/assets/")
add_library(topple_command_objects OBJECT ${sources})
topple_embed(topple_command_objects build_assets ${PROJECT_SOURCE_DIR}/src/build/assets)
topple_embed(topple_command_objects export_assets ${PROJECT_SOURCE_DIR}/src/problems/export/assets)
topple_embed(topple_command_objects backwards_assets ${PROJECT_SOURCE_DIR}/src/backwards)
find_package(Iconv REQUIRED)
target_link_libraries(topple_command_objects PUBLIC Iconv::Iconv m)

# Everything but main() and the registry.
add_library(topple_command INTERFACE)
target_link_libraries(topple_command INTERFACE
                      $<TARGET_OBJECTS:topple_command_objects> topple_command_objects topple_core)

find_path(TOPPLE_YAML_INCLUDE yaml.h)
find_library(TOPPLE_YAML yaml)
if(TOPPLE_YAML AND TOPPLE_YAML_INCLUDE)
  set_source_files_properties(src/problems/folder/settings.c PROPERTIES
    COMPILE_DEFINITIONS TOPPLE_HAS_YAML INCLUDE_DIRECTORIES ${TOPPLE_YAML_INCLUDE})
  target_link_libraries(topple_command INTERFACE ${TOPPLE_YAML})
else()
  message(WARNING "Without libyaml (libyaml-dev), topple cannot read most problem folders.")
endif()

find_path(TOPPLE_GUMBO_INCLUDE gumbo.h)
find_library(TOPPLE_GUMBO gumbo)
if(TOPPLE_GUMBO AND TOPPLE_GUMBO_INCLUDE)
  set_source_files_properties(src/statement/html.c PROPERTIES
    COMPILE_DEFINITIONS TOPPLE_HAS_GUMBO INCLUDE_DIRECTORIES ${TOPPLE_GUMBO_INCLUDE})
  target_link_libraries(topple_command INTERFACE ${TOPPLE_GUMBO})
else()
  message(WARNING "Without Gumbo (libgumbo-dev), topple cannot read a statement in HTML.")
endif()

add_executable(topple_main src/cli/main.c)
set_target_properties(topple_main PROPERTIES OUTPUT_NAME topple)
target_link_libraries(topple_main PRIVATE topple_command topple_registry)
