"""What "it", "that creature" and "that player" may refer to. Where in doubt, nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Filter, Ref
from manypaths.oracle.drafts import Pronoun
from manypaths.oracle.parsing.parser import UnreadableError

EITHER = "player or permanent"
_COPIABLE = (terms.STACK, terms.EXILE)
_USED_UP = ("sacrificed", "discarded", "milled")


@dataclass(frozen=True)
class Mention:
    """Something that the text has spoken of. `verb` is what was last done to it."""

    ref: Ref
    zone: str
    types: int = 0  # the card types it is known to be among; 0 for any
    plural: bool = False
    verb: str = ""
    by_noun_only: bool = False  # "it" passes over this
    from_top: bool = False
    was_in: str = ""  # before that verb
    chosen: bool = False
    is_new: bool = False  # it has been created, or only counted
    called: tuple[Filter, ...] = ()  # what an event says of it, besides its card types
    by_kind_only: bool = False  # "those cards" passes over this, and "those land cards" doesn't

    def is_player(self) -> bool:
        return self.zone == terms.PLAYERS


def implied_types(test: Filter) -> int:
    """The card types that a filter asks for, by name or through a subtype."""
    if isinstance(test, s.OfType):
        return test.types & types.CARD_TYPES
    if isinstance(test, s.OfSubtype):
        return types.owning_types(test.subtype)
    found = 0
    for part in test.parts if isinstance(test, (s.And, s.Or)) else ():
        found |= implied_types(part)
    for part in test.parts if isinstance(test, s.And) else ():
        if isinstance(part, s.Not) and isinstance(part.part, s.OfType):
            found = found & ~part.part.types or found
    return found


def conjuncts(test: Any) -> tuple[Any, ...]:
    return test.parts if isinstance(test, s.And) else (test,)


def zone_of(zones: tuple[str, ...]) -> str:
    if len(zones) == 1:
        return zones[0]
    return EITHER if terms.PLAYERS in zones else "several"


class Mentions:
    """The mentions so far, the latest last."""

    def __init__(self, seen: list[Mention] | None = None) -> None:
        self.seen = seen or []

    def add(self, mention: Mention) -> None:
        self.seen.append(mention)

    def update(self, ref: Ref, zone: str, verb: str) -> None:
        """Note where something has been put."""
        self.seen = [
            replace(it, zone=zone, verb=verb, was_in=it.zone) if it.ref == ref else it
            for it in self.seen
        ]

    def take_back(self, earlier: list[Mention], targets: Sequence[Ref]) -> None:
        """Forget all since but its targets, for an instruction that happens instead."""
        aimed = [it for it in self.seen if it.ref in targets]
        self.seen = earlier + [
            replace(it, zone=it.was_in, verb="", was_in="") if it.was_in else it for it in aimed
        ]

    def resolve(self, pronoun: Pronoun, want: str, other_than: Ref | None) -> Mention | None:
        """`want` is "permanent", "spell" or empty, by what the verb can act on."""
        word = pronoun.word
        recent = [it for it in self.seen[::-1] if it.ref != other_than]
        objects = [it for it in recent if not it.is_player()]
        if word == "player":
            return _single(next((it for it in recent if it.is_player()), None))
        if word == "them or player":
            found = next(
                (it for it in recent if it.is_player() or (it.plural and not it.by_noun_only)), None
            )
            return _single(found) if found is not None and found.is_player() else found
        if word == "them":
            return next((it for it in objects if it.plural and not it.by_noun_only), None)
        if word == "either":
            return next((it for it in objects if it.zone == EITHER), None)
        if word in ("that", "those"):
            fitting = [it for it in objects if _fits(it, pronoun)]
            said = conjuncts(pronoun.noun)  # "that Archer", "the blocking creature"
            named = [it for it in fitting if set(it.called) & set(said)]
            if not named and fitting and fitting[0].ref == s.SUBJECT and fitting[0].called:
                named = [it for it in fitting if it.ref == s.OTHER and it.types]
            if pronoun.zone == "card":
                named = named or [it for it in fitting if it.verb == "drawn" and not it.plural]
            fitting = sorted(named or fitting, key=lambda it: _is_unlikely(it, pronoun))
            if word == "those":
                fitting.sort(key=lambda it: it.is_new and it.by_noun_only)  # those counted, last
                return next((it for it in fitting if it.plural), None)
            return _single(next((it for it in fitting if not (it.plural and it.is_new)), None))
        if word == "compared":  # "lesser" is than what the ability is about
            parties = [it for it in objects if it.ref in (s.SUBJECT, s.THIS)]
            return _single(parties[0]) if parties and parties[0] is objects[0] else None
        if word == "looked at":
            return _looked_at(objects)
        if word == "attacker":
            parties = [it for it in objects if it.ref == s.SUBJECT and not it.by_noun_only]
            return _single(next(iter(parties or [it for it in objects if it.ref == s.THIS]), None))
        if word in ("it", "its", "its controller"):
            return _single(next((it for it in objects if _could_be_it(it, word, want)), None))
        chosen = [
            it for it in objects if word == "chosen" and it.chosen and it.verb != "sacrificed"
        ]
        fitting = [it for it in objects if word == it.verb or it in chosen]
        return next((it for it in fitting if pronoun.plural in (None, it.plural)), None)


def _single(mention: Mention | None) -> Mention | None:
    if mention is not None and mention.plural:
        raise UnreadableError("a singular pronoun stands for several things")
    return mention


def _could_be_it(mention: Mention, word: str, want: str) -> bool:
    if mention.by_noun_only or (want == "spell" and mention.zone not in _COPIABLE):
        return False
    if want == "permanent" and mention.verb in _USED_UP and mention.ref != s.THIS:
        return False
    if mention.ref != s.THIS:
        return True
    if want == "creature":
        return not mention.types or mention.types & types.CREATURE != 0
    return word != "its controller"


def _fits(mention: Mention, pronoun: Pronoun) -> bool:
    if mention.ref == s.THIS or (mention.by_kind_only and pronoun.noun == s.ANYTHING):
        return False
    if s.Is("token") in conjuncts(pronoun.noun) and mention.zone not in (terms.BATTLEFIELD, EITHER):
        return False
    if pronoun.zone == terms.STACK and mention.verb == "countered":
        return True
    if pronoun.zone == terms.STACK or mention.zone == terms.STACK:
        return pronoun.zone == mention.zone or (pronoun.zone == "card" and not mention.types)
    wanted = implied_types(pronoun.noun)
    if (
        mention.zone == EITHER
        and mention.chosen
        and (wanted == types.CREATURE or pronoun.zone == "card")
    ):
        return False  # "any target" is "that permanent or player"
    return not wanted or not mention.types or wanted & mention.types != 0


def _is_unlikely(mention: Mention, pronoun: Pronoun) -> bool:
    """A target that is still in play is hardly "that card", nor any old card "that creature"."""
    if pronoun.zone == "card":
        return mention.zone == terms.BATTLEFIELD and mention.chosen and not mention.verb
    is_exiled = mention.was_in == terms.GRAVEYARD and mention.zone == terms.EXILE
    is_any_card = is_exiled or mention.verb == "drawn"
    return is_any_card and not mention.types and implied_types(pronoun.noun) != 0


def _looked_at(objects: list[Mention]) -> Mention | None:
    """ "The rest" are those not chosen, which the engine knows as those not yet moved."""
    for mention in objects:
        if mention.from_top:
            return mention
        if mention.by_noun_only or mention.ref == s.THIS:
            continue
        is_pile = mention.plural and mention.chosen and mention.zone == terms.GRAVEYARD
        if is_pile and not mention.verb and mention is not objects[0]:
            return mention
        if mention.verb not in ("moved", "exiled", "entered") and not mention.chosen:
            return None
    return None
