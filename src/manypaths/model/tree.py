"""Walk and rewrite ability trees."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, Final, TypeVar

from manypaths.model.base import Node

N = TypeVar("N", bound=Node)


_FIELDS: Final[dict[type, list[str]]] = {}


def _names(node: Any) -> list[str]:
    """The fields that may hold other nodes."""
    names = _FIELDS.get(type(node))
    if names is None:
        names = [field.name for field in fields(node) if field.type not in (str, int, bool)]
        _FIELDS[type(node)] = names
    return names


def parts(node: Any) -> list[tuple[str, Any]]:
    """A node's fields, in the order in which a card's text mentions them."""
    return [(field.name, getattr(node, field.name)) for field in fields(node)]


def walk(value: object, stop: Any = ()) -> list[Node]:
    """Every node in a tree, parents first, without looking inside those of the types in `stop`."""
    found: list[Node] = []
    _gather(value, stop, found, True)
    return found


def _gather(value: object, stop: Any, found: list[Node], root: bool) -> None:
    if isinstance(value, tuple):
        for item in value:
            _gather(item, stop, found, root)
    elif isinstance(value, Node):
        found.append(value)
        if root or not isinstance(value, stop):
            for name in _names(value):
                part = getattr(value, name)
                if part and isinstance(part, (Node, tuple)):
                    _gather(part, stop, found, False)


def find(value: object, kinds: Any, stop: Any = ()) -> list[Any]:
    """The nodes of some types."""
    return [node for node in walk(value, stop) if isinstance(node, kinds)]


def contains(value: object, kinds: Any, stop: Any = ()) -> bool:
    return len(find(value, kinds, stop)) > 0


def map_children(node: Any, change: Callable[[Any], Any]) -> Any:
    """A node with `change` applied to each node directly under it, in order."""
    changed: dict[str, Any] = {}
    for name in _names(node):
        old = getattr(node, name)
        if old and isinstance(old, (Node, tuple)):
            new = _map(old, change)
            if new is not old:
                changed[name] = new
    return replace(node, **changed) if changed else node


def _map(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, Node):
        return change(value)
    if isinstance(value, tuple):
        items = tuple([_map(item, change) for item in value])
        same = all(items[place] is value[place] for place in range(len(items)))
        return value if same else items
    return value


def rewrite(node: Any, change: Callable[[Any], Any], stop: Any = ()) -> Any:
    """Apply `change` to every node, children first, leaving alone inner nodes of `stop`'s types."""

    def inner(child: Any) -> Any:
        return child if isinstance(child, stop) else rewrite(child, change, stop)

    return change(map_children(node, inner))


def substitute(node: Any, old: Node, new: Node, stop: Any = ()) -> Any:
    if old not in walk(node):
        return node
    return rewrite(node, lambda found: new if found == old else found, stop)
