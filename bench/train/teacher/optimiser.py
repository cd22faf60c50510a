"""Steps down the teacher's gradient."""

import torch
from torch import Tensor

from teacher import Teacher


class Optimiser:
    """Muon for the matrices between hidden layers, and Adam for the rest."""

    MOMENTUM, WEIGHT_DECAY, USUAL_ADAM_STEP = 0.95, 0.1, 0.2

    def __init__(self, teacher: Teacher) -> None:
        self.rate = torch.zeros(())
        self.momenta = {stack: torch.zeros_like(stack) for stack in teacher.matrices()}
        others = [weights for weights in teacher.parameters() if weights not in self.momenta]
        self.adam = torch.optim.AdamW(
            others, self.rate, (0.9, 0.995), weight_decay=0.01, fused=True, capturable=True
        )

    @torch.no_grad()
    def step(self) -> None:
        """Step down the gradient. PyTorch's own Muon takes no stacks, and so is far slower."""
        self.adam.step()
        for stack, momentum in self.momenta.items():
            momentum.mul_(self.MOMENTUM).add_(stack.grad)
            direction = orthogonalise(stack.grad.add(momentum, alpha=self.MOMENTUM))
            length = self.USUAL_ADAM_STEP * max(stack.shape[1:]) ** 0.5
            stack.sub_(self.rate * (self.WEIGHT_DECAY * stack).add(direction, alpha=length))


def orthogonalise(stack: Tensor) -> Tensor:
    """Bring all singular values near to one, with the polynomial of optimiser.c."""
    if stack.shape[1] > stack.shape[2]:
        return orthogonalise(stack.mT).mT
    stack = (stack / (stack.norm(dim=(1, 2), keepdim=True) + 1e-12)).bfloat16()
    for _ in range(6):
        gram = stack @ stack.mT
        stack = stack.baddbmm(gram.baddbmm(gram, gram, beta=-3.2, alpha=1.2), stack, beta=3)
    return stack
