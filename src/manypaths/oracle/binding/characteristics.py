"""Abilities that define their card's colors or subtypes (604.3)."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Change


def recognized(ability: Ability) -> Ability:
    """A printed static ability as a characteristic-defining one, if it is that (604.3a)."""
    if not isinstance(ability, a.Static) or ability.zone != terms.BATTLEFIELD:
        return ability
    is_own = ability.affects == s.THIS and ability.condition is None
    if is_own and all(map(_defines, ability.changes)):
        return a.Defining(ability.changes, text=ability.text, rule="604.3")
    return ability


def _defines(change: Change) -> bool:
    if isinstance(change, c.Retype):
        every = change.every_creature_type
        return change == c.Retype(subtypes=change.subtypes, every_creature_type=every)
    return isinstance(change, c.Recolor) and isinstance(change.colors, s.Fixed)
