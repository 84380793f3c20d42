"""How the grammar is written: kinds of phrase, each with its rules.

A rule is a pattern and an action. The action makes the reading from the pattern's arguments, or
returns None to reject it. Patterns:

    word  a|b  card(s)    one token: that word, either word, with or without the ending
    <phrase>              an argument for the action; <phrase@> passes (value, its text)
    [ ... ]               optional; an absent phrase is passed as None
    ( ... / ... )         alternatives, which must hold the same phrases
    ?word                 an optional word, passed as a bool

A rule may begin with its own phrase. The order of rules means nothing: see `Preference`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from manypaths.oracle.parsing.tokens import Token

Action = Callable[..., Any]
PHRASES: dict[str, "Phrase"] = {}
_CHOICE = re.compile(r"[\[?]|\( ")
_PIECE = re.compile(r"<[^>]+>|[\[\]]|\((?= )|(?<= )\)|[^\s\[\]]+")


@dataclass(frozen=True)
class Preference:
    """Why one reading of some words, as one kind of phrase, is meant and another is not.

    The reading whose rule has the greatest `weight` wins; a rule with no preference weighs 0.
    """

    name: str
    reason: str
    weight: int = 0


@dataclass(frozen=True)
class Item:
    """One step of a rule: some words, a phrase, or (with neither) just an argument."""

    words: tuple[str, ...] = ()
    phrase: str = ""
    with_text: bool = False
    constant: Any = None


@dataclass(frozen=True, eq=False)
class Rule:
    """`like` is a phrase that the rule reads, where its own pattern doesn't make one."""

    pattern: str
    action: Action
    like: str
    forms: tuple[tuple[Item, ...], ...]
    preference: Preference | None = None

    def example(self) -> str:
        words = [
            item.words[0] if item.words else item.phrase and sample_of(item.phrase)
            for item in self.forms[-1]
        ]
        return self.like or " ".join(word for word in words if word).replace(". then", ". Then")


class Phrase:
    """A kind of phrase. Only the module that makes it adds rules to it.

    `sample` is one of that kind, and `read` makes it a single token. With `nearest`, of two
    readings of equal weight, the one whose last part is longest wins.
    """

    def __init__(
        self,
        name: str,
        sample: str = "",
        read: Callable[[Token], Any] | None = None,
        nearest: Preference | None = None,
    ) -> None:
        if name in PHRASES:
            raise ValueError(f"the phrase <{name}> is made twice")
        self.name = name
        self.sample = sample
        self.read = read
        self.nearest = nearest
        self.rules: list[Rule] = []
        self.included: list[str] = []
        PHRASES[name] = self

    def add(
        self, pattern: str, action: Any, like: str = "", prefer: Preference | None = None
    ) -> None:
        """Add a rule. An action that can't be called is the rule's value."""
        call = action if callable(action) else lambda: action
        self.rules.append(Rule(pattern, call, like, _forms(pattern), prefer))

    def rule(
        self, pattern: str, like: str = "", prefer: Preference | None = None
    ) -> Callable[[Action], Action]:
        def register(action: Action) -> Action:
            self.add(pattern, action, like, prefer)
            return action

        return register

    def include(self, *names: str) -> None:
        """Take in some narrower phrases, which no pattern names, as if their rules were here."""
        self.included += names

    def every_rule(self) -> Iterator[Rule]:
        yield from self.rules
        for name in self.included:
            yield from PHRASES[name].every_rule()


def sample_of(name: str) -> str:
    return re.sub(r"<([\w-]+)>", lambda inner: sample_of(inner[1]), PHRASES[name].sample)


def listing(name: str, item: str, conjunctions: str) -> Phrase:
    """A phrase for "A", "A and B" and "A, B, and C", which yields a tuple."""
    series = Phrase(f"{name}-series", f"<{item}> ,")
    series.add(f"<{item}> ,", lambda first: (first,))
    series.add(f"<{name}-series> <{item}> ,", lambda earlier, last: (*earlier, last))
    phrase = Phrase(name, f"<{item}>")
    phrase.add(f"<{item}>", lambda only: (only,))
    phrase.add(f"<{item}> {conjunctions} <{item}>", lambda one, two: (one, two))
    phrase.add(f"<{name}-series> {conjunctions} <{item}>", lambda earlier, last: (*earlier, last))
    return phrase


def _forms(pattern: str) -> tuple[tuple[Item, ...], ...]:
    if not _CHOICE.search(pattern):  # as for most, and every command begins by adding them all
        return (tuple(map(_item, pattern.split())),)
    return tuple(_expand(_PIECE.findall(pattern)))


def _expand(pieces: list[str]) -> list[tuple[Item, ...]]:
    """Every flat sequence that a pattern stands for, the fullest last."""
    forms: list[tuple[Item, ...]] = [()]
    while pieces and pieces[0] not in ("]", ")", "/"):
        options = _options(pieces.pop(0), pieces)
        forms = [form + option for form in forms for option in options]
    return forms


def _options(piece: str, pieces: list[str]) -> list[tuple[Item, ...]]:
    if piece == "[":
        inner = _expand(pieces)
        pieces.pop(0)
        return [tuple(Item() for item in inner[0] if not item.words), *inner]
    if piece == "(":
        options = _expand(pieces)
        while pieces.pop(0) == "/":
            options += _expand(pieces)
        return options
    if piece.startswith("?"):
        return [(Item(constant=False),), (_item(piece[1:]), Item(constant=True))]
    return [(_item(piece),)]


@cache
def _item(piece: str) -> Item:
    if piece.startswith("<"):
        return Item(phrase=piece.strip("<>@"), with_text="@" in piece)
    return Item(_words(piece))


def _words(piece: str) -> tuple[str, ...]:
    words: list[str] = []
    for word in piece.split("|") if piece != "|" else [piece]:
        stem, _, ending = word.partition("(")
        words += [stem, stem + ending[:-1]] if ending else [word]
    return tuple(words)
