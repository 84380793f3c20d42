"""Which opening hands to keep."""

from __future__ import annotations

from typing import Final

from manypaths.bots.board import pips_missing
from manypaths.bots.hand import price_of
from manypaths.bots.lessons import Lessons
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.state.objects import Obj
from manypaths.model.card import Traits
from manypaths.model.mana import ALL_COLORS
from manypaths.model.types import LAND, PERMANENT

# What a hand loses, in points, by how many sources of mana it has, and by how many spells.
_SHORT_OF_MANA: Final = [13.0, 6.0, 1.0, 0.0]
_SHORT_OF_SPELLS: Final = [13.0, 6.5, 1.5, 0.0]
_TOLERANCE: Final = {7: 2.2, 6: 3.8, 5: 9.0}  # by its size, how far below the usual it may be
_TOO_SLOW: Final = 2.5  # if nothing in it could be cast with one more land
_OFF_COLOR: Final = 12.0  # for the share of its spells, beyond two in five, that lack a color
_AIMLESS: Final = 4.5  # if its deck has a combo, and it has neither a piece nor a way to dig
_DIGGING: Final = 1.2  # for a spell that may find what a combo lacks


def keeps(table: Table, lessons: Lessons) -> bool:
    tolerance = _TOLERANCE.get(min(7, len(table.held)))
    cards = table.at_hand()
    hand = [table.faces(card) for card in cards]
    return tolerance is None or quality(hand, cards, lessons) >= lessons.usual_hand - tolerance


def usual(qualities: list[float]) -> float:
    """What some hands are worth on average, given that the worst can be sent back."""
    floor = sum(qualities, 0.0) / len(qualities) - _TOLERANCE[7]
    return sum([max(floor, value) for value in qualities], 0.0) / len(qualities)


def quality(hand: list[tuple[Traits, ...]], cards: list[Obj], lessons: Lessons) -> float:
    """`hand` has the faces of each of the cards."""
    lands = [reading(face.abilities).colors for faces in hand for face in _land_faces(faces)[:1]]
    spells = [faces for faces in hand if not faces[0].types & LAND]
    found = lands + [ALL_COLORS] * int(sum([_as_source(faces, []) for faces in spells], 0.0))
    sources = len(lands) + sum([_as_source(faces, found) for faces in spells], 0.0)
    whole = min(int(sources), len(_SHORT_OF_MANA) - 2)
    step = _SHORT_OF_MANA[whole + 1] - _SHORT_OF_MANA[whole]
    loss = _SHORT_OF_MANA[whole] + step * min(1.0, sources - whole)
    loss += _SHORT_OF_SPELLS[min(len(spells) + 7 - min(7, len(hand)), len(_SHORT_OF_SPELLS) - 1)]
    if all([price_of(faces[0]) > sources + 1 for faces in spells]):
        loss += _TOO_SLOW
    loss += _OFF_COLOR * max(0.0, _share_off_color(spells, found) - 0.4)
    if lessons.counts_spells and not any(
        [reading(faces[0].abilities).cheapens for faces in spells]
    ):
        loss += _TOO_SLOW + 1.0
    pieces = lessons.pieces_among(cards, [])
    progress = lessons.progress(pieces, sources + 2.0, 1)
    if lessons.combos and not lessons.is_assembled(pieces):
        digs = len([faces for faces in spells if _digs_early(faces[0])])
        progress += _DIGGING * min(2, digs)
        loss += 0.0 if digs or pieces else _AIMLESS
    return progress * min(1.0, sources / 2.5) - loss


def _share_off_color(spells: list[tuple[Traits, ...]], lands: list[int]) -> float:
    """Of some spells, those that need a color which neither the lands nor the others supply."""
    colors = 0
    for land in lands:
        colors |= land
    for faces in spells:
        for face in faces if _as_source(faces, lands) > 0.5 else ():
            colors |= reading(face.abilities).colors | reading(face.abilities).found_colors
    lacking = [faces for faces in spells if pips_missing(faces[0], [colors] * 7)]
    return len(lacking) / max(1, len(spells))


def _digs_early(spell: Traits) -> bool:
    return reading(spell.abilities).digs and spell.mana_value <= 3


def _land_faces(faces: tuple[Traits, ...]) -> list[Traits]:
    return [face for face in faces if face.types & LAND]


def _as_source(faces: tuple[Traits, ...], lands: list[int]) -> float:
    """How much of a land a spell is, given the colors of the lands that could pay for it."""
    best = 0.0
    for face in faces:
        read, price = reading(face.abilities), face.mana_value
        is_payable = price <= len(lands) and not pips_missing(face, lands)
        if face.types & LAND:
            return 0.0
        if read.finds_land and face.abilities.alternatives and not face.types & PERMANENT:
            best = 1.0
        elif read.land_price <= len(lands) or (read.finds_land and is_payable):
            best = max(best, 0.9)
        elif is_payable and face.cost is not None:
            is_source = read.makes_mana or read.is_spent_for_mana
            best = max(best, 0.7 if is_source else 0.3 if read.draws and price < 2 else 0.0)
    return best
