"""Effects that change the rules (613.11). They are looked up when the rule is needed."""

from __future__ import annotations

from typing import Final

from manypaths.engine.queries import amounts, conditions, filters, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce, Scope
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import changes, terms
from manypaths.model.base import Condition
from manypaths.model.rule_kinds import RuleKind

USUAL_HAND_SIZE: Final = 7
_NONE: Final[list[InForce]] = []


def about(g: State, kind: RuleKind, obj: Obj) -> list[InForce]:
    """The effects of one kind that affect an object. Do not change the list."""
    found = _NONE
    for entry in _of_kind(g, kind, obj):
        if affects(g, entry, entry.rule.condition, obj):
            found = [*found, entry] if found else [entry]
    return found


def _of_kind(g: State, kind: RuleKind, obj: Obj) -> list[InForce]:
    """With those of a spell's own abilities (113.6d to 113.6g)."""
    entries = g.index.rules[kind] if g.index.rules and kind in g.index.rules else _NONE
    own = obj.now.abilities.on_stack
    if own and obj.zone == terms.STACK and kind in own:
        return _with_own(entries, kind, obj)
    return entries


def _with_own(entries: list[InForce], kind: RuleKind, spell: Obj) -> list[InForce]:
    found = entries.copy()
    for static in spell.now.abilities.statics:
        if static.zone == terms.STACK:
            ctx = Ctx(spell.id, spell.controller)
            ctx.itself = spell  # it may still have its card's id
            for change in static.changes:
                if isinstance(change, changes.Rule) and change.kind == kind:
                    found.append(InForce(change, ctx, static.affects))
                    found[-1].take_terms(static)
    return found


def affects(g: State, entry: Scope, condition: Condition | None, obj: Obj) -> bool:
    """Whether a change to the rules, which has that condition of its own, affects an object."""
    locked = entry.objects
    if locked is not None:
        if obj.id not in locked:
            return False
    elif not references.includes(g, entry.affects, entry.ctx, obj):
        return False
    if condition is not None and not conditions.holds(g, condition, context_for(entry, obj)):
        return False
    return conditions.holds(g, entry.condition, entry.ctx)


def context_for(entry: Scope, obj: Obj) -> Ctx:
    ctx = entry.ctx.copy()
    ctx.candidate, ctx.actor = obj, obj.controller
    return ctx


def looks_at_targets(g: State, kind: RuleKind, obj: Obj) -> bool:
    if not (g.index.rules and kind in g.index.rules) and not obj.now.abilities.aims:
        return False
    return any(entry.rule.by_targets for entry in _of_kind(g, kind, obj))


def applies(g: State, kind: RuleKind, obj: Obj) -> bool:
    return any(affects(g, entry, entry.rule.condition, obj) for entry in _of_kind(g, kind, obj))


def lethal_damage(g: State, creature: Obj) -> int:
    """How much damage, in all, destroys a creature (704.5g)."""
    if g.index.rules and applies(g, RuleKind.LETHAL_BY_POWER, creature):
        return max(1, creature.now.power)
    return creature.now.toughness


def concerns(g: State, entry: InForce, other: Obj) -> bool:
    """Whether a rule's filter, if it has one, takes in some other object."""
    test = entry.rule.filter
    return test is None or filters.matches(g, other, test, entry.ctx)


def between(g: State, kind: RuleKind, obj: Obj, other: Obj) -> InForce | None:
    """An effect of one kind on an object that concerns another."""
    for entry in about(g, kind, obj):
        test = entry.rule.filter
        if test is None or filters.matches(g, other, test, context_for(entry, obj)):
            return entry
    return None


def amount_of(g: State, entry: InForce, obj: Obj) -> int:
    amount = entry.rule.amount
    return 1 if amount is None else amounts.amount(g, amount, context_for(entry, obj))


def total(g: State, kind: RuleKind, obj: Obj) -> int:
    found = 0
    for entry in about(g, kind, obj):
        found += amount_of(g, entry, obj)
    return found


def total_for(g: State, kind: RuleKind, obj: Obj, other: Obj) -> int:
    """The total of the effects on an object that concern another."""
    found = 0
    for entry in about(g, kind, obj):
        if concerns(g, entry, other):
            found += amount_of(g, entry, obj)
    return found


def is_protected(g: State, obj: Obj, source: Obj) -> bool:
    """702.16."""
    return between(g, RuleKind.PROTECTION, obj, source) is not None


def decider(g: State, seat: int) -> int:
    """Who makes a player's decisions (723.5)."""
    return latest_controller(g, RuleKind.CONTROLLED, seat) if g.index.rules else seat


def latest_controller(g: State, kind: RuleKind, seat: int) -> int:
    """Whose effect of some kind on a player is the latest, and so works; or else that player."""
    if kind in g.index.rules:
        for entry in sorted(
            about(g, kind, g.players[seat]), key=lambda entry: -_timestamp(g, entry)
        ):
            if not g.players[entry.ctx.controller].lost:
                return entry.ctx.controller
    return seat


def for_action(g: State, kind: RuleKind, action: str, obj: Obj) -> list[InForce]:
    return [
        entry
        for entry in about(g, kind, obj)
        if isinstance(entry.rule, changes.ActionRule) and entry.rule.action == action
    ]


def power_for(g: State, action: str, creature: Obj, ridden: Obj | None = None) -> int:
    """What a creature counts as when it is tapped to crew, saddle or station."""
    if not g.index.rules:
        return amounts.stat(g, creature, "power")
    by_toughness = for_action(g, RuleKind.BY_TOUGHNESS, action, creature)
    more = for_action(g, RuleKind.AS_STRONGER, action, creature)
    if ridden is not None:
        by_toughness = [entry for entry in by_toughness if concerns(g, entry, ridden)]
        more = [entry for entry in more if concerns(g, entry, ridden)]
    if by_toughness:
        return amounts.stat(g, creature, "toughness")
    return amounts.stat(g, creature, "power") + sum(
        [amount_of(g, entry, creature) for entry in more]
    )


def maximum_hand_size(g: State, player: Obj) -> int | None:
    """None if there is none. Effects apply in timestamp order (402.2, 613.11)."""
    if not g.index.rules:
        return USUAL_HAND_SIZE
    most: int | None = USUAL_HAND_SIZE
    entries = about(g, RuleKind.HAND_SIZE, player) + about(g, RuleKind.MAXIMUM_HAND, player)
    for entry in sorted(entries, key=lambda entry: _timestamp(g, entry)):
        if entry.rule.kind == RuleKind.HAND_SIZE:
            most = None if entry.rule.amount is None else amount_of(g, entry, player)
        elif most is not None:
            most += amount_of(g, entry, player)
    return None if most is None else max(0, most)


def _timestamp(g: State, entry: Scope) -> int:
    lasting = entry.lasting
    return g.objects[entry.ctx.source].timestamp if lasting is None else lasting.timestamp
