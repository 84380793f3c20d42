"""Sentences that have what came before them done again: "Repeat this process once"."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Condition, Effect
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import Repetition
from manypaths.oracle.parsing.phrases import Phrase

more_times = Phrase("more-times", "two more times")
more_times.add("once", s.ONE)
more_times.add("<number> more times", lambda number: number)

sentence = Phrase("repeating-sentence")
sentence.add(
    "[then] repeat this process <more-times> .",
    lambda more: Repetition(e.Repeat(s.Sum(s.ONE, more), e.NOTHING)),
    prefer=SET_PHRASE,
)
sentence.add(
    "you may repeat this process any number of times .",
    Repetition(e.Repeat(None, e.NOTHING, at_will=True)),
)


@sentence.rule(
    "as many times as you choose , you may <order@> . if <condition> , <statement> .",
    "As many times as you choose, you may exile the top card of your library."
    " If you control a Wall, draw a card.",
)
def _at_will(said: tuple[Effect, str], condition: Condition, result: Effect) -> Effect | None:
    """ "Those cards" are all that were exiled."""
    action, text = said
    if not isinstance(action, e.Move) or action.zone != terms.EXILE:
        return None
    loop = e.Repeat(None, e.May(s.YOU, action, e.Again(), text=text))
    return e.then(loop, e.If(condition, tree.substitute(result, d.THEM, d.ThisWay("exiled"))))
