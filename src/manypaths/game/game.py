"""A game, stepped one decision at a time."""

from __future__ import annotations

import operator
import os
from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from manypaths import text
from manypaths.catalog.pool import Pool
from manypaths.decks.deck import Deck
from manypaths.engine import driver, fixing
from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.driver import Driver
from manypaths.engine.errors import IllegalAction
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.state.trace import Note
from manypaths.engine.turn import pregame
from manypaths.engine.verdict import Verdict
from manypaths.engine.views import look
from manypaths.errors import BadInput
from manypaths.game import printing, saving
from manypaths.game.loops import LoopView, loop_in
from manypaths.game.view import View
from manypaths.model.card import Card
from manypaths.oracle.compiler import face_named

MAX_PLAYERS = 16


def sideboard_of(deck: Deck, lenient: bool) -> list[Card]:
    """A sideboard joins the game, and so must be supported, only if something can reach it."""
    cards = deck.cards(deck.commander | deck.main, lenient)
    if pregame.needs_sideboard(cards):
        return deck.cards(deck.sideboard, lenient)
    texts = {name: deck.facts[name].faces[0].text for name in deck.sideboard}
    return deck.cards({name: 1 for name in texts if texts[name].count("Companion — ")}, lenient)


def _is_named(obj: Obj, name: str) -> bool:
    names = [] if obj.card is None else [obj.card.name, *(face.name for face in obj.card.faces)]
    return text.fold(name) in map(text.fold, names)


class Game:
    """A game between two or more decks; it is Commander if any has a commander, or `brawl`.

    The same seed and the same answers give the same game in any process. Mana is paid
    automatically; with `manual_mana`, mana abilities are among the options at priority too.
    With `max_turns`, the game stops after that many turns, with no winner. With
    `allow_unsupported`, the abilities that can't be read are left off their cards.
    """

    def __init__(
        self,
        decks: Sequence[Deck],
        seed: int = 0,
        *,
        first_player: int = 0,
        names: Sequence[str] | None = None,
        max_turns: int | None = None,
        manual_mana: bool = False,
        allow_unsupported: bool = False,
        brawl: bool = False,
    ) -> None:
        if not 2 <= len(decks) <= MAX_PLAYERS:
            raise BadInput(f"a game needs from 2 to {MAX_PLAYERS} decks, not {len(decks)}")
        if names is not None and len(names) != len(decks):
            raise BadInput(f"there are {len(decks)} decks but {len(names)} names")
        if not 0 <= first_player < len(decks):
            raise BadInput(f"the first player must be a seat from 0 to {len(decks) - 1}")
        if max_turns is not None and max_turns < 1:
            raise BadInput("max_turns must be at least 1")
        state = pregame.new_game(
            list(names or [f"Player {seat + 1}" for seat in range(len(decks))]),
            [deck.cards(deck.main, allow_unsupported) for deck in decks],
            [deck.cards(deck.commander, allow_unsupported) for deck in decks],
            seed,
            first_player,
            [sideboard_of(deck, allow_unsupported) for deck in decks],
            brawl,
        )
        state.lookup = partial(face_named, Pool().lookup)
        state.manual_mana = manual_mana
        state.turn_limit = max_turns or 0
        self._driver = driver.start(state)
        self.notice: str | None = None  # set if a saved game could not be resumed where it was

    @classmethod
    def from_position(
        cls, scenario: Mapping[str, Any] | str | os.PathLike[str], *, manual_mana: bool = False
    ) -> Game:
        """A game that goes on from a scenario, given as data or by its path, after its script."""
        from manypaths.scenarios import documents, judging  # they bring in pydantic and YAML

        if isinstance(scenario, Mapping):
            document = documents.document_of(dict(scenario))
        else:
            content = text.read_text(Path(scenario), judging.MAX_BYTES)
            document = documents.only_one(content, os.fspath(scenario))
        return cls._at(judging.played(document).g, manual_mana)

    @classmethod
    def _at(cls, position: State, manual_mana: bool = False) -> Game:
        state = position.copy()
        state.manual_mana, state.is_given = manual_mana, True
        return cls._around(driver.start(state))

    @classmethod
    def _around(cls, running: Driver, notice: str | None = None) -> Game:
        game = cls.__new__(cls)
        game._driver, game.notice = running, notice
        return game

    @property
    def is_over(self) -> bool:
        return self._driver.state.over

    @property
    def winner(self) -> int | None:
        """The winner's seat; None while the game goes on, and after a draw."""
        winner = self._driver.state.winner
        return winner if winner >= 0 else None

    @property
    def turn(self) -> int:
        """Counted over all players, from 1; 0 during mulligans."""
        return self._driver.state.turn

    @property
    def decision(self) -> Decision | None:
        """What the game is waiting for; None once it is over."""
        return self._driver.decision

    @property
    def trace(self) -> list[Note]:
        """Everything that has happened, hidden cards included. Each has `text` and `rules`."""
        return self._driver.state.trace.copy()

    def choose(self, option: Option) -> None:
        """Answer the decision. Anything but one of its options raises `IllegalAction`."""
        self._driver.choose(option)

    def concede(self, seat: int) -> None:
        """That player loses, whoever is being asked (104.3a).

        If others play on, the player leaves once the spell or declaration under way is finished.
        """
        self._driver.concede(self._seat(seat))

    def fix_chance(
        self,
        *,
        flips: Sequence[bool] = (),
        rolls: Sequence[int] = (),
        draws: Mapping[int, Sequence[str]] | None = None,
        seed: int | None = None,
    ) -> None:
        """Settle the next coin flips (True wins, or is heads) and die rolls, whoever makes them.

        `draws` puts cards of a seat's library on top of it, by name, in the order to be drawn.
        `seed` starts the rest of chance afresh.
        """
        if not all(isinstance(flip, bool) for flip in flips):
            raise BadInput("a flip is True, for a win or heads, or False")
        if not all(operator.index(roll) > 0 for roll in rolls):
            raise BadInput("a roll is at least 1")
        entries = [] if seed is None else [fixing.seed(operator.index(seed))]
        entries += [*map(fixing.flip, flips), *(fixing.roll(int(roll)) for roll in rolls)]
        for seat, names in (draws or {}).items():
            entries += map(fixing.on_top, reversed(self._in_library(seat, names)))
        for entry in entries:
            self._driver.fix(entry)

    def _in_library(self, seat: int, names: Sequence[str]) -> list[int]:
        """The id of a different card for each name."""
        left, found = self._driver.state.players[self._seat(seat)].library[::-1], []
        for name in [names] if isinstance(names, str) else names:
            card = next((card for card in left if _is_named(card, name)), None)
            if card is None:
                raise BadInput(f"the library of seat {seat} has too few cards named {name!r}")
            left.remove(card)
            found.append(card.id)
        return found

    def key(self) -> Hashable:
        """Equal for equal positions, however they were reached, in any process."""
        return self._driver.key()

    def loop(self) -> LoopView | None:
        """The loop that the player with priority has just been round once, and what it gains."""
        return loop_in(self._driver)

    def repeat(self, times: int) -> None:
        """Go round that loop so many more times, as a shortcut (732.2).

        Each other player who could respond is asked first, and may shorten it. It stops early
        if the game ends, or a round can't be played. With no loop, it raises `IllegalAction`.
        """
        if times < 1:
            raise BadInput("a loop is repeated at least once")
        self._driver.repeat(times)

    def copy(self) -> Game:
        return self._around(self._driver.copy())

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Game.from_json, (self.to_json(),)

    def undo(self) -> None:
        """Go back to the decision before. Raises `IllegalAction` at the first."""
        earlier = self._driver.undone()
        if earlier is None:
            raise IllegalAction(Verdict().add("", "there is no earlier decision to go back to"))
        self._driver = earlier

    def view(self, seat: int) -> View:
        """What one player may know now. It stays as it is when the game goes on."""
        return View(self._driver, self._seat(seat), self._around)

    def redeal(self, seat: int, seed: int = 0) -> Game:
        """A copy in which all that one player can't know has been dealt afresh."""
        twin = self._driver.copy()
        twin.redeal(self._seat(seat), seed)
        return self._around(twin)

    def to_json(self) -> str:
        return saving.dumps(self._driver)

    @classmethod
    def from_json(cls, saved: str | bytes) -> Game:
        """Resume a saved game. It needs no imported data, since it holds its cards' text."""
        running, notice = saving.loads(saved)
        for state in [running.state, *(checkpoint.state for checkpoint in running.checkpoints)]:
            state.lookup = partial(face_named, Pool().lookup)
        return cls._around(running, notice)

    def _seat(self, seat: int) -> int:
        count = len(self._driver.state.players)
        if not 0 <= seat < count:
            raise BadInput(f"there is no seat {seat}; the seats are 0 to {count - 1}")
        return seat

    def __str__(self) -> str:
        """The board, hidden cards included."""
        return printing.as_text(look(self._driver.state, None))

    def _repr_html_(self) -> str:
        return printing.as_html(look(self._driver.state, None))

    def __repr__(self) -> str:
        state = self._driver.state
        return f"<Game, turn {state.turn}, {'over' if state.over else state.step}>"
