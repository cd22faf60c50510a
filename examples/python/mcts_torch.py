"""Trains a convolutional network in PyTorch, by the self-play of mcts.py."""

import torch
from torch import nn

from libgomoku import Board
from libgomoku.constants import PLANE_COUNT
from mcts import main
from network import Flags, Floats

CHANNELS, LAYERS, KERNEL = 32, 4, 3
LEARNING_RATE = 2e-3
ILLEGAL_LOGIT = -1e9


class TorchNetwork:
    """Convolutions, then one logit for each point and one value."""

    def __init__(self, board: Board, seed: int) -> None:
        torch.manual_seed(seed)
        self.body = nn.Sequential()
        for inputs in [PLANE_COUNT] + [CHANNELS] * (LAYERS - 1):
            self.body.extend([nn.Conv2d(inputs, CHANNELS, KERNEL, padding="same"), nn.ReLU()])
        features = CHANNELS * board.width * board.height
        self.policy = nn.Sequential(nn.Conv2d(CHANNELS, 1, 1), nn.Flatten())
        self.value = nn.Sequential(nn.Flatten(), nn.Linear(features, 1), nn.Tanh())
        parts = nn.ModuleList([self.body, self.policy, self.value])
        self.optimiser = torch.optim.AdamW(parts.parameters(), LEARNING_RATE)

    def _forward(self, planes: Floats, masks: Flags) -> tuple[torch.Tensor, torch.Tensor]:
        features = self.body(torch.from_numpy(planes).to(memory_format=torch.channels_last))
        logits = self.policy(features).masked_fill(~torch.from_numpy(masks), ILLEGAL_LOGIT)
        return self.value(features).squeeze(1), logits

    def predict(self, planes: Floats, masks: Flags) -> tuple[Floats, Floats]:
        with torch.inference_mode():
            values, logits = self._forward(planes, masks)
            return values.numpy(), logits.softmax(1).numpy()

    def learn(self, planes: Floats, masks: Flags, policies: Floats, values: Floats) -> float:
        guesses, logits = self._forward(planes, masks)
        loss = nn.functional.cross_entropy(logits, torch.from_numpy(policies))
        loss = loss + nn.functional.mse_loss(guesses, torch.from_numpy(values))
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()
        return float(loss.detach())


if __name__ == "__main__":
    main(TorchNetwork)
