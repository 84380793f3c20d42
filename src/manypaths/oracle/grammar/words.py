"""Single words: numbers, colors, types, symbols and counters."""

import re
from functools import cache

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount
from manypaths.model.mana import COLOR_WORDS, LETTERS, ManaCost, parse_cost
from manypaths.oracle.drafts import Y
from manypaths.oracle.parsing.phrases import Phrase, listing
from manypaths.oracle.parsing.tokens import NAME, Token


def times(factor: Amount, amount: Amount) -> Amount:
    if isinstance(factor, s.Const) and isinstance(amount, s.Const):
        return s.Const(factor.value * amount.value)
    return factor if factor == s.ZERO else s.Product(factor, amount)


_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def _number(text: str) -> Amount | None:
    if text == "x":
        return s.X()
    if re.fullmatch(r"[0-9]{1,4}|[0-9],[0-9]{3}", text):
        return s.Const(int(text.replace(",", "")))
    tens, _, units = text.partition("-")
    if tens in _TENS and units in ("", *_NUMBERS[1:10]):
        return s.Const(10 * (_TENS.index(tens) + 2) + (_NUMBERS.index(units) if units else 0))
    return s.Const(_NUMBERS.index(text)) if text in _NUMBERS else None


Phrase("number", "two", lambda token: _number(token.word))


def _signed(text: str) -> Amount | None:
    size = Y() if text[1:] == "y" else _number(text[1:])
    if size is None or text[0] not in "+-":
        return None
    return size if text[0] == "+" else times(s.Const(-1), size)


Phrase("signed", "+1", lambda token: _signed(token.word) if len(token.word) > 1 else None)


def _pair(token: Token, signed: bool) -> tuple[Amount, Amount] | None:
    left, slash, right = token.word.partition("/")
    if not (slash and left and right):
        return None
    power, toughness = (_signed(side) if signed else _number(side) for side in (left, right))
    return None if power is None or toughness is None else (power, toughness)


Phrase("size", "2/2", lambda token: _pair(token, False))
Phrase("boost", "+1/+1", lambda token: _pair(token, True))
Phrase("color", "red", lambda token: COLOR_WORDS.get(token.word))
_IRREGULAR = {
    "Elf": "Elves", "Dwarf": "Dwarves", "Wolf": "Wolves", "Werewolf": "Werewolves", "Mouse": "Mice",
    "Ox": "Oxen", "Fungus": "Fungi", "Homunculus": "Homunculi", "Pegasus": "Pegasi",
    "Cyclops": "Cyclopes", "Hero": "Heroes", "Locus": "Loci", "Child": "Children",
}  # fmt: skip
_UNCHANGING = """Merfolk Kithkin Kor Eldrazi Myr Samurai Treefolk Moonfolk Fish Elk Sheep Djinn
Borg Efreet Equipment Plains Food Kavu Vedalken Zubera Jellyfish Aurochs Spacecraft
Aetherborn""".split()  # noqa: SIM905


@cache
def plural_of(subtype: str) -> str:
    if subtype in _UNCHANGING:
        return subtype
    if re.search("[^aeiou]y$", subtype):
        return subtype[:-1] + "ies"
    return _IRREGULAR.get(subtype, subtype + ("es" if re.search("(s|x|ch)$", subtype) else "s"))


_SINGULARS = {plural_of(subtype): subtype for subtype in types.SUBTYPES} | {
    "Foods": "Food",
    "Kavus": "Kavu",
    "Djinns": "Djinn",
    "Efreets": "Efreet",
}


def _subtype(token: Token) -> tuple[str, bool | None] | None:
    return subtype_spelled(token.raw) if token.word == token.raw.lower() else None


def subtype_spelled(word: str) -> tuple[str, bool | None] | None:
    """The subtype, and whether the word is plural."""
    if word in types.SUBTYPES:
        return word, None if word in _UNCHANGING else False
    if word in types.LEARNED:
        return word, None  # nothing says that its plural differs
    learned = (subtype for subtype in types.LEARNED if plural_of(subtype) == word)
    singular = _SINGULARS.get(word) or next(learned, None)
    return None if singular is None else (singular, True)


Phrase("subtype", "Goblin", _subtype)


def _card_type(token: Token) -> tuple[int, bool] | None:
    singular = "sorcery" if token.word == "sorceries" else token.word.removesuffix("s")
    bit = types.TYPE_WORDS.get(singular, 0) & types.CARD_TYPES
    return (bit, singular != token.word) if bit else None


Phrase("card-type", "creature", _card_type)
Phrase(
    "supertype",
    "legendary",
    lambda token: types.TYPE_WORDS.get(token.word, 0) & ~types.CARD_TYPES or None,
)


def _mana_cost(token: Token) -> ManaCost | None:
    try:
        return parse_cost(token.word)
    except ValueError:
        return None


Phrase("mana-cost", "{1}{G}", _mana_cost)


def _mana(token: Token) -> tuple[int, ...] | None:
    if not re.fullmatch(r"(\{[wubrgc]\})+", token.word):
        return None
    return tuple(LETTERS[letter] for letter in token.word.upper() if letter in LETTERS)


Phrase("mana", "{G}", _mana)
Phrase(
    "energy",
    "{E}",
    lambda token: token.word.count("e") if re.fullmatch(r"(\{e\})+", token.word) else None,
)
Phrase("name", "", lambda token: token.raw if token.word == NAME else None)
_NOT_COUNTERS = {"a", "an", "the", "that", "those", "each", "any", "of", "more", "additional", "no"}


def _counter(token: Token) -> str | None:
    word = token.word
    if word in _NOT_COUNTERS or _number(word) is not None:
        return None
    return word if re.fullmatch(r"[a-z]+|[+-][0-9]/[+-][0-9]", word) else None


Phrase("counter-word", "+1/+1", _counter)

counter = Phrase("counter", "+1/+1 counter")
counter.add("<counter-word> counter(s)", lambda kind: kind)
counter.add("first strike counter(s)", "first strike")
counter.add("double strike counter(s)", "double strike")

count = Phrase("count", "a")
count.add("a|an", s.ONE)
count.add("<number>", lambda number: number)
listing("colors-and", "color", "and")

keyword_name = Phrase("keyword-name", "flying")
for _name in (
    *[name for name in terms.KEYWORDS if "!" not in name],
    "shadow",
    "vanishing",
    "horsemanship",
    "fear",
    "flashback",
    "cycling",
    "toxic",
    "flanking",
    "fading",
    "decayed",
    "skulk",
    "ward",
    "protection",
    "morph",
    "kicker",
    "madness",
    "prowess",
    "modular",
    "islandwalk",
    "swampwalk",
    "forestwalk",
    "mountainwalk",
    "plainswalk",
    "disguise",
    "warp",
    "foretell",
    "unearth",
    "cascade",
    "suspend",
    "exalted",
    "soulbond",
    "persist",
    "undying",
    "disturb",
    "mutate",
    "level up",
    "cumulative upkeep",
    "rampage",
    "awaken",
    "devoid",
    "embalm",
    "eternalize",
    "freerunning",
):
    keyword_name.add(_name, _name)
keyword_name.add("doctor 's companion", "doctor's companion")
listing("keyword-names", "keyword-name", "and")
listing("keyword-names-or", "keyword-name", "or|and/or")
listing("subtypes-and", "subtype", "and")
listing("subtypes-or", "subtype", "or")
Phrase("parity", "odd", lambda token: {"odd": True, "even": False}.get(token.word))

ordinal = Phrase("ordinal", "second")
for _place, _word in enumerate(
    (
        "first",
        "second",
        "third",
        "fourth",
        "fifth",
        "sixth",
        "seventh",
        "eighth",
        "ninth",
        "tenth",
        "eleventh",
        "twelfth",
    ),
    1,
):
    ordinal.add(_word, s.Const(_place))
Phrase("bracket", "[", lambda token: token.word if token.word in "[]" else None)
