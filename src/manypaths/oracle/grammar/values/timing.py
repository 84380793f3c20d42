"""Steps and turns: "during combat", "it's your turn", "at the beginning of the next end step"."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Condition, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import THAT_PLAYER
from manypaths.oracle.grammar.nouns.kinds import IS_PLAYER, ME
from manypaths.oracle.grammar.nouns.targets import OPPONENT
from manypaths.oracle.grammar.preferences import NEAREST, SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase

YOUR_TURN = s.Matches(s.ActivePlayer(), s.Among(s.YOU))

_EARLY_TURN = s.AllOf((YOUR_TURN, s.Compare(s.Stat("turns begun", s.YOU), "<=", s.Const(3))))

fact = Phrase("timing-fact")
fact.add("it's day", s.Daytime("day"))
fact.add("it's night", s.Daytime("night"))
fact.add("it's neither day nor night", s.Daytime(""))
fact.add("you're not the starting player", s.Unless(YOUR_TURN))  # asked only before the game
fact.add(
    "it's your first , second , or third turn of the game",
    _EARLY_TURN,
)
fact.add("it's your turn", YOUR_TURN)
fact.add("( it's not / it isn't ) your turn", s.Unless(YOUR_TURN))
fact.add(
    "( it's not / it isn't ) that player 's turn",
    s.Unless(s.Matches(s.ActivePlayer(), s.Among(THAT_PLAYER))),
)
fact.add("it's your main phase", s.AllOf((YOUR_TURN, s.During((terms.MAIN1, terms.MAIN2)))))
FIRST_COMBAT = s.Compare(
    s.Occurrences(s.Pattern(terms.STEP, detail=terms.BEGIN_COMBAT)), "=", s.ONE
)
fact.add(
    "it's the first combat phase of your turn",
    s.AllOf((YOUR_TURN, s.During(terms.COMBAT_STEPS), FIRST_COMBAT)),
)
fact.add("it's your combat phase", s.AllOf((YOUR_TURN, s.During(terms.COMBAT_STEPS))))

# When a delayed trigger goes off (603.7), and from when it is watched for.
Moment = tuple[tuple[s.Pattern, ...], c.Duration]

moment = Phrase("moment", "at the beginning of the next end step")


def _at(step: terms.Step, player: Filter | None = None, since: c.Duration = c.ALWAYS) -> Moment:
    return (s.Pattern(terms.STEP, player=player, detail=step),), since


moment.add("at the beginning of the next end step", _at(terms.END_STEP))
moment.add("at the beginning of the next combat", _at(terms.BEGIN_COMBAT))
moment.add("at the beginning of the next upkeep", _at(terms.UPKEEP))
moment.add(
    "at the beginning of the next turn 's upkeep",
    _at(terms.UPKEEP, since=c.Duration(c.FROM_NEXT_TURN)),
)
moment.add("at the beginning of the first upkeep", _at(terms.UPKEEP, s.Is("player")))
moment.add("at the beginning of your first|next upkeep", _at(terms.UPKEEP, s.Among(s.YOU)))
moment.add("at the beginning of their next upkeep", _at(terms.UPKEEP, s.Among(THAT_PLAYER)))
moment.add("at the beginning of your next end step", _at(terms.END_STEP, s.Among(s.YOU)))
moment.add(
    "at the beginning of the end step on your next turn",
    _at(terms.END_STEP, ME, c.Duration(c.NEXT_TURN)),
)
moment.add(
    "at the beginning of the end step of that player 's next turn",
    _at(terms.END_STEP, since=c.Duration(c.NEXT_TURN, player=THAT_PLAYER)),
)
_MAIN_PHASES = tuple(
    s.Pattern(terms.STEP, player=ME, detail=name) for name in (terms.MAIN1, terms.MAIN2)
)
moment.add(
    "at the beginning of your ( next first|precombat main phase / first main phase of the game )",
    _at(terms.MAIN1, ME),
)
moment.add(
    "at the beginning of the next main phase this turn",
    (tuple(replace(main, player=None) for main in _MAIN_PHASES), c.THIS_TURN),
)
moment.add(
    "at the beginning of the next combat phase this turn",
    _at(terms.BEGIN_COMBAT, since=c.THIS_TURN),
)
moment.add("at the beginning of your next main phase", (_MAIN_PHASES, c.ALWAYS))
moment.add("at the beginning of your next main phase this turn", (_MAIN_PHASES, c.THIS_TURN))
moment.add(
    "at the beginning of that player 's next end step", _at(terms.END_STEP, s.Among(THAT_PLAYER))
)
moment.add(
    "at the beginning of that combat",
    _at(terms.BEGIN_COMBAT, s.Satisfies(s.InAddedCombat()), c.THIS_TURN),
)
moment.add(
    "at the beginning of that turn 's <step>",
    lambda step: _at(step, since=c.Duration(c.EXTRA_TURN)),
)
moment.add("at the beginning of the next cleanup step", _at(terms.CLEANUP))
moment.add("at end of combat", _at(terms.END_COMBAT))
moment.add("at this turn 's next end of combat", _at(terms.END_COMBAT, since=c.THIS_TURN))

step = Phrase("step", "upkeep")
step.add("upkeep", terms.UPKEEP)
step.add("draw step", terms.DRAW_STEP)
step.add("end step", terms.END_STEP)
step.add("first|precombat main phase", terms.MAIN1)
step.add("postcombat main phase", terms.MAIN2)

turn_of = Phrase("turn-of", "your")
turn_of.add("your", ME)
turn_of.add("( each / each player 's / the )", IS_PLAYER)
turn_of.add("each|an opponent 's", OPPONENT)
turn_of.add("each other player 's", OPPONENT)
turn_of.add("the monarch 's", s.both(IS_PLAYER, s.Is("monarch")))
turn_of.add("enchanted player|opponent 's", s.Among(s.Host()))


def _begun_at_most(times: int, step: terms.Step) -> Condition:
    return s.Compare(s.Occurrences(s.Pattern(terms.STEP, detail=step)), "<=", s.Const(times))


# A first combat that is skipped, or that an effect ends, has no end of combat step (506.7e, 724.2).
_NO_COMBAT_YET = s.AllOf(
    (
        _begun_at_most(1, terms.BEGIN_COMBAT),
        _begun_at_most(0, terms.END_COMBAT),
        _begun_at_most(0, terms.MAIN2),
    )
)


def before(step: terms.Step) -> Condition:
    """Before that step of the turn's first combat (506.7d)."""
    return s.AllOf((s.During(terms.STEPS[: terms.STEPS.index(step)]), _NO_COMBAT_YET))


timing = Phrase("timing", "during combat", nearest=NEAREST)
timing.add("during your first , second , or third turns of the game", _EARLY_TURN)
timing.add("during combat", s.During(terms.COMBAT_STEPS))
timing.add("( during / on ) <turn-of> turn", lambda whose: s.Matches(s.ActivePlayer(), whose))
timing.add(
    "during <turn-of> <step>",
    lambda whose, name: s.AllOf((s.Matches(s.ActivePlayer(), whose), s.During((name,)))),
)
timing.add("during the declare attackers step", s.During((terms.ATTACKERS,)))
timing.add("during the declare blockers step", s.During((terms.BLOCKERS,)))
timing.add("during the end of combat step", s.During((terms.END_COMBAT,)))
timing.add("during any upkeep step", s.During((terms.UPKEEP,)))
_UPKEEPS = s.Occurrences(s.Pattern(terms.STEP, detail=terms.UPKEEP))
_FIRST_UPKEEP = s.AllOf((s.During((terms.UPKEEP,)), s.Compare(_UPKEEPS, "<=", s.ONE)))
timing.add(  # 503.2
    "during <turn-of> turn after their|your upkeep step",
    lambda whose: s.AllOf((s.Matches(s.ActivePlayer(), whose), s.Unless(_FIRST_UPKEEP))),
)
timing.add("before attackers are declared", before(terms.ATTACKERS))
timing.add("before blockers are declared", before(terms.BLOCKERS))
timing.add("before the end of combat step", before(terms.END_COMBAT))
timing.add("before combat or <timing>", lambda later: s.AnyOf((before(terms.BEGIN_COMBAT), later)))


def _both_timings(one: Condition, other: Condition) -> Condition:
    """With "during combat", any combat will do (506.7c)."""
    if s.During(terms.COMBAT_STEPS) in tree.walk(one):
        other = tree.substitute(other, _NO_COMBAT_YET, s.AllOf(()))
    return s.AllOf((one, other))


timing.add("<timing> [,] <timing>", _both_timings, "during combat on your turn")

each_turn = Phrase("each-turn", "each turn")
each_turn.add("each turn", s.AllOf(()))
each_turn.add("during each of your turns", YOUR_TURN)
fact.add("it's not their turn", s.Unless(s.Matches(s.ActivePlayer(), s.Among(d.THAT_PLAYER))))
fact.add(
    "it isn't your main phase", s.Unless(s.AllOf((YOUR_TURN, s.During((terms.MAIN1, terms.MAIN2)))))
)
_BLOCKERS_STEPS = s.Occurrences(s.Pattern(terms.STEP, detail=terms.BLOCKERS), s.Span("this combat"))
timing.add(  # never, in a combat that skips that step (506.7f)
    "during combat after blockers are declared",
    s.AllOf((s.During(terms.COMBAT_STEPS), s.Compare(_BLOCKERS_STEPS, ">=", s.ONE))),
)
timing.add(
    "before the combat damage step",
    before(terms.FIRST_STRIKE_STEP),
)
timing.add("<timing> and only if <fact>", lambda *two: s.AllOf(two))
fact.add("it's ( a combat phase / combat )", s.During(terms.COMBAT_STEPS))
fact.add(
    "( it's not / it isn't ) ( a combat phase / combat )", s.Unless(s.During(terms.COMBAT_STEPS))
)
fact.add("it's a main phase", s.During((terms.MAIN1, terms.MAIN2)))
fact.add("it's an opponent 's turn", s.Matches(s.ActivePlayer(), OPPONENT), prefer=SET_PHRASE)
fact.add(
    "it's <turn-of> <step>",
    lambda whose, step: s.AllOf((s.Matches(s.ActivePlayer(), whose), s.During((step,)))),
)
moment.add(
    "at the beginning of the declare attackers step on your next turn",
    _at(terms.ATTACKERS, ME, c.Duration(c.NEXT_TURN)),
)
timing.add(  # the turn's first (506.7d)
    "after combat",
    s.AnyOf(
        (
            s.During((terms.END_STEP, terms.CLEANUP)),
            s.Unless(_begun_at_most(0, terms.MAIN2)),
            s.Unless(_begun_at_most(1, terms.BEGIN_COMBAT)),
        )
    ),
)
