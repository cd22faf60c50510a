"""Outside engines: brains that speak the Gomocup pipe protocol."""

import itertools
import os
import re
import shlex
import sys
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Self, Unpack

from ._brain_process import BrainProcess
from ._native import error_for, integer
from .board import Board, snapshot
from .constants import Rule, Score, StatusCode, Stone, Verdict
from .engine import DEFAULT_TIME_MS, Limits, SearchResult
from .errors import BrainError, ClosedError, IllegalMoveError, InputError, WrongTypeError
from .move import PASS, Move
from .searcher import _read_limits

PROTOCOL_LINE_LENGTH = 5
UNLIMITED_CLOCK_MS = 2**31 - 1
PAUSE_SECONDS = 0.005
"""Some brains drop a command that comes straight after their move."""
RESTART_MS = 1000
OWN, OPPONENTS, DEAD = 1, 2, 3
"""Whose a stone is, in the command BOARD."""

_INFO_KEYS = {"nodes": "max_node", "depth": "max_depth", "increment_ms": "time_increment"}
_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9}


def _split(command: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]) -> list[str]:
    if isinstance(command, str) and not os.path.isfile(command):
        try:
            command = shlex.split(command, posix=sys.platform != "win32")
        except ValueError as error:
            raise InputError(f"command {command!r}: {error}") from None
    elif isinstance(command, str | os.PathLike):
        command = [os.path.abspath(command)]
    if not isinstance(command, Sequence) or not all(
        isinstance(word, str | os.PathLike) for word in command
    ):
        raise WrongTypeError("command must be text, a path or a list of them")
    if not command:
        raise InputError("command is empty")
    return [os.fspath(word) for word in command]


def _check_playable(board: Board) -> None:
    if board.is_game_over():
        raise error_for(StatusCode.ERROR_GAME_OVER)
    if board.line_length != PROTOCOL_LINE_LENGTH:
        raise InputError("the Gomocup protocol plays only five in a row")
    stones = board.stones()
    black_lead = stones.count(Stone.BLACK) - stones.count(Stone.WHITE)
    if board.rule == Rule.RENJU and black_lead != (board.turn == Stone.WHITE):
        raise InputError("a brain tells its colour in renju by counting stones, and these mislead")


def _describe(board: Board) -> list[str]:
    """Brains take the order of the stones for that of play, so set-up stones alternate."""
    stones, start = board.stones(), board.root().stones()
    set_up = (
        [board.move(point) for point, found in enumerate(start) if found == stone]
        for stone in (Stone.BLACK, Stone.WHITE, Stone.DEAD)
    )
    points = [*itertools.chain(*itertools.zip_longest(*set_up, fillvalue=PASS)), *board.move_stack]
    fields: dict[int, int] = {board.turn: OWN, Stone.DEAD: DEAD}
    lines = [f"{p.x},{p.y},{fields.get(stones[p], OPPONENTS)}" for p in points if p != PASS]
    return ["BOARD", *lines, "DONE"] if lines else ["BEGIN"]


def _read_result(move: Move, messages: Iterable[str], time_ms: int) -> SearchResult:
    """The protocol has no form for a search's figures. This reads the words that brains favour."""
    text = "\n".join(messages).lower()

    def last(words: str, figure: str) -> tuple[str, ...]:
        matches = re.findall(rf"\b(?:{words})[ :=]+([+-]?){figure}", text)
        return matches[-1] if matches else ("", "0", "")

    depth = int(last("depth", r"(\d{1,9})")[1])
    _, nodes, multiple = last("n|nodes?", r"(\d{1,18}(?:\.\d+)?)([kmg]?)")
    sign, figure = last("ev|eval|evaluation|score", r"(m?\d{1,9})")[:2]
    size, verdict, distance = int(figure.removeprefix("m")), Verdict.UNKNOWN, 0
    if figure.startswith("m"):
        verdict, distance = Verdict.LOSS if sign == "-" else Verdict.WIN, size
        size = max(Score.WIN - distance, Score.MAX_ESTIMATE + 1)
    else:
        size = min(size, Score.MAX_ESTIMATE)
    score, count = -size if sign == "-" else int(size), round(float(nodes) * _MULTIPLES[multiple])
    return SearchResult(move, score, verdict, distance, depth, count, time_ms, (move,))


class Brain:
    """An engine in another process, with the `search` of an `Engine`.

    `command` is a path, a command line or a list of arguments. It runs in `folder`: by default a
    path alone in its own, where brains look for their files, and others in the current one. `info`
    holds settings for the command INFO, such as `{"thread_num": 2}`. The brain has `timeout_ms` to
    start, and for a move that has no time limit. Every move may be `tolerance_ms` late.

    The process starts with the first search. After a failure or Ctrl-C it is killed, and the next
    search starts another.
    """

    name: str | None = None
    """What the brain calls itself, once it has been started."""
    messages: tuple[str, ...] = ()
    """What it said during the last search."""

    def __init__(
        self,
        command: str | os.PathLike[str] | Sequence[str | os.PathLike[str]],
        *,
        info: Mapping[str, object] | None = None,
        folder: str | os.PathLike[str] | None = None,
        timeout_ms: int = 30_000,
        tolerance_ms: int = 1000,
    ) -> None:
        self._command, self._folder = _split(command), folder
        if folder is None and len(self._command) == 1 and os.path.dirname(self._command[0]):
            self._command = [os.path.abspath(self._command[0])]
            self._folder = os.path.dirname(self._command[0])
        if not isinstance(info, Mapping | None):
            raise WrongTypeError(f"info must be a dict, not {type(info).__name__}")
        self._info = dict(info or {})
        for key, value in self._info.items():
            if not (re.fullmatch(r"\S+", str(key)) and f"{key} {value}".isprintable()):
                raise InputError(f"info {key!r} must be one word, with a value on one line")
        self._timeout_ms = integer("timeout_ms", timeout_ms, range(1, 2**31))
        self._tolerance_ms = integer("tolerance_ms", tolerance_ms, range(2**31))
        self._lock, self._is_closed = threading.Lock(), False
        self._process: BrainProcess | None = None
        self._told: dict[str, object] = {}
        self._known, self._moved_at = Board(), 0.0

    def _expect_ok(self, process: BrainProcess, command: str, limit_ms: int) -> None:
        process.send(command)
        sent = time.monotonic()
        while (line := process.read(f"answer to {command}", sent, limit_ms)).upper() != "OK":
            if line.upper().startswith(("ERROR", "UNKNOWN")):
                raise process.error(f"refused {command}: {line[:200]!r}")

    def _send_settings(self, process: BrainProcess, settings: dict[str, object]) -> None:
        """INFO has no answer, so ABOUT follows it: that keeps setting up off the clock."""
        process.send(*(f"INFO {key} {value}" for key, value in settings.items()), "ABOUT")
        line = process.read("answer to ABOUT", time.monotonic(), self._timeout_ms)
        if line.upper().startswith("ERROR"):
            raise process.error(f"refused its settings: {line[:200]!r}")
        named = re.search(r'name="([^"]*)"', line)
        self.name, self._told = named[1] if named else None, settings

    def _launch(self, board: Board) -> BrainProcess:
        self._kill()
        process = self._process = BrainProcess(self._command, self._folder)
        if self._is_closed:
            raise ClosedError("the Brain is closed")
        width, height = board.width, board.height
        start = f"START {width}" if width == height else f"RECTSTART {width},{height}"
        self._expect_ok(process, start, self._timeout_ms)
        return process

    def _is_one_move_on(self, board: Board) -> bool:
        if board.last_move in (None, PASS):
            return False
        before = board.copy()
        before.pop()
        return before == self._known

    def _ask(
        self, process: BrainProcess, board: Board, question: list[str], limits: Mapping[str, int]
    ) -> SearchResult:
        clock_ms = min(limits.get("clock_ms", UNLIMITED_CLOCK_MS), UNLIMITED_CLOCK_MS)
        limit_ms = min(limits["time_ms"], clock_ms) + self._tolerance_ms
        process.messages.clear()
        process.send(f"INFO time_left {clock_ms}", *question)
        asked = time.monotonic()
        line = process.read("move", asked, limit_ms)
        if line.upper().startswith("SUGGEST "):
            process.send(f"PLAY {line.partition(' ')[2]}")
            line = process.read("move", asked, limit_ms)
        self._moved_at, self.messages = time.monotonic(), tuple(process.messages.copy())
        point = re.fullmatch(r"(-?\d{1,9}) *, *(-?\d{1,9})", line)
        if not point:
            raise process.error(f"said {line[:200]!r} instead of a move")
        self._known = board.copy()
        try:
            move = self._known.push((int(point[1]), int(point[2])))
        except IllegalMoveError as error:
            raise process.error(f"played {line}, which is illegal: {error}") from None
        return _read_result(move, self.messages, round(1000 * (self._moved_at - asked)))

    def _settings(self, board: Board, limits: Mapping[str, int]) -> dict[str, object]:
        settings: dict[str, object] = {
            "rule": int(board.rule),
            "timeout_turn": min(limits["time_ms"], UNLIMITED_CLOCK_MS),
            "timeout_match": min(limits.get("clock_ms", 0), UNLIMITED_CLOCK_MS),
        }
        chosen = {key: limits[limit] for limit, key in _INFO_KEYS.items() if limit in limits}
        return settings | chosen | self._info

    def _reuse(self, board: Board, settings: dict[str, object]) -> list[str] | None:
        """Readies the running brain, and returns the question for it; None if it cannot serve."""
        process = self._process
        time.sleep(max(self._moved_at + PAUSE_SECONDS - time.monotonic(), 0))
        # The protocol has no sure way to take a limit back.
        if not (process and process.is_usable()) or self._told.keys() - settings.keys():
            return None
        if (board.width, board.height) != (self._known.width, self._known.height):
            return None
        changed = {key: value for key, value in settings.items() if self._told.get(key) != value}
        if self._is_one_move_on(board):
            self._told, last = settings, board.move_stack[-1]
            return [*(f"INFO {k} {v}" for k, v in changed.items()), f"TURN {last.x},{last.y}"]
        try:
            self._expect_ok(process, "RESTART", RESTART_MS)
        except BrainError:
            return None
        self._send_settings(process, settings)
        return _describe(board)

    def search(self, board: Board, **limits: Unpack[Limits]) -> SearchResult:
        """Asks for a move. With no limit, the brain has a second.

        The line is that move alone. The score, on the brain's own scale, and the verdict, depth
        and nodes are what its messages claim, or else 0. Any failure raises `BrainError`.
        """
        board, chosen = snapshot(board), _read_limits(limits, Limits)
        _check_playable(board)
        for name in "nodes", "depth":
            if chosen.get(name) == 0:
                chosen[name] = 1  # To a brain, 0 is no limit.
        untimed_ms = self._timeout_ms if chosen.keys() & {"nodes", "depth"} else DEFAULT_TIME_MS
        chosen.setdefault("time_ms", chosen.get("clock_ms", untimed_ms))
        settings = self._settings(board, chosen)
        with self._lock:
            if self._is_closed:
                raise ClosedError("the Brain is closed")
            if not board.legal_moves:
                return _read_result(PASS, (), 0)
            try:
                question, process = self._reuse(board, settings), self._process
                if question is None or process is None:
                    process, question = self._launch(board), _describe(board)
                    self._send_settings(process, settings)
                return self._ask(process, board, question, chosen)
            except BaseException:
                self._kill()
                raise

    def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()

    def close(self) -> None:
        """Ends the process, and all that it started. Any thread may call it."""
        self._is_closed = True
        if process := self._process:
            process.end()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()
