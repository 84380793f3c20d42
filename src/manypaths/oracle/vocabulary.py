"""Subtypes, ability words and keywords that are newer than this release, or a designer's own.

They are gathered from the user's cards and rulebook. Each card then carries the ones that it uses,
so that it reads the same in a saved game, or on a machine that has no such data.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from manypaths.model import types
from manypaths.model.card import CardFacts, WordSort

Vocabulary = dict[str, WordSort]

ABILITY_WORDS = frozenset("""adamant|addendum|alliance|battalion|bloodrush|celebration|channel
|chroma|cohort|constellation|converge|coven|delirium|descend 4|descend 8|disappear|domain|eerie
|enrage|fateful hour|fathomless descent|ferocious|flurry|formidable|grandeur|hellbent|heroic|imprint
|infusion|inspired|kinship|landfall|lieutenant|magecraft|metalcraft|morbid|opus|pack tactics
|paradox|radiance|raid|rally|renew|repartee|revolt|spell mastery|survival|sweep|threshold
|undergrowth|valiant|vivid|void|eminence|strive|join forces|parley|tempting offer|secret council
|will of the council|council's dilemma""".replace("\n", "").split("|"))  # fmt: skip

# An artifact creature's new subtype is a creature type, unless a plain artifact has it too.
_SORTS: dict[str, WordSort] = {
    "creature": "creature", "kindred": "creature", "planeswalker": "planeswalker", "land": "land",
    "battle": "battle", "artifact": "artifact", "enchantment": "enchantment", "instant": "instant",
    "sorcery": "instant",
}  # fmt: skip
TITLE = re.compile(r"^([^—\n]+) — ", re.M)
_JOKES = ("The", "You", "Elves")  # in the type lines of cards that are not for play
_WORD = r"[A-Z][\w'-]*"
_CREATURE_TOKEN = re.compile(
    rf"(?:white|blue|black|red|green|colorless)((?: {_WORD})+) (?:\w+ )?creature tokens?\b"
)
_LISTED = re.compile(
    r"(?:The (\w+) types are|All other (creature) types are one word long:|The (ability) words are)"
    r" ([^.]*)"
)


def in_cards(cards: Iterable[CardFacts]) -> Vocabulary:
    """The new subtypes in some cards' type lines, and of the creature tokens that they create."""
    found: Vocabulary = {}
    for face in (face for facts in cards for face in facts.faces):
        left, *right = re.split(r"—|–|\s-+\s", face.type_line.replace("’", "'"), maxsplit=1)
        sort = next((_SORTS[word] for word in _SORTS if word in left.lower().split()), None)
        for subtype in re.findall(r"Time Lord|\S+", "".join(right)):
            if sort is not None and found.get(subtype, "creature") == "creature":
                found[subtype] = sort
        for subtypes in _CREATURE_TOKEN.findall(face.text):
            for subtype in re.findall(r"Time Lord|\S+", subtypes):
                found.setdefault(subtype, "creature")
    return {
        word: sort
        for word, sort in found.items()
        if word not in types.SUBTYPES and word not in _JOKES and re.fullmatch(_WORD, word)
    }


def in_rules(rules: Mapping[str, str]) -> Vocabulary:
    """The new words that a rulebook lists (205.3, 207.2c), and the names of its keywords (702)."""
    found: Vocabulary = {}
    for number, text in rules.items():
        if re.fullmatch(r"702\.\d+", number) and number != "702.1":
            found[text.lower()] = "keyword"
        listed = _LISTED.search(re.sub(r" \(see rule [\d.]+\)", "", text.replace("’", "'")))
        if listed is None or not number.startswith(("205.3", "207.2")):
            continue
        kind = listed[1] or listed[2] or listed[3]
        sort = "ability word" if kind == "ability" else _SORTS.get(kind.replace("spell", "instant"))
        for word in re.split(r",(?: and)? ", listed[4]):
            if sort is not None and word not in types.SUBTYPES and word not in ABILITY_WORDS:
                found[word] = sort
    return found


def with_words(facts: CardFacts, vocabulary: Vocabulary) -> CardFacts:
    """A card with those of some words that it may use."""
    said = "\n".join(f"{face.type_line}\n{face.text}" for face in facts.faces)
    candidates = {title.lower() for title in TITLE.findall(said)}
    for word in set(re.findall(_WORD, said.replace("'s", ""))):
        candidates |= {word, word[:-1], word[:-2], word[:-3] + "y"} if word[-1] == "s" else {word}
    used = {word: vocabulary[word] for word in candidates & vocabulary.keys()}
    words = tuple(sorted((used | dict(facts.words)).items()))
    return facts if words == facts.words else replace(facts, words=words)
