"""What "it", "that creature" and "that player" refer to.

The candidates are the things in scope that agree with the pronoun in kind and number. If there are
several, `preferences` may rule some out. Unless just one is left, the card is refused.
"""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ref
from manypaths.oracle.binding import preferences
from manypaths.oracle.binding.mentions import EITHER, Mention
from manypaths.oracle.binding.preferences import Candidate, Use
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.drafts import Pronoun
from manypaths.oracle.filters import conjuncts, implied_types, qualities
from manypaths.oracle.parsing.parser import UnreadableError

_OPPONENT = s.Among(s.OPPONENTS)
_THE_REST = Pronoun("looked at")
_IT = ("it", "its", "its controller")
_SINGULAR = (*_IT, "that", "player")
_COPIABLE = (terms.STACK, terms.EXILE)
_USED_UP = ("sacrificed", "discarded", "milled")


def is_that(ref: object) -> bool:
    return isinstance(ref, Pronoun) and ref.word == "that"


def resolve(pronoun: Pronoun, scope: Scope, want: str, other_than: Ref | None) -> Mention:
    """`want` is what the verb can act on, and `other_than` another of the verb's objects."""
    if pronoun.word == "itself" and scope.subject is not None and not scope.subject.plural:
        return replace(scope.subject, pronoun=pronoun)
    seen = [mention for mention in scope.mentions.seen if mention.ref != other_than]
    by_role = _BY_ROLE.get(pronoun.word)
    if by_role is None:
        found = _antecedent(Use(pronoun, want, scope.mentions.clauses), seen)
    else:
        found = by_role([mention for mention in seen if not mention.is_player()])
    if pronoun.word == "exiled" and (found is None or _was_paid_long_ago(found, scope)):
        return Mention(s.Exiled(), terms.EXILE)  # 607.2a
    if pronoun.word == "its controller" and scope.in_target and scope.candidates == 1:
        if found is not None:
            raise _in_doubt(pronoun)
        return Mention(s.CANDIDATE, EITHER)  # "target spell with ... in its controller's graveyard"
    if found is None:
        raise UnreadableError(f'"{pronoun.word}" has nothing to refer to')
    if found.ref == s.CANDIDATE:
        if scope.candidates:
            raise UnreadableError("a pronoun differs from object to object, inside a filter")
        scope.candidate_was_meant = True
    return replace(found, by_noun_only=False, pronoun=pronoun, role="")


def resolve_pair(pronoun: Pronoun, scope: Scope) -> tuple[Mention, Mention]:
    """ "Both cards" are two that would each be "that card"."""
    use = Use(replace(pronoun, word="that"), "", scope.mentions.clauses)
    agreeing = [mention for mention in scope.mentions.seen if _agrees(mention, use)]
    pair = preferences.innermost_clause(_candidates(agreeing, agreeing), use)
    if len(pair) != 2 or any(one.latest.plural for one in pair):
        raise UnreadableError('which two things "both" refers to is in doubt')
    return pair[0].latest, pair[1].latest


def _in_doubt(pronoun: Pronoun) -> UnreadableError:
    return UnreadableError(f'"{pronoun.word}" could refer to more than one thing')


def _was_paid_long_ago(found: Mention, scope: Scope) -> bool:
    paid = scope.setting.paid
    return paid is not None and found.ref == paid.ref and not scope.setting.is_spell()


def _antecedent(use: Use, seen: list[Mention]) -> Mention | None:
    agreeing = [mention for mention in seen if _agrees(mention, use)]
    if use.pronoun.word == "its" and not agreeing:
        agreeing = [mention for mention in seen if mention.verb == "sacrificed"]  # 608.2h
    candidates = _candidates([one for one in agreeing if not _is_too_many(one, use)], agreeing)
    remaining = preferences.narrow(candidates, use)
    if len(remaining) > 1:
        raise _in_doubt(use.pronoun)
    since = agreeing[remaining[0].place :] if remaining else agreeing
    if any(_is_too_many(one, use) and not _is_passed_over(one, use) for one in since):
        raise UnreadableError("a singular pronoun stands for several things")
    if remaining and preferences.is_in_doubt(remaining[0], candidates, use):
        raise _in_doubt(use.pronoun)
    return remaining[0].latest if remaining else None


def _candidates(mentions: list[Mention], in_order: list[Mention]) -> list[Candidate]:
    places = {id(mention): place for place, mention in enumerate(in_order)}
    groups: dict[Ref, list[Mention]] = {}
    for mention in mentions:
        groups.setdefault(mention.ref, []).append(mention)
    return [Candidate(tuple(group), places[id(group[-1])]) for group in groups.values()]


def _is_too_many(mention: Mention, use: Use) -> bool:
    """A group is no candidate for "it", though "it" may mean each of them, so it casts doubt."""
    is_singular = use.pronoun.word in _SINGULAR or mention.is_player()
    return mention.plural and is_singular


def _is_passed_over(group: Mention, use: Use) -> bool:
    """Whether a group casts no such doubt: it is "the rest", or new or counted, for "that"."""
    return group.pronoun == _THE_REST or (group.is_new and is_that(use.pronoun))


def _agrees(mention: Mention, use: Use) -> bool:
    pronoun, word = use.pronoun, use.pronoun.word
    if mention.is_player():
        is_any_player = s.Is("player") in mention.called and _OPPONENT not in mention.called
        return word in ("player", "them or player") and not (
            pronoun.title == "opponent" and is_any_player
        )
    if word in ("them", "them or player"):
        was_counted = mention.is_new and word == "them"
        return mention.plural and (was_counted or not mention.by_noun_only)
    if word == "either":
        return mention.zone == EITHER
    if word in _IT:
        return _could_be_it(mention, word, use.want)
    if word in ("that", "those"):
        return (word == "that" or mention.plural) and _could_be_that(mention, pronoun)
    is_chosen = word == "chosen" and mention.chosen and mention.verb != "sacrificed"
    was_done = word == mention.verb or is_chosen
    return was_done and pronoun.plural in (None, mention.plural) and _answers_to(mention, pronoun)


def _could_be_it(mention: Mention, word: str, want: str) -> bool:
    if mention.by_noun_only or (want == "spell" and mention.zone not in _COPIABLE):
        return False
    if mention.ref != s.THIS:
        return want != "permanent" or mention.verb not in _USED_UP
    if want == "creature":
        return mention.may_be(types.CREATURE)
    return word != "its controller"  # that would be "you"


def _could_be_that(mention: Mention, pronoun: Pronoun) -> bool:
    if mention.ref in (s.THIS, s.DEALER) or (mention.by_kind_only and pronoun.noun == s.ANYTHING):
        return False
    if s.Is("token") in conjuncts(pronoun.noun) and mention.zone not in (terms.BATTLEFIELD, EITHER):
        return False
    if pronoun.zone == "card" and mention.is_new and not mention.by_noun_only:
        return False  # 111.6
    if pronoun.zone == terms.STACK and mention.verb == "countered":
        return True
    if pronoun.zone == terms.STACK or mention.zone == terms.STACK:
        return pronoun.zone == mention.zone or (pronoun.zone == "card" and not mention.types)
    says_which = pronoun.zone == "card" or implied_types(pronoun.noun) == types.CREATURE
    if mention.zone == EITHER and mention.chosen and says_which:
        return False  # "any target" is "that permanent or player"
    return _answers_to(mention, pronoun)


def _answers_to(mention: Mention, pronoun: Pronoun) -> bool:
    """Whether the text has said of something all that "that Goblin" or "the exiled land" says."""
    wanted = implied_types(pronoun.noun)
    said = {part for part in qualities(pronoun.noun) if not isinstance(part, s.OfType)}
    known = {*mention.called, s.Is(mention.verb), s.Is("spell")}
    return (not wanted or mention.may_be(wanted)) and said <= known


# Words that name a part in the sentence, so that there is nothing to choose between.


def _compared(objects: list[Mention]) -> Mention | None:
    """ "Lesser" is than what the ability is about, if nothing else has been spoken of since."""
    is_topic = objects and objects[-1].ref in (s.SUBJECT, s.THIS) and not objects[-1].plural
    return objects[-1] if is_topic else None


def _attacker(objects: list[Mention]) -> Mention | None:
    """ "The player it's attacking" is that of the event's attacker, or else of the source."""
    parties = [one for one in objects if one.ref == s.SUBJECT and not one.by_noun_only]
    attackers = parties or [one for one in objects if one.ref == s.THIS]
    return attackers[-1] if attackers and not attackers[-1].plural else None


def _looked_at(objects: list[Mention]) -> Mention | None:
    """ "The rest" are those not chosen, which the engine knows as those not yet moved."""
    for mention in reversed(objects):
        if mention.from_top:
            return mention
        if mention.by_noun_only or mention.ref == s.THIS:
            continue
        is_pile = mention.plural and mention.chosen and mention.zone == terms.GRAVEYARD
        if is_pile and not mention.verb and mention is not objects[-1]:
            return mention
        if mention.verb not in ("moved", "exiled", "entered") and not mention.chosen:
            return None
    return None


_BY_ROLE = {"compared": _compared, "attacker": _attacker, "looked at": _looked_at}
