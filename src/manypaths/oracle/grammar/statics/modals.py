"""Building the changes that "can't", "must" and "may" make, and the commonest of them."""

from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Change, Condition, Filter
from manypaths.model.effects import Cost
from manypaths.model.restrictions import Forbid, Limit, Obstacle, Permit, Require
from manypaths.model.selectors import Party, Pattern

NOT_MANA = s.Not(s.Is("mana ability"))


def cant(
    kind: int,
    role: Party = "subject",
    *,
    limit: Limit | None = None,
    toll: Cost | None = None,
    condition: Condition | None = None,
    **event: Any,
) -> tuple[Change, ...]:
    """`event` has the other fields of the pattern, here and below."""
    return (Forbid(Pattern(kind, **event), role, limit, toll, condition=condition),)


def must(kind: int, role: Party = "subject", **event: Any) -> tuple[Change, ...]:
    return (Require(Pattern(kind, **event), role),)


def may(kind: int, despite: Obstacle, role: Party = "subject", **event: Any) -> tuple[Change, ...]:
    return (Permit(Pattern(kind, **event), role, despite),)


def unblockable_by(blockers: Filter | None) -> tuple[Change, ...]:
    return cant(terms.BLOCK, "other", subject=blockers)


def lured(blockers: Filter | None) -> tuple[Change, ...]:
    return (Require(Pattern(terms.BLOCK, blockers), "other", every=True),)


def extra_lands(more: Amount) -> tuple[Change, ...]:
    return (Permit(Pattern(terms.PLAY_LAND), "player", "limit", more),)


def extra_blocks(more: Amount) -> tuple[Change, ...]:
    return (Permit(Pattern(terms.BLOCK), "subject", "limit", more),)


CANT_ATTACK = cant(terms.ATTACK)
CANT_BLOCK = cant(terms.BLOCK)
CANT_BE_BLOCKED = unblockable_by(None)
CANT_BE_CAST = cant(terms.CAST)
CANT_BE_COUNTERED = cant(terms.COUNTERED)
CANT_ACTIVATE = cant(terms.ACTIVATE)
NO_UNTAP = cant(terms.UNTAP, cause="untap step")
MUST_ATTACK = must(terms.ATTACK)
MUST_BLOCK = must(terms.BLOCK)
MUST_BE_BLOCKED = must(terms.BLOCK, "other")
AS_IF_FLASH = may(terms.CAST, "timing")
