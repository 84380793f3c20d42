"""Keywords that are alternative costs (118.9)."""

from collections.abc import Callable
from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter, Ref
from manypaths.model.intrinsic import FREELY, KEYWORD_ABILITIES
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import reading
from manypaths.oracle.drafts import IT, Ready, ThisWay
from manypaths.oracle.grammar.abilities.costs import of_mana
from manypaths.oracle.grammar.keywords.additional_costs import optional
from manypaths.oracle.grammar.keywords.defining import (
    ENTERS,
    HASTE,
    IS_CAST,
    YOUR_CREATURES,
    Abilities,
    at_next,
    cost_and,
    define,
    family,
    one_of_yours,
    paid,
    triggered_by,
)
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ME, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.values.counting import casts
from manypaths.oracle.grammar.verbs.keyword_actions import OWN, plus
from manypaths.oracle.parsing.phrases import Phrase

keyword, card_keyword = family("alternative-costs")

define(
    card_keyword,
    "flashback <keyword-cost>",
    "702.34",
    lambda cost: a.AlternativeCost(cost, terms.GRAVEYARD, exile_after=True),
)
define(card_keyword, "overload <keyword-cost>", "702.96", a.AlternativeCost)


def harmonize(cost: e.Cost) -> Ability:
    helper = e.Tap(one_of_yours(CREATURE, s.ZERO))
    return a.AlternativeCost(
        cost_and(cost, helper, s.Stat("power", s.PICKED)), terms.GRAVEYARD, exile_after=True
    )


def madness(cost: e.Cost) -> Ability:
    way = a.AlternativeCost(cost, keyword="madness", text="Madness", rule="702.35")
    cast = e.Cast(s.THIS, a.Permission(RuleKind.MAY_CAST, way=way))
    bury = e.Move(s.THIS, terms.GRAVEYARD, traceable=True)  # 702.35c
    offer = e.May(s.OwnerOf(s.THIS), cast, otherwise=bury, text="cast it")
    trigger = a.Triggered(
        (), a.script_of(offer), text="It may be cast for its madness cost.", rule="702.35a"
    )
    discarded = s.Pattern(terms.MOVE, s.ITSELF, destination=terms.GRAVEYARD, detail="discard")
    return a.Replacement(
        discarded, Ready(e.then(e.Redirect(terms.EXILE), e.Afterwards(e.Reflex(trigger))))
    )


PRINTED = e.Cost(printed=True)


def _happened(pattern: s.Pattern) -> Condition:
    return s.some(s.Occurrences(pattern))


DISCARDED = _happened(s.Pattern(terms.DISCARD, s.ITSELF, player=ME))
_TAPPED = s.both(CREATURE, s.Is("tapped"))


def blitz(cost: e.Cost, keyword: str = "blitz") -> Abilities:
    """Each instance has a keyword of its own, and so its own payment (702.152b)."""
    draws = reading.read_quoted("When this permanent dies, draw a card.")
    has = (c.Grant((KEYWORD_ABILITIES["haste"], *draws)),)
    end = at_next(terms.END_STEP, e.Sacrifice(s.THIS), "It is sacrificed.")
    return a.AlternativeCost(cost, sequel=Ready(end)), a.Static(s.THIS, has, paid(keyword))


def _dash(cost: e.Cost) -> Abilities:
    back = at_next(terms.END_STEP, e.Move(s.THIS, terms.HAND), "It returns to its owner's hand.")
    return a.AlternativeCost(cost, sequel=Ready(back)), a.Static(s.THIS, HASTE, paid("dash"))


# Costs in place of the mana cost


def _if(condition: Condition, zone: terms.ZoneIfAny = "") -> object:
    return lambda cost: a.AlternativeCost(cost, zone, condition)


def _sneak(cost: e.Cost) -> Ability:
    now = s.AllOf((s.Matches(s.ActivePlayer(), ME), s.During((terms.BLOCKERS,))))
    back = e.Move(one_of_yours(s.both(CREATURE, s.Is("unblocked"))), terms.HAND)
    return a.AlternativeCost(cost_and(cost, back), condition=now, timing="instant")


def emerge(victim: Filter, cost: e.Cost) -> Ability:
    sacrifice = e.Sacrifice(one_of_yours(victim))
    return a.AlternativeCost(cost_and(cost, sacrifice, s.Stat("mana value", s.PICKED)))


define(
    card_keyword,
    "emerge from <head> <keyword-cost>",
    "702.119",
    lambda noun, cost: emerge(noun.filter, cost),
    "emerge",
)


def _mutate(cost: e.Cost) -> Ability:
    fellow = s.both(CREATURE, s.Not(s.OfSubtype("Human")), s.OwnedBy(s.OwnerOf(s.THIS)))
    aim = a.Mode(e.NOTHING, (s.Target(fellow, name="host"),))
    return a.AlternativeCost(cost, script=a.Script((aim,)), becomes="mutating", text="Mutate")


def _warp(cost: e.Cost) -> Ability:
    exile = e.Tally(e.Move(s.THIS, terms.EXILE), "warped")
    warped = e.Designate(s.Var("warped"), "warped")  # 702.185b
    later = e.Apply(
        s.Var("warped"),
        (a.Permission(RuleKind.MAY_CAST, for_owner=True),),
        c.Duration(c.FROM_NEXT_TURN),
    )
    away = at_next(
        terms.END_STEP, e.then(exile, warped, later), "It is exiled, to be cast on a later turn."
    )
    return a.AlternativeCost(cost, terms.HAND, sequel=Ready(away))


for _pattern, _number, _build in (
    (
        "evoke",
        "702.74",
        lambda cost: (
            a.AlternativeCost(cost),
            triggered_by(ENTERS, e.Do(s.ControllerOf(s.THIS), e.Sacrifice(s.THIS)), paid("evoke")),
        ),
    ),
    ("dash", "702.109", _dash),
    ("blitz", "702.152", blitz),
    ("warp", "702.185", _warp),
    ("escape", "702.138", lambda cost: a.AlternativeCost(cost, terms.GRAVEYARD)),
    (
        "disturb",
        "702.146",
        lambda cost: a.AlternativeCost(cost, terms.GRAVEYARD, becomes="transformed"),
    ),
    ("bestow", "702.103", lambda cost: a.AlternativeCost(cost, becomes="bestowed")),
    ("mutate", "702.140", _mutate),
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
        lambda cost: a.AlternativeCost(cost_and(cost, e.Move(one_of_yours(_TAPPED), terms.HAND))),
    ),
    ("emerge", "702.119", lambda cost: emerge(CREATURE, cost)),
):
    define(card_keyword, f"{_pattern} <keyword-cost>", _number, _build)


def _impending(number: Amount, cost: e.Cost) -> Abilities:
    waiting = s.AllOf((paid("impending"), s.some(s.CountersOn("time", s.THIS))))
    end_step = s.Pattern(terms.STEP, player=ME, detail=terms.END_STEP)
    return (
        a.AlternativeCost(cost),
        a.Replacement(ENTERS, e.EnterWith("time", number), paid("impending")),
        a.Static(s.THIS, (c.Retype(remove_types=types.CREATURE),), waiting),
        triggered_by(end_step, e.RemoveCounters("time", s.ONE, s.THIS), waiting),
    )


define(card_keyword, "impending <number> — <cost> [.]", "702.176", _impending)


def _awaken(number: Amount, cost: e.Cost) -> Ability:
    land = s.Target(s.both(s.OfType(types.LAND), YOURS), name="awakened")
    body = (c.Retype(types.CREATURE, ("Elemental",)), *HASTE, c.SetPT(s.ZERO, s.ZERO))
    effect = e.then(plus(number, s.Var(land.name)), e.Apply(s.Var(land.name), body))
    return a.AlternativeCost(cost, added=a.Mode(effect, (land,)), text="Awaken")


define(card_keyword, "awaken <number> — <cost> [.]", "702.113", _awaken)


def _while_suspended() -> Abilities:
    """The two abilities that work in exile (702.62a)."""
    counters, spell = s.CountersOn("time", s.THIS), s.Var("spell")
    kept = c.Duration(c.WHILE, s.Matches(spell, YOURS))
    play = e.May(
        s.YOU,
        e.Cast(s.THIS, replace(FREELY, kind=RuleKind.MAY_PLAY), spell.name),
        e.Apply(s.Only(spell, CREATURE), HASTE, kept),
        text="play it",
    )
    upkeep = (s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP),)
    last = (s.Pattern(terms.UNCOUNT, s.ITSELF, detail="time"),)
    return (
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


define(
    card_keyword,
    "suspend <number> — <cost> [.] [<x-limit> .]",
    "702.62",
    lambda time, cost, limit: (
        (a.SetAside(replace(cost, **limit or {}), None, False, False, time), *_while_suspended())
        if cost.variable == (time == s.X())
        else None
    ),
)


def _given_suspend(cards: Ref) -> Effect:
    abilities = [
        replace(ability, keyword="suspend", rule="702.62") for ability in _while_suspended()
    ]
    return e.Apply(cards, (c.Grant(tuple(abilities)),), on_cards_in=terms.EXILE)


# It is the card in exile that is asked about, not the spell or permanent that it was.
_EXILED_CARD = s.Rest(IT)
sentence = Phrase("suspend-sentence")
sentence.add(
    "if it doesn't have suspend , it gains suspend .",
    _given_suspend(s.Only(_EXILED_CARD, s.Not(s.HasKeyword("suspend")))),
    prefer=SET_PHRASE,
)
sentence.add(
    "( each card exiled this way that doesn't have suspend gains"
    " / cards exiled this way that don't have suspend gain ) suspend .",
    _given_suspend(s.Only(s.Rest(ThisWay("exiled", every=True)), s.Not(s.HasKeyword("suspend")))),
    prefer=SET_PHRASE,
)
sentence.add(
    "<order> ( and / . ) it gains suspend .",
    lambda exile: e.then(exile, _given_suspend(_EXILED_CARD)),
    prefer=SET_PHRASE,
)
_LAND_CARD = s.Choice(s.All(s.both(s.OfType(types.LAND), OWN), (terms.HAND,)))
define(
    card_keyword,
    "retrace",
    "702.81",
    a.AlternativeCost(cost_and(PRINTED, e.Discard(_LAND_CARD)), terms.GRAVEYARD),
)
_IN_HAND = s.All(OWN, (terms.HAND,))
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
        of_mana(cost), becomes="prototyped", changes=(c.SetPT(*size),)
    ),
)
define(
    card_keyword,
    "mayhem",
    "702.187",
    a.Static(s.THIS, (a.Permission(RuleKind.MAY_PLAY),), DISCARDED, terms.GRAVEYARD),
)


# Costs
def _teamwork(power: Amount) -> Ability:
    team = s.Choice(YOUR_CREATURES, s.ZERO, s.ANY_NUMBER, quota=s.Quota("power", power))
    return optional(e.Tap(team, "is tapped for teamwork"))


define(card_keyword, "teamwork <number>", "702.194", _teamwork)


def _conspire() -> Abilities:
    alike = s.Only(YOUR_CREATURES, s.Shares("colors", s.THIS))
    copy = e.CopySpell(s.THIS, new_targets=True)
    return optional(e.Tap(s.Choice(alike, s.Const(2), s.Const(2)))), triggered_by(
        IS_CAST, copy, paid("conspire")
    )


define(card_keyword, "conspire", "702.78", _conspire)


def _after_a_hit(source: Filter) -> Callable[[e.Cost], Ability]:
    hit = s.Pattern(terms.DAMAGE, s.both(source, YOURS), s.Is("player"), detail="combat")
    return lambda cost: a.AlternativeCost(cost, condition=s.some(s.Occurrences(hit)))


define(
    card_keyword, "prowl <keyword-cost>", "702.76", _after_a_hit(s.Shares("creature types", s.THIS))
)
define(
    card_keyword,
    "freerunning <keyword-cost>",
    "702.173",
    _after_a_hit(s.both(CREATURE, s.Or((s.OfSubtype("Assassin"), s.Is("commander"))))),
)


def miracle(cost: e.Cost) -> Ability:
    way = a.AlternativeCost(cost, keyword="miracle", text="Miracle", rule="702.94")
    offer = e.May(s.YOU, e.Cast(s.THIS, a.Permission(RuleKind.MAY_CAST, way=way)), text="cast it")
    first = s.Compare(s.Occurrences(s.Pattern(terms.DRAW, player=ME)), "=", s.ONE)
    return a.Triggered((), a.script_of(offer), only_while=first, zone=terms.HAND, text="Miracle")


define(card_keyword, "miracle <keyword-cost>", "702.94", miracle)
define(card_keyword, "cleave <keyword-cost>", "702.148", a.AlternativeCost)
define(
    card_keyword,
    "more than meets the eye <keyword-cost>",
    "702.162",
    lambda cost: a.AlternativeCost(cost, becomes="transformed"),
)


def _beam_me_up(cost: e.Cost) -> Ability:
    aboard = e.Move(one_of_yours(s.both(CREATURE, s.Is("able to beam up"))), terms.HAND)
    return a.AlternativeCost(cost_and(cost, aboard), terms.GRAVEYARD, exile_after=True)


define(card_keyword, "beam me up <keyword-cost>", "702.196", _beam_me_up)
