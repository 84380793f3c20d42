"""The vectorised environment: many games of self-play, stepped in one call."""

import operator
import random
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from manypaths.engine.errors import IllegalAction
from manypaths.engine.verdict import Verdict
from manypaths.env.episodes import Dealer, Decks, Episode, Position
from manypaths.env.observing import Observation, Observer
from manypaths.errors import BadInput

Array = NDArray[Any]


class MagicVectorEnv(VectorEnv[Observation, Any, Array]):
    """Each game is seen by whoever is to act in it, and begins again in the step that ends it.

    The other `settings` are a `Dealer`'s.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}  # noqa: RUF012

    def __init__(
        self,
        decks: Decks = (),
        num_envs: int = 32,
        *,
        position: Position | None = None,
        max_objects: int | None = None,
        card_names: Sequence[str] | None = None,
        **settings: Any,
    ) -> None:
        if num_envs < 1:
            raise BadInput("num_envs must be at least 1")
        self.num_envs = num_envs
        self._dealer = Dealer(decks, position, **settings)
        self._observer = Observer(self._dealer, max_objects, card_names)
        self.card_names = self._observer.card_names
        self.single_observation_space = self._observer.space()
        self.single_action_space = spaces.Discrete(self._dealer.max_options)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._episodes: list[Episode] = []
        self._seeds = [random.Random() for _ in range(num_envs)]

    def split(self, observation: Array) -> Observation:
        """The `observation` array's parts, each with a row for each game."""
        return self._observer.split(observation)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Row N plays the games that the AEC environment does with the seed `seed + N`."""
        if seed is not None:
            first = operator.index(seed)
            self._seeds = [random.Random(first + row) for row in range(self.num_envs)]
        position = (options or {}).get("position")
        self._episodes = [self._deal(row, position) for row in range(self.num_envs)]
        return self._observe(self._episodes)

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        """A reward is for the seat that has just acted; `infos["rewards"]` has every seat's."""
        rewards = np.zeros(self.num_envs, np.float32)
        terminated, truncated = np.zeros(self.num_envs, bool), np.zeros(self.num_envs, bool)
        by_seat = np.zeros((self.num_envs, self._dealer.seats), np.float32)
        infos: dict[str, Any] = {"rewards": by_seat}

        def stepped(row: int, place: int) -> Episode:
            episode = self._episodes[row]
            seat = episode.seat
            episode.step(place)
            if not episode.options:
                by_seat[row] = episode.rewards()
                rewards[row] = by_seat[row, seat]
                (truncated if episode.is_cut_short else terminated)[row] = True
                self._add_info(infos, self._last_words(episode, seat), row)
                episode = self._episodes[row] = self._deal(row)
            return episode

        # Each game is observed as soon as it has moved, while it is still in the processor's cache.
        episodes = map(stepped, range(self.num_envs), self._places(actions))
        observations, seats = self._observe(episodes)
        return observations, rewards, terminated, truncated, infos | seats

    def _deal(self, row: int, position: Position | None = None) -> Episode:
        seed, first = self._dealer.draw_lots(self._seeds[row])
        return self._dealer.deal(seed, first, position, keeps_trace=False)

    def _places(self, actions: Any) -> list[int]:
        """All are checked before any is taken."""
        if not self._episodes:
            raise BadInput("there is no game going on; call reset() first")
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise BadInput(f"the actions must be {self.num_envs} whole numbers, one for each game")
        places: list[int] = given.tolist()
        for row, episode in enumerate(self._episodes):
            if not 0 <= places[row] < len(episode.options):
                why = f"must be from 0 to {len(episode.options) - 1}, as masked, not {places[row]}"
                raise IllegalAction(Verdict().add("", f"the action for game {row} {why}"))
        return places

    def _last_words(self, episode: Episode, seat: int) -> dict[str, Any]:
        info = {"turns": episode.game.turn} | ({"error": episode.error} if episode.error else {})
        return {"final_obs": self._observer.observe(episode, seat), "final_info": info}

    def _observe(self, episodes: Iterable[Episode]) -> tuple[Observation, dict[str, Any]]:
        observations = self._observer.observe_many((episode, episode.seat) for episode in episodes)
        return observations, {"seat": np.array([episode.seat for episode in self._episodes])}


def vector_env(decks: Decks = (), num_envs: int = 32, **settings: Any) -> MagicVectorEnv:
    """A Gymnasium vector environment. The settings are `MagicVectorEnv`'s."""
    return MagicVectorEnv(decks, num_envs, **settings)
