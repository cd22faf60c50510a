find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(CRITERION IMPORTED_TARGET criterion)
endif()
if(NOT CRITERION_FOUND)
  message(FATAL_ERROR "The tests need pkg-config and Criterion. Run `make test` to install them, "
    "or configure with -DBUILD_TESTING=OFF.")
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/lib)
target_compile_definitions(test_support PUBLIC GOMOKU_THREADS=$<BOOL:${GOMOKU_THREADS}>
  PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC gomoku::gomoku PkgConfig::CRITERION m)

# Makes test-FOLDER from the C files of a folder. A suite.cmake there can add to it.
function(add_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(test-${folder} ${sources})
  target_link_libraries(test-${folder} PRIVATE test_support)
  add_test(NAME ${folder} COMMAND test-${folder} --jobs 2)
  set_tests_properties(${folder} PROPERTIES LABELS criterion TIMEOUT 600)
  include(${folder}/suite.cmake OPTIONAL)
endfunction()

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
list(TRANSFORM test_sources REPLACE "/.*" "" OUTPUT_VARIABLE suites)
list(REMOVE_DUPLICATES suites)
foreach(suite IN LISTS suites)
  add_suite(${suite})
endforeach()

set(GOMOKU_TEST_PYTHON "" CACHE FILEPATH
  "A Python that has python/requirements.txt, to test the bindings as well; `make test` sets it")
if(GOMOKU_TEST_PYTHON AND GOMOKU_THREADS)
  add_test(NAME python COMMAND ${GOMOKU_TEST_PYTHON} -m pytest --quiet)
  add_test(NAME lua COMMAND busted --lua=luajit)
  set_tests_properties(python lua PROPERTIES LABELS bindings TIMEOUT 600
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} ENVIRONMENT GOMOKU_LIBRARY=$<TARGET_FILE:gomoku_shared>)
  # The tests start many interpreters, each of which would otherwise compile NumPy anew.
  set_property(TEST python APPEND PROPERTY ENVIRONMENT GOMOKU_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    PYTHONDONTWRITEBYTECODE= PYTHONPYCACHEPREFIX=${CMAKE_CURRENT_BINARY_DIR}/pycache)
endif()
