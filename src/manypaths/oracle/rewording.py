"""A card's rules text with one color word or subtype in place of another (612.2)."""

import re
from dataclasses import replace

from manypaths.model.card import CardFacts, FaceFacts
from manypaths.model.mana import COLOR_WORDS
from manypaths.oracle.grammar.words import plural_of, subtype_spelled
from manypaths.oracle.parsing import tokens

_CAPITALIZED = r"[A-Z][\w'-]*"
_NAME = rf"{_CAPITALIZED}(?:,? (?:(?:of|the|a|to|in) )*{_CAPITALIZED})*"
# Where a word is a name, or part of one, and so is no color word or subtype.
_NAMING = (
    rf"\bnamed {_NAME}(?: (?:and|or|and/or) {_NAME})?",
    rf"\b(?:[Pp]artner with|meld them into|[Mm]elds with) {_NAME}",
    r"Doctor's companion|More Than Meets the Eye|Gift a tapped Fish|Gift an Octopus",  # keywords
    r"amassed Army|Army you amassed",  # whichever creature was chosen (701.47c)
    rf"\b[Cc]reates? \w+ {_NAME} token",  # one that the rules, or another card, define (111.10)
    r"(?m:^(?:• )?[^\n—:.\"]* — )",  # an ability word, a flavor word or an anchor word
    rf"enters, choose {_CAPITALIZED} or {_CAPITALIZED}\.(?=\n• )",
)
_TOKEN_NAME = re.compile(rf"\b[Cc]reates? ({_NAME}), a legendary")
# What makes the subtype beside it plural, where its spelling doesn't say.
_NOUN_FOLLOWS = re.compile(r" (?:[A-Z]|(?:card|creature|permanent|spell|token|land|artifact)s?\b)")
_SINGULAR_BEFORE = re.compile(
    r"\b(?i:an?|each|target|another|that|this|enchant|enchanted|equipped|a [\w-]+|an [\w-]+)"
    r" (?:(?:non-?\w+|untapped|tapped|attacking|blocking|other|basic|snow|[A-Z]\w+) )*$"
)


def reworded(facts: CardFacts, old: str, new: str) -> CardFacts:
    faces = tuple(replace(face, text=_text(face, old, new)) for face in facts.faces)
    return replace(facts, faces=faces)


def _text(face: FaceFacts, old: str, new: str) -> str:
    lines = tokens.paragraphs(face.text)
    return "\n".join(_line(line, face, old, new) for line in lines)


def _line(line: str, face: FaceFacts, old: str, new: str) -> str:
    is_legendary = "Legendary" in face.type_line
    _, own_names = tokens.with_own_name_masked(line, tokens.own_names(face.name, is_legendary))
    names = [rf"\b{re.escape(name)}\b" for name in _TOKEN_NAME.findall(line)]
    if face.name == old and not is_legendary:  # it is named for its type, which the word then is
        own_names, names = {}, [*names, f"{old}'s"]
    spellings = rf"{plural_of(old)}|{old}s?|{old.lower()}(?=walk|cycling)"
    word = rf"(?i:{old})" if old in COLOR_WORDS else spellings
    use = rf"(?P<article>\b[Aa]n? )?(?:(?<![\w'-])|(?<=\b[Nn]on)|(?<=[Nn]on-))(?P<word>{word})"

    def changed(found: re.Match[str]) -> str:
        place = found.start("word")
        if found["word"] is None or any(start <= place < end for start, end in own_names.items()):
            return found[0]
        article = found["article"] and found["article"][0] + ("n " if new[0] in "AEIOU" else " ")
        return (article or "") + _in_place_of(found, new)

    pattern = "|".join([*names, *_NAMING, rf"{use}(?=walk|cycling|(?![\w-]))"])
    return re.sub(pattern, changed, line)


def _in_place_of(found: re.Match[str], new: str) -> str:
    """The new word, with the case and the number that the old one had."""
    word = found["word"]
    if word[0].islower() or new in COLOR_WORDS:
        return new.lower() if word[0].islower() else new.capitalize()
    _, is_plural = subtype_spelled(word) or (word, False)
    if is_plural is None:
        before, after = found.string[: found.start("word")], found.string[found.end() :]
        is_part = after.startswith(("walk", "cycling")) or _NOUN_FOLLOWS.match(after)
        is_plural = not (is_part or _SINGULAR_BEFORE.search(before))
    return plural_of(new) if is_plural else new
