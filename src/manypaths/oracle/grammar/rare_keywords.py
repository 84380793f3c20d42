"""Keyword abilities (702) that belong to one or two sets."""

from collections.abc import Callable
from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter, Ref
from manypaths.model.intrinsic import FREELY
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import linking
from manypaths.oracle.grammar.casting_keywords import paid
from manypaths.oracle.grammar.happenings import ME
from manypaths.oracle.grammar.keyword_actions import OWN, N, with_n
from manypaths.oracle.grammar.keywords import Abilities, card_keyword, define, expand, keyword
from manypaths.oracle.grammar.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.predicates import rule
from manypaths.oracle.grammar.references import last_of
from manypaths.oracle.grammar.statics import statics

_ENTERS = s.Pattern(terms.ENTER, s.ITSELF)
_CAST = s.Pattern(terms.CAST, s.ITSELF)
_CREATURES = s.All(s.both(CREATURE, YOURS))


def _on(event: s.Pattern, effect: Effect, condition: Condition | None = None) -> a.Triggered:
    return a.Triggered((event,), a.script_of(effect), condition)


def _optional(action: Effect) -> Ability:
    return a.AdditionalCost(e.Cost(actions=(action,)), "optional")


# Costs
def _teamwork(power: Amount) -> Ability:
    team = s.Choice(_CREATURES, s.ZERO, s.ANY_NUMBER, quota=s.Quota("power", power))
    return _optional(e.Tap(team))


def _conspire() -> Abilities:
    alike = s.Only(_CREATURES, s.Shares("colors", s.THIS))
    copy = e.CopySpell(s.THIS, new_targets=True)
    return _optional(e.Tap(s.Choice(alike, s.Const(2), s.Const(2)))), _on(
        _CAST, copy, paid("conspire")
    )


def _offering(noun: d.Noun) -> Ability:
    sacrifice = e.Sacrifice(s.Choice(s.All(s.both(noun.filter, YOURS))))
    cost = e.Cost(actions=(sacrifice,), printed=True, discount=s.ZERO, offered=True)
    return a.AlternativeCost(cost, timing="instant")


def _after_a_hit(source: Filter) -> Callable[[e.Cost], Ability]:
    hit = s.Pattern(terms.DAMAGE, s.both(source, YOURS), s.Is("player"), detail="combat")
    return lambda cost: a.AlternativeCost(cost, condition=s.some(s.ThisTurn(hit)))


def _miracle(cost: e.Cost) -> Ability:
    way = a.AlternativeCost(cost, keyword="miracle", text="Miracle", rule="702.94")
    offer = e.May(s.YOU, e.Cast(s.THIS, a.Permit(c.MAY_CAST, way=way)), text="cast it")
    first = s.Compare(s.ThisTurn(s.Pattern(terms.DRAW, player=ME)), "=", s.ONE)
    return a.Triggered((), a.script_of(offer), only_while=first, zone=terms.HAND, text="Miracle")


define(card_keyword, "teamwork <number>", "702.194", _teamwork)
define(card_keyword, "conspire", "702.78", _conspire)
define(card_keyword, "<head> offering", "702.48", _offering, "offering")
define(
    card_keyword, "prowl <keyword-cost>", "702.76", _after_a_hit(s.Shares("creature types", s.THIS))
)
define(
    card_keyword,
    "freerunning <keyword-cost>",
    "702.173",
    _after_a_hit(s.both(CREATURE, s.Or((s.OfSubtype("Assassin"), s.Is("commander"))))),
)
define(card_keyword, "miracle <keyword-cost>", "702.94", _miracle)


# As it is cast, or resolves
def _ripple(number: Amount) -> Ability:
    seen = s.Var("seen")
    namesakes = s.Choice(s.Only(seen, s.SharesName(s.THIS)), s.ZERO, s.ANY_NUMBER)
    then = e.then(
        e.Cast(namesakes, FREELY), e.Move(s.Rest(seen, terms.LIBRARY), terms.LIBRARY, "bottom")
    )
    look = e.then(e.Show(s.Bind(seen.name, s.Top(N, s.YOU)), True), then)
    return _on(_CAST, with_n(number, e.May(s.YOU, e.NOTHING, look, text="reveal them")))


_COPY = e.CopySpell(s.THIS, new_targets=True)
_DEMONSTRATE = e.May(
    s.YOU,
    _COPY,
    e.then(e.Select(s.Choice(s.OPPONENTS, name="pupil")), e.Do(s.Var("pupil"), _COPY)),
    text="copy it",
)


define(card_keyword, "ripple <number>", "702.60", _ripple)
define(card_keyword, "demonstrate", "702.144", _on(_CAST, d.Ready(_DEMONSTRATE)))


# Entering
def _amplify(number: Amount) -> Ability:
    kin = s.All(
        s.both(OWN, s.Shares("creature types", s.THIS), s.Not(s.Is("arriving"))), (terms.HAND,)
    )
    reveal = e.Tally(e.Show(s.Choice(kin, s.ZERO, s.ANY_NUMBER), True), "kin")
    counters = e.EnterWith("+1/+1", s.Product(number, s.Result("kin")))
    return a.Replacement(_ENTERS, d.Ready(e.then(reveal, counters)))


def _tribute(number: Amount) -> Ability:
    pay = e.then(e.EnterWith("+1/+1", number), e.Designate(s.THIS, "tribute"))
    choose = e.Select(s.Choice(s.OPPONENTS, name="payer"))
    return a.Replacement(
        _ENTERS, d.Ready(e.then(choose, e.May(s.Var("payer"), pay, text="pay tribute")))
    )


def _hideaway(number: Amount) -> Ability:
    seen = s.Var("seen")
    return _on(
        _ENTERS,
        with_n(
            number,
            e.Show(s.Bind(seen.name, s.Top(N, s.YOU)), False),
            e.Move(s.Choice(seen), terms.EXILE, face_down="exile"),
            e.Move(s.Rest(seen, terms.LIBRARY), terms.LIBRARY, "bottom", random_order=True),
        ),
    )


def _partner_with(name: str) -> Ability:
    wanted = s.Choice(s.All(s.both(s.Named(name), OWN), (terms.LIBRARY,)))
    fetch = e.then(
        e.Search((terms.LIBRARY,), (wanted,)),
        e.Show(d.IT, True),
        e.Move(d.IT, terms.HAND),
        e.Shuffle(),
    )
    return _on(
        _ENTERS, e.May(s.Target(s.Is("player"), (terms.PLAYERS,)), fetch, text="search for it")
    )


_VICTIM = s.Var("exploited")
_EXPLOIT = e.May(  # what watches for it looks back in time, so it is told first
    s.YOU,
    e.Select(s.Choice(_CREATURES, name=_VICTIM.name)),
    e.then(e.Announce("exploits", s.THIS, _VICTIM), e.Sacrifice(_VICTIM)),
    text="sacrifice a creature",
)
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
        return _on(event, d.Ready(e.May(s.YOU, e.Pair(s.THIS, other), text="pair them")), free)

    another = s.Pattern(terms.ENTER, s.both(CREATURE, YOURS, s.Not(s.ITSELF)))
    return bond(_ENTERS, _SINGLES, s.Choice(_SINGLES)), bond(another, s.SUBJECT, s.SUBJECT)


define(card_keyword, "amplify <number>", "702.38", _amplify)
define(card_keyword, "tribute <number>", "702.104", _tribute)
define(card_keyword, "hideaway <number>", "702.75", _hideaway)
define(card_keyword, "partner with <name>", "702.124", _partner_with, like="Partner with Wren")
define(keyword, "exploit", "702.110", _on(_ENTERS, d.Ready(_EXPLOIT)))
define(keyword, "soulbond", "702.95", _soulbond)
_PARTNER = s.Related("paired with", s.THIS)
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

# Combat
_ATTACKS = s.Pattern(terms.ATTACK, s.ITSELF)
_BLOCKER = s.Target(s.both(CREATURE, s.ControlledBy(s.DefendingPlayer(s.THIS))))
_PROVOKE = d.About(
    _BLOCKER,
    e.May(
        s.YOU,
        e.Apply(d.SAME, rule(c.MUST_BLOCK, s.ITSELF), c.Duration(c.END_OF_COMBAT)),
        e.Untap(d.SAME),
        text="provoke it",
    ),
)
define(keyword, "provoke", "702.39", _on(_ATTACKS, _PROVOKE))
expand(
    keyword,
    "frenzy <number@>",
    "702.68",
    "Whenever this creature attacks and isn't blocked, it gets +%/+0 until end of turn.",
    like="frenzy 1",
)
expand(
    keyword,
    "absorb <number@>",
    "702.64",
    "If a source would deal damage to this creature, prevent % of that damage.",
)


# To activate, and from a graveyard
def _reconfigure(cost: e.Cost) -> Abilities:
    attached = s.Matches(s.Host(), CREATURE)
    host = s.Target(s.both(CREATURE, YOURS, s.Not(s.ITSELF)))
    return (
        a.Activated(cost, a.script_of(e.Attach(s.THIS, host)), sorcery_speed=True),
        a.Activated(cost, a.script_of(e.Unattach(s.THIS)), sorcery_speed=True, only_if=attached),
        a.Static(s.THIS, (c.Retype(remove_types=types.CREATURE),), s.some(s.Count(s.Host()))),
    )


def _recover(cost: e.Cost) -> Ability:
    dies = s.Pattern(terms.LEAVE, s.both(CREATURE, s.OwnedBy(s.YOU)), destination=terms.GRAVEYARD)
    card = d.ThisIn(terms.GRAVEYARD)
    offer = e.May(
        s.YOU, e.Pay(cost), e.Move(card, terms.HAND), e.Move(card, terms.EXILE), text="pay"
    )
    return _on(dies, offer)


define(card_keyword, "reconfigure <keyword-cost>", "702.151", _reconfigure)
define(card_keyword, "recover <keyword-cost>", "702.59", _recover)
for _words in ("friends forever", "character select"):
    define(card_keyword, f"partner — {_words}", "702.124", a.Keyword, "partner")


define(card_keyword, "cleave <keyword-cost>", "702.148", a.AlternativeCost)
define(card_keyword, "read ahead", "702.155", a.Keyword)
define(
    card_keyword,
    "more than meets the eye <keyword-cost>",
    "702.162",
    lambda cost: a.AlternativeCost(cost, becomes="transformed"),
)
expand(
    keyword,
    "transfigure <mana-cost@>",
    "702.71",
    "%, Sacrifice this permanent: Search your library for a creature card with the same mana"
    " value as"
    " this permanent, put it onto the battlefield, then shuffle. Activate only as a sorcery.",
)


def _epic() -> Abilities:
    again = e.CopySpell(s.THIS, new_targets=True, exceptions=(c.Remove(("epic",)),))
    upkeep = s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP)
    silence = e.Apply(s.All(YOURS, (terms.STACK,)), rule(c.CANT_BE_CAST))
    later = e.Establish(
        replace(_on(upkeep, again), text="It is copied each upkeep.", rule="702.50a")
    )
    effect = e.If(s.Matches(s.THIS, s.HasKeyword("epic")), e.then(silence, later))
    return a.Keyword(), d.OnResolving(effect, a.Keyword())


def _cipher() -> Ability:
    """Two cards of one name are alike, so either may be the one that is copied."""
    encoded, card = s.Exiled(linking.ENCODED), s.Related("exiled as", s.THIS)
    cast = e.May(s.YOU, e.Cast(s.Var("copy"), FREELY), text="cast the copy")
    replay = e.May(s.YOU, e.CopyCard(last_of(encoded), "copy"), cast, text="copy the encoded card")
    hit = s.Pattern(terms.DAMAGE, s.ITSELF, s.Is("player"), detail="combat")
    given = replace(
        _on(hit, replay), text="It may cast a copy of its encoded card.", rule="702.99a"
    )
    lasts = c.Duration(c.WHILE, s.some(s.Count(card)))
    encode = e.Apply(s.Var("bearer"), (c.Grant((given,)),), lasts, about=card, link=linking.ENCODED)
    offer = e.May(
        s.YOU,
        e.Select(s.Choice(_CREATURES, name="bearer")),
        e.then(e.Move(s.THIS, terms.EXILE), encode),
        text="encode it on a creature",
    )
    return d.OnResolving(e.If(s.Matches(s.THIS, s.Not(s.Is("copy"))), offer), a.Keyword())


define(card_keyword, "epic", "702.50", _epic)
define(card_keyword, "cipher", "702.99", _cipher)
