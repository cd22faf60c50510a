"""The nodes of a record's games."""

import codecs
import ctypes
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from . import capi
from ._handle import Owner
from ._native import Function, decoded, encoded, integer, position
from .board import Board
from .constants import Outcome, RecordConstant, Rule, Stone
from .errors import IllegalMoveError, InputError, WrongTypeError, _about
from .live_game import LiveGame
from .move import ColourLike, Move, MoveLike, RuleLike, colour_number, rule_number
from .review import Review, _review_arguments

if TYPE_CHECKING:
    from .record import Record

T = TypeVar("T")

UTF8 = "UTF-8"

_RESULTS = {Outcome.BLACK_WINS: "1-0", Outcome.WHITE_WINS: "0-1", Outcome.DRAW: "1/2-1/2"}


def codec_name(charset: str) -> str | None:
    """Returns Python's name for a charset, if it knows it and ASCII is itself there."""
    with suppress(LookupError, ValueError):
        if "a".encode(charset) == b"a":
            return codecs.lookup(charset).name
    return None


def _node_at(record: "Record", game: int, path: list[int]) -> "Node":
    node: Node = record[game]
    for index in path:
        node = node.variations[index]
    return node


class Node:
    """A place in a game's tree. A game is its root node, which has no move.

    Indexing reads and writes SGF properties: `game["PB"]` is Black's name.
    """

    def __init__(self, record: "Record", number: int, root: int, start: Board) -> None:
        self._record, self._number, self._root, self._start = record, number, root, start

    def _at(self, number: int) -> "Node":
        return Node(self._record, number, self._root, self._start)

    def _game_index(self) -> int:
        """Returns the number of the node's game, and so checks that it is still there."""
        index = self._record._call(capi.record_game, self._number)
        if index < 0:
            raise InputError("the node has been removed")
        return index

    def _call(self, function: Function[T], *arguments: Any) -> T:
        with self._record._lock:
            self._game_index()
            return self._record._call(function, self._number, *arguments)

    def _add(self, function: Function[None], *arguments: Any) -> "Node":
        added = ctypes.c_int32()
        self._call(function, *arguments, added)
        return self._at(added.value)

    def _follow(self, link: Function[int], *arguments: Any) -> "Node | None":
        number = self._call(link, *arguments)
        return None if number == RecordConstant.NODE_NONE else self._at(number)

    @property
    def parent(self) -> "Node | None":
        """The node before this one."""
        return self._follow(capi.record_parent)

    @property
    def variations(self) -> list["Node"]:
        """The nodes after this one, the main line first."""
        nodes, node = [], self._follow(capi.record_child)
        while node:
            nodes.append(node)
            node = node._follow(capi.record_sibling)
        return nodes

    def find(self, move: MoveLike) -> "Node | None":
        """Returns the variation that has this move, if there is one."""
        return self._follow(capi.record_find_child, self._start.move(move))

    def end(self) -> "Node":
        """Returns the last node of the main line that goes on from here."""
        return self._follow(capi.record_line_end) or self

    def mainline(self) -> Iterator["Node"]:
        """Yields the nodes after this one on the main line."""
        node = self._follow(capi.record_child)
        while node:
            yield node
            node = node._follow(capi.record_child)

    @property
    def move(self) -> Move | None:
        """The move of this node, if it has one."""
        return self._start._moves.get(self._call(capi.record_move))

    @property
    def colour(self) -> Stone | None:
        """Who made the move."""
        return Stone(self._call(capi.record_colour)) or None

    @property
    def time_ms(self) -> int | None:
        """The time that the move took."""
        time_ms = self._call(capi.record_time_ms)
        return None if time_ms < 0 else time_ms

    @time_ms.setter
    def time_ms(self, time_ms: int | None) -> None:
        value = -1 if time_ms is None else integer("time_ms", time_ms, range(2**63))
        self._call(capi.record_set_time_ms, value)

    @property
    def comment(self) -> str:
        """The property `C`, or an empty string."""
        return self["C"] or ""

    @comment.setter
    def comment(self, text: str) -> None:
        self["C"] = text or None

    def board(self) -> Board:
        """Returns the position after this node. An illegal move on the way raises."""
        owner, illegal = Owner(capi.board_destroy), ctypes.c_int32()
        try:
            self._call(capi.record_board, owner, illegal)
        except IllegalMoveError as error:
            raise _about(str(self._at(illegal.value).move), error) from None
        return Board._owning(owner)

    def legal_board(self) -> Board:
        """Returns the last legal position on the way to this node."""
        owner = Owner(capi.board_destroy)
        self._call(capi.record_legal_board, owner, None, None)
        return Board._owning(owner)

    def live_game(self) -> LiveGame:
        """Returns the game after this node, with its opening rule, swaps and offers."""
        owner = Owner(capi.game_destroy)
        self._call(capi.record_restore_game, owner)
        return LiveGame._owning(owner)

    def add_move(self, move: MoveLike) -> "Node":
        """Adds a move, legal or not, as the last variation, and returns its node."""
        return self._add(capi.record_add_move, self._start.move(move))

    def add_node(self) -> "Node":
        """Adds a node with no move, for set-up stones or a comment, as the last variation."""
        return self._add(capi.record_add_node)

    def add_reviews(self, reviews: Iterable[Review]) -> None:
        """Writes a game review into the line through this node, as comments and variations."""
        if not isinstance(reviews, Iterable):
            raise WrongTypeError(f"reviews must be a list, not {type(reviews).__name__}")
        for index, review in enumerate(reviews):
            try:
                self._call(capi.record_add_review, index, *_review_arguments(review))
            except InputError as error:
                raise _about(f"the review of move {index + 1}", error) from None

    def remove(self) -> None:
        """Removes this node and all that follows it; for a root, the game."""
        with self._record._lock:
            if self.parent:
                self._call(capi.record_remove_node)
            else:
                del self._record[self._game_index()]

    def reorder(self, index: int) -> None:
        """Moves this node to another place among its parent's variations."""
        with self._record._lock:
            if not (parent := self.parent):
                raise InputError("a root is not a variation")
            self._call(capi.record_reorder, position("variation", index, len(parent.variations)))

    def promote(self) -> None:
        """Makes the way to this node the game's main line."""
        self._call(capi.record_promote)

    def set_stone(self, point: MoveLike, stone: ColourLike) -> None:
        """Sets up a stone, or `EMPTY`, in a node that has no move."""
        self._call(capi.record_set_stone, self._start.move(point), colour_number(stone))

    def set_turn(self, colour: ColourLike | None) -> None:
        """Sets up the side to move after a node that has no move."""
        self._call(capi.record_set_turn, Stone.EMPTY if colour is None else colour_number(colour))

    def _charset(self) -> str:
        stated = (self._record._text(capi.record_property, self._root, b"CA", 0) or b"").strip()
        name = stated.decode("ascii", "replace")
        if self._record.encoding and codec_name(name) != "utf-8":
            return self._record.encoding
        return name if codec_name(name) else UTF8

    def keys(self) -> list[str]:
        """Returns the names of the node's properties."""
        self._game_index()
        return decoded(self._record._text(capi.record_property_names, self._number)).split()

    def values(self, name: str) -> list[str]:
        """Returns every value of a property. Bytes that do not fit the encoding become U+FFFD."""
        key, size = encoded("name", name), ctypes.c_size_t()
        with self._record._lock:
            self._game_index()
            capi.record_values.unchecked(self._record._pointer(), self._number, key, None, 0, size)
            text = ctypes.create_string_buffer(size.value)
            self._call(capi.record_values, key, text, len(text), None)
            charset = self._charset()
        return [value.decode(charset, "replace") for value in text.raw.split(b"\0")[:-1]]

    def set_values(self, name: str, texts: Iterable[str]) -> None:
        """Makes any texts the values of a property; none removes it."""
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise WrongTypeError(f"texts must be a list of text, not {type(texts).__name__}")
        key, charset = encoded("name", name), self._charset()
        values = [encoded("text", text, charset) for text in texts]
        array = (ctypes.c_char_p * len(values))(*values)
        try:
            self._call(capi.record_set_values, key, array, len(values))
        except InputError as error:
            raise _about(f"cannot set the property {name!r}", error) from None

    def __getitem__(self, name: str) -> str | None:
        """Returns the first value of a property, or None."""
        return next(iter(self.values(name)), None)

    def __setitem__(self, name: str, text: str | None) -> None:
        """Makes any text the one value of a property; None removes it."""
        self.set_values(name, [] if text is None else [text])

    # Without this, Python would iterate by calling __getitem__ with numbers.
    __iter__ = None

    def __contains__(self, name: str) -> bool:
        return self[name] is not None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return NotImplemented
        return self._record is other._record and self._number == other._number

    def __hash__(self) -> int:
        return hash((id(self._record), self._number))

    def __reduce__(self) -> tuple[Any, ...]:
        # A record is pickled as SGF, and its nodes get other numbers when that is read.
        node, path = self, []
        with self._record._lock:
            while parent := node.parent:
                path.append(parent.variations.index(node))
                node = parent
            return _node_at, (self._record, self._game_index(), path[::-1])

    def __repr__(self) -> str:
        is_there = self._record._call(capi.record_game, self._number) >= 0
        return f"<{type(self).__name__} {self._number}: {self.move if is_there else 'removed'}>"


class Game(Node):
    """The root node of a game."""

    def __init__(self, record: "Record", index: int) -> None:
        root, owner = record._call(capi.record_root, index), Owner(capi.board_destroy)
        record._call(capi.record_board, root, owner, None)
        super().__init__(record, root, root, Board._owning(owner))

    @property
    def rule(self) -> Rule:
        """The game's rule. Changing it leaves the moves and the stated result."""
        with self._record._lock:
            return Rule(self._record._call(capi.record_rule, self._game_index()))

    @rule.setter
    def rule(self, rule: RuleLike) -> None:
        with self._record._lock:
            self._record._call(capi.record_set_rule, self._game_index(), rule_number(rule))

    def result(self) -> str | None:
        """Returns the stated result as `Outcome.result` does, or None if there is none."""
        return _RESULTS.get(Outcome(self._record._call(capi.record_outcome, self._game_index())))
