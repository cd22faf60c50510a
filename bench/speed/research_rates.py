"""Measures the tree search, batched evaluation and labelling, from Python and on 15x15."""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray
from open_spiel.python.algorithms import mcts as open_spiel

from libgomoku import Board, Engine
from libgomoku.batch import SKIP, Batch
from libgomoku.labelling import label
from libgomoku.mcts import MCTS

SIMULATIONS = 800
EXPLORATION = 1.5
TURNS = 5
GAMES_IN_A_BATCH = 64
LEAVES_OF_ONE_GAME = 16
SEARCHED_MOVES = 4
MATCH_OPENINGS = 100
POSITIONS = 4000
POSITIONS_LABELLED = 400
LABEL_NODES = 5000
PLAYING_NODES = 300


def best_rates(
    *runs: Callable[[], int], clock: Callable[[], float] = time.process_time
) -> list[float]:
    """Each run returns its amount of work. They take turns, so that a busy spell slows all."""
    rates = [0.0] * len(runs)
    for _ in range(TURNS):
        for index, run in enumerate(runs):
            started = clock()
            rates[index] = max(rates[index], run() / (clock() - started))
    return rates


class ConstantEvaluator:
    """Every position is even, and every legal move as likely as the next."""

    def evaluate(self, state: Any) -> list[float]:
        return [0, 0]

    def prior(self, state: Any) -> list[tuple[int, float]]:
        moves = state.legal_actions()
        share = 1 / len(moves)
        return [(move, share) for move in moves]

    def __call__(
        self, planes: NDArray[np.float32], masks: NDArray[np.bool_]
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        return np.zeros(len(planes), np.float32), masks


def simulate_ours(search: MCTS, game_count: int, simulations: int) -> int:
    games, done = Batch(game_count), 0
    for _ in range(SEARCHED_MOVES):
        search.clear()
        found = search.search(games, ConstantEvaluator(), simulations)
        done += int(found.visits.sum())
        games.step(found.moves)
    return done


def simulate_open_spiel(simulations: int) -> int:
    game = pyspiel.load_game("gomoku")
    puct = open_spiel.SearchNode.puct_value
    bot = open_spiel.MCTSBot(
        game, EXPLORATION, simulations, ConstantEvaluator(), child_selection_fn=puct
    )
    state, done = game.new_initial_state(), 0
    for _ in range(SEARCHED_MOVES):
        root = bot.mcts_search(state)
        done += root.explore_count
        state.apply_action(root.best_child().action)
    return done


def measure_search(scaled: Callable[[int], int]) -> None:
    shapes = [(GAMES_IN_A_BATCH, 1), (1, LEAVES_OF_ONE_GAME), (1, 1)]
    runs = [partial(simulate_open_spiel, scaled(SIMULATIONS))]
    for games, leaves in shapes:
        search = MCTS(Batch(games), exploration=EXPLORATION, leaves_per_game=leaves)
        runs.append(partial(simulate_ours, search, games, scaled(SIMULATIONS)))
    theirs, *ours = best_rates(*runs)
    print(f"OpenSpiel's MCTSBot: {theirs:,.0f} simulations/s")
    for (games, leaves), rate in zip(shapes, ours, strict=True):
        print(
            f"games {games}, leaves {leaves}: {rate:,.0f} simulations/s, {rate / theirs:.1f} times"
        )


def measure_strength(scaled: Callable[[int], int]) -> None:
    engine, count = Engine(), scaled(MATCH_OPENINGS)
    openings = [Board(moves=engine.make_opening(Board(), seed=seed)) for seed in range(count)]
    games = Batch.from_boards(opening for opening in openings for _ in range(2))
    search, searching = MCTS(games), games.copy()
    search_moves = np.arange(len(games)) % 2 == 0
    ended, rewards = games.observe().ended, np.zeros(len(games))
    while not ended.all():
        # A finished game costs the search nothing, so one stands in where the policy is to move.
        searching.copy_from(games)
        for game in np.flatnonzero(~search_moves).tolist():
            searching[game] = Board(moves="----")
        searched = search.search(searching, engine, scaled(SIMULATIONS)).moves
        bare = engine.evaluate_batch(games).policies.argmax(axis=1)
        step = games.step(np.where(ended, SKIP, np.where(search_moves, searched, bare)))
        rewards += np.where(search_moves, step.rewards, -step.rewards)
        ended, search_moves = step.ended, ~search_moves
    won, lost, drawn = (int((rewards == reward).sum()) for reward in (1, -1, 0))
    print(f"search against bare policy: +{won} -{lost} ={drawn}, {won / len(games):.1%} won")


def played_positions(count: int) -> list[Board]:
    """Returns every position of some quick games."""
    engine, boards = Engine(), list[Board]()
    while len(boards) < count:
        board = Board(moves=engine.make_opening(Board(), seed=len(boards)))
        while not board.is_game_over():
            boards.append(board.copy())
            board.push(engine.search(board, nodes=PLAYING_NODES).move)
    return boards[:count]


def measure_evaluation(scaled: Callable[[int], int]) -> None:
    boards, engine = played_positions(scaled(POSITIONS)), Engine()
    # In a random order, so that no position helps the next.
    batch = Batch.from_boards(random.Random(0).sample(boards, len(boards)))
    found = engine.evaluate_batch(batch)
    for score, policy, single in zip(
        found.scores, found.policies, map(engine.evaluate, batch), strict=True
    ):
        if (score, tuple(policy)) != (single.score, single.policy):
            raise SystemExit("a batch and a single call disagree")
    (rate,) = best_rates(lambda: len(engine.evaluate_batch(batch).scores))
    stones = np.mean([board.move_count for board in boards])
    print(f"batched evaluation: {rate:,.0f} positions/s, of {stones:.0f} stones on average")


def measure_labelling(scaled: Callable[[int], int]) -> None:
    boards, answers = played_positions(scaled(POSITIONS_LABELLED)), set[bytes]()

    def run(threads: int) -> int:
        labels = label(boards, threads=threads, nodes=LABEL_NODES, show_progress=False)
        answers.add(b"".join(array.tobytes() for array in labels))
        return len(boards)

    one, two = best_rates(partial(run, 1), partial(run, 2), clock=time.perf_counter)
    if len(answers) > 1:
        raise SystemExit("the labels depend on the threads")
    print(f"labelling: {one:,.0f} positions/s on one thread, and {two / one:.2f} times on two")


PARTS = {
    "search": measure_search,
    "strength": measure_strength,
    "evaluation": measure_evaluation,
    "labelling": measure_labelling,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--percent", type=int, default=100, help="of the usual work")
    options = parser.parse_args()
    for part in set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {part!r}")
    for part in options.parts or PARTS:
        PARTS[part](lambda amount: max(amount * options.percent // 100, 2))


if __name__ == "__main__":
    main()
