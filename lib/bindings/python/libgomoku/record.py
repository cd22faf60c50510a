"""Game records: reading and writing them, and their lists of games."""

import ctypes
import os
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from . import capi
from ._files import replace_file
from ._handle import Handle, Owner
from ._native import decoded, encoded, integer, position
from .board import Board, snapshot
from .constants import Format, Omission, RecordConstant
from .errors import InputError, RecordError, WrongTypeError, _about
from .live_game import LiveGame, game_snapshot
from .move import RuleLike, named_number, rule_number
from .node import UTF8, Game, Node, codec_name

__all__ = ["Game", "Node", "Record", "RecordWarning"]


class RecordWarning(UserWarning):
    """A reader had to assume something, or a format had no place for something."""


def _warn(message: str) -> None:
    """Blames the caller's line, since Python shows a warning only once for each place."""
    level = 1
    while sys._getframe(level).f_globals is globals():
        level += 1
    warnings.warn(message, RecordWarning, stacklevel=level + 1)


def _record_error(error: InputError, report: capi.RecordReport) -> RecordError:
    place = f"line {report.line}, column {report.column}: " if report.line else ""
    if report.column and not report.line:
        place = f"byte {report.column}: "
    refined = RecordError(place + (decoded(report.message) or str(error)))
    refined.status, refined.line, refined.column = error.status, report.line, report.column
    return refined


def _format_number(format: str) -> int:
    return named_number("format", format, capi.format_parse)


def _checked_encoding(name: str) -> str:
    if codec_name(encoded("encoding", name).decode()) is None:
        raise InputError(f"{name!r} is not an encoding that a record can have, such as gbk")
    return name


class Record(Handle):
    """A list of games, each a tree of moves.

    It writes the formats "sgf", "psq", "rec", "moves" and "offsets". It also reads "renlib",
    "playok", "rif", "sav", "pos", "c5" and "diagram".
    """

    format: str | None = None
    """The format that the record was read from."""
    _encoding: str | None = None

    @property
    def encoding(self) -> str | None:
        """The encoding of names and comments, such as "gbk", for games that are not UTF-8.

        It takes the place of the one that they state, and is stated when they are written.
        """
        return self._encoding

    @encoding.setter
    def encoding(self, name: str | None) -> None:
        self._encoding = _checked_encoding(name) if name else None

    def __init__(self) -> None:
        owner = Owner(capi.record_destroy)
        capi.record_create(None, owner)
        self._adopt(owner)

    @classmethod
    def parse(
        cls,
        data: bytes | str,
        *,
        format: str | None = None,
        rule: RuleLike | None = None,
        size: int | tuple[int, int] | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Reads a record, of any format by default. The rule and size supply what it leaves out.

        The encoding takes the place of the one that bytes state.
        """
        if not isinstance(data, str | bytes | bytearray | memoryview):
            raise WrongTypeError(f"data must be bytes or text, not {type(data).__name__}")
        content = encoded("data", data) if isinstance(data, str) else bytes(data)
        encoding = UTF8 if isinstance(data, str) else encoding and _checked_encoding(encoding)
        width, height = size if isinstance(size, tuple) and len(size) == 2 else (size, size)
        options = capi.RecordOptions.defaults(
            format=None if format is None else _format_number(format),
            rule=None if rule is None else rule_number(rule),
            width=width,
            height=height,
            encoding=encoding.encode() if encoding else None,
        )
        owner, report = Owner(capi.record_destroy), capi.RecordReport.defaults()
        try:
            capi.record_read(content, len(content), options, owner, report)
        except InputError as error:
            raise _record_error(error, report) from None
        record = cls.__new__(cls)
        record._adopt(owner)
        record.format = decoded(capi.format_name(report.format))
        if report.warnings:
            _warn(decoded(record._text(capi.record_warnings)))
        return record

    @classmethod
    def read(
        cls,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        rule: RuleLike | None = None,
        size: int | tuple[int, int] | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Reads a file as `parse` reads its bytes."""
        with Path(path).open("rb") as file:
            data = file.read(RecordConstant.RECORD_MAX_BYTES + 1)
        try:
            return cls.parse(data, format=format, rule=rule, size=size, encoding=encoding)
        except RecordError as error:
            raise _about(os.fspath(path), error) from None

    def __len__(self) -> int:
        return self._call(capi.record_game_count)

    def __getitem__(self, index: int) -> Game:
        with self._lock:
            return Game(self, position("game", index, len(self)))

    def __delitem__(self, index: int) -> None:
        with self._lock:
            self._call(capi.record_remove_game, position("game", index, len(self)))

    def __iter__(self) -> Iterator[Game]:
        """Yields the games that are there now, unless they are removed meanwhile."""
        roots = [self._call(capi.record_root, index) for index in range(len(self))]
        return (self[i] for root in roots if (i := self._call(capi.record_game, root)) >= 0)

    def add_game(self, board: Board | LiveGame) -> Game:
        """Appends a game: its rule, size, set-up stones, moves, result and any opening."""
        copy = board.copy() if isinstance(board, LiveGame) else snapshot(board)
        append = capi.record_store_game if isinstance(copy, LiveGame) else capi.record_add_game
        with self._lock:
            self._call(append, copy._pointer(), None)
            return self[-1]

    def merge_game(self, game: LiveGame, index: int = 0) -> Game:
        """Makes a game the main line of one that is here, and keeps that one's moves and notes."""
        game, index = game_snapshot(game), integer("index", index)
        with self._lock:
            self._call(capi.record_merge_game, position("game", index, len(self)), game._pointer())
            return self[index]

    def copy_game(self, game: Game) -> Game:
        """Appends a copy of a whole game, of this record or another."""
        if not isinstance(game, Game):
            raise WrongTypeError(f"game must be a Game, not {type(game).__name__}")
        source = game._record
        first, second = sorted((self, source), key=id)  # one order, so that no two calls deadlock
        with first._lock, second._lock:
            self._call(capi.record_copy_game, source._pointer(), game._game_index(), None)
            copy = self[-1]
            if source.encoding and (charset := game._charset()) != copy["CA"]:
                copy["CA"] = charset
            return copy

    def _labelled(self) -> "Record":
        """Returns a record whose games state the encoding that their text is read in."""
        if not self.encoding:
            return self
        copy = Record()
        for game in self:
            copy.copy_game(game)
        return copy

    def to_bytes(self, format: str = "sgf", *, game: int | None = None) -> bytes:
        """Writes all games, or one. What the format leaves out is told by a `RecordWarning`."""
        chosen = RecordConstant.ALL_GAMES if game is None else self[game]._game_index()
        arguments = self._labelled()._pointer(), chosen, _format_number(format)
        size, report = ctypes.c_size_t(), capi.RecordReport.defaults()
        with self._lock:
            capi.record_write.unchecked(*arguments, None, 0, size, None)
            text = ctypes.create_string_buffer(size.value)
            try:
                capi.record_write(*arguments, text, len(text), None, report)
            except InputError as error:
                raise _record_error(error, report) from None
        if report.omissions:
            names = (decoded(capi.omission_name(o)) for o in Omission if o & report.omissions)
            _warn(f"the {format} format drops: {', '.join(names)}")
        return text.raw[:-1]

    def save(
        self, path: str | os.PathLike[str], format: str | None = None, *, game: int | None = None
    ) -> None:
        """Writes a file, whole or not at all. The format follows the suffix, or else is SGF."""
        suffix = Path(path).suffix.lower().removeprefix(".")
        suffix = {"txt": "moves", "lib": "renlib"}.get(suffix, suffix)
        number = Format.__members__.get(suffix.upper(), Format.DETECT)
        is_named = number == Format.RENLIB or capi.format_is_writable(number)
        format = format or (suffix if is_named else "sgf")
        replace_file(Path(path), self.to_bytes(format, game=game))

    def __getstate__(self) -> tuple[bytes, str | None, str | None]:
        return self.to_bytes() if len(self) else b"", self.format, self.encoding

    def __setstate__(self, state: tuple[bytes, str | None, str | None]) -> None:
        data, self.format, self.encoding = state
        with warnings.catch_warnings(action="ignore", category=RecordWarning):
            self._adopt((Record.parse(data) if data else Record())._pointer())
