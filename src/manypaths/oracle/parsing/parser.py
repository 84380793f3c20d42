"""A memoising parser over tokens, with first-token dispatch.

A phrase yields one reading for each place at which it can end; where two rules end at the same
place, the one added first wins. A rule's action may return None to reject a reading. Patterns:

    word  a|b  card(s)    one token: that word, either word, with or without the ending
    <phrase>              an argument for the action; <phrase@> passes (value, its text)
    [ ... ]               optional; an absent phrase is passed as None
    ( ... / ... )         alternatives, which must hold the same phrases
    ?word                 an optional word, passed as a bool

A rule may begin with its own phrase.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from manypaths.oracle.parsing.tokens import NAME, QUOTE, SELF, Token

Action = Callable[..., Any]
Readings = dict[int, Any]
PHRASES: dict[str, "Phrase"] = {}

# The phrases that a word, or "<" and a phrase's name, can be the first item of.
_OPENERS: dict[str, list[str]] = {}
MAX_TOKENS = 400
MAX_DEPTH = 60


class UnreadableError(Exception):
    """Text that the grammar can't read, or that it reads as something that can't be played."""


@dataclass(frozen=True)
class _Item:
    """One step of a rule: some words, a phrase, or (with neither) just an argument."""

    words: tuple[str, ...] = ()
    phrase: str = ""
    with_text: bool = False
    constant: Any = None


@dataclass(frozen=True)
class Rule:
    """`like` is a phrase that the rule reads, where its own pattern doesn't make one."""

    pattern: str
    action: Action
    like: str
    forms: tuple[tuple[_Item, ...], ...]

    def example(self) -> str:
        steps = self.forms[-1]
        words = [
            it.words[0] if it.words else it.phrase and PHRASES[it.phrase].sample for it in steps
        ]
        return self.like or " ".join(word for word in words if word)


_Form = tuple[tuple[_Item, ...], Action]


class Phrase:
    """A kind of phrase. `sample` is one of that kind; `read` makes it a single token."""

    def __init__(self, name: str, sample: str, read: Callable[[Token], Any] | None = None) -> None:
        self.name = name
        self.sample = sample
        self.read = read
        self.rules: list[Rule] = []
        self._beginnings: dict[str, list[tuple[int, _Form]]] | None = None
        self._extensions: list[_Form] = []
        PHRASES[name] = self

    def add(self, pattern: str, action: Any, like: str = "", before: bool = False) -> None:
        """Add a rule, which wins over the others if it goes `before` them.

        An action that can't be called is the rule's value.
        """
        call = action if callable(action) else lambda: action
        pieces = re.findall(r"<[^>]+>|[\[\]]|\((?= )|(?<= )\)|[^\s\[\]]+", pattern)
        rule = Rule(pattern, call, like, tuple(_expand(pieces)))
        self.rules.insert(0 if before else len(self.rules), rule)
        self._beginnings = None
        _OPENERS.clear()
        _openings.cache_clear()
        self._extensions += [(it[1:], call) for it in rule.forms if it[0].phrase == self.name]

    def rule(self, pattern: str, like: str = "") -> Callable[[Action], Action]:
        def register(action: Action) -> Action:
            self.add(pattern, action, like)
            return action

        return register

    def beginnings(self) -> dict[str, list[tuple[int, _Form]]]:
        """Its forms, numbered in order, by their first item."""
        if self._beginnings is None:
            self._beginnings = {}
            forms = [(form, rule.action) for rule in self.rules for form in rule.forms]
            for place, form in enumerate(forms):
                first = next(item for item in form[0] if item.words or item.phrase)
                if form[0][0].phrase != self.name:
                    for key in first.words or ("<" + first.phrase,):
                        self._beginnings.setdefault(key, []).append((place, form))
        return self._beginnings

    def forms_for(self, opening: "_Opening") -> list[_Form]:
        forms = opening.forms.get(self.name)
        if forms is None:
            fitting = {
                place: form
                for first, some in self.beginnings().items()
                if first == opening.word or (first[0] == "<" and first[1:] in opening.phrases)
                for place, form in some
            }
            forms = opening.forms[self.name] = [fitting[place] for place in sorted(fitting)]
        return forms


class _Opening:
    """The phrases that a token can begin, and as they are needed, the forms of each."""

    def __init__(self, word: str) -> None:
        self.word = word
        self.phrases: set[str] = set()
        self.forms: dict[str, list[_Form]] = {}


_NONE = _Opening("")


def _opened_by(token: Token) -> _Opening:
    return _openings(token.word, "" if token.word in (QUOTE, NAME, SELF) else token.raw)


@lru_cache(maxsize=8192)
def _openings(word: str, raw: str) -> _Opening:
    if not _OPENERS:
        for phrase in PHRASES.values():
            for first in phrase.beginnings():
                _OPENERS.setdefault(first, []).append(phrase.name)
    waiting = _OPENERS.get(word, []).copy()
    for phrase in PHRASES.values():
        read = phrase.read  # a quotation is read only when it is reached
        if read is not None and (not raw or read(Token(word, raw, 0, 0)) is not None):
            waiting.append(phrase.name)
    found = _Opening(word)
    while waiting:
        name = waiting.pop()
        if name not in found.phrases:
            found.phrases.add(name)
            waiting.extend(_OPENERS.get("<" + name, []))
    return found


def listing(name: str, item: str, conjunctions: str) -> Phrase:
    """A phrase for "A", "A and B" and "A, B, and C", which yields a tuple."""
    series = Phrase(f"{name}-series", f"{PHRASES[item].sample} ,")
    series.add(f"<{item}> ,", lambda one: (one,))
    series.add(f"<{name}-series> <{item}> ,", lambda some, one: (*some, one))
    phrase = Phrase(name, PHRASES[item].sample)
    phrase.add(f"<{item}>", lambda one: (one,))
    phrase.add(f"<{item}> {conjunctions} <{item}>", lambda one, two: (one, two))
    phrase.add(f"<{name}-series> {conjunctions} <{item}>", lambda some, one: (*some, one))
    return phrase


def _expand(pieces: list[str]) -> list[tuple[_Item, ...]]:
    """Every flat sequence that a pattern stands for, the fullest last."""
    forms: list[tuple[_Item, ...]] = [()]
    while pieces and pieces[0] not in ("]", ")", "/"):
        options = _options(pieces.pop(0), pieces)
        forms = [form + option for form in forms for option in options]
    return forms


def _options(piece: str, pieces: list[str]) -> list[tuple[_Item, ...]]:
    if piece == "[":
        inner = _expand(pieces)
        pieces.pop(0)
        return [tuple(_Item() for item in inner[0] if not item.words), *inner]
    if piece == "(":
        options = _expand(pieces)
        while pieces.pop(0) == "/":
            options += _expand(pieces)
        return options
    return _plain_options(piece)


@cache
def _plain_options(piece: str) -> list[tuple[_Item, ...]]:
    if piece.startswith("<"):
        return [(_Item(phrase=piece.strip("<>@"), with_text="@" in piece),)]
    if piece.startswith("?"):
        return [(_Item(constant=False),), (_Item(_words(piece[1:])), _Item(constant=True))]
    return [(_Item(_words(piece)),)]


def _words(piece: str) -> tuple[str, ...]:
    words: list[str] = []
    for word in piece.split("|") if piece != "|" else [piece]:
        stem, _, ending = word.partition("(")
        words += [stem, stem + ending[:-1]] if ending else [word]
    return tuple(words)


class Parse:
    """One attempt on one line."""

    def __init__(self, line: str, tokens: list[Token]) -> None:
        if len(tokens) > MAX_TOKENS:
            raise UnreadableError(f"an ability has more than {MAX_TOKENS} words")
        self.line = line
        self.tokens = tokens
        self.words = [token.word for token in tokens] + [""]
        self.opened = [*map(_opened_by, tokens), _NONE]
        self.memo: dict[tuple[str, int], Readings] = {}
        self.furthest = 0
        self.depth = 0

    def whole(self, name: str) -> Any:
        """The line read as one phrase, or None."""
        return self.readings(name, 0).get(len(self.tokens))

    def stopped_at(self) -> str:
        """Where reading stopped, for a message."""
        if self.furthest >= len(self.tokens):
            return f'can\'t make sense of "{_shorten(self.line, 12)}"'
        rest = self.line[self.tokens[self.furthest].start :]
        return f'reading stopped at "{_shorten(rest, 6)}"'

    def readings(self, name: str, start: int) -> Readings:
        found = self.memo.get((name, start))
        if found is not None:
            return found
        found = self.memo[name, start] = {}
        phrase = PHRASES[name]
        if name not in self.opened[start].phrases:
            return found
        if phrase.read is not None:
            value = phrase.read(self.tokens[start])
            if value is not None:
                found[start + 1] = value
                self.furthest = max(self.furthest, start + 1)
            return found
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UnreadableError("the text is nested too deeply")
        for form, action in phrase.forms_for(self.opened[start]):
            self._match(form, 0, start, (), action, found)
        if found and phrase._extensions:
            self._extend(phrase, found)
        self.depth -= 1
        return found

    def _extend(self, phrase: Phrase, found: Readings) -> None:
        done = -1
        while phrase._extensions and (later := [end for end in found if end > done]):
            done = min(later)
            for rest, action in phrase._extensions:
                self._match(rest, 0, done, (found[done],), action, found)

    def _match(
        self,
        form: tuple[_Item, ...],
        step: int,
        at: int,
        values: tuple[Any, ...],
        action: Action,
        found: Readings,
    ) -> None:
        while step < len(form):
            item = form[step]
            step += 1
            if item.words:
                if self.words[at] not in item.words:
                    return
                at += 1
                self.furthest = max(self.furthest, at)
            elif item.phrase:
                if item.phrase not in self.opened[at].phrases:
                    return
                for end, value in list(self.readings(item.phrase, at).items()):
                    argument = (value, self._text(at, end)) if item.with_text else value
                    self._match(form, step, end, (*values, argument), action, found)
                return
            else:
                values = (*values, item.constant)
        if at not in found:
            value = action(*values)
            if value is not None:
                found[at] = value

    def _text(self, start: int, end: int) -> str:
        return self.line[self.tokens[start].start : self.tokens[end - 1].end]


def _shorten(text: str, most: int) -> str:
    words = text.split()
    return " ".join(word[:40] for word in words[:most]) + (" …" if len(words) > most else "")
