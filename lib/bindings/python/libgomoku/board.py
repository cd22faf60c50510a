"""The board: stones, rules, history and outcome."""

import ctypes
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from . import capi
from ._drawing import draw_svg
from ._handle import Handle, Owner
from ._native import decoded, encoded, error_for, integer
from .constants import (
    DIAGRAM_TEXT_SIZE,
    MOVE_TEXT_SIZE,
    Ending,
    Foul,
    FoulPolicy,
    Rule,
    StatusCode,
    Stone,
)
from .errors import IllegalMoveError, InputError, WrongTypeError, _about
from .move import PASS, ColourLike, Move, MoveLike, RuleLike, colour_number, rule_number

_MOVES_BY_SIZE: dict[tuple[int, int], dict[int, Move]] = {}


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    ending: Ending
    winner: Stone | None
    """None for a draw."""
    line: tuple[Move, ...]
    """The winning line, if one ended the game."""
    foul: Foul | None
    """Black's foul, if one ended the game."""

    def result(self) -> str:
        """Returns "1-0" if Black won, "0-1" if White won, else "1/2-1/2"."""
        return {Stone.BLACK: "1-0", Stone.WHITE: "0-1", None: "1/2-1/2"}[self.winner]


class Board(Handle):
    """A position with its rules and the moves that led to it.

    The size is one number, or a width and a height. The rule is "freestyle", "standard", "renju",
    "caro" or "caro-overline". With `fouls_lose`, a forbidden point in renju is legal and loses.
    """

    def __init__(
        self,
        size: int | tuple[int, int] = 15,
        rule: RuleLike = "freestyle",
        *,
        line_length: int = 5,
        fouls_lose: bool = False,
        moves: str | Iterable[MoveLike] = (),
    ) -> None:
        width, height = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
        options = capi.BoardOptions.defaults(
            rule=rule_number(rule),
            width=integer("size", width),
            height=integer("size", height),
            line_length=line_length,
            foul_policy=FoulPolicy.LOSE if fouls_lose else FoulPolicy.REFUSED,
        )
        owner = Owner(capi.board_destroy)
        capi.board_create(options, owner)
        self._adopt(owner)
        self.push_moves(moves)

    def _adopt(self, owner: Owner) -> None:
        super()._adopt(owner)
        self._size = self._call(capi.board_width), self._call(capi.board_height)
        if self._size not in _MOVES_BY_SIZE:
            points = range(self.width * self.height)
            _MOVES_BY_SIZE[self._size] = {p: self._name_point(p) for p in points} | {PASS: PASS}
        self._moves = _MOVES_BY_SIZE[self._size]

    def _name_point(self, point: int) -> Move:
        text = ctypes.create_string_buffer(MOVE_TEXT_SIZE)
        self._call(capi.board_format_move, point, text, len(text), None)
        x, y = self._call(capi.board_point_x, point), self._call(capi.board_point_y, point)
        return Move(point, decoded(text.value), x, y)

    def _named(self, numbers: Iterable[int]) -> list[Move]:
        return [self._moves[number] for number in numbers]

    @classmethod
    def _owning(cls, owner: Owner) -> Self:
        board = cls.__new__(cls)
        board._adopt(owner)
        return board

    @classmethod
    def _cloned_from(cls, pointer: Any) -> Self:
        owner = Owner(capi.board_destroy)
        capi.board_clone(pointer, owner)
        return cls._owning(owner)

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._size[0]

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._size[1]

    @property
    def rule(self) -> Rule:
        """The rule, which prints as its name."""
        return Rule(self._call(capi.board_rule))

    @property
    def line_length(self) -> int:
        """How many stones in a row win."""
        return self._call(capi.board_line_length)

    @property
    def fouls_lose(self) -> bool:
        """Whether a forbidden point is a legal move that loses."""
        return self._call(capi.board_foul_policy) == FoulPolicy.LOSE

    @property
    def turn(self) -> Stone:
        """The colour to move. Setting it starts a new game from this position."""
        return Stone(self._call(capi.board_turn))

    @turn.setter
    def turn(self, colour: ColourLike) -> None:
        self._call(capi.board_set_turn, colour_number(colour))

    @property
    def legal_moves(self) -> list[Move]:
        """The points that `push` accepts, in rising order. A pass is not listed."""
        return self._named(self._list(capi.board_legal_moves))

    @property
    def move_stack(self) -> list[Move]:
        """The moves played, oldest first."""
        return self._named(self._list(capi.board_history))

    @property
    def move_count(self) -> int:
        """The number of moves played, passes included."""
        return self._call(capi.board_move_count)

    @property
    def last_move(self) -> Move | None:
        """The last move played, if any."""
        return self._moves.get(self._call(capi.board_last_move))

    @property
    def renju_pattern(self) -> str | None:
        """The pattern of the first three moves, such as "D4 Kagetsu", if they make one."""
        return decoded(capi.renju_pattern_name(self._call(capi.board_renju_pattern))) or None

    def offers_are_symmetric(self, first: MoveLike, second: MoveLike) -> bool:
        """Returns whether two points would be the same offer of a fifth move."""
        points = self.move(first), self.move(second)
        return bool(self._call(capi.board_offers_are_symmetric, *points))

    @property
    def empty_count(self) -> int:
        """The number of empty points."""
        return self._call(capi.board_empty_count)

    @property
    def symmetry_count(self) -> int:
        """8 on a square board, else 4."""
        return self._call(capi.board_symmetry_count)

    def move(self, move: MoveLike) -> Move:
        """Returns the move with this name, number or (x, y), whether it is legal or not."""
        if isinstance(move, str):
            text = encoded("move", move)
            try:
                number = self._get(capi.board_parse_move, text)
            except InputError as error:
                raise _about(repr(move), error) from None
        elif isinstance(move, tuple) and len(move) == 2:
            number = self._call(capi.board_point, *move)
        else:
            number = integer("move", move)
        if number not in self._moves:
            raise _about(str(move), error_for(StatusCode.ERROR_OUTSIDE))
        return self._moves[number]

    def parse_moves(self, text: str) -> list[Move]:
        """Reads a move string such as "h8i9g7" without playing it."""
        data, count, offset = encoded("moves", text), ctypes.c_size_t(), ctypes.c_size_t()
        moves = (ctypes.c_int32 * len(data))()
        try:
            self._call(capi.board_parse_moves, data, moves, len(moves), count, offset)
        except InputError as error:
            place = len(data[: offset.value].decode(errors="replace"))
            raise _about(f"{text[place : place + 8]!r} at offset {place}", error) from None
        return self._named(moves[: count.value])

    def _read_moves(self, moves: str | Iterable[MoveLike]) -> list[Move]:
        if isinstance(moves, str):
            return self.parse_moves(moves)
        if isinstance(moves, bytes) or not isinstance(moves, Iterable):
            raise WrongTypeError(f"moves must be text or a list, not {type(moves).__name__}")
        return [self.move(move) for move in moves]

    def format_moves(self, moves: Iterable[MoveLike] | None = None) -> str:
        """Returns the moves, by default those played, as a move string."""
        return "".join(map(str, self.move_stack if moves is None else self._read_moves(moves)))

    def is_legal(self, move: MoveLike) -> bool:
        """Returns whether `push` would accept the move."""
        try:
            self._call(capi.board_check_move, self.move(move))
        except IllegalMoveError:
            return False
        return True

    def push(self, move: MoveLike) -> Move:
        """Plays a point or `PASS` for the side to move, and returns it."""
        move = self.move(move)
        try:
            self._call(capi.board_play, move)
        except IllegalMoveError as error:
            if error.status == StatusCode.ERROR_FORBIDDEN:
                foul = decoded(capi.foul_name(self._call(capi.board_foul, move)))
                error.args = (f"{error} ({foul})",)
            raise _about(move.name, error) from None
        return move

    def push_moves(self, moves: str | Iterable[MoveLike]) -> None:
        """Plays a move string or a list of moves: all of them, or none."""
        chosen = self._read_moves(moves)
        with self._lock:
            for played, move in enumerate(chosen):
                try:
                    self.push(move)
                except IllegalMoveError:
                    for _ in range(played):
                        self.pop()
                    raise

    def pop(self) -> Move:
        """Takes back the last move, and returns it."""
        with self._lock:
            number = self._call(capi.board_last_move)
            self._call(capi.board_undo)
        return self._moves[number]

    def clear(self) -> None:
        """Removes every stone and the history, and gives Black the move."""
        self._call(capi.board_clear)

    def is_game_over(self) -> bool:
        """Returns whether the game has ended."""
        return self._call(capi.board_ending) != Ending.NONE

    def outcome(self) -> Outcome | None:
        """Returns how the game ended, or None while it goes on."""
        with self._lock:
            if not self.is_game_over():
                return None
            return Outcome(
                Ending(self._call(capi.board_ending)),
                Stone(self._call(capi.board_winner)) or None,
                tuple(self._named(self._list(capi.board_winning_line))),
                Foul(self._call(capi.board_losing_foul)) or None,
            )

    def foul(self, point: MoveLike) -> Foul | None:
        """Returns the renju foul that Black would commit on the point, whoever is to move."""
        return Foul(self._call(capi.board_foul, self.move(point))) or None

    def stones(self) -> bytes:
        """Returns the `Stone` of every point, row by row from the top."""
        stones = (ctypes.c_uint8 * (self.width * self.height))()
        self._call(capi.board_stones, stones, len(stones), None)
        return bytes(stones)

    def __getitem__(self, point: MoveLike) -> Stone:
        """Returns what stands on the point."""
        stone = self._call(capi.board_stone, self.move(point))
        if stone < 0:
            raise InputError("a pass is not a point")
        return Stone(stone)

    def __setitem__(self, point: MoveLike, stone: ColourLike) -> None:
        """Sets up any `Stone`. The position becomes the start of a new game, and is not judged."""
        if isinstance(stone, str):
            stone = Stone.__members__.get(stone.upper(), stone)
        self._call(capi.board_set_stone, self.move(point), colour_number(stone))

    # Without this, Python would iterate by calling __getitem__ until it fails.
    __iter__ = None

    def position_hash(self) -> int:
        """Returns 64 bits from the stones, turn, rule and size, equal on every platform."""
        return self._call(capi.board_hash)

    def canonical_hash(self) -> int:
        """Returns a hash that all symmetric positions share: the least of their hashes."""
        return self._call(capi.board_canonical_hash, None)

    def canonical_symmetry(self) -> int:
        """Returns the symmetry that leads to the position whose hash is `canonical_hash()`."""
        symmetry = ctypes.c_int32()
        self._call(capi.board_canonical_hash, symmetry)
        return symmetry.value

    def transform(self, symmetry: int) -> Self:
        """Returns a copy, history included, under a symmetry below `symmetry_count`."""
        image = self.copy()
        image._call(capi.board_transform, self._symmetry(symmetry))
        return image

    def transform_move(self, move: MoveLike, symmetry: int) -> Move:
        """Returns the image of a move under a symmetry."""
        image = self._call(capi.board_transform_move, self.move(move), self._symmetry(symmetry))
        return self._moves[image]

    def _symmetry(self, symmetry: int) -> int:
        return integer("symmetry", symmetry, range(self.symmetry_count))

    def copy(self) -> Self:
        """Returns an independent board with the same history."""
        pointer = self._pointer()
        with self._lock:
            return self._cloned_from(pointer)

    __copy__ = copy

    def root(self) -> Self:
        """Returns a copy with every move taken back."""
        root = self.copy()
        for _ in range(root.move_count):
            root.pop()
        return root

    def _game(self) -> dict[str, Any]:
        size = self.width if self.width == self.height else self._size
        return {
            "size": size,
            "rule": str(self.rule),
            "line_length": self.line_length,
            "fouls_lose": self.fouls_lose,
        }

    def __getstate__(self) -> tuple[dict[str, Any], bytes, int, str]:
        with self._lock:
            root = self.root()
            return self._game(), root.stones(), int(root.turn), self.format_moves()

    def __setstate__(self, state: tuple[dict[str, Any], bytes, int, str]) -> None:
        game, stones, turn, moves = state
        Board.__init__(self, **game)
        for point, stone in enumerate(stones):
            if stone != Stone.EMPTY:
                self[point] = stone
        self.turn = turn
        self.push_moves(moves)

    def __eq__(self, other: object) -> bool:
        """Boards are equal if their rules, stones, turn and outcome are, whatever the history."""
        if not isinstance(other, Board):
            return NotImplemented
        first, second = ((b._game(), b.stones(), b.turn, b.is_game_over()) for b in (self, other))
        return first == second

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        if self._owner is None:
            return "<closed Board>"
        arguments = ", ".join(f"{key}={value!r}" for key, value in self._game().items())
        text = f"Board({arguments}, moves={self.format_moves()!r})"
        return text if self.root() == Board(**self._game()) else f"<{text} from a set-up position>"

    def __str__(self) -> str:
        text = ctypes.create_string_buffer(DIAGRAM_TEXT_SIZE)
        self._call(capi.board_format_diagram, text, len(text), None)
        return decoded(text.value)

    def svg(self) -> str:
        """Returns a picture of the board, with its last move and winning line marked."""
        return draw_svg(self)

    _repr_svg_ = svg


def inverse_symmetry(symmetry: int) -> int:
    """Returns the symmetry that undoes this one."""
    return capi.symmetry_inverse(integer("symmetry", symmetry, range(8)))


def snapshot(board: Board) -> Board:
    """Returns a copy that C code can read while other threads change or close the original."""
    if not isinstance(board, Board):
        raise WrongTypeError(f"board must be a Board, not {type(board).__name__}")
    return Board.copy(board)
