"""A small policy and value network in plain NumPy, for mcts.py."""

import numpy as np
from numpy.typing import NDArray

from libgomoku import Board
from libgomoku.constants import PLANE_COUNT

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

HIDDEN = 128
LEARNING_RATE = 2e-3


class NumpyNetwork:
    """Two hidden layers, then one logit for each point and one value."""

    def __init__(self, board: Board, seed: int) -> None:
        points, random = board.width * board.height, np.random.default_rng(seed)
        shapes = [(PLANE_COUNT * points, HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, points + 1)]
        self.weights = [random.standard_normal(s, np.float32) / s[0] ** 0.5 for s in shapes]
        self.biases = [np.zeros(shape[1], np.float32) for shape in shapes]
        self.moments = [(np.zeros_like(p), np.zeros_like(p)) for p in self.weights + self.biases]

    def _forward(self, planes: Floats, masks: Flags) -> tuple[list[Floats], Floats, Floats]:
        layers = [planes.reshape(-1, len(self.weights[0]))]
        for weight, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weight + bias, 0))
        output = layers[-1] @ self.weights[-1] + self.biases[-1]
        logits = np.where(masks, output[:, :-1], -1e9)
        policies = np.exp(logits - logits.max(axis=1, keepdims=True))
        return layers, policies / policies.sum(axis=1, keepdims=True), np.tanh(output[:, -1])

    def predict(self, planes: Floats, masks: Flags) -> tuple[Floats, Floats]:
        """Returns the values for the side to move, and the move probabilities."""
        _, policies, values = self._forward(planes, masks)
        return values, policies

    def learn(self, planes: Floats, masks: Flags, policies: Floats, values: Floats) -> float:
        """Takes one Adam step on cross-entropy plus squared error, and returns that loss."""
        layers, policy, value = self._forward(planes, masks)
        loss = -(policies * np.log(policy + 1e-9)).sum() + ((value - values) ** 2).sum()
        error = np.column_stack([policy - policies, 2 * (value - values) * (1 - value**2)])
        weight_slopes: list[Floats] = []
        bias_slopes: list[Floats] = []
        for layer, weight in zip(layers[::-1], self.weights[::-1], strict=True):
            weight_slopes.insert(0, layer.T @ error)
            bias_slopes.insert(0, error.sum(axis=0))
            error = (error @ weight.T) * (layer > 0)
        for parameter, slope, (mean, square) in zip(
            self.weights + self.biases, weight_slopes + bias_slopes, self.moments, strict=True
        ):
            # The tiny terms keep unused units from decaying into slow subnormal numbers.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.01 * (slope**2 - square) + 1e-20
            parameter -= LEARNING_RATE * mean / (np.sqrt(square) + 1e-6)
        return float(loss) / len(planes)
