"""Keywords that work as a spell is cast or resolves."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Amount
from manypaths.model.intrinsic import FREELY, KEYWORD_ABILITIES
from manypaths.model.mana import ManaCost
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle import reading
from manypaths.oracle.binding import linking
from manypaths.oracle.drafts import Noun, OnResolving, Ready
from manypaths.oracle.grammar.keywords.additional_costs import copies
from manypaths.oracle.grammar.keywords.defining import (
    IS_CAST,
    YOUR_CREATURES,
    Abilities,
    define,
    family,
    triggered_by,
)
from manypaths.oracle.grammar.nouns.kinds import ME, YOURS
from manypaths.oracle.grammar.nouns.objects import last_of
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import CANT_BE_CAST
from manypaths.oracle.grammar.verbs.keyword_actions import N, dig_and_cast, with_n

keyword, card_keyword = family("casting")


def _storm() -> Ability:
    """The count is of the spells cast before this one."""
    earlier = s.Occurrences(s.Pattern(terms.CAST), s.Span(before=s.THIS))
    copy = e.CopySpell(s.THIS, earlier, new_targets=True)
    return a.Triggered((s.Pattern(terms.CAST, s.ITSELF),), a.script_of(copy))


define(card_keyword, "storm", "702.40", _storm)


def _affinity(noun: Noun) -> Ability:
    less = s.Product(s.Const(-1), s.Count(s.All(s.both(noun.filter, YOURS))))
    return a.Static(s.THIS, rule(RuleKind.COST, amount=less), zone=terms.STACK)


define(card_keyword, "affinity for <noun>", "702.41", _affinity, "affinity")


define(card_keyword, "morph <keyword-cost>", "702.37", a.Morph)
define(
    card_keyword,
    "megamorph <keyword-cost>",
    "702.37",
    lambda cost: a.Morph(cost, counter=True),
    "morph",
)
define(
    card_keyword, "disguise <keyword-cost>", "702.168",
    lambda cost: a.Morph(cost, face_down_abilities=reading.read_quoted("Ward {2}")),
)  # fmt: skip
_TWO = e.Cost(ManaCost("{2}", 2))
define(
    card_keyword,
    "foretell <keyword-cost>",
    "702.143",
    lambda cost: a.SetAside(_TWO, cost, True, False),
)
define(
    card_keyword,
    "plot <keyword-cost>",
    "702.170",
    lambda cost: a.SetAside(cost, e.Cost(), False, True),
)
define(
    card_keyword,
    "splice onto <kind> <keyword-cost>",
    "702.47",
    lambda noun, cost: a.Splice(noun.filter, cost),
    "splice",
)
define(
    card_keyword,
    "undaunted",
    "702.125",
    a.Static(
        s.THIS,
        rule(RuleKind.COST, amount=s.Product(s.Const(-1), s.Count(s.OPPONENTS))),
        zone=terms.STACK,
    ),
)
define(card_keyword, "fuse", "702.102", a.Keyword)
define(card_keyword, "aftermath", "702.127", a.Keyword)

# As it is cast, or resolves

define(
    card_keyword,
    "cascade",
    "702.85",
    triggered_by(
        IS_CAST, Ready(dig_and_cast(("<", s.Stat("mana value", s.THIS)), e.NOTHING, "cascades"))
    ),
)
define(
    card_keyword,
    "gravestorm",
    "702.69",
    copies(s.Occurrences(s.Pattern(terms.LEAVE, destination=terms.GRAVEYARD))),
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


# As it is cast, or resolves
def _ripple(number: Amount) -> Ability:
    seen = s.Var("seen")
    namesakes = s.Choice(s.Only(seen, s.SharesName(s.THIS)), s.ZERO, s.ANY_NUMBER)
    then = e.then(
        e.Cast(namesakes, FREELY), e.Move(s.Rest(seen, terms.LIBRARY), terms.LIBRARY, "bottom")
    )
    look = e.then(e.Show(s.Bind(seen.name, s.Top(N, s.YOU)), True), then)
    return triggered_by(IS_CAST, with_n(number, e.May(s.YOU, e.NOTHING, look, text="reveal them")))


define(card_keyword, "ripple <number>", "702.60", _ripple)
_COPY = e.CopySpell(s.THIS, new_targets=True)
_DEMONSTRATE = e.May(
    s.YOU,
    _COPY,
    e.then(e.Select(s.Choice(s.OPPONENTS, name="pupil")), e.Do(s.Var("pupil"), _COPY)),
    text="copy it",
)
define(card_keyword, "demonstrate", "702.144", triggered_by(IS_CAST, d.Ready(_DEMONSTRATE)))


def _epic() -> Abilities:
    again = e.CopySpell(s.THIS, new_targets=True, exceptions=(c.Remove(("epic",)),))
    upkeep = s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP)
    silence = e.Apply(s.All(YOURS, (terms.STACK,)), CANT_BE_CAST)
    later = e.Establish(
        replace(triggered_by(upkeep, again), text="It is copied each upkeep.", rule="702.50a")
    )
    effect = e.If(s.Matches(s.THIS, s.HasKeyword("epic")), e.then(silence, later))
    return a.Keyword(), d.OnResolving(effect, a.Keyword())


define(card_keyword, "epic", "702.50", _epic)


def _cipher() -> Ability:
    """Two cards of one name are alike, so either may be the one that is copied."""
    encoded, card = s.Exiled(linking.ENCODED), s.Related("exiled as", s.THIS)
    cast = e.May(s.YOU, e.Cast(s.Var("copy"), FREELY), text="cast the copy")
    replay = e.May(s.YOU, e.CopyCard(last_of(encoded), "copy"), cast, text="copy the encoded card")
    hit = s.Pattern(terms.DAMAGE, s.ITSELF, s.Is("player"), detail="combat")
    given = replace(
        triggered_by(hit, replay), text="It may cast a copy of its encoded card.", rule="702.99a"
    )
    lasts = c.Duration(c.WHILE, s.some(s.Count(card)))
    encode = e.Apply(
        s.Var("encoder"), (c.Grant((given,)),), lasts, about=card, link=linking.ENCODED
    )
    offer = e.May(
        s.YOU,
        e.Select(s.Choice(YOUR_CREATURES, name="encoder")),
        e.then(e.Move(s.THIS, terms.EXILE), encode),
        text="encode it on a creature",
    )
    return d.OnResolving(e.If(s.Matches(s.THIS, s.Not(s.Is("copy"))), offer), a.Keyword())


define(card_keyword, "cipher", "702.99", _cipher)
