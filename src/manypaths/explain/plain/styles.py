"""The styles in which a template may ask for a field."""

from collections.abc import Callable
from typing import Any

from manypaths.explain.plain import changes, events, nouns
from manypaths.explain.plain.english import listed, plain_form, possessive, singular, with_article
from manypaths.explain.plain.voice import Voice
from manypaths.model.mana import ALL_COLORS, ALL_TYPES, color_words, each_type, symbols
from manypaths.model.selectors import ColorsOf, Const, Fixed
from manypaths.model.types import CARD_TYPES, type_words

_KINDS_OF_MANA = {ALL_COLORS: "colors", ALL_TYPES: "types of mana"}


def _mana(_: Voice, mask: int) -> str:
    if mask in (ALL_COLORS, ALL_TYPES):
        return "any color" if mask == ALL_COLORS else "any type"
    return listed((symbols([it]) for it in each_type(mask)), "or")


def _times(voice: Voice, amount: Any) -> str:
    said = voice.say(amount)
    if said == "1":
        return "once"
    return f"as many times as {said}" if " " in said else f"{said} times"


def _any_color(voice: Voice, palette: Any) -> str:
    if isinstance(palette, ColorsOf):
        return f"a color that {nouns.any_of(voice, palette.of)} has"
    return voice.say(palette)


STYLES: dict[str, Callable[[Voice, Any], str]] = {
    "name": Voice.naming,
    "a": lambda _, it: with_article(it),
    "one": lambda _, it: with_article(singular(it)),
    "choice": lambda _, it: "a word" if it == "word" else with_article(f"{it} type"),
    "times": _times,
    "use": lambda _, it: "has resolved" if it == "resolved" else f"has been {it}",
    "plain": lambda _, it: plain_form(it),
    "or": lambda _, it: listed(it, "or"),
    "types": lambda _, it: " ".join(type_words(it)),
    "being": lambda _, it: listed(
        (with_article(word) if it & CARD_TYPES else word for word in type_words(it)), "or"
    ),
    "ability": lambda voice, it: nouns.phrase(voice, it, last="ability"),
    "colors": lambda _, it: color_words(it),
    "color": lambda voice, it: color_words(it.types) if isinstance(it, Fixed) else voice.say(it),
    "any_color": _any_color,
    "mana": _mana,
    "only": lambda voice, it: _KINDS_OF_MANA.get(it) or f"types of mana, of {_mana(voice, it)},",
    "kept": lambda voice, it: _mana(voice, it.value) if isinstance(it, Const) else voice.say(it),
    "symbols": lambda _, it: (
        "any symbol" if it in (ALL_TYPES, Const(ALL_TYPES)) else "a colored symbol"
    ),
    "generic": changes.generic,
    "zone": lambda _, it: nouns.zone_words(it),
    "within": lambda _, it: nouns.within(it),
    "step": lambda _, it: events.step_words(it),
    "steps": lambda _, it: listed(map(events.step_words, it)),
    "any": nouns.any_of,
    "each": nouns.each_of,
    "control": lambda voice, it: possessive(nouns.subject(voice, it), "control"),
    "costs": lambda voice, it: possessive(voice.say(it), "mana cost"),
    "targets": lambda voice, it: possessive(voice.say(it), "targets"),
    "all": nouns.all_of,
    "quality": nouns.quality,
    "attacked": lambda voice, it: nouns.phrase(voice, it, "player or planeswalker or battle"),
    "card": lambda voice, it: nouns.phrase(voice, it, last="card"),
    "spell": lambda voice, it: nouns.phrase(voice, it, last="spell"),
    "creatures": lambda voice, it: nouns.noun(voice, it, "creature").many,
    "objects": lambda voice, it: "everything" if it is None else nouns.noun(voice, it).many,
}
