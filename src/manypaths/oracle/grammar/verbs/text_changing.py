"""Changing the text of a spell or permanent (612)."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import types
from manypaths.model.base import Effect
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("text")

word_kind = Phrase("word-kind", "color word")
for _kind in ("color word", "basic land type", "creature type"):
    word_kind.add(_kind, lambda kind=_kind: kind)

verbs.add(
    "change the text of <object> by replacing all instances of one <word-kind> with another"
    " [or one <word-kind> with another] [<duration>]",
    lambda what, kind, other, lasts: e.ChangeText(
        what, (kind, other) if other else (kind,), lasts or c.ALWAYS
    ),
)
verbs.add(
    "change the text of <object> by replacing all instances of one creature type with <subtype>",
    lambda what, new: (
        e.ChangeText(what, ("creature type",), new=new[0])
        if types.is_creature_type(new[0])
        else None
    ),
)


def barring(word: str, effect: Effect) -> Effect | None:
    return replace(effect, barred=word) if isinstance(effect, e.ChangeText) else None
