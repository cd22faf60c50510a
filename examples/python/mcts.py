"""Learns four in a row on 6x6 by self-play, then plays its untrained self and the engine's levels.

The library searches hundreds of games together, so the network judges their leaves in one call.
"""

import argparse
import copy
import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from libgomoku import Board, Rating, rate
from libgomoku.batch import SKIP, Batch, Step, transform
from libgomoku.mcts import MCTS
from network import Flags, Floats, NumpyNetwork

START = Board(6, line_length=4)
SIMULATIONS = 48
NOISE = 0.25
RANDOM_MOVES = 2
"""Every game opens with these, so that games differ."""
SAMPLED_MOVES = 8
"""Self-play draws so many moves from the search's policy, and then plays the best."""
ROUNDS_REMEMBERED = 12
LESSON_SIZE = 256
LESSONS_PER_SAMPLE = 8
RATED_GAMES = 200

Samples = tuple[Floats, Flags, Floats, Floats]
"""Planes, masks, the search's policies, and how each game ended for the side to move."""


class Network(Protocol):
    def predict(self, planes: Floats, masks: Flags) -> tuple[Floats, Floats]:
        """Returns the values for the side to move, and the move probabilities."""

    def learn(self, planes: Floats, masks: Flags, policies: Floats, values: Floats) -> float:
        """Takes one step towards the policies and values, and returns the loss."""


def draw(weights: Floats | Flags, ended: Flags, random: np.random.Generator) -> NDArray[np.intp]:
    """Draws each game's move in proportion to its weights."""
    return np.where(ended, SKIP, (weights / random.exponential(size=weights.shape)).argmax(axis=1))


def self_play(network: Network, game_count: int, random: np.random.Generator) -> Samples:
    games = Batch(game_count, START)
    search = MCTS(games, noise=NOISE, seed=int(random.integers(2**63)))
    turns: list[tuple[Step, Floats, Floats]] = []
    seen = games.observe()
    while not seen.ended.all():
        found = search.search(games, network.predict, SIMULATIONS)
        drawn = draw(
            seen.masks if len(turns) < RANDOM_MOVES else found.policies, seen.ended, random
        )
        after = games.step(drawn if len(turns) < SAMPLED_MOVES else found.moves)
        turns.append((seen, found.policies, after.rewards))
        seen = after
    values, rows = np.zeros(game_count, np.float32), []
    for seen, policies, rewards in reversed(turns):
        values = rewards - values
        rows.append([array[~seen.ended] for array in (seen.planes, seen.masks, policies, values)])
    inputs, masks, policies, values = map(np.concatenate, zip(*rows, strict=True))
    return inputs, masks, policies, values


def study(network: Network, memory: deque[Samples], random: np.random.Generator) -> float:
    """Learns from random samples under random symmetries, and returns the mean loss."""
    *boards, values = map(np.concatenate, zip(*memory, strict=True))
    losses = []
    for _ in range(1 + LESSONS_PER_SAMPLE * len(memory[-1][0]) // LESSON_SIZE):
        rows = random.integers(len(values), size=LESSON_SIZE)
        symmetry = int(random.integers(START.symmetry_count))
        inputs, masks, policies = (transform(START, array[rows], symmetry) for array in boards)
        losses.append(network.learn(inputs, masks, policies, values[rows]))
    return float(np.mean(losses))


def play(black: Network, white: Network, game_count: int, seed: int) -> Floats:
    """Returns Black's reward in each game. Both sides search."""
    games, random = Batch(game_count, START), np.random.default_rng(seed)
    seen, rewards = games.observe(), np.zeros(game_count, np.float32)
    sides = [(black, MCTS(games), 1), (white, MCTS(games), -1)]
    for ply in range(START.empty_count):
        network, search, sign = sides[ply % 2]
        if ply < RANDOM_MOVES:
            seen = games.step(draw(seen.masks, seen.ended, random))
        else:
            seen = games.step(search.search(games, network.predict, SIMULATIONS).moves)
        rewards += sign * seen.rewards
    return rewards


def rate_network(network: Network, seed: int) -> Rating:
    game = Batch(1, START)
    search = MCTS(game)

    def agent(board: Board) -> int:
        game[0] = board
        return int(search.search(game, network.predict, SIMULATIONS).moves[0])

    return rate(agent, START, games=RATED_GAMES, seed=seed)


def main(make_network: Callable[[Board, int], Network]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=2, help="time to train (default: 2)")
    parser.add_argument("--rounds", type=int, help="train so many rounds instead, repeatably")
    parser.add_argument("--games", type=int, default=256, help="games in a batch (default: 256)")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.games < 1 or options.seed < 0:
        parser.error("--games must be at least 1, and --seed at least 0")

    random = np.random.default_rng(options.seed)
    network = make_network(START, options.seed)
    untrained = copy.deepcopy(network)
    memory: deque[Samples] = deque(maxlen=ROUNDS_REMEMBERED)
    started, rounds = time.monotonic(), 0
    while (
        time.monotonic() - started < 60 * options.minutes
        if options.rounds is None
        else rounds < options.rounds
    ):
        memory.append(self_play(network, options.games, random))
        loss, rounds = study(network, memory, random), rounds + 1
        print(f"round {rounds}: loss {loss:.3f} after {time.monotonic() - started:.0f} s")

    as_black = play(network, untrained, options.games, options.seed)
    as_white = -play(untrained, network, options.games, options.seed)
    won = np.concatenate([as_black, as_white]) > 0
    print(
        f"Against its untrained self it won {won.mean():.1%} of {len(won)} games: "
        f"{np.mean(as_black > 0):.1%} as Black and {np.mean(as_white > 0):.1%} as White."
    )
    print(f"Against the levels: {rate_network(network, options.seed)}")


if __name__ == "__main__":
    main(NumpyNetwork)
