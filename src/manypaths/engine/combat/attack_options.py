"""What each creature's attack would cost and obey, and the best that a player can do (508.1)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.combat import tolls
from manypaths.engine.queries import restrictions, rules
from manypaths.engine.queries.restrictions import UNLIMITED
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import EventRuleInForce
from manypaths.engine.state.objects import NO_IDS, Obj
from manypaths.engine.verdict import Verdict
from manypaths.model import changes, terms
from manypaths.model.effects import Cost
from manypaths.model.restrictions import Require

ILLEGAL: Final = 1 << 20
_NO_TOLLS: Final[list[Cost]] = []
# A declaration so far is summed up as its size, the fewest and the most attackers that its members
# allow, and then how much of each quota it has used.
_SIZE: Final = 0
_FEWEST: Final = 1
_MOST: Final = 2
_QUOTAS: Final = 3


class Quota:
    """No more than so many creatures can attack some defender, or for some player."""

    def __init__(self, entry: EventRuleInForce, party: int, most: int) -> None:
        self.entry = entry
        self.party = party
        self.most = most


class Attack:
    """One creature's attack on a defender, or with none, its staying at home."""

    def __init__(self, creature: Obj, defender: Obj | None) -> None:
        self.creature = creature
        self.defender = defender
        self.broken = 0  # how many requirements that breaks, given that some creature attacks
        self.fewest = 0  # the size of the declaration that it may be part of
        self.most = UNLIMITED
        self.quotas: list[int] = NO_IDS  # the places of those that it counts towards
        self.tolls = _NO_TOLLS


class Options:
    """For each creature, staying at home and then the attacks that it could make on its own."""

    def __init__(self, g: State, creatures: list[Obj], legal: list[list[Obj]]) -> None:
        self.g = g
        is_goading = len(g.index.rules) > 0 and changes.GOADED in g.index.rules
        self.ruled = is_goading or (g.index.forbidden | g.index.required) & terms.ATTACK != 0
        self.quotas: list[Quota] = []
        self.broken_by_none = 0  # the requirements that are broken if nothing attacks
        self.largest = 1  # beyond this, the size of a declaration changes nothing
        self.of = [
            [self._at_home(creature)] + [self._attack(creature, it) for it in legal[place]]
            for place, creature in enumerate(creatures)
        ]

    def _goaders(self, creature: Obj) -> set[int]:
        """701.15d."""
        return {entry.ctx.controller for entry in rules.about(self.g, changes.GOADED, creature)}

    def _at_home(self, creature: Obj) -> Attack:
        attack = Attack(creature, None)
        if not self.ruled:
            return attack
        attack.broken = 2 * len(self._goaders(creature))  # 701.15b
        self.broken_by_none += attack.broken
        for entry in restrictions.requirements(self.g, terms.ATTACK, "subject", creature):
            rule = entry.rule
            attack.broken += 1
            self.broken_by_none += int(isinstance(rule, Require) and not rule.with_others)
        return attack

    def _attack(self, creature: Obj, defender: Obj) -> Attack:
        g, attack = self.g, Attack(creature, defender)
        if not self.ruled:
            return attack
        event = restrictions.event_of(terms.ATTACK, creature, defender)
        for seat in self._goaders(creature):
            attack.broken += int(defender.zone != terms.PLAYERS or defender.id == seat)
        for entry in restrictions.requirements(g, terms.ATTACK, "subject", creature):
            attack.broken += int(not restrictions.is_about(g, entry, event))
        attack.tolls = tolls.tolls_for(g, event)
        for entry in restrictions.prohibitions(g, event):
            fewest, most = restrictions.bounds(g, entry, event)
            if entry.rule.role == "subject":
                attack.fewest, attack.most = max(attack.fewest, fewest), min(attack.most, most)
                self.largest = max(self.largest, fewest, most + 1 if most < UNLIMITED else 0)
            else:
                party = defender.id if entry.rule.role == "other" else event.player
                attack.quotas = [*attack.quotas, self._place_of_quota(entry, party, most)]
        return attack

    def _place_of_quota(self, entry: EventRuleInForce, party: int, most: int) -> int:
        for place, quota in enumerate(self.quotas):
            if quota.entry is entry and quota.party == party:
                return place
        self.quotas.append(Quota(entry, party, most))
        return len(self.quotas) - 1

    def fewest_broken(self, made: list[Attack]) -> int:
        """The fewest requirements that a declaration which begins so can break, at no more cost.

        It is `ILLEGAL` if every such declaration breaks a restriction.
        """
        start = tuple([0, 0, UNLIMITED] + [0] * len(self.quotas))
        reached: dict[tuple[int, ...], int] = {start: 0}
        for place in range(len(self.of)):
            is_made = place < len(made)
            attacks = [made[place]] if is_made else [it for it in self.of[place] if not it.tolls]
            further: dict[tuple[int, ...], int] = {}
            for summary, broken in reached.items():
                for attack in attacks:
                    after = self._with(summary, attack)
                    if after is not None and broken + attack.broken < further.get(after, ILLEGAL):
                        further[after] = broken + attack.broken
            reached = further
        best = ILLEGAL
        for summary, broken in reached.items():
            if summary[_SIZE] >= summary[_FEWEST]:
                best = min(best, broken if summary[_SIZE] else self.broken_by_none)
        return best

    def object_to(self, made: list[Attack], v: Verdict) -> None:
        """Say which limits a whole declaration is outside."""
        g, going = self.g, [attack for attack in made if attack.defender is not None]
        for attack in going:
            if not attack.fewest <= len(going) <= attack.most:
                v.stop("508.1c", "{0} can't attack in a group of that size", attack.creature)
        for place, quota in enumerate(self.quotas):
            if len([attack for attack in going if place in attack.quotas]) > quota.most:
                source = g.objects[quota.entry.ctx.source]
                v.stop("508.1c", "so many creatures can't attack, because of {0}", source)

    def _with(self, summary: tuple[int, ...], attack: Attack) -> tuple[int, ...] | None:
        if attack.defender is None:
            return summary
        after = list(summary)
        after[_SIZE] = min(summary[_SIZE] + 1, self.largest)
        after[_FEWEST] = max(summary[_FEWEST], attack.fewest)
        after[_MOST] = min(summary[_MOST], attack.most)
        for place in attack.quotas:
            after[_QUOTAS + place] += 1
            if after[_QUOTAS + place] > self.quotas[place].most:
                return None
        return tuple(after) if after[_SIZE] <= after[_MOST] else None
