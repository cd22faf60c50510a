# A C++ project that uses the installed package.
cmake_minimum_required(VERSION 3.21)
project(client LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 11)
enable_testing()

find_package(gomoku 1.0 REQUIRED)

foreach(library gomoku shared)
  add_executable(client-${library} client.cpp)
  target_link_libraries(client-${library} PRIVATE gomoku::${library})
  target_compile_options(client-${library} PRIVATE -Wall -Wextra -Wpedantic -Werror)
  # Warnings in an imported target's headers are otherwise hidden.
  set_target_properties(client-${library} PROPERTIES NO_SYSTEM_FROM_IMPORTED ON)
  add_test(NAME ${library} COMMAND client-${library} ${gomoku_VERSION})
endforeach()

add_executable(pbrain-first brain.cpp)
target_link_libraries(pbrain-first PRIVATE gomoku::brain)
add_test(NAME brain COMMAND sh -c "printf 'START 15\\nTURN 0,0\\n' | ./pbrain-first")
set_tests_properties(brain PROPERTIES PASS_REGULAR_EXPRESSION "^OK\nMESSAGE found 1\n1,0\n$")
