"""What "other" and "another" are other than."""

import re

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, bind_parts
from manypaths.oracle.binding.mentions import EITHER, Mention, innermost
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.filters import implied_types
from manypaths.oracle.parsing.parser import UnreadableError

_COMPARED = d.Pronoun("compared")


@bind.register
def _noun(noun: s.And, scope: Scope) -> Filter:
    if d.ANOTHER not in noun.parts:
        return bind_parts(noun, scope)
    other = s.Not(s.Among(_other_than(noun, scope)))
    return s.And(tuple(other if part == d.ANOTHER else bind(part, scope) for part in noun.parts))


@bind.register
def _bare(test: s.Not, scope: Scope) -> Filter:
    return _noun(s.And((test,)), scope) if test == d.ANOTHER else bind_parts(test, scope)


def _other_than(noun: s.And, scope: Scope) -> Ref:
    """The source if that is such an object, else the one that the text has named."""
    is_spell, seen = scope.setting.is_spell(), scope.mentions.seen
    if s.Is("spell") in noun.parts:
        return s.THIS
    if is_spell and any(isinstance(part, s.OwnedBy) for part in noun.parts):
        cards = [mention for mention in seen if mention.zone == terms.GRAVEYARD]
        return scope.use(_the_one(cards, scope).ref) if cards else s.THIS
    for part in noun.parts:
        if isinstance(part, (s.SharesName, s.Shares)):
            return refer(part.other, scope, passing=True).ref
    if not scope.in_target and _COMPARED in tree.walk(noun) and scope.targets:
        return refer(_COMPARED, scope, passing=True).ref  # "another creature with lesser power"
    wanted = implied_types(noun) or types.CARD_TYPES
    spoken_of = [
        mention
        for mention in seen
        if mention.ref != s.THIS and not mention.by_noun_only
        if mention.zone in (terms.BATTLEFIELD, EITHER)
        if not mention.types or mention.types & wanted
        if not (
            s.ControlledBy(s.YOU) in noun.parts
            and s.ControlledBy(s.OPPONENTS) in mention.called
            and not is_spell
        )
    ]
    if not spoken_of:
        if not is_spell:
            return s.THIS  # it may have become such an object
        if scope.setting.paid is not None:
            return scope.setting.paid.ref
        gone = [
            mention
            for mention in seen
            if mention.was_in == terms.BATTLEFIELD and mention.types & wanted
        ]
        if gone:
            return scope.use(_the_one(gone, scope).ref)
        raise UnreadableError('what "other" is other than is in doubt')
    if s.Is("token") in noun.parts:
        spoken_of = [mention for mention in spoken_of if mention.is_new] or spoken_of
    spoken_of = [mention for mention in spoken_of if mention.ref == s.CANDIDATE] or spoken_of
    if all(mention.plural and d.ANOTHER in mention.called for mention in spoken_of):
        if scope.setting.types & wanted:
            return s.THIS  # as it was for them
    own, last = scope.setting.types or types.CARD_TYPES, _the_one(spoken_of, scope)
    if s.ITSELF in last.called:
        return s.THIS
    is_one_of_them = last.ref == s.CANDIDATE and {*noun.parts} <= {*last.called, d.ANOTHER}
    if is_spell or not own & wanted or is_one_of_them or _were_picked_out(last):
        scope.candidate_was_meant |= last.ref == s.CANDIDATE
        has_other = last.ref == s.SUBJECT and any(mention.ref == s.OTHER for mention in seen)
        return scope.use(s.Both(last.ref, s.OTHER) if has_other else last.ref)
    is_of_cards = any(isinstance(part, s.OwnedBy) for part in noun.parts)
    if last.ref == s.SUBJECT and last.has_left and is_of_cards:
        return scope.use(s.SUBJECT)
    if last.is_new and s.Is("token") in noun.parts:
        return scope.use(last.ref)
    if last.ref == s.Host() and not _is_host_called(wanted, scope):
        return s.THIS  # on an Aura for creatures, "other enchantment" is about the Aura
    if last.has_left and scope.in_target and own & types.CREATURE:
        return s.THIS  # what has left could not be targeted anyway
    if last.ref == s.SUBJECT and (not own & types.CREATURE or _is_namesake(last, noun)):
        return scope.use(s.SUBJECT)
    is_of_a_subtype = any(isinstance(part, s.OfSubtype) for part in {*noun.parts} - {*last.called})
    is_unlike = last.ref == s.Host() or (last.chosen and is_of_a_subtype)
    if is_unlike and "you control another" in scope.text:
        return s.THIS  # it has not been called such a thing
    raise UnreadableError('what "other" is other than is in doubt')


def _is_namesake(mention: Mention, noun: s.And) -> bool:
    """After "a Zombie", though not after "another Zombie", "other Zombies" are other than that."""
    kinds = {part for part in noun.parts if isinstance(part, s.OfSubtype)}
    is_another = d.ANOTHER in mention.called or s.Not(s.ITSELF) in mention.called
    return bool(kinds) and kinds <= {*mention.called} and not is_another


def _were_picked_out(mention: Mention) -> bool:
    """Several that were chosen, and have had nothing done to them, are what the rest are not."""
    verbs = [clause.draft for clause in mention.clauses[-1:]]
    return mention.plural and any(isinstance(verb, (e.Select, e.SelectEach)) for verb in verbs)


def _is_host_called(card_types: int, scope: Scope) -> bool:
    hosts = re.findall(r"(?:enchanted|equipped) (\w+)", scope.text.lower())
    return any(types.TYPE_WORDS.get(word, types.PERMANENT) & card_types for word in hosts)


def _the_one(mentions: list[Mention], scope: Scope) -> Mention:
    """As for a pronoun, those in the innermost clause hide the rest."""
    nearest = innermost(mentions, scope.mentions.clauses)
    if len({mention.ref for mention in nearest}) > 1:
        raise UnreadableError('"other" could refer to more than one thing')
    return nearest[-1]
