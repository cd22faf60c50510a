# The trainer shares the network's features with the engine, so it sees inside the library.
set(arithmetic batches.c model.c losses.c layers.c threat_layers.c optimiser.c)
add_library(gomoku_training STATIC games.c leagues.c samples.c quantise.c ${arithmetic})
target_include_directories(gomoku_training PUBLIC . ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(gomoku_training PUBLIC gomoku_example_files m)

find_package(OpenMP QUIET COMPONENTS C)
if(OpenMP_C_FOUND)
  target_link_libraries(gomoku_training PUBLIC OpenMP::OpenMP_C)
else()
  target_compile_options(gomoku_training PUBLIC -Wno-unknown-pragmas)
endif()

add_subdirectory(teacher)

add_executable(gomoku-self-play self_play.c)
add_executable(gomoku-fit fit.c)
target_link_libraries(gomoku-self-play PRIVATE gomoku_training)
target_link_libraries(gomoku-fit PRIVATE gomoku_training)

# The tuner has its own copy of the search, in which the constants are variables.
file(GLOB search_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/search/*.c)
add_executable(gomoku-tune tune.c duel.c ../match/statistics.c ${search_sources})
target_include_directories(gomoku-tune PRIVATE ../match)
target_compile_definitions(gomoku-tune PRIVATE GOMOKU_TUNING GOMOKU_THREADS=$<BOOL:${GOMOKU_THREADS}>)
target_link_libraries(gomoku-tune PRIVATE gomoku_training)

# For x87, strict C would widen each float to a long double, which no vector can take.
set_target_properties(gomoku_training PROPERTIES C_EXTENSIONS ON)

# No program here is installed, so fitting may use all that this machine has.
include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native GOMOKU_HAS_NATIVE_FLAG)
if(GOMOKU_HAS_NATIVE_FLAG)
  set_source_files_properties(${arithmetic} PROPERTIES COMPILE_OPTIONS
    "-march=native;-ffp-contract=fast;-fno-math-errno;-fassociative-math;-fno-signed-zeros;-fno-trapping-math")
endif()
check_c_compiler_flag(-mprefer-vector-width=512 GOMOKU_HAS_VECTOR_WIDTH_FLAG)
if(GOMOKU_HAS_VECTOR_WIDTH_FLAG)
  set_property(SOURCE ${arithmetic} APPEND PROPERTY COMPILE_OPTIONS -mprefer-vector-width=512)
endif()
