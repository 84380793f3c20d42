"""What a condition can say that a player has: "25 or more life"."""

from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Ref
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.values.comparisons import Test, there_are
from manypaths.oracle.grammar.values.counting import PARTY
from manypaths.oracle.parsing.phrases import Phrase


def about(player: Ref, condition: Condition | None) -> Condition | None:
    """A condition on a player as `Candidate`; "an opponent" means any one of them."""
    return None if condition is None else s.Matches(player, s.Satisfies(condition))


def controls(player: Ref, counted: tuple[Noun, Test]) -> Condition | None:
    if counted[0].zones != (terms.BATTLEFIELD,):
        return None
    if player not in (s.OPPONENTS, s.EVERYONE):
        return there_are(counted, s.ControlledBy(player))
    return about(player, there_are(counted, s.ControlledBy(s.CANDIDATE)))


LIFE = s.Stat("life", s.CANDIDATE)
STARTING = s.Stat("starting life", s.CANDIDATE)
WANING = s.Compare(s.Product(s.Const(2), LIFE), "<", STARTING)
MOST_LIFE = s.Compare(LIFE, "=", s.Stat("life", s.EVERYONE, True))

# What is said of a player, who is the `Candidate`.
standing = Phrase("standing", "25 or more life")
standing.add("<comparison> life", lambda test: s.Compare(s.Stat("life", s.CANDIDATE), *test))


def _hand_of(player: Ref) -> Amount:
    return s.Count(s.All(s.OwnedBy(player), (terms.HAND,)))


standing.add("the most life or is|are tied for most life", MOST_LIFE)
standing.add(
    "<comparison> opponents",
    lambda test: s.Compare(s.Count(s.Only(s.EVERYONE, s.Not(s.Among(s.CANDIDATE)))), *test),
)
standing.add("the city 's blessing", s.some(s.Marked("city's blessing", s.CANDIDATE)))
standing.add("an enduring story", s.some(s.Marked("enduring story", s.CANDIDATE)))
standing.add("the initiative", s.Matches(s.CANDIDATE, s.Is("initiative")))
standing.add("max speed", s.Compare(s.Marked("speed", s.CANDIDATE), "=", s.Const(4)))
standing.add(
    "<comparison> <noun> in their graveyard",
    lambda test, noun: (
        None
        if noun.zones
        else there_are((Noun(noun.filter, (terms.GRAVEYARD,)), test), s.OwnedBy(s.CANDIDATE))
    ),
    "two or more cards in their graveyard",
)
standing.add("a|an <counter>", lambda kind: s.some(s.CountersOn(kind, s.CANDIDATE)))
standing.add(
    "<comparison> <counter>",
    lambda test, kind: s.Compare(s.CountersOn(kind, s.CANDIDATE), *test),
)


@standing.rule("<quantified> in hand", "no cards in hand")
def _in_hand(counted: tuple[Noun, Test]) -> Condition | None:
    noun, test = counted
    if noun.zones:
        return None
    return there_are((Noun(noun.filter, (terms.HAND,)), test), s.OwnedBy(s.CANDIDATE))


def _is_yours(noun: Noun) -> bool:
    parts = noun.filter.parts if isinstance(noun.filter, s.And) else (noun.filter,)
    return s.OwnedBy(s.YOU) in parts


standing.add(
    "<quantified>",
    lambda counted: (
        there_are(counted)
        if counted[0].zones in ((terms.HAND,), (terms.GRAVEYARD,), (terms.LIBRARY,))
        and _is_yours(counted[0])
        else None
    ),
    "seven or more cards in your graveyard",
)
standing.add("a full party", s.Compare(PARTY, "=", s.Const(4)))
standing.add(
    "at least <number> life more than your starting life total",
    lambda more: s.Compare(LIFE, ">=", s.Sum(STARTING, more)),
)
# Whom a player, who is the `Candidate`, is compared with.
rivals = Phrase("rivals", "you")
rivals.add("<player>", lambda players: players)
rivals.add("each other player", s.Only(s.EVERYONE, s.Not(s.Among(s.CANDIDATE))), prefer=SET_PHRASE)


def more_than(amount: Amount, others: Ref) -> Condition:
    """`amount` is measured of the `Candidate`, and of each of the others."""
    return s.Compare(amount, ">", s.Across("greatest", others, amount))


standing.add("more life than <rivals>", partial(more_than, LIFE))
standing.add(
    "more life than another of your opponents",
    s.Compare(LIFE, ">", s.Across("least", s.OPPONENTS, LIFE)),
)
standing.add(
    "less life than <rivals>", lambda others: s.Compare(LIFE, "<", s.Across("least", others, LIFE))
)
standing.add(
    "exactly <number> or [exactly] <number> cards in hand",
    lambda *sizes: s.AnyOf(tuple(s.Compare(_hand_of(s.CANDIDATE), "=", size) for size in sizes)),
)
standing.add("more cards in [their] hand than <rivals>", partial(more_than, _hand_of(s.CANDIDATE)))
