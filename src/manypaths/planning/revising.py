"""Looking for a win by revising whole plans, each judged by how the last turn really ends.

A search by choices has to guess what a position is worth, and so misses plays that pay only much
later. Here little is guessed, but nothing is proved either, so each win is handed to that search.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import Final

from manypaths.engine.state.rng import seeded
from manypaths.planning import archive, lethal
from manypaths.planning.archive import Archive
from manypaths.planning.playout import Playout
from manypaths.planning.search import OTHER_SHUFFLES, Search
from manypaths.planning.variations import Original

_VARIATIONS: Final = 10  # in one revision
_MOST_FRUITLESS: Final = 500  # revisions, before it starts afresh
_SHUFFLES_OF_A_LOSS: Final = 2  # that a plan which does not win is also played with
_HEAD_START: Final = 3000  # walks, within which the search settles most small positions
_WALKS_A_PLAYOUT: Final = 2  # which shares the time about evenly

# In points of an opponent's life.
_DEATH: Final = 4.0
_NEAR: Final = 2.0  # to the best plan
_PLAY: Final = 0.03  # so that idle ones are dropped


class _Taste:
    """What else counts, in those points. No one taste suits every position, so they take turns."""

    def __init__(self, blocker: float, threat: float, spare: float) -> None:
        self.blocker = blocker
        self.threat = threat  # a point of attacking damage, blocked or not
        self.spare = spare  # a card in hand or an untapped mana source

    def distance(self, playout: Playout) -> float:
        g, own = playout.g, playout.g.players[playout.goal.seat]
        distance = _PLAY * len(playout.made.plays)
        for player in g.players:
            distance += 0.0 if player is own else lethal.life_left(player)
        if own.lost:
            distance = max(distance, 0.0) + _DEATH - min(own.life, 0) / 2
        if playout.attack is not None:
            distance += self.blocker * playout.attack.blockers - self.threat * playout.attack.threat
        return distance - self.spare * (lethal.untapped_sources(g, own.id) + len(own.hand))


_TASTES: Final = [_Taste(0.8, 0.25, 0.15), _Taste(0.4, 0.12, 0.1), _Taste(0.6, 0.4, 0.4)]


class Reviser:
    """It plays from the start of a search, against the replies that the search has learned."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.rng = seeded(0)
        self.archive = Archive(self.rng)
        self.restarts = 0
        self.playouts = 0
        self.handed_over: set[str] = set()  # the features of each win

    def revise(self) -> None:
        """Try some variations of one plan."""
        if self.archive.revisions > _MOST_FRUITLESS:
            self.archive = Archive(self.rng)
            self.restarts += 1
        search, plan = self.search, self.archive.next_to_revise()
        original = Original(search.start.fork(), search.goal, search.replies, plan, self.rng)
        self.archive.note_revision(plan, self._played(original))
        if self.rng.below(2):
            plan.guessed = []
        for _ in range(_VARIATIONS):
            if search.is_proving() or search.is_won():
                return
            variation = original.varied(self.archive.any_good_plan(), self.archive.advice)
            distance = self._played(variation)
            if distance < inf:
                self.archive.offer(variation, distance)

    def _played(self, playout: Playout) -> float:
        """Its distance, which if it is good must owe nothing to a shuffle.

        If it wins in a new way, the search is set to prove it.
        """
        search, distance = self.search, self._distance(playout)
        wins = search.goal.is_met(playout.g)
        is_lucky = playout.g.rng.a != search.start.rng.a
        if is_lucky and (wins or distance < self.archive.least_distance + _NEAR):
            for seed in range(OTHER_SHUFFLES if wins else _SHUFFLES_OF_A_LOSS):
                g = search.reseeded(seed)
                again = Playout(g, search.goal, search.replies, playout.made, self.rng)
                distance = max(distance, self._distance(again))
                if wins and not search.goal.is_met(g):
                    return distance
        name = " ".join(sorted(archive.features(playout))) if wins else ""
        if wins and name not in self.handed_over:
            self.handed_over.add(name)
            search.follow(playout.line)
        return distance

    def _distance(self, playout: Playout) -> float:
        self.playouts += 1
        return _TASTES[self.restarts % len(_TASTES)].distance(playout) if playout.play() else inf


def find_win(search: Search, has_time: Callable[[], bool]) -> None:
    """Take turns with a search until it has no more to do. A proof is never interrupted."""
    reviser = Reviser(search)
    searched = -_HEAD_START  # walks that were no part of a proof
    while has_time() and not search.is_won():
        walks, is_proving = search.walks, search.is_proving()
        if not is_proving and searched > _WALKS_A_PLAYOUT * reviser.playouts:
            reviser.revise()
        elif not search.step():
            return
        elif not is_proving:
            searched += search.walks - walks
