"""Which object a `Candidate` stands for: that of the nearest `Satisfies` or `Across` around it."""

from dataclasses import replace
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Ref


def with_candidate(node: Any, ref: Ref) -> Any:
    """A condition or an amount, as it is of one thing."""
    if isinstance(node, s.Across):
        return replace(node, of=with_candidate(node.of, ref))
    if isinstance(node, s.Satisfies):
        return node
    return ref if node == s.CANDIDATE else tree.map_children(node, lambda n: with_candidate(n, ref))
