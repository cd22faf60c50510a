"""The teacher: a deep network over the cells near stones, far too slow to search with.

Each cell has a state, and so has each of its four lines. In every block, lines hear from the linked
lines of other cells, and the cell hears from its lines and from the whole position.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from course import (
    BEST_TOKEN,
    CHANCE,
    ENTRY,
    FEATURES,
    FIRST_TOKEN,
    IS_CANDIDATE,
    MARKS,
    SCORE,
    TAKER,
)
from links import CELL_STEPS, CLASSES, OFFSETS, RELATIONS, find_links, hear, relation_table

HALF = torch.bfloat16
MARK_VALUES = 8
MARK_INPUTS = 64  # the marks, then whether a cell is a candidate, padded
QUANTILES = 14  # of the search's score, from which the student learns its swings
MOST_SCORE = 10
MOST_LOGIT = 20
POOL_SCALE = 1 / 8
# Against the value's loss. Guessing who takes each cell soon is only there to speed learning.
POLICY_WEIGHT, SCORE_WEIGHT, TAKER_WEIGHT = 0.25, 0.1, 0.01


@dataclass(frozen=True)
class Size:
    """The blocks, and the channels of a cell and of a line."""

    blocks: int = 8
    cell: int = 128
    line: int = 64


def normalise(values: Tensor) -> Tensor:
    """Scale each row to a mean square of about one."""
    wide = values.float()
    return (wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + 1e-3)).to(values.dtype)


def pool(values: Tensor, entries: Tensor, entry_count: int) -> Tensor:
    """Sum over the tokens of each entry, the spare one included."""
    sums = values.new_zeros((entry_count + 1, *values.shape[1:]), dtype=torch.float32)
    return sums.index_add(0, entries, values.float())


@torch.compile(dynamic=False)
def run_block(
    state: tuple[Tensor, ...],
    weights: tuple[Tensor, ...],
    links: Tensor,
    entries: Tensor,
    count: int,
) -> tuple[Tensor, ...]:
    """Return the cells and the lines, each with a change. The next block adds it in passing."""
    cells, lines = state[0] + state[1], state[2] + state[3]
    spread, gates, mix, widen, narrow = weights
    own = normalise(cells)
    to_send, to_hear, to_pool = (own @ spread).chunk(3, -1)
    news = hear(functional.silu(normalise(lines) + to_send[:, None]), links, gates) @ mix
    from_lines = sum(functional.silu(line + to_hear) for line in news.unbind(1))
    whole = pool(functional.silu(to_pool), entries, count) * POOL_SCALE
    from_whole = (whole * torch.rsqrt(1 + whole.square()))[entries].to(own.dtype)
    hidden = functional.silu(torch.cat([own, from_lines / 2, from_whole], -1) @ widen)
    return cells, hidden @ narrow, lines, news


class Teacher(nn.Module):
    """The matrices of the blocks are stacked, so that Muon takes each kind at once."""

    def __init__(self, size: Size, parts: tuple[Tensor, Tensor, Tensor]) -> None:
        super().__init__()

        def random(*shape: int, spread: float) -> nn.Parameter:
            return nn.Parameter(torch.randn(shape) * spread)

        def matrices(count: int, inputs: int, outputs: int, gain: float = 1) -> nn.Parameter:
            return random(count, inputs, outputs, spread=gain * inputs**-0.5)

        blocks, cell, line = size.blocks, size.cell, size.line
        near_line, shape, ruling = (part.to(torch.get_default_device()) for part in parts)
        # A feature's row is the sum of three, so that rare ones learn from common ones.
        shapes = int(shape.max()) + 1
        shared = torch.cat([functional.one_hot(near_line), functional.one_hot(shape)], 1)
        self.parts = torch.cat([shared, functional.one_hot(ruling * shapes + shape)], 1).float()
        self.rows = random(2, self.parts.shape[1], line, spread=0.05)
        self.rows.data[:, shared.shape[1] - shapes : shared.shape[1]] *= 8
        self.diagonal = random(line, spread=0.05)
        self.marks = random(MARK_INPUTS, cell, spread=0.15)
        self.first = matrices(1, line, cell)
        self.spread = matrices(blocks, cell, 3 * line)
        self.gates = random(blocks, RELATIONS, line, spread=0.05)
        self.gates.data[:, 0] = 1
        self.class_gates = random(blocks, 2, CLASSES, line, spread=0.3)
        self.class_gates.data *= torch.linspace(0, 2, CLASSES)[:, None]
        self.mix = matrices(blocks, line, line, 0.5)
        self.widen = matrices(blocks, cell + 2 * line, 2 * cell)
        self.narrow = matrices(blocks, 2 * cell, cell, 0.5)
        self.last = matrices(1, cell, cell)
        self.judge = matrices(1, 2 * cell, 2 * cell)
        self.token_outputs = random(cell, 8, spread=0.02)
        self.outputs = random(2 * cell, 2 + QUANTILES, spread=0.01)
        self.relations = relation_table()
        self.steps = (torch.tensor(CELL_STEPS)[:, None] * torch.tensor(OFFSETS)).int()

    def matrices(self) -> list[nn.Parameter]:
        """List the stacks of matrices between hidden layers."""
        return [self.first, self.spread, self.mix, self.widen, self.narrow, self.last, self.judge]

    @torch.compile(dynamic=False)
    def begin(self, tokens: Tensor, rows: Tensor, count: int) -> tuple[Tensor, ...]:
        """Return the links, and the state before the first block."""
        marks = (tokens[:, MARKS, None] == torch.arange(MARK_VALUES, device=tokens.device)).flatten(
            1
        )
        marks = torch.cat([marks, tokens[:, IS_CANDIDATE, None] > 0], 1).to(HALF)
        marks = functional.pad(marks, (0, MARK_INPUTS - marks.shape[1]))
        is_diagonal = torch.arange(4, device=tokens.device)[:, None] >= 2
        own, other = rows[:, :, 0] + (is_diagonal * self.diagonal).to(HALF), rows[:, :, 1] * 1
        from_lines = functional.silu(own + other).sum(1) @ self.first[0].to(HALF)
        links = find_links(tokens, count, self.relations, self.steps)
        return links, marks @ self.marks.to(HALF), from_lines, own, other

    @torch.compile(dynamic=False)
    def end(self, cells: Tensor, change: Tensor, tokens: Tensor, count: int) -> tuple[Tensor, ...]:
        """Return each token's log policy and takers, and each entry's value and quantiles."""
        entries = tokens[:, ENTRY].long()
        hidden = functional.silu(normalise(cells + change) @ self.last[0].to(HALF))
        outputs = (hidden @ self.token_outputs.to(HALF)).float()
        logits = MOST_LOGIT * torch.tanh(outputs[:, 0] / MOST_LOGIT)
        logits = torch.where(tokens[:, IS_CANDIDATE] > 0, logits, -3 * MOST_LOGIT)
        policy = logits - (pool(logits.exp(), entries, count) + 1e-12).log()[entries]
        # The value is mostly that of the best moves, so one sum is weighted by the policy.
        whole = pool(hidden, entries, count) * POOL_SCALE / 2
        likely = pool(hidden * policy.exp()[:, None], entries, count)
        judged = functional.silu(torch.cat([whole, likely], 1)[:count] @ self.judge[0])
        verdicts = judged @ self.outputs
        return policy, outputs[:, 1:4], verdicts[:, 0], verdicts[:, :1] + verdicts[:, 2:]

    def forward(self, tokens: Tensor, count: int) -> tuple[Tensor, ...]:
        """Judge a sheet of so many entries."""
        table = (self.parts @ self.rows).to(HALF)
        features = tokens[:, FEATURES].view(-1, 4, 2) + torch.arange(2) * table.shape[1]
        links, *state = self.begin(
            tokens, functional.embedding(features, table.flatten(0, 1)), count
        )
        by_class = self.class_gates[:, 0, :, None] + self.class_gates[:, 1, None]
        gates = self.gates + by_class.flatten(1, 2)
        stacks = self.spread, gates, self.mix, self.widen, self.narrow
        entries = tokens[:, ENTRY].long()
        for weights in zip(*(stack.to(HALF).unbind() for stack in stacks), strict=True):
            state = run_block(tuple(state), weights, links, entries, count)
        return self.end(state[0], state[1], tokens, count)


@torch.compile(dynamic=False)
def score(outputs: tuple[Tensor, ...], tokens: Tensor, entries: Tensor) -> tuple[Tensor, Tensor]:
    """Return the loss to lower, and the sums that a Losses holds."""
    policy, takers, value, quantiles = outputs
    count, owners = len(entries), tokens[:, ENTRY].long()
    is_posed, chance, best = (
        entries[:, FIRST_TOKEN] >= 0,
        entries[:, CHANCE],
        entries[:, BEST_TOKEN],
    )
    entropy = -torch.xlogy(chance, chance) - torch.xlogy(1 - chance, 1 - chance)
    value_loss = ((functional.softplus(value) - value * chance - entropy) * is_posed).sum()
    excess = entries[:, SCORE, None].clamp(-MOST_SCORE, MOST_SCORE) - quantiles
    levels = (torch.arange(QUANTILES, device=value.device) + 0.5) / QUANTILES
    score_loss = (
        (excess * (levels - (excess < 0).float())).mean(1) * is_posed
    ).sum() * SCORE_WEIGHT
    has_choice = (best >= 0) & (pool(tokens[:, IS_CANDIDATE], owners, count)[:count] > 1)
    chosen = policy[best.long().clamp(min=0)]
    policy_loss = -(chosen * has_choice).sum()
    taker_losses = functional.cross_entropy(takers, tokens[:, TAKER].long(), reduction="none")
    taker_loss = (taker_losses * (owners < count)).sum()
    better = pool(policy > functional.pad(chosen, (0, 1))[owners], owners, count)[:count]
    loss = value_loss + score_loss + POLICY_WEIGHT * policy_loss + TAKER_WEIGHT * taker_loss
    seen = is_posed.sum(), has_choice.sum(), (has_choice & (better == 0)).sum()
    return loss / count, torch.stack([value_loss, score_loss, policy_loss, *seen]).detach()
