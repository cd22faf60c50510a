add_library(gomoku_teaching STATIC sheets.c walks.c)
target_include_directories(gomoku_teaching PUBLIC .)
target_link_libraries(gomoku_teaching PUBLIC gomoku_training)

# distil.py loads this with ctypes. The teacher's kernels are in Triton, which runs only on Linux.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(gomoku-course MODULE course.c)
  target_link_libraries(gomoku-course PRIVATE gomoku_teaching)
  set_target_properties(gomoku-course PROPERTIES PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  set_target_properties(gomoku_training gomoku_teaching PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
