"""Writes the raw declarations of the bindings from the public headers.

With --check it writes nothing, and fails if a file is out of date.
"""

import argparse
import json
import keyword
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pycparser import c_ast, c_generator, c_parser

Node = Any
"""One of pycparser's nodes, whose fields depend on its class."""

BINDINGS = Path(__file__).resolve().parent
INCLUDE = BINDINGS.parents[1] / "include"
NOTICE = "Generated from the headers by `make declarations`. Do not edit."

INTEGERS = ["size_t"] + [f"{u}int{bits}_t" for u in ("", "u") for bits in (8, 16, 32, 64)]
# Each C type with its ctypes type and its Python type.
SCALARS = {name: (f"ctypes.c_{name.removesuffix('_t')}", "int") for name in INTEGERS} | {
    "size_t": ("ctypes.c_size_t", "int"),
    "gomoku_status": ("ctypes.c_int32", "int"),
    "float": ("ctypes.c_float", "float"),
    "double": ("ctypes.c_double", "float"),
    "void": ("None", "None"),
}
# Each C type of a field with its name in JavaScript and its bytes in WebAssembly.
WASM_TYPES = (
    dict.fromkeys(["size_t", "int32_t", "uint32_t", "gomoku_status"], ("int32", 4))
    | dict.fromkeys(["int64_t", "uint64_t"], ("int64", 8))
    | {"pointer": ("pointer", 4), "float": ("float", 4), "double": ("double", 8)}
)


def parse_headers() -> list[Node]:
    """Returns the top-level declarations, without those of the standard headers."""
    source = "".join(f"typedef int {name};\n" for name in INTEGERS)
    source += "".join(f"#include <gomoku/{h.name}>\n" for h in sorted(INCLUDE.glob("gomoku/*.h")))
    with tempfile.TemporaryDirectory() as stubs:
        for name in ("stddef.h", "stdint.h"):
            Path(stubs, name).touch()
        compiler = shlex.split(os.environ.get("CC", "cc"))
        command = [*compiler, "-E", "-nostdinc", f"-I{stubs}", f"-I{INCLUDE}", "-xc", "-"]
        text = subprocess.check_output(command, input=source, text=True)
    return list(c_parser.CParser().parse(text).ext[len(INTEGERS) :])


def c_text(node: Node) -> str:
    return str(c_generator.CGenerator().visit(node))


def class_name(c_name: str) -> str:
    return c_name.removeprefix("gomoku_").title().replace("_", "")


def enums(declarations: list[Node]) -> Iterator[tuple[str, dict[str, str]]]:
    """Yields each enum's tag, and its values by their names less the words that all start with."""
    for node in declarations:
        if isinstance(node.type, c_ast.Enum):
            members = node.type.values.enumerators
            prefix = members[0].name if len(members) > 1 else "GOMOKU"
            while not all(member.name.startswith(f"{prefix}_") for member in members):
                prefix = prefix.rpartition("_")[0]
            yield node.type.name, {m.name[len(prefix) + 1 :]: c_text(m.value) for m in members}


def python_constants(declarations: list[Node]) -> Iterator[str]:
    yield f'"""The enums of the C API. {NOTICE}"""\n'
    yield "from ._named import Named"
    for tag, members in enums(declarations):
        lines = [f"{name} = {value}" for name, value in members.items()]
        if len(members) > 1:
            yield f'\n\nclass {class_name(tag)}(Named):\n    """See `{tag}`."""\n'
            yield from (f"    {line}" for line in lines)
        else:
            yield "\n".join(["\n", *lines])


class PythonWriter:
    """Turns declarations, in order, into the lines of capi.py."""

    def __init__(self) -> None:
        self.types = dict(SCALARS)

    def type_of(self, node: Node) -> tuple[str, str]:
        """Returns the ctypes type and the Python type."""
        if isinstance(node, c_ast.TypeDecl):
            return self.types[node.type.names[0]]
        if isinstance(node.type, c_ast.TypeDecl):
            target = node.type.type.names[0]
            if target == "char":
                return "ctypes.c_char_p", "bytes | None"
            if target == "void" or target not in self.types:
                return "ctypes.c_void_p", "Any"
        return f"ctypes.POINTER({self.type_of(node.type)[0]})", "Any"

    def parameters(self, function: c_ast.FuncDecl) -> dict[str, str]:
        return {
            p.name + "_" * keyword.iskeyword(p.name): self.type_of(p.type)[0]
            for p in function.args.params
            if p.name
        }

    def function(self, name: str, node: c_ast.FuncDecl) -> str:
        result, annotation = self.type_of(node.type)
        parameters = "".join(f", {key}={value}" for key, value in self.parameters(node).items())
        if isinstance(node.type, c_ast.TypeDecl) and node.type.type.names == ["gomoku_status"]:
            result, annotation = "STATUS", "None"
        short = name.removeprefix("gomoku_")
        return f'{short}: Function[{annotation}] = Function("{name}", {result}{parameters})'

    def callback(self, name: str, node: c_ast.FuncDecl) -> str:
        self.types[name] = class_name(name), "Any"
        types = [self.type_of(node.type)[0], *self.parameters(node).values()]
        return f"{class_name(name)} = ctypes.CFUNCTYPE({', '.join(types)})"

    def struct(self, name: str, node: c_ast.Struct) -> Iterator[str]:
        fields = {}
        for field in node.decls:
            if isinstance(field.type.type, c_ast.FuncDecl):
                yield self.callback(f"{name}_{field.name}", field.type.type)
                fields[field.name] = self.types[f"{name}_{field.name}"]
            else:
                fields[field.name] = self.type_of(field.type)
        self.types[name] = class_name(name), "Any"
        yield f'\nclass {class_name(name)}(Struct):\n    """See `{name}`."""\n'
        yield f'    c_name = "{name}"'
        layout = "".join(f'("{field}", {types[0]}), ' for field, types in fields.items())
        yield f"    _fields_ = ({layout})"
        yield from (f"    {field}: {types[1]}" for field, types in fields.items())
        yield ""

    def lines(self, declarations: list[Node]) -> Iterator[str]:
        yield f'"""The C API without its prefix. A failing status raises.\n\n{NOTICE}\n"""\n'
        yield "# ruff: noqa: E501\n"
        yield "import ctypes\nfrom typing import Any\n"
        yield "from ._native import STATUS, Function, Struct\n"
        for node in declarations:
            if isinstance(node.type, c_ast.FuncDecl):
                yield self.function(node.name, node.type)
            elif isinstance(node, c_ast.Typedef):
                inner = node.type.type
                if isinstance(inner, c_ast.FuncDecl):
                    yield self.callback(node.name, inner)
                elif isinstance(inner, c_ast.Struct) and inner.decls:
                    yield from self.struct(node.name, inner)


def lua_declarations(declarations: list[Node]) -> Iterator[str]:
    yield f"-- {NOTICE}\n-- luacheck: no max line length"
    yield 'local ffi = require("ffi")\n'
    yield "-- A host may load its modules again, but a type can be declared only once."
    yield 'ffi.cdef(pcall(ffi.typeof, "gomoku_status") and "" or [['
    for node in declarations:
        yield c_text(node).replace("\n{", " {").replace(" { ", " {") + ";"
    yield "]])\n\n-- The values of each enum, by name.\nreturn {"
    for tag, members in enums(declarations):
        if len(members) > 1:
            yield f"  {tag.removeprefix('gomoku_')} = {{"
            for name, value in members.items():
                yield f'    ["{name.lower().replace("_", " ")}"] = {value},'
            yield "  },"
    yield "}"


def wasm_layout(struct: c_ast.Struct) -> dict[str, Any]:
    """Returns a struct's size and fields in 32-bit WebAssembly, which aligns each to its size."""
    fields, end, alignment = {}, 0, 1
    for field in struct.decls:
        is_pointer = isinstance(field.type, c_ast.PtrDecl)
        c_type = "pointer" if is_pointer else field.type.type.names[0]
        kind, size = WASM_TYPES["pointer" if c_type.endswith("_callback") else c_type]
        offset = end + -end % size
        name = class_name(field.name)
        fields[name[0].lower() + name[1:]] = {"type": kind, "offset": offset}
        end, alignment = offset + size, max(alignment, size)
    return {"size": end + -end % alignment, "fields": fields}


def javascript_declarations(declarations: list[Node]) -> Iterator[str]:
    yield f"// {NOTICE}\n\n/** The values of each enum, by name. */\nexport const enums = {{"
    for tag, members in enums(declarations):
        if tag:
            yield f"  {tag.removeprefix('gomoku_')}: {{"
            for name, value in members.items():
                yield f'    "{name.lower().replace("_", " ")}": {value},'
            yield "  },"
    yield "};\n\n/** The layout of each struct. */\nexport const structs = {"
    for node in declarations:
        inner = node.type.type if isinstance(node, c_ast.Typedef) else None
        if isinstance(inner, c_ast.Struct) and inner.decls:
            yield f"  {node.name.removeprefix('gomoku_')}: {json.dumps(wasm_layout(inner))},"
    yield "};"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only compare")
    check = parser.parse_args().check
    declarations = parse_headers()
    files = {
        "python/libgomoku/constants.py": python_constants(declarations),
        "python/libgomoku/capi.py": PythonWriter().lines(declarations),
        "lua/gomoku/declarations.lua": lua_declarations(declarations),
        "js/declarations.js": javascript_declarations(declarations),
    }
    for name, lines in files.items():
        path, text = BINDINGS / name, "\n".join(lines) + "\n"
        if not check:
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} does not match the headers: run `make declarations`")


if __name__ == "__main__":
    main()
