file(GLOB sources CONFIGURE_DEPENDS */*.c)

set(GOMOKU_WEIGHTS ${CMAKE_CURRENT_SOURCE_DIR}/eval/weights.bin CACHE FILEPATH
  "The network weights to build in")
add_custom_command(OUTPUT built_in_weights.c
  COMMAND ${CMAKE_COMMAND} -DINPUT=${GOMOKU_WEIGHTS} -DOUTPUT=built_in_weights.c
    -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed_weights.cmake
  DEPENDS ${GOMOKU_WEIGHTS} cmake/embed_weights.cmake VERBATIM)
list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/built_in_weights.c)

function(add_objects name)
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
  target_include_directories(${name} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(${name} PRIVATE ${ARGN}
    GOMOKU_THREADS=$<BOOL:${GOMOKU_THREADS}> GOMOKU_VERSION_STRING="${PROJECT_VERSION}")
endfunction()

# GCC for Windows may spill AVX registers to a stack that is not aligned for them.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(eval/kernels_avx2.c PROPERTIES
    COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()

# Both libraries share their objects, except on Windows, where a DLL's would make every client of
# the static library export our functions.
add_objects(gomoku_objects GOMOKU_BUILDING)
set(shared_objects gomoku_objects)
if(WIN32)
  add_objects(gomoku_dll_objects GOMOKU_BUILDING_DLL)
  add_dependencies(gomoku_dll_objects gomoku_objects) # which write the weights' source
  set(shared_objects gomoku_dll_objects)
endif()

# Xcode builds no library that has only objects.
set(placeholder ${CMAKE_CURRENT_BINARY_DIR}/placeholder.c)
file(CONFIGURE OUTPUT ${placeholder} CONTENT "typedef int gomoku_placeholder;\n")

add_library(gomoku_static STATIC $<TARGET_OBJECTS:gomoku_objects> ${placeholder})
add_library(gomoku::gomoku ALIAS gomoku_static)
set_target_properties(gomoku_static PROPERTIES EXPORT_NAME gomoku)
set(libraries gomoku_static)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
  add_library(gomoku_shared SHARED $<TARGET_OBJECTS:${shared_objects}> ${placeholder})
  add_library(gomoku::shared ALIAS gomoku_shared)
  set_target_properties(gomoku_shared PROPERTIES EXPORT_NAME shared
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(MSVC)
    # The import library would otherwise overwrite the static one.
    set_target_properties(gomoku_shared PROPERTIES ARCHIVE_OUTPUT_NAME gomoku_import)
  endif()
  list(APPEND libraries gomoku_shared)
endif()

set(needs_pthreads OFF)
if(GOMOKU_THREADS AND NOT WIN32)
  set(needs_pthreads ON)
  find_package(Threads REQUIRED)
endif()
foreach(library IN LISTS libraries)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME gomoku)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(needs_pthreads)
    target_link_libraries(${library} PRIVATE Threads::Threads)
  endif()
endforeach()

# `make single`. Xcode allows a generated file only one target.
if(PROJECT_IS_TOP_LEVEL AND NOT XCODE)
  add_custom_target(gomoku-single
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/cmake/join_sources.py
      --version ${PROJECT_VERSION} --output ${PROJECT_BINARY_DIR}/single ${sources}
    DEPENDS ${sources} VERBATIM)
endif()

if(GOMOKU_INSTALL)
  include(cmake/install.cmake)
endif()

if(GOMOKU_BUNDLE_DESTINATION)
  add_subdirectory(bindings)
endif()
