import numpy as np
import pytest

import libgomoku
from libgomoku import Board, Engine, Verdict
from libgomoku.batch import SKIP, Batch
from libgomoku.mcts import MCTS


def even(planes, masks):
    return np.zeros(len(planes)), masks


def test_visits_follow_the_policy_and_the_subtree_is_kept():
    def favour_the_first_row(planes, masks):
        policies = np.ones_like(planes[:, 0])
        policies[:, 0] = 1000
        return np.zeros((len(planes), 1)), policies

    batch = Batch(2, Board((9, 7)))
    search = MCTS(batch, leaves_per_game=4)
    found = search.search(batch, favour_the_first_row, 200)
    assert (
        found.visits.sum(axis=1).tolist() == found.visits[:, :9].sum(axis=1).tolist() == [200] * 2
    )
    assert found.policies == pytest.approx(found.visits / 200)
    batch.step([found.moves[0], SKIP])
    kept = search.search(batch, even, 0).visits.sum(axis=1)
    assert kept.tolist() == [found.visits[0].max() - 1, 200]
    search.clear()
    assert not search.search(batch, even, 0).visits.any()


def test_wins_and_losses_are_proven():
    batch = Batch(3, Board(6, line_length=4))
    for game, moves in enumerate(["c3a6d3f6", "c3a6d3f6b3", "c3a6d3f6b3a3e3"]):
        batch[game] = Board(6, line_length=4, moves=moves)
    found = MCTS(batch).search(batch, even, 50_000)
    assert found.verdicts.tolist() == [Verdict.WIN, Verdict.LOSS, Verdict.LOSS]
    assert found.values.tolist() == [1, -1, -1]
    assert str(batch[0].move(found.moves[0])) in ("b3", "e3")
    assert found.moves[2] == SKIP


def test_the_leaves_come_as_arrays_and_as_games():
    batch = Batch(3, Board(9, "renju", moves="e5"))
    search = MCTS(batch, leaves_per_game=2, noise=0.5, seed=1)
    search.begin(batch, 10)
    while leaves := search.ask():
        seen = search.leaves().observe()
        assert np.array_equal(seen.planes, leaves.planes)
        assert np.array_equal(seen.masks, leaves.masks)
        search.tell(*even(*leaves))
    twin = MCTS(batch, leaves_per_game=2, noise=0.5, seed=1).search(batch, even, 10)
    assert np.array_equal(search.result().visits, twin.visits)
    with pytest.raises(libgomoku.InputError, match="no leaves are waiting"):
        search.tell([], [])


def test_the_engines_network_guides_it_to_a_double_threat():
    batch = Batch(1, Board(moves="h8a1i8a15h9o1i9o15"))
    found = MCTS(batch).search(batch, Engine(), 100)
    assert found.values[0] > 0.8


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda values, policies: (values + 2, policies), "values must be from -1 to 1"),
        (lambda values, policies: (values * np.nan, policies), "values must be from -1 to 1"),
        (lambda values, policies: (values, policies - 2.0), "not logits"),
        (lambda values, policies: (policies, values), r"values must have shape \(2,\)"),
        (lambda values, policies: (values, None), "policies must hold real numbers"),
    ],
)
def test_a_bad_judgement_names_its_cause_and_the_next_search_works(spoil, cause):
    batch = Batch(2)
    search = MCTS(batch)
    with pytest.raises(libgomoku.InputError, match=cause):
        search.search(batch, lambda *leaves: spoil(*even(*leaves)), 5)
    assert search.search(batch, even, 5).visits.sum() == 10


def test_bad_options_and_batches_name_their_cause():
    for options, cause in [
        ({"noise": 2}, "noise from 0 to 1"),
        ({"noise": "much"}, "noise must be a number"),
        ({"memory": 1000}, r"at least \d+ bytes"),
    ]:
        with pytest.raises(libgomoku.InputError, match=cause):
            MCTS(Batch(1), **options)
    for batch, cause in (Batch(2), "must have 1 games"), (Batch(1, Board(9)), "same rules"):
        with pytest.raises(libgomoku.InputError, match=cause):
            MCTS(Batch(1)).begin(batch, 1)


@pytest.mark.parametrize("answer", [None, np.zeros((2, 2)), (1, 2, 3)])
def test_an_evaluator_must_return_a_pair(answer):
    games = Batch(2)
    with pytest.raises(libgomoku.WrongTypeError, match="a pair: values and policies"):
        MCTS(games).search(games, lambda planes, masks: answer, 1)
