"""Whether a pronoun could stand for something at all, by its kind, number and description."""

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.candidates import Use
from manypaths.oracle.binding.mentions import EITHER, Mention
from manypaths.oracle.filters import conjuncts, implied_types, qualities

IT = ("it", "its", "its controller")
_OPPONENT = s.Among(s.OPPONENTS)
_COPIABLE = (terms.STACK, terms.EXILE)
_USED_UP = ("sacrificed", "discarded", "milled", "drawn")


def agrees(mention: Mention, use: Use) -> bool:
    pronoun, word = use.pronoun, use.pronoun.word
    if word == "players":
        return mention.is_player() and mention.plural
    if mention.is_player():
        is_any_player = s.Is("player") in mention.called and _OPPONENT not in mention.called
        is_misnamed = pronoun.title == "opponent" and is_any_player
        return word in ("player", "them or player") and not is_misnamed
    if word in ("them", "them or player"):
        was_counted = mention.is_new and word == "them"
        return mention.plural and (was_counted or not mention.by_noun_only)
    if word == "either":
        return mention.zone == EITHER
    if word in IT:
        return _could_be_it(mention, use)
    if word in ("that", "those"):
        return (word == "that" or mention.plural) and _could_be_that(mention, pronoun)
    is_chosen = word == "chosen" and mention.chosen and mention.verb != "sacrificed"
    was_done = word == mention.verb or is_chosen
    return was_done and pronoun.plural in (None, mention.plural) and _answers_to(mention, pronoun)


def _could_be_it(mention: Mention, use: Use) -> bool:
    if mention.by_noun_only and mention.role != "second party":
        return False
    if use.want == "spell":
        return mention.zone in _COPIABLE
    if mention.ref != s.THIS:
        return use.want != "permanent" or mention.verb not in _USED_UP
    if use.want == "creature":
        return mention.may_be(types.CREATURE)
    if use.want == "card" or (use.want == "permanent" and not use.is_dealer()):
        return mention.may_be(types.PERMANENT)
    return use.pronoun.word != "its controller"  # that would be "you"


def _could_be_that(mention: Mention, pronoun: d.Pronoun) -> bool:
    if mention.ref in (s.THIS, s.DEALER) or (mention.by_kind_only and pronoun.noun == s.ANYTHING):
        return False
    if s.Is("token") in conjuncts(pronoun.noun) and mention.zone not in (terms.BATTLEFIELD, EITHER):
        return False
    if pronoun.zone == "card" and mention.is_new and not mention.by_noun_only:
        return False  # 111.6
    if pronoun.zone == terms.STACK and mention.verb == "countered":
        return True
    if pronoun.zone == terms.STACK == mention.was_in and mention.verb == "exiled":
        return True
    if pronoun.zone == terms.STACK or mention.zone == terms.STACK:
        return pronoun.zone == mention.zone or (pronoun.zone == "card" and not mention.types)
    says_which = pronoun.zone == "card" or implied_types(pronoun.noun) == types.CREATURE
    if mention.zone == EITHER and mention.chosen and says_which:
        return False  # "any target" is "that permanent or player"
    return _answers_to(mention, pronoun)


def _answers_to(mention: Mention, pronoun: d.Pronoun) -> bool:
    """Whether the text has said of something all that "that Goblin" or "the exiled land" says."""
    wanted = implied_types(pronoun.noun)
    said = {part for part in qualities(pronoun.noun) if not isinstance(part, s.OfType)}
    done = {part for part in said if isinstance(part, s.Is) and part.status == mention.verb}
    known = {*qualities(s.And(mention.called)), *done, s.Is("spell")}
    return (not wanted or mention.may_be(wanted)) and said <= known


def is_too_narrow(noun: Filter, mention: Mention) -> bool:
    """As "that land" is for "target creature or land", which may be no land."""
    wanted = implied_types(noun)
    if not wanted or not mention.types or not mention.called or mention.becomes & wanted:
        return False
    return not _is_surely(s.And(mention.called), wanted)


def _is_surely(test: Filter, wanted: int) -> bool:
    if test == s.ITSELF:
        return True  # "this creature or another creature"
    if isinstance(test, s.And) and any(_is_surely(part, wanted) for part in test.parts):
        return True
    if isinstance(test, s.Or):
        return all(_is_surely(part, wanted) for part in test.parts)
    kinds = implied_types(test) & ~types.KINDRED
    return kinds != 0 and kinds & ~wanted == 0
