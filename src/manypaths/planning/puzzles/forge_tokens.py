"""Forge's ways of naming a token, put as a scenario describes one. A fault is a `ValueError`."""

import re

from manypaths.catalog import printed
from manypaths.model import types
from manypaths.model.card import CardFacts
from manypaths.model.mana import COLOR_WORDS, letters

_COLORS = {letters(bit).lower(): word for word, bit in COLOR_WORDS.items()}
_SUPERTYPES_AND_TYPES = ("legendary", "snow", "artifact", "enchantment", "land", "creature")
_MADE = re.compile(
    r"reates? \w+ (?P<kind>[^.]+?) tokens?"
    r'(?:(?: with|\. It has) (?P<has>"[^"]+"|[^.,]+))?'
)
_CREATURE_SCRIPT = re.compile(r"(c|[wubrg]+)_([0-9]{1,2})_([0-9]{1,2})_(a_|e_)?([a-z_]+)")
_PREDEFINED_SCRIPTS = {
    "c_a_treasure_sac": "Treasure", "c_a_clue_draw": "Clue", "c_a_food_sac": "Food",
    "c_a_blood_draw": "Blood",
}  # fmt: skip
_SCRIPT_TYPES = {None: [], "a_": ["artifact"], "e_": ["enchantment"]}
_SCRIPT_KEYWORDS = (
    "deathtouch", "defender", "flying", "haste", "hexproof", "indestructible", "lifelink",
    "menace", "prowess", "reach", "trample", "vigilance",
)  # fmt: skip


def spelled_out(text: str) -> str:
    """From "Ox,P:2,T:2,Types:Creature-Ox,Keywords:Haste". With no Color, it is colorless."""
    pairs = [part.partition(":") for part in text.split(",")[1:]]
    given = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if "types" not in given:
        raise ValueError(f"the token {text[:60]!r} needs its Types, and its P and T")
    words = given["types"].split("-")
    kinds = [word.lower() for word in words if word.lower() in _SUPERTYPES_AND_TYPES]
    return _described(
        f"{given.get('p')}/{given.get('t')}" if "creature" in kinds else "",
        re.findall(r"\w+", given.get("color", "").lower()),
        [*[word for word in words if word.lower() not in kinds], *kinds],
        [word.lower() for word in given.get("keywords", "").split("-") if word],
    )


def by_script(name: str) -> str:
    """From "w_1_1_spirit_flying". A name with any other word in it does not say enough."""
    if name in _PREDEFINED_SCRIPTS:
        return _PREDEFINED_SCRIPTS[name]
    found = _CREATURE_SCRIPT.fullmatch(name)
    words = found[5].split("_") if found else []
    subtypes = [word.title() for word in words if types.is_creature_type(word.title())]
    keywords = [word for word in words if word in _SCRIPT_KEYWORDS]
    if found is None or len(subtypes) + len(keywords) < len(words):
        raise ValueError(f"the token {name[:60]!r} is not known; give its P, T, Types and Keywords")
    kinds = [*subtypes, *_SCRIPT_TYPES[found[4]], "creature"]
    return _described(f"{found[2]}/{found[3]}", list(found[1].strip("c")), kinds, keywords)


def made_by(card: CardFacts) -> str:
    made = list(_MADE.finditer(printed.rules_text(card.faces[0])))
    if len(made) != 1 or not made[0][0].startswith(("reate a ", "reates a ")):
        raise ValueError(f"{card.name} does not make just one token; list the tokens")
    return made[0]["kind"] + (f" with {made[0]['has']}" if made[0]["has"] else "")


def _described(size: str, colors: list[str], kinds: list[str], keywords: list[str]) -> str:
    color = " and ".join([_COLORS.get(color, color) for color in colors]) or "colorless"
    said = " ".join([size, color, *kinds]).strip()
    return f"{said} with {' and '.join(keywords)}" if keywords else said
