std = "luajit"
max_line_length = 100
include_files = { "lib/**/*.lua", "lib/**/*.rockspec", "examples/**/*.lua", "tests/**/*.lua" }
files["tests/lua"] = { std = "+busted" }
files["lib/bindings/lua/gomoku/support.lua"] = { read_globals = { "love" } }
files["examples/love"] = { std = "+love" }
files["tests/love"] = { std = "+love" }
