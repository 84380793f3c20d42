"""Episodes as arrays, and the spaces that those are in."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from manypaths.bots import features
from manypaths.catalog.pool import Pool
from manypaths.env.episodes import Dealer, Episode
from manypaths.errors import BadInput

Observation = dict[str, NDArray[Any]]
CARD_FIELDS = features.OBJECT_FIELDS[features.OBJECT_FIELDS.index("card") + 1 :]
_GAME, _PLAYER = len(features.GAME_FIELDS), len(features.PLAYER_FIELDS)
_OBJECT, _OPTION = len(features.OBJECT_FIELDS), len(features.OPTION_FIELDS)


def card_features(name: str) -> NDArray[np.float32]:
    """A card's `CARD_FIELDS`, which are the same in every deck and every environment."""
    row = features.Encoder([], 0, 0).traits_row(Pool().card(name).whole)
    return np.frombuffer(row, np.float32)[1:].copy()


def _numbers(*shape: int) -> spaces.Box:
    return spaces.Box(-features.LIMIT, features.LIMIT, shape, np.float32)


class Observer:
    def __init__(
        self, dealer: Dealer, max_objects: int | None, card_names: Sequence[str] | None
    ) -> None:
        self.seats, self.max_options = dealer.seats, dealer.max_options
        self.max_objects = 40 * self.seats if max_objects is None else max_objects
        self.card_names = dealer.card_names() if card_names is None else list(card_names)
        if self.max_objects < 0 or len(self.card_names) > features.LIMIT:
            raise BadInput(f"max_objects is at least 0, and card_names at most {features.LIMIT:,}")
        self.size = _GAME + _PLAYER * self.seats + _OBJECT * (1 + self.max_objects)
        g = dealer.sample._driver.state
        owners = [obj.owner for obj in g.objects if obj.card is not None and g.exists(obj)]
        self._library_size = max(map(owners.count, range(self.seats)))
        self._masks = np.tri(self.max_options + 1, self.max_options, -1, np.int8)
        self._encoder = features.Encoder(self.card_names, self.max_objects, self.max_options)

    def space(self) -> spaces.Dict:
        return spaces.Dict(
            {
                "observation": _numbers(self.size),
                "action_mask": spaces.Box(0, 1, (self.max_options,), np.int8),
                "options": _numbers(self.max_options, _OPTION),
            }
        )

    def observe(self, episode: Episode, seat: int) -> Observation:
        return {name: batch[0] for name, batch in self.observe_many([(episode, seat)]).items()}

    def observe_many(self, views: Iterable[tuple[Episode, int]]) -> Observation:
        """A row for each episode, as the seat that goes with it sees that."""
        seen: list[bytes] = []
        offered: list[bytes] = []
        counts: list[int] = []
        for episode, seat in views:
            page = episode.options if seat == episode.seat else []
            self._encoder.encode(episode.game._driver, seat, page, seen, offered)
            counts.append(len(page))
        tables, pages = bytearray().join(seen), bytearray().join(offered)
        return {
            "observation": np.frombuffer(tables, np.float32).reshape(-1, self.size),
            "action_mask": self._masks.take(counts, axis=0),
            "options": np.frombuffer(pages, np.float32).reshape(-1, self.max_options, _OPTION),
        }

    def split(self, observation: NDArray[Any]) -> Observation:
        lead, players_end = observation.shape[:-1], _GAME + _PLAYER * self.seats
        rows = observation[..., players_end:].reshape(*lead, -1, _OBJECT)
        return {
            "game": observation[..., :_GAME],
            "players": observation[..., _GAME:players_end].reshape(*lead, -1, _PLAYER),
            "source": rows[..., 0, :],
            "objects": rows[..., 1:, :],
        }

    def state_space(self) -> spaces.Box:
        return _numbers(self.seats * (self.size + self._library_size))

    def state(self, episode: Episode) -> NDArray[np.float32]:
        """Each seat's observation, and then each library from the top."""
        seen = self.observe_many((episode, seat) for seat in range(self.seats))["observation"]
        libraries = np.zeros((self.seats, self._library_size), np.float32)
        for player in episode.game._driver.state.players:
            cards = player.library[::-1][: self._library_size]
            numbers = [self._encoder.numbers.get(card.now.name, 0) for card in cards]
            libraries[player.id, : len(cards)] = numbers
        return np.concatenate([seen.ravel(), libraries.ravel()])
