"""What each kind of change does to an object's characteristics."""

from __future__ import annotations

from manypaths.model import changes as c
from manypaths.model.abilities import Activated, Triggered
from manypaths.model.base import Ability, Change
from manypaths.model.card import NO_ABILITIES, Abilities, Derived, Traits
from manypaths.model.intrinsic import LAND_TYPE_RULE, land_abilities
from manypaths.model.types import (
    BASIC_LAND_TYPES,
    CARD_TYPES,
    CREATURE,
    INSTANT,
    KINDRED,
    LAND,
    SORCERY,
    creature_types,
    is_creature_type,
    owning_types,
)


def layered(old: Traits, change: Change, a: int, b: int, chosen: str) -> Traits:
    """As `changed`, but the result may be shared."""
    if chosen:
        return changed(old, change, a, b, chosen)
    last = old.derived
    if last is None or last.change is not change or last.a != a or last.b != b:
        last = old.derived = Derived(change, a, b, changed(old, change, a, b))
    return last.result


def bigger(old: Traits, power: int, toughness: int) -> Traits:
    new = old.copy()
    new.power += power
    new.toughness += toughness
    new.added_power += power
    new.added_toughness += toughness
    return new


def changed(old: Traits, change: Change, a: int, b: int, chosen: str = "") -> Traits:
    """New traits. `a` and `b` are the change's amounts or colors, already worked out.

    For a `Grant`, `b` is the timestamp of its effect. `chosen` is the subtype that a change gives,
    or the text of the one ability that it removes.
    """
    if isinstance(change, c.ModifyPT):
        return bigger(old, a, b)
    if isinstance(change, c.SwitchPT):
        return bigger(old, old.toughness - old.power, old.power - old.toughness)
    new = old.copy()
    if isinstance(change, c.Grant):
        new.abilities = Abilities(old.abilities.every + change.abilities)
        new.gained = old.gained + tuple([(ability, b) for ability in change.abilities])
    elif isinstance(change, c.SetPT):
        new.power = old.power if change.power is None else a
        new.toughness = old.toughness if change.toughness is None else b
    elif isinstance(change, c.Remove) and change.this_ability:
        new.abilities = Abilities(
            tuple([ability for ability in old.abilities.every if ability.text != chosen])
        )
    elif isinstance(change, c.Remove) and change.quoted:
        kept = [own for own in old.abilities.every if own.text.rstrip(".") != change.quoted]
        new.abilities = Abilities(tuple(kept))
    elif isinstance(change, c.Remove) and change.spares_mana:
        new.abilities = Abilities(tuple([own for own in old.abilities.every if _is_mana(own)]))
        new.stripped = True
    elif isinstance(change, c.Remove):
        new.abilities = without(old.abilities, change.keywords)
        new.stripped |= not change.keywords
        if change.forbid:
            new.barred = old.barred + change.keywords
    elif isinstance(change, c.Recolor):
        new.colors = a | (old.colors if change.add else 0)
    elif isinstance(change, c.Retype):
        _retype(new, change, (chosen,) if change.chosen_subtype and chosen else change.subtypes)
    elif isinstance(change, (c.GrantByColor, c.GrantByType)):
        gained = [ability for place, ability in enumerate(change.abilities) if a >> place & 1]
        new.abilities = Abilities(old.abilities.every + tuple(gained))
    elif isinstance(change, c.Rename):
        new.name = change.name or old.name
        new.every_name = change.every_name or (old.every_name and change.name is None)
        if change.no_mana_cost:
            new.cost, new.mana_value = None, 0
    elif isinstance(change, c.SetLoyalty):
        new.loyalty = a
    else:
        raise TypeError(f"{change} changes no characteristic")
    return new


def _is_mana(ability: Ability) -> bool:
    return isinstance(ability, (Activated, Triggered)) and ability.is_mana


def with_borrowed(old: Traits, holder: Traits) -> Traits:
    new = old.copy()
    new.abilities = Abilities(old.abilities.every + holder.abilities.every)
    new.gained = old.gained + holder.gained
    return new


def without(abilities: Abilities, keywords: tuple[str, ...]) -> Abilities:
    if not keywords:
        return NO_ABILITIES
    return Abilities(
        tuple([ability for ability in abilities.every if ability.keyword not in keywords])
    )


def _retype(new: Traits, change: c.Retype, subtypes: tuple[str, ...]) -> None:
    """205.1a, 205.1b and, for basic land types, 305.7."""
    old_lands = land_abilities(new.subtypes)
    if change.replace_types:
        new.types &= ~CARD_TYPES | INSTANT | SORCERY
    new.types = (new.types | change.types) & ~change.remove_types
    cleared = change.clear_subtypes_of
    if change.replace_subtypes:
        for subtype in subtypes:
            cleared |= owning_types(subtype)
    kept = [subtype for subtype in new.subtypes if not owning_types(subtype) & cleared]
    kept.extend([subtype for subtype in subtypes if subtype not in kept])
    if change.remove_subtype:
        if new.every_creature_type and is_creature_type(change.remove_subtype):
            kept.extend(sorted({*creature_types()} - {*kept}))
            new.every_creature_type = False
        kept = [subtype for subtype in kept if subtype != change.remove_subtype]
    new.subtypes = tuple([ability for ability in kept if _suits(ability, new.types)])  # 205.3d
    if cleared & CREATURE or not new.types & (CREATURE | KINDRED):
        new.every_creature_type = False
    new.every_creature_type |= change.every_creature_type and new.types & (CREATURE | KINDRED) != 0
    lands = land_abilities(new.subtypes)
    printed: tuple[Ability, ...] = ()
    sets_basic_type = change.replace_subtypes and any(name in BASIC_LAND_TYPES for name in subtypes)
    if not (sets_basic_type and new.types & LAND):
        if not lands and not old_lands:
            return
        printed = tuple([own for own in new.abilities.every if own.rule != LAND_TYPE_RULE])
    new.abilities = Abilities(lands + printed)


def _suits(subtype: str, types: int) -> bool:
    owners = owning_types(subtype)
    return owners == 0 or owners & types != 0


def counter_bonus(kind: str) -> tuple[int, int]:
    """What one counter adds to power and toughness (122.1a)."""
    if kind == "+1/+1":
        return 1, 1
    if kind[0] not in "+-" or "/" not in kind:
        return 0, 0
    power, toughness = kind.split("/")
    return int(power), int(toughness)
