"""Keywords that work as a permanent enters."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Amount, Filter, Ref
from manypaths.model.intrinsic import KEYWORD_ABILITIES
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.model.qualities import Quantity
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Backup, Noun, Ready
from manypaths.oracle.grammar.keywords.defining import (
    ENTERS,
    YOUR_CREATURES,
    Abilities,
    bound_trigger,
    define,
    drafted,
    expand,
    family,
    growth,
    triggered_by,
)
from manypaths.oracle.grammar.keywords.triggered import BEQUEST
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ME, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.verbs.keyword_actions import OWN, N, plus, with_n
from manypaths.oracle.parsing.phrases import Phrase

keyword, card_keyword = family("entering")


def _graft(number: Amount) -> Abilities:
    counters = s.CountersOn("+1/+1", s.THIS)
    move = e.May(s.YOU, e.MoveCounter(s.THIS, s.SUBJECT, "+1/+1"), text="move a counter")
    another = s.Pattern(terms.ENTER, s.both(CREATURE, s.Not(s.ITSELF)))
    return a.Replacement(ENTERS, e.EnterWith("+1/+1", number)), bound_trigger(
        another, move, condition=s.some(counters)
    )


define(keyword, "graft <number>", "702.58", _graft)


def _devour(number: Amount, food: Filter = CREATURE) -> Ability:
    others = s.All(s.both(food, YOURS, s.Not(s.ITSELF)))
    eat = e.Tally(e.Sacrifice(s.Choice(others, s.ZERO, s.ANY_NUMBER)), "devoured")
    tell = e.ForEach(s.Var("devoured"), e.Announce("devours", s.THIS, s.EACH), s.EACH.name)
    grow = e.EnterWith("+1/+1", s.Product(number, s.Result("devoured")))
    return a.Replacement(ENTERS, Ready(e.then(eat, grow, tell)))


define(keyword, "devour <number>", "702.82", _devour)
define(keyword, "devour <head> <number>", "702.82", lambda noun, n: _devour(n, noun.filter))


_BLOODSHED = s.EventTotal(s.Pattern(terms.DAMAGE, other=s.Among(s.OPPONENTS)))
_BLOODTHIRST_X = a.Replacement(
    ENTERS, e.EnterWith("+1/+1", _BLOODSHED), keyword="bloodthirst", rule="702.54"
)
keyword.add("bloodthirst x", (_BLOODTHIRST_X,), prefer=SET_PHRASE)


def _compleated() -> Ability:
    """Two life pay for a symbol, and each symbol so paid costs two counters."""
    life = s.TimesPaid("phyrexian", s.THIS)
    is_entering = s.Compare(s.Count(s.All(s.ITSELF)), "=", s.ZERO)
    return a.Replacement(
        s.Pattern(terms.COUNTERS, s.ITSELF, detail="loyalty"),
        Ready(e.SetAmount(s.Sum(s.ThatMuch(), s.Product(s.Const(-1), life)))),
        s.AllOf((s.some(life), is_entering)),
        zone=terms.NOWHERE,
    )


define(card_keyword, "compleated", "702.150", _compleated)


def _renown(number: Amount) -> Ability:
    hits = s.Pattern(terms.DAMAGE, s.ITSELF, s.Is("player"), detail="combat")
    unknown = s.Compare(s.Marked("renowned", s.THIS), "=", s.ZERO)
    return bound_trigger(
        hits, e.then(plus(number, s.THIS), e.Designate(s.THIS, "renowned")), condition=unknown
    )


define(keyword, "renown <number>", "702.112", _renown)


def _champion(noun: Noun) -> Abilities:
    another = s.Choice(s.All(s.both(noun.filter, YOURS, s.Not(s.ITSELF))), name="championed")
    tell = e.Announce("champions", s.THIS, s.Var(another.name))
    exile = e.May(s.YOU, e.Move(another, terms.EXILE), tell, e.Sacrifice(s.THIS), text="exile one")
    leaves = s.Pattern(terms.LEAVE, s.ITSELF)
    return bound_trigger(ENTERS, exile), bound_trigger(
        leaves, e.Move(s.Exiled(), terms.BATTLEFIELD)
    )


define(card_keyword, "champion a|an <noun>", "702.72", _champion, "champion")
define(card_keyword, "backup <number>", "702.165", Backup)
_COLORS_SPENT = s.ManaSpent(s.THIS, ALL_COLORS, True)
_SUNBURST = e.If(
    s.Matches(s.THIS, s.Is("innately a creature")),
    e.EnterWith("+1/+1", _COLORS_SPENT),
    e.EnterWith("charge", _COLORS_SPENT),
)
define(keyword, "sunburst", "702.44", a.Replacement(ENTERS, Ready(_SUNBURST)))
_WANDERING = a.Replacement(ENTERS, Ready(e.EnterWith("+1/+1", _COLORS_SPENT)))  # 702.44c
define(keyword, "modular — sunburst", "702.43", lambda: (_WANDERING, *drafted(BEQUEST)), "modular")
_RIOT = e.Either(
    ("+1/+1 counter", "haste"),
    (e.EnterWith("+1/+1", s.ONE), e.Apply(s.THIS, (c.Grant((KEYWORD_ABILITIES["haste"],)),))),
)
define(keyword, "riot", "702.136", a.Replacement(ENTERS, Ready(_RIOT)))


def _exceeds(stat: Quantity, amount: Amount) -> s.Compare:
    return s.Compare(amount, ">", s.Stat(stat, s.THIS))


_BIGGER = s.AllOf(
    (
        s.Matches(s.THIS, CREATURE),  # 702.100c
        s.Matches(s.SUBJECT, CREATURE),
        s.AnyOf(tuple(_exceeds(stat, s.Stat(stat, s.SUBJECT)) for stat in ("power", "toughness"))),
    )
)
_GROW = plus(s.ONE, s.THIS)
define(
    keyword,
    "evolve",
    "702.100",
    bound_trigger(
        s.Pattern(terms.ENTER, s.both(CREATURE, YOURS)), growth("evolves"), condition=_BIGGER
    ),
)
_DEARER = s.AnyOf(
    tuple(_exceeds(stat, s.ManaSpent(s.SUBJECT, ALL_TYPES)) for stat in ("power", "toughness"))
)
define(
    keyword,
    "increment",
    "702.191",
    bound_trigger(
        s.Pattern(terms.CAST, player=ME),
        _GROW,
        condition=s.AllOf((s.Matches(s.THIS, CREATURE), _DEARER)),
    ),
)
define(
    keyword,
    "unleash",
    "702.98",
    lambda: (
        a.Replacement(ENTERS, e.May(s.YOU, e.EnterWith("+1/+1", s.ONE), text="unleash it")),
        *drafted("This creature can't block as long as it has a +1/+1 counter on it."),
    ),
)


# Entering
def _amplify(number: Amount) -> Ability:
    kin = s.All(
        s.both(OWN, s.Shares("creature types", s.THIS), s.Not(s.Is("arriving"))), (terms.HAND,)
    )
    reveal = e.Tally(e.Show(s.Choice(kin, s.ZERO, s.ANY_NUMBER), True), "kin")
    counters = e.EnterWith("+1/+1", s.Product(number, s.Result("kin")))
    return a.Replacement(ENTERS, d.Ready(e.then(reveal, counters)))


define(card_keyword, "amplify <number>", "702.38", _amplify)


def _tribute(number: Amount) -> Ability:
    pay = e.then(e.EnterWith("+1/+1", number), e.Designate(s.THIS, "tribute"))
    choose = e.Select(s.Choice(s.OPPONENTS, name="payer"))
    return a.Replacement(
        ENTERS, d.Ready(e.then(choose, e.May(s.Var("payer"), pay, text="pay tribute")))
    )


define(card_keyword, "tribute <number>", "702.104", _tribute)


def _hideaway(number: Amount) -> Ability:
    seen = s.Var("seen")
    return triggered_by(
        ENTERS,
        with_n(
            number,
            e.Show(s.Bind(seen.name, s.Top(N, s.YOU)), False),
            e.Move(s.Choice(seen), terms.EXILE, face_down="exile"),
            e.Move(s.Rest(seen, terms.LIBRARY), terms.LIBRARY, "bottom", random_order=True),
        ),
    )


define(card_keyword, "hideaway <number>", "702.75", _hideaway)


def _partner_with(name: str) -> Ability:
    wanted = s.Choice(s.All(s.both(s.Named(name), OWN), (terms.LIBRARY,)))
    fetch = e.then(
        e.Search((terms.LIBRARY,), (wanted,)),
        e.Show(d.IT, True),
        e.Move(d.IT, terms.HAND),
        e.Shuffle(),
    )
    return triggered_by(
        ENTERS, e.May(s.Target(s.Is("player"), (terms.PLAYERS,)), fetch, text="search for it")
    )


define(card_keyword, "partner with <name>", "702.124", _partner_with, like="Partner with Wren")
_VICTIM = s.Var("exploited")
_EXPLOITER = s.Only(s.THIS, s.InZone(terms.BATTLEFIELD))  # one that has left exploits nothing
_EXPLOIT = e.May(  # what watches for it looks back in time, so it is told first
    s.YOU,
    e.Select(s.Choice(s.Only(YOUR_CREATURES, s.Is("able to be sacrificed")), name=_VICTIM.name)),
    e.then(e.Announce("exploits", _EXPLOITER, _VICTIM), e.Sacrifice(_VICTIM)),
    text="sacrifice a creature",
)
define(keyword, "exploit", "702.110", triggered_by(ENTERS, d.Ready(_EXPLOIT)))
_SINGLE = s.both(
    CREATURE,
    YOURS,
    s.InZone(terms.BATTLEFIELD),
    s.Satisfies(s.Compare(s.Marked("paired", s.CANDIDATE), "=", s.ZERO)),
)
_SINGLES = s.All(s.both(_SINGLE, s.Not(s.ITSELF)))


def _soulbond() -> Abilities:
    def bond(event: s.Pattern, others: Ref, other: Ref) -> Ability:
        free = s.AllOf((s.Matches(s.THIS, _SINGLE), s.Matches(others, _SINGLE)))
        return triggered_by(
            event, d.Ready(e.May(s.YOU, e.Pair(s.THIS, other), text="pair them")), free
        )

    another = s.Pattern(terms.ENTER, s.both(CREATURE, YOURS, s.Not(s.ITSELF)))
    return bond(ENTERS, _SINGLES, s.Choice(_SINGLES)), bond(another, s.SUBJECT, s.SUBJECT)


define(keyword, "soulbond", "702.95", _soulbond)
_PARTNER = s.Related("paired with", s.THIS)

statics = Phrase("entering-statics")
statics.add(
    "as long as <this> is paired with another creature , ( both creatures / each of those"
    " creatures )"
    " <predicates> .",
    lambda _, changes: (a.Static(s.Both(s.THIS, _PARTNER), changes, s.some(s.Count(_PARTNER))),),
)
expand(
    card_keyword,
    "ravenous",
    "702.156",
    "This permanent enters with X +1/+1 counters on it.",
    "When this permanent enters, if X is 5 or more, draw a card.",
)
define(keyword, "read ahead", "702.155", a.Keyword)
