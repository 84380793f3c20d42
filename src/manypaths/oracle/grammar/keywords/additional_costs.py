"""Keywords that are additional costs (118.8)."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree, types
from manypaths.model.base import Ability, Amount, Change, Condition, Effect
from manypaths.model.mana import BLUE
from manypaths.oracle.drafts import Noun, OnResolving
from manypaths.oracle.grammar.abilities.costs import of_mana
from manypaths.oracle.grammar.keywords.defining import (
    ENTERS,
    IS_CAST,
    Abilities,
    copy_of_it,
    define,
    family,
    one_of_yours,
    paid,
    triggered_by,
)
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.nouns.tokens import predefined
from manypaths.oracle.grammar.statics.modals import AS_IF_FLASH
from manypaths.oracle.grammar.statics.spells import own
from manypaths.oracle.parsing.phrases import Phrase

keyword, card_keyword = family("additional-costs")


# Casting
define(
    card_keyword, "kicker <keyword-cost>", "702.33", lambda cost: a.AdditionalCost(cost, "optional")
)
define(
    card_keyword,
    "multikicker <keyword-cost>",
    "702.33",
    lambda cost: a.AdditionalCost(cost, "any"),
    "kicker",
)
define(
    card_keyword,
    "buyback <keyword-cost>",
    "702.27",
    lambda cost: a.AdditionalCost(cost, "optional", return_to_hand=True),
)
define(
    card_keyword,
    "entwine <keyword-cost>",
    "702.42",
    lambda cost: a.AdditionalCost(cost, "optional", all_modes=True),
)
define(
    card_keyword,
    "escalate <keyword-cost>",
    "702.120",
    lambda cost: a.AdditionalCost(cost, "per extra mode"),
)

# Costs that may be added


def copies(times: Amount, condition: Condition | None = None) -> Ability:
    return triggered_by(IS_CAST, e.CopySpell(s.THIS, times, True), condition)


def replicate(cost: e.Cost, keyword: str = "replicate") -> Abilities:
    return a.AdditionalCost(cost, "any"), copies(s.TimesPaid(keyword), paid(keyword))


define(card_keyword, "replicate <keyword-cost>", "702.56", replicate)


def optional(action: Effect) -> Ability:
    return a.AdditionalCost(e.Cost(actions=(action,)), "optional")


def _offering(noun: Noun) -> Abilities:
    sacrifice = e.Sacrifice(s.Choice(s.All(s.both(noun.filter, YOURS))))
    cost = e.Cost(actions=(sacrifice,), discount=s.ZERO, offered=True)
    return a.AdditionalCost(cost, "optional"), own(AS_IF_FLASH, s.some(s.TimesPaid("offering")))


define(card_keyword, "<head> offering", "702.48", _offering, "offering")


def _casualty(number: Amount) -> Abilities:
    strong = s.Satisfies(s.Compare(s.Stat("power", s.CANDIDATE), ">=", number))
    return optional(e.Sacrifice(one_of_yours(s.both(CREATURE, strong)))), copies(
        s.ONE, paid("casualty")
    )


define(card_keyword, "casualty <number>", "702.153", _casualty)


def _casualty_with_exception(changes: tuple[Change, ...]) -> Abilities:
    strong = s.Satisfies(s.Compare(s.Stat("power", s.CANDIDATE), ">=", s.X()))
    cost = e.Cost(actions=(e.Sacrifice(one_of_yours(s.both(CREATURE, strong))),), variable=True)
    exceptions = tuple(tree.substitute(change, s.X(), s.Stat("x", s.THIS)) for change in changes)
    copy = e.CopySpell(s.THIS, new_targets=True, exceptions=exceptions)
    return a.AdditionalCost(cost, "optional"), triggered_by(IS_CAST, copy, paid("casualty"))


define(card_keyword, "casualty x . <exception> .", "702.153", _casualty_with_exception, "casualty")
define(
    card_keyword,
    "kicker <mana-cost> and/or <mana-cost>",
    "702.33",
    lambda *two: tuple(
        a.AdditionalCost(of_mana(price), "optional", alias=f"kicker {price.text}") for price in two
    ),
)
_BARGAINED = s.Or((s.OfType(types.ARTIFACT | types.ENCHANTMENT), s.Is("token")))
define(card_keyword, "bargain", "702.166", optional(e.Sacrifice(one_of_yours(_BARGAINED))))
define(
    card_keyword,
    "offspring <keyword-cost>",
    "702.175",
    lambda cost: (
        a.AdditionalCost(cost, "optional"),
        triggered_by(ENTERS, copy_of_it(s.ONE, c.SetPT(s.ONE, s.ONE)), paid("offspring")),
    ),
)
define(
    card_keyword,
    "squad <keyword-cost>",
    "702.157",
    lambda cost: (
        a.AdditionalCost(cost, "any"),
        triggered_by(ENTERS, copy_of_it(s.TimesPaid("squad")), paid("squad")),
    ),
)

present = Phrase("present", "a card")
present.add("a card", e.Draw(s.ONE))
present.add("a food", lambda: e.Create(s.ONE, predefined("Food")))
present.add("a treasure", lambda: e.Create(s.ONE, predefined("Treasure")))
present.add(
    "a tapped fish",
    e.Create(s.ONE, e.Token("", types.CREATURE, ("Fish",), BLUE, s.ONE, s.ONE), tapped=True),
)
_EIGHT = s.Const(8)
present.add(
    "an octopus", e.Create(s.ONE, e.Token("", types.CREATURE, ("Octopus",), BLUE, _EIGHT, _EIGHT))
)
present.add("an extra turn", e.ExtraTurn())


def _gift(present: Effect) -> Abilities:
    promise = optional(e.Select(s.Choice(s.OPPONENTS, name="gifted")))
    give = e.Do(s.Recalled("gifted"), present)
    return promise, OnResolving(
        e.If(paid("gift"), give),
        replace(triggered_by(ENTERS, give, paid("gift")), keyword="gift", rule="702.174"),
    )


define(card_keyword, "gift <present>", "702.174", _gift)
