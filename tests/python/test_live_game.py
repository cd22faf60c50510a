import pickle

import pytest

import libgomoku
from libgomoku import Board, Duty, Engine, LiveGame, Record


def test_a_game_says_what_comes_next_and_refuses_the_rest():
    game = LiveGame(Board(rule="renju"), "soosyrv-8")
    assert (game.duty, game.zone, game.stones_due) == (Duty.PLACE, (0, 0), 3)
    with pytest.raises(libgomoku.IllegalMoveError, match="a1: the point is outside the zone"):
        game.act("h8", "a1")
    assert game.history == []
    game.act("h8", "h9", "i9")
    assert game.board.renju_pattern == "D4 Kagetsu"
    assert game.legal_actions == ["black", "white"]
    game.act("black", "i8", "2", "black", "g9")
    assert (game.seat_to_act, game.colour_of(1)) == (1, libgomoku.BLACK)
    assert [str(move) for move in game.offers] == ["g9"]
    assert game.board.offers_are_symmetric("g9", "i7")
    assert pickle.loads(pickle.dumps(game)).history == game.history
    game.undo()
    assert game.history[-2:] == ["2", "black"]


def test_a_colour_and_a_declared_count_are_not_taken_for_points():
    game = LiveGame(Board(rule="renju"), "soosyrv-8")
    game.act("h8", "h9", "i9", libgomoku.WHITE)
    with pytest.raises(libgomoku.IllegalMoveError, match="black: this step calls for another"):
        game.act(libgomoku.BLACK)
    game.act(3, 2)
    assert repr(game) == "<LiveGame soosyrv-8: h8 h9 i9 white d15 2>"


@pytest.mark.parametrize("rule", libgomoku.opening_rules())
def test_the_engine_opens_and_the_record_keeps_it(rule):
    game, engine, record = LiveGame(Board(rule="renju"), rule), Engine(), Record()
    while game.board.move_count < 7:
        game.act(*engine.decide(game, nodes=200))
    record.add_game(game)
    restored = Record.parse(record.to_bytes())[0].end().live_game()
    assert (restored.opening_rule, restored.history) == (rule, game.history)


def test_even_moves_and_mirror_images():
    board, engine = Board(moves="h8"), Engine()
    assert len(engine.find_even_moves(board, 2, nodes=500)) == 2
    with pytest.raises(libgomoku.InputError, match="count must be from 1 to 3"):
        engine.find_even_moves(board, 4)
    mirrors = "g8 i8 h7 h9"
    found = engine.search(board, include=mirrors, best_count=4, skip_mirror_images=True, depth=1)
    assert found.alternatives == ()


def test_a_merged_game_becomes_the_main_line():
    record = Record.parse("(;SZ[15]RU[freestyle];B[hh];W[aa])")
    game = record.merge_game(LiveGame(Board(moves="h8i9")))
    assert [str(move) for move in game.end().live_game().history] == ["h8", "i9"]
    assert [str(move) for move in game.find("h8").live_game().history] == ["h8"]
    assert b"W[aa]" in record.to_bytes()
    with pytest.raises(libgomoku.InputError, match="does not apply"):
        record.merge_game(LiveGame(Board(9)))
