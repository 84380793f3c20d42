"""Phases and steps that are added to a turn, or taken from it (500.8, 500.11)."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.base import Effect, Filter
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import THAT_PLAYER
from manypaths.oracle.grammar.nouns.kinds import CREATURE
from manypaths.oracle.grammar.sentences.clauses import later
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.grammar.values.timing import Moment
from manypaths.oracle.parsing.phrases import Phrase

_MAIN_PHASES: tuple[terms.Step, ...] = (terms.MAIN1, terms.MAIN2)
_COMBAT = e.ExtraCombat(False)

simple_clause = Phrase("phase-simple-clause")
simple_clause.add(
    "there is an additional end step after this step", e.ExtraSteps((terms.END_STEP,), False)
)
simple_clause.add(
    "there is an additional beginning phase after this phase",
    e.ExtraSteps((terms.UNTAP_STEP, terms.UPKEEP, terms.DRAW_STEP), True),
)
simple_clause.add(
    "( there is|'s an additional combat phase after this phase"
    " / after this phase , there is an additional combat phase )",
    _COMBAT,
)
simple_clause.add(
    "after this combat phase , there is an additional combat phase",
    e.If(s.During(terms.COMBAT_STEPS), _COMBAT),
)
simple_clause.add(
    "after this main phase , there is an additional combat phase",
    e.If(s.During(_MAIN_PHASES), _COMBAT),
)
simple_clause.add(
    "after this main phase , there is an additional combat phase"
    " followed by an additional main phase",
    e.ExtraCombat(True),
)
simple_clause.add(  # what is added last comes first
    "there is an additional combat phase after this phase [,] followed by an additional main phase",
    e.then(e.ExtraSteps((terms.MAIN2,), True), _COMBAT),
)
simple_clause.add(
    "after this main phase , there are <number> additional combat phases",
    lambda number: e.If(s.During(_MAIN_PHASES), e.Repeat(number, _COMBAT)),
)


@simple_clause.rule(
    "after the second main phase this turn , there 's an additional combat phase followed by an"
    " additional main phase . <moment> , <order>",
    "after the second main phase this turn, there's an additional combat phase followed by an"
    " additional main phase. At the beginning of that combat, draw a card",
)
def _after_the_second_main(when: Moment, action: Effect) -> Effect:
    """Until that begins, other effects may yet add the phase that is to be the second (505.1b)."""
    adding = e.then(e.ExtraCombat(True), later(when, action))
    begun = s.Occurrences(s.Pattern(terms.STEP, detail=terms.MAIN2))
    is_now = s.AllOf((s.During((terms.MAIN2,)), s.Compare(begun, "=", s.ONE)))
    beginning = Replacement(s.Pattern(terms.DEED, detail="begins a postcombat main phase"), adding)
    waiting = e.Establish(beginning, c.THIS_TURN, once=True)
    return e.If(is_now, adding, e.If(s.Compare(begun, "=", s.ZERO), waiting))


@simple_clause.rule("only <creatures> can attack during that combat phase")
def _only_some_attack(allowed: Filter) -> Effect:
    others = s.All(s.both(CREATURE, s.Not(allowed)))
    return e.Apply(others, cant(terms.ATTACK, condition=s.InAddedCombat()), c.THIS_TURN)


def _skipping(steps: tuple[terms.Step, ...], lasts: c.Duration) -> Effect:
    """To skip the beginning of combat is to skip the phase."""
    return e.Apply(s.ACTOR, (c.Rule(RuleKind.SKIPS, condition=s.During(steps)),), lasts)


simple_clause.add(
    "<player> skips all combat phases of their next turn",
    lambda player: e.Do(
        player, _skipping((terms.BEGIN_COMBAT,), c.Duration(c.NEXT_TURN, player=s.ACTOR))
    ),
)

_PARTS_OF_A_TURN: dict[str, tuple[terms.Step, ...]] = {
    "draw step": (terms.DRAW_STEP,),
    "main phase": _MAIN_PHASES,
    "combat phase": (terms.BEGIN_COMBAT,),
}
_SKIP_ONE = tuple(_skipping(steps, c.THIS_TURN) for steps in _PARTS_OF_A_TURN.values())
simple_clause.add(
    "that player chooses draw step , main phase , or combat phase . the player skips each instance"
    " of the chosen step or phase this turn",
    e.Do(THAT_PLAYER, e.Either(tuple(_PARTS_OF_A_TURN), _SKIP_ONE, free=True)),
)
