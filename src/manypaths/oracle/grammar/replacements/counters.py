"""More or fewer counters than would be put on something."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.base import Amount
from manypaths.oracle.grammar.nouns.kinds import IS_OR_WAS_A_PERMANENT, IS_PLAYER, ME
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.replacements.amounts import halved, is_same_player, scale
from manypaths.oracle.parsing.phrases import Phrase

_EVERY_KIND = ""
_THERE = "( it / that creature|artifact / that permanent [or player] )"

holder = Phrase("counter-holder", "a permanent or player")
holder.add("a permanent or player", s.Or((IS_PLAYER, IS_OR_WAS_A_PERMANENT)))
holder.add("<permanent> or on yourself", lambda party: s.Or((party.in_its_zone(), ME)))
holder.add("<permanent>", lambda party: None if party.merged else party.in_its_zone())

kind_of_counter = Phrase("kind-of-counter", "+1/+1 counters")
kind_of_counter.add("<counter>", lambda kind: kind)
kind_of_counter.add("{e}", "energy")
kind_of_counter.add(
    "( counters / of those counters / of each of those kinds of counters )", _EVERY_KIND
)

would_get = Phrase("would-get-counters", "one or more counters would be put on a creature")
would_get.add(
    "one or more <kind-of-counter> would be put on <counter-holder>",
    lambda kind, on: s.Pattern(terms.COUNTERS, on, detail=kind),
)
would_get.add(
    "<anyone> would put one or more <kind-of-counter> on <counter-holder>",
    lambda player, kind, on: s.Pattern(terms.COUNTERS, on, player, detail=kind),
)
_MODULAR = s.All(
    s.both(s.Is("resolving"), s.Is("triggered ability"), s.HasKeyword("modular")), (terms.STACK,)
)
would_get.add(
    "a modular triggered ability would put one or more <kind-of-counter> on <counter-holder>",
    lambda kind, on: s.Pattern(
        terms.COUNTERS,
        s.both(on, s.Satisfies(s.some(s.Count(_MODULAR)))),
        cause="effect",
        detail=kind,
    ),
)
would_get.add(
    "an effect would put one or more <kind-of-counter> on <counter-holder>",
    lambda kind, on: s.Pattern(terms.COUNTERS, on, cause="effect", detail=kind),  # 614.16
)

other_number = Phrase("other-number-of-counters", "twice that many of those counters")
other_number.add("<more> <kind-of-counter>", lambda amount, kind: (amount, kind))
other_number.add("that many <kind-of-counter> <adjusted>", lambda kind, amount: (amount, kind))


def _changed(event: s.Pattern, counters: tuple[Amount, str]) -> Replacement | None:
    amount, kind = counters
    return scale(event, amount) if kind == event.detail else None


changed = Phrase("changed-counters")
changed.add(
    f"if <would-get-counters> , ( <other-number-of-counters> are put on {_THERE}"
    f" / it puts <other-number-of-counters> on {_THERE} ) instead",
    _changed,
    "if one or more counters would be put on a creature, twice that many counters are put on it"
    " instead",
    prefer=SET_PHRASE,
)
changed.add(
    f"if <would-get-counters> , ?they put <other-number-of-counters> on {_THERE} instead",
    lambda event, they, counters: (
        _changed(event, counters) if is_same_player(event.other, they) else None
    ),
    "if you would put one or more counters on a creature, put twice that many counters on it"
    " instead",
    prefer=SET_PHRASE,
)
changed.add(
    "if you would get one or more <kind-of-counter> , you get <other-number-of-counters> instead",
    lambda kind, counters: _changed(s.Pattern(terms.COUNTERS, ME, detail=kind), counters),
    "if you would get one or more counters, you get twice that many counters instead",
    prefer=SET_PHRASE,
)
changed.add(
    f"if <would-get-counters> , they put half that many <kind-of-counter> on {_THERE} instead"
    " <rounding>",
    lambda event, kind, rounding: _changed(event, (halved(rounding), kind)),
    "if an opponent would put one or more counters on a creature, they put half that many counters"
    " on it instead, rounded down",
)
