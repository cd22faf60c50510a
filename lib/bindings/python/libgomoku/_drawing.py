"""Boards as SVG."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .constants import Stone

if TYPE_CHECKING:
    from .board import Board

_CELL = 28
_FILLS = {Stone.BLACK: "#1c1c1c", Stone.WHITE: "#fafafa"}


def _columns(board: "Board") -> list[str]:
    return [board.move(x).name.rstrip("0123456789") for x in range(board.width)]


def _x(column: int) -> int:
    return (column + 1) * _CELL + _CELL // 2


def _y(row: int) -> int:
    return (row + 1) * _CELL - _CELL // 4


def _grid(board: "Board") -> Iterator[str]:
    right, bottom = _x(board.width - 1), _y(board.height - 1)
    rows = "".join(f"M{_x(0)} {_y(y)}H{right}" for y in range(board.height))
    columns = "".join(f"M{_x(x)} {_y(0)}V{bottom}" for x in range(board.width))
    yield f'<path d="{rows}{columns}" stroke="#5c4520"/>'
    yield '<g font-family="sans-serif" font-size="12" fill="#3d2d12" text-anchor="middle">'
    for x, name in enumerate(_columns(board)):
        yield f'<text x="{_x(x)}" y="{bottom + _CELL + 2}">{name}</text>'
    for y in range(board.height):
        yield f'<text x="{_x(-1)}" y="{_y(y) + 4}">{board.height - y}</text>'
    yield "</g>"


def _stones(board: "Board") -> Iterator[str]:
    for point, stone in enumerate(map(Stone, board.stones())):
        x, y = _x(point % board.width), _y(point // board.width)
        if stone in _FILLS:
            yield f'<circle cx="{x}" cy="{y}" r="12.5" fill="{_FILLS[stone]}" stroke="#333"/>'
        elif stone == Stone.DEAD:
            yield f'<rect x="{x - 10}" y="{y - 10}" width="20" height="20" fill="#777"/>'


def _marks(board: "Board") -> Iterator[str]:
    outcome, last = board.outcome(), board.last_move
    if outcome and outcome.line:
        ends = " ".join(f"{_x(end.x)} {_y(end.y)}" for end in (outcome.line[0], outcome.line[-1]))
        yield f'<path d="M{ends}" stroke="#e03131" stroke-width="3" stroke-linecap="round"/>'
    if last is not None and last >= 0:
        yield f'<circle cx="{_x(last.x)}" cy="{_y(last.y)}" r="4.5" fill="#e03131"/>'


def draw_svg(board: "Board") -> str:
    width, height = _x(board.width) - _CELL // 4, _y(board.height) + _CELL // 2
    size = f'width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">'
        f'<rect {size} rx="6" fill="#e4bd76"/>'
        f"{''.join([*_grid(board), *_stones(board), *_marks(board)])}</svg>"
    )
