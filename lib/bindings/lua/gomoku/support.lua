-- Loading the library, checking arguments, and turning failures into `nil, message`.
local ffi = require("ffi")
local enums = require("gomoku.declarations")

local LIBRARY_NAMES = { Windows = { "gomoku.dll", "libgomoku.dll" }, OSX = { "libgomoku.dylib" } }
local file_names = LIBRARY_NAMES[ffi.os] or { "libgomoku.so" }
local love_files = love and love.filesystem

--- No system loads a library from inside an archive, so a LÖVE game has it in the folder of its
--- .love file or fused program; or, while it is a folder itself, in that.
local function beside_game()
  for _, folder in ipairs({ love_files.getSource(), love_files.getSourceBaseDirectory() }) do
    for _, name in ipairs(file_names) do
      local file = io.open(folder .. "/" .. name)
      if file then
        file:close()
        return folder .. "/" .. name
      end
    end
  end
end

local path = os.getenv("GOMOKU_LIBRARY")
  or love_files and beside_game()
  or package.searchpath("gomoku._library", package.cpath)
local loaded, C = pcall(ffi.load, path or "gomoku")
if not loaded then
  local advice = love_files and ("put %s beside the game, or "):format(file_names[1]) or ""
  error(("%s; %sset GOMOKU_LIBRARY to the path of the shared library"):format(C, advice), 0)
end

local support = { C = C, enums = enums }

local Failure = {}

--- Ends the public call with `nil, message`.
function support.fail(format, ...)
  error(setmetatable({ message = format:format(...) }, Failure))
end

local fail = support.fail

function support.check(status, subject)
  if status ~= C.GOMOKU_OK then
    fail("%s%s", subject and subject .. ": " or "", ffi.string(C.gomoku_status_text(status)))
  end
end

local function settle(succeeded, first, ...)
  if succeeded then
    return first, ...
  elseif getmetatable(first) == Failure then
    return nil, first.message
  end
  error(first, 0)
end

--- Returns the functions of a table as users call them.
function support.public(functions)
  local wrapped = {}
  for name, body in pairs(functions) do
    wrapped[name] = function(...)
      return settle(pcall(body, ...))
    end
  end
  return wrapped
end

function support.typed(name, value, kind)
  if type(value) ~= kind then
    fail("%s must be a %s, not %s", name, kind, type(value))
  end
  return value
end

--- The FFI would round or wrap a number that does not fit.
function support.integer(name, value, least, most)
  least, most = least or -2 ^ 31, most or 2 ^ 31 - 1
  if support.typed(name, value, "number") % 1 ~= 0 or value < least or value > most then
    fail("%s must be a whole number from %.0f to %.0f", name, least, most)
  end
  return value
end

function support.text(name, value)
  if support.typed(name, value, "string"):find("\0", 1, true) then
    fail("%s holds a NUL character", name)
  end
  return value
end

--- Returns the number of a name in one of the enums.
function support.number(enum, name)
  return enums[enum][name] or fail("there is no %s %q", enum:gsub("_", " "), tostring(name))
end

--- Settings are also keys of a table, so their names have underscores: fine_level.
function support.setting(name)
  return enums.setting[tostring(name):gsub("_", " ")] or support.number("setting", name)
end

local names = {}
for enum, values in pairs(enums) do
  names[enum] = {}
  for name, value in pairs(values) do
    names[enum][value] = name
  end
end

--- Returns the name of a number in one of the enums; nil for "none".
function support.name(enum, number)
  local name = names[enum][number]
  return name ~= "none" and name or nil
end

function support.colour_name(number)
  return number ~= C.GOMOKU_EMPTY and support.name("stone", number) or nil
end

--- Calls a function that ends in a pointer to an int32_t.
function support.get(call, ...)
  local arguments, value = { ... }, ffi.new("int32_t[1]")
  local count = select("#", ...)
  arguments[count + 1] = value
  support.check(call(unpack(arguments, 1, count + 1)))
  return value[0]
end

--- Calls `fill(buffer, capacity, count)`, and returns the moves as a Lua list.
function support.list(fill, capacity)
  capacity = capacity or C.GOMOKU_MAX_MOVES
  local items, count, list = ffi.new("int32_t[?]", capacity), ffi.new("size_t[1]"), {}
  support.check(fill(items, capacity, count))
  for index = 1, tonumber(count[0]) do
    list[index] = items[index - 1]
  end
  return list
end

--- Makes a growing struct by its init call.
function support.struct(name)
  local struct = ffi.new(name)
  support.check(C[name .. "_init"](struct, ffi.sizeof(struct)))
  return struct
end

--- Readers of options: each takes the option's name and value, and returns the value for C.
support.read = {
  count = function(name, value)
    return support.integer(name, value, 0)
  end,
  large_count = function(name, value)
    return support.integer(name, value, 0, 2 ^ 53)
  end,
  flag = function(name, value)
    return support.typed(name, value, "boolean") and 1 or 0
  end,
  rule = function(name, value)
    local rule = ffi.new("int32_t[1]")
    support.check(C.gomoku_rule_parse(support.text(name, value), rule), value)
    return rule[0]
  end,
  colour = function(name, value)
    local colour = ffi.new("int32_t[1]")
    support.check(C.gomoku_colour_parse(support.text(name, value), colour), value)
    return colour[0]
  end,
  as_is = function(_, value)
    return value
  end,
}

--- Returns the options as their readers give them. A misspelt name is an error.
function support.options(given, readers)
  local values = {}
  for name, value in pairs(support.typed("options", given == nil and {} or given, "table")) do
    local reader = readers[name] or fail("there is no option %q", tostring(name))
    values[name] = reader(name, value)
  end
  return values
end

--- Makes a growing struct with these fields set.
function support.filled(name, fields)
  local struct = support.struct(name)
  for field, value in pairs(fields) do
    struct[field] = value
  end
  return struct
end

--- Describes one kind of handle. Add to `methods`, then call `seal`.
function support.class(name)
  local class, meta = { methods = {} }, {}

  -- Going through C keeps the library loaded until the last finaliser has run.
  local function destroy(pointer)
    C["gomoku_" .. name .. "_destroy"](pointer)
  end

  --- Calls `create(place)`, and returns an object that owns the handle.
  function class.new(create)
    local place = ffi.new("gomoku_" .. name .. " *[1]")
    support.check(create(place))
    return setmetatable({ handle = ffi.gc(place[0], destroy) }, meta)
  end

  function class.handle(object)
    if getmetatable(object) ~= meta then
      fail("expected %s, not %s", name, type(object))
    end
    return object.handle or fail("the %s is closed", name)
  end

  --- Keeps a value that the handle reads in place alive until the handle has been destroyed.
  function class.lend(object, value)
    ffi.gc(class.handle(object), function(pointer)
      destroy(pointer)
      return value
    end)
  end

  --- Frees the memory now, and not when the object is collected.
  function class.methods.close(object)
    if getmetatable(object) ~= meta or object.handle then
      destroy(class.handle(object))
      ffi.gc(object.handle, nil)
      object.handle = nil
    end
    return true
  end

  function class.seal(to_string)
    meta.__index, meta.__tostring = support.public(class.methods), to_string
    return class
  end

  return class
end

return support
