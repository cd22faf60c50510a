# Installs the libraries, the headers, the CMake package and gomoku.pc. All are relocatable.
include(CMakePackageConfigHelpers)

install(TARGETS ${libraries} EXPORT gomoku)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/gomoku TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gomoku)
configure_file(cmake/gomoku-config.cmake.in gomoku-config.cmake @ONLY)
write_basic_package_version_file(gomoku-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT gomoku NAMESPACE gomoku:: FILE gomoku-targets.cmake DESTINATION ${package_folder})
install(FILES
  ${CMAKE_CURRENT_BINARY_DIR}/gomoku-config.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/gomoku-config-version.cmake
  DESTINATION ${package_folder})

# Fills in and installs one of this folder's .pc.in files.
function(install_pkg_config_file name)
  file(RELATIVE_PATH headers_from_libraries
    ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  if(NOT WIN32)
    set(thread_flag -pthread)
  endif()
  if(needs_pthreads)
    set(private_flags ${thread_flag})
  endif()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name}.in ${name} @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install_pkg_config_file(gomoku.pc)
