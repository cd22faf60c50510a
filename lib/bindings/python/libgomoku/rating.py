"""How strong a player is, on the ladder of the engine's levels."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from . import capi
from ._native import integer
from ._progress import ProgressLine
from .board import Board, snapshot
from .constants import Setting, Stone
from .engine import Engine, Limits, SearchResult
from .errors import InputError, WrongTypeError, _about
from .move import PASS, MoveLike

Agent: TypeAlias = Callable[[Board], MoveLike | SearchResult]
"""Gets a copy of the board, and returns its move."""

ELO_PER_LOGIT = 400 / math.log(10)
FALL_AT_95_PERCENT = 1.92
"""How far the log-likelihood falls at the ends of a 95% interval."""
FURTHEST_ELO = 10_000
BISECTIONS = 30
TOP_LEVEL_TIME_MS = 200
"""What the top level is rated at. The others have node limits of their own."""
POINTS_PER_OPENING_MOVE = 9
"""Keeps the openings short on a small board."""
LONGEST_OPENING = 9


@dataclass(frozen=True)
class Rating:
    """An Elo rating on the ladder of levels, where level 1 has 0, with its 95% interval."""

    elo: float
    low: float
    """Minus infinity if every game was lost."""
    high: float
    """Infinity if every game was won."""
    results: Mapping[int, tuple[int, int, int]]
    """The wins, draws and losses against each level that was met."""

    def __str__(self) -> str:
        if math.isinf(self.low):
            return f"below {self.high:.0f} Elo"
        if math.isinf(self.high):
            return f"above {self.low:.0f} Elo"
        return f"{self.elo:.0f} Elo ({self.low:.0f} to {self.high:.0f})"


def _bisect(is_below: Callable[[float], bool], low: float, high: float) -> float:
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        low, high = (middle, high) if is_below(middle) else (low, middle)
    return low


def _expected_score(lead: float) -> float:
    return 1 / (1 + math.exp(-lead / ELO_PER_LOGIT))


def _estimate(scores: Mapping[int, list[float]], ladder: Mapping[int, int]) -> Rating:
    """Finds the likeliest rating, and the interval by the likelihood ratio."""
    games = [(ladder[level], score) for level in scores for score in scores[level]]
    points = sum(score for _, score in games)

    def scoring(target: float) -> float:
        return _bisect(
            lambda elo: sum(_expected_score(elo - other) for other, _ in games) < target,
            -FURTHEST_ELO,
            FURTHEST_ELO,
        )

    def fit(elo: float) -> float:
        return sum(
            score * math.log(_expected_score(elo - other))
            + (1 - score) * math.log(_expected_score(other - elo))
            for other, score in games
        )

    likeliest = scoring(points)
    least_fit = fit(likeliest) - FALL_AT_95_PERCENT
    low = _bisect(lambda elo: fit(elo) < least_fit, -FURTHEST_ELO, likeliest)
    high = _bisect(lambda elo: fit(elo) >= least_fit, likeliest, FURTHEST_ELO)
    return Rating(
        # A clean sweep has no finite rating, so it counts as if one game were drawn.
        scoring(min(max(points, 1 / 2), len(games) - 1 / 2)),
        low if points > 0 else -math.inf,
        high if points < len(games) else math.inf,
        {level: (s.count(1), s.count(1 / 2), s.count(0)) for level, s in sorted(scores.items())},
    )


def _play(agent: Agent, colour: Stone, engine: Engine, limits: Limits, opening: Board) -> float:
    """Returns the agent's score."""
    board = opening.copy()
    while (outcome := board.outcome()) is None:
        if board.turn != colour:
            board.push(engine.search(board, **limits).move)
            continue
        answer = agent(board.copy()) if board.legal_moves else PASS
        try:
            board.push(answer.move if isinstance(answer, SearchResult) else answer)
        except InputError as error:
            raise _about(f"the agent's move after {board.format_moves()}", error) from None
    return 1 / 2 if outcome.winner is None else float(outcome.winner == colour)


def rate(
    agent: Agent,
    start: Board | None = None,
    *,
    games: int = 100,
    seed: int = 0,
    show_progress: bool | None = None,
) -> Rating:
    """Plays the agent against the levels, by default on an empty 15x15 board, and rates it.

    Each balanced opening is played twice, with the colours reversed, against the level nearest to
    the rating so far. An illegal move raises.
    """
    if not callable(agent):
        raise WrongTypeError(f"agent must be a function, not {type(agent).__name__}")
    start = Board() if start is None else snapshot(start)
    if integer("games", games, range(2, 2**31)) % 2:
        raise InputError("games must be even, since each opening is played with both colours")
    weakest, strongest, _ = Engine.bounds(Setting.LEVEL)
    ladder = {level: capi.level_elo(level) for level in range(weakest, strongest + 1)}
    longest = min(max(start.empty_count // POINTS_PER_OPENING_MOVE, 2), LONGEST_OPENING)
    seeds = random.Random(integer("seed", seed, range(-(2**63), 2**64)))
    opener, opponent = Engine(), Engine()
    scores: dict[int, list[float]] = defaultdict(list)
    level = (weakest + strongest) // 2
    with ProgressLine("games", games, show_progress) as progress:
        for played in range(0, games, 2):
            opening = start.copy()
            opponent.level, opponent.seed = level, seeds.randrange(2**63)
            opening.push_moves(opener.make_opening(start, seed=opponent.seed, max_moves=longest))
            limits = (
                Limits(time_ms=TOP_LEVEL_TIME_MS) if level == strongest else Limits(nodes=2**62)
            )
            for game, colour in enumerate((Stone.BLACK, Stone.WHITE), played + 1):
                opponent.clear()
                scores[level].append(_play(agent, colour, opponent, limits, opening))
                progress.show(game)
            rating = _estimate(scores, ladder)
            level = min((abs(elo - rating.elo), level) for level, elo in ladder.items())[1]
    return rating
