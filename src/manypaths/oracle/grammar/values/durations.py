"""How long an effect lasts (611.2): "until end of turn"."""

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.oracle.drafts import REST_OF_GAME, THAT_PLAYER, Pronoun
from manypaths.oracle.grammar.statics.combat import NEXT_COMBAT
from manypaths.oracle.parsing.phrases import Phrase

duration = Phrase("duration", "until end of turn")
duration.add("( until end of turn / this turn )", c.THIS_TURN)
duration.add("( until end of combat / this combat )", c.Duration(c.END_OF_COMBAT))
duration.add("until your next turn", c.Duration(c.YOUR_NEXT_TURN))
duration.add("until that player 's next turn", c.Duration(c.YOUR_NEXT_TURN, player=THAT_PLAYER))
duration.add("until the end of your next turn", c.Duration(c.END_OF_YOUR_NEXT_TURN))
duration.add(
    "until the end of their next turn", c.Duration(c.END_OF_YOUR_NEXT_TURN, player=THAT_PLAYER)
)
duration.add(
    "until that player 's next end step", c.Duration(c.YOUR_NEXT_END_STEP, player=THAT_PLAYER)
)
duration.add("until your next end step", c.Duration(c.YOUR_NEXT_END_STEP))
duration.add("until the next end step", c.Duration(c.NEXT_END_STEP))
duration.add("until [the beginning of] your next upkeep", c.Duration(c.YOUR_NEXT_UPKEEP))
duration.add("during your next turn", c.Duration(c.NEXT_TURN))
duration.add(
    "during ( their / that player 's ) next turn", c.Duration(c.NEXT_TURN, player=THAT_PLAYER)
)
duration.add("during that turn", c.Duration(c.EXTRA_TURN))
duration.add("for the rest of the game", c.Duration(REST_OF_GAME))
duration.add(
    "until <this> leaves the battlefield",
    lambda this: c.Duration(c.WHILE, s.some(s.Count(s.Only(this, s.Is("not yet gone"))))),
)
duration.add("for as long as <fact>", lambda fact: c.Duration(c.WHILE, fact))
duration.add("for as long as <fact> and <fact>", lambda *facts: c.Duration(c.WHILE, s.AllOf(facts)))

next_untap = Phrase("next-untap", "its controller's next untap step")
next_untap.add(
    "( its controller 's / their controller 's / their controllers ' ) next untap step(s)",
    c.Duration(c.NEXT_UNTAP),
)
next_untap.add(
    "<whose> next untap step",
    lambda whose: (
        c.Duration(c.NEXT_UNTAP, player=whose)
        if whose in (s.YOU, THAT_PLAYER) or isinstance(whose, s.Target)
        else None
    ),
    "your next untap step",
)
next_untap.add("its controller 's next two untap steps", c.Duration(c.NEXT_UNTAP, times=2))
duration.add("that combat", NEXT_COMBAT)


_ITS_TURN = s.Matches(s.ActivePlayer(), s.Among(s.ControllerOf(Pronoun("its controller"))))
duration.add(
    "until its controller 's next untap step",
    c.Duration(c.WHILE, s.Unless(s.AllOf((s.During((terms.UNTAP_STEP,)), _ITS_TURN)))),
)
