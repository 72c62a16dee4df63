# The layers that touch no file or process, and so also compile to WebAssembly.

# Compiles every file under FOLDER into TARGET as `const asset_folder SYMBOL`.
function(topple_embed target symbol folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  list(FILTER files EXCLUDE REGEX "__pycache__")
  list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE paths)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/generated/${symbol}.c)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed_assets.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${paths} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DFOLDER=${folder} "-DFILES=${files}"
            -DOUTPUT=${output} -P ${script})
  target_sources(${target} PRIVATE ${output})
endfunction()

set(TOPPLE_REGISTRY ${PROJECT_SOURCE_DIR}/src/puzzles/registry.c)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     src/base/*.c src/scene/*.c src/puzzles/*.c src/judge/*.c src/report/*.c src/steps/*.c
     src/language/*.c src/values/*.c)
list(FILTER sources EXCLUDE REGEX "/src/.*/assets/")
list(REMOVE_ITEM sources ${TOPPLE_LIBRARY_SOURCES} ${TOPPLE_REGISTRY})

file(GLOB translations CONFIGURE_DEPENDS po/ko/*.po)
set(TOPPLE_MESSAGES ${PROJECT_BINARY_DIR}/generated/korean_messages.c)
set(script ${PROJECT_SOURCE_DIR}/cmake/compile_messages.cmake)
add_custom_command(OUTPUT ${TOPPLE_MESSAGES} DEPENDS ${translations} ${script} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DFILES=${translations}" -DOUTPUT=${TOPPLE_MESSAGES} -P ${script})

add_library(topple_core_objects OBJECT ${sources} ${TOPPLE_MESSAGES})
file(GLOB tables CONFIGURE_DEPENDS src/puzzles/*/puzzle.c)
foreach(table ${tables})
  cmake_path(GET table PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  topple_embed(topple_core_objects ${name}_assets ${folder}/assets)
endforeach()

# The viewer is joined into one page by CMake alone, so that the command needs no npm.
set(TOPPLE_VIEWER ${PROJECT_BINARY_DIR}/generated/viewer.html)
set(table ${PROJECT_BINARY_DIR}/generated/viewer_assets.c)
set(join ${PROJECT_SOURCE_DIR}/cmake/join_viewer.cmake)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed_assets.cmake)
file(GLOB parts CONFIGURE_DEPENDS web/viewer/* web/style/* web/page/*.*)
add_custom_command(OUTPUT ${table} ${TOPPLE_VIEWER} DEPENDS ${parts} ${join} ${embed} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/web/viewer -DOUTPUT=${TOPPLE_VIEWER}
          -P ${join}
  COMMAND ${CMAKE_COMMAND} -DSYMBOL=viewer_assets -DFOLDER=${PROJECT_BINARY_DIR}/generated
          -DFILES=viewer.html -DOUTPUT=${table} -P ${embed})
target_sources(topple_core_objects PRIVATE ${table})

# The registry stands apart, so that a test can link a different one.
add_library(topple_registry OBJECT ${TOPPLE_REGISTRY})
add_library(topple_core INTERFACE)
target_link_libraries(topple_core INTERFACE
                      $<TARGET_OBJECTS:topple_core_objects> topple_core_objects topple_static)
