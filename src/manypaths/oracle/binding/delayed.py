"""Binding delayed and reflexive abilities (603.7, 603.12), which can refer to all before them."""

from dataclasses import replace
from string import ascii_lowercase

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Effect, Node
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, bind_parts, instruction
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.binding.settling import with_player_settled
from manypaths.oracle.binding.triggers import bind_replacement, bind_trigger
from manypaths.oracle.parsing.parser import UnreadableError

_PARTIES = (s.SUBJECT, s.OTHER, s.PLAYER)


@instruction.register
def _establish(effect: e.Establish, scope: Scope) -> Effect:
    if isinstance(effect.for_each, s.Choice):  # targets are chosen before anything else
        effect = _with_targets_named(effect, scope)
    each = effect.for_each and refer(effect.for_each, scope).ref
    effect = _with_targets_named(effect, scope)
    effect = replace(bind_parts(replace(effect, for_each=None), scope), for_each=each)
    if effect.ability.text:
        return effect
    aliases = {party: scope.names.new("earlier") for party in _PARTIES}
    ability = _inner_ability(effect.ability, aliases, scope)
    wanted = [party for party in _PARTIES if scope.names.is_wanted(aliases[party])]
    kept = [e.Select(s.Bind(aliases[party], party)) for party in wanted]
    lasting: Effect = replace(effect, ability=ability)
    if isinstance(ability, a.Replacement):
        lasting = with_player_settled(lasting, ability.event)
    return e.then(*kept, lasting)


def _with_targets_named(effect: e.Establish, scope: Scope) -> e.Establish:
    """A replacement effect is never on the stack, so its targets are those of what sets it up."""

    def named(node: Node) -> Node:
        return refer(node, scope, passing=True).ref if isinstance(node, s.Target) else node

    if not isinstance(effect.ability, a.Replacement) or effect.ability.text:
        return effect
    return replace(effect, ability=tree.rewrite(effect.ability, named, Ability))


@instruction.register
def _extra_turn(effect: e.ExtraTurn, scope: Scope) -> Effect:
    scope.has_extra_turn = not effect.after_next
    return effect


@bind.register
def _duration(duration: c.Duration, scope: Scope) -> c.Duration:
    if duration.kind == c.EXTRA_TURN and not scope.has_extra_turn:
        raise UnreadableError('"that turn" is not an extra turn that has just been created')
    return bind_parts(duration, scope)


@instruction.register
def _reflex(effect: e.Reflex, scope: Scope) -> Effect:
    if effect.ability.text:
        return effect
    entrants = effect.entrants and refer(effect.entrants, scope, passing=True).ref
    return e.Reflex(_inner_ability(effect.ability, {}, scope), entrants)


def _inner_ability(draft: Ability, aliases: dict[s.Var, str], scope: Scope) -> Ability:
    outer = scope.mentions.seen, scope.targets, scope.event_amount, scope.tallies, scope.zone
    outer_kind = scope.event_kind
    outer_start, scope.delayed_from = scope.delayed_from, scope.names.given
    scope.mentions.seen = [_aliased(mention, aliases) for mention in scope.mentions.seen]
    scope.targets, scope.zone, scope.outer_tallies = [], "", scope.tallies
    if isinstance(draft, d.Whenever):
        inner: Ability = bind_trigger(draft, scope)
    else:
        assert isinstance(draft, a.Replacement)
        inner = bind_replacement(draft, scope)
    if scope.zone not in ("", terms.GRAVEYARD) or scope.targets:
        raise UnreadableError("a delayed ability has a target or a zone that can't be kept")
    scope.later_zone, scope.delayed_from = scope.zone, outer_start
    scope.mentions.seen, scope.targets, scope.event_amount, scope.tallies, scope.zone = outer
    scope.event_kind, scope.outer_tallies = outer_kind, []
    return replace(inner, text=scope.text)


def _aliased(mention: Mention, aliases: dict[s.Var, str]) -> Mention:
    """A later event has parties of its own, so the earlier one's go by other names."""
    ref = mention.ref
    for party, alias in aliases.items():
        ref = tree.substitute(ref, party, s.Var(alias))
    return replace(mention, ref=ref)


@instruction.register
def _dependent(effect: d.Dependent, scope: Scope) -> Effect:
    start, given = len(scope.names.used), scope.names.given
    if tree.contains(effect.effect, s.Target, Ability):
        raise UnreadableError("a sentence with a target is no part of the delayed ability")
    back = [card.ref for card in scope.mentions.seen if card.was_in == terms.EXILE]
    bound: Effect = bind(effect.effect, scope)
    if isinstance(bound, e.Apply) and bound.to in back:  # "return it ... It gains haste."
        return bound
    if isinstance(bound, e.Apply) and bound.duration.kind == c.NEXT_UNTAP:
        if _is_in_a_replacement(scope, terms.DAMAGE):
            raise UnreadableError("what doesn't untap is no part of a prevention effect")
    is_of_subject = any(
        name.startswith(("subject", "earlier")) for name in scope.names.used[start:]
    )
    if is_of_subject and _is_in_a_replacement(
        scope, terms.MOVE
    ):  # "exile it instead. Return it ..."
        return e.Afterwards(bound)
    used = [name for name in scope.names.used[start:] if name != s.EACH.name]
    serials = [int(name.lstrip(ascii_lowercase + " ") or given) for name in used]
    if not any(scope.delayed_from < serial <= given for serial in serials):
        raise UnreadableError("a sentence is no part of the delayed ability before it")
    return bound


def _is_in_a_replacement(scope: Scope, kind: int) -> bool:
    drafts = [clause.draft for clause in scope.mentions.clauses]
    abilities = [draft.ability for draft in drafts if isinstance(draft, (e.Establish, e.Reflex))]
    return isinstance(abilities[-1], a.Replacement) and abilities[-1].event.kind == kind
