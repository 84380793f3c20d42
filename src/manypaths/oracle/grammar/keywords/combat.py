"""Keywords that work as a creature attacks, blocks or is dealt damage."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Amount, Condition, Effect
from manypaths.model.mana import RED
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Ready, Watch, Whenever
from manypaths.oracle.grammar.keywords.defining import (
    ATTACKS,
    OTHER_CREATURES,
    at_next,
    bound_trigger,
    define,
    expand,
    family,
    triggered_by,
)
from manypaths.oracle.grammar.nouns.kinds import CREATURE
from manypaths.oracle.grammar.statics.modals import must
from manypaths.oracle.grammar.verbs.keyword_actions import EXERTED, N, with_n
from manypaths.oracle.parsing.phrases import Phrase

keyword, card_keyword = family("combat")


# Combat

_FOE, _TOKEN = s.Var("foe"), s.Var("token")


def _mobilize(number: Amount) -> Ability:
    warrior = e.Token("", types.CREATURE, ("Warrior",), RED, s.ONE, s.ONE)
    muster = e.Create(N, warrior, tapped=True, attacking=True, name=_TOKEN.name)
    disband = at_next(terms.END_STEP, e.Sacrifice(_TOKEN), "The tokens are sacrificed.")
    return a.Triggered((ATTACKS,), a.script_of(with_n(number, muster, disband)))


define(keyword, "mobilize <number>", "702.181", _mobilize)
_MYRIAD = e.then(
    e.ForEach(
        s.Only(s.OPPONENTS, s.Not(s.Among(s.DefendingPlayer(s.THIS)))),
        e.May(
            s.YOU,
            e.Create(
                s.ONE,
                original=s.THIS,
                tapped=True,
                attacking=True,
                name=_TOKEN.name,
                against=s.Both(
                    _FOE, s.All(s.both(s.OfType(types.PLANESWALKER), s.ControlledBy(_FOE)))
                ),
            ),
            e.Select(s.Bind("tokens", s.Both(s.Var("tokens"), _TOKEN))),
            text="create a copy",
        ),
        _FOE.name,
    ),
    e.If(
        s.some(s.Count(s.Var("tokens"))),
        at_next(terms.END_COMBAT, e.Move(s.Var("tokens"), terms.EXILE), "The tokens are exiled."),
    ),
)
define(keyword, "myriad", "702.116", bound_trigger(ATTACKS, _MYRIAD))
_ENLISTED = a.Triggered(
    (),
    a.script_of(
        e.Apply(
            s.THIS,
            (c.ModifyPT(s.AtLeastZero(s.Stat("power", s.Var("enlisted"))), s.ZERO),),
            c.THIS_TURN,
        )
    ),
    text="It gets the enlisted creature's power.",
    rule="702.154b",
)
_RECRUIT = s.Choice(
    s.Only(OTHER_CREATURES, s.Not(s.Or((s.Is("attacking"), s.Is("new"), s.Is("tapped"))))),
    name="enlisted",
)
_ENLIST = e.May(
    s.YOU,
    e.Tap(_RECRUIT),
    e.then(e.Reflex(_ENLISTED), e.Announce("enlists", s.THIS)),
    text="enlist",
)
define(keyword, "enlist", "702.154", a.Replacement(ATTACKS, Ready(_ENLIST)))


def _bands_with(kind: d.Noun) -> Ability | None:
    if not kind.plural or kind.zones != (terms.BATTLEFIELD,) or kind.among is not None:
        return None
    return a.Static(s.THIS, (c.Rule(RuleKind.BANDS_WITH, kind.filter),))


define(keyword, "bands with other <noun>", "702.22", _bands_with, like="bands with other Wolves")


def _rampage(number: Amount) -> Ability:
    boost = s.Product(
        number, s.AtLeastZero(s.Sum(s.Count(s.Related("blocking", s.THIS)), s.Const(-1)))
    )
    blocked = s.Pattern(terms.BLOCK, other=s.ITSELF, merge_subjects=True)
    return bound_trigger(blocked, e.Apply(s.THIS, (c.ModifyPT(boost, boost),), c.THIS_TURN))


define(keyword, "rampage <number>", "702.23", _rampage)


def _exert(then: Effect | None, condition: Condition | None = None) -> Ability:
    """701.43d."""
    reflex = e.NOTHING if then is None else e.Reflex(Whenever(Watch(()), None, a.script_of(then)))
    offer = e.May(s.YOU, EXERTED, reflex, text="exert it")
    return a.Replacement(ATTACKS, offer, condition, rule="701.43d")


replacement = Phrase("combat-replacement")
_AS_IT_ATTACKS = "as it|he|she attacks . [when you do , <paragraph>]"
replacement.add(f"you may exert <this> {_AS_IT_ATTACKS}", lambda _, then: _exert(then))
replacement.add(
    f"if <condition> , you may exert it {_AS_IT_ATTACKS}",
    lambda test, then: _exert(then, test) if s.THIS in tree.walk(test) else None,
    "If this creature hasn't been exerted this turn, you may exert it as it attacks.",
)
define(
    keyword,
    "umbra armor",
    "702.89",
    a.Replacement(
        s.Pattern(terms.DESTROY, s.Among(s.Host())),
        Ready(e.then(e.Heal(s.Host()), e.Destroy(s.THIS))),
        instead=True,
    ),
)
_BLOCKER = s.Target(s.both(CREATURE, s.ControlledBy(s.DefendingPlayer(s.THIS))))
_PROVOKE = d.About(
    _BLOCKER,
    e.May(
        s.YOU,
        e.Apply(d.SAME, must(terms.BLOCK, other=s.ITSELF), c.Duration(c.END_OF_COMBAT)),
        e.Untap(d.SAME),
        text="provoke it",
    ),
)
define(keyword, "provoke", "702.39", triggered_by(ATTACKS, _PROVOKE))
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
_ON_OPPONENTS = s.Pattern(terms.ATTACK, other=s.Among(s.OPPONENTS), player=s.Among(s.YOU))
_FOES = s.Count(s.Involved(_ON_OPPONENTS, "other", s.Span("this combat")))
_MELEE = e.Apply(s.THIS, (c.ModifyPT(_FOES, _FOES),), c.THIS_TURN)
define(
    keyword,
    "melee",
    "702.121",
    a.Triggered((s.Pattern(terms.ATTACK, s.ITSELF),), a.script_of(_MELEE)),
)
