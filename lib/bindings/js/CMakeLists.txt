# The JavaScript package, which only Emscripten builds. It lands in npm/ of the build folder, and
# `make npm` adds its types and packs it.
set(package ${PROJECT_BINARY_DIR}/npm)

file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/gomoku/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(exports _malloc,_free)
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nGOMOKU_API [^(]+" declarations "${text}")
  list(TRANSFORM declarations REPLACE ".*[ *\n]" ",_")
  string(APPEND exports ${declarations})
endforeach()

# A bare module: Emscripten's own loader would trouble bundlers.
target_compile_options(gomoku_objects PRIVATE -msimd128)
add_executable(gomoku-wasm $<TARGET_OBJECTS:gomoku_objects>)
set_target_properties(gomoku-wasm PROPERTIES
  OUTPUT_NAME gomoku SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${package})
target_link_options(gomoku-wasm PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sEXPORTED_FUNCTIONS=${exports})

configure_file(package.json ${package}/package.json @ONLY)
file(GLOB scripts CONFIGURE_DEPENDS *.js)
add_custom_target(gomoku-js
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${scripts} ${PROJECT_SOURCE_DIR}/LICENSE ${package}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${PROJECT_SOURCE_DIR}/docs/javascript.md
    ${package}/README.md)
add_dependencies(gomoku-js gomoku-wasm)

# gomoku-bench runs under Node.js, and shows that this build searches exactly as the native one.
target_link_options(gomoku-bench PRIVATE -sENVIRONMENT=node -sSINGLE_FILE -sEXIT_RUNTIME
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)

# Debian's Emscripten keeps its modules where only Debian's own Node.js looks.
set_target_properties(gomoku-wasm gomoku-bench PROPERTIES
  C_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")
