"""Sentences that have what came before them done again: "Repeat this process once"."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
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
