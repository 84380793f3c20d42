"""Banding (702.22). The members of a band are marked with the id of one of them."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.questions import SetQuestion
from manypaths.engine.queries import combatants
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj, names_of
from manypaths.model import selectors as s
from manypaths.model import terms

_WITHOUT_BANDING: Final = s.Count(s.Only(s.PICKED, s.Not(s.HasKeyword("banding"))))


async def declare(g: State) -> None:
    """702.22c, 702.22d."""
    attackers = combatants.attackers(g)
    for leader in attackers:
        free = [
            attacker
            for attacker in attackers
            if attacker.attacking == leader.attacking and "band" not in attacker.marks
        ]
        if leader.has(terms.BANDING) and leader in free and len(free) > 1:
            free.remove(leader)
            ctx = Ctx(leader.id, g.active)
            question = SetQuestion(g, ctx, "choose what attacks in a band with it", leader, free)
            question.limit = s.Compare(_WITHOUT_BANDING, "<=", s.ONE)
            question.rule, question.usual = "702.22c", []
            others = await asking.ask_objects(g, question.between(0, len(free)))
            if others:
                g.note("702.22c", "{0} attacks in a band with {1}", leader, names_of(others))
                for member in [leader, *others]:
                    member.mark("band", leader.id)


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


def assigner(obj: Obj, foes: list[Obj]) -> int:
    """Who assigns a creature's damage to those that it is in combat with (702.22j, 702.22k)."""
    for foe in foes:
        if foe.has(terms.BANDING):
            return foe.controller
    return obj.controller
