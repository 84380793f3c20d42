"""Which land to play, at a glance: by the colors that the hand lacks, and by what enters tapped."""

from __future__ import annotations

from typing import Final

from manypaths.bots.board import Board, colors_gain
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import Option
from manypaths.model import terms
from manypaths.model.types import LAND

_MOST_MANA: Final = 16


def best_land(table: Table, options: list[Option]) -> int:
    """The place of the land to play, or 0."""
    places = [place for place in range(1, len(options)) if options[place].verb == "play"]
    if len({options[place].name for place in places}) < 2:
        return places[0] if places else 0
    board, wanted = Board(table, table.seat), table.at_hand()
    totals = 1  # as bits: the amounts of mana that could be spent exactly
    for card in wanted:
        if not card.now.types & LAND:
            totals |= totals << min(card.now.mana_value, _MOST_MANA)
            totals &= (1 << 2 * _MOST_MANA) - 1
    needs_it_now = (totals >> min(table.mana() + 1, 2 * _MOST_MANA)) & 1
    best, top = 0, -1e9
    for place in places:
        land = table.offered(options[place])
        if land is not None:
            read = reading(table.face(land, options[place].number).abilities)
            score = colors_gain(wanted, board.sources, read.colors) + (0.0 if read.colors else -3.0)
            if read.enters_tapped:
                score += -2.0 if needs_it_now else 1.0
            if read.takes_back and not _has_plain_land(board):
                score -= 6.0
            if not land.now.types & LAND:  # its other face is a spell
                score -= 2.5
            if land.zone != terms.HAND:
                score += 2.0
            if score > top:
                best, top = place, score
    return best


def _has_plain_land(board: Board) -> bool:
    """One that it would be no loss to take back."""
    lands = [permanent for permanent in board.permanents if permanent.is_type(LAND)]
    return any([not reading(land.now.abilities).takes_back for land in lands])
