# The protocol loop, which knows no engine. A brain links it and includes protocol/brain.h.
file(GLOB protocol_sources CONFIGURE_DEPENDS protocol/*.c)
list(FILTER protocol_sources EXCLUDE REGEX "/system_[a-z]+\\.c$")
add_library(gomoku_brain_protocol STATIC ${protocol_sources}
  protocol/system_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
target_include_directories(gomoku_brain_protocol PUBLIC .)
target_link_libraries(gomoku_brain_protocol PUBLIC gomoku::gomoku PRIVATE gomoku_example_files)
if(MINGW)
  target_link_options(gomoku_brain_protocol INTERFACE -static)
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
