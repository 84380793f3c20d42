"""What "it", "that creature" and "that player" refer to."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ref
from manypaths.oracle.binding.mentions import EITHER, Mention, Mentions
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.drafts import Pronoun
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.parsing.parser import UnreadableError

_COPIABLE = (terms.STACK, terms.EXILE)
_USED_UP = ("sacrificed", "discarded", "milled")


def is_that(ref: object) -> bool:
    return isinstance(ref, Pronoun) and ref.word == "that"


def resolve(pronoun: Pronoun, scope: Scope, want: str, other_than: Ref | None) -> Mention:
    if pronoun.word == "itself" and scope.subject is not None and not scope.subject.plural:
        return scope.subject
    found = _referent(scope.mentions, pronoun, want, other_than)
    if found is not None and found.ref == s.CANDIDATE:
        if scope.candidates:
            raise UnreadableError("a pronoun differs from object to object, inside a filter")
        scope.candidate_was_meant = True
    is_linked = found is None or (found is scope.setting.paid and not scope.setting.is_spell())
    if is_linked and pronoun.word == "exiled":
        return Mention(s.Exiled(), terms.EXILE)  # 607.2a
    if found is None and pronoun.word == "its" and scope.mentions.seen:
        found = scope.mentions.seen[-1] if scope.mentions.seen[-1].verb == "sacrificed" else None
    if found is None:
        raise UnreadableError(f'"{pronoun.word}" has nothing to refer to')
    return replace(found, by_noun_only=False)


def _referent(
    mentions: Mentions, pronoun: Pronoun, want: str, other_than: Ref | None
) -> Mention | None:
    """`want` is "permanent", "spell" or empty, by what the verb can act on."""
    word = pronoun.word
    recent = [it for it in mentions.seen[::-1] if it.ref != other_than]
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
    chosen = [it for it in objects if word == "chosen" and it.chosen and it.verb != "sacrificed"]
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
