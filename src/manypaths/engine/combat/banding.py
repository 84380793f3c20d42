"""Banding (702.22). The members of a band are marked with the id of one of them."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.questions import SetQuestion
from manypaths.engine.queries import combatants, filters, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Obj, names_of
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter
from manypaths.model.rule_kinds import RuleKind

_HAS_BANDING: Final = s.HasKeyword("banding")


def is_in_play(g: State) -> bool:
    return g.index.keywords & terms.BANDING != 0 or RuleKind.BANDS_WITH in g.index.rules


def _qualities(g: State, creature: Obj) -> list[Filter]:
    """What a creature bands with, of the qualities that it has itself."""
    return [
        entry.rule.filter
        for entry in rules.about(g, RuleKind.BANDS_WITH, creature)
        if entry.rule.filter is not None and rules.concerns(g, entry, creature)
    ]


def _sharing_a_quality(g: State, creature: Obj, among: list[Obj]) -> list[Obj]:
    """The others that it bands with."""
    qualities, ctx = _qualities(g, creature), Ctx(creature.id, creature.controller)
    return [
        other
        for other in among
        if other is not creature
        and any(filters.matches(g, other, quality, ctx) for quality in qualities)
    ]


def _all_but(exceptions: Amount, quality: Filter) -> Condition:
    return s.Compare(s.Count(s.Only(s.PICKED, s.Not(quality))), "<=", exceptions)


async def declare(g: State) -> None:
    """702.22c, 702.22d."""
    attackers = combatants.attackers(g)
    for leader in attackers:
        if "band" in leader.marks:
            continue
        free = [
            other
            for other in attackers
            if other is not leader
            and other.attacking == leader.attacking
            and "band" not in other.marks
        ]
        if not leader.has(terms.BANDING):
            free = _sharing_a_quality(g, leader, free)
        others = await _choose_band(g, leader, free) if free else []
        if others:
            g.note(
                "combat",
                "702.22c",
                "{who} attacks in a band with {detail}",
                leader,
                detail=names_of(others),
            )
            for member in [leader, *others]:
                member.mark("band", leader.id)


async def _choose_band(g: State, leader: Obj, among: list[Obj]) -> list[Obj]:
    kinds = [_all_but(s.ZERO, quality) for quality in _qualities(g, leader)]
    if leader.has(terms.BANDING):
        kinds.append(_all_but(s.ONE, _HAS_BANDING))
    ctx = Ctx(leader.id, g.active)
    question = SetQuestion(g, ctx, "choose what attacks in a band with it", leader, among)
    question.limit = s.AnyOf(tuple(kinds))
    question.rule, question.usual = "702.22c", []
    return await asking.ask_objects(g, question.between(0, len(among)))


def fellows(g: State, attacker: Obj) -> list[Obj]:
    """The rest of an attacker's band."""
    if "band" not in attacker.marks:
        return []
    band = attacker.marks["band"]
    return [
        permanent
        for permanent in g.battlefield
        if permanent is not attacker and permanent.marks.get("band") == band
    ]


def assigner(g: State, obj: Obj, foes: list[Obj]) -> int:
    """Who assigns a creature's damage to those that it is in combat with (702.22j, 702.22k)."""
    if g.index.rules and obj.attacking != NOBODY:
        if rules.applies(g, RuleKind.ASSIGNS_FOR_ATTACKERS, g.objects[obj.attacking]):
            return obj.attacking
    for foe in foes:
        if foe.has(terms.BANDING) or (g.index.rules and _sharing_a_quality(g, foe, foes)):
            return foe.controller
    return obj.controller
