"""Comparisons, and how many of something there are: "2 or less", "two or more creatures"."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import OTHER, count_of, narrowed
from manypaths.oracle.parsing.phrases import Phrase

comparison = Phrase("comparison", "2 or less")
comparison.add("<number> or less|fewer", lambda n: ("<=", n))
comparison.add("<number> or greater|more", lambda n: (">=", n))
comparison.add("x plus <number>", lambda more: ("=", s.Sum(s.X(), more)))
comparison.add("more than <number>", lambda n: (">", n))
comparison.add("negative", ("<", s.ZERO))
comparison.add("positive", (">", s.ZERO))
comparison.add("at least <number>", lambda n: (">=", n))
comparison.add("[exactly] <number>", lambda n: ("=", n))
comparison.add("( less than or equal to / equal to or less than ) <amount>", lambda n: ("<=", n))
comparison.add(
    "( greater than or equal to / equal to or greater than ) <amount>", lambda n: (">=", n)
)
comparison.add("less|fewer than <amount>", lambda n: ("<", n))
comparison.add("greater|more than <amount>", lambda n: (">", n))
comparison.add("equal to <amount>", lambda n: ("=", n))
comparison.add("at least <number> greater than <amount>", lambda more, n: (">=", s.Sum(n, more)))

stat = Phrase("stat", "power")
stat.add("power", "power")
stat.add("toughness", "toughness")
stat.add("loyalty", "loyalty")
stat.add("defense", "defense")
stat.add("base power", "base power")
stat.add("base toughness", "base toughness")
stat.add("mana value", "mana value")

extreme = Phrase("extreme", "greatest")
extreme.add("greatest|highest", "greatest")
extreme.add("least|lowest", "least")

shared = Phrase("shared", "color")
for _quality in ("color", "card type", "creature type", "land type", "permanent type"):
    shared.add(_quality, f"{_quality}s")


def happened(pattern: s.Pattern) -> Filter:
    return s.Satisfies(s.some(s.Occurrences(pattern)))


# Of a permanent, which entered in the turn in which its spell was cast.
WAS_CAST_THIS_TURN = s.both(s.Is("cast"), happened(s.Pattern(terms.ENTER, s.Among(s.CANDIDATE))))

Test = tuple[s.Comparison, Amount]

# How many of something there are: "a", "no other", "two or more". It yields (noun, test).
quantified = Phrase("quantified", "a creature")
quantified.add("a|an <noun>", lambda noun: (noun, (">=", s.ONE)))
quantified.add("another <noun>", lambda noun: (narrowed(noun, OTHER), (">=", s.ONE)))
quantified.add(
    "no ?other <noun>",
    lambda other, noun: (narrowed(noun, OTHER) if other else noun, ("=", s.ZERO)),
)
quantified.add(
    "<comparison> ?other <noun>",
    lambda test, other, noun: (narrowed(noun, OTHER) if other else noun, test),
    "two or more creatures",
)


def there_are(counted: tuple[Noun, Test], *tests: Filter) -> Condition | None:
    number = count_of(narrowed(counted[0], *tests))
    return None if number is None else s.Compare(number, *counted[1])
