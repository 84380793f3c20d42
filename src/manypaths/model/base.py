"""The kinds of node in an ability tree.

Each kind is open to subclasses outside the compiled core, because the grammar has nodes of its own
(pronouns, for one) that it binds away before a tree reaches the engine.

A node is a `@dataclass(frozen=True, eq=False, repr=False)`. `Node` compares, hashes and shows them
all, since having those methods written for each of 300 classes would slow every command's start.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, Final

from mypy_extensions import mypyc_attr

_GETTERS: Final[dict[type, Callable[[Any], object]]] = {}


def _compared(node: Any) -> object:
    """Its class, and the fields that tell it from others of that class."""
    getter = _GETTERS.get(type(node))
    if getter is None:
        names = [field.name for field in fields(node) if field.compare]
        getter = _GETTERS[type(node)] = attrgetter("__class__", *names)
    return getter(node)


def _shown(node: Any) -> str:
    parts = [f"{field.name}={getattr(node, field.name)!r}" for field in fields(node)]
    return f"{type(node).__qualname__}({', '.join(parts)})"


@mypyc_attr(allow_interpreted_subclasses=True)
class Node:
    """Any part of an ability."""

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and _compared(self) == _compared(other))

    def __hash__(self) -> int:
        return hash(_compared(self))

    def __repr__(self) -> str:
        return _shown(self)


@mypyc_attr(allow_interpreted_subclasses=True)
class Filter(Node):
    """A test of one object or player."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Ref(Node):
    """Some objects or players."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Amount(Node):
    """A number."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Palette(Node):
    """A set of colors or types of mana."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Node):
    """A statement about the game."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(Node):
    """An instruction."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Change(Node):
    """What a continuous effect does to the things it affects."""


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Ability(Node):
    """One ability. `keyword` names the keyword it stands for, `rule` the rule that defines it."""

    text: str = ""
    keyword: str = ""
    rule: str = ""
