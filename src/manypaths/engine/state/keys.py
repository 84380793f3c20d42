"""What a position files its smaller facts under: marks, choices and uses of abilities."""

from __future__ import annotations

from typing import Literal, NamedTuple

from manypaths.model.qualities import Designation

# A mark is a number that an object has: the id of another, a seat, a turn, a timestamp or a flag.
PlainMark = Literal[
    # In combat.
    "blocks", "band", "left combat", "defending player", "protector", "enters attacking",
    # How it came to be what, and where, it is.
    "manifested", "transformed", "unlocked", "read ahead", "copies", "copy effect",
    "world since", "on an adventure", "set aside", "phases in for", "companion",
    "held out by", "phases in tapped", "embalmed",
    # What it is tied to.
    "created by", "brought by", "prepared by", "haunts", "pile", "linked", "traceable",
    "outlasted",
    # Its last known information, and what it has done.
    "was enchanted", "was equipped", "was modified", "left with", "loyalty ability",
    "extra turn", "opponent crowned", "offered", "turn missed",
]  # fmt: skip
Mark = (
    Designation
    | PlainMark
    | tuple[Literal["for this turn"], Designation]
    | tuple[Literal["counter placed"], str]  # by its kind
    | tuple[Literal["noted"], str]  # a creature type
    | tuple[Literal["linked to"], str]  # as for `Exiled`
    | tuple[Literal["skips"], str]  # a step, or a turn
    | tuple[Literal["color of"], int]  # a commander, by its origin
    | tuple[Literal["was blocked by", "had attached", "assimilated by"], int]
    | tuple[Literal["duration"], int]  # by its place in the text of what is on the stack
)

Choosable = Literal[
    "color", "type", "word", "number", "name", "player", "secret player", "old word", "new word",
    "permanent", "secret type",
    "stored results",
]  # fmt: skip


class ChoiceKey(NamedTuple):
    """What was chosen; by whom, if several players chose; and under which copy effect (607.5a)."""

    what: Choosable
    seat: int | None = None
    copy_effect: int = 0


UseKind = Literal[
    "resolved", "activated", "triggered",
    "done", "done by name", "mode", "permission", "further loyalty", "flipped coins",
]  # fmt: skip


class Use(NamedTuple):
    """Something that may be done only so often, or whose uses an ability counts.

    `source` is an object or a seat, and `name` is usually the text of its ability. `number` is a
    mode's place, a permission's timestamp, or who has "done" it. `instance` is as in a context.
    """

    what: UseKind
    source: int
    name: str = ""
    number: int = 0
    instance: int = 0
