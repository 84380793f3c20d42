"""Small pieces of the trace's English."""

from __future__ import annotations

from typing import Final

from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.base import Ability

ZONE_NAMES: Final = {
    terms.BATTLEFIELD: "the battlefield",
    terms.STACK: "the stack",
    terms.HAND: "a hand",
    terms.GRAVEYARD: "a graveyard",
    terms.EXILE: "exile",
    terms.COMMAND: "the command zone",
    terms.LIBRARY: "a library",
    terms.OUTSIDE: "the sideboard",
    terms.PLAYERS: "the game",
    terms.NOWHERE: "no zone",
}


def with_article(noun: str) -> str:
    has_vowel = noun[:1].lower() in "aeiou8" or noun.startswith(("11/", "18/"))
    return f"an {noun}" if has_vowel else f"a {noun}"


def listed(parts: list[str], joint: str = "and") -> str:
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}"


def own_line(ability: Ability) -> str:
    """An ability that a spell leaves behind has all that spell's text; this is its line of it."""
    lines = ability.text.split("\n")
    is_replacement = isinstance(ability, Replacement)
    cues = ("prevent", "instead", "regenerate") if is_replacement else ("when", "at the", "at end")
    return next((line for line in lines if any(cue in line.lower() for cue in cues)), lines[0])


def quoted(ability: Ability) -> str:
    """A keyword by its name, and any other ability by the first line of its text."""
    line = ability.text.split("\n")[0]
    is_keyword = ability.keyword != "" and line.lower().startswith(ability.keyword)
    return line[0].lower() + line[1:] if is_keyword else f"“{line}”"
