# The libFuzzer targets. run.sh builds them, with the whole project instrumented.
set(match ${PROJECT_SOURCE_DIR}/bench/match)
set(speed ${PROJECT_SOURCE_DIR}/bench/speed)

add_library(fuzz_support STATIC fuzz.c exits.c)
target_link_libraries(fuzz_support PUBLIC gomoku_example_files gomoku_example_process)
add_custom_target(fuzzers)

function(add_fuzzer name)
  add_executable(fuzz-${name} ${ARGN})
  target_link_libraries(fuzz-${name} PRIVATE fuzz_support)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${name})
endfunction()

foreach(format sgf psq rec moves offsets renlib playok rif sav pos c5 diagram)
  add_fuzzer(${format} record.c)
  string(TOUPPER ${format} constant)
  target_compile_definitions(fuzz-${format} PRIVATE FORMAT=GOMOKU_FORMAT_${constant})
endforeach()
foreach(name api fen files game lines notation pipe replies results sequences table weights)
  add_fuzzer(${name} ${name}.c)
endforeach()

# These reach inside the protocol loop, and so need the names that it gives its functions.
foreach(target fuzz-files fuzz-pipe)
  target_sources(${target} PRIVATE brain.c)
  target_link_libraries(${target} PRIVATE gomoku_brain_protocol)
  target_compile_definitions(${target} PRIVATE
    $<TARGET_PROPERTY:gomoku_brain_protocol,COMPILE_DEFINITIONS>)
endforeach()
target_link_libraries(fuzz-fen PRIVATE chess_rules)
target_link_libraries(fuzz-lines PRIVATE gomoku_example_terminal gomoku_training)
target_sources(fuzz-results PRIVATE ${match}/results.c ${match}/results_reader.c)
target_include_directories(fuzz-results PRIVATE ${match})
target_sources(fuzz-sequences PRIVATE ${speed}/bench.c ${speed}/sequences.c)
target_include_directories(fuzz-sequences PRIVATE ${speed} ${PROJECT_SOURCE_DIR}/lib)
target_compile_definitions(fuzz-sequences PRIVATE exit=pretend_exit GOMOKU_THREADS=0)
target_include_directories(fuzz-weights PRIVATE ${PROJECT_SOURCE_DIR}/lib)

# Tracing comparisons helps to get past a parser, but would take most of a search's time.
foreach(layer eval movegen pattern search threat)
  file(GLOB sources ${PROJECT_SOURCE_DIR}/lib/${layer}/*.c)
  set_source_files_properties(${sources} TARGET_DIRECTORY gomoku_objects
    PROPERTIES COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
endforeach()
