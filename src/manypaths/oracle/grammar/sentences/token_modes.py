"""Modes that are each the characteristics of a token."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import types
from manypaths.oracle.grammar.nouns.tokens import token_of
from manypaths.oracle.grammar.sentences.modes import Bounds, modal
from manypaths.oracle.grammar.statics.characteristics import Body
from manypaths.oracle.parsing.phrases import Phrase

Row = tuple[tuple[Body, Body | None], str]

Phrase("token-traits", "2/2 Fox with haste").add("<body> [<extra>]", lambda *parts: parts)
rows = Phrase("token-rows", "• 2/2 Fox . • 1/1 Rat .")
rows.add(
    "[<token-rows>] • <token-traits@> [.]",
    lambda earlier, row: (*(earlier or ()), row),
    "• 2/2 Fox.",
)


@Phrase("token-script").rule(
    "<mode-bounds> . create a [<coloring>] creature token with those characteristics . <token-rows>"
)
def _one_of_these(limits: Bounds, colors: int | None, listed: tuple[Row, ...]) -> a.Script | None:
    modes = []
    for (body, more), text in listed:
        whole = replace(body, types=body.types | types.CREATURE, colors=colors or body.colors)
        token = token_of(whole, more, None)
        if token is None:
            return None
        modes.append(a.Mode(e.Create(s.ONE, token), text=text))
    return modal(limits, tuple(modes))
