"""The record of a game. It is data; sentences are made only when someone reads them."""

from __future__ import annotations

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from manypaths.engine.state.objects import NOBODY

# docs/stories.md says what each kind is.
Kind = Literal[
    # Headings
    "turn", "step",
    # Routine
    "tap for mana", "pay", "stack", "finish", "shuffle", "untap step", "wear off",
    # Events
    "pregame", "play", "cast", "activate", "special action", "trigger", "target", "resolve",
    "counter", "copy", "attack", "block", "combat", "assign", "fight", "damage", "gain life",
    "lose life", "draw", "discard", "mill", "sacrifice", "destroy", "enter", "die", "leave",
    "move", "create", "put counters", "remove counters", "add mana", "lose mana", "tap", "untap",
    "attach", "phase", "control", "effect", "characteristics", "status", "choose", "decline",
    "assume", "chance", "reveal", "look", "search", "turn order", "loop", "win", "lose",
    "game over", "error", "event",
    # Reasons
    "refuse", "no trigger", "extra trigger", "forbid", "defense", "no damage", "no effect",
    "layers", "replace", "prevent", "order", "cost", "rule", "permit", "state based",
    "could produce", "near miss",
]  # fmt: skip
HEADINGS: Final[tuple[Kind, ...]] = ("turn", "step")
ROUTINE: Final[tuple[Kind, ...]] = (
    "tap for mana", "pay", "stack", "finish", "shuffle", "untap step", "wear off",
)  # fmt: skip
# Those that say why something happened, or didn't; the likeliest to be the answer first.
REASONS: Final[tuple[Kind, ...]] = (
    "refuse", "no trigger", "extra trigger", "forbid", "defense", "no damage", "no effect",
    "layers", "replace", "prevent", "order", "cost", "rule", "permit", "state based",
    "could produce", "near miss",
)  # fmt: skip
_RECENT: Final = 60


@mypyc_attr(serializable=True)
class Note:
    """One thing that happened or didn't, with the rules that say so.

    `who` acts, `what` is acted on, and `cause` is the source of the effect that is the reason.
    Each is a name, or empty. If `private_to` is a seat, the others see `public` in place of the
    template, and of the fields only `who` and `amount`.
    """

    def __init__(self, kind: Kind, cited: str, template: str, turn: int) -> None:
        self.kind = kind
        self.cited = cited
        self.template = template
        self.turn = turn
        self.who = ""
        self.what = ""
        self.amount = 0
        self.detail = ""
        self.cause = ""
        self.private_to = NOBODY
        self.public = ""

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(self.cited.split()))

    @property
    def text(self) -> str:
        return self._filled(self.template)

    def _filled(self, template: str) -> str:
        return template.format(
            who=self.who, what=self.what, amount=self.amount, detail=self.detail, cause=self.cause
        )

    @property
    def is_routine(self) -> bool:
        return self.kind in ROUTINE

    @property
    def is_deciding(self) -> bool:
        return self.kind in REASONS

    def repeats_one_of(self, trace: list[Note]) -> bool:
        """Whether it is among the latest lines of this turn."""
        return any(
            note.template == self.template and note.turn == self.turn and note.text == self.text
            for note in trace[-_RECENT:]
        )

    def seen_by(self, seat: int) -> Note:
        if self.private_to in (NOBODY, seat):
            return self
        seen = Note(self.kind, self.cited, verbatim(self._filled(self.public)), self.turn)
        seen.who, seen.amount = self.who, self.amount
        return seen

    def __reduce__(self) -> tuple[object, tuple[object, ...], dict[str, object]]:
        names = ("who", "what", "amount", "detail", "cause", "private_to", "public")
        fields = {name: getattr(self, name) for name in names}
        return Note, (self.kind, self.cited, self.template, self.turn), fields

    def __repr__(self) -> str:
        return f"{self.text} [{', '.join(self.rules)}]"


def verbatim(text: str) -> str:
    """A template that gives just this text."""
    return text.replace("{", "{{").replace("}", "}}")
