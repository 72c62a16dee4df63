# The `web` target: the core as WebAssembly, bundled with the page into topple.html, and
# Python beside it. It is no part of `all`, since it needs clang, wasi-libc, Node and the packages
# from `npm ci`.
find_program(TOPPLE_WASM_COMPILER clang)
find_program(TOPPLE_NODE node)
find_path(TOPPLE_WASI_INCLUDE wasi/api.h PATH_SUFFIXES wasm32-wasi)
if(NOT TOPPLE_WASM_COMPILER OR NOT TOPPLE_NODE OR NOT TOPPLE_WASI_INCLUDE)
  add_custom_target(web VERBATIM
    COMMAND ${CMAKE_COMMAND} -E echo "The page needs clang, lld, wasi-libc and Node: run 'make web'."
    COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

# Never linked: it gives editors and clang-tidy the compile commands of the entry points.
file(GLOB entry_points CONFIGURE_DEPENDS web/core/*.c)
add_library(topple_web_objects OBJECT EXCLUDE_FROM_ALL ${entry_points})

get_directory_property(warnings COMPILE_OPTIONS)
list(FILTER warnings INCLUDE REGEX "^-W[a-z-]*$")
set(flags --target=wasm32-wasi -std=c11 -Os -D_GNU_SOURCE ${warnings} -Wshadow
          "-DTOPPLE_VERSION_TEXT=\"${PROJECT_VERSION}\"" -nostdlibinc -isystem ${TOPPLE_WASI_INCLUDE}
          -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src)

set(folder ${PROJECT_BINARY_DIR}/web)
set(objects "")
function(compile_to_wasm source)
  string(REGEX MATCH "[^/]+/[^/]+$" name ${source})
  string(REPLACE "/" "-" object ${name}.o)
  add_custom_command(OUTPUT ${folder}/${object} DEPENDS ${source} DEPFILE ${folder}/${object}.d
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${TOPPLE_WASM_COMPILER} ${flags} -MD -MF ${folder}/${object}.d
            -c ${source} -o ${folder}/${object}
    COMMENT "Compiling ${name} to WebAssembly" VERBATIM)
  set(objects ${objects} ${folder}/${object} PARENT_SCOPE)
endfunction()

foreach(target topple_objects topple_core_objects topple_registry topple_web_objects)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.c$")
  list(REMOVE_ITEM sources ${TOPPLE_MESSAGES})
  foreach(source ${sources})
    compile_to_wasm(${source})
  endforeach()
endforeach()

add_custom_command(OUTPUT ${folder}/messages.c
  DEPENDS ${TOPPLE_MESSAGES} ${objects} web/bundle/messages.js
  COMMAND ${TOPPLE_NODE} ${PROJECT_SOURCE_DIR}/web/bundle/messages.js ${TOPPLE_MESSAGES}
          ${folder}/messages.c ${objects}
  COMMENT "Choosing the page's messages" VERBATIM)
compile_to_wasm(${folder}/messages.c)

# No -O here, or clang runs whichever wasm-opt it finds. With the stack first in memory, an
# overflow traps rather than overwriting data.
add_custom_command(OUTPUT ${folder}/topple.wasm DEPENDS ${objects}
  COMMAND ${TOPPLE_WASM_COMPILER} --target=wasm32-wasi -mexec-model=reactor
          -Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648,--strip-all,--compress-relocations
          ${objects} -o ${folder}/topple.wasm
  COMMENT "Linking topple.wasm" VERBATIM)

set(python ${PROJECT_BINARY_DIR}/topple-python)
add_custom_command(OUTPUT ${python}/NOTICE
  DEPENDS web/bundle/python.js web/bundle/precompile.py package-lock.json
  COMMAND ${TOPPLE_NODE} ${PROJECT_SOURCE_DIR}/web/bundle/python.js ${python}
  COMMENT "Packing Python for the page" VERBATIM)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS
     web/*.js web/*.py web/*.css web/*.html web/*.svg src/build/assets/*.py
     src/build/assets/*.cjs)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/topple.html
  DEPENDS ${folder}/topple.wasm ${python}/NOTICE ${page_sources}
  COMMAND ${TOPPLE_NODE} ${PROJECT_SOURCE_DIR}/web/bundle/page.js ${folder}/topple.wasm ${python}
          ${TOPPLE_VIEWER} ${PROJECT_BINARY_DIR}/topple.html
  COMMENT "Bundling topple.html" VERBATIM)
add_custom_target(web DEPENDS ${PROJECT_BINARY_DIR}/topple.html)
# Both need the generated sources, and a parallel make must not write those twice at once.
add_dependencies(web topple_core_objects)
