"""The record of a game. It is data; sentences are made only when someone reads them."""

from __future__ import annotations

from manypaths.engine.state.objects import NOBODY


class Note:
    """One thing that happened, with the rules that say so.

    If `private_to` is a seat, the others see `public` in place of the template.
    """

    def __init__(self, cited: str, template: str, words: list[str], turn: int) -> None:
        self.cited = cited
        self.template = template
        self.words = words
        self.turn = turn
        self.private_to = NOBODY
        self.public = ""

    @property
    def rules(self) -> list[str]:
        return self.cited.split()

    @property
    def text(self) -> str:
        return self.template.format(*self.words)

    def seen_by(self, seat: int) -> Note:
        if self.private_to in (NOBODY, seat):
            return self
        return Note(self.cited, "{0}", [self.public.format(*self.words)], self.turn)

    def __repr__(self) -> str:
        return f"{self.text} [{', '.join(self.rules)}]"
