"""Turning questions and rules into comparable words, and players' slang into the rulebook's."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from manypaths.catalog.search.hits import Span, joined
from manypaths.text import unaccented

_WORD = re.compile(r"[+-][\dx]+/[+-][\dx]+|\{\w(?:/\w)*\}|\w+")
_AS_WRITTEN = re.compile(r"[+−-][\dX]+/[+−-][\dX]+|\{\w(?:/\w)*\}|\w+(?:['’]\w+)?")
_TWO_WAYS = """
    paid:pay dealt:deal drew:draw drawn:draw lost:lose won:win chose:choose chosen:choose
    spent:spend left:leave took:take taken:take began:begin begun:begin got:get gave:give given:give
    made:make kept:keep became:become went:go goes:go came:come fought:fight cannot:cant stole:steal
    stolen:steal sent:send shown:show lives:life resolution:resolve destruction:destroy
    reduction:reduce payment:pay colour:color colours:color colourless:colorless coloured:color
    ran:run thrown:throw
"""
_IRREGULAR = dict(pair.split(":") for pair in _TWO_WAYS.split())
# To the rules, these mean something other than their stems do.
_KEPT_WHOLE = {
    "flying", "undying", "banding", "fading", "flanking", "during", "nothing",
    "attacker", "controller", "commander",
}  # fmt: skip
_COMMON = """
    a about actually also am an and any anyone are as at be because been being but by can could did
    do does doing ever exactly explain for from get gets getting got guy had happen happened happens
    has have he her him his how i id if im in into is it its ive just let lets like me mean means
    mine my of ok okay on or our please possible really rule rules ruling say says shall she should
    so some someone something still than that thats the their them then there these they thing this
    those to us want was way we were what whats when whenever where whether which while who whos why
    will with work works would you your yours
"""
STOP_WORDS = frozenset(_COMMON.split())


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    import snowballstemmer  # it loads thirty languages, and most commands need none

    if word in STOP_WORDS:
        return word
    if (singular := word.removesuffix("s")) in _KEPT_WHOLE:
        return singular
    return str(snowballstemmer.stemmer("english").stemWord(_IRREGULAR.get(word, word)))


def words_of(text: str) -> list[str]:
    return _WORD.findall(unaccented(text))


def stems_of(text: str) -> list[str]:
    return list(map(stem, words_of(text)))


def without_stop_words(words: list[str]) -> list[str]:
    return [word for word in words if word not in STOP_WORDS]


@cache
def table(name: str, beside: str = __file__) -> list[list[str]]:
    """The rows of a tab-separated file in this folder, or in that of another module."""
    lines = Path(beside).with_name(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


@cache
def _slang() -> dict[tuple[str, ...], list[str]]:
    return {
        tuple(map(stem, phrase.split())): meaning.split()
        for phrases, meaning in table("slang.tsv")
        for phrase in phrases.split(",")
    }


@dataclass(frozen=True)
class Question:
    """`meant` has the rulebook's words for its slang, and `phrases` what was put in quotes."""

    words: list[str]
    meant: list[str]
    phrases: list[list[str]]

    @classmethod
    def of(cls, query: str) -> "Question":
        words = words_of(query)
        stems, meant, at = list(map(stem, words)), [], 0
        while at < len(stems):
            size = next((n for n in (4, 3, 2, 1) if tuple(stems[at : at + n]) in _slang()), 0)
            meant += _slang().get(tuple(stems[at : at + size]), [])
            at += size or 1
        quoted = map(words_of, re.findall(r'"([^"]+)"', unaccented(query)))
        return cls(
            words,
            [word for word in meant if stem(word) not in stems],
            [phrase for phrase in quoted if phrase],
        )

    @property
    def is_quoted(self) -> bool:
        return self.phrases == [self.words]

    @property
    def telling(self) -> list[str]:
        """The words that say what it is about."""
        return without_stop_words(self.words) or self.words


def is_slang(word: str) -> bool:
    return (stem(word),) in _slang()


def matches(text: str, stems: Container[str]) -> list[Span]:
    """Where a text has words of these stems."""
    found = [
        match.span() for match in _AS_WRITTEN.finditer(text) if stem(unaccented(match[0])) in stems
    ]
    return joined(found, text)
