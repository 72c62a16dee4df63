# For find_package(topple): topple::topple is the static library, topple::shared the shared one.
include(${CMAKE_CURRENT_LIST_DIR}/topple-targets.cmake)
