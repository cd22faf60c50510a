file(GLOB sources CONFIGURE_DEPENDS *.c)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/(launch|clock|review)\\.c$") # they need POSIX
endif()
add_executable(gomoku-bench ${sources})
# It times the inner position too, which is what the search plays its moves on.
target_include_directories(gomoku-bench PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_compile_definitions(gomoku-bench PRIVATE GOMOKU_THREADS=$<BOOL:${GOMOKU_THREADS}>)
target_link_libraries(gomoku-bench PRIVATE gomoku_example_files m)
if(NOT WIN32)
  target_link_libraries(gomoku-bench PRIVATE gomoku_example_process)
endif()
install(TARGETS gomoku-bench)
