# Reading and saving files, and the records and tables in them.
add_library(gomoku_example_files STATIC files.c position_table.c)
if(NOT WIN32)
  target_sources(gomoku_example_files PRIVATE files_of_records.c files_save.c)
  set_source_files_properties(files_save.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # O_TMPFILE
endif()
target_include_directories(gomoku_example_files PUBLIC .)
target_link_libraries(gomoku_example_files PUBLIC gomoku_example_command_line gomoku_example_text)
