"""Whether it would make sense to do to something what the verb of a pronoun does."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Permission
from manypaths.model.base import Ability, Node
from manypaths.oracle.binding.candidates import Candidate, Use
from manypaths.oracle.binding.mentions import AS_PERMANENT

_BURIED = ("destroyed", "milled", "discarded")
_OF_CREATURES = (
    terms.FLYING | terms.REACH | terms.FIRST_STRIKE | terms.DOUBLE_STRIKE | terms.MENACE
    | terms.TRAMPLE | terms.VIGILANCE | terms.DEFENDER | terms.LIFELINK | terms.DEATHTOUCH
)  # fmt: skip


def suits(candidate: Candidate, use: Use) -> bool:
    mention = candidate.latest
    if _is_plain_already(candidate, use):
        return False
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
        return mention.ref == s.THIS or mention.zone in (*AS_PERMANENT, terms.STACK)
    if use.is_object_of(e.PutCounters, "on") and mention.verb == "exiled":
        return True
    if use.want == "permanent":
        return mention.may_be(types.PERMANENT) and mention.verb not in _BURIED
    return True


def needs_a_creature(use: Use) -> bool:
    if use.want == "creature" or use.is_object_of(e.Attach, "to"):
        return True
    predicate = use.predicate()
    is_animated = any(isinstance(part, c.Retype) for part in predicate)
    return not is_animated and any(map(_is_for_creatures, predicate))


def _is_for_creatures(part: Node) -> bool:
    if isinstance(part, s.Pattern):
        return part.kind in (terms.ATTACK, terms.BLOCK)
    return isinstance(part, (c.ModifyPT, e.Fight)) or getattr(part, "bit", 0) & _OF_CREATURES != 0


def _is_plain_already(candidate: Candidate, use: Use) -> bool:
    """A card doesn't ask for its own mana value, its token's size, or who controls your things."""
    first = candidate.mentions[0]
    if s.ControllerOf(use.pronoun) in tree.walk(use.verb, Ability):
        is_found = any(isinstance(verb, e.Search) for verb in candidate.verbs())
        return first.is_new or first.from_top or is_found
    if use.want == "card" and first.ref == s.THIS:
        return True
    asked = use.verb.condition if isinstance(use.verb, e.If) else None
    if first.ref == s.THIS and first.zone == terms.STACK and isinstance(asked, s.Matches):
        return asked.ref == use.pronoun and isinstance(asked.filter, s.OfType)
    is_copy = any(isinstance(verb, e.Create) and verb.original for verb in candidate.verbs())
    if is_copy and candidate.latest.pronoun:
        return False  # the text has not said what it is like
    is_described = first.is_new and (first.types != 0 or s.Is("token") not in first.called)
    return use.want in ("creature", "card") and is_described and not candidate.has_been("dealer")


def is_put_onto_battlefield(use: Use) -> bool:
    return use.is_object_of(e.Move) and getattr(use.verb, "zone", "") == terms.BATTLEFIELD


def _is_permitted(use: Use) -> bool:
    return use.is_object_of(e.Apply, "to") and tree.contains(use.verb, Permission)
