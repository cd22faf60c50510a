"""A game between two seats under an opening rule."""

import ctypes
import itertools
from collections.abc import Iterable
from typing import Self

from . import capi
from ._handle import Handle, Owner
from ._native import decoded, encoded, integer
from .board import Board, snapshot
from .constants import Duty, Stone
from .errors import GomokuError, WrongTypeError, _about
from .move import PASS, Move, MoveLike

Action = Move | str
"""A point or a pass; "black", "white", "add" or "offer"; or a declared count, such as "3"."""


def opening_rules() -> list[str]:
    """Returns the names of the opening rules, as they are played today."""
    names = map(capi.opening_rule_name, itertools.count())
    return [decoded(name) for name in itertools.takewhile(bool, names)]


class LiveGame(Handle):
    """A copy of a board, with seat 0 beginning as Black and seat 1 as White."""

    def __init__(self, board: Board, opening_rule: str = "none") -> None:
        board, owner = snapshot(board), Owner(capi.game_destroy)
        capi.game_create(board._pointer(), encoded("opening_rule", opening_rule), owner)
        self._adopt(owner)

    @classmethod
    def _owning(cls, owner: Owner) -> Self:
        game = cls.__new__(cls)
        game._adopt(owner)
        return game

    def copy(self) -> Self:
        """Returns an equal game, history included."""
        owner = Owner(capi.game_destroy)
        self._call(capi.game_clone, owner)
        return self._owning(owner)

    def __getstate__(self) -> tuple[Board, str, list[Action]]:
        game = self.copy()
        history = game.history
        for _ in history:
            game.undo()
        return game.board, game.opening_rule, history

    def __setstate__(self, state: tuple[Board, str, list[Action]]) -> None:
        board, opening_rule, history = state
        LiveGame.__init__(self, board, opening_rule)
        self.act(*history)

    @property
    def board(self) -> Board:
        """A copy of the board as it stands."""
        pointer = self._pointer()
        with self._lock:
            return Board._cloned_from(capi.game_board(pointer))

    @property
    def opening_rule(self) -> str:
        """The rule's full name, such as "soosyrv-8"."""
        return decoded(self._call(capi.game_opening_rule))

    @property
    def duty(self) -> Duty:
        """What the seat to act must do."""
        return Duty(self._call(capi.game_duty))

    @property
    def seat_to_act(self) -> int:
        """0 or 1."""
        return self._call(capi.game_seat_to_act)

    def colour_of(self, seat: int) -> Stone:
        """Returns the colour that a seat holds now."""
        return Stone(self._call(capi.game_colour_of, integer("seat", seat, range(2))))

    @property
    def stones_due(self) -> int:
        """How many stones the seat to act has yet to place in a row, or to offer."""
        return self._call(capi.game_stones_due)

    @property
    def zone(self) -> tuple[int, int | None]:
        """The next stone's least and greatest distance from the centre; None for no bound."""
        least, most = ctypes.c_int32(), ctypes.c_int32()
        self._call(capi.game_zone, least, most)
        return least.value, None if most.value < 0 else most.value

    def _named(self, actions: Iterable[int]) -> list[Action]:
        board = self.board
        return [
            board.move(action)
            if action >= PASS
            else decoded(self._text(capi.game_format_action, action))
            for action in actions
        ]

    @property
    def offers(self) -> list[Move]:
        """The fifth moves offered so far, the kept one included."""
        return self.board._named(self._list(capi.game_offers))

    @property
    def legal_actions(self) -> list[Action]:
        """All that `act` accepts, but for a pass."""
        return self._named(self._list(capi.game_legal_actions))

    @property
    def history(self) -> list[Action]:
        """The actions taken, oldest first."""
        return self._named(self._list(capi.game_history))

    def _number(self, action: MoveLike) -> int:
        # A colour and a declared count are integers too, but no points.
        is_count = type(action) is int and self.duty == Duty.DECLARE
        if is_count or isinstance(action, str | Stone):
            return self._get(capi.game_parse_action, encoded("action", str(action)))
        return self.board.move(action)

    def act(self, *actions: MoveLike) -> None:
        """Takes the actions in order, or none of them if one is refused."""
        with self._lock:
            trial = self.copy()
            for action in actions:
                try:
                    trial._call(capi.game_act, trial._number(action))
                except GomokuError as error:
                    raise _about(str(action), error) from None
            self._owner = trial._pointer()

    def undo(self) -> None:
        """Takes back the last action."""
        self._call(capi.game_undo)

    def __repr__(self) -> str:
        if self._owner is None:
            return "<closed LiveGame>"
        return f"<LiveGame {self.opening_rule}: {' '.join(map(str, self.history))}>"


def game_snapshot(game: LiveGame) -> LiveGame:
    """Returns a copy that no other thread can change."""
    if not isinstance(game, LiveGame):
        raise WrongTypeError(f"game must be a LiveGame, not {type(game).__name__}")
    return game.copy()
