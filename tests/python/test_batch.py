import pickle

import numpy as np
import pyspiel
import pytest

import libgomoku
from libgomoku import BLACK, WHITE, Board, StatusCode
from libgomoku.batch import SKIP, Batch, legal_mask, planes, transform


@pytest.mark.parametrize(
    ("game", "start", "game_count"),
    [
        ("gomoku", Board(), 1000),
        ("gomoku(size=6,connect=4)", Board(6, line_length=4), 200),
        ("mnk(m=4,n=3,k=3)", Board((4, 3), line_length=3), 200),
    ],
    ids=["15x15", "6x6", "4x3"],
)
def test_random_games_agree_with_open_spiel(game, start, game_count):
    batch, random = Batch(game_count, start), np.random.default_rng(1)
    states = [pyspiel.load_game(game).new_initial_state() for _ in range(game_count)]
    seen, returns = batch.observe(), np.zeros(game_count)
    while not seen.ended.all():
        actions = np.where(
            seen.ended, SKIP, (random.random(seen.masks.shape) * seen.masks).argmax(1)
        )
        for index in np.flatnonzero(~seen.ended):
            assert not states[index].is_terminal()
            assert np.flatnonzero(seen.masks[index]).tolist() == states[index].legal_actions()
            states[index].apply_action(actions[index])
        sign = 2 * seen.planes[:, 2, 0, 0] - 1
        returns += sign * batch.step(actions, seen).rewards
    for board, state, black_return in zip(batch, states, returns, strict=True):
        assert state.is_terminal()
        assert state.returns()[0] == black_return
        assert board.outcome().winner == {1: BLACK, -1: WHITE, 0: None}[black_return]
    assert {-1, 1} <= set(returns)


def test_an_illegal_action_spoils_no_other_game():
    batch = Batch(5, Board(moves="a15"))
    seen = batch.step([0, 1, 2**32 + 1, -5, SKIP])
    outside = StatusCode.ERROR_OUTSIDE
    assert seen.statuses.tolist() == [StatusCode.ERROR_OCCUPIED, 0, outside, outside, 0]
    assert [board.move_count for board in batch] == [1, 2, 1, 1, 1]
    assert batch.step(np.full(5, 2**64 - 1, np.uint64)).statuses.tolist() == [outside] * 5


def test_steps_write_into_the_callers_memory_and_restart():
    start = Board(6, line_length=4, moves="a6a1b6b1c6c1")
    batch, replay = Batch(2, start, auto_reset=True), np.zeros((4, 2, 3, 6, 6), np.float32)
    seen = batch.step([3, 4], batch.observe()._replace(planes=replay[1]))
    assert (seen.rewards.tolist(), seen.ended.tolist()) == ([1, 0], [True, False])
    assert np.array_equal(replay[1], [planes(start), planes(batch[1])])
    assert np.array_equal(seen.masks[1], legal_mask(batch[1]))
    assert not replay[[0, 2, 3]].any()


def test_loading_copying_and_resetting():
    batch, board = Batch(3), Board(moves="h8")
    batch[0] = batch[-1] = board
    for twin in batch.copy(), pickle.loads(pickle.dumps(batch)):
        twin.reset([True, False, False])
        assert list(twin) == [Board(), Board(), board]
    assert batch[0] == board
    with pytest.raises(libgomoku.InputError, match="same rules"):
        batch[0] = Board(9)


@pytest.mark.parametrize("size", [6, (7, 5)])
def test_symmetries_move_planes_and_policies_alike(size):
    board = Board(size, line_length=4, moves="a1b1c4")
    policy = np.random.default_rng(0).random(board.width * board.height)
    for symmetry in range(board.symmetry_count):
        image = board.transform(symmetry)
        assert np.array_equal(transform(board, planes(board), symmetry), planes(image))
        assert np.array_equal(transform(board, legal_mask(board), symmetry), legal_mask(image))
        moved = [board.transform_move(point, symmetry) for point in range(policy.size)]
        assert np.array_equal(transform(board, policy, symmetry)[moved], policy)


@pytest.mark.parametrize(
    ("masks", "cause"),
    [
        (np.zeros((1, 225), bool), "shape"),
        (np.zeros((2, 225), np.float32), "float32"),
        (np.zeros((2, 450), bool)[:, ::2], "contiguous"),
        (np.frombuffer(bytes(450), bool).reshape(2, 225), "writeable"),
        ([[False] * 225] * 2, "NumPy array"),
    ],
)
def test_a_wrong_array_is_refused_before_any_move(masks, cause):
    batch = Batch(2)
    with pytest.raises(libgomoku.InputError, match=f"masks.*{cause}"):
        batch.step([0, 0], batch.observe()._replace(masks=masks))
    assert batch[0].move_count == 0


@pytest.mark.parametrize("actions", [[0], [0.0, 1.0], [[0, 1]], [0, [1]], [0, 10**30], None])
def test_wrong_actions_are_refused(actions):
    with pytest.raises(libgomoku.InputError, match="actions"):
        Batch(2).step(actions)


def test_gathering_from_another_batch_and_from_itself():
    source, pair = Batch(3), Batch(2)
    source.step([10, 11, 12])
    pair.gather(source, [-1, 1])
    source.gather(source, np.array([1, 0, 0], np.uint8))
    assert [board.last_move for board in (*pair, *source)] == [12, 11, 11, 10, 10]
    with pytest.raises(libgomoku.NoSuchItemError, match="no game 4294967296 among 3"):
        pair.gather(source, [0, 2**32])


def test_a_batch_is_made_from_boards():
    boards = [Board(9, moves="e5"), Board(9, moves="a1 b2")]
    batch = Batch.from_boards(iter(boards))
    assert list(batch) == boards
    batch.reset()
    assert list(batch) == [Board(9)] * 2
