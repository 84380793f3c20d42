"""The objects and players that an ability's text has spoken of so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from manypaths.model import terms
from manypaths.model.base import Filter, Ref

EITHER = "player or permanent"
AS_PERMANENT = (terms.BATTLEFIELD, terms.PLAYERS, EITHER)


@dataclass(frozen=True)
class Mention:
    """Something that the text has spoken of. `verb` is what was last done to it."""

    ref: Ref
    zone: str
    types: int = 0  # the card types it is known to be among; 0 for any
    plural: bool = False
    verb: str = ""
    by_noun_only: bool = False  # "it" passes over this
    from_top: bool = False
    was_in: str = ""  # before that verb
    chosen: bool = False
    is_new: bool = False  # it has been created, or only counted
    called: tuple[Filter, ...] = ()  # what an event says of it, besides its card types
    by_kind_only: bool = False  # "those cards" passes over this, and "those land cards" doesn't

    def is_player(self) -> bool:
        return self.zone == terms.PLAYERS


def zone_of(zones: tuple[str, ...]) -> str:
    if len(zones) == 1:
        return zones[0]
    return EITHER if terms.PLAYERS in zones else "several"


class Mentions:
    """The mentions so far, the latest last."""

    def __init__(self, seen: list[Mention] | None = None) -> None:
        self.seen = seen or []

    def add(self, mention: Mention) -> None:
        self.seen.append(mention)

    def update(self, ref: Ref, zone: str, verb: str) -> None:
        """Note where something has been put."""
        self.seen = [
            replace(mention, zone=zone, verb=verb, was_in=mention.zone)
            if mention.ref == ref
            else mention
            for mention in self.seen
        ]

    def take_back(self, earlier: list[Mention], targets: Sequence[Ref]) -> None:
        """Forget all since but its targets, for an instruction that happens instead."""
        aimed = [mention for mention in self.seen if mention.ref in targets]
        self.seen = earlier + [
            replace(mention, zone=mention.was_in, verb="", was_in="") if mention.was_in else mention
            for mention in aimed
        ]
