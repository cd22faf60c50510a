"""Searching many positions on all cores. Needs the `numpy` extra."""

import copy
import os
import queue
import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Unpack

import numpy as np
from numpy.typing import NDArray

from . import capi
from ._native import integer
from ._progress import ProgressLine
from .batch import SKIP, _snapshots
from .board import Board
from .constants import Score, Verdict
from .engine import Engine, Limits, _limit_options
from .errors import WrongTypeError
from .searcher import POLL_SECONDS, WAIT_SECONDS

__all__ = ["Labels", "label"]

DEFAULT_NODES = 20_000

_Row = tuple[int, int, float, int]


class Labels(NamedTuple):
    """What the searches found, for the side to move, in the order of the boards."""

    moves: NDArray[np.int32]
    """The best moves. A game that is over has `SKIP`."""
    scores: NDArray[np.int32]
    win_chances: NDArray[np.float32]
    verdicts: NDArray[np.int32]
    """The `Verdict` that has been proven."""


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _label_one(engine: Engine, board: Board, options: capi.SearchOptions) -> _Row:
    outcome = board.outcome()
    if outcome is None:
        found = capi.SearchResult.defaults()
        engine._call(capi.engine_clear)
        engine._call(capi.engine_search, board._pointer(), options, found)
        return found.move, found.score, capi.score_to_win_chance(found.score), found.verdict
    if outcome.winner is None:
        return SKIP, 0, 0.5, Verdict.DRAW
    if outcome.winner == board.turn:
        return SKIP, Score.WIN, 1, Verdict.WIN
    return SKIP, -Score.WIN, 0, Verdict.LOSS


def _make_engines(model: Engine | None, count: int) -> list[Engine]:
    if not isinstance(model, Engine | None):
        raise WrongTypeError(f"engine must be an Engine, not {type(model).__name__}")
    first = Engine() if model is None else copy.copy(model)
    first.threads = 1
    return [first, *(copy.copy(first) for _ in range(count - 1))]


def label(
    boards: Iterable[Board],
    engine: Engine | None = None,
    *,
    threads: int | None = None,
    show_progress: bool | None = None,
    **limits: Unpack[Limits],
) -> Labels:
    """Searches each board within the limits, by default 20,000 nodes, on all cores or `threads`.

    Each thread has a copy of the engine, and clears it for each board. So under node or depth
    limits, a label depends on neither the threads nor the other boards.
    """
    positions = _snapshots(boards)
    options = _limit_options(limits) or capi.SearchOptions.defaults(nodes=DEFAULT_NODES)
    options.analysis = True
    threads = _usable_cores() if threads is None else integer("threads", threads, range(1, 2**31))
    engines = _make_engines(engine, min(threads, len(positions)))
    labels = Labels._make(
        np.empty(len(positions), dtype) for dtype in (np.int32, np.int32, np.float32, np.int32)
    )
    # Ctrl-C can leave the locks of `queue.Queue` or of a pool held, but not a `SimpleQueue`.
    endings: queue.SimpleQueue[Exception | None] = queue.SimpleQueue()
    waiting, done, is_ending = iter(range(len(positions))), list[int](), False

    def work(own: Engine) -> None:
        try:
            while not is_ending and (index := next(waiting, None)) is not None:
                row = _label_one(own, positions[index], options)
                for array, value in zip(labels, row, strict=True):
                    array[index] = value
                done.append(index)
            endings.put(None)
        except Exception as error:  # noqa: BLE001 - raised again on the calling thread
            endings.put(error)

    workers = [threading.Thread(target=work, args=(own,), daemon=True) for own in engines]
    try:
        for worker in workers:
            worker.start()
        with ProgressLine("positions", len(positions), show_progress) as progress:
            while len(done) < len(positions):
                progress.show(len(done))
                with suppress(queue.Empty):
                    if error := endings.get(timeout=WAIT_SECONDS):
                        raise error
            progress.show(len(done))
    finally:
        is_ending = True
        for own, worker in zip(engines, workers, strict=True):
            # A single stop could come before the search starts.
            while worker.is_alive():
                own.stop()
                worker.join(POLL_SECONDS)
    return labels
