# Running other programs, and talking to them as Gomocup brains.
find_package(Threads REQUIRED)
add_library(gomoku_example_process STATIC
  brain_link.c brain_turns.c process.c process_brain.c process_command.c)
target_include_directories(gomoku_example_process PUBLIC .)
target_link_libraries(gomoku_example_process
  PUBLIC gomoku_example_command_line gomoku_example_text Threads::Threads)
