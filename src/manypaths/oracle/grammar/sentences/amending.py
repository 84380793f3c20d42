"""How a sentence reaches into the one before it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Effect, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.filters import conjuncts


@dataclass(frozen=True)
class Conditional:
    """A sentence that begins with a condition, whose reach over what follows is in doubt."""

    effect: Effect


Amend = Callable[[Effect], Effect | None]


@dataclass(frozen=True)
class FollowUp:
    amend: Amend
    conditional: bool = False
    far: bool = False  # it may change any sentence before it, and not just the last


@dataclass(frozen=True)
class Repetition:
    """A sentence that has all before it in the paragraph done again; `loop` lacks its body."""

    loop: e.Repeat


_WRAPPED: dict[type, str] = {
    d.Where: "effect", d.Provided: "effect", d.About: "body", e.Do: "action", e.May: "action",
    d.Each: "effect", d.Trailing: "after", d.Dependent: "effect", d.Instead: "replacement",
    d.OrElse: "effect",
}  # fmt: skip


def with_fields(effect: Any, /, **fields: Any) -> Effect:
    changed: Effect = replace(effect, **fields)
    return changed


def amend_last(effect: Effect, amend: Amend) -> Effect | None:
    """Apply a change to the last instruction of a sentence."""
    changed = amend(effect)
    if changed is not None:
        return changed
    if (name := _WRAPPED.get(type(effect))) and getattr(effect, "then", e.NOTHING) == e.NOTHING:
        inner = amend_last(getattr(effect, name), amend)
        return None if inner is None else with_fields(effect, **{name: inner})
    is_answered = isinstance(effect, e.If) or (
        isinstance(effect, e.May) and effect.then != e.NOTHING
    )
    if is_answered and isinstance(effect, (e.If, e.May)) and effect.otherwise == e.NOTHING:
        inner = amend_last(effect.then, amend)
        return None if inner is None else replace(effect, then=inner)
    if isinstance(effect, e.Seq) and effect.steps:
        inner = amend_last(effect.steps[-1], amend)
        return None if inner is None else e.Seq((*effect.steps[:-1], inner))
    return None


def is_choice_of(choice: s.Choice, description: Filter) -> bool:
    """Whether a later sentence describes just what was to be chosen, whose it is aside."""
    tests = conjuncts(getattr(choice.among, "filter", None))
    return {test for test in tests if not isinstance(test, s.OwnedBy)} == {*conjuncts(description)}


def in_each_option(choice: e.Either, amend: Amend) -> Effect | None:
    options = [amend(option) for option in choice.options]
    return None if None in options else replace(choice, options=tuple(filter(None, options)))


def without_regeneration(effect: Effect) -> Effect | None:
    if isinstance(effect, e.Either):
        return in_each_option(effect, without_regeneration)
    return replace(effect, no_regeneration=True) if isinstance(effect, e.Destroy) else None


def anywhere(kind: type, **fields: Any) -> FollowUp:
    """A follow-up that sets fields of every node of some kind in the sentence before."""

    def amend(effect: Effect) -> Effect | None:
        changed: Effect = tree.rewrite(
            effect, lambda node: with_fields(node, **fields) if isinstance(node, kind) else node
        )
        return None if changed is effect else changed

    return FollowUp(amend)


def on_last(kind: type, **fields: Any) -> FollowUp:
    """A follow-up that sets fields of the last instruction, which must be of some kind."""
    return FollowUp(
        lambda earlier: amend_last(
            earlier, lambda last: with_fields(last, **fields) if isinstance(last, kind) else None
        )
    )
