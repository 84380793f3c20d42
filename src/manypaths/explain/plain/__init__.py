"""Saying a compiled ability in plain words: what the engine will do, not what the card prints."""

import re

from manypaths.explain.plain import (
    abilities,
    amounts,
    changes,
    choices,
    conditions,
    effects,
    nouns,
    restrictions,
)
from manypaths.explain.plain.simplifying import simplified
from manypaths.explain.plain.styles import STYLES
from manypaths.explain.plain.templates import TEMPLATES
from manypaths.explain.plain.voice import Voice, Wording
from manypaths.model import terms
from manypaths.model.base import Ability
from manypaths.model.card import Traits

_SAYERS = (
    nouns.SAYERS
    | amounts.SAYERS
    | conditions.SAYERS
    | changes.SAYERS
    | choices.SAYERS
    | restrictions.SAYERS
    | effects.SAYERS
    | abilities.SAYERS
)
_SECOND_ASIDE = (
    r"(\((?:call|at random|of their|as many|no more|or |such that)[^()]*)\) \("
    r"(?=call|at random|of their|such that)"
)
_WORDING = Wording(TEMPLATES, _SAYERS, STYLES, amounts.so_many)


def what_it_is(face: Traits) -> str:
    """What a face's abilities are to call it."""
    words = face.type_line().split()
    for kind in (
        "Creature",
        "Aura",
        "Equipment",
        "Land",
        "Planeswalker",
        "Artifact",
        "Enchantment",
    ):
        if kind in words:
            return f"this {kind if kind in face.subtypes else kind.lower()}"
    return "this spell" if {"Instant", "Sorcery"} & set(words) else "this permanent"


def plain_words(ability: Ability, itself: str = "this object") -> list[str]:
    """A line for each step, indented under what governs it. Every field that is set is said."""
    if getattr(ability, "zone", "") in (terms.HAND, terms.GRAVEYARD, terms.EXILE):
        itself = "this card"
    ability = simplified(ability)
    text = Voice(ability, itself, _WORDING).say(ability)
    lines = []
    for line in filter(str.strip, text.split("\n")):
        words = re.sub(r",(?=[,:]|$)", "", line.strip())
        words = re.sub(_SECOND_ASIDE, r"\1; ", words)
        words = words.replace(" that that ", " that ")
        end = "" if words.endswith((":", ".", ".”")) else "."
        lines.append(line[: len(line) - len(line.lstrip())] + words[0].upper() + words[1:] + end)
    return lines
