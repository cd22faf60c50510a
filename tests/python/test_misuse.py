"""Whatever a caller does, the answer is a result or an exception, and never a crash."""

import contextlib
import inspect
import itertools
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import libgomoku
from libgomoku import Board, Engine, Patterns, Record, Solver
from libgomoku.batch import Batch
from libgomoku.mcts import MCTS

MAKERS = {
    "board": lambda: Board(moves="h8"),
    "patterns": lambda: Patterns(Board()),
    "engine": Engine,
    "solver": Solver,
    "record": lambda: Record.parse("h8i9", rule="renju", size=15),
    "batch": lambda: Batch(2),
    "mcts": lambda: MCTS(Batch(2)),
}


def closed(handle):
    handle.close()
    return handle


def methods_of(handle):
    """Yields each public method, but for those that open files, with its number of arguments."""
    for name, _ in inspect.getmembers(type(handle), inspect.isfunction):
        if name in ("__getitem__", "__setitem__") or not name.startswith(
            ("_", "close", "save", "set_weights")
        ):
            method = getattr(handle, name)
            parameters = inspect.signature(method).parameters.values()
            yield method, sum(p.kind == p.POSITIONAL_OR_KEYWORD for p in parameters)


@pytest.mark.filterwarnings("ignore::libgomoku.RecordWarning")
@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.parametrize("is_closed", [False, True])
def test_any_arguments_give_a_result_or_one_of_our_errors(kind, is_closed):
    won = Board(moves="h8a1i8a2j8a3k8a4l8")
    values = [None, -1, 0, 2**32, -(10**5000), 0.5, "", "\ud800", b"h8", (1, 2**40), [[]], won]
    values += [closed(Board()), np.zeros((2, 2)), np.array([0, 1]), closed(Batch(2)), Engine()]
    handle = closed(MAKERS[kind]()) if is_closed else MAKERS[kind]()
    refused = 0
    for method, count in methods_of(handle):
        for arguments in itertools.product(values, repeat=count):
            try:
                method(*arguments)
            except libgomoku.InputError:
                refused += 1
    assert refused


def test_a_closed_handle_says_so_and_what_it_gave_lives_on():
    with Batch(1, Board(moves="h8")) as batch, Record.parse("h8", rule=0, size=15) as record:
        board, game = batch[0], record[0]
    assert board.format_moves() == "h8"
    for call in batch.observe, game.end, closed(board).outcome, closed(Engine()).clear:
        with pytest.raises(libgomoku.ClosedError, match="is closed"):
            call()


def test_threads_that_share_everything_leave_it_consistent():
    board, engine = Board(7), Engine()
    patterns = Patterns(board)

    def meddle(seed):
        draw = random.Random(seed)
        calls = [
            lambda: board.push(draw.randrange(49)),
            board.pop,
            lambda: patterns.push(draw.randrange(49)),
            lambda: patterns.load(board),
            patterns.pop,
            lambda: engine.search(board, nodes=100),
            lambda: engine.analysis(board).result(),
            lambda: setattr(engine, "memory", draw.randrange(2**22, 2**23)),
            engine.stop,
        ]
        for _ in range(300):
            with contextlib.suppress(libgomoku.GomokuError):
                draw.choice(calls)()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(meddle, range(4)))
    assert board == Board(7, moves=board.move_stack)
    assert patterns.value() == Patterns(patterns.board()).value()
    assert engine.search(Board(moves="h8"), depth=1).depth == 1


def test_the_interpreter_exits_cleanly_during_searches(python):
    script = """
import threading, libgomoku
board = libgomoku.Board(moves="h8h9")
analysis = libgomoku.Engine().analysis(board)
search = lambda: libgomoku.Engine().search(board, time_ms=3_600_000)
threading.Thread(target=search, daemon=True).start()
"""
    assert python("-c", script) == ""
