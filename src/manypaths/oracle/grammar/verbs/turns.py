"""Extra, skipped and controlled turns and steps."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.base import Effect, Ref
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import THAT_PLAYER
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.verbs.lexicon import Verbs

verbs = Verbs("turn")

verbs.add("skip your|their next turn", e.Skip("turn"))
verbs.add("skip your|their next <number> turns", lambda n: e.Skip("turn", n))
verbs.add("skip your|their next <step>", e.Skip)
verbs.add("skip your|their next untap step", e.Skip(terms.UNTAP_STEP))
verbs.add("skip your|their next combat phase", e.Skip(terms.BEGIN_COMBAT))
_COMBAT_BEGINS = s.Pattern(terms.STEP, player=s.Among(s.EACH), detail=terms.BEGIN_COMBAT)
verbs.add(
    "skip your|their next combat phase this turn",
    e.Establish(
        Replacement(_COMBAT_BEGINS, e.NOTHING, instead=True, rule="614.10"),
        c.THIS_TURN,
        once=True,
        for_each=s.ACTOR,
    ),
)
verbs.add(
    "skip the untap step of that turn",
    e.Apply(
        s.ACTOR,
        (c.Rule(RuleKind.SKIPS, condition=s.During((terms.UNTAP_STEP,))),),
        c.Duration(c.EXTRA_TURN),
    ),
)
_OWN_TURN = s.Matches(s.ActivePlayer(), s.Among(s.ACTOR))  # 500.10a
verbs.add(
    "get an additional upkeep step after this step",
    e.If(_OWN_TURN, e.ExtraSteps((terms.UPKEEP,), False)),
)
verbs.add(
    "get <quantity> additional upkeep steps after this phase",
    lambda n: e.If(_OWN_TURN, e.Repeat(n, e.ExtraSteps((terms.UPKEEP,), True))),  # 500.10
)
verbs.add("restart the game , leaving in exile <group>", e.Restart)
verbs.add("end the turn", e.EndTurn())
verbs.add("end the combat phase", e.EndCombat())


_THEIR_NEXT_TURN = c.Duration(c.NEXT_TURN, player=THAT_PLAYER)


def _take_over(player: Ref, lasts: c.Duration = _THEIR_NEXT_TURN) -> Effect:
    """723.1, 723.2."""
    return e.then(e.Select(player), e.Apply(THAT_PLAYER, rule(RuleKind.CONTROLLED), lasts))


verbs.add(
    "gain control of <player> during that player 's next turn",
    _take_over,
)
verbs.add("control <player> during ( their / that player 's ) next turn", _take_over)
verbs.add(
    "control <player> during their next combat phase",
    lambda player: _take_over(player, c.Duration(c.NEXT_COMBAT)),
)
verbs.add("take an extra turn after this one", e.ExtraTurn())


verbs.add("take <number> extra turns after this one", lambda n: e.Repeat(n, e.ExtraTurn()))
