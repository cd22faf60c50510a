import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from libgomoku import WHITE, Board, Engine, pettingzoo_env
from libgomoku._episode import Episode

GAMES = [{}, {"rule": "renju"}, {"size": (7, 6), "line_length": 4}]


def make(**options):
    return gymnasium.make("libgomoku.gymnasium_env:libgomoku/Gomoku-v0", **options)


# These warnings are advice against a dict with a mask, and against an empty board.
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoo_accepts_the_environment(game):
    api_test(pettingzoo_env.env(**game), num_cycles=300)
    seed_test(lambda: pettingzoo_env.env(**game))


def test_each_agent_sees_its_own_side_and_gets_its_own_reward():
    env = pettingzoo_env.env(3, line_length=3)
    for action in 0, 3, 1, 4:
        env.step(action)
    black, white = env.observe("black_0"), env.observe("white_0")
    assert black["observation"].sum(axis=2).tolist() == [[2, 0, 0], [0, 2, 0], [3, 3, 3]]
    assert white["observation"].sum(axis=2).tolist() == [[0, 2, 0], [2, 0, 0], [0, 0, 0]]
    assert (black["action_mask"].sum(), white["action_mask"].sum()) == (5, 0)
    env.step(2)
    assert env.rewards == {"black_0": 1, "white_0": -1}


def test_an_illegal_action_loses_and_says_why():
    env = pettingzoo_env.env()
    env.step(0)
    env.step(0)
    assert env.rewards == {"black_0": 1, "white_0": -1}
    assert "occupied" in env.infos["white_0"]["illegal_action"]


def test_black_passes_when_every_empty_point_is_forbidden():
    episode = Episode(Board((7, 3), "renju"), None)
    for point in range(21):
        episode.board[point] = {0: 1, 1: 1, 2: 0, 3: 1, 4: 1, 5: 1, 20: 0}.get(point, 3)
    episode.board.turn = WHITE
    episode.act(20)
    assert episode.board.format_moves() == "g1--"


@pytest.mark.parametrize("game", [*GAMES, {"colour": "white"}])
def test_gymnasium_accepts_the_environment(game):
    check_env(make(**game).unwrapped)


def play(env, seed, choose):
    _, info = env.reset(seed=seed)
    ended = False
    while not ended:
        _, reward, ended, _, info = env.step(choose(info["action_mask"]))
    return reward, env.unwrapped.board.format_moves()


def test_the_seed_repeats_the_opponent():
    env = make(colour="white")
    first, other, again = (play(env, seed, lambda mask: mask.argmax()) for seed in (1, 2, 1))
    assert first == again != other


def test_rewards_follow_the_winner():
    weak, strong, engine = make(level=1), make(level=10), Engine()
    assert play(weak, 0, lambda _: engine.search(weak.unwrapped.board, nodes=3000).move)[0] == 1
    assert play(strong, 0, lambda mask: mask.argmax())[0] == -1


def test_a_truncated_agent_steps_out_with_none():
    env = pettingzoo_env.env()
    env.step(0)
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter():
        env.step(None)
    assert (env.agents, env.board.move_count) == ([], 1)
