# The copy of the library that pip or LuaRocks puts beside a binding, where its loader looks.
add_library(gomoku_bundled MODULE $<TARGET_OBJECTS:${shared_objects}> ${placeholder})
set_target_properties(gomoku_bundled PROPERTIES PREFIX "" OUTPUT_NAME _library)
target_link_libraries(gomoku_bundled PRIVATE $<TARGET_PROPERTY:gomoku_shared,LINK_LIBRARIES>)
set_target_properties(gomoku_static gomoku_shared PROPERTIES EXCLUDE_FROM_ALL ON)
install(TARGETS gomoku_bundled LIBRARY DESTINATION ${GOMOKU_BUNDLE_DESTINATION})

if(GOMOKU_LUA_DESTINATION)
  install(FILES lua/gomoku.lua DESTINATION ${GOMOKU_LUA_DESTINATION})
  install(DIRECTORY lua/gomoku DESTINATION ${GOMOKU_LUA_DESTINATION})
endif()
