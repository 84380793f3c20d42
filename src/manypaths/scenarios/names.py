"""What the names in a scenario refer to."""

import re

from manypaths.catalog.pool import Pool
from manypaths.engine.queries import references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.errors import BadInput
from manypaths.model import terms, tree, types
from manypaths.model.changes import Rename
from manypaths.model.effects import Token
from manypaths.text import fold

EMBLEM = "emblem"  # what a step calls one that it activates
_RANKED = re.compile(r"(.+) \((-?[1-9][0-9]{0,4})\)")


class Names:
    """Players, labels and cards. A label holds physical cards, so it follows them about."""

    def __init__(self, players: list[str], pool: Pool) -> None:
        self.players = players
        self.pool = pool
        self.labels: dict[str, list[int]] = {}

    def seat_of(self, name: str) -> int | None:
        if name in self.players:
            return self.players.index(name)
        return next(
            (seat for seat, player in enumerate(self.players) if fold(player) == fold(name)), None
        )

    def seat(self, name: str, where: str) -> int:
        seat = self.seat_of(name)
        if seat is None:
            raise BadInput(
                f"{where}no player is named {name!r}; they are {', '.join(self.players)}"
            )
        return seat

    def _possessive(self, name: str) -> tuple[int | None, str]:
        """A whole name wins over "Bob's ..."."""
        found = re.fullmatch(r"(.+?)['’]s? (.+)", name)
        if found is None or fold(name) in self.labels or self.seat_of(found[1]) is None:
            return None, name
        return (None, name) if self.pool.lookup(name) else (self.seat_of(found[1]), found[2])

    def fits(self, g: State, obj: Obj, name: str, current_only: bool = False) -> bool:
        """Counts go by the current name only; other references by the card's too."""
        if obj.zone == terms.PLAYERS:
            return self.seat_of(name) == obj.id
        seat, name = self._possessive(name)
        if seat is not None and seat != obj.controller:
            return False
        if obj.stacked is not None and obj.is_ability():
            obj = g.objects[obj.stacked.ctx.source]
        key = fold(name)
        if key in self.labels:
            return any(card.origin in self.labels[key] for card in obj.components or [obj])
        current = fold(obj.now.name)
        if key in (current, *current.split(" // ")) or (obj.token and f"{key} token" == current):
            return True
        if obj.token and obj.now.subtypes:
            words = key.removesuffix(" token").split()
            if set(words) <= set(fold(" ".join(obj.now.subtypes)).split()):
                return True
        if not current_only and any(self.fits(g, card, name) for card in obj.components):
            return True
        if obj.card is None:
            return False
        in_play = obj.zone in (terms.BATTLEFIELD, terms.STACK)
        if current_only and in_play:
            return key == fold(obj.card.name) and current in key.split(" // ")
        return key == fold(obj.card.name) or any(key == fold(face.name) for face in obj.card.faces)

    def find(self, g: State, name: str, zones: tuple[terms.Zone, ...] = terms.ZONES) -> list[Obj]:
        """What fits a name: by zone in the order given, and within a zone, oldest first."""
        return [obj for zone in zones for obj in self.among(g, name, _nameable(g, zone))]

    def among(self, g: State, name: str, objects: list[Obj]) -> list[Obj]:
        """Those that go by the name now come first. A library is taken from the top."""
        plain, which = self.ranked(name)
        return self._oldest_first(g, plain, objects)[which]

    def ranked(self, name: str) -> tuple[str, slice]:
        """ "Name (2)" is the second of those that fit, and "Name (-1)" the last."""
        found = _RANKED.fullmatch(name)
        if found is None or fold(name) in self.labels:
            return name, slice(None)
        place = int(found[2]) - (int(found[2]) > 0)
        return found[1], slice(place, place + 1 or None)

    def _oldest_first(self, g: State, name: str, objects: list[Obj]) -> list[Obj]:
        found = [obj for obj in objects if self.fits(g, obj, name)]
        return sorted(
            found,
            key=lambda obj: (
                not self.fits(g, obj, name, True),
                0 if obj.zone == terms.LIBRARY else obj.id,
            ),
        )

    def check(self, g: State, name: str, where: str, playable: bool = False) -> None:
        """Raise for a name that means nothing, and with `playable`, for an unsupported card."""
        name = self._possessive(self.ranked(name)[0])[1]
        if self.seat_of(name) is not None or fold(name) in (*self.labels, EMBLEM):
            return
        if any(self.fits(g, obj, name) for obj in g.objects if obj.token):
            return
        words = name.title().removesuffix(" Token").split()
        if words and all(types.owning_types(word) for word in words):
            return
        cards = {id(obj.card): obj.card for obj in g.objects if obj.card is not None}
        abilities = tuple(face.abilities.every for card in cards.values() for face in card.faces)
        given = [node.name for node in tree.walk(abilities) if isinstance(node, (Token, Rename))]
        if fold(name) in map(fold, filter(None, given)):
            return
        if playable:
            self.pool.card(name, where)
        else:
            self.pool.facts(name, where)


def _nameable(g: State, zone: terms.Zone) -> list[Obj]:
    """With what no effect finds: a copy in exile, or a Commander game's companion (903.11)."""
    if zone == terms.OUTSIDE:
        return [card for player in g.apnap() for card in player.sideboard]
    return g.exile if zone == terms.EXILE else references.in_zone(g, zone)
