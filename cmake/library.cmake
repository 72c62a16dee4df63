# libtopple, static and shared: every puzzle's fast*.c and the little that they stand on.
file(GLOB TOPPLE_LIBRARY_SOURCES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/puzzles/*/fast*.c)
foreach(name cpu pages status)
  list(APPEND TOPPLE_LIBRARY_SOURCES ${PROJECT_SOURCE_DIR}/src/base/${name}.c)
endforeach()

add_library(topple_objects OBJECT ${TOPPLE_LIBRARY_SOURCES})
set_target_properties(topple_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(topple_objects PRIVATE TOPPLE_VERSION_TEXT="${PROJECT_VERSION}")
# A project that embeds this one often names no build type, and should still get a fast library.
target_compile_options(topple_objects PRIVATE $<$<CONFIG:>:-O3>)

add_library(topple_static STATIC $<TARGET_OBJECTS:topple_objects>)
add_library(topple_shared SHARED $<TARGET_OBJECTS:topple_objects>)
set_target_properties(topple_static PROPERTIES OUTPUT_NAME topple EXPORT_NAME topple)
set_target_properties(topple_shared PROPERTIES OUTPUT_NAME topple EXPORT_NAME shared
                      VERSION ${PROJECT_VERSION} SOVERSION 0)
foreach(library topple_static topple_shared)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_library(topple::topple ALIAS topple_static)
add_library(topple::shared ALIAS topple_shared)
