# What `cmake --install` installs, and the packages that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(generated ${PROJECT_BINARY_DIR}/generated)

# The library. Its pkg-config and CMake files hold relative paths, so the tree can be moved.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/topple)
install(TARGETS topple_static topple_shared EXPORT topple
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/topple TYPE INCLUDE)
install(EXPORT topple NAMESPACE topple:: FILE topple-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(${generated}/topple-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${packaging}/topple-config.cmake ${generated}/topple-config-version.cmake
        DESTINATION ${package_folder})
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${packaging}/topple.pc.in ${generated}/topple.pc @ONLY)
install(FILES ${generated}/topple.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES LICENSE TYPE DOC)

# Has the describe program write one KIND of file, and installs that as PATH.
function(topple_install_description kind path)
  add_custom_command(OUTPUT ${generated}/${kind} DEPENDS topple_describe VERBATIM
                     COMMAND topple_describe ${kind} ${generated}/${kind})
  target_sources(topple_descriptions PRIVATE ${generated}/${kind})
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  install(FILES ${generated}/${kind} DESTINATION ${folder} RENAME ${name})
endfunction()

if(TOPPLE_COMMAND)
  install(TARGETS topple_main)
  install(FILES ${PROJECT_BINARY_DIR}/topple.html DESTINATION ${CMAKE_INSTALL_DATADIR}/topple
          OPTIONAL)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/topple-python DESTINATION ${CMAKE_INSTALL_DATADIR}/topple
          OPTIONAL)
  install(FILES README.md README.ko.md CHANGELOG.md TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC)
endif()

if(TOPPLE_COMMAND AND CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "No CMAKE_CROSSCOMPILING_EMULATOR: leaving out the manual page and completions")
elseif(TOPPLE_COMMAND)
  file(GLOB sources CONFIGURE_DEPENDS ${packaging}/*.c)
  add_executable(topple_describe ${sources})
  set_target_properties(topple_describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${generated})
  topple_embed(topple_describe packaging_assets ${packaging}/assets)
  target_link_libraries(topple_describe PRIVATE topple_command topple_registry)
  add_custom_target(topple_descriptions ALL)
  topple_install_description(manual-en ${CMAKE_INSTALL_MANDIR}/man1/topple.1)
  topple_install_description(manual-ko ${CMAKE_INSTALL_MANDIR}/ko/man1/topple.1)
  topple_install_description(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions/topple)
  topple_install_description(zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions/_topple)
endif()

# A tarball anywhere, and a .deb where dpkg is.
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_VENDOR "The topple authors")
set(CPACK_PACKAGE_CONTACT "The topple authors")
set(CPACK_PACKAGE_DESCRIPTION "\
The command finds the smallest input that a solution to any problem fails on,
and shows the steps that lead to its mistake. Three puzzles are built in, with
pictures, lessons and a C library that solves them at any size.")
string(TOLOWER topple-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
       CPACK_PACKAGE_FILE_NAME)
# Naming the one component keeps cpack off install_manifest.txt, the record of a real installation.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} topple Unspecified /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "gcc, g++, gdb, default-jdk-headless, python3, nodejs, bubblewrap, librsvg2-bin, fonts-nanum")
  set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/debian_layout.cmake)
endif()
include(CPack)
