"""Conditions on how a spell was cast: "it was kicked"."""

from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.model.mana import ALL_COLORS, ALL_TYPES, COLORLESS, each_type
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import IT, AsCast, Pronoun
from manypaths.oracle.grammar.nouns.kinds import IS_OR_WAS_A_PERMANENT, YOURS
from manypaths.oracle.grammar.nouns.properties import held
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase


def paid(keyword: str, spell: Ref) -> Condition:
    if spell in (s.THIS, IT):  # "it" may prove to be another object, which is then refused
        return s.Matches(spell, s.both(s.ITSELF, s.Satisfies(s.some(s.TimesPaid(keyword)))))
    return s.some(s.TimesPaid(keyword, spell))


fact = Phrase("casting-fact")

# How a spell was cast.
for _words, _keyword in (("kicked", "kicker"), ("bargained", "bargain")):
    fact.add(
        f"<object> was {_words}", partial(paid, _keyword), f"it was {_words}", prefer=SET_PHRASE
    )
    fact.add(
        f"<object> wasn't {_words}",
        lambda spell, word=_keyword: s.Unless(paid(word, spell)),
        f"it wasn't {_words}",
        prefer=SET_PHRASE,
    )
fact.add(
    "<object> was kicked twice",
    lambda spell: s.Compare(s.TimesPaid("kicker", spell), ">=", s.Const(2)),
)
fact.add(
    "<object> was kicked with its <mana-cost> kicker",
    lambda spell, cost: paid(f"kicker {cost.text}", spell),
)


def cast_for(keyword: str, spell: Ref) -> Condition:
    """A copy's cost counts as paid, but it was not cast for it (707.10)."""
    return s.AllOf((paid(keyword, spell), s.Matches(spell, s.Is("cast"))))


fact.add("<object> was foretold", partial(cast_for, "foretell"), "it was foretold")  # 702.143c
fact.add("<object> escaped", partial(cast_for, "escape"))  # 702.138b
for _keyword in (
    "warp",
    "madness",
    "surge",
    "spectacle",
    "prowl",
    "emerge",
    "sneak",
    "mayhem",
    "freerunning",
    "dash",
    "blitz",
):
    fact.add(f"<object> was cast for its {_keyword} cost", partial(cast_for, _keyword))
    fact.add(
        f"<owning> {_keyword} cost was paid",
        lambda spell, word=_keyword: paid(word, IT if spell == Pronoun("its") else spell),
    )
_ENTERED = s.some(s.Occurrences(s.Pattern(terms.ENTER, s.ITSELF)))
fact.add("his|her sneak cost was paid this turn", s.AllOf((paid("sneak", s.THIS), _ENTERED)))
fact.add("the gift was promised", s.some(s.TimesPaid("gift")))
fact.add("the gift wasn't promised", s.Unless(s.some(s.TimesPaid("gift"))))
fact.add(
    "( ( this spell 's / his|her ) additional cost was paid"
    " / evidence was collected / a|an <head> was beheld )",
    lambda _=None: s.some(s.TimesPaid("additional")),
)
fact.add(
    "you revealed a|an <head> card or controlled a|an <head> as you cast this spell",
    lambda _, noun: s.AnyOf(
        (
            s.some(s.TimesPaid("additional")),
            AsCast(s.some(s.Count(s.All(s.both(noun.filter, YOURS))))),
        )
    ),
)
fact.add("<object> was cast", lambda spell: s.Matches(spell, s.Is("cast")))
fact.add("<object> wasn't cast", lambda spell: s.Matches(spell, s.Not(s.Is("cast"))))
fact.add("<object> was cast <cast-from>", s.Matches)
fact.add(
    "you cast this spell during your main phase",
    AsCast(s.AllOf((YOUR_TURN, s.During((terms.MAIN1, terms.MAIN2))))),
)
fact.add(
    "<mana> was spent to cast <object>",
    lambda mana, spell: s.AllOf(
        tuple(
            s.Compare(s.ManaSpent(spell, kind), ">=", s.Const(mana.count(kind)))
            for kind in sorted(set(mana))
        )
    ),
)
fact.add(
    "<comparison> mana was spent to cast <object>",
    lambda test, spell: s.Compare(s.ManaSpent(spell, ALL_TYPES), *test),
)
fact.add(
    "<comparison> <color> mana was spent to cast <object>",
    lambda test, color, spell: s.Compare(s.ManaSpent(spell, color), *test),
)
fact.add(
    "<comparison> colorless mana was spent to cast <object>",
    lambda test, spell: s.Compare(s.ManaSpent(spell, COLORLESS), *test),
)
fact.add(
    "at least <number> mana of the same color was spent to cast <object>",
    lambda least, spell: s.AnyOf(
        tuple(s.Compare(s.ManaSpent(spell, color), ">=", least) for color in each_type(ALL_COLORS))
    ),
)
fact.add(
    "<comparison> colors of mana were spent to cast <object>",
    lambda test, spell: s.Compare(s.ManaSpent(spell, ALL_COLORS, True), *test),
)
fact.add(
    "<mana> wasn't spent to cast <object>",
    lambda mana, spell: (
        s.Compare(s.ManaSpent(spell, mana[0]), "=", s.ZERO) if len(mana) == 1 else None
    ),
)
fact.add(
    "no mana was spent to cast <object>",
    lambda spell: s.Compare(s.ManaSpent(spell, ALL_TYPES), "=", s.ZERO),
)
fact.add(  # nothing is spent on what isn't cast
    "none of them were cast or no mana was spent to cast them",
    s.Compare(s.ManaSpent(d.THEM, ALL_TYPES), "=", s.ZERO),
)
fact.add(
    "no colored mana was spent to cast <object>",
    lambda spell: s.Compare(s.ManaSpent(spell, ALL_COLORS), "=", s.ZERO),
)


SNOW = s.OfType(types.SNOW)  # of the source of the mana that {S} stands for (107.4h)


def spent_from(source: Filter, spell: Ref) -> Amount:
    return s.ManaSpent(spell, ALL_TYPES, source=source)


mana_from = Phrase("mana-from", "mana from a Treasure")  # (what its source must be)
mana_from.add("mana from [a|an] <kind> source(s)", lambda noun: noun.filter)
mana_from.add(
    "mana from [a|an] <kind>",
    lambda noun: s.both(IS_OR_WAS_A_PERMANENT, noun.filter),  # 109.2
    mana_from.sample,
)
fact.add(
    "[<comparison>] <mana-from> was spent to cast <object>",
    lambda test, source, spell: s.Compare(spent_from(source, spell), *(test or (">=", s.ONE))),
)
countable = Phrase("casting-countable")
spent = Phrase("spent-countable", "mana from a Treasure spent to cast this spell")
countable.add("<spent-countable>", lambda amount: amount)
spent.add("<mana-from> [that was] spent to cast <object>", spent_from)
countable.add("<mana-from> spent to cast them", lambda source: spent_from(source, IT))
countable.add("mana spent to cast <object>", lambda spell: s.ManaSpent(spell, ALL_TYPES))


@fact.rule("{s} of any of <owning> colors was spent to cast it")
def _snow_of_its_color(spell: Ref) -> Condition:
    return s.AnyOf(
        tuple(
            s.AllOf(
                (
                    s.Matches(spell, s.OfColor(s.Fixed(color))),
                    s.some(s.ManaSpent(spell, color, source=SNOW)),
                )
            )
            for color in each_type(ALL_COLORS)
        )
    )


fact.add("{s} was spent to cast <object>", lambda spell: s.some(spent_from(SNOW, spell)))


@spent.rule("<mana> spent to cast <object>")
def _times_spent(mana: tuple[int, ...], spell: Ref) -> Amount | None:
    """Each mana counts toward only one "{G}{G}"."""
    amount = s.ManaSpent(spell, mana[0])
    if len(set(mana)) > 1:
        return None
    return amount if len(mana) == 1 else s.Quotient(amount, s.Const(len(mana)), False)


def _devoured(eater: Ref, kind: Filter) -> Amount:
    """702.82b."""
    meal = s.Pattern(terms.DEED, s.Among(eater), kind, detail="devours")
    return s.Occurrences(meal, s.Span("this game"))


countable.add(
    "<head> <object> devoured",
    lambda noun, eater: _devoured(s.THIS if eater == IT else eater, noun.filter),
    "creature it devoured",
)
fact.add(
    "<object> devoured a|an <head>",
    lambda eater, noun: s.some(_devoured(eater, noun.filter)),
    "it devoured a creature",
)
qualifier = Phrase("casting-qualifier")
qualifier.add(
    "using mana produced by <this>",
    lambda _: s.Satisfies(s.some(spent_from(s.ITSELF, s.CANDIDATE))),
)
qualifier.add("using teamwork", s.Satisfies(s.some(s.TimesPaid("teamwork", s.CANDIDATE))))
fact.add("the <mana-cost> cost was paid", d.PaidInstead)
fact.add("you cast <object>", lambda spell: d.CastByYou(spell, s.Is("cast")))
_FROM_YOUR_HAND = s.both(s.CastFrom(terms.HAND), s.OwnedBy(s.YOU))
fact.add("you cast <object> from your hand", lambda spell: d.CastByYou(spell, _FROM_YOUR_HAND))
fact.add("you cast <object> <cast-from>", d.CastByYou, prefer=FALLBACK)
fact.add("it's bargained", s.some(s.TimesPaid("bargain")))
fact.add(
    "you didn't cast <object> from your hand",
    lambda spell: s.Unless(d.CastByYou(spell, _FROM_YOUR_HAND)),
)
fact.add(
    "you controlled a|an <noun> as you cast this spell",
    lambda noun: d.AsCast(s.some(held(noun, s.YOU))),
)
for _keyword in ("teamwork", "web-slinging"):
    fact.add(
        f"( it / they / <this> ) was|were cast using {_keyword}",
        lambda _=None, word=_keyword: s.some(s.TimesPaid(word)),
    )
fact.add("tribute wasn't paid", s.Compare(s.Marked("tribute", s.THIS), "=", s.ZERO))
fact.add("you cast them", d.CastByYou(d.SINGULAR_THEY, s.Is("cast")))

# What was spent on the ability that asks.
_ACTIVATING = "to activate this ability"
fact.add(
    f"<comparison> colors of mana were spent {_ACTIVATING}",
    lambda test: s.Compare(s.ManaSpent(s.ThisAbility(), ALL_COLORS, True), *test),
)
fact.add(
    f"<mana-from> was spent {_ACTIVATING}",
    lambda source: s.some(spent_from(source, s.ThisAbility())),
)
spent.add(f"<mana-from> spent {_ACTIVATING}", lambda source: spent_from(source, s.ThisAbility()))
fact.add(
    "you revealed a|an <head> card or chose a|an <head> as you cast this spell",
    lambda *_: s.some(s.TimesPaid("additional")),
)
fact.add("it's cast using teamwork", s.some(s.TimesPaid("teamwork")))
