# What the programs share. Like them, it sees only the public headers.
file(GLOB sources CONFIGURE_DEPENDS *.c)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/(process[^/]*|files_save|files_of_records)\\.c$")
endif()
set_source_files_properties(files_save.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # O_TMPFILE
add_library(gomoku_example_common STATIC ${sources})
target_include_directories(gomoku_example_common PUBLIC .)
target_link_libraries(gomoku_example_common PUBLIC gomoku::gomoku)
if(NOT WIN32)
  find_package(Threads REQUIRED)
  target_link_libraries(gomoku_example_common PUBLIC Threads::Threads)
endif()
