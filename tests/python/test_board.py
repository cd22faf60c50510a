import copy
import json
import pickle
from xml.etree import ElementTree

import pytest

import libgomoku
from libgomoku import (
    BLACK,
    DEAD,
    EMPTY,
    PASS,
    WHITE,
    Board,
    Direction,
    Ending,
    Foul,
    Patterns,
    Shape,
    Threat,
)

BLACK_WINS = "h8a1i8a2j8a3k8a4l8"
DOUBLE_THREE_AT_H8 = "f8a1g8a3h6a5h7a7"


def test_a_move_is_a_number_that_prints_as_its_name():
    board = Board()
    move = board.move("H8")
    assert move == board.move(112) == board.move((7, 7)) == 112
    assert (move.x, move.y, f"{move} {move:>3} {move:04d}") == (7, 7, "h8  h8 0112")
    assert json.dumps(move) == "112"
    assert str(pickle.loads(pickle.dumps(move))) == "h8"
    assert str(Board((28, 3)).move(27)) == "ab3"


def test_enums_print_in_plain_words():
    assert f"{WHITE}, {Shape.OPEN_THREE}, {WHITE:d}" == "white, open three, 2"


def test_push_and_pop():
    board = Board(15, rule="renju")
    assert board.push("h8") == 112
    board.push(PASS)
    assert (board.turn, board["h8"], board["a1"]) == (BLACK, BLACK, EMPTY)
    assert board.move_stack == [112, PASS]
    assert board.format_moves() == "h8--"
    assert board.legal_moves == [point for point in range(225) if point != 112]
    assert [board.pop(), board.pop(), board.last_move] == [PASS, 112, None]
    with pytest.raises(IndexError):
        board.pop()


def test_outcomes():
    assert Board().outcome() is None
    board = Board(moves=BLACK_WINS)
    outcome = board.outcome()
    assert (outcome.ending, outcome.winner, outcome.result()) == (Ending.LINE, BLACK, "1-0")
    assert board.format_moves(outcome.line) == "h8i8j8k8l8"
    assert (board.is_game_over(), board.legal_moves) == (True, [])
    assert Board(moves=[PASS, "pass"]).outcome().result() == "1/2-1/2"


def test_fouls_are_refused_or_lose():
    board = Board(rule="renju", moves=DOUBLE_THREE_AT_H8)
    assert (board.foul("h8"), board.is_legal("h8")) == (Foul.DOUBLE_THREE, False)
    with pytest.raises(libgomoku.IllegalMoveError, match=r"h8: .*double three"):
        board.push("h8")
    outcome = Board(rule="renju", fouls_lose=True, moves=DOUBLE_THREE_AT_H8 + "h8").outcome()
    assert (outcome.winner, outcome.foul) == (WHITE, Foul.DOUBLE_THREE)


def test_a_list_of_moves_is_played_whole_or_not_at_all():
    board = Board(moves="h8")
    with pytest.raises(libgomoku.IllegalMoveError, match=r"a1: .*occupied"):
        board.push_moves("a1 b2 a1")
    assert board.format_moves() == "h8"


@pytest.mark.parametrize(
    "duplicate", [Board.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_copies_keep_set_up_and_history_and_are_independent(duplicate):
    board = Board((9, 7), "standard", line_length=4)
    board["a1"], board["b2"], board.turn = DEAD, "black", WHITE
    board.push_moves("c3--d4")
    twin = duplicate(board)
    assert twin == board
    assert twin.position_hash() == board.position_hash()
    assert (twin.pop(), twin.root()["a1"], twin.root().turn) == (board.move("d4"), DEAD, WHITE)
    assert twin != board


def test_symmetries():
    board = Board(moves="a1b3")
    assert board.transform(1).format_moves() == "o1n3"
    for symmetry in range(board.symmetry_count):
        image = board.transform(symmetry)
        assert image.last_move == board.transform_move("b3", symmetry)
        assert image.transform(libgomoku.inverse_symmetry(symmetry)) == board


def test_drawings():
    board = Board((4, 3), line_length=3, moves="a1b2")
    assert str(board) == " 3 . . . .\n 2 . O . .\n 1 X . . .\n   a b c d"
    assert eval(repr(board)) == board
    circles = ElementTree.fromstring(board._repr_svg_()).findall("{*}circle")
    white, black, mark = ((float(c.get("cx")), float(c.get("cy"))) for c in circles)
    assert mark == white
    assert (black[0] < white[0], black[1] > white[1]) == (True, True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Board(33), "3 to 32"),
        (lambda: Board(2**32 + 15), "size must be from"),
        (lambda: Board(15.0), "size must be an integer"),
        (lambda: Board(rule="chess"), "'chess'.*rule"),
        (lambda: Board(rule="renju", line_length=4), "line length"),
        (lambda: Board().push("z1"), "'z1'.*outside"),
        (lambda: Board().push((15, 0)), r"\(15, 0\).*outside"),
        (lambda: Board().push(-1), "-1.*outside"),
        (lambda: Board().push(2**32), "move must be from"),
        (lambda: Board().push("hello"), "'hello'.*expected a move"),
        (lambda: Board().push("h8\0x"), "NUL"),
        (lambda: Board().push(None), "move must be an integer"),
        (lambda: Board(moves="h8 i9 ?"), "offset 6"),
        (lambda: Board(moves=BLACK_WINS).push("b1"), "b1.*over"),
        (lambda: Board((5, 6)).transform(4), "symmetry must be from 0 to 3"),
        (lambda: Patterns("h8"), "must be a Board"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        call()
    assert isinstance(caught.value, libgomoku.InputError)


def test_patterns_follow_the_moves():
    board = Board(moves="h8a1i8a3")
    patterns = Patterns(board)
    assert patterns.shapes("j8")[Direction.ROW] == Shape.OPEN_THREE
    assert (patterns.threat("j8"), patterns.threat("j8", "white")) == (Threat.THREE, Threat.NONE)
    assert patterns.score("j8") > patterns.score("o15")
    value = patterns.value()
    patterns.push("j8")
    assert board.format_moves(patterns.threats(BLACK)[Threat.OPEN_FOUR]) == "g8k8"
    assert {"g8", "k8"} <= set(map(str, patterns.candidates())) <= {"f8", "g8", "k8", "l8"}
    assert patterns.board().move_count == 5
    assert (str(patterns.pop()), patterns.value()) == ("j8", value)
    patterns.load(Board(7))
    assert (patterns.threats(), patterns.board()) == ({}, Board(7))


def test_enums_print_as_the_library_names_them():
    for rule in libgomoku.Rule:
        assert Board(rule=str(rule)).rule is rule
    for kind in libgomoku.Threat, libgomoku.Shape, libgomoku.Grade:
        name_of = getattr(libgomoku.capi, f"{kind.__name__.lower()}_name")
        assert [str(value) for value in kind] == [name_of(value).decode() for value in kind]


def test_every_stone_can_be_set_by_its_name():
    board = Board()
    for stone in libgomoku.Stone:
        board["h8"] = str(stone)
        assert board["h8"] is stone


def test_symmetric_positions_share_a_hash():
    board = Board(moves="a1c2")
    assert {board.transform(s).canonical_hash() for s in range(8)} == {board.canonical_hash()}
    assert board.transform(board.canonical_symmetry()).position_hash() == board.canonical_hash()
