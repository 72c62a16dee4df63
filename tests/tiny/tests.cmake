# The command, unchanged, around a registry that holds only the tiny puzzle. test_tiny.py runs it.
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/skyline/*.c)
add_executable(topple_tiny ${PROJECT_SOURCE_DIR}/src/cli/main.c
                           ${CMAKE_CURRENT_LIST_DIR}/registry.c ${sources})
topple_embed(topple_tiny skyline_assets ${CMAKE_CURRENT_LIST_DIR}/skyline/assets)
target_link_libraries(topple_tiny PRIVATE topple_command)
