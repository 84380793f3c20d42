"""What a filter says of the objects that pass it."""

from typing import Any

from manypaths.model import selectors as s
from manypaths.model import types
from manypaths.model.base import Filter


def implied_types(test: Filter) -> int:
    """The card types that a filter asks for, by name or through a subtype."""
    if isinstance(test, s.OfType):
        return test.types & types.CARD_TYPES
    if isinstance(test, s.OfSubtype):
        return types.owning_types(test.subtype)
    found = 0
    for part in test.parts if isinstance(test, (s.And, s.Or)) else ():
        found |= implied_types(part)
    for part in test.parts if isinstance(test, s.And) else ():
        if isinstance(part, s.Not) and isinstance(part.part, s.OfType):
            found = found & ~part.part.types or found
    return found


def conjuncts(test: Any) -> tuple[Any, ...]:
    """The tests that must all be passed."""
    return test.parts if isinstance(test, s.And) else (test,)


def qualities(test: Filter) -> tuple[Filter, ...]:
    """The single tests that a description is made of, whether joined by "and" or by "or"."""
    if isinstance(test, (s.And, s.Or)):
        return tuple(quality for part in test.parts for quality in qualities(part))
    return (test,)
