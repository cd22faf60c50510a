import numpy as np
import pytest

import libgomoku
from libgomoku import Board, Engine, Verdict
from libgomoku.batch import SKIP, Batch
from libgomoku.labelling import label

WON = "h8a1i8a2j8a3k8a4l8"
BOARDS = [Board(moves=moves) for moves in ("", "h8h9c3m13", "h8a1i8a3j8a5", "c4e5d8f7g7", WON)]


def test_the_policy_sums_to_one_and_is_indexed_by_move():
    board = Board(moves="h8g8i8g9j8h10k8")
    assert Engine().evaluate(board).policy[board.move("l8")] == 1
    found = Engine().evaluate(Board(moves="h8a1i8a15h9o1"))
    assert sum(found.policy) == pytest.approx(1)
    assert found.win_chance == pytest.approx(1 / (1 + np.exp(-found.score / 200)), abs=1e-3)
    assert found.win_chance > 0.7
    with pytest.raises(libgomoku.IllegalMoveError, match="is over"):
        Engine().evaluate(Board(moves=WON))


def test_a_batch_or_a_list_gives_the_results_of_single_calls():
    engine, batch = Engine(), Batch(len(BOARDS))
    for game, board in enumerate(BOARDS):
        batch[game] = board
    singles = [engine.evaluate(board) for board in BOARDS[:-1]]
    for found in engine.evaluate_batch(batch), engine.evaluate_batch(BOARDS):
        assert found.scores.tolist() == [single.score for single in singles] + [-30_000]
        assert found.win_chances[:-1] == pytest.approx([single.win_chance for single in singles])
        assert found.policies.tolist() == [list(one.policy) for one in singles] + [[0] * 225]
    with pytest.raises(libgomoku.InputError, match="same rules and size"):
        engine.evaluate_batch([Board(), Board(9)])


def test_labels_are_those_of_single_searches_for_any_number_of_threads():
    boards = [*BOARDS[:-1], Board(9, "renju", moves="e5d4")] * 3
    singles = [Engine(seed=5).search(board, nodes=2000, analysis=True) for board in boards]
    for threads in 1, 2, 5:
        found = label(boards, Engine(seed=5, threads=2, memory=2**25), threads=threads, nodes=2000)
        assert found.moves.tolist() == [single.move for single in singles]
        assert found.scores.tolist() == [single.score for single in singles]
        assert found.verdicts.tolist() == [single.verdict for single in singles]
    assert (found.verdicts[2], found.win_chances[2]) == (Verdict.WIN, 1)


def test_finished_games_and_empty_lists_are_labelled_too():
    found = label([Board(moves=WON), Board(moves="----")])
    assert found.moves.tolist() == [SKIP, SKIP]
    assert found.verdicts.tolist() == [Verdict.LOSS, Verdict.DRAW]
    assert found.win_chances.tolist() == [0, 0.5]
    assert label([]).moves.shape == (0,)
    with pytest.raises(libgomoku.WrongTypeError, match="boards must be a list"):
        label(Board())
    with pytest.raises(libgomoku.InputError, match="threads"):
        label(BOARDS, threads=0)


def test_progress_shows_only_on_a_terminal(capsys, monkeypatch):
    label(BOARDS, nodes=10)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    label(BOARDS, nodes=10)
    assert "\r5 of 5 positions" in capsys.readouterr().err


def test_ctrl_c_ends_the_labelling_and_its_threads(python):
    script = """
import signal, threading
from libgomoku import Board
from libgomoku.labelling import label
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    label([Board(moves="h8h9c3m13")] * 9, threads=2, time_ms=3_600_000)
except KeyboardInterrupt:
    print(threading.active_count())
"""
    assert python("-c", script) == "1\n"
