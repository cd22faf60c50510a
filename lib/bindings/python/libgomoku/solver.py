"""The threat solver: forced wins by fours (VCF) or threats (VCT), and their defences."""

import ctypes
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypedDict, TypeVar, Unpack

from . import capi
from ._handle import Owner, listed
from ._native import Function
from .board import Board, snapshot
from .constants import Answer, SolveKind
from .errors import InputError, WrongTypeError
from .move import ColourLike, Move, MoveLike, colour_number
from .searcher import Background, Searcher, _Callbacks, _read_limits

T = TypeVar("T")


class SolveOptions(TypedDict, total=False):
    """What to look for, and for how long."""

    kind: Literal["vcf", "vct"] | SolveKind
    """VCT by default."""
    attacker: ColourLike
    """Who moves first and attacks; by default the side to move, or in `defend` the other."""
    time_ms: int | None
    nodes: int | None
    threat_depth: int | None
    """In a VCT, the most fours of the VCF that a move threatens. An open three needs 1."""
    max_length: int | None
    """The most moves of both sides, against the longest defence."""
    shortest: bool
    exclude: str | Iterable[MoveLike]
    """Points that the win may not start with. Only `solve` and `start` take it."""


@dataclass(frozen=True)
class Solution:
    """What the solver has proven. Running out of time or nodes gives `Answer.UNKNOWN`."""

    answer: Answer
    move: Move | None
    line: tuple[Move, ...]
    """The moves of both sides, the attacker's first; empty without a win."""
    is_shortest: bool
    nodes: int
    time_ms: int

    def __bool__(self) -> bool:
        """Whether there is a win."""
        return self.answer is Answer.WIN


@dataclass(frozen=True)
class Defences:
    """The opponent's forced win, and each legal point by what it does about it."""

    attack: Solution
    """The opponent's result had the mover passed. Unless it is a win, the rest are empty."""
    refuting: tuple[Move, ...]
    losing: tuple[Move, ...]
    unknown: tuple[Move, ...]


def _options(board: Board, given: SolveOptions, default_time_ms: int | None) -> capi.SolveOptions:
    numbers = dict(given)
    numbers.pop("exclude", None)
    excluded = board._read_moves(given.get("exclude", ()))
    if "attacker" in given:
        numbers["attacker"] = colour_number(given["attacker"])
    kind = given.get("kind")
    if isinstance(kind, str):
        if kind.upper() not in SolveKind.__members__:
            raise InputError(f"kind must be 'vcf' or 'vct', not {kind!r}")
        numbers["kind"] = SolveKind[kind.upper()]
    chosen = _read_limits(numbers, SolveOptions)
    if default_time_ms is not None and "nodes" not in chosen:
        chosen.setdefault("time_ms", default_time_ms)
    moves = (ctypes.c_int32 * len(excluded))(*excluded)
    return capi.SolveOptions.defaults(**chosen, exclude_moves=moves, exclude_count=len(moves))


def _refuse_exclude(given: SolveOptions) -> SolveOptions:
    if "exclude" in given:
        raise WrongTypeError("only solve and start can exclude moves")
    return given


def _solution(solver: Owner, board: Board, raw: capi.SolveResult) -> Solution:
    line = tuple(board._named(listed(capi.solver_line, solver)))
    move = board._moves.get(raw.move)
    return Solution(Answer(raw.answer), move, line, bool(raw.is_shortest), raw.nodes, raw.time_ms)


def _defences(solver: Owner, board: Board, raw: capi.SolveResult) -> Defences:
    answers = Answer.NONE, Answer.WIN, Answer.UNKNOWN
    points = (tuple(board._named(listed(capi.solver_defences, solver, a))) for a in answers)
    return Defences(_solution(solver, board, raw), *points)


Progress = Callable[[int], object]
"""Hears the nodes so far, perhaps on another thread, and stops the search by returning True."""

_Reader = Callable[[Owner, Board, capi.SolveResult], T]


class Solver(Searcher):
    """A threat searcher, for boards of any rule and size, within `memory` bytes.

    Without `time_ms` or `nodes`, a blocking call takes up to a second, and a background one runs
    until it has an answer.
    """

    _stop = capi.solver_stop
    _wait = capi.solver_wait
    _is_searching = capi.solver_is_searching

    def __init__(self, *, memory: int | None = None) -> None:
        owner = Owner(capi.solver_destroy)
        capi.solver_create(capi.SolverOptions.defaults(memory=memory), owner)
        self._adopt(owner)

    @staticmethod
    def least_memory() -> int:
        """Returns the least `memory` that a solver accepts."""
        return capi.solver_least_memory()

    def _block(
        self,
        search: Function[None],
        read: _Reader[T],
        board: Board,
        progress: Progress | None,
        given: SolveOptions,
    ) -> T:
        board, callbacks = snapshot(board), _Callbacks()
        options = _options(board, given, 1000)
        if progress is not None:
            report = callbacks.guard(lambda raw: progress(raw[0].nodes))
            options.progress = capi.SolveCallback(report)

        def work(solver: Owner) -> T:
            raw = capi.SolveResult.defaults()
            with callbacks.reraising():
                search(solver, board._pointer(), options, raw)
            return read(solver, board, raw)

        return self._run(work)

    def _start(
        self, start: Function[None], read: _Reader[T], board: Board, given: SolveOptions
    ) -> Background[T]:
        board = snapshot(board)
        options = _options(board, given, None)

        def collect(solver: Owner) -> T:
            raw = capi.SolveResult.defaults()
            capi.solver_wait(solver, raw)
            return read(solver, board, raw)

        return Background(self, lambda solver: start(solver, board._pointer(), options), collect)

    def solve(
        self, board: Board, *, progress: Progress | None = None, **options: Unpack[SolveOptions]
    ) -> Solution:
        """Looks for a forced win."""
        return self._block(capi.solver_solve, _solution, board, progress, options)

    def reply(
        self, board: Board, *, progress: Progress | None = None, **options: Unpack[SolveOptions]
    ) -> Solution:
        """Goes on with the last win found, on a board where any defences have been played."""
        return self._block(capi.solver_reply, _solution, board, progress, _refuse_exclude(options))

    def defend(
        self, board: Board, *, progress: Progress | None = None, **options: Unpack[SolveOptions]
    ) -> Defences:
        """Looks for the moves that stop the opponent's forced win."""
        return self._block(capi.solver_defend, _defences, board, progress, _refuse_exclude(options))

    def start(self, board: Board, **options: Unpack[SolveOptions]) -> Background[Solution]:
        """Starts `solve` in the background."""
        return self._start(capi.solver_start, _solution, board, options)

    def start_reply(self, board: Board, **options: Unpack[SolveOptions]) -> Background[Solution]:
        """Starts `reply` in the background."""
        return self._start(capi.solver_start_reply, _solution, board, _refuse_exclude(options))

    def start_defend(self, board: Board, **options: Unpack[SolveOptions]) -> Background[Defences]:
        """Starts `defend` in the background."""
        return self._start(capi.solver_start_defend, _defences, board, _refuse_exclude(options))
