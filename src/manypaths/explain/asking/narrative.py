"""What a question has told: who has what, what is done with it, and what is asked about."""

from dataclasses import dataclass, field
from typing import Literal

from manypaths.catalog.search.mentions import Mention
from manypaths.model import terms
from manypaths.scenarios.documents import Data

Doing = Literal[
    "play", "activate", "attack", "block", "destroy", "sacrifice", "discard", "turn face up",
    "draw", "gain life", "go to",
]  # fmt: skip
FACE_DOWN = "face down"  # among a deed's keywords
FOR_MANA = "for mana"  # as a deed's ability


@dataclass(eq=False)
class Thing:
    """A card that the question names, or with no `mention`, a plain creature of some `size`.

    A `token` has the words that describe it, less its size: "white soldier".
    """

    mention: Mention | None
    side: int
    zone: terms.Zone | None = None  # None until the question says, or what is done shows
    size: str = ""
    token: list[str] | None = None
    details: Data = field(default_factory=dict)
    host: "Thing | None" = None
    is_owned: bool = False  # the question says whose it is


@dataclass
class Deed:
    """`ability` is a number from 1, -1 for the last, or how the ability's text begins.

    One that `responds` to a trigger waits until that is on the stack. `x` is also how many cards
    are drawn, or how much life is gained.
    """

    doing: Doing
    side: int
    things: list[Thing] = field(default_factory=list)
    targets: list[Thing | int] = field(default_factory=list)
    responds: bool = False
    to_a_trigger: bool = False
    x: int | None = None
    keywords: list[str] = field(default_factory=list)
    ability: int | str = 0
    mode: int = 0
    step: terms.Step = terms.MAIN1  # to go to,
    in_a_later_turn: bool = False  # even if it is still to come in this one


@dataclass
class Narrative:
    """`choices` are what a side names or chooses: a word, a thing, or whether to do something.

    `facts` are those of a scenario's set-up, by side. `assumed` says how the words were taken.
    """

    players: tuple[str, str]
    is_first_person: bool
    things: list[Thing] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    facts: dict[int, Data] = field(default_factory=dict)
    choices: list[tuple[int, Thing | str | bool]] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    pays_life: bool = False
    asked_about: list[Thing] = field(default_factory=list)
    asks_if_legal: bool = False  # of the last deed
    asks_of_life: bool = False
