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
    return listed((symbols([kind]) for kind in each_type(mask)), "or")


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
    "a": lambda _, text: with_article(text),
    "one": lambda _, text: with_article(singular(text)),
    "choice": lambda _, kind: "a word" if kind == "word" else with_article(f"{kind} type"),
    "times": _times,
    "use": lambda _, use: "has resolved" if use == "resolved" else f"has been {use}",
    "plain": lambda _, verb: plain_form(verb),
    "or": lambda _, items: listed(items, "or"),
    "types": lambda _, mask: " ".join(type_words(mask)),
    "being": lambda _, mask: listed(
        (with_article(word) if mask & CARD_TYPES else word for word in type_words(mask)), "or"
    ),
    "ability": lambda voice, wanted: nouns.phrase(voice, wanted, last="ability"),
    "colors": lambda _, mask: color_words(mask),
    "color": lambda voice, palette: (
        color_words(palette.types) if isinstance(palette, Fixed) else voice.say(palette)
    ),
    "any_color": _any_color,
    "mana": _mana,
    "only": lambda voice, mask: (
        _KINDS_OF_MANA.get(mask) or f"types of mana, of {_mana(voice, mask)},"
    ),
    "kept": lambda voice, amount: (
        _mana(voice, amount.value) if isinstance(amount, Const) else voice.say(amount)
    ),
    "symbols": lambda _, mask: (
        "any symbol" if mask in (ALL_TYPES, Const(ALL_TYPES)) else "a colored symbol"
    ),
    "generic": changes.generic,
    "zone": lambda _, zone: nouns.zone_words(zone),
    "within": lambda _, span: nouns.within(span),
    "step": lambda _, step: events.step_words(step),
    "steps": lambda _, steps: listed(map(events.step_words, steps)),
    "any": nouns.any_of,
    "each": nouns.each_of,
    "control": lambda voice, player: possessive(nouns.subject(voice, player), "control"),
    "costs": lambda voice, ref: possessive(voice.say(ref), "mana cost"),
    "targets": lambda voice, ref: possessive(voice.say(ref), "targets"),
    "all": nouns.all_of,
    "quality": nouns.quality,
    "attacked": lambda voice, wanted: nouns.phrase(
        voice, wanted, "player or planeswalker or battle"
    ),
    "card": lambda voice, wanted: nouns.phrase(voice, wanted, last="card"),
    "spell": lambda voice, wanted: nouns.phrase(voice, wanted, last="spell"),
    "creatures": lambda voice, wanted: nouns.noun(voice, wanted, "creature").many,
    "objects": lambda voice, wanted: (
        "everything" if wanted is None else nouns.noun(voice, wanted).many
    ),
}
