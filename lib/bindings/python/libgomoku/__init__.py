"""Gomoku, renju and caro: rules, patterns, an engine, a threat solver and game records.

    board = libgomoku.Board(15, rule="renju")
    board.push("h8")
    board.push(libgomoku.Engine().search(board, time_ms=100).move)

For learning code, see the modules `batch`, `mcts`, `labelling`, `gymnasium_env` and
`pettingzoo_env`.
"""

from . import capi
from ._native import decoded as _decoded
from .board import Board, Outcome, inverse_symmetry
from .brain import Brain
from .constants import (
    Answer,
    Direction,
    Duty,
    Ending,
    Foul,
    Grade,
    Rule,
    Score,
    Setting,
    Shape,
    SolveKind,
    StatusCode,
    Stone,
    Threat,
    Verdict,
)
from .engine import Analysis, Bounds, Engine, Evaluation, Limits, SearchResult
from .errors import (
    BrainError,
    BrainTimeoutError,
    BusyError,
    ClosedError,
    GomokuError,
    IllegalMoveError,
    InputError,
    NoSuchItemError,
    NotationError,
    OutOfMemoryError,
    RecordError,
    WrongTypeError,
)
from .live_game import LiveGame, opening_rules
from .move import PASS, Move
from .patterns import Patterns
from .rating import Rating, rate
from .record import Game, Node, Record, RecordWarning
from .review import Review
from .searcher import Background
from .solver import Defences, Solution, SolveOptions, Solver

__version__ = _decoded(capi.version_string())

EMPTY, BLACK, WHITE, DEAD = Stone.EMPTY, Stone.BLACK, Stone.WHITE, Stone.DEAD

__all__ = [
    "BLACK",
    "DEAD",
    "EMPTY",
    "PASS",
    "WHITE",
    "Analysis",
    "Answer",
    "Background",
    "Board",
    "Bounds",
    "Brain",
    "BrainError",
    "BrainTimeoutError",
    "BusyError",
    "ClosedError",
    "Defences",
    "Direction",
    "Duty",
    "Ending",
    "Engine",
    "Evaluation",
    "Foul",
    "Game",
    "GomokuError",
    "Grade",
    "IllegalMoveError",
    "InputError",
    "Limits",
    "LiveGame",
    "Move",
    "NoSuchItemError",
    "Node",
    "NotationError",
    "OutOfMemoryError",
    "Outcome",
    "Patterns",
    "Rating",
    "Record",
    "RecordError",
    "RecordWarning",
    "Review",
    "Rule",
    "Score",
    "SearchResult",
    "Setting",
    "Shape",
    "Solution",
    "SolveKind",
    "SolveOptions",
    "Solver",
    "StatusCode",
    "Stone",
    "Threat",
    "Verdict",
    "WrongTypeError",
    "capi",
    "inverse_symmetry",
    "opening_rules",
    "rate",
]
