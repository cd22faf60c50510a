add_executable(pbrain-probe ${folder}/probe/probe_brain.c)
target_link_libraries(pbrain-probe PRIVATE gomoku_brain_protocol)
add_dependencies(test-${folder} pbrain-libgomoku pbrain-one-move pbrain-probe)

file(GLOB adapter_sources ${PROJECT_SOURCE_DIR}/examples/pbrain/engine_*.c)
add_executable(pbrain-few-threads ${adapter_sources} ${folder}/few_threads/few_threads.c)
target_link_libraries(pbrain-few-threads PRIVATE gomoku_brain_protocol)
target_link_options(pbrain-few-threads PRIVATE -Wl,--wrap=pthread_create,--wrap=pthread_join)
add_dependencies(test-${folder} pbrain-few-threads)
