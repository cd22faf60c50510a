import pytest

import libgomoku
from libgomoku import BLACK, Answer, Board, Solver

OPEN_THREE = "h8a1i8a3j8"


def test_a_win_is_given_with_its_line_and_replies():
    board, solver = Board(moves=OPEN_THREE + "a5"), Solver()
    solution = solver.solve(board, kind="vcf", shortest=True)
    assert (solution.answer, len(solution.line), solution.is_shortest) == (Answer.WIN, 3, True)
    board.push_moves([solution.move, "o15"])
    assert solver.start_reply(board).wait().answer == Answer.WIN
    board.push(solver.reply(board).move)
    assert board.outcome().winner == BLACK


def test_no_win_differs_from_no_budget():
    solver, board = Solver(memory=Solver.least_memory()), Board(moves=OPEN_THREE)
    none = solver.solve(board, kind="vcf")
    assert (none.answer, none.move, none.line) == (Answer.NONE, None, ())
    assert solver.start(board, attacker="black").wait().answer == Answer.WIN
    assert solver.solve(Board(moves="h8a1i9a15h9o1"), nodes=1).answer == Answer.UNKNOWN


def test_defences_sort_every_legal_point():
    board, solver = Board(moves=OPEN_THREE), Solver()
    found = solver.defend(board, kind="vcf", nodes=10**7)
    assert board.format_moves(found.refuting) == "g8k8"
    assert sorted(found.refuting + found.losing) == board.legal_moves
    assert solver.start_defend(board, kind="vcf").wait().refuting == found.refuting


def test_progress_can_stop_or_raise():
    board, solver = Board(moves="h8a1i9a15h9"), Solver()
    assert solver.defend(board, time_ms=3_600_000, progress=lambda nodes: True).attack.nodes > 0
    with pytest.raises(ZeroDivisionError):
        solver.defend(board, time_ms=3_600_000, progress=lambda nodes: nodes / 0)


def test_a_bad_kind_names_its_cause():
    with pytest.raises(libgomoku.InputError, match="'vcf' or 'vct'"):
        Solver().solve(Board(), kind="mate")


def test_only_a_win_is_true():
    assert Solver().solve(Board(moves="h8a1i8a3j8a5"))
    assert not Solver().solve(Board(moves="h8"), kind="vcf")


def test_excluded_first_moves_show_whether_a_solution_is_the_only_one():
    board, solver = Board(moves=OPEN_THREE + "a5"), Solver()
    assert str(solver.solve(board, kind="vcf", exclude=["k8"]).move) == "g8"
    assert solver.start(board, kind="vcf", exclude="g8 k8").wait().answer == Answer.NONE
    with pytest.raises(libgomoku.InputError, match="only solve and start"):
        solver.defend(board, exclude="g8")
