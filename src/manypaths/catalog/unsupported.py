"""What to tell someone about a card that is refused: what it would lose, and how to reword it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from manypaths.catalog.store import Store
from manypaths.errors import UnsupportedCard
from manypaths.model import types
from manypaths.model.card import CardFacts, FaceFacts

_WORD = re.compile(r"[A-Za-z][\w'-]*")
_MOST_WORDS = 60  # in an ability that is tried with each word changed
_MOST_LIKE_IT = 30  # of other cards' abilities, that are tried


def left_off(facts: CardFacts) -> list[str]:
    """The abilities that the card is played without, where unsupported cards are allowed."""
    from manypaths.oracle.compiler import compile_card  # building the grammar takes a while

    try:
        return list(compile_card(facts, lenient=True).unread)
    except UnsupportedCard:
        return []


def nearest_wording(facts: CardFacts, ability: str, store: Store | None) -> str | None:
    """A wording that is read: this one with a word changed, or else another card's."""
    face = next((face for face in facts.faces if ability[:20] in face.text), facts.faces[0])
    wordings = chain(_respelled(ability), _shortened(ability), _like(ability, face, store))
    return next((text for text in wordings if _is_read(text, face, facts)), None)


def _is_read(text: str, face: FaceFacts, facts: CardFacts) -> bool:
    from manypaths.oracle.compiler import compile_card

    try:
        compile_card(CardFacts(face.name, (replace(face, text=text),), words=facts.words))
    except UnsupportedCard:
        return False
    return True


def _words(ability: str) -> list[re.Match[str]]:
    return list(islice(_WORD.finditer(ability), _MOST_WORDS))


def _respelled(ability: str) -> Iterator[str]:
    from rapidfuzz import fuzz, process

    from manypaths.oracle.parsing.parser import known_words

    nouns = {*types.TYPE_WORDS, *types.SUBTYPES}
    known = sorted({*known_words(), *nouns, *(f"{noun}s" for noun in nouns)})
    for word in _words(ability):
        if word[0] not in types.SUBTYPES and word[0].lower() not in known_words():
            close = process.extract(
                word[0], known, scorer=fuzz.ratio, processor=str.lower, limit=3, score_cutoff=70
            )
            for other, _, _ in close:
                other = other.capitalize() if word.start() == 0 else other
                yield ability[: word.start()] + other + ability[word.end() :]


def _shortened(ability: str) -> Iterator[str]:
    """Without one word, the unknown ones first."""
    from manypaths.oracle.parsing.parser import known_words

    known = {*known_words(), *types.TYPE_WORDS}
    for word in sorted(_words(ability)[1:], key=lambda word: word[0].lower() in known):
        yield ability[: word.start()].rstrip() + ability[word.end() :]


def _like(ability: str, face: FaceFacts, store: Store | None) -> Iterator[str]:
    from rapidfuzz import fuzz, process

    from manypaths.oracle.parsing.tokens import paragraphs

    others = [other for facts in store.cards() for other in facts.faces] if store else []
    lines = {
        line.replace(other.name, face.name) for other in others for line in paragraphs(other.text)
    }
    for line, _, _ in process.extract(
        ability, sorted(lines), scorer=fuzz.ratio, limit=_MOST_LIKE_IT, score_cutoff=50
    ):
        yield line
