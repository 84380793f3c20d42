"""The PettingZoo environment."""

import operator
import os
import random
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from manypaths.bots import features
from manypaths.bots.table import Table
from manypaths.decks.deck import Deck
from manypaths.engine.choices.decisions import Option
from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.engine.verdict import Verdict
from manypaths.errors import BadInput
from manypaths.game.game import Game
from manypaths.lab.playout import MAX_DECISIONS_IN_A_TURN

Observation = dict[str, NDArray[Any]]
Decks = Sequence[Deck | str | os.PathLike[str]]
_NUMBER = np.dtype(np.float32)
_GAME, _PLAYER, _OBJECT, _OPTION = (
    len(it)
    for it in (
        features.GAME_FIELDS, features.PLAYER_FIELDS, features.OBJECT_FIELDS, features.OPTION_FIELDS
    )
)  # fmt: skip


class MagicEnv(AECEnv):  # type: ignore[misc]
    """An action is a place among the options on offer, which `options` lists.

    `game` is the `Game` being played, and `deal` its seed. They give away hidden cards, so a fair
    agent leaves them alone.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "manypaths_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        decks: Decks,
        *,
        max_turns: int = 60,
        max_options: int = 32,
        max_objects: int | None = None,
        first_player: int | None = None,
        illegal: str = "raise",
        allow_unsupported: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.decks = [it if isinstance(it, Deck) else Deck.load(it) for it in decks]
        self.max_objects = 40 * len(decks) if max_objects is None else max_objects
        if max_options < 2 or self.max_objects < 0:
            raise BadInput("max_options must be at least 2, and max_objects at least 0")
        if illegal not in ("raise", "lose"):
            raise BadInput(f"illegal must be 'raise' or 'lose', not {illegal!r}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BadInput(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.max_options = max_options
        self.render_mode = render_mode
        self.illegal = illegal
        self.possible_agents = [f"player_{seat}" for seat in range(len(decks))]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._first = first_player
        self._settings: dict[str, Any] = {
            "names": self.possible_agents,
            "max_turns": max_turns,
            "allow_unsupported": allow_unsupported,
        }
        self.game = Game(self.decks, first_player=first_player or 0, **self._settings)
        self.card_names = sorted(
            {
                name
                for deck in self.decks
                for card in deck.commander | deck.main | deck.sideboard
                for name in (card, *(face.name for face in deck.facts[card].faces))
            }
        )
        self._encoder = features.Encoder(self.card_names, self.max_objects, max_options)
        self._size = _GAME + _PLAYER * len(decks) + _OBJECT * (1 + self.max_objects)
        self._masks = list(np.tri(max_options + 1, max_options, -1, np.int8))
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(max_options) for agent in self.possible_agents
        }
        self.agents: list[str] = []
        self.options: list[Option] = []
        self._seeds = random.Random()
        self._skipped = self._turn = self._steps = self._told = 0

    def __getstate__(self) -> dict[str, Any]:
        """For copying and pickling, without the caches."""
        return vars(self) | {"_encoder": None, "options": bool(self.options)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, options=[])
        self._encoder = features.Encoder(self.card_names, self.max_objects, self.max_options)
        if state["options"]:
            self._offer()

    def _space(self) -> spaces.Dict:
        def numbers(*shape: int) -> spaces.Box:
            return spaces.Box(-features.LIMIT, features.LIMIT, shape, np.float32)

        return spaces.Dict(
            {
                "observation": numbers(self._size),
                "action_mask": spaces.Box(0, 1, (self.max_options,), np.int8),
                "options": numbers(self.max_options, _OPTION),
            }
        )

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def split(self, observation: NDArray[Any]) -> Observation:
        """The `observation` array's parts: `game`, `players`, `source` and `objects`."""
        players_end = _GAME + _PLAYER * len(self.decks)
        rows = observation[players_end:].reshape(-1, _OBJECT)
        return {
            "game": observation[:_GAME],
            "players": observation[_GAME:players_end].reshape(-1, _PLAYER),
            "source": rows[0],
            "objects": rows[1:],
        }

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this game and those of the resets after it that give none."""
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        deal = self._seeds.getrandbits(48)
        first = self._seeds.randrange(len(self.decks)) if self._first is None else self._first
        self.deal, self.first_player = deal, first
        self.game = Game(self.decks, deal, first_player=first, **self._settings)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._skipped = self._turn = self._steps = self._told = 0
        self.agent_selection = self.agents[first]
        self._offer()

    def observe(self, agent: str) -> Observation:
        seat, running = self._seats[agent], self.game._driver
        decision = running.decision
        if decision is None or decision.player != seat or not self.options:
            decision = None
        options = self.options if decision else []
        encoded = self._encoder.encode(Table(running.state, seat), decision, options)
        numbers = np.frombuffer(encoded, _NUMBER)
        return {
            "observation": numbers[: self._size],
            "action_mask": self._masks[len(options)].copy(),
            "options": numbers[self._size :].reshape(self.max_options, _OPTION),
        }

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
        if not 0 <= place < len(self.options):
            self._refuse(action)
        elif self.options[place] is features.MORE:
            self._skipped += place
            self._offer()
        else:
            self._answer(self._skipped + place)

    def play(self, option: Option) -> None:
        """Step by giving one of `game.decision.options`, as a bot does."""
        decision = self.game.decision
        if not self.options or decision is None or option not in decision.options:
            raise IllegalAction(Verdict().add("", f"{option!r} is not among the options"))
        self._answer(decision.options.index(option))

    def _answer(self, place: int) -> None:
        self._skipped = 0
        try:
            self.game._driver.answer(place)
        except EngineError as error:
            self._end(None, True, error=str(error))
        else:
            self._offer()
        if self.render_mode == "human":
            self.render()

    def _refuse(self, action: Any) -> None:
        why = f"the action must be from 0 to {len(self.options) - 1}, as masked, not {action!r}"
        if self.illegal == "raise":
            raise IllegalAction(Verdict().add("", why))
        self._end(None, False, illegal_action=why)
        self.rewards[self.agent_selection] = self._cumulative_rewards[self.agent_selection] = -1.0

    def _offer(self) -> None:
        running = self.game._driver
        decision, g = running.decision, running.state
        self._steps = self._steps + 1 if g.turn == self._turn else 0
        self._turn = g.turn
        if decision is None or self._steps > MAX_DECISIONS_IN_A_TURN:
            self._end(self.game.winner, g.capped or decision is not None)
            return
        self.agent_selection = self.possible_agents[decision.player]
        self.options = decision.options[self._skipped :]
        if len(self.options) > self.max_options:
            self.options = [*self.options[: self.max_options - 1], features.MORE]

    def _end(self, winner: int | None, cut_short: bool, **info: Any) -> None:
        self.options = []
        players = self.game._driver.state.players
        is_draw = all(player.lost for player in players)
        for seat, agent in enumerate(self.possible_agents):
            beaten = players[seat].lost and not is_draw
            reward = 1.0 if seat == winner else -1.0 if beaten else 0.0
            self.rewards[agent] = self._cumulative_rewards[agent] = reward
            self.truncations[agent] = cut_short and not beaten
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


def aec_env(decks: Decks, **settings: Any) -> MagicEnv:
    """A PettingZoo environment with an agent for each deck. The settings are `MagicEnv`'s."""
    return MagicEnv(decks, **settings)
