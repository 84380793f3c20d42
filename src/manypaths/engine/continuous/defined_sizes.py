"""The last known power and toughness of a card whose own ability defines them (604.3, 608.2h).

Off the battlefield they are worked out whenever they are asked for. For a card that has left a
graveyard that would be too late, since such an ability may count what is there.
"""

from __future__ import annotations

from manypaths.engine.queries import amounts
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model.abilities import Static
from manypaths.model.base import Ability
from manypaths.model.card import Abilities, Traits
from manypaths.model.changes import SetPT


def has_one(card: Obj) -> bool:
    return any(_defines_size(static) for static in card.now.abilities.statics)


def _defines_size(ability: Ability) -> bool:
    return isinstance(ability, Static) and any(
        isinstance(change, SetPT) and change.defining for change in ability.changes
    )


def settled(g: State, card: Obj) -> Traits:
    """A card's traits, with its size as it is now in place of the ability."""
    traits = card.now.copy()
    traits.power = amounts.stat(g, card, "power")
    traits.toughness = amounts.stat(g, card, "toughness")
    others = [ability for ability in traits.abilities.every if not _defines_size(ability)]
    traits.abilities = Abilities(tuple(others))
    return traits
