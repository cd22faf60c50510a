# The protocol loop, which knows no engine. A brain links it and includes protocol/brain.h.
file(GLOB protocol_sources CONFIGURE_DEPENDS protocol/*.c)
list(FILTER protocol_sources EXCLUDE REGEX "/system_[a-z]+\\.c$")
# It is installed, so it carries its own copy of what it takes from the other folders.
set(borrowed command_line/options command_line/output command_line/seed files/files
  text/printable text/text_lines)
list(TRANSFORM borrowed REPLACE "(.+)" "../\\1.c")
add_library(gomoku_brain_protocol STATIC ${protocol_sources} ${borrowed}
  protocol/system_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
add_library(gomoku::brain ALIAS gomoku_brain_protocol)
set_target_properties(gomoku_brain_protocol PROPERTIES
  OUTPUT_NAME gomoku-brain EXPORT_NAME brain POSITION_INDEPENDENT_CODE ON)
target_include_directories(gomoku_brain_protocol PRIVATE ../command_line ../files ../text
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/gomoku-brain>)
target_link_libraries(gomoku_brain_protocol PUBLIC gomoku::gomoku)
if(MINGW)
  target_link_options(gomoku_brain_protocol INTERFACE -static)
elseif(NOT WIN32)
  find_package(Threads REQUIRED)
  target_link_libraries(gomoku_brain_protocol PRIVATE Threads::Threads)
endif()

# An engine may well have a position_init() of its own, so the loop's inner functions get a prefix.
set(function_start "^[a-z_A-Z][a-zA-Z0-9_ ]* \\**([a-z0-9_]+)\\(.*")
foreach(source IN LISTS protocol_sources borrowed ITEMS protocol/system_posix.c)
  file(STRINGS ${source} functions REGEX ${function_start})
  list(FILTER functions EXCLUDE REGEX "^static |^[^(]* brain_[a-z0-9_]+\\(")
  list(TRANSFORM functions REPLACE ${function_start} "\\1=gomoku_brain_\\1")
  target_compile_definitions(gomoku_brain_protocol PRIVATE ${functions})
endforeach()
target_compile_definitions(gomoku_brain_protocol PRIVATE
  pipe_ignored_command=gomoku_brain_ignored_command)

if(GOMOKU_INSTALL)
  install(TARGETS gomoku_brain_protocol EXPORT gomoku-brain)
  install(EXPORT gomoku-brain NAMESPACE gomoku:: FILE gomoku-brain-targets.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/gomoku)
  install(FILES protocol/brain.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gomoku-brain/protocol)
  install_pkg_config_file(gomoku-brain.pc)
endif()

add_executable(pbrain-libgomoku engine_brain.c engine_memory.c)
target_link_libraries(pbrain-libgomoku PRIVATE gomoku_brain_protocol)
install(TARGETS pbrain-libgomoku)
if(WIN32 AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  # Gomocup tells a 64-bit brain by its name.
  set_target_properties(pbrain-libgomoku PROPERTIES OUTPUT_NAME pbrain-libgomoku64)
endif()

add_executable(pbrain-one-move one_move_brain.c)
target_link_libraries(pbrain-one-move PRIVATE gomoku_brain_protocol)
