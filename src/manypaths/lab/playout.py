"""Playing one game out with bots, as fast as can be."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.bots.random_bot import RandomBot
from manypaths.catalog.pool import face_of_any_card
from manypaths.engine import driver
from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.driver import Driver
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.engine.turn import pregame
from manypaths.model import terms
from manypaths.model.card import Card
from manypaths.model.types import CREATURE, PERMANENT

MAX_DECISIONS_IN_A_TURN: Final = 20_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Seat:
    """Whoever answers for a player. One that `copies` the game needs it to keep checkpoints."""

    def __init__(self) -> None:
        self.copies = False
        self.reads_trace = False

    def place(self, running: Driver, decision: Decision) -> int:
        raise NotImplementedError


class RandomSeat(Seat):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self.bot = RandomBot(seed)

    def place(self, running: Driver, decision: Decision) -> int:
        return self.bot.place(decision)


class Playout:
    """How a game went, or how far it got. `plays` are spells cast and abilities activated."""

    def __init__(self) -> None:
        self.winner = -1
        self.capped = False
        self.turns = 0
        self.decisions = 0
        self.plays = 0
        self.answers: list[Option] = []
        self.thinking = -1  # the seat whose bot is choosing, while one is
        self.dealt = 0  # how many objects there had been when the last hand was kept
        self.openings: list[set[str]] = []  # each seat's first seven cards, before any mulligan

    def run(
        self, g: State, seats: list[Seat], until: Callable[[State], bool] | None = None
    ) -> State:
        """Play from the opening position, and return the last."""
        self.openings = [_names(player.library[-pregame.HAND_SIZE :]) for player in g.players]
        g.tracing = any([seat.reads_trace for seat in seats])
        running = driver.start(g) if any([seat.copies for seat in seats]) else Driver(g, [], [])
        g = running.state
        self.answers = running.log
        turn_began = 0
        decision = running.decision
        while decision is not None and (until is None or not until(g)):
            if g.turn != self.turns:
                self.turns, turn_began = g.turn, self.decisions
            elif not g.turn and decision.kind == "mulligan":
                self.dealt = len(g.objects)
            if self.decisions - turn_began > MAX_DECISIONS_IN_A_TURN:
                self.capped = True
                return g
            self.thinking = decision.player
            place = seats[decision.player].place(running, decision)
            self.thinking = -1
            verb = decision.options[place].verb
            self.decisions += 1
            self.plays += int(verb == "cast" or verb == "activate")
            running.answer(place)
            decision = running.decision
        self.winner, self.capped, self.turns = g.winner, g.capped, g.turn
        return g

    def drawn(self, g: State) -> list[set[str]]:
        """For each seat, its commanders and the cards that it held once it had kept a hand."""
        seen: list[set[str]] = [set() for _ in g.players]
        for obj in g.objects:
            card = obj.card
            if card is not None and obj.commander:
                seen[obj.owner].add(card.name)
            elif card is not None and obj.zone == terms.HAND:
                if not 0 < g.successor[obj.id] < self.dealt:
                    seen[obj.owner].add(card.name)
        return seen

    def used(self, g: State) -> list[set[str]]:
        """For each seat, its cards that were cast or played, or did something in another way."""
        found: list[set[str]] = [set() for _ in g.players]
        for obj in g.objects:
            stacked = obj.stacked
            if stacked is not None and stacked.ability is not None and stacked.ctx.source != NOBODY:
                source = g.objects[stacked.ctx.source]
            elif _is_use(g, obj):
                source = obj
            else:
                continue
            if source.card is not None:
                found[source.owner].add(source.card.name)
        return found


def _names(objects: list[Obj]) -> set[str]:
    return {obj.card.name for obj in objects if obj.card is not None}


def _is_use(g: State, obj: Obj) -> bool:
    """A permanent that does nothing until it is activated is not used by being cast. A card that
    works from a hand may be exiled from there, for mana or for later."""
    if obj.zone == terms.STACK or obj.zone == terms.BATTLEFIELD:
        types, abilities = obj.base.types, obj.base.abilities
        only_activates = 0 < len(abilities.activated) == len(abilities.every)
        return not only_activates or types & CREATURE != 0 or types & PERMANENT == 0
    if obj.zone != terms.HAND or obj.card is None or not obj.card.acts_from_hand:
        return False
    successor = g.successor[obj.id]
    return successor > 0 and g.objects[successor].zone == terms.EXILE


def play(
    decks: list[list[Card]],
    commanders: list[list[Card]],
    seed: int,
    first: int,
    max_turns: int,
    sideboards: list[list[Card]] | None = None,
) -> Playout:
    """The same game as `Game` with this seed gives when one `RandomBot(seed)` plays every seat."""
    g = pregame.new_game([""] * len(decks), decks, commanders, seed, first, sideboards)
    g.lookup = face_of_any_card
    g.turn_limit = max_turns
    result = Playout()
    seat: Seat = RandomSeat(seed)
    result.run(g, [seat] * len(decks))
    return result
