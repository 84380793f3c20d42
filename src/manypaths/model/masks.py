"""The fields of nodes whose numbers are sets of bits, and the words for what they hold."""

from collections.abc import Callable
from typing import Any, Final

from manypaths.model import changes, terms
from manypaths.model.base import Node
from manypaths.model.mana import SNOW_MANA, color_words, each_type, symbols
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import Const
from manypaths.model.types import type_words


def _card_types(mask: int) -> str:
    return " ".join(type_words(mask))


def _any_card_type(mask: int) -> str:
    return " or ".join(type_words(mask))


def _any_mana(mask: int) -> str:
    kinds = [symbols([kind]) for kind in each_type(mask)]
    return " or ".join([*kinds, "{S}"] if mask & SNOW_MANA else kinds) or "colorless"


def _mana(mana: tuple[int, ...]) -> str:
    return symbols(list(mana))


def _any_bundle(bundles: tuple[tuple[int, ...], ...]) -> str:
    return " or ".join([_mana(bundle) for bundle in bundles])


def _any_event(mask: int) -> str:
    return " or ".join([name for place, name in enumerate(terms.EVENT_NAMES) if mask >> place & 1])


# By the node's class and the field.
MASKS: Final[dict[tuple[str, str], Callable[[Any], str]]] = {
    ("OfType", "types"): _any_card_type,
    ("Retype", "types"): _card_types,
    ("Retype", "remove_types"): _card_types,
    ("Retype", "clear_subtypes_of"): _card_types,
    ("Token", "types"): _card_types,
    ("Token", "colors"): color_words,
    ("Fixed", "types"): _any_mana,
    ("ManaSpent", "types"): _any_mana,
    ("Quota", "color"): color_words,
    ("UnspentMana", "types"): _any_mana,
    ("CouldProduce", "within"): _any_mana,
    ("ReplaceMana", "replacing"): _any_mana,
    ("Permission", "any_mana"): _any_mana,
    ("Permission", "wild_mana"): _any_mana,
    ("Recost", "mana"): _mana,
    ("Cost", "saves"): _mana,
    ("AddMana", "bundles"): _any_bundle,
    ("Pattern", "kind"): _any_event,
}
_RULES_ABOUT_MANA: Final = (
    RuleKind.KEEPS_MANA,
    RuleKind.CONVERTS_MANA,
    RuleKind.ANY_MANA_PAYS,
    RuleKind.SOME_MANA_PAYS,
)


def mask_words(node: Node, field: str) -> str | None:
    """What a field holds, if it is a set of bits."""
    value = getattr(node, field)
    if isinstance(node, changes.Rule) and node.kind in _RULES_ABOUT_MANA and field == "amount":
        return _any_mana(value.value) if isinstance(value, Const) else None
    words = MASKS.get((type(node).__name__, field))
    return None if words is None or not isinstance(value, (int, tuple)) else words(value)
