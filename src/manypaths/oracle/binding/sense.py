"""Whether it would make sense to do to something what the verb of a pronoun does."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Permission
from manypaths.oracle.binding.candidates import Candidate, Use

_BURIED = ("destroyed", "milled", "discarded")
_OF_CREATURES = (
    terms.FLYING | terms.REACH | terms.FIRST_STRIKE | terms.DOUBLE_STRIKE | terms.MENACE
    | terms.TRAMPLE | terms.VIGILANCE | terms.DEFENDER
)  # fmt: skip


def suits(candidate: Candidate, use: Use) -> bool:
    mention = candidate.latest
    if use.pronoun.word == "its" and use.want in ("creature", "card"):
        is_known = mention.is_new or (mention.ref == s.THIS and use.want == "card")
        if is_known and not (mention.is_new and candidate.has_been("dealer")):
            return False  # the card itself has given that number
    if needs_a_creature(use):
        return mention.may_be(types.CREATURE) or mention.becomes & types.CREATURE != 0
    if use.is_object_of(e.Attach) or use.is_object_of(e.Unattach):
        return mention.may_be(types.ARTIFACT | types.ENCHANTMENT)
    if is_put_onto_battlefield(use) or use.is_object_of(e.Cast) or _is_permitted(use):
        return not candidate.is_in_play()
    if use.is_object_of(e.Untap) and mention.is_new:
        return False
    if use.is_object_of(e.Move) and mention.is_new and mention.zone == terms.STACK:
        return False  # a copy of a spell would only cease to exist
    if use.is_dealer():
        return (
            mention.ref == s.THIS or mention.was_in in ("", mention.zone) or candidate.is_in_play()
        )
    if use.want == "permanent":
        return mention.may_be(types.PERMANENT) and mention.verb not in _BURIED
    return True


def needs_a_creature(use: Use) -> bool:
    if use.want == "creature" or use.is_object_of(e.Attach, "to"):
        return True
    predicate = use.predicate()
    return not any(isinstance(part, c.Retype) for part in predicate) and any(
        isinstance(part, (c.ModifyPT, e.Fight)) or getattr(part, "bit", 0) & _OF_CREATURES
        for part in predicate
    )


def is_put_onto_battlefield(use: Use) -> bool:
    return use.is_object_of(e.Move) and getattr(use.verb, "zone", "") == terms.BATTLEFIELD


def _is_permitted(use: Use) -> bool:
    return use.is_object_of(e.Apply, "to") and tree.contains(use.verb, Permission)
