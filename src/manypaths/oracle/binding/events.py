"""Making the parties to an event, and its amount, available to the text that follows."""

import re
from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Filter, Node, Ref
from manypaths.oracle.binding.mentions import EITHER, Mention
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.filters import conjuncts, implied_types

# By a kind of event and a party to it, the name of who controlled that party as it happened.
_CONTROLLERS_THEN: dict[tuple[int, s.Var], Ref] = {
    (terms.ENTER, s.SUBJECT): s.PLAYER,
    (terms.TAP_FOR_MANA, s.SUBJECT): s.PLAYER,
    (terms.UNBLOCKED, s.SUBJECT): s.PLAYER,
    (terms.TARGET, s.OTHER): s.PLAYER,
    (terms.DAMAGE, s.SUBJECT): s.DEALERS_CONTROLLER,
}
_AMOUNTS = {
    terms.DAMAGE: "damage", terms.GAIN_LIFE: "life", terms.LOSE_LIFE: "life",
    terms.SCRY: "cards seen",
    terms.COUNTERS: "counters", terms.UNCOUNT: "counters", terms.PREVENT: "damage",
    terms.ADD_MANA: "mana",
}  # fmt: skip
SUBJECT_ZONES = {
    terms.CAST: terms.STACK, terms.DISCARD: terms.GRAVEYARD, terms.MOVE: terms.GRAVEYARD,
    terms.CYCLE: terms.GRAVEYARD, terms.COPY: terms.STACK,
}  # fmt: skip
_LEAVING = (terms.LEAVE, terms.SACRIFICE, terms.DESTROY)
_EACH_STEP = re.compile(r"beginning of each (upkeep|end step|combat)")  # and not "each player's"
_ONLY_YOU = s.both(s.Is("player"), s.Among(s.YOU))
_IN_COMBAT = {terms.BLOCK: (s.Is("blocking"),), terms.UNBLOCKED: (s.Is("attacking"),)}


def introduce(patterns: tuple[s.Pattern, ...], topic: s.Var, scope: Scope) -> None:
    """`topic` is the party that is the clause's grammatical subject."""
    first = patterns[0]
    if [pattern.kind for pattern in patterns] == [terms.PLAY_LAND, terms.CAST]:
        _introduce_play(first, scope)
        return
    if {pattern.kind for pattern in patterns} == {terms.CAST, terms.ACTIVATE}:
        _introduce_stacked(s.CAST_OR_ACTIVATED, scope)
        return
    if first.detail in (terms.TRIGGERS_BY_ATTACKING, terms.TRIGGERS_BY_ENTERING):
        _introduce_stacked(s.TRIGGERED, scope)
        return
    alike = all(replace(pattern, kind=first.kind) == first for pattern in patterns)
    alike = len(patterns) == 1 or (alike and first.kind in SUBJECT_ZONES)
    scope.event_amount = _amount_of(first, alike)
    scope.event_kind = first.kind if alike else 0
    scope.event_verb = "milled" if alike and first.detail == "mill" else ""
    scope.tallies = []
    if first.subject == s.ITSELF:
        was_cast_with_x = first.kind in (terms.ENTER, terms.CAST) and scope.setting.has_x
        scope.has_x |= was_cast_with_x or first.kind == terms.CYCLE  # 107.3m
        scope.has_x |= first.kind == terms.TURN_FACE_UP and scope.setting.turns_up_for_x
        scope.has_x |= first.detail == "monstrous" and scope.setting.grows_by_x
    if first.kind == terms.DISCARD and first.subject == s.ITSELF and first.other is not None:
        _introduce_holder(first, s.OTHER, first.other, scope)
    if first.kind in (
        terms.COUNTERS,
        terms.UNCOUNT,
        terms.TAP,
        terms.MOVE,
        terms.DISCARD,
    ):  # by whom or what
        first = replace(first, other=None)
    if len(patterns) > 1 and all(
        pattern.kind == terms.DEED and pattern.other for pattern in patterns
    ):
        # "that Mount or Vehicle"
        others = s.Or(tuple(pattern.other for pattern in patterns if pattern.other))
        first, alike = replace(first, other=others), True
    count = len(scope.mentions.seen)
    has_one_player = all(pattern.player == first.player for pattern in patterns)
    if has_one_player and first.player is not None and first.player != s.Among(s.YOU):
        player = Mention(s.PLAYER, terms.PLAYERS, called=conjuncts(first.player))
        is_unspoken = first.kind == terms.STEP and _EACH_STEP.search(scope.text) is not None
        scope.mentions.add(replace(player, by_noun_only=is_unspoken))
    roles = [(s.OTHER, first.other), (s.SUBJECT, first.subject)][:: 1 if topic == s.SUBJECT else -1]
    for role, test in roles:
        if test == _ONLY_YOU or (test == s.Among(s.YOU) and role != topic):
            continue  # "that player" is never you
        if first.kind == terms.ATTACK and role == s.OTHER and s.Among(s.YOU) in conjuncts(test):
            continue
        if test is not None and (alike or role == topic) and s.EACH not in tree.walk(test):
            mention = replace(party(first, role, test, scope), role="first party")
            if role != topic:
                mention = replace(mention, by_noun_only=True, role="second party")
            differs = any(getattr(pattern, role.name) != test for pattern in patterns)
            if isinstance(test, s.Among) and differs:
                mention = replace(mention, ref=as_it_was(test.ref))  # "attacks or is blocked"
            scope.mentions.add(mention)
            if not any(new.is_player() for new in scope.mentions.seen[count:]):
                _introduce_holder(first, role, test, scope)


def _introduce_stacked(spell_or_ability: Ref, scope: Scope) -> None:
    scope.event_amount, scope.tallies = "", []
    scope.mentions.add(Mention(spell_or_ability, terms.STACK, role="first party"))


def _introduce_play(land_play: s.Pattern, scope: Scope) -> None:
    """ "Whenever a player plays a land or casts a spell": "it" is whichever that was."""
    scope.event_amount, scope.tallies = "", []
    if land_play.player != s.Among(s.YOU):
        scope.mentions.add(Mention(s.PLAYER, terms.PLAYERS, called=conjuncts(land_play.player)))
    scope.mentions.add(Mention(s.SUBJECT, "several", role="first party"))


def as_it_was(party: Ref) -> Ref:
    """A party to an event stays the same, wherever an Aura or Equipment goes next (608.2c)."""
    then: Ref = tree.substitute(party, s.Host(), s.BEARER)
    return then


def _amount_of(pattern: s.Pattern, alike: bool) -> str:
    if pattern.kind == terms.DEED and pattern.detail in ("draws cards", "pays life"):
        return pattern.detail.split()[1]
    if pattern.kind == terms.DEED and pattern.detail == "scries to the bottom":
        return "cards"
    if pattern.kind == terms.DEED and pattern.detail in ("rolls a die", "rolls dice"):
        return "roll"
    if not alike:
        return ""
    if pattern.kind == terms.DEED and pattern.detail == "discovers":
        return "discovery"
    if pattern.kind == terms.DEED and pattern.detail.startswith("is dealt excess"):
        return "" if pattern.merge_subjects else "excess"
    return _AMOUNTS.get(pattern.kind, "objects" if pattern.merge_subjects else "")


def _introduce_holder(pattern: s.Pattern, role: s.Var, test: Filter, scope: Scope) -> None:
    """ "That player" stays the same, whoever comes to control the object afterwards."""
    if s.ControlledBy(s.OPPONENTS) in getattr(test, "parts", (test,)):
        holder = _CONTROLLERS_THEN.get((pattern.kind, role), s.ControllerOf(role))
        scope.mentions.add(Mention(holder, terms.PLAYERS))
    elif {s.OwnedBy(s.OPPONENTS), s.OwnedBy(s.EVERYONE)} & set(conjuncts(test)):
        scope.mentions.add(Mention(s.OwnerOf(role), terms.PLAYERS))


def party(pattern: s.Pattern, role: s.Var, test: Filter, scope: Scope) -> Mention:
    zone = _zone_of_party(pattern, role, test)
    has_left = role == s.SUBJECT and pattern.kind in _LEAVING
    if test == s.ITSELF:
        return replace(scope.this(), zone=zone, has_left=has_left)
    fights = _IN_COMBAT.get(pattern.kind, ()) if role == s.SUBJECT else ()
    if role == s.OTHER and pattern.kind == terms.BLOCK:
        fights = (s.Is("attacking"),)
    if isinstance(test, s.Among) and isinstance(test.ref, s.Host):
        if pattern.kind == terms.BLOCK:
            return Mention(s.BEARER, zone)
        return Mention(role, zone, called=fights, has_left=has_left)
    plural = pattern.merge_subjects if role == s.SUBJECT else pattern.merge_others
    called = (*conjuncts(test), *fights)
    kinds = implied_types(test) or _types_among(test)
    if isinstance(test, s.Or) and s.Among(s.YOU) in test.parts:
        kinds = 0  # "you or a creature you control" is not "that creature"
    if role == s.OTHER and pattern.kind == terms.ATTACK:
        kinds = kinds or types.PLANESWALKER | types.BATTLE  # 506.3
    return Mention(role, zone, kinds, plural, called=called, has_left=has_left)


def _types_among(test: Filter) -> int:
    """Those of the groups in a party such as "you and planeswalkers you control"."""
    ref = test.ref if isinstance(test, s.Among) else None
    if not isinstance(ref, s.Both) or ref.first != s.YOU or not isinstance(ref.second, s.All):
        return 0
    return implied_types(ref.second.filter)


def _zone_of_party(pattern: s.Pattern, role: s.Var, test: Filter) -> str:
    if role == s.SUBJECT:
        if (
            pattern.kind == terms.MOVE
            and pattern.destination == terms.EXILE
            and pattern.merge_subjects
        ):
            return terms.EXILE
        is_spell = pattern.kind == terms.DAMAGE and s.Is("spell") in conjuncts(test)
        return terms.STACK if is_spell else SUBJECT_ZONES.get(pattern.kind, terms.BATTLEFIELD)
    if pattern.kind in (terms.TARGET, terms.ACTIVATE, terms.COUNTERED, terms.DESTROY):
        return terms.STACK
    if test in (s.Among(s.OPPONENTS), s.Among(s.YOU)) or conjuncts(test)[:1] == (s.Is("player"),):
        return terms.PLAYERS
    return EITHER if s.Is("player") in tree.walk(test) else terms.BATTLEFIELD


def introduce_state(condition: Node | None, scope: Scope) -> None:
    """A condition that speaks of the source or its host, even in passing, lets "it" be that."""
    for node in tree.walk(condition)[::-1]:
        if isinstance(node, (s.This, s.Exiled, s.Host)):
            refer(node if isinstance(node, s.Host) else s.THIS, scope)
