"""What all the environments share: where games begin, and a game as numbered actions."""

import copy
import os
import random
from collections.abc import Mapping, Sequence
from typing import Any

from manypaths.bots import features
from manypaths.decks.deck import Deck
from manypaths.engine.choices.decisions import Option
from manypaths.engine.errors import EngineError
from manypaths.errors import BadInput
from manypaths.game.game import Game
from manypaths.lab.playout import MAX_DECISIONS_IN_A_TURN

Decks = Sequence[Deck | str | os.PathLike[str]]
Position = Game | Mapping[str, Any] | str | os.PathLike[str]


class Episode:
    """A game whose options come a page at a time. `options` is empty once it has ended.

    `seat` is who is to act, or who last did.
    """

    def __init__(self, game: Game, max_options: int, last_turn: int) -> None:
        self.game = game
        self.max_options = max_options
        self.last_turn = last_turn
        self.options: list[Option] = []
        self.seat = 0
        self.is_cut_short = False
        self.error: str | None = None
        self._skipped = self._turn = self._steps = 0
        self._offer()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"options": bool(self.options)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, options=[])
        if state["options"]:  # the game's own, and not copies of them
            self._turn_to_page()

    def step(self, place: int) -> None:
        """Take a place in `options`."""
        if self.options[place] is features.MORE:
            self._skipped += place
            self._turn_to_page()
        else:
            self.answer(self._skipped + place)

    def answer(self, place: int) -> None:
        """Take a place among all the decision's options."""
        self._skipped = 0
        try:
            self.game._driver.answer(place)
        except EngineError as error:
            self.options, self.is_cut_short, self.error = [], True, str(error)
        else:
            self._offer()

    def _offer(self) -> None:
        running = self.game._driver
        g = running.state
        self._steps = self._steps + 1 if g.turn == self._turn else 0
        self._turn = g.turn
        if running.decision is None:
            self.options, self.is_cut_short = [], g.capped
        elif self._steps > MAX_DECISIONS_IN_A_TURN or self._turn > self.last_turn:
            self.options, self.is_cut_short = [], True
        else:
            self._turn_to_page()

    def _turn_to_page(self) -> None:
        decision = self.game._driver.decision
        assert decision is not None
        self.seat = decision.player
        self.options = decision.options[self._skipped :]
        if len(self.options) > self.max_options:
            self.options = [*self.options[: self.max_options - 1], features.MORE]

    def rewards(self) -> list[float]:
        """By seat, once it has ended: 1 for the winner, and -1 for a loss that is no draw."""
        players, winner = self.game._driver.state.players, self.game.winner
        is_draw = all(player.lost for player in players)
        return [
            1.0 if player.id == winner else -1.0 if player.lost and not is_draw else 0.0
            for player in players
        ]


class Dealer:
    """Begins episodes: new games between `decks`, or copies of a `position`."""

    def __init__(
        self,
        decks: Decks = (),
        position: Position | None = None,
        *,
        max_turns: int = 60,
        max_options: int = 32,
        first_player: int | None = None,
        allow_unsupported: bool = False,
    ) -> None:
        if bool(decks) == (position is not None):
            raise BadInput("an environment takes either decks or a position")
        if max_options < 2 or max_turns < 1:
            raise BadInput("max_options must be at least 2, and max_turns at least 1")
        self.decks = [deck if isinstance(deck, Deck) else Deck.load(deck) for deck in decks]
        self.position = None if position is None else _game_at(position)
        self.max_turns = max_turns
        self.max_options = max_options
        self._first_player = first_player
        self._allow_unsupported = allow_unsupported
        self.sample: Game = self.position or self._new_game(0, first_player or 0)
        self.seats = len(self.sample._driver.state.players)

    def card_names(self) -> list[str]:
        """Those of the cards that can be met, and of their faces."""
        cards = [deck.facts[name] for deck in self.decks for name in _every_name(deck)]
        cards += [card.facts for card in self.sample._driver.state.every_card()]
        faces = {face.name for card in cards for face in card.faces}
        return sorted(faces | {card.name for card in cards})

    def draw_lots(self, seeds: random.Random) -> tuple[int, int]:
        """A game's seed, and who goes first in it."""
        seed, first = seeds.getrandbits(48), self._first_player
        return seed, seeds.randrange(self.seats) if first is None else first

    def deal(
        self, seed: int, first: int, position: Position | None = None, keeps_trace: bool = True
    ) -> Episode:
        start = self.position if position is None else _game_at(position)
        if start is None:
            game, last_turn = self._new_game(seed, first), self.max_turns
        else:
            game, last_turn = copy.copy(start), max(0, start.turn - 1) + self.max_turns
            game.fix_chance(seed=seed)
        g = game._driver.state
        if len(g.players) != self.seats:
            raise BadInput(f"the position has {len(g.players)} players, not {self.seats}")
        g.tracing, g.explaining = keeps_trace, g.explaining and keeps_trace
        return Episode(game, self.max_options, last_turn)

    def _new_game(self, seed: int, first: int) -> Game:
        return Game(
            self.decks,
            seed,
            first_player=first,
            names=[f"player_{seat}" for seat in range(len(self.decks))],
            max_turns=self.max_turns,
            allow_unsupported=self._allow_unsupported,
        )


def _every_name(deck: Deck) -> list[str]:
    return list(deck.commander | deck.main | deck.sideboard)


def _game_at(position: Position) -> Game:
    game = position.copy() if isinstance(position, Game) else Game.from_position(position)
    if game.decision is None:
        raise BadInput("in that position the game is over")
    return game
