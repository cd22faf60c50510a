"""A PettingZoo environment for two learners. Needs the `pettingzoo` extra."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils.env import AECEnv

from ._episode import RENDER_MODES, Episode
from .board import Board
from .constants import Stone
from .move import RuleLike

Observation = dict[str, NDArray[Any]]

_COLOURS = {"black_0": Stone.BLACK, "white_0": Stone.WHITE}
_AGENTS = {colour: agent for agent, colour in _COLOURS.items()}


class GomokuEnv(AECEnv[str, Observation, int | None]):
    """The agents "black_0" and "white_0" take turns, and get 1, 0 or -1 at the end.

    An observation has the planes as `observation`, and the `action_mask`. An illegal action loses.
    """

    metadata = {  # noqa: RUF012
        "name": "gomoku_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        size: int | tuple[int, int] = 15,
        rule: RuleLike = "freestyle",
        *,
        line_length: int = 5,
        render_mode: str | None = None,
    ) -> None:
        self.board = Board(size, rule, line_length=line_length)
        self._episode = Episode(self.board, render_mode)
        self.render_mode = render_mode
        self.possible_agents = list(_COLOURS)
        points = self._episode.point_count()
        self.action_spaces = {agent: self._new_action_space(points) for agent in _COLOURS}
        self.observation_spaces = {agent: self._new_observation_space(points) for agent in _COLOURS}
        self.reset()

    def _new_action_space(self, points: int) -> spaces.Space[Any]:
        return spaces.Discrete(points)

    def _new_observation_space(self, points: int) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (points,), np.int8)
        return spaces.Dict({"observation": self._episode.plane_space(), "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """Returns the agent's space of planes and masks."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        """Returns the agent's space of points."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. Nothing in it is random, so the seed is not used."""
        self._episode.restart()
        self.agents = list(_COLOURS)
        self.agent_selection = _AGENTS[self.board.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        """Returns the position from the agent's side. Its mask is empty out of turn."""
        colour = _COLOURS[agent]
        return {
            "observation": self._episode.planes(colour),
            "action_mask": self._episode.mask(colour),
        }

    def step(self, action: int | None) -> None:
        """Plays the selected agent's action, which is None once it is terminated or truncated."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episode.act(action)
        for agent, colour in _COLOURS.items():
            self.rewards[agent] = self._episode.reward(colour)
            self.terminations[agent] = self._episode.is_over()
            self.infos[agent] = self._episode.info()
        self._accumulate_rewards()
        self.agent_selection = _AGENTS[self.board.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Returns the board as text in the mode "ansi", and prints it in the mode "human"."""
        return self._episode.render()

    def close(self) -> None:
        """Does nothing, since there is no window; PettingZoo asks for it beside `render`."""


env = GomokuEnv
"""The name under which PettingZoo's own environments are made."""
