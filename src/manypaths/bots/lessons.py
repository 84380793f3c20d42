"""What a bot has learned of its own deck."""

from __future__ import annotations

from typing import Final

from manypaths.bots.reading import reading
from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.objects import Obj
from manypaths.model.card import Traits
from manypaths.model.types import CREATURE

_IN_HAND: Final = 0.7  # of a piece, for one that has yet to be paid for
_TO_BE_FOUND: Final = 0.38
_UNPAID: Final = 0.2  # of a piece, for each card that is lacking to exile for it
_AT_ONCE: Final = 4  # mana, within which there is no need to play a piece ahead of time


class Combo:
    """Cards that together win, or gain far more than they cost. `worth` is that of having them."""

    def __init__(self, pieces: list[str], mana: int, worth: float) -> None:
        self.pieces = pieces  # the names that the deck's own cards turned out to have
        self.mana = mana
        self.worth = worth
        self.needs_no_lands = False  # in the library
        self.plays: list[Option] = []  # by which it won, if it did

    def progress(self, pieces: dict[str, float], mana: float, library_lands: int) -> float:
        share = 0.0
        for name in self.pieces:
            had = pieces.get(name, 0.0)
            share += (had if self.mana > _AT_ONCE else min(1.0, had / _IN_HAND)) / len(self.pieces)
        readiness = 0.4 + 0.6 * min(1.0, mana / max(1, self.mana))
        if self.needs_no_lands:
            readiness *= 0.5 + 0.5 / (1.0 + library_lands)
        if self.mana > _AT_ONCE and share > 0.99:  # all that is left to do is to use them
            readiness *= 1.4
        return self.worth * share * share * readiness


class Lessons:
    """With nothing studied, they are those of a deck that only attacks."""

    def __init__(self) -> None:
        self.combos: list[Combo] = []
        self.pieces: set[str] = set()  # of all the combos, and the cards that search for them
        self.tutors: dict[str, list[str]] = {}  # with the pieces that each can find
        self.pitched: dict[str, Traits] = {}  # the pieces that are paid for with cards in hand
        self.burn = 0.0  # the share of its spells that hurt a player
        self.scavenging = 0.0  # and that gain by a full graveyard
        self.reanimates = False  # several of them bring a card back from there
        self.land_share = 0.4  # of its cards, those that can be played as lands
        self.top_end = 0  # the mana that pays for nearly any of them
        self.counts_spells = False  # it wins by casting many in one turn,
        self.finishers: set[str] = set()  # and then one of these
        self.usual_hand = -2.0  # the mean quality of an opening hand

    def pieces_among(self, held: list[Obj], permanents: list[Obj]) -> dict[str, float]:
        """How far each is had. A creature that works as it enters is of no use once it has."""
        found: dict[str, float] = {}
        for card in held:
            name = card.base.name
            if name in self.pieces:
                found[name] = _IN_HAND
                for piece in self.tutors.get(name, []):
                    found.setdefault(piece, _TO_BE_FOUND)
        for name, pitched in self.pitched.items():
            if name in found:
                found[name] *= 1.0 - _UNPAID * self._fodder_lacking(pitched, held)
        for permanent in permanents:
            base = permanent.base
            if base.name in self.pieces:
                if not (base.types & CREATURE and reading(base.abilities).arrival != 0):
                    found[base.name] = 1.0
        return found

    def needs_no_lands(self) -> bool:
        """In the library, for some combo."""
        return any([combo.needs_no_lands for combo in self.combos])

    def is_assembled(self, pieces: dict[str, float]) -> bool:
        """Whether these include each piece of some combo, or a way to find it."""
        return any([all([name in pieces for name in combo.pieces]) for combo in self.combos])

    def lacks_fodder(self, held: list[Obj], permanents: list[Obj]) -> bool:
        played = [permanent.base.name for permanent in permanents]
        waiting = [piece for name, piece in self.pitched.items() if name not in played]
        return any([self._fodder_lacking(piece, held) > 0 for piece in waiting])

    def _fodder_lacking(self, piece: Traits, held: list[Obj]) -> int:
        """Neither the piece nor one other can be spared."""
        cards = [card.base.name for card in held if card.base.colors & piece.colors]
        others = [name for name in cards if name != piece.name and name not in self.tutors]
        spare = len(cards) - 1 - int(any([name in self.pieces for name in others]))
        return max(0, reading(piece.abilities).pitches - max(0, spare))

    def is_of_use(self, card: Obj) -> bool:
        """To a combo."""
        base = card.base
        if base.name in self.pieces:
            return True
        return any([base.colors & piece.colors != 0 for piece in self.pitched.values()])

    def progress(self, pieces: dict[str, float], mana: float, library_lands: int) -> float:
        """Towards the combo that is nearest."""
        best = 0.0
        for combo in self.combos:
            best = max(best, combo.progress(pieces, mana, library_lands))
        return best


NO_LESSONS: Final = Lessons()
