# What bench/run.py times. The baselines get every advantage that the compiler can give; the
# product is the ordinary build.
enable_language(CXX)
add_library(baselines OBJECT baselines.c ordered_set.cpp)
set_target_properties(baselines PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(contenders MODULE product.c inputs.c)
target_link_libraries(contenders PRIVATE baselines topple_static)

set(programs fenwick_program two_pointer_program getchar_program empty_program measure)
foreach(program ${programs})
  add_executable(${program} ${program}.c)
endforeach()
target_link_libraries(fenwick_program PRIVATE topple_static)
target_sources(fenwick_program PRIVATE baselines.c)
target_sources(two_pointer_program PRIVATE baselines.c)
target_link_libraries(two_pointer_program PRIVATE topple_static)
foreach(target baselines ${programs})
  target_compile_options(${target} PRIVATE -O3 -march=native)
endforeach()

add_executable(read_statements read_statements.c)
target_link_libraries(read_statements PRIVATE topple_command topple_registry)

add_custom_target(benchmarks DEPENDS topple_main contenders read_statements ${programs})
