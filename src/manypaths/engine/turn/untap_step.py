"""The untap step (502)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.continuous import durations
from manypaths.engine.events import phasing, tapping, transforming
from manypaths.engine.queries import restrictions, rules
from manypaths.engine.reasons import rule_changes
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import EventRuleInForce
from manypaths.engine.state.objects import Event, Obj, names_of
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind

_UNTAP_RULES: Final = [RuleKind.MAY_STAY_TAPPED, RuleKind.UNTAPS_WITH_OTHERS]


async def take(g: State) -> None:
    if g.phased_out or g.index.keywords & terms.PHASING:
        phasing.as_turn_begins(g)
    if g.daytime and g.casts_before != 1:  # 731.2
        transforming.set_daytime(g, "day" if g.casts_before else "night")
    due = [obj for obj in g.battlefield if obj.tapped and obj.controller == g.active]
    if g.index.forbidden & terms.UNTAP:
        due = [obj for obj in due if not restrictions.stops(g, _untapping(obj))]
    if g.index.rules and any(kind in g.index.rules for kind in _UNTAP_RULES):
        due = await _as_ruled(g, due)
    if g.index.forbidden & terms.UNTAP:
        due = await _within_limits(g, due)
    untapped = await tapping.untap(g, due)
    if untapped and g.tracing:
        g.note(
            "untap step", "502.3", "{who} untaps {what}", g.players[g.active], names_of(untapped)
        )
    if g.lasting:
        durations.untap_step_ends(g)


async def _as_ruled(g: State, own: list[Obj]) -> list[Obj]:
    due: list[Obj] = []
    for obj in own:
        if rules.applies(g, RuleKind.MAY_STAY_TAPPED, obj):
            question = asking.yes_no(g.active, "may", "untap it?", obj, True)
            question.rule = "502.3"
            if not await asking.confirm(g, question):
                continue
        due.append(obj)
    others = [obj for obj in g.battlefield if obj.tapped and obj.controller != g.active]
    for obj in others if g.tracing else []:
        rule_changes.tell(g, RuleKind.UNTAPS_WITH_OTHERS, obj, "502.3 101.1")
    return due + [obj for obj in others if rules.applies(g, RuleKind.UNTAPS_WITH_OTHERS, obj)]


def _untapping(permanent: Obj) -> Event:
    event = restrictions.event_of(terms.UNTAP, permanent)
    event.cause = "untap step"
    return event


async def _within_limits(g: State, due: list[Obj]) -> list[Obj]:
    """The player picks permanents until no other could untap as well (502.3)."""
    limits = {
        obj.id: restrictions.prohibitions(g, _untapping(obj))
        for obj in due
        if obj.controller == g.active
    }
    waiting = [obj for obj in due if limits.get(obj.id)]
    chosen = [obj for obj in due if obj not in waiting]
    while waiting and not _fit(g, chosen + waiting, limits):
        able = [obj for obj in waiting if _fit(g, [*chosen, obj], limits)]
        if not able:
            g.note("forbid", "502.3 101.2", "{what} can't untap as well", what=names_of(waiting))
            return [obj for obj in due if obj in chosen]
        question = asking.objects(g.active, "choose what untaps", g.players[g.active], able)
        question.rule = "502.3"
        chosen += await asking.ask_objects(g, question)
        waiting.remove(chosen[-1])
    return due


def _fit(g: State, permanents: list[Obj], limits: dict[int, list[EventRuleInForce]]) -> bool:
    for obj in permanents:
        for entry in limits.get(obj.id, []):
            count = len([other for other in permanents if entry in limits.get(other.id, [])])
            if count > restrictions.bounds(g, entry, _untapping(obj))[1]:
                return False
    return True
