"""Messages between the cells of a line.

Two empty cells are "linked" if five points in a row hold both and could still be one side's. Their
"relation" says, for each side, what two stones there would make. Each relation has its own gates.
"""

import torch
import triton
import triton.language as tl
from torch import Tensor

from course import CELL, ENTRY, LINES

OFFSETS = (-4, -3, -2, -1, 1, 2, 3, 4)
CELL_STEPS = (1, 32, 33, -31)
CELLS = 32 * 32
# Nothing, a two, an open two, a three, an open three, a four, an open four, and five.
CLASSES = 8
RELATIONS = CLASSES * CLASSES  # the first stands for a line and itself
LINES_AT_ONCE = 32
BACKWARD_PROGRAMS = 264  # two for each multiprocessor of an H100


def relation_table() -> Tensor:
    """Return the relation to each of the eight neighbours, for every code of a line."""
    codes = torch.arange(1 << 16)
    points = {offset: codes >> 2 * index & 3 for index, offset in enumerate(OFFSETS)}
    table = torch.zeros(len(codes), len(OFFSETS), dtype=torch.int32)
    for index, offset in enumerate(OFFSETS):
        for side in (1, 2):
            stones = []
            for first in range(max(offset, 0) - 4, min(offset, 0) + 1):
                rest = torch.stack([points[first + k] for k in range(5) if first + k != 0])
                is_open = ((rest == 0) | (rest == side)).all(0) & (points[offset] == 0)
                stones.append(torch.where(is_open, (rest == side).sum(0), -1))
            most = torch.stack(stones).amax(0)
            ways = (torch.stack(stones) == most).sum(0)
            made = (1 + 2 * most + (ways >= 2 + (most == 0))).clamp(max=CLASSES - 1)
            table[:, index] = table[:, index] * CLASSES + torch.where(most < 0, 0, made)
    return table


def find_links(tokens: Tensor, entry_count: int, relations: Tensor, steps: Tensor) -> Tensor:
    """For each line of each token, list its links as line * RELATIONS + relation, or -1."""
    places = (tokens[:, ENTRY].int() + 1) * CELLS + tokens[:, CELL]
    numbers = torch.arange(len(tokens), dtype=torch.int32, device=tokens.device)
    token_at = numbers.new_full(((entry_count + 3) * CELLS,), -1)
    token_at[places] = numbers
    neighbours = token_at[places[:, None, None] + steps]
    related = relations[tokens[:, LINES].int() & 0xFFFF]
    lines = neighbours * len(CELL_STEPS) + numbers[: len(CELL_STEPS), None]
    is_linked = (neighbours >= 0) & (related > 0) & (tokens[:, ENTRY, None, None] < entry_count)
    return torch.where(is_linked, lines * RELATIONS + related, -1)


@triton.jit
def forward_kernel(
    sent: tl.tensor,
    links: tl.tensor,
    gates: tl.tensor,
    heard: tl.tensor,
    WIDTH: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    """A link's low six bits are its relation."""
    lines = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    channels = tl.arange(0, WIDTH)[None, :]
    own = lines[:, None] * WIDTH + channels
    total = tl.load(sent + own).to(tl.float32) * tl.load(gates + channels)
    for index in tl.static_range(8):
        link = tl.load(links + lines * 8 + index)[:, None]
        message = tl.load(sent + (link >> 6) * WIDTH + channels, mask=link >= 0, other=0)
        total += message.to(tl.float32) * tl.load(gates + (link & 63) * WIDTH + channels)
    tl.store(heard + own, total)


@triton.jit
def backward_kernel(
    slopes: tl.tensor,
    sent: tl.tensor,
    links: tl.tensor,
    gates: tl.tensor,
    sent_slopes: tl.tensor,
    gate_slopes: tl.tensor,
    count: tl.tensor,
    WIDTH: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    """Links run both ways with the same relation, so the way back gathers too."""
    channels = tl.arange(0, WIDTH)[None, :]
    relations = tl.arange(0, 64)[:, None]
    sums = tl.zeros((64, WIDTH), tl.float32)
    for first in range(tl.program_id(0) * BLOCK, count, tl.num_programs(0) * BLOCK):
        lines = first + tl.arange(0, BLOCK)
        own = lines[:, None] * WIDTH + channels
        message = tl.load(sent + own)
        total = tl.zeros((BLOCK, WIDTH), tl.float32)
        for index in tl.static_range(9):
            link = lines * 64 if index == 8 else tl.load(links + lines * 8 + index)
            source = link[:, None]
            slope = tl.load(slopes + (source >> 6) * WIDTH + channels, mask=source >= 0, other=0)
            total += slope.to(tl.float32) * tl.load(gates + (source & 63) * WIDTH + channels)
            chosen = (relations == (link & 63)[None, :]).to(message.dtype)
            sums = tl.dot(chosen, slope * message, sums)
        tl.store(sent_slopes + own, total)
    tl.store(gate_slopes + (tl.program_id(0) * 64 + relations) * WIDTH + channels, sums)


@torch.library.custom_op("gomoku::hear", mutates_args=())
def hear(sent: Tensor, links: Tensor, gates: Tensor) -> Tensor:
    """Give each line the gated sum of what it and its linked lines send."""
    heard = sent.new_empty(sent.shape)
    programs = links.numel() // len(OFFSETS) // LINES_AT_ONCE
    forward_kernel[(programs,)](
        sent.contiguous(), links, gates.contiguous(), heard, sent.shape[-1], LINES_AT_ONCE
    )
    return heard


@torch.library.custom_op("gomoku::unhear", mutates_args=())
def unhear(slopes: Tensor, sent: Tensor, links: Tensor, gates: Tensor) -> tuple[Tensor, Tensor]:
    """Return the gradients of hear()."""
    sent_slopes = sent.new_empty(sent.shape)
    gate_slopes = gates.new_empty((BACKWARD_PROGRAMS, *gates.shape), dtype=torch.float32)
    backward_kernel[(BACKWARD_PROGRAMS,)](
        slopes.contiguous(),
        sent.contiguous(),
        links,
        gates.contiguous(),
        sent_slopes,
        gate_slopes,
        links.numel() // len(OFFSETS),
        sent.shape[-1],
        LINES_AT_ONCE,
        num_stages=1,
    )
    return sent_slopes, gate_slopes.sum(0).to(gates.dtype)


def backward(
    context: torch.autograd.function.FunctionCtx, slopes: Tensor
) -> tuple[Tensor | None, ...]:
    """Pass the gradient back through hear(), to all but the links."""
    sent_slopes, gate_slopes = unhear(slopes, *context.saved_tensors)
    return sent_slopes, None, gate_slopes


hear.register_fake(lambda sent, links, gates: sent.new_empty(sent.shape))
unhear.register_fake(
    lambda slopes, sent, links, gates: (sent.new_empty(sent.shape), gates.new_empty(gates.shape))
)
hear.register_autograd(
    backward, setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs)
)
