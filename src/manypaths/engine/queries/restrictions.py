"""Whether an effect forbids, requires or permits an event (101.2, 614.17).

Whatever can be forbidden is put to `prohibition` before it happens, and so is each part of a cost.
Callers on hot paths test the index's bit masks first, and make no event if nothing could apply.
"""

from __future__ import annotations

from typing import Final

from manypaths.engine.queries import amounts, patterns, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import EventRuleInForce
from manypaths.engine.state.objects import BLANK, NOBODY, Ctx, Event, Obj, Stacked
from manypaths.engine.state.wording import ZONE_NAMES
from manypaths.engine.verdict import Verdict
from manypaths.model import restrictions, terms
from manypaths.model.base import Ability, Amount
from manypaths.model.restrictions import EventRule, Forbid, Limit, Obstacle, Permit, Require
from manypaths.model.selectors import THIS, Party

UNLIMITED: Final = 1 << 20
_NONE: Final[list[EventRuleInForce]] = []
_NO_ABILITY: Final = Ability()


def event_of(kind: int, subject: Obj, other: Obj | None = None, detail: str = "") -> Event:
    """An event that an object would be the subject of, and its controller the player."""
    event = Event(kind, subject, subject.controller)
    event.other, event.detail = other, detail
    return event


def acting(g: State, ctx: Ctx) -> Obj:
    """The spell or ability whose context this is, as it is on the stack or would be."""
    if ctx.holder != NOBODY:
        imagined = ctx.itself if ctx.holder == ctx.source else None
        return imagined or g.objects[ctx.holder]
    abilities = g.objects[ctx.source].now.abilities.every
    alike = [ability for ability in abilities if ability.text == ctx.ability]
    return as_if_stacked(alike[0] if alike else _NO_ABILITY, ctx)


def as_if_stacked(ability: Ability, ctx: Ctx) -> Obj:
    holder = Obj(BLANK, ctx.controller, terms.STACK)
    holder.stacked = Stacked(None, ctx)
    holder.stacked.ability = ability
    return holder


def _affected(g: State, entry: EventRuleInForce, event: Event) -> Obj | None:
    """The party to an event that has a rule's role."""
    role = entry.rule.role
    if role == "player":
        return g.players[event.player]
    return event.subject if role == "subject" else event.other


def is_about(g: State, entry: EventRuleInForce, event: Event) -> bool:
    party = _affected(g, entry, event)
    if party is None or not rules.affects(g, entry, entry.rule.condition, party):
        return False
    return patterns.fits(g, event, entry.rule.event, rules.context_for(entry, party))


def amount_for(g: State, entry: EventRuleInForce, event: Event, amount: Amount) -> int:
    party = _affected(g, entry, event)
    assert party is not None
    return amounts.amount(g, amount, rules.context_for(entry, party))


def affecting(g: State, kind: int, role: Party, obj: Obj) -> list[EventRuleInForce]:
    """The rules on an object's part in a kind of event, whoever the other parties may be."""
    return [
        entry
        for entry in _in_force(g, kind, obj)
        if entry.kind == kind
        and entry.rule.role == role
        and rules.affects(g, entry, entry.rule.condition, obj)
    ]


def _in_force(g: State, kind: int, subject: Obj | None) -> list[EventRuleInForce]:
    if subject is not None and _is_own_matter(kind, subject):
        return g.index.event_rules + _own_rules(subject)
    return g.index.event_rules


def _own_rules(obj: Obj) -> list[EventRuleInForce]:
    """Those of a spell (113.6d to 113.6g) or an entering permanent (614.17d), in no index yet."""
    found: list[EventRuleInForce] = []
    for static in obj.now.abilities.statics:
        if static.zone == obj.zone:
            ctx = Ctx(obj.id, obj.controller)
            ctx.itself = obj  # a spell may still have its card's id
            for change in static.changes:
                if isinstance(change, EventRule):
                    found.append(EventRuleInForce(change, ctx, static.affects))
                    found[-1].take_terms(static)
    return found


def _is_own_matter(kind: int, subject: Obj) -> bool:
    return subject.now.abilities.ruled_on_stack & kind != 0 and subject.zone == terms.STACK


# Prohibitions


def may_be_forbidden(g: State, kind: int, subject: Obj) -> bool:
    return g.index.forbidden & kind != 0 or _is_own_matter(kind, subject)


def prohibitions(g: State, event: Event) -> list[EventRuleInForce]:
    """Every `Forbid` about an event, those with a limit or a toll too. Do not change the list."""
    found = _NONE
    for entry in _in_force(g, event.kind, event.subject):
        if (
            entry.kind == event.kind
            and isinstance(entry.rule, Forbid)
            and is_about(g, entry, event)
            and not (g.index.permitted & terms.BLOCK and _is_ignored_evasion(g, entry, event))
        ):
            found = [*found, entry]
    return found


def _is_ignored_evasion(g: State, prohibiting: EventRuleInForce, block: Event) -> bool:
    """Whether it comes of a keyword in spite of which the attacker may be blocked (609.4)."""
    return prohibiting.rule.role == "other" and any(
        isinstance(entry.rule, Permit) and prohibiting.keyword in entry.rule.keywords
        for entry in permitting(g, block, "evasion")
    )


def prohibition(g: State, event: Event, times: int = 1) -> EventRuleInForce | None:
    """What keeps an event from happening so many times. A declaration has checks of its own."""
    for entry in prohibitions(g, event):
        rule = entry.forbid()
        limit = rule.limit
        if limit is None:
            if rule.toll is None:
                return entry
        elif limit.per == "turn" and limit.most is not None:
            so_far = amount_for(g, entry, event, restrictions.counted(rule))
            if so_far + times > amount_for(g, entry, event, limit.most):
                return entry
    return None


def forbids(g: State, kind: int, subject: Obj, detail: str = "") -> bool:
    """Whether an event with no other party can't happen."""
    if not may_be_forbidden(g, kind, subject):
        return False
    return prohibition(g, event_of(kind, subject, None, detail)) is not None


def refuses_counters(g: State, entering: Obj, kind: str) -> bool:
    """Whether a permanent's own ability keeps it from entering with counters (614.17d)."""
    if not entering.now.abilities.rules:
        return False
    event = event_of(terms.COUNTERS, entering, None, kind)
    own = [entry for entry in _own_rules(entering) if entry.affects == THIS]
    return any(entry.kind == event.kind and is_about(g, entry, event) for entry in own)


def allows(g: State, event: Event, v: Verdict, times: int = 1) -> bool:
    """Whether an action may be taken; if not, the verdict has the reason."""
    entry = prohibition(g, event, times)
    if entry is not None:
        object_to(g, entry, event, v)
    return entry is None


def object_to(g: State, entry: EventRuleInForce, event: Event, v: Verdict) -> None:
    if not v.quick:
        cited, reason, party = _explained(g, entry, event)
        v.add(cited, f"{party.name()} {reason}")


def stops(g: State, event: Event, once: bool = False) -> bool:
    """Whether an event that is about to happen can't; if so, the trace has the reason."""
    entry = prohibition(g, event)
    if entry is not None and g.tracing:
        cited, reason, party = _explained(g, entry, event)
        source = g.objects[entry.ctx.source]
        g.note(
            "forbid", cited, "{what} {detail}", "", party, detail=reason, cause=source, once=once
        )
    return entry is not None


def stops_any(g: State, kind: int, subject: Obj, detail: str = "") -> bool:
    """As `stops`, for an event with no other party."""
    return may_be_forbidden(g, kind, subject) and stops(g, event_of(kind, subject, None, detail))


def _explained(g: State, entry: EventRuleInForce, event: Event) -> tuple[str, str, Obj]:
    """The rules, and a reason that is said of the object given."""
    checked = restrictions.forbiddable(event.kind, event.detail)
    assert checked is not None
    role = next(iter(checked.verbs))
    party = g.players[event.player] if role == "player" else event.subject
    assert party is not None
    verb = checked.verbs[role]
    if event.other is not None and event.kind & (terms.ATTACK | terms.BLOCK):
        verb += " " + event.other.name()
    elif entry.forbid().limit is not None:
        verb += " beyond the limit for this turn"
    elif entry.rule.event.origin and event.origin:
        verb += f" from {ZONE_NAMES[event.origin]}"
    elif entry.rule.condition is not None and event.kind & (terms.CAST | terms.ACTIVATE):
        verb += " now"
    rule = "502.3" if entry.rule.event.cause == "untap step" else checked.rule
    cause = cause_of(g, entry, party)
    return f"{rule} {entry.cite} 101.2", f"can't {verb}, because of {cause}", party


def cause_of(g: State, entry: EventRuleInForce, affected: Obj) -> str:
    source = g.objects[entry.ctx.source]
    if source.id == affected.id and entry.lasting is None:
        return f"its {entry.keyword or 'own ability'}"
    return f"the {entry.keyword} of {source.name()}" if entry.keyword else source.name()


def bounds(g: State, entry: EventRuleInForce, event: Event) -> tuple[int, int]:
    """The fewest and the most that a prohibition's limit allows."""
    limit, party = entry.forbid().limit, _affected(g, entry, event)
    if limit is None or party is None:
        return 0, UNLIMITED
    return range_of(g, limit, rules.context_for(entry, party))


def range_of(g: State, limit: Limit, ctx: Ctx) -> tuple[int, int]:
    fewest = 0 if limit.fewest is None else amounts.amount(g, limit.fewest, ctx)
    return fewest, UNLIMITED if limit.most is None else amounts.amount(g, limit.most, ctx)


# Requirements


def requirements(g: State, kind: int, role: Party, obj: Obj) -> list[EventRuleInForce]:
    """Those on an object for its part in a kind of event. An event that one is about obeys it."""
    if not g.index.required & kind:
        return _NONE
    return [entry for entry in affecting(g, kind, role, obj) if isinstance(entry.rule, Require)]


# Permissions


def may_be_permitted(g: State, kind: int, subject: Obj) -> bool:
    return g.index.permitted & kind != 0 or _is_own_matter(kind, subject)


def _permissions(g: State, event: Event, despite: Obstacle) -> list[EventRuleInForce]:
    return [
        entry
        for entry in _in_force(g, event.kind, event.subject)
        if isinstance(entry.rule, Permit)
        and entry.kind == event.kind
        and entry.rule.despite == despite
    ]


def permits(g: State, event: Event, despite: Obstacle) -> bool:
    return any(is_about(g, entry, event) for entry in _permissions(g, event, despite))


def permitting(g: State, event: Event, despite: Obstacle) -> list[EventRuleInForce]:
    return [entry for entry in _permissions(g, event, despite) if is_about(g, entry, event)]


def permits_to(g: State, kind: int, subject: Obj, despite: Obstacle) -> bool:
    """As `permits`, for an event with no other party."""
    return may_be_permitted(g, kind, subject) and permits(g, event_of(kind, subject), despite)


def may_permit_by_targets(g: State, kind: int, subject: Obj) -> bool:
    """Whether a permission about timing could come to apply once targets have been chosen."""
    if not may_be_permitted(g, kind, subject):
        return False
    return any(
        entry.rule.by_targets for entry in _permissions(g, event_of(kind, subject), "timing")
    )


def allowance(g: State, event: Event) -> int:
    """How many such events there may be, where the rules allow one."""
    base, more = 1, 0
    for entry in _permissions(g, event, "limit"):
        rule = entry.rule
        if not isinstance(rule, Permit) or not is_about(g, entry, event):
            continue
        if rule.up_to is not None:
            base = max(base, amount_for(g, entry, event, rule.up_to))
        if rule.more is not None:
            more += amount_for(g, entry, event, rule.more)
    return base + more


def allowance_of(g: State, kind: int, subject: Obj) -> int:
    """As `allowance`, for an event with no other party."""
    return allowance(g, event_of(kind, subject)) if g.index.permitted & kind else 1
