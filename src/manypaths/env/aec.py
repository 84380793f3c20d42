"""The PettingZoo environment."""

import operator
import random
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from manypaths.engine.choices.decisions import Option
from manypaths.engine.errors import IllegalAction
from manypaths.engine.verdict import Verdict
from manypaths.env.episodes import Dealer, Decks, Episode, Position
from manypaths.env.observing import Observation, Observer
from manypaths.errors import BadInput
from manypaths.game.game import Game


class MagicEnv(AECEnv):  # type: ignore[misc]
    """An action is a place among the options on offer, which `options` lists.

    `game` is the `Game` being played, and `deal` its seed. They give away hidden cards, so a fair
    agent leaves them alone. The other `settings` are a `Dealer`'s.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "manypaths_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        decks: Decks = (),
        *,
        position: Position | None = None,
        max_objects: int | None = None,
        card_names: Sequence[str] | None = None,
        illegal: str = "raise",
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        super().__init__()
        if illegal not in ("raise", "lose"):
            raise BadInput(f"illegal must be 'raise' or 'lose', not {illegal!r}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BadInput(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.illegal, self.render_mode = illegal, render_mode
        self._dealer = dealer = Dealer(decks, position, **settings)
        self._observer = observer = Observer(dealer, max_objects, card_names)
        self.decks, self.max_options = dealer.decks, dealer.max_options
        self.card_names, self.max_objects = observer.card_names, observer.max_objects
        self.possible_agents = [f"player_{seat}" for seat in range(dealer.seats)]
        self.observation_spaces = {agent: observer.space() for agent in self.possible_agents}
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(self.max_options) for agent in self.possible_agents
        }
        self.state_space = observer.state_space()
        self.agents: list[str] = []
        self._episode = Episode(dealer.sample, self.max_options, last_turn=-1)  # until a reset
        self._seeds = random.Random()
        self._told = 0

    @property
    def game(self) -> Game:
        return self._episode.game

    @game.setter
    def game(self, game: Game) -> None:
        self._episode.game = game

    @property
    def options(self) -> list[Option]:
        return self._episode.options

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def split(self, observation: NDArray[Any]) -> Observation:
        """The `observation` array's parts: `game`, `players`, `source` and `objects`."""
        return self._observer.split(observation)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this game and those of the resets after it that give none.

        With a `position` among the options, this one game begins there.
        """
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self.deal, self.first_player = self._dealer.draw_lots(self._seeds)
        position = (options or {}).get("position")
        self._episode = self._dealer.deal(self.deal, self.first_player, position)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._told = 0
        self._follow()

    def observe(self, agent: str) -> Observation:
        return self._observer.observe(self._episode, self.possible_agents.index(agent))

    def state(self) -> NDArray[np.float32]:
        """All of the game, hidden cards included: for a critic, and not for an agent."""
        return self._observer.state(self._episode)

    def step(self, action: Any) -> None:
        if not self.options:
            if not self.agents:
                raise BadInput("there is no game going on; call reset() first")
            self._was_dead_step(action)
            return
        try:
            place = operator.index(action)
        except TypeError:
            place = -1
        if 0 <= place < len(self.options):
            self._episode.step(place)
            self._follow()
        else:
            self._refuse(action)

    def play(self, option: Option) -> None:
        """Step by giving one of `game.decision.options`, as a bot does."""
        decision = self.game.decision
        if not self.options or decision is None or option not in decision.options:
            raise IllegalAction(Verdict().add("", f"{option!r} is not among the options"))
        self._episode.answer(decision.options.index(option))
        self._follow()

    def _follow(self) -> None:
        episode = self._episode
        self.agent_selection = self.possible_agents[episode.seat]
        if not episode.options:
            self._end({} if episode.error is None else {"error": episode.error})
        if self.render_mode == "human":
            self.render()

    def _refuse(self, action: Any) -> None:
        why = f"the action must be from 0 to {len(self.options) - 1}, as masked, not {action!r}"
        if self.illegal == "raise":
            raise IllegalAction(Verdict().add("", why))
        self._episode.options = []
        self._end({"illegal_action": why})
        self.rewards[self.agent_selection] = self._cumulative_rewards[self.agent_selection] = -1.0

    def _end(self, info: dict[str, Any]) -> None:
        for agent, reward in zip(self.possible_agents, self._episode.rewards(), strict=True):
            self.rewards[agent] = self._cumulative_rewards[agent] = reward
            self.truncations[agent] = self._episode.is_cut_short and reward == 0
            self.terminations[agent] = not self.truncations[agent]
            self.infos[agent] = {"turns": self.game.turn, **info}

    def render(self) -> str | None:
        """What has happened since it was last called, hidden cards included."""
        if self.render_mode is None:
            return None
        notes = self.game.trace[self._told :]
        self._told += len(notes)
        text = "".join(f"{note.text}\n" for note in notes)
        if self.render_mode == "ansi":
            return text
        print(text, end="")
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""


def aec_env(decks: Decks = (), **settings: Any) -> MagicEnv:
    """A PettingZoo environment with an agent for each deck. The settings are `MagicEnv`'s."""
    return MagicEnv(decks, **settings)
