"""Bringing an older saved game up to the present format, while it is still JSON data.

Each released format has a module, whose `upgrade` changes a save in place to the next format. It is
given the game's cards, as this release reads them. To change how a game is stored, add a step to
the last module; if the present format has been released, begin a new one.
"""

from manypaths.game.migration import format_1
from manypaths.game.migration.stored import Stored
from manypaths.model.card import Card

_UPGRADES = [format_1.upgrade]
VERSION = len(_UPGRADES) + 1


def upgrade(save: Stored, cards: list[Card]) -> None:
    for to_next_format in _UPGRADES[save["version"] - 1 :]:
        to_next_format(save, cards)
