"""How a card was read, as an outline of its tree."""

from dataclasses import MISSING, fields
from typing import Any

from manypaths.explain.plain.english import spaced
from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.base import Ability, Effect, Node
from manypaths.model.mana import ManaCost
from manypaths.model.masks import mask_words

# Fields that only help the engine, or that the outline shows in another way.
_UNSAID = {
    "text", "rule", "bit", "plain", "situational", "volatile", "reads", "refers_to_event",
    "adds_mana", "watchful", "variable", "labels",
}  # fmt: skip


def outline(ability: Ability) -> list[str]:
    """An ability's tree: a line for each instruction, indented under what governs it."""
    if isinstance(ability, a.Keyword):
        return [f"keyword: {ability.keyword}"]
    return _lines(ability, "")


def _said(node: Any) -> list[tuple[str, Any]]:
    return [
        (field.name, value)
        for field in fields(node)
        if field.name not in _UNSAID
        and (value := getattr(node, field.name)) is not None
        and (field.default is MISSING or value != field.default)
    ]


def _is_block(value: Any) -> bool:
    items = value if isinstance(value, tuple) else (value,)
    return any(isinstance(item, (Effect, a.Script, a.Mode, s.Target, s.Pattern)) for item in items)


def _lines(node: Any, label: str) -> list[str]:
    if isinstance(node, e.Seq):
        return [line for step in node.steps for line in _lines(step, label)]
    if isinstance(node, a.Script) and len(node.modes) == 1:
        mode = node.modes[0]
        return [line for part in (*mode.targets, mode.effect) for line in _lines(part, "")]
    said = _said(node)
    inline = ", ".join(
        _field(node, name, content) for name, content in said if not _is_block(content)
    )
    lines = [f"{label}{spaced(type(node).__name__)}{': ' if inline else ''}{inline}"]
    for name, value in said:
        if _is_block(value):
            prefix = f"{spaced(name)}: " if name in ("then", "otherwise", "win", "lose") else ""
            for item in value if isinstance(value, tuple) else (value,):
                lines += ["  " + line for line in _lines(item, prefix)]
    return lines


def _field(node: Any, name: str, value: Any) -> str:
    if value is True:
        return spaced(name)
    words = mask_words(node, name) or _phrase(value)
    is_plain = name == "bundles" or (isinstance(node, s.Pattern) and name == "kind")
    return words if is_plain else f"{spaced(name)} {words}"


def _phrase(value: Any) -> str:
    if isinstance(value, tuple):
        return " and ".join(map(_phrase, value))
    if not isinstance(value, Node):
        return str(value)
    if isinstance(value, (ManaCost, Ability)):
        return value.text if isinstance(value, ManaCost) else f'"{value.text}"'
    if isinstance(value, s.Const):
        return "any number" if value == s.ANY_NUMBER else str(value.value)
    if isinstance(value, s.Var):
        return f"[{value.name}]"
    if isinstance(value, (s.And, s.AllOf)):
        return ", ".join(map(_phrase, value.parts)) or "anything"
    if isinstance(value, (s.Or, s.AnyOf)):
        return f"({' or '.join(map(_phrase, value.parts))})"
    if isinstance(value, s.Compare):
        return f"{_phrase(value.left)} {value.op} {_phrase(value.right)}"
    if isinstance(value, (s.OfType, s.Fixed)):
        return str(mask_words(value, "types"))
    said, name = _said(value), spaced(type(value).__name__)
    if len(said) == 1 and isinstance(said[0][1], (Node, str)):
        inner = _phrase(said[0][1])
        return (
            inner
            if isinstance(value, (s.OfSubtype, s.Is, s.Among, s.Satisfies))
            else f"{name} {inner}"
        )
    return f"{name} ({', '.join(_field(value, *pair) for pair in said)})" if said else name
