"""Usage: snapshot.py FOLDER

Writes today's declarations, ABI, Python names, manual programs and weights into a release's folder.
Run `.ci/run compatibility` first, for the ABI, and use a Python that can import the environments.
"""

import importlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

import libgomoku

ROOT = Path(__file__).resolve().parents[2]
PYTHON_MODULES = ["batch", "constants", "gymnasium_env", "labelling", "mcts", "pettingzoo_env"]


def declarations(header, seen):
    """A header and those that it includes, without their comments and conditions."""
    if header in seen:
        return ""
    seen.add(header)
    text = (ROOT / "include" / header).read_text()
    text = re.sub(r" */\*.*?\*/|#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    included = [declarations(name, seen) for name in re.findall(r"<(gomoku/.*)>", text)]
    lines = text.replace("GOMOKU_API ", "").splitlines()
    return "".join(included + [line + "\n" for line in lines if line and line[0] != "#"])


def with_members(name, thing):
    members = set(getattr(thing, "__members__", []))
    for ancestor in getattr(thing, "__mro__", []):
        if ancestor.__module__.startswith("libgomoku"):
            members.update(vars(ancestor))
    return [name] + [f"{name}.{member}" for member in sorted(members) if member[0] != "_"]


def python_names():
    manual = (ROOT / "docs/research.md").read_text()
    for name in libgomoku.__all__:
        yield from with_members(name, getattr(libgomoku, name))
    for module_name in PYTHON_MODULES:
        module = importlib.import_module(f"libgomoku.{module_name}")
        for name, thing in vars(module).items():
            is_own = name[0] != "_" and getattr(thing, "__module__", None) == module.__name__
            if is_own and (module_name == "constants" or name in manual):
                yield from with_members(f"{module_name}.{name}", thing)


def programs(language, comment, *pages):
    for page in pages:
        for block in re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL):
            yield f"{comment} From {page}\n{block}"


def snapshot(folder):
    header = (
        f"/* The declarations of {folder.name}, as its clients were compiled with them. "
        "Never edit this file. */\n#ifndef GOMOKU_GOMOKU_H\n#define GOMOKU_GOMOKU_H\n\n"
        f"#include <stddef.h>\n#include <stdint.h>\n\n{declarations('gomoku/gomoku.h', set())}\n"
        "#endif\n"
    )
    python_pages = "README.md", "docs/python.md", "docs/research.md"
    texts = {
        "include/gomoku/gomoku.h": header,
        "python-names.txt": "\n".join(python_names()) + "\n",
        "python-programs.txt": "\n".join(programs("python", "#", *python_pages)),
        "lua-programs.txt": "\n".join(programs("lua", "--", "docs/lua.md")),
        "javascript-programs.txt": "\n".join(programs("js", "//", "docs/javascript.md")),
    }
    (folder / "include/gomoku").mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text)
    subprocess.run(["clang-format", "-i", folder / "include/gomoku/gomoku.h"], check=True)
    shutil.copy(ROOT / "build-ci/abi/libgomoku.abi", folder)
    shutil.copy(ROOT / "lib/eval/weights.bin", folder)


if __name__ == "__main__":
    snapshot(Path(sys.argv[1]))
