"""What each creature's attack would cost and obey, and the best that a player can do (508.1)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.combat import tolls
from manypaths.engine.queries import filters, restrictions, rules
from manypaths.engine.queries.restrictions import UNLIMITED
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import EventRuleInForce
from manypaths.engine.state.objects import NO_IDS, Obj
from manypaths.engine.verdict import Verdict
from manypaths.model import terms
from manypaths.model.effects import Cost
from manypaths.model.restrictions import Forbid, Require
from manypaths.model.rule_kinds import RuleKind

ILLEGAL: Final = 1 << 20
_NO_TOLLS: Final[list[Cost]] = []
# A declaration so far is summed up as its size, the fewest and the most attackers that its members
# allow, the goals that it has met and those that it needs to, and how much of each quota it uses.
_SIZE: Final = 0
_FEWEST: Final = 1
_MOST: Final = 2
_MET: Final = 3
_NEEDED: Final = 4
_QUOTAS: Final = 5


class Quota:
    """No more than so many creatures can attack some defender, or for some player."""

    def __init__(self, entry: EventRuleInForce, party: int, most: int) -> None:
        self.entry = entry
        self.party = party
        self.most = most


@mypyc_attr(acyclic=True)
class Attack:
    """One creature's attack on a defender, or with none, its staying at home."""

    def __init__(self, creature: Obj, defender: Obj | None) -> None:
        self.creature = creature
        self.defender = defender
        self.broken = 0  # how many requirements that breaks,
        self.broken_if = NO_IDS  # and for each that it may break, the place of its leaders
        self.fewest = 0  # the size of the declaration that it may be part of
        self.most = UNLIMITED
        self.quotas: list[int] = NO_IDS  # the places of those that it counts towards
        self.meets = 0  # as bits, the goals that it meets,
        self.needs = 0  # and those that another attack must
        self.tolls = _NO_TOLLS

    def is_free(self) -> bool:
        """Whether it costs nothing, and has no bearing on any other."""
        is_bound = self.fewest > 0 or self.most < UNLIMITED or self.needs > 0 or self.broken > 0
        return not (is_bound or self.broken_if or self.quotas or self.tolls)


class Options:
    """For each creature, staying at home and then the attacks that it could make on its own."""

    def __init__(self, g: State, creatures: list[Obj], legal: list[list[Obj]]) -> None:
        self.g = g
        is_goading = len(g.index.rules) > 0 and RuleKind.GOADED in g.index.rules
        self.ruled = is_goading or (g.index.forbidden | g.index.required) & terms.ATTACK != 0
        self.quotas: list[Quota] = []
        self.creatures = creatures
        self.leaders: list[list[Obj]] = []  # groups whose attacking brings in more requirements
        self.largest = 1  # beyond this, the size of a declaration changes nothing
        self.of = [
            [self._at_home(creature)] + [self._attack(creature, choice) for choice in legal[place]]
            for place, creature in enumerate(creatures)
        ]
        # A goal is for some creature or other to attack. The first are the player's requirements.
        self.duties = restrictions.requirements(g, terms.ATTACK, "player", g.players[g.active])
        if self.ruled:
            self._set_goals()
            self.ruled = len(self.duties) > 0 or not all(
                attack.is_free() for options in self.of for attack in options
            )

    def _set_goals(self) -> None:
        g, goal = self.g, len(self.duties)
        attacks = [attack for options in self.of for attack in options[1:]]
        for attack in attacks:
            event = restrictions.event_of(terms.ATTACK, attack.creature, attack.defender)
            for place, duty in enumerate(self.duties):
                attack.meets |= int(restrictions.is_about(g, duty, event)) << place
        for options in self.of:
            creature = options[0].creature
            for entry in restrictions.affecting(g, terms.ATTACK, "subject", creature):
                limit = entry.rule.limit if isinstance(entry.rule, Forbid) else None
                if limit is not None and limit.with_another is not None:
                    for attack in attacks:
                        if attack.creature is creature:
                            attack.needs |= 1 << goal
                        elif filters.matches(g, attack.creature, limit.with_another, entry.ctx):
                            attack.meets |= 1 << goal
                    goal += 1

    def _goaders(self, creature: Obj) -> set[int]:
        """701.15d."""
        return {entry.ctx.controller for entry in rules.about(self.g, RuleKind.GOADED, creature)}

    def _at_home(self, creature: Obj) -> Attack:
        attack = Attack(creature, None)
        if not self.ruled:
            return attack
        attack.broken = 2 * len(self._goaders(creature))  # 701.15b
        for entry in restrictions.requirements(self.g, terms.ATTACK, "subject", creature):
            self._break(attack, entry)
        return attack

    def _break(self, attack: Attack, entry: EventRuleInForce) -> None:
        rule = entry.rule
        test = rule.alongside if isinstance(rule, Require) else None
        if test is None:
            attack.broken += 1
            return
        leaders = [obj for obj in self.creatures if filters.matches(self.g, obj, test, entry.ctx)]
        if leaders not in self.leaders:
            self.leaders.append(leaders)
        attack.broken_if = [*attack.broken_if, self.leaders.index(leaders)]

    def _attack(self, creature: Obj, defender: Obj) -> Attack:
        g, attack = self.g, Attack(creature, defender)
        if not self.ruled:
            return attack
        event = restrictions.event_of(terms.ATTACK, creature, defender)
        for seat in self._goaders(creature):
            attack.broken += int(defender.zone != terms.PLAYERS or defender.id == seat)
        for entry in restrictions.requirements(g, terms.ATTACK, "subject", creature):
            if not restrictions.is_about(g, entry, event):
                self._break(attack, entry)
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

    def fewest_broken(self, made: list[Attack], paying: bool = False) -> int:
        """The fewest requirements that a declaration which begins so can break.

        The rest of it has no tolls, unless the player is `paying`. The answer is `ILLEGAL` if every
        such declaration breaks a restriction.
        """
        open_to = [[attack] for attack in made]
        for options in self.of[len(made) :]:
            open_to.append([attack for attack in options if paying or not attack.tolls])
        return min([self._search(open_to, going) for going in range(1 << len(self.leaders))])

    def _search(self, open_to: list[list[Attack]], going: int) -> int:
        """`going` has a bit for each group of leaders that is let attack."""
        staying = [
            obj
            for place, group in enumerate(self.leaders)
            if not going >> place & 1
            for obj in group
        ]
        reached: dict[tuple[int, ...], int] = {
            tuple([0, 0, UNLIMITED, 0, 0] + [0] * len(self.quotas)): 0
        }
        for options in open_to:
            further: dict[tuple[int, ...], int] = {}
            for attack in options:
                if attack.defender is not None and attack.creature in staying:
                    continue
                more = attack.broken + sum([going >> place & 1 for place in attack.broken_if])
                for summary, broken in reached.items():
                    after = self._with(summary, attack)
                    if after is not None and broken + more < further.get(after, ILLEGAL):
                        further[after] = broken + more
            reached = further
        duties = (1 << len(self.duties)) - 1
        legal = [
            broken + (duties & ~summary[_MET]).bit_count()
            for summary, broken in reached.items()
            if summary[_SIZE] >= summary[_FEWEST] and not summary[_NEEDED] & ~summary[_MET]
        ]
        return min(legal) if legal else ILLEGAL

    def object_to(self, made: list[Attack], v: Verdict) -> None:
        """Say which limits a whole declaration is outside."""
        g, going = self.g, [attack for attack in made if attack.defender is not None]
        met = 0
        for attack in going:
            met |= attack.meets
        for attack in going:
            if not attack.fewest <= len(going) <= attack.most:
                v.stop("508.1c", "{0} can't attack in a group of that size", attack.creature)
            if attack.needs & ~met:
                v.stop(
                    "508.1c", "{0} can't attack without another kind of creature", attack.creature
                )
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
        after[_MET] |= attack.meets
        after[_NEEDED] |= attack.needs
        for place in attack.quotas:
            after[_QUOTAS + place] += 1
            if after[_QUOTAS + place] > self.quotas[place].most:
                return None
        return tuple(after) if after[_SIZE] <= after[_MOST] else None
