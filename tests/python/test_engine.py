import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import libgomoku
from libgomoku import BLACK, Board, Engine, Grade, Setting, Verdict

QUIET = "h8h9c3m13"
OPEN_THREE = "h8a1i8a3j8a5"
HOUR = 3_600_000


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def test_a_proven_win_comes_with_its_line():
    board = Board(moves=OPEN_THREE)
    result = Engine().search(board)
    assert (result.verdict, result.distance, result.win_chance) == (Verdict.WIN, 3, 1)
    assert str(result.move) in ("g8", "k8")
    assert result.line[0] == result.move
    assert board.format_moves() == OPEN_THREE


def test_ranks_and_move_lists():
    board, engine = Board(moves=QUIET), Engine()
    result = engine.search(board, depth=2, best_count=3, include="g7 i9 g9 j10", exclude=["g7"])
    ranked = [result, *result.alternatives]
    assert sorted(str(rank.move) for rank in ranked) == ["g9", "i9", "j10"]
    assert ranked == sorted(ranked, key=lambda rank: -rank.score)


def test_settings_are_checked_and_survive_pickling():
    engine = pickle.loads(pickle.dumps(Engine(level=4, seed=-7, threads=2, memory=2**22)))
    assert (engine.level, engine.seed, engine.threads, engine.memory) == (4, -7, 2, 2**22)
    assert Engine.bounds(Setting.LEVEL) == (1, 10, 10)
    assert Engine.least_memory(2) > Engine.least_memory()
    with pytest.raises(libgomoku.InputError, match="level must be from 1 to 10"):
        engine.level = 11


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"time_ms": -1}, "time_ms must be from 0"),
        ({"depth": 2**32 + 1}, "depth must be from"),
        ({"time": 1}, "'time'"),
        ({"include": []}, "include is empty"),
    ],
)
def test_bad_limits_name_their_cause(options, cause):
    with pytest.raises(libgomoku.InputError, match=cause):
        Engine().search(Board(), **options)


def test_weights_come_from_a_file_and_damaged_ones_change_nothing(root):
    board, engine = Board(moves=QUIET), Engine(weights=root / "lib/eval/weights.bin")
    for damaged in b"", b"other", 7:
        with pytest.raises(libgomoku.InputError, match="weights"):
            engine.set_weights(damaged)
    score = Engine().search(board, depth=3).score
    assert engine.search(board, depth=3).score == score
    assert len(pickle.dumps(engine)) > (root / "lib/eval/weights.bin").stat().st_size
    engine.set_weights(None)
    assert engine.search(board, depth=3).score == score


def test_progress_hears_each_depth_and_can_stop():
    depths = []

    def progress(result):
        depths.append(result.depth)
        return result.depth == 3

    assert Engine().search(Board(moves=QUIET), time_ms=HOUR, progress=progress).depth == 3
    assert depths == [1, 2, 3]


@pytest.mark.parametrize("target", ["g7", "i10"])
def test_an_evaluator_steers_the_search_on_the_calling_thread(target):
    threads = set()

    def evaluator(board):
        threads.add(threading.current_thread())
        return (board[target] == BLACK) * (500.0 if board.turn == BLACK else -500.0)

    assert str(Engine().search(Board(moves=QUIET), depth=1, evaluator=evaluator).move) == target
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("callback", ["evaluator", "progress"])
def test_a_callbacks_exception_reaches_the_caller(callback):
    engine, board = Engine(), Board(moves=QUIET)
    with pytest.raises(ZeroDivisionError):
        engine.search(board, time_ms=HOUR, **{callback: lambda _: 1 / 0})
    with pytest.raises(libgomoku.BusyError):
        engine.search(board, time_ms=HOUR, **{callback: lambda _: engine.clear()})
    assert board.is_legal(engine.search(board, depth=1).move)


@pytest.mark.parametrize(("value", "cause"), [(None, "a number"), (float("nan"), "NaN")])
def test_an_evaluator_must_return_a_number(value, cause):
    with pytest.raises(libgomoku.InputError, match=cause):
        Engine().search(Board(moves=QUIET), depth=2, evaluator=lambda _: value)


@pytest.mark.parametrize("value", [10**400, float("-inf")])
def test_a_huge_value_is_no_proof(value):
    result = Engine().search(Board(moves=QUIET), depth=1, evaluator=lambda _: value)
    assert result.verdict == Verdict.UNKNOWN


def test_analysis_streams_until_the_loop_is_left():
    engine, board = Engine(), Board(moves=QUIET)
    for result in engine.analysis(board):
        if result.depth >= 3:
            assert engine.is_searching()
            break
    assert not engine.is_searching()
    assert list(engine.analysis(board, depth=4))[-1].depth == 4


def test_an_analysis_holds_its_engine_and_keeps_its_result():
    engine, board = Engine(), Board(moves=QUIET)
    with engine.analysis(board, include="a1 a2") as analysis, pytest.raises(libgomoku.BusyError):
        engine.search(board)
    finished = engine.analysis(board, depth=1, include="b1")
    wait_until(lambda: not engine.is_searching())
    engine.analysis(board)
    engine.search(board, depth=1)
    assert str(analysis.result().move) in ("a1", "a2")
    assert str(finished.wait().move) == "b1"


def test_threads_search_at_once_but_not_on_one_engine():
    engines, board = [Engine(), Engine()], Board(moves=QUIET)
    with ThreadPoolExecutor(2) as pool:
        searches = [pool.submit(engine.search, board, time_ms=60_000) for engine in engines]
        # This thread could not see both at work if a search held the GIL.
        wait_until(lambda: all(engine.is_searching() for engine in engines))
        with pytest.raises(libgomoku.BusyError):
            engines[0].search(board)
        engines[0].stop()
        engines[1].close()
        assert all(board.is_legal(search.result(30).move) for search in searches)


@pytest.mark.parametrize(
    "call",
    [
        "engine.search(board, time_ms=3_600_000)",
        "engine.search(board, time_ms=3_600_000, evaluator=id)",
        "engine.search(board, time_ms=3_600_000, evaluator=lambda _: time.sleep(3600))",
        "engine.analysis(board).wait()",
        "list(engine.analysis(board))",
        "engine.review(board, 'a1', time_ms=3_600_000)",
        "engine.review_game(board, time_ms=3_600_000)",
        "engine.decide_swap2(Board(), time_ms=3_600_000)",
    ],
)
def test_ctrl_c_interrupts_and_leaves_the_engine_usable(python, call):
    script = f"""
import os, signal, threading, time
from libgomoku import Board, Engine
signal.signal(signal.SIGINT, signal.default_int_handler)
engine, board = Engine(), Board(moves="{QUIET}")
def press():
    while not engine.is_searching():
        time.sleep(0.001)
    time.sleep(0.02)
    os.kill(os.getpid(), signal.SIGINT)
threading.Thread(target=press).start()
try:
    {call}
except KeyboardInterrupt:
    print("interrupted", engine.search(board, depth=1).depth)
"""
    assert python("-c", script) == "interrupted 1\n"


def test_the_fine_level_follows_the_level_and_is_pickled():
    engine = pickle.loads(pickle.dumps(Engine(fine_level=350)))
    assert (engine.level, engine.fine_level) == (3, 350)
    engine.level = 7
    assert engine.fine_level == 700
    assert Engine.level_elo(2) > Engine.level_elo(1) == 0


def test_review_finds_a_missed_win():
    reviews = Engine().review_game(Board(moves=OPEN_THREE + "o15"), nodes=2000)
    assert "".join(str(review.move) for review in reviews) == OPEN_THREE + "o15"
    last = reviews[-1]
    assert (last.colour, last.missed_win, last.best_verdict) == (BLACK, True, Verdict.WIN)
    assert last.grade >= Grade.INACCURACY
    assert str(last.best_move) in ("g8", "k8")


def test_a_game_review_tells_its_progress_and_can_be_stopped():
    engine, board, told = Engine(), Board(moves=QUIET), []
    reviews = engine.review_game(board, nodes=2000, progress=told.append)
    assert reviews == engine.review_game(board, nodes=2000)
    assert told == sorted(set(told))
    assert told[-1] == 1
    assert len(engine.review_game(board, time_ms=HOUR, progress=lambda _: True)) == 4
    with pytest.raises(ZeroDivisionError):
        engine.review_game(board, time_ms=HOUR, progress=lambda _: 1 / 0)
    assert engine.review_game(Board()) == []


def test_a_game_review_is_written_into_its_record():
    board = Board(moves=OPEN_THREE + "o15a7")
    reviews = Engine().review_game(board, nodes=2000)
    game = libgomoku.Record().add_game(board)
    game.add_reviews(reviews)
    missed = game.end().parent
    assert "It misses a forced win." in missed.comment
    better = missed.parent.variations[1]
    assert (better.move, *(node.move for node in better.mainline())) == reviews[-2].best_line
    with pytest.raises(libgomoku.InputError, match="the review of move 1"):
        game.add_reviews(reviews[1:])
    with pytest.raises(TypeError, match="must be a Review"):
        game.add_reviews([None])


def test_openings_repeat_by_seed_and_swap2_places_three():
    engine, board = Engine(), Board()
    first, again, other = (
        engine.make_opening(board, seed=seed, min_moves=4, max_moves=4) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert len(first) == 4
    assert len(engine.decide_swap2(board, nodes=2000)) == 3


def test_a_background_search_that_fails_frees_its_engine():
    def fail(pointer):
        raise libgomoku.GomokuError("no thread")

    engine, board = Engine(), Board(moves=QUIET)
    analysis = engine.analysis(board, nodes=100)
    analysis._collect = fail
    with pytest.raises(libgomoku.GomokuError, match="no thread"):
        analysis.wait()
    assert board.is_legal(engine.search(board, nodes=100).move)


def test_analysis_uses_its_limits_on_a_forced_move():
    board = Board(moves="h8i9j6h7f9i7i8j8k7k9l10i5f7f8h6i6l9g11l8l7n10")
    assert Engine().search(board, nodes=10**6).verdict == Verdict.UNKNOWN
    assert Engine().search(board, nodes=10**6, analysis=True).verdict == Verdict.LOSS
    assert Engine().analysis(board, nodes=10**6).wait().verdict == Verdict.LOSS


def test_the_default_memory_follows_the_threads():
    assert Engine(threads=40).memory > Engine.least_memory(40) > Engine().memory
