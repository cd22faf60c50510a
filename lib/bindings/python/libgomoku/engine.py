"""The engine: search, analysis, review and openings."""

import ctypes
import math
import os
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsFloat, TypedDict, Unpack

from . import capi
from ._handle import Owner, listed
from ._native import error_for, integer
from .board import Board, snapshot
from .constants import Score, Setting, StatusCode, Verdict
from .errors import GomokuError, InputError, WrongTypeError, _about
from .live_game import Action, LiveGame, game_snapshot
from .move import Move, MoveLike
from .review import Review, _read_game_review, _review_from
from .searcher import POLL_SECONDS, Background, Searcher, _Callbacks, _read_limits

if TYPE_CHECKING:
    from .batch import Batch, Evaluations

DEFAULT_TIME_MS = 1000
MOST_EVEN_MOVES = 3


class Limits(TypedDict, total=False):
    """When a search ends: at the first limit that it reaches."""

    time_ms: int | None
    """The most time for this move."""
    clock_ms: int | None
    """The time left for the game, which the engine budgets."""
    increment_ms: int | None
    """What each move adds to the clock."""
    nodes: int | None
    depth: int | None


@dataclass(frozen=True)
class SearchResult:
    """What a search found, from the side of the mover."""

    move: Move
    score: int
    verdict: Verdict
    distance: int
    """For a proven win or loss, the moves of both sides up to the five; else 0."""
    depth: int
    nodes: int
    time_ms: int
    line: tuple[Move, ...]
    """The expected play, starting with `move`."""
    alternatives: tuple["SearchResult", ...] = ()
    """The next best moves, if `best_count` asked for them."""

    @property
    def win_chance(self) -> float:
        """The mover's expected share of the point, from 0 to 1."""
        return capi.score_to_win_chance(self.score)


@dataclass(frozen=True)
class Evaluation:
    """What the network thinks of a position, from the side of the mover."""

    score: int
    policy: tuple[float, ...] = field(repr=False)
    """Each move's chance of being the best, indexed by move. It sums to 1."""

    @property
    def win_chance(self) -> float:
        """The mover's expected share of the point, from 0 to 1."""
        return capi.score_to_win_chance(self.score)


class Bounds(NamedTuple):
    """The range and default of a setting."""

    least: int
    most: int
    default: int


def _read_rank(engine: Owner, board: Board, rank: int) -> tuple[SearchResult, int]:
    raw = capi.SearchResult.defaults()
    line: list[int] = []
    # A running search may change its mind between the two calls.
    while line[:1] != [raw.move]:
        capi.engine_result(engine, rank, raw)
        line = listed(capi.engine_line, engine, rank)
    moves = tuple(board._named(line))
    figures = raw.distance, raw.depth, raw.nodes, raw.time_ms
    return SearchResult(moves[0], raw.score, Verdict(raw.verdict), *figures, moves), raw.best_count


def _read_result(engine: Owner, board: Board) -> SearchResult:
    best, count = _read_rank(engine, board, 0)
    others = (_read_rank(engine, board, rank)[0] for rank in range(1, count))
    return replace(best, alternatives=tuple(others))


def _limit_options(limits: Limits) -> capi.SearchOptions | None:
    """Returns None, for the library's own default, if nothing would end the search."""
    chosen = _read_limits(limits, Limits)
    return capi.SearchOptions.defaults(**chosen) if chosen.keys() - {"increment_ms"} else None


def _choose_moves(
    options: capi.SearchOptions,
    board: Board,
    include: str | Iterable[MoveLike] | None,
    exclude: str | Iterable[MoveLike],
) -> None:
    if include is not None:
        moves = board._read_moves(include)
        if not moves:
            raise _about("include is empty", error_for(StatusCode.ERROR_NO_MOVES))
        options.include_moves = (ctypes.c_int32 * len(moves))(*moves)
        options.include_count = len(moves)
    moves = board._read_moves(exclude)
    options.exclude_moves = (ctypes.c_int32 * len(moves))(*moves)
    options.exclude_count = len(moves)


def _as_score(value: Any) -> int:
    if not isinstance(value, SupportsFloat):
        raise WrongTypeError(f"the evaluator must return a number, not {type(value).__name__}")
    number = value if isinstance(value, int) else float(value)
    if isinstance(number, float) and math.isnan(number):
        raise InputError("the evaluator returned NaN")
    return round(max(-Score.MAX_ESTIMATE, min(number, Score.MAX_ESTIMATE)))


def _follow_review(engine: Owner, progress: Callable[[float], object] | None) -> None:
    if progress is None:
        capi.engine_wait(engine, None)
        return
    capi.engine_run_in_background(engine)
    told, is_running = None, True
    while is_running:
        time.sleep(POLL_SECONDS)
        is_running = bool(capi.engine_is_searching(engine))
        done = capi.engine_game_review_progress(engine)
        if done != told and progress(done):
            return
        told = done


class Analysis(Background[SearchResult]):
    """A search in the background. Iterating gives each new result, and leaving the loop stops."""

    def __init__(self, engine: "Engine", board: Board, options: capi.SearchOptions) -> None:
        def collect(pointer: Owner) -> SearchResult:
            capi.engine_wait(pointer, capi.SearchResult.defaults())
            return _read_result(pointer, board)

        self._board = board
        super().__init__(engine, lambda e: capi.engine_start(e, board._pointer(), options), collect)

    def result(self) -> SearchResult | None:
        """Returns the best so far without waiting, or None if there is nothing yet."""
        with self._searcher._lock:
            if not self.is_searching() or self._held is None:
                return self._result()
            try:
                return _read_result(self._held, self._board)
            except GomokuError as error:
                if error.status != StatusCode.ERROR_NO_RESULT:
                    raise
                return None

    def __iter__(self) -> Iterator[SearchResult]:
        with self:
            shown = None
            while self.is_searching():
                result = self.result()
                if result and (
                    not shown or (result.depth, result.line) != (shown.depth, shown.line)
                ):
                    shown = result
                    yield result
                time.sleep(POLL_SECONDS)
            if self._result() != shown:
                yield self._result()


def _setting(key: Setting, doc: str) -> Any:
    return property(lambda self: self._read(key), lambda self, v: self._write(key, v), doc=doc)


class Engine(Searcher):
    """A searcher with its hash table, for boards of any rule and size.

    Searches release the GIL, so one engine for each thread runs in parallel.
    """

    _stop = capi.engine_stop
    _wait = capi.engine_wait
    _is_searching = capi.engine_is_searching

    memory: int = _setting(Setting.MEMORY, "The cap on all the engine's memory, in bytes.")
    threads: int = _setting(Setting.THREADS, "The number of search threads.")
    seed: int = _setting(Setting.SEED, "Varies the choice among near-equal moves.")
    level: int = _setting(Setting.LEVEL, "Playing strength, from 1 to 10.")
    fine_level: int = _setting(Setting.FINE_LEVEL, "The level in hundredths, from 100 to 1000.")

    def __init__(
        self,
        *,
        level: int | None = None,
        fine_level: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        memory: int | None = None,
        weights: bytes | str | os.PathLike[str] | None = None,
    ) -> None:
        if memory is None and threads is not None:
            memory = capi.engine_default_memory(self._checked(Setting.THREADS, threads))
        owner = Owner(capi.engine_destroy)
        capi.engine_create(capi.EngineOptions.defaults(memory=memory), owner)
        self._adopt(owner)
        for key, value in (
            (Setting.LEVEL, level),
            (Setting.FINE_LEVEL, fine_level),
            (Setting.SEED, seed),
            (Setting.THREADS, threads),
        ):
            if value is not None:
                self._write(key, value)
        if weights is not None:
            self.set_weights(weights)

    def _read(self, key: Setting) -> int:
        value = ctypes.c_int64()
        self._call(capi.engine_get, key, value)
        return value.value

    @staticmethod
    def _checked(key: Setting, value: int) -> int:
        least, most, _ = Engine.bounds(key)
        return integer(key.name.lower(), value, range(least, most + 1))

    def _write(self, key: Setting, value: int) -> None:
        value = self._checked(key, value)
        self._alone(lambda _: self._call(capi.engine_set, key, value))

    @staticmethod
    def bounds(setting: Setting) -> Bounds:
        """Returns the range and default of a setting."""
        values = [ctypes.c_int64() for _ in Bounds._fields]
        capi.setting_bounds(setting, *values)
        return Bounds._make(value.value for value in values)

    @staticmethod
    def least_memory(threads: int = 1) -> int:
        """Returns the least `memory` that so many threads need."""
        return capi.engine_least_memory(Engine._checked(Setting.THREADS, threads))

    @staticmethod
    def level_elo(level: int) -> int:
        """Returns a level's Elo rating on the ladder of levels, where level 1 has 0."""
        return capi.level_elo(Engine._checked(Setting.LEVEL, level))

    def __getstate__(self) -> dict[str, Any]:
        """An engine is copied and pickled as its settings, without what it has learned."""
        settings = {
            name: getattr(self, name) for name in ("fine_level", "seed", "threads", "memory")
        }
        return settings | {"weights": self._pointer().lent}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Engine.__init__(self, **state)

    def set_weights(self, weights: bytes | str | os.PathLike[str] | None) -> None:
        """Takes the network's weights from a file or its bytes; None restores the built-in ones."""
        if isinstance(weights, str | os.PathLike):
            weights = Path(weights).read_bytes()
        if not isinstance(weights, bytes | None):
            raise WrongTypeError(f"weights must be bytes or a path, not {type(weights).__name__}")

        def lend(engine: Owner) -> None:
            capi.engine_set_weights(engine, weights, len(weights or b""))
            engine.lent = weights

        # Ctrl-C must not come between those two lines.
        self._run(lend)

    def clear(self) -> None:
        """Forgets earlier searches, so that one with a node or depth limit repeats exactly."""
        self._alone(capi.engine_clear)

    def evaluate(self, board: Board) -> Evaluation:
        """Returns the network's value and policy, with no search and whatever the level."""
        board, score = snapshot(board), ctypes.c_int32()
        policy = (ctypes.c_float * (board.width * board.height))()
        arguments = board._pointer(), score, policy, len(policy), None
        self._alone(lambda engine: capi.engine_evaluate(engine, *arguments))
        return Evaluation(score.value, tuple(policy))

    def evaluate_batch(self, boards: "Batch | Iterable[Board]") -> "Evaluations":
        """Evaluates a batch, or boards of one rule and size, into NumPy arrays."""
        from .batch import _evaluate  # NumPy is only an extra.

        return self._alone(lambda engine: _evaluate(engine, boards))

    def search(
        self,
        board: Board,
        *,
        best_count: int = 1,
        analysis: bool = False,
        skip_mirror_images: bool = False,
        include: str | Iterable[MoveLike] | None = None,
        exclude: str | Iterable[MoveLike] = (),
        progress: Callable[[SearchResult], object] | None = None,
        evaluator: Callable[[Board], SupportsFloat] | None = None,
        **limits: Unpack[Limits],
    ) -> SearchResult:
        """Finds the best move, or the `best_count` best. With no limit, it takes up to a second.

        A forced move is played after a glance, unless `analysis` asks for the full limits.
        `progress` hears of each finished depth, perhaps on another thread, and stops the search
        by returning True. `evaluator` replaces the built-in evaluation: on the calling thread, it
        gives a board's score for the side to move, which for a winning chance p is
        200 ln(p / (1 - p)). An exception from either is raised here.
        """
        board, callbacks = snapshot(board), _Callbacks()
        options = _limit_options(limits) or capi.SearchOptions.defaults(time_ms=DEFAULT_TIME_MS)
        options.best_count, options.analysis = best_count, bool(analysis)
        options.skip_mirror_images = bool(skip_mirror_images)
        _choose_moves(options, board, include, exclude)

        def work(engine: Owner) -> SearchResult:
            if progress is not None:
                report = callbacks.guard(lambda _: progress(_read_result(engine, board)))
                options.progress = capi.ProgressCallback(report)
            with callbacks.reraising():
                capi.engine_search(engine, board._pointer(), options, capi.SearchResult.defaults())
            return _read_result(engine, board)

        if evaluator is None:
            return self._run(work)

        def evaluate(position: int, value: Any) -> None:
            value[0] = _as_score(evaluator(Board._cloned_from(position)))

        options.evaluator = capi.EvaluatorCallback(callbacks.guard(evaluate))
        return self._alone(work)

    def analysis(
        self,
        board: Board,
        *,
        best_count: int = 1,
        skip_mirror_images: bool = False,
        include: str | Iterable[MoveLike] | None = None,
        exclude: str | Iterable[MoveLike] = (),
        **limits: Unpack[Limits],
    ) -> Analysis:
        """Starts a search in the background. With no limit, it runs until stopped or proven."""
        board = snapshot(board)
        options = _limit_options(limits) or capi.SearchOptions.defaults()
        options.best_count, options.analysis = best_count, True
        options.skip_mirror_images = bool(skip_mirror_images)
        _choose_moves(options, board, include, exclude)
        return Analysis(self, board, options)

    def review(self, board: Board, move: MoveLike, **limits: Unpack[Limits]) -> Review:
        """Reviews a move as played on the board, which is the position before it."""
        board, options, raw = snapshot(board), _limit_options(limits), capi.Review.defaults()
        played = board.move(move)
        self._run(lambda engine: capi.engine_review(engine, board._pointer(), played, options, raw))
        return _review_from(raw, board)

    def review_game(
        self,
        board: Board,
        *,
        progress: Callable[[float], object] | None = None,
        **limits: Unpack[Limits],
    ) -> list[Review]:
        """Reviews every move of the board's history, oldest first. Limits are averages a move.

        `progress` hears how much is done, from 0 to 1, perhaps on another thread. It stops the
        review by returning True, and every move then has the result that it has so far.
        """
        board, options = snapshot(board), _limit_options(limits)

        def work(engine: Owner) -> list[Review]:
            capi.engine_begin_game_review(engine, board._pointer(), options)
            try:
                _follow_review(engine, progress)
            finally:
                capi.engine_stop(engine)
                capi.engine_wait(engine, None)
            return _read_game_review(engine, board)

        return self._run(work)

    def make_opening(
        self,
        board: Board,
        *,
        seed: int = 0,
        min_moves: int | None = None,
        max_moves: int | None = None,
        score: int = 0,
        **limits: Unpack[Limits],
    ) -> list[Move]:
        """Returns moves, 2 to 9 by default, after which the side now to move is near the score."""
        board = snapshot(board)
        kind = capi.OpeningOptions.defaults(
            seed=seed, min_moves=min_moves, max_moves=max_moves, score=score
        )
        arguments = board._pointer(), kind, _limit_options(limits)
        return board._named(self._run(lambda e: listed(capi.engine_make_opening, e, *arguments)))

    def find_even_moves(
        self, board: Board, count: int = 1, *, score: int = 0, **limits: Unpack[Limits]
    ) -> list[Move]:
        """Returns 1 to 3 moves in a row after which the side now to move is nearest the score."""
        board, count = snapshot(board), integer("count", count, range(1, MOST_EVEN_MOVES + 1))
        arguments = board._pointer(), count, score, _limit_options(limits)
        return board._named(self._run(lambda e: listed(capi.engine_find_even_moves, e, *arguments)))

    def decide(self, game: LiveGame, **limits: Unpack[Limits]) -> list[Action]:
        """Returns the actions of the game's next step, for `game.act(*actions)`."""
        game = game_snapshot(game)
        arguments = game._pointer(), _limit_options(limits)
        return game._named(self._run(lambda e: listed(capi.engine_decide, e, *arguments)))

    def decide_swap2(self, board: Board, **limits: Unpack[Limits]) -> list[Move]:
        """Returns the moves to play for the Swap2 decision at 0, 3 or 5 stones.

        No moves means to swap and take Black, and one to take White. After two or three, the
        opponent chooses.
        """
        board = snapshot(board)
        arguments = board._pointer(), _limit_options(limits)
        return board._named(self._run(lambda e: listed(capi.engine_decide_swap2, e, *arguments)))
