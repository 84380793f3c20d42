"""What a condition can say of a player, and of how many of something there are."""

from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.oracle.drafts import IT, Noun, ThisWay
from manypaths.oracle.grammar.amounts import count_of
from manypaths.oracle.grammar.kinds import (
    OTHER,
    narrowed,
)
from manypaths.oracle.grammar.references import is_several
from manypaths.oracle.parsing.phrases import Phrase

YOUR_TURN = s.Matches(s.ActivePlayer(), s.Among(s.YOU))
Test = tuple[str, Amount]

# How many of something there are: "a", "no other", "two or more". It yields (noun, test).
quantified = Phrase("quantified", "a creature")
quantified.add("a|an <noun>", lambda noun: (noun, (">=", s.ONE)))
quantified.add("another <noun>", lambda noun: (narrowed(noun, OTHER), (">=", s.ONE)))
quantified.add(
    "no ?other <noun>", lambda other, it: (narrowed(it, OTHER) if other else it, ("=", s.ZERO))
)
quantified.add(
    "<comparison> ?other <noun>",
    lambda test, other, it: (narrowed(it, OTHER) if other else it, test),
    "two or more creatures",
)


def there_are(counted: tuple[Noun, Test], *tests: Filter) -> Condition | None:
    number = count_of(narrowed(counted[0], *tests))
    return None if number is None else s.Compare(number, *counted[1])


def about(player: Ref, condition: Condition | None) -> Condition | None:
    """A condition on a player as `Candidate`; "an opponent" means any one of them."""
    return None if condition is None else s.Matches(player, s.Satisfies(condition))


def controls(player: Ref, counted: tuple[Noun, Test]) -> Condition | None:
    if counted[0].zones != (terms.BATTLEFIELD,):
        return None
    if player not in (s.OPPONENTS, s.EVERYONE):
        return there_are(counted, s.ControlledBy(player))
    return about(player, there_are(counted, s.ControlledBy(s.CANDIDATE)))


def this_turn(kind: int, player: Ref) -> s.Pattern:
    return s.Pattern(kind, player=s.Among(player))


def _hand_of(player: Ref) -> Amount:
    return s.Count(s.All(s.OwnedBy(player), (terms.HAND,)))


def paid(keyword: str, spell: Ref) -> Condition:
    if spell in (s.THIS, IT):  # "it" may prove to be another object, which is then refused
        return s.Matches(spell, s.both(s.ITSELF, s.Satisfies(s.some(s.TimesPaid(keyword)))))
    return s.some(s.TimesPaid(keyword, spell))


_LIFE = s.Stat("life", s.CANDIDATE)
MOST_LIFE = s.Compare(_LIFE, "=", s.Stat("life", s.EVERYONE, True))

someone = Phrase("someone", "you")
someone.add("<player>", lambda it: None if is_several(it) else it, "you")
someone.add("an opponent", s.OPPONENTS)
someone.add("a player", s.EVERYONE)

# What is said of a player, who is the `Candidate`.
standing = Phrase("standing", "25 or more life")
standing.add("<comparison> life", lambda test: s.Compare(s.Stat("life", s.CANDIDATE), *test))
standing.add(
    "more life than <player>",
    lambda other: s.Compare(s.Stat("life", s.CANDIDATE), ">", s.Stat("life", other, True)),
    "more life than you",
)
standing.add(
    "more cards in hand than <player>",
    lambda other: s.Compare(
        _hand_of(s.CANDIDATE), ">", s.Across("greatest", other, _hand_of(s.CANDIDATE))
    ),
    "more cards in hand than you",
)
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
    lambda test, it: (
        None
        if it.zones
        else there_are((Noun(it.filter, (terms.GRAVEYARD,)), test), s.OwnedBy(s.CANDIDATE))
    ),
    "two or more cards in their graveyard",
)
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


standing.add(
    "<quantified>",
    lambda it: (
        there_are(it)
        if it[0].zones in ((terms.HAND,), (terms.GRAVEYARD,)) and _is_yours(it[0])
        else None
    ),
    "seven or more cards in your graveyard",
)


def _is_yours(noun: Noun) -> bool:
    parts = noun.filter.parts if isinstance(noun.filter, s.And) else (noun.filter,)
    return s.OwnedBy(s.YOU) in parts


def at_least(test: Test) -> Test:
    return (">=", test[1]) if test[0] == "=" and test[1] != s.ZERO else test


def _did(verb: str, noun: Noun, *tests: Filter) -> Condition:
    return s.some(
        s.Count(s.Only(ThisWay(verb), s.both(noun.filter, s.ControlledBy(s.CANDIDATE), *tests)))
    )


# What a player, who is the `Candidate`, has just done.
done_this_way = Phrase("done-this-way", "sacrificed a creature this way")
for _word, _verb in (
    ("sacrifice(d)", "sacrificed"),
    ("discard(ed)", "discarded"),
    ("exile(d)", "exiled"),
):
    done_this_way.add(f"{_word} a|an <noun> this way", partial(_did, _verb))
done_this_way.add(
    "return(ed) a|an <noun> to your hand this way",
    lambda it: _did("moved", it, s.MovedTo(terms.HAND)),
)
done_this_way.add("put a|an <noun> onto the battlefield this way", partial(_did, "entered"))
Phrase("parity", "odd", lambda token: {"odd": True, "even": False}.get(token.word))
Phrase("cards-exiled", "exiled with it").add("exiled with ( it / <this> )", lambda _=None: True)
