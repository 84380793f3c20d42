"""When a rival has so good a claim to a pronoun that no preference can be trusted."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree, types
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.candidates import Candidate, Use
from manypaths.oracle.binding.sense import suits


def is_in_doubt(favored: Candidate, candidates: list[Candidate], use: Use) -> bool:
    rivals = [candidate for candidate in candidates if candidate is not favored]
    return any(claim(rival, favored, use) for claim in _CLAIMS for rival in rivals)


def _makes_better_sense(rival: Candidate, favored: Candidate, use: Use) -> bool:
    """ "When this creature enters, untap target land. It gets +1/+1"."""
    return suits(rival, use) and not suits(favored, use)


def _may_be_the_measure(rival: Candidate, favored: Candidate, use: Use) -> bool:
    """ "Whenever a creature dies, target creature gets +X/+X, where X is its power"."""
    if use.want != "creature" or not rival.is_called(types.CREATURE):
        return False
    is_aside = use.is_demonstrative() or isinstance(use.verb, (d.Where, e.PutCounters))
    is_gone = rival.latest.has_left or rival.latest.verb == "sacrificed"
    if is_gone and not use.is_demonstrative():
        return is_aside or not favored.has_been("dealer")
    return is_aside and rival.has_been("first party") and not favored.has_been("second party")


def _is_not_the_payment(rival: Candidate, favored: Candidate, use: Use) -> bool:
    """ "Untap target creature. You may tap a creature. If you do, it gains flying"."""
    payment = favored.latest
    was_paid = payment.verb in ("tapped", "discarded", "moved") and payment.pronoun is None
    offers = [clause.draft for clause in payment.clauses if isinstance(clause.draft, e.May)]
    is_price = any(tree.contains(offer.action, s.Choice) for offer in offers)
    return use.pronoun == d.IT and was_paid and is_price and suits(rival, use)


def _is_a_token_or_not(rival: Candidate, favored: Candidate, use: Use) -> bool:
    """A new creature token draws "it" to itself, while a Clue or a Treasure may well not."""
    if use.pronoun != d.IT or not suits(rival, use):
        return False
    if favored.latest.is_new and not favored.latest.pronoun:
        return not favored.latest.may_be(types.CREATURE)
    return rival.latest.is_new and rival.is_called(types.CREATURE) and rival.place > favored.place


def _may_be_coming_back(rival: Candidate, favored: Candidate, use: Use) -> bool:
    """ "Whenever a creature dies, you may exile this creature. If you do, return it ..."."""
    return use.is_object_of(e.Move) and rival.latest.has_left and favored.latest.ref == s.THIS


def _is_another_player(rival: Candidate, favored: Candidate, use: Use) -> bool:
    """Whoever acts is usually "they", and "that player" is usually the one in the event."""
    player = favored.latest
    if not use.pronoun.title or player.ref == s.CANDIDATE:
        return False
    if player.ref == s.ACTOR and rival.latest.ref == s.PLAYER and rival.latest.by_noun_only:
        return False  # "at the beginning of each end step" speaks of no player
    if player.ref == s.ACTOR:
        return rival.latest.clauses != player.clauses[:-1]  # they are not the one who is acting
    is_each = any(isinstance(clause.draft, d.Each) for clause in player.clauses)
    return rival.latest.ref in (s.PLAYER, s.OTHER, s.SUBJECT) and not is_each


_CLAIMS = (
    _makes_better_sense,
    _may_be_the_measure,
    _is_not_the_payment,
    _is_a_token_or_not,
    _may_be_coming_back,
    _is_another_player,
)
