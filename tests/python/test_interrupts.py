"""Ctrl-C at any moment, and a fork during a search."""

import pytest

STORM = """
import random, signal, sys
from libgomoku import Board, Engine, Solver
engine, solver, board = Engine(), Solver(), Board(moves="h8h9c3m13")
raised, caught, kept, is_armed = 0, 0, [], False
def strike(*details):
    global raised
    if is_armed:
        raised += 1
        raise KeyboardInterrupt
signal.signal(signal.SIGALRM, strike)
draw = random.Random(1)
while raised < {count}:
    try:
        is_armed = True
        signal.setitimer(signal.ITIMER_REAL, draw.uniform(1e-6, 1e-3))
        {call}
        is_armed = False
    except KeyboardInterrupt as error:
        caught += 1
        # A prompt keeps the last traceback, and all that its frames hold.
        kept[:] = [error]
    is_armed = False
    signal.setitimer(signal.ITIMER_REAL, 0)
    assert not engine.is_searching() and not solver.is_searching()
    engine.clear()
print(raised - caught, engine.search(board, depth=2).depth, solver.solve(board, kind="vcf").answer)
"""


@pytest.mark.parametrize(
    ("call", "count"),
    [
        ("engine.search(board, nodes=1)", 1500),
        ("engine.search(board, time_ms=3_600_000)", 200),
        ("solver.solve(board, nodes=1)", 300),
        ("[engine.evaluate(board) for _ in range(5)]", 300),
        ("for seed in range(20): engine.seed = seed", 300),
    ],
)
def test_every_interrupt_is_raised_and_leaves_the_engine_usable(python, call, count):
    assert python("-c", STORM.format(call=call, count=count)) == "0 2 none\n"


def test_interrupts_of_background_searches_leave_the_engine_usable(python):
    # One that strikes as the analysis is handed over leaves it running, for `stop` to end.
    script = STORM.format(call="engine.analysis(board, nodes=1).wait()", count=500).replace(
        "assert not engine.is_searching() and not solver.is_searching()",
        "while engine.is_searching(): engine.stop()",
    )
    assert python("-c", script).endswith(" 2 none\n")


FORK = """
import os, sys, threading, time, warnings
from libgomoku import Board, ClosedError, Engine, Solver
warnings.simplefilter("ignore", DeprecationWarning)
board, engine, solver, idle = Board(moves="h8a1i9a15h9"), Engine(), Solver(), Engine()
blocking = Engine()
quiet = Board(moves="h8h9c3m13")
thread = threading.Thread(target=lambda: blocking.search(quiet, time_ms=3_600_000))
thread.start()
while not blocking.is_searching():
    time.sleep(0.001)
with engine.analysis(quiet) as analysis, solver.start_defend(board) as defence:
    if os.fork() == 0:
        for call in analysis.stop, analysis.result, defence.wait, engine.clear, blocking.clear:
            try:
                call()
            except ClosedError as error:
                print("forked" in str(error), end=" ")
        engine.stop()
        print(idle.search(quiet, depth=1).depth, flush=True)
        sys.exit()
    print(os.wait()[1], analysis.is_searching())
blocking.stop()
"""


def test_a_forked_child_gets_a_clear_error_and_exits(python):
    assert python("-c", FORK) == "True True True True True 1\n0 True\n"
