"""Keyword abilities (702) that bear on casting a card."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ability, Amount, Change, Condition, Effect, Filter
from manypaths.model.intrinsic import FREELY, KEYWORD_ABILITIES
from manypaths.model.mana import BLUE, ManaCost
from manypaths.oracle import reading
from manypaths.oracle.drafts import Noun, OnResolving, Ready
from manypaths.oracle.grammar import costs, pieces
from manypaths.oracle.grammar.amounts import casts
from manypaths.oracle.grammar.happenings import ME
from manypaths.oracle.grammar.keyword_actions import OWN, dig_and_cast, plus
from manypaths.oracle.grammar.keywords import (
    Abilities,
    card_keyword,
    define,
)
from manypaths.oracle.grammar.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.predicates import rule
from manypaths.oracle.parsing.phrases import Phrase

_CAST = (s.Pattern(terms.CAST, s.ITSELF),)
_ENTERS = (s.Pattern(terms.ENTER, s.ITSELF),)
HASTE = (c.Grant((KEYWORD_ABILITIES["haste"],)),)
_IN_HAND = s.All(OWN, (terms.HAND,))


def paid(name: str) -> Condition:
    return s.some(s.TimesPaid(name))


def _when(
    events: tuple[s.Pattern, ...], effect: Effect, condition: Condition | None = None
) -> a.Triggered:
    return a.Triggered(events, a.script_of(effect), condition)


def at_next(step: str, effect: Effect, text: str) -> Effect:
    """A delayed trigger that is bound already."""
    later = a.Triggered((s.Pattern(terms.STEP, detail=step),), a.script_of(effect), text=text)
    return e.Establish(later, once=True)


def cost_and(cost: e.Cost, action: Effect, discount: Amount | None = None) -> e.Cost:
    return costs.joined(cost, e.Cost(actions=(action,), discount=discount))


def one_of_yours(test: Filter, low: Amount = s.ONE) -> s.Choice:
    return s.Choice(s.All(s.both(test, YOURS)), low, name="paid")


def _storm() -> Ability:
    """The count is of the spells cast before this one."""
    earlier = s.Pattern(
        terms.CAST,
        s.Satisfies(s.Compare(s.Stat("timestamp", s.CANDIDATE), "<", s.Stat("timestamp", s.THIS))),
    )
    copy = e.CopySpell(s.THIS, s.ThisTurn(earlier), new_targets=True)
    return a.Triggered((s.Pattern(terms.CAST, s.ITSELF),), a.script_of(copy))


define(card_keyword, "storm", "702.40", _storm)


# Casting
define(card_keyword, "kicker <keyword-cost>", "702.33", lambda it: a.AdditionalCost(it, "optional"))
define(
    card_keyword,
    "multikicker <keyword-cost>",
    "702.33",
    lambda it: a.AdditionalCost(it, "any"),
    "kicker",
)
define(
    card_keyword,
    "buyback <keyword-cost>",
    "702.27",
    lambda it: a.AdditionalCost(it, "optional", return_to_hand=True),
)
define(
    card_keyword,
    "entwine <keyword-cost>",
    "702.42",
    lambda it: a.AdditionalCost(it, "optional", all_modes=True),
)
define(
    card_keyword,
    "escalate <keyword-cost>",
    "702.120",
    lambda it: a.AdditionalCost(it, "per extra mode"),
)
define(
    card_keyword,
    "flashback <keyword-cost>",
    "702.34",
    lambda it: a.AlternativeCost(it, terms.GRAVEYARD, exile_after=True),
)
define(card_keyword, "overload <keyword-cost>", "702.96", a.AlternativeCost)


def _affinity(noun: Noun) -> Ability:
    less = s.Product(s.Const(-1), s.Count(s.All(s.both(noun.filter, YOURS))))
    return a.Static(s.THIS, rule(c.COST, amount=less), zone=terms.STACK)


define(card_keyword, "affinity for <noun>", "702.41", _affinity, "affinity")


def _morph(cost: e.Cost, **fields: object) -> Ability | None:
    return None if cost.variable else a.Morph(cost, **fields)  # type: ignore[arg-type]


define(card_keyword, "morph <keyword-cost>", "702.37", _morph)
define(
    card_keyword, "megamorph <keyword-cost>", "702.37", lambda it: _morph(it, counter=True), "morph"
)
define(
    card_keyword, "disguise <keyword-cost>", "702.168",
    lambda cost: _morph(cost, face_down_abilities=reading.read_quoted("Ward {2}")),
)  # fmt: skip
_TWO = e.Cost(ManaCost("{2}", 2))
define(
    card_keyword, "foretell <keyword-cost>", "702.143", lambda it: a.SetAside(_TWO, it, True, False)
)
define(
    card_keyword, "plot <keyword-cost>", "702.170", lambda it: a.SetAside(it, e.Cost(), False, True)
)


# Costs that may be added


def _copies(times: Amount, condition: Condition | None = None) -> Ability:
    return _when(_CAST, e.CopySpell(s.THIS, times, True), condition)


def replicate(cost: e.Cost, name: str = "replicate") -> Abilities:
    return a.AdditionalCost(cost, "any", alias=name), _copies(s.TimesPaid(name), paid(name))


def _optional(action: Effect) -> Ability:
    return a.AdditionalCost(e.Cost(actions=(action,)), "optional")


def _casualty(number: Amount) -> Abilities:
    strong = s.Satisfies(s.Compare(s.Stat("power", s.CANDIDATE), ">=", number))
    return _optional(e.Sacrifice(one_of_yours(s.both(CREATURE, strong)))), _copies(
        s.ONE, paid("casualty")
    )


def _gift(present: Effect) -> Abilities:
    promise = _optional(e.Select(s.Choice(s.OPPONENTS, name="gifted")))
    give = e.Do(s.Recalled("gifted"), present)
    return promise, OnResolving(
        e.If(paid("gift"), give),
        replace(_when(_ENTERS, give, paid("gift")), keyword="gift", rule="702.174"),
    )


def copy_of_it(amount: Amount, *exceptions: Change) -> Effect:
    return e.Create(amount, original=s.THIS, exceptions=exceptions)


define(card_keyword, "replicate <keyword-cost>", "702.56", lambda it: replicate(it, "#replicate"))
define(card_keyword, "casualty <number>", "702.153", _casualty)
define(
    card_keyword,
    "kicker <mana-cost> and/or <mana-cost>",
    "702.33",
    lambda *two: tuple(
        a.AdditionalCost(costs.of_mana(it), "optional", alias=f"kicker {it.text}") for it in two
    ),
)
_BARGAINED = s.Or((s.OfType(types.ARTIFACT | types.ENCHANTMENT), s.Is("token")))
define(card_keyword, "bargain", "702.166", _optional(e.Sacrifice(one_of_yours(_BARGAINED))))
define(
    card_keyword,
    "offspring <keyword-cost>",
    "702.175",
    lambda it: (
        a.AdditionalCost(it, "optional"),
        _when(_ENTERS, copy_of_it(s.ONE, c.SetPT(s.ONE, s.ONE)), paid("offspring")),
    ),
)
define(
    card_keyword,
    "squad <keyword-cost>",
    "702.157",
    lambda it: (
        a.AdditionalCost(it, "any"),
        _when(_ENTERS, copy_of_it(s.TimesPaid("squad")), paid("squad")),
    ),
)
present = Phrase("present", "a card")
present.add("a card", e.Draw(s.ONE))
present.add("a food", lambda: e.Create(s.ONE, pieces.predefined("Food")))
present.add("a treasure", lambda: e.Create(s.ONE, pieces.predefined("Treasure")))
present.add(
    "a tapped fish",
    e.Create(s.ONE, e.Token("", types.CREATURE, ("Fish",), BLUE, s.ONE, s.ONE), tapped=True),
)
present.add("an extra turn", e.ExtraTurn())
define(card_keyword, "gift <present>", "702.174", _gift)
define(
    card_keyword,
    "splice onto <kind> <keyword-cost>",
    "702.47",
    lambda it, cost: a.Splice(it.filter, cost),
    "splice",
)
define(
    card_keyword,
    "undaunted",
    "702.125",
    a.Static(
        s.THIS, rule(c.COST, amount=s.Product(s.Const(-1), s.Count(s.OPPONENTS))), zone=terms.STACK
    ),
)

# Costs in place of the mana cost


def _if(condition: Condition, zone: str = "") -> object:
    return lambda cost: a.AlternativeCost(cost, zone, condition)


def _happened(pattern: s.Pattern) -> Condition:
    return s.some(s.ThisTurn(pattern))


def _dash(cost: e.Cost) -> Ability:
    back = at_next(terms.END_STEP, e.Move(s.THIS, terms.HAND), "It returns to its owner's hand.")
    return a.AlternativeCost(cost, sequel=Ready(e.then(e.Apply(s.THIS, HASTE), back)))


def _blitz(cost: e.Cost) -> Ability:
    gains = (
        c.Grant(
            (
                KEYWORD_ABILITIES["haste"],
                *reading.read_quoted("When this permanent dies, draw a card."),
            )
        ),
    )
    end = at_next(terms.END_STEP, e.Sacrifice(s.THIS), "It is sacrificed.")
    return a.AlternativeCost(cost, sequel=Ready(e.then(e.Apply(s.THIS, gains), end)))


def _warp(cost: e.Cost) -> Ability:
    exile = e.Tally(e.Move(s.THIS, terms.EXILE), "warped")
    later = e.Apply(
        s.Var("warped"), (a.Permit(c.MAY_CAST, for_owner=True),), c.Duration(c.FROM_NEXT_TURN)
    )
    away = at_next(
        terms.END_STEP, e.then(exile, later), "It is exiled, to be cast on a later turn."
    )
    return a.AlternativeCost(cost, terms.HAND, sequel=Ready(away))


def _impending(number: Amount, cost: e.Cost) -> Abilities:
    waiting = s.AllOf((paid("impending"), s.some(s.CountersOn("time", s.THIS))))
    end_step = (s.Pattern(terms.STEP, player=ME, detail=terms.END_STEP),)
    return (
        a.AlternativeCost(cost),
        a.Replacement(_ENTERS[0], e.EnterWith("time", number), paid("impending")),
        a.Static(s.THIS, (c.Retype(remove_types=types.CREATURE),), waiting),
        _when(end_step, e.RemoveCounters("time", s.ONE, s.THIS), waiting),
    )


def _awaken(number: Amount, cost: e.Cost) -> Ability:
    land = s.Target(s.both(s.OfType(types.LAND), YOURS), name="awakened")
    body = (c.Retype(types.CREATURE, ("Elemental",)), *HASTE, c.SetPT(s.ZERO, s.ZERO))
    effect = e.then(plus(number, s.Var(land.name)), e.Apply(s.Var(land.name), body))
    return a.AlternativeCost(cost, added=a.Mode(effect, (land,)), text="Awaken")


def harmonize(cost: e.Cost) -> Ability:
    helper = e.Tap(one_of_yours(CREATURE, s.ZERO))
    return a.AlternativeCost(
        cost_and(cost, helper, s.Stat("power", s.PICKED)), terms.GRAVEYARD, exile_after=True
    )


def _sneak(cost: e.Cost) -> Ability:
    now = s.AllOf((s.Matches(s.ActivePlayer(), ME), s.During((terms.BLOCKERS,))))
    back = e.Move(one_of_yours(s.both(CREATURE, s.Is("unblocked"))), terms.HAND)
    return a.AlternativeCost(cost_and(cost, back), condition=now, timing="instant")


def madness(cost: e.Cost) -> Ability:
    way = a.AlternativeCost(cost, keyword="madness", text="Madness", rule="702.35")
    cast = e.Cast(s.THIS, a.Permit(c.MAY_CAST, way=way))
    offer = e.May(
        s.OwnerOf(s.THIS), cast, otherwise=e.Move(s.THIS, terms.GRAVEYARD), text="cast it"
    )
    trigger = a.Triggered(
        (), a.script_of(offer), text="It may be cast for its madness cost.", rule="702.35a"
    )
    discarded = s.Pattern(terms.MOVE, s.ITSELF, destination=terms.GRAVEYARD, detail="discard")
    return a.Replacement(
        discarded, Ready(e.then(e.Redirect(terms.EXILE), e.Afterwards(e.Reflex(trigger))))
    )


def _suspend(number: Amount, cost: e.Cost) -> Abilities:
    counters, spell = s.CountersOn("time", s.THIS), s.Var("spell")
    kept = c.Duration(c.WHILE, s.Matches(spell, YOURS))
    play = e.May(
        s.YOU,
        e.Cast(s.THIS, replace(FREELY, kind=c.MAY_PLAY), spell.name),
        e.Apply(s.Only(spell, CREATURE), HASTE, kept),
        text="play it",
    )
    upkeep = (s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP),)
    last = (s.Pattern(terms.UNCOUNT, s.ITSELF, detail="time"),)
    return (
        a.SetAside(cost, None, False, False, number),
        a.Triggered(
            upkeep,
            a.script_of(e.RemoveCounters("time", s.ONE, s.THIS)),
            s.some(counters),
            zone=terms.EXILE,
            text="Suspend",
        ),
        a.Triggered(
            last,
            a.script_of(play),
            only_while=s.Compare(counters, "=", s.ZERO),
            zone=terms.EXILE,
            text="Suspend",
        ),
    )


PRINTED = e.Cost(printed=True)
DISCARDED = _happened(s.Pattern(terms.DISCARD, s.ITSELF, player=ME))
_LAND_CARD = s.Choice(s.All(s.both(s.OfType(types.LAND), OWN), (terms.HAND,)))
_TAPPED = s.both(CREATURE, s.Is("tapped"))
for _pattern, _number, _build in (
    (
        "evoke",
        "702.74",
        lambda it: (
            a.AlternativeCost(it),
            _when(_ENTERS, e.Do(s.ControllerOf(s.THIS), e.Sacrifice(s.THIS)), paid("evoke")),
        ),
    ),
    ("dash", "702.109", _dash),
    ("blitz", "702.152", _blitz),
    ("warp", "702.185", _warp),
    ("escape", "702.138", lambda it: a.AlternativeCost(it, terms.GRAVEYARD)),
    (
        "disturb",
        "702.146",
        lambda it: a.AlternativeCost(it, terms.GRAVEYARD, becomes="transformed"),
    ),
    ("bestow", "702.103", lambda it: a.AlternativeCost(it, becomes="bestowed")),
    ("harmonize", "702.180", harmonize),
    ("sneak", "702.190", _sneak),
    ("madness", "702.35", madness),
    ("mayhem", "702.187", _if(DISCARDED, terms.GRAVEYARD)),
    ("surge", "702.117", _if(s.some(casts(s.ANYTHING, s.YOU)))),
    (
        "spectacle",
        "702.137",
        _if(_happened(s.Pattern(terms.LOSE_LIFE, player=s.Among(s.OPPONENTS)))),
    ),
    (
        "web-slinging",
        "702.188",
        lambda it: a.AlternativeCost(cost_and(it, e.Move(one_of_yours(_TAPPED), terms.HAND))),
    ),
    (
        "emerge",
        "702.119",
        lambda it: a.AlternativeCost(
            cost_and(it, e.Sacrifice(one_of_yours(CREATURE)), s.Stat("mana value", s.PICKED))
        ),
    ),
):
    define(card_keyword, f"{_pattern} <keyword-cost>", _number, _build)
define(card_keyword, "impending <number> — <cost> [.]", "702.176", _impending)
define(card_keyword, "awaken <number> — <cost> [.]", "702.113", _awaken)
define(
    card_keyword,
    "suspend <number> — <cost> [.]",
    "702.62",
    lambda n, it: None if it.variable else _suspend(n, it),
)
define(
    card_keyword,
    "retrace",
    "702.81",
    a.AlternativeCost(cost_and(PRINTED, e.Discard(_LAND_CARD)), terms.GRAVEYARD),
)
define(
    card_keyword,
    "jump-start",
    "702.133",
    a.AlternativeCost(
        cost_and(PRINTED, e.Discard(s.Choice(_IN_HAND))), terms.GRAVEYARD, exile_after=True
    ),
)
define(
    card_keyword,
    "prototype <mana-cost> — <size>",
    "702.160",
    lambda cost, size: a.AlternativeCost(
        costs.of_mana(cost), becomes="prototyped", changes=(c.SetPT(*size),)
    ),
)
define(card_keyword, "fuse", "702.102", a.Keyword)
define(card_keyword, "aftermath", "702.127", a.Keyword)

# As it is cast, or resolves

define(
    card_keyword,
    "cascade",
    "702.85",
    _when(_CAST, Ready(dig_and_cast(("<", s.Stat("mana value", s.THIS)), e.NOTHING))),
)
define(
    card_keyword,
    "gravestorm",
    "702.69",
    _copies(s.ThisTurn(s.Pattern(terms.LEAVE, destination=terms.GRAVEYARD))),
)
_BLESSED = e.If(
    s.Compare(s.Count(s.All(YOURS)), ">=", s.Const(10)), e.Designate(s.YOU, "city's blessing")
)
card_keyword.add("ascend", (OnResolving(_BLESSED, KEYWORD_ABILITIES["ascend"]),))
_ECHO = a.Triggered(
    (s.Pattern(terms.STEP, player=ME, detail=terms.MAIN1),),
    a.script_of(
        e.then(
            e.CopyCard(s.THIS, "copy"),
            e.May(s.YOU, e.Cast(s.Var("copy"), FREELY), text="cast the copy"),
        )
    ),
    text="A copy of it may be cast for nothing.",
    rule="702.192a",
)
_PARADIGM = e.then(e.Once(e.Establish(_ECHO), by_name=True), e.Move(s.THIS, terms.EXILE))
define(card_keyword, "paradigm", "702.192", OnResolving(_PARADIGM, a.Keyword()))
