import math
import random

import pytest

import libgomoku
from libgomoku import Board, Engine, capi, rate
from libgomoku.rating import _estimate

LADDER = {1: 0, 2: 200, 3: 400}


def test_a_score_gives_its_elo_and_a_sweep_an_open_interval():
    rating = _estimate({2: [1] * 70 + [0.5] * 10 + [0] * 20}, LADDER)
    assert rating.elo == pytest.approx(200 + 400 * math.log10(3), abs=0.01)
    assert rating.results == {2: (70, 10, 20)}
    assert str(rating) == "391 Elo (315 to 473)"
    assert str(_estimate({1: [0] * 20}, LADDER)) == "below -399 Elo"
    assert str(_estimate({3: [1] * 20}, LADDER)) == "above 799 Elo"


def test_the_interval_covers_the_truth_19_times_in_20():
    draw, covered = random.Random(1), 0
    for _ in range(200):
        truth = draw.uniform(0, 400)
        scores = {
            level: [draw.random() < 1 / (1 + 10 ** ((elo - truth) / 400)) for _ in range(10)]
            for level, elo in LADDER.items()
        }
        rating = _estimate(scores, LADDER)
        covered += rating.low < truth < rating.high
    assert 182 <= covered <= 198


def test_a_level_is_rated_near_its_own_elo():
    engine = Engine(level=3, seed=1)
    rating = rate(lambda board: engine.search(board, nodes=10**9), games=40)
    assert sum(map(sum, rating.results.values())) == 40
    assert abs(rating.elo - capi.level_elo(3)) < 300


def test_each_opening_is_played_with_both_colours_and_the_seed_repeats_them():
    def games_seen(seed):
        seen = []

        def first_point(board):
            seen.append(board.copy())
            return board.legal_moves[0]

        rating = rate(first_point, Board(9, "renju"), games=6, seed=seed)
        assert rating.high < capi.level_elo(5)
        return seen

    seen = games_seen(1)
    assert seen == games_seen(1) != games_seen(2)
    assert {board.turn for board in seen} == {libgomoku.BLACK, libgomoku.WHITE}


def test_an_illegal_move_and_an_odd_number_of_games_are_refused():
    with pytest.raises(libgomoku.IllegalMoveError, match=r"the agent's move after .*occupied"):
        rate(lambda board: board.last_move)
    with pytest.raises(libgomoku.InputError, match="must be even"):
        rate(print, games=3)
