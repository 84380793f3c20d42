"""The events that the engine proposes before they happen, so that they can be replaced (614.1)."""

from dataclasses import replace
from typing import Final

from manypaths.model import terms
from manypaths.model.selectors import Pattern

# Any instructions can take the place of one of these, and `SetAmount` changes its amount.
# Entering, attacking, tapping for mana and creating tokens have modifiers of their own.
EVENTS: Final = (
    terms.MOVE | terms.DAMAGE | terms.DRAW | terms.GAIN_LIFE | terms.LOSE_LIFE | terms.COUNTERS
    | terms.UNTAP | terms.DESTROY | terms.SCRY | terms.SURVEIL | terms.COUNTERED
    | terms.COPY
)  # fmt: skip
DEEDS: Final = (
    "draws cards",
    "mills",
    terms.PAYS_LIFE,
    "proliferates",
    "would lose",
    "explores",
    "connives",
)

# What a zone change's detail says of these, which are told apart only once it has happened.
MOVE_DETAILS: Final = {terms.DISCARD: "discard", terms.SACRIFICE: "sacrifice"}


def would(happens: Pattern) -> Pattern | None:
    """The pattern for an event that is about to happen, from the one that a trigger has for it.

    It is None if such an event can't be replaced.
    """
    kind = happens.kind
    pattern = replace(
        happens, merge_subjects=False, merge_others=False, merge_players=False, per_unit=False
    )
    if kind == terms.LEAVE:
        return replace(pattern, kind=terms.MOVE, origin=terms.BATTLEFIELD)
    if kind in MOVE_DETAILS:
        return replace(pattern, kind=terms.MOVE, detail=MOVE_DETAILS[kind])
    if kind == terms.DRAW and happens.merge_subjects:  # 121.2a
        return _of_several_cards(pattern, "draws cards") if not pattern.detail else None
    if kind == terms.MOVE and pattern.detail == "mill":
        return _of_several_cards(pattern, "mills")
    if kind == terms.DEED and pattern.detail == terms.LOSES:
        return replace(pattern, detail="would lose")
    if kind == terms.DESTROY and pattern.other is not None:
        return None
    is_proposed = pattern.detail in DEEDS if kind == terms.DEED else kind & EVENTS != 0
    return pattern if is_proposed else None


def _of_several_cards(pattern: Pattern, deed: str) -> Pattern | None:
    """Which cards they are is not yet known."""
    if pattern.subject is not None:
        return None
    return Pattern(terms.DEED, player=pattern.player, detail=deed, at_least=pattern.at_least)
