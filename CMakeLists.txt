cmake_minimum_required(VERSION 3.21)
project(gomoku VERSION 1.1.0 DESCRIPTION "Gomoku, renju and caro engine" LANGUAGES C)

option(GOMOKU_BUILD_PROGRAMS "Build the example and benchmark programs" ${PROJECT_IS_TOP_LEVEL})
option(GOMOKU_INSTALL "Install the library and its package files" ${PROJECT_IS_TOP_LEVEL})
option(GOMOKU_THREADS "Allow background thinking and several search threads" ON)
option(GOMOKU_FUZZ "Build the fuzzers; tests/fuzz/run.sh sets this" OFF)
option(GOMOKU_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests, which need Criterion" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(GNUInstallDirs)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wstrict-prototypes -Wmissing-prototypes -Wvla $<$<BOOL:${GOMOKU_WERROR}>:-Werror>)
  if(CMAKE_C_COMPILER_ID MATCHES "Clang")
    # In C an enum's constants are ints, and we use them so. New Clangs hold them to C++'s rules.
    add_compile_options(-Wno-enum-enum-conversion -Wno-enum-float-conversion)
  endif()
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
  add_compile_definitions(_DARWIN_C_SOURCE)
elseif(NOT WIN32 AND NOT CMAKE_SYSTEM_NAME MATCHES "BSD|DragonFly") # where these would hide more
  add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE)
endif()

add_subdirectory(lib)

if(GOMOKU_BUILD_PROGRAMS)
  file(GLOB program_lists CONFIGURE_DEPENDS examples/*/CMakeLists.txt bench/*/CMakeLists.txt)
  if(WIN32)
    # The others need a POSIX terminal or processes.
    list(FILTER program_lists INCLUDE REGEX "/(command_line|files|text|pbrain|quickstart|speed)/CMakeLists.txt$")
  endif()
  foreach(program_list IN LISTS program_lists)
    get_filename_component(program_folder ${program_list} DIRECTORY)
    add_subdirectory(${program_folder})
  endforeach()
  if(EMSCRIPTEN)
    add_subdirectory(lib/bindings/js)
  endif()
endif()

# The tests run the programs too.
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING AND GOMOKU_BUILD_PROGRAMS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(GOMOKU_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
