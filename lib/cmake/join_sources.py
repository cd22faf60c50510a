"""Joins the library into two files, gomoku.c and gomoku.h. `make single` runs it.

Each source keeps a scope of its own: what it declares for itself gets the file's name as a
prefix, and its macros end with it. So no two sources clash, nor one with a system header that
only another includes.
"""

import argparse
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

LIBRARY = Path(__file__).resolve().parents[1]
ROOT = LIBRARY.parent

OWN_INCLUDE = re.compile(r'^#include (?:"(.+)"|<(gomoku/.+)>).*\n', re.MULTILINE)
GUARD = re.compile(r"^#ifndef (\w+)\n#define \1$", re.MULTILINE)
MACRO = re.compile(r"^#define (\w+)", re.MULTILINE)
TOKEN = re.compile(
    r"""(?P<text> /\*.*?\*/ | //[^\n]* | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | <[\w/]+\.h>)
      | (?P<directive> ^\#\s*\w+) | (?P<line_end> (?<!\\)\n) | -> | \w+ | [^\s\\]""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
TAG_KINDS = ("struct", "union", "enum")

SOURCE_START = r"""
/* Define GOMOKU_THREADS as 0 to leave out threads, and GOMOKU_NETWORK as 0 for the network. */
#ifndef GOMOKU_THREADS
#define GOMOKU_THREADS 1
#endif

/* Strict C hides the clock. */
#if defined(__STRICT_ANSI__) && !defined(_POSIX_C_SOURCE) && !defined(_WIN32)
#define _POSIX_C_SOURCE 200809L
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif

/* GCC for Windows may spill AVX registers to a stack that is not aligned for them. */
#if defined(__MINGW32__) && !defined(__clang__)
__asm__(".macro vmovdqa operands:vararg\n vmovdqu \\operands\n.endm\n"
        ".macro vmovaps operands:vararg\n vmovups \\operands\n.endm");
#endif

#include "gomoku.h"
"""


class Token:
    """A word or sign of C, with its neighbours and the brackets that it stands in."""

    def __init__(self, match: re.Match[str], in_directive: bool) -> None:
        self.text, self.start, self.in_directive = match[0], match.start(), in_directive
        self.before = self.after = ""
        self.scopes: tuple[str, ...] = ()  # each "(", "[", "{", or one of TAG_KINDS for its body
        self.in_value = False  # after the = of a declaration

    def is_declarator(self, scopes: tuple[str, ...]) -> bool:
        """Whether it is the name that a declaration directly in these scopes introduces."""
        is_plain = self.scopes == scopes and self.after in ("(", "[", "=", ";", ",", ":")
        is_pointer = self.scopes == (*scopes, "(") and self.before == "(*"
        return (is_plain or is_pointer) and not self.in_value

    def is_declared_by_file(self) -> bool:
        is_tag = not self.scopes and self.before in TAG_KINDS and self.after == "{"
        is_constant = self.scopes == ("enum",) and self.before in ("{", ",")
        is_macro_call = self.text.isupper() and self.after == "("
        return is_tag or is_constant or (self.is_declarator(()) and not is_macro_call)

    def is_member(self) -> bool:
        return self.before in (".", "->") or any(
            kind in ("struct", "union") and self.is_declarator(self.scopes[: depth + 1])
            for depth, kind in enumerate(self.scopes)
        )


def split_tokens(source: str) -> Iterator[Token]:
    in_directive = False
    for match in TOKEN.finditer(source):
        if match["directive"] or match["line_end"]:
            in_directive = bool(match["directive"])
        elif not match["text"]:
            yield Token(match, in_directive)


def read_tokens(source: str) -> list[Token]:
    tokens = list(split_tokens(source))
    for first, second in pairwise(tokens):
        first.after = second.text
        second.before = "(*" if (first.before, first.text) == ("(", "*") else first.text
    scopes: tuple[str, ...] = ()
    in_value = False
    latest = ["", ""]
    for token in (token for token in tokens if not token.in_directive):
        if token.text in (")", "]", "}"):
            scopes = scopes[:-1]
        if not scopes and token.text in ("=", ",", ";"):
            in_value = token.text == "="
        token.scopes, token.in_value = scopes, in_value
        if token.text in ("(", "["):
            scopes = (*scopes, token.text)
        elif token.text == "{":
            scopes = (*scopes, next((word for word in latest if word in TAG_KINDS), "{"))
        latest = [latest[1], token.text]
    return tokens


def prefix_own_names(source: str, prefix: str) -> str:
    tokens = read_tokens(source)
    own_names = {
        token.text
        for token in tokens
        if not token.in_directive
        and re.match(r"(?!gomoku_)[a-zA-Z]", token.text)
        and token.is_declared_by_file()
    }
    starts = [token.start for token in tokens if token.text in own_names and not token.is_member()]
    return prefix.join(source[start:end] for start, end in pairwise([0, *starts, len(source)]))


class Joiner:
    """Gathers the text of files, with each header once, ahead of the first file that needs it."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.headers: set[Path] = set()

    def take_text(self) -> str:
        text, self.parts = "\n".join(self.parts), []
        return text

    def add_header(self, path: Path) -> None:
        if path not in self.headers:
            self.headers.add(path)
            self.parts.append(self.expand(path))

    def expand(self, path: Path) -> str:
        """The file's text. A header with no guard is part of each file that includes it."""

        def resolve(include: re.Match[str]) -> str:
            header = LIBRARY / include[1] if include[1] else ROOT / "include" / include[2]
            if not GUARD.search(header.read_text()):
                return self.expand(header)
            self.add_header(header)
            return ""

        return OWN_INCLUDE.sub(resolve, path.read_text())

    def add_source(self, path: Path) -> None:
        name = f"{path.parent.name}/{path.stem}"
        source = prefix_own_names(self.expand(path), re.sub(r"\W", "_", name) + "__")
        endings = "".join(f"#undef {macro}\n" for macro in dict.fromkeys(MACRO.findall(source)))
        self.parts.append(f"/* ======== {name}.c ======== */\n{source}{endings}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", required=True)
    parser.add_argument("--output", type=Path, required=True, help="the folder for the two files")
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()
    licence = (ROOT / "LICENSE").read_text()
    notice = f"/*\nlibgomoku {arguments.version}, generated by `make single`.\n\n{licence}*/\n"

    joiner = Joiner()
    joiner.add_header(ROOT / "include/gomoku/gomoku.h")
    header = notice + joiner.take_text()
    # The macros of <windows.h> would reach every file after it.
    for path in sorted(arguments.sources, key=lambda path: "<windows.h>" in path.read_text()):
        joiner.add_source(path)
    version = f'#define GOMOKU_VERSION_STRING "{arguments.version}"\n'
    arguments.output.mkdir(parents=True, exist_ok=True)
    (arguments.output / "gomoku.h").write_text(header)
    (arguments.output / "gomoku.c").write_text(notice + SOURCE_START + version + joiner.take_text())


if __name__ == "__main__":
    main()
