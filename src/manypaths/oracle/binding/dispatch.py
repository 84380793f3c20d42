"""Finding the function that binds a node, by the node's type."""

from functools import singledispatch
from typing import Any, TypeVar

from manypaths.model import tree
from manypaths.model.base import Ability, Effect, Node
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.parsing.parser import UnreadableError

N = TypeVar("N", bound=Node)
LEFT_OUT = "something is left out that can't be filled in"


@singledispatch
def bind(node: Any, scope: Scope) -> Any:
    """A node with no drafts left in it. Most kinds have only their parts to bind."""
    return bind_parts(node, scope)


def bind_parts(node: N, scope: Scope) -> N:
    bound: N = tree.map_children(node, lambda part: bind(part, scope))
    return bound


def bind_optional(node: Node | None, scope: Scope) -> Any:
    return None if node is None else bind(node, scope)


@singledispatch
def instruction(effect: Any, scope: Scope) -> Effect:
    """What `bind` does with an instruction before tallying it. `verbs.plain_verb` is the usual."""
    raise TypeError(f"{effect!r} is not an instruction")


@bind.register
def _inner_ability(ability: Ability, scope: Scope) -> Ability:
    """One that is granted has been bound in a scope of its own."""
    return ability


@bind.register
def _stray_draft(draft: d.Draft, scope: Scope) -> Node:
    raise UnreadableError(LEFT_OUT)
