"""The plans that are worth revising.

A puzzle tends to turn on a play that looks bad. So a plan is kept if it is the best of those that
share any one feature with it: a play, an answer, an attacker, or the whole set of plays.
"""

from __future__ import annotations

from math import inf, sqrt
from typing import Final

from manypaths.engine.choices.answers import Answer
from manypaths.engine.state.rng import Rng
from manypaths.planning.plans import Plan
from manypaths.planning.playout import Playout

_PATIENCE: Final = [0.4, 1.5, 5.0]  # as for the frontier; one is drawn each time
_PROGRESS: Final = 0.3  # of distance, the least that counts
_MOST_TIMES: Final = 3  # that a play's repetitions are told apart
_DULL_KINDS: Final = (
    "payment", "order", "divide", "replacement", "spend", "mana", "color", "type", "attack",
)  # fmt: skip


class _Niche:
    def __init__(self, plan: Plan, distance: float) -> None:
        self.plan = plan
        self.distance = distance
        self.revisions = 0  # since it last made progress


class Archive:
    """It begins with the plan of doing nothing but attack."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.niches = [_Niche(Plan([], {}), inf)]
        self.by_feature: dict[str, _Niche] = {}
        self.advice: dict[str, Answer] = {}  # to each question, of the best plan that met it
        self.advised: dict[str, float] = {}  # that plan's distance
        self.least_distance = inf
        self.revisions = 0  # since the best of all made progress

    def next_to_revise(self) -> Plan:
        patience = _PATIENCE[self.rng.below(len(_PATIENCE))]
        plan, least = self.niches[0].plan, inf
        for niche in self.niches:
            rank = niche.distance + patience * sqrt(niche.revisions)
            if rank < least:
                plan, least = niche.plan, rank
        return plan

    def any_good_plan(self) -> Plan:
        one, other = [self.niches[self.rng.below(len(self.niches))] for _ in range(2)]
        return one.plan if one.distance < other.distance else other.plan

    def note_revision(self, plan: Plan, distance: float) -> None:
        """Its distance changes as the opponents learn better replies."""
        self.revisions += 1
        for niche in self.niches:
            if niche.plan is plan:
                niche.revisions += 1
                niche.distance = distance

    def offer(self, playout: Playout, distance: float) -> None:
        """A plan takes the place of its equal, so that a niche can drift."""
        if distance < self.least_distance - _PROGRESS:
            self.least_distance, self.revisions = distance, 0
        for name, answer in playout.made.picks.items():
            if distance <= self.advised.get(name, inf):
                self.advice[name], self.advised[name] = answer, distance
        for feature in features(playout):
            niche = self.by_feature.get(feature)
            if niche is None:
                niche = self.by_feature[feature] = _Niche(playout.made, distance)
                self.niches.append(niche)
            elif distance <= niche.distance:
                niche.revisions *= int(distance > niche.distance - _PROGRESS)
                niche.plan, niche.distance = playout.made, distance


def features(playout: Playout) -> list[str]:
    found = [] if playout.attack is None else playout.attack.features.copy()
    labels: list[str] = []
    for play in playout.made.plays:
        if not play.floats_mana:
            found.append(f"{play.label} {play.manner} {min(labels.count(play.label), _MOST_TIMES)}")
            labels.append(play.label)
    for answer in playout.made.picks.values():
        if answer.kind not in _DULL_KINDS:
            found += [f"{answer.prompt} {option.label()}" for option in answer.options]
    return [*found, " ".join(sorted(set(labels)))]
