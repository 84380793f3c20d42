"""More or less life, counters and tokens."""

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.abilities import Replacement
from manypaths.model.base import Amount
from manypaths.oracle.grammar.nouns.kinds import IS_PLAYER, ME
from manypaths.oracle.grammar.nouns.targets import OPPONENT
from manypaths.oracle.parsing.phrases import Phrase

# Amounts
more = Phrase("more", "twice that much")
more.add("twice that much|many", s.Product(s.Const(2), s.ThatMuch()))
more.add("three times that much|many", s.Product(s.Const(3), s.ThatMuch()))
more.add("that many plus <number>", lambda number: s.Sum(s.ThatMuch(), number))
GAIN = s.Pattern(terms.GAIN_LIFE, player=ME)


def scale(event: s.Pattern, amount: Amount) -> Replacement:
    return Replacement(event, e.SetAmount(amount))


replacement = Phrase("amount-replacement")
replacement.add(
    "if you would gain life , you gain <more> life instead .", lambda it: scale(GAIN, it)
)
replacement.add(
    "if you would gain life , you gain that much life plus <number> instead .",
    lambda number: scale(GAIN, s.Sum(s.ThatMuch(), number)),
)
replacement.add(
    "if one or more <counter> would be put on <permanent> ,"
    " <more> <counter> are put on ( it / that creature ) instead .",
    lambda kind, on, amount, put: (
        scale(s.Pattern(terms.COUNTERS, on.filter, detail=kind), amount) if put == kind else None
    ),
)
replacement.add(
    "if an effect would put one or more counters on <permanent> ,"
    " it puts <more> of those counters on that permanent instead .",
    lambda on, amount: scale(s.Pattern(terms.COUNTERS, on.filter, origin="effect"), amount),
)
replacement.add(
    "if ( an effect would create one or more tokens under your control , it creates <more> of those"
    " tokens / one or more tokens would be created under your control , <more> of those tokens are"
    " created ) instead .",
    lambda amount: scale(s.Pattern(terms.CREATE, player=ME), amount),
)

counted = Phrase("counted", "a permanent or player")

# Counters
_HOLDER = s.Or((IS_PLAYER, s.OfType(types.PERMANENT)))
counted.add("a permanent or player", _HOLDER)
counted.add("<permanent> or on yourself", lambda it: s.Or((it.filter, ME)))
counted.add("<permanent>", lambda it: None if it.merged else it.filter)
_EACH_KIND = "of each of those kinds of counters"
_THERE = "( it / that permanent [or player] / that creature )"
replacement.add(
    f"if you would put one or more counters on <counted> , put <more> {_EACH_KIND} on {_THERE}"
    " instead .",
    lambda on, amount: a.Replacement(s.Pattern(terms.COUNTERS, on, ME), e.SetAmount(amount)),
)
replacement.add(
    f"if an opponent would put one or more counters on <counted> , they put half that many"
    f" {_EACH_KIND} on {_THERE} instead <rounding> .",
    lambda on, way: a.Replacement(
        s.Pattern(terms.COUNTERS, on, OPPONENT), e.SetAmount(s.Half(s.ThatMuch(), way == "up"))
    ),
)
replacement.add(
    f"if one or more counters would be put on <counted> , <more> {_EACH_KIND} are put on {_THERE}"
    " instead .",
    lambda on, amount: a.Replacement(s.Pattern(terms.COUNTERS, on), e.SetAmount(amount)),
)
