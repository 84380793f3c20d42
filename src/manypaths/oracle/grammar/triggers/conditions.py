"""Trigger conditions (603.1): an event, a step or a state."""

from dataclasses import replace
from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter
from manypaths.oracle.drafts import Watch
from manypaths.oracle.grammar.nouns.kinds import IS_PLAYER, ME
from manypaths.oracle.grammar.values.timing import FIRST_COMBAT
from manypaths.oracle.parsing.phrases import Phrase


def at_step(whose: Filter, name: str) -> Watch:
    return Watch((s.Pattern(terms.STEP, player=whose, detail=name),))


state = Phrase("state", "you control no lands")  # 603.8
state.add(
    "<fact@>",
    lambda said: (
        said[0]
        if "this way" not in said[1]
        and {"control", "controls", "are", "has", "have"} & set(said[1].split())
        else None
    ),
    "you control no lands",
)

trigger = Phrase("trigger", "whenever a creature dies")
trigger.add("when|whenever <watch>", lambda watch: watch)
trigger.add("at the beginning of <turn-of> <step>", at_step)
trigger.add(
    "at the beginning of combat on <turn-of> turn", lambda whose: at_step(whose, terms.BEGIN_COMBAT)
)
trigger.add(
    "at the beginning of each of your main phases",
    Watch(at_step(ME, terms.MAIN1).patterns + at_step(ME, terms.MAIN2).patterns),
)
_LATER_MAINS = s.Occurrences(s.Pattern(terms.STEP, detail=terms.MAIN2))
trigger.add(  # 505.1b
    "at the beginning of <turn-of> second main phase",
    lambda whose: replace(
        at_step(whose, terms.MAIN2), only_while=s.Compare(_LATER_MAINS, "=", s.ONE)
    ),
)
trigger.add("at end of combat", at_step(IS_PLAYER, terms.END_COMBAT))
trigger.add("when|whenever <state>", lambda test: Watch((s.Pattern(terms.STATE),), only_while=test))
trigger.add("at the beginning of each combat", at_step(IS_PLAYER, terms.BEGIN_COMBAT))
trigger.add(
    "at the beginning of the upkeep of <host> 's controller",
    lambda host: at_step(s.Among(s.ControllerOf(host)), terms.UPKEEP),
)
trigger.add(
    "at the beginning of each of <turn-of> postcombat main phases",
    lambda whose: at_step(whose, terms.MAIN2),
)
_UPKEEPS = s.Occurrences(s.Pattern(terms.STEP, detail=terms.UPKEEP))
trigger.add(
    "at the beginning of <turn-of> first upkeep each turn",
    lambda whose: replace(at_step(whose, terms.UPKEEP), only_while=s.Compare(_UPKEEPS, "=", s.ONE)),
)
trigger.add(
    "at the end of the first combat phase on <turn-of> turn",
    lambda whose: replace(at_step(whose, terms.END_COMBAT), only_while=FIRST_COMBAT),
)
trigger.add(
    "at the beginning of the <step> of <host> 's controller",
    lambda step, host: at_step(s.Among(s.ControllerOf(host)), step),
)
trigger.add(
    "at the beginning of the chosen player 's <step>", partial(at_step, s.Among(s.ChosenPlayer()))
)
trigger.add("at [the] end of combat on your turn", at_step(ME, terms.END_COMBAT))
state.add(
    "<this> 's <stat> is <comparison>",
    lambda this, stat, test: s.Compare(s.Stat(stat, this), *test),
)
