"""The Gymnasium environment: one seat, against bots."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from manypaths.env.aec import MagicEnv
from manypaths.env.episodes import Decks
from manypaths.env.observing import Observation
from manypaths.errors import BadInput
from manypaths.lab import bot_loading
from manypaths.lab.bot_loading import Bot, BotSpec


class SoloEnv(gymnasium.Env[Observation, Any]):
    """The agent plays the first deck. `aec` is the environment within."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        decks: Decks = (),
        opponent: BotSpec | Sequence[BotSpec] = "heuristic",
        *,
        illegal: str = "lose",
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self.aec = MagicEnv(decks, illegal=illegal, render_mode=render_mode, **settings)
        self.render_mode = render_mode
        self._specs = bot_loading.for_each_seat(opponent, len(self.aec.possible_agents) - 1)
        self._agent = self.aec.possible_agents[0]
        self._bots: list[Bot] = []
        self._is_done = True
        self.observation_space: Any = self.aec.observation_space(self._agent)
        self.action_space = self.aec.action_space(self._agent)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        deal = int(self.np_random.integers(1 << 40))
        self._bots = [
            bot_loading.make_bot(spec, deal + seat) for seat, spec in enumerate(self._specs)
        ]
        self.aec.reset(deal, options)
        self._is_done = False
        self._let_bots_play()
        return self.aec.observe(self._agent), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        aec, agent = self.aec, self._agent
        if self._is_done:
            raise BadInput("there is no game going on; call reset() first")
        if aec.options:
            aec.step(action)
            self._let_bots_play()
        is_out = bool(aec.options) and self._has_lost()  # the rest of a pod plays on
        terminated, truncated = aec.terminations[agent] or is_out, aec.truncations[agent]
        self._is_done = terminated or truncated
        reward = -1.0 if is_out else aec.rewards[agent]
        return aec.observe(agent), reward, terminated, truncated, dict(aec.infos[agent])

    def _has_lost(self) -> bool:
        return self.aec.game._driver.state.players[0].lost

    def _let_bots_play(self) -> None:
        game = self.aec.game
        while self.aec.options and not self._has_lost():
            decision = game.decision
            if decision is None or decision.player == 0:
                return
            bot = self._bots[decision.player - 1]
            self.aec.play(bot.choose(game.view(decision.player), decision))

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that maskable learners call."""
        return np.arange(self.aec.max_options) < (0 if self._is_done else len(self.aec.options))

    def render(self) -> Any:
        return self.aec.render()


def gym_env(
    decks: Decks = (), opponent: BotSpec | Sequence[BotSpec] = "heuristic", **settings: Any
) -> SoloEnv:
    """A Gymnasium environment. `opponent` is a bot's name or class, or one for each other seat."""
    return SoloEnv(decks, opponent, **settings)
