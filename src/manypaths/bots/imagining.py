"""Games that look to a seat just like the real one, with the hidden cards dealt afresh.

Whatever a bot tries, it tries in one of these.
"""

from __future__ import annotations

from manypaths.bots.table import Table
from manypaths.engine import redealing
from manypaths.engine.choices.decisions import Decision
from manypaths.engine.driver import Driver
from manypaths.engine.queries import visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model.effects import Search


class Imagination:
    """For one decision. Its deals are numbered, and depend only on the seed and on what is seen."""

    def __init__(self, running: Driver, decision: Decision, seed: int) -> None:
        g = running.state
        self.running = running
        self.seat = decision.player
        self.table = Table(g, self.seat)  # the real one
        self.seed = (seed * 1009 + g.turn * 4099 + len(g.objects)) * 8191
        question = decision.question
        self.shown = [] if question is None else [option.subject for option in question.items]
        self.unseen: set[int] = set()  # the origins of the cards that the seat has not seen
        for player in g.players:
            for card in player.library + player.hand:
                if not visibility.knows(g, self.seat, card):
                    self.unseen.add(card.origin)
        self.is_search = question is not None and isinstance(question.about, Search)
        for number in self.shown:
            if number != NOBODY and not self.is_search:  # what a search leaves is shuffled away
                self.unseen.discard(g.objects[number].origin)

    def at_priority(self, deal: int) -> State:
        g = self.running.state.fork()
        self._redeal(g, deal)
        return g

    def in_the_midst(self, deal: int) -> Driver:
        """The game at the same question. Once that is answered, it stops at the next priority."""
        twin = self.running.copy()
        g = twin.state
        g.tracing = g.explaining = False
        self._redeal(g, deal)
        g.is_given = True
        return twin

    def _redeal(self, g: State, deal: int) -> None:
        for player in (
            g.players if self.is_search else []
        ):  # a search shows cards, but not their order
            library = player.library
            places = [
                at for at, card in enumerate(library) if not visibility.knows(g, self.seat, card)
            ]
            cards = sorted([library[place] for place in places], key=_id)
            for place, card in zip(places, cards, strict=True):
                library[place] = card
        redealing.redeal(g, self.seat, self.seed + deal, self.shown)
        g.hands_on = g.turn_limit = 0


def _id(card: Obj) -> int:
    return card.id
