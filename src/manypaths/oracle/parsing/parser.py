"""A memoising parser over tokens, with first-token dispatch.

It finds every reading of a phrase, for each place at which it can end. Equal readings are one, and
a `Preference` may put one above the rest. A whole text that is left with two is refused.
"""

from functools import cache, lru_cache
from typing import Any, Final

from manypaths.oracle.parsing.phrases import PHRASES, Item, Phrase, Rule
from manypaths.oracle.parsing.tokens import NAME, QUOTE, SELF, Token

MAX_TOKENS: Final = 400
MAX_DEPTH: Final = 60
MAX_READINGS: Final = 16  # of the same words, as one kind of phrase
TIE: Final = "can be read in more than one way"


class UnreadableError(Exception):
    """Text that the grammar can't read, or that it reads as something that can't be played."""


class Reading:
    """What some words mean as one kind of phrase, with the rule and the parts that made it."""

    def __init__(
        self, value: Any, start: int, end: int, rule: Rule | None, parts: tuple["Reading", ...]
    ) -> None:
        self.value = value
        self.start = start
        self.end = end
        self.rule = rule
        self.parts = parts
        self.rank = 0

    def rules(self) -> list[Rule]:
        own = [] if self.rule is None else [self.rule]
        return own + [rule for part in self.parts for rule in part.rules()]


Readings = dict[int, list[Reading]]  # by where they end
_Form = tuple[tuple[Item, ...], Rule]


class _Table:
    """A phrase's forms by their first item, and apart, those that begin with the phrase itself."""

    def __init__(self, phrase: Phrase) -> None:
        self.read = phrase.read
        self.nearest = phrase.nearest is not None
        self.beginnings: dict[str, list[_Form]] = {}
        self.extensions: list[_Form] = []
        for rule in phrase.every_rule():
            for form in rule.forms:
                if form[0].phrase == phrase.name:
                    self.extensions.append((form, rule))
                    continue
                first = next(item for item in form if item.words or item.phrase)
                for key in first.words or ("<" + first.phrase,):
                    self.beginnings.setdefault(key, []).append((form, rule))


@cache
def tables() -> dict[str, _Table]:
    included = {name for phrase in PHRASES.values() for name in phrase.included}
    return {name: _Table(phrase) for name, phrase in PHRASES.items() if name not in included}


@cache
def _openers() -> dict[str, list[str]]:
    """The phrases that a word, or "<" and a phrase's name, can be the first item of."""
    found: dict[str, list[str]] = {}
    for name, table in tables().items():
        for first in table.beginnings:
            found.setdefault(first, []).append(name)
    return found


class _Opening:
    """The phrases that a token can begin, and as they are needed, the forms of each."""

    def __init__(self, word: str) -> None:
        self.word = word
        self.phrases: set[str] = set()
        self.forms: dict[str, list[_Form]] = {}

    def forms_of(self, name: str, table: _Table) -> list[_Form]:
        forms = self.forms.get(name)
        if forms is None:
            forms = self.forms[name] = [
                form
                for first, some in table.beginnings.items()
                if first == self.word or (first[0] == "<" and first[1:] in self.phrases)
                for form in some
            ]
        return forms


_NONE: Final = _Opening("")


def _opened_by(token: Token) -> _Opening:
    return _openings(token.word, "" if token.word in (QUOTE, NAME, SELF) else token.raw)


@lru_cache(maxsize=8192)
def _openings(word: str, raw: str) -> _Opening:
    openers = _openers()
    waiting = openers.get(word, []).copy()
    for phrase in PHRASES.values():
        read = phrase.read  # a quotation is read only when it is reached
        if read is not None and (not raw or read(Token(word, raw, 0, 0)) is not None):
            waiting.append(phrase.name)
    found = _Opening(word)
    while waiting:
        name = waiting.pop()
        if name not in found.phrases:
            found.phrases.add(name)
            waiting.extend(openers.get("<" + name, []))
    return found


@cache
def known_words() -> set[str]:
    """The words that the rules have."""
    forms = [form for phrase in PHRASES.values() for rule in phrase.rules for form in rule.forms]
    return {word for form in forms for item in form for word in item.words}


def forget() -> None:
    """Take up changes to the rules, which are otherwise gathered once."""
    tables.cache_clear()
    _openers.cache_clear()
    forget_words()


def forget_words() -> None:
    """Take up a change to what single words mean."""
    _openings.cache_clear()


class _Attempt:
    """The search for one phrase from one place."""

    def __init__(self, table: _Table, start: int) -> None:
        self.table = table
        self.start = start
        self.found: Readings = {}

    def offer(self, reading: Reading, rule: Rule) -> None:
        if rule.preference is not None:
            reading.rank = rule.preference.weight * 2 * MAX_TOKENS
        if self.table.nearest and reading.parts:
            last = reading.parts[-1]
            reading.rank += last.end - last.start
        rivals = self.found.get(reading.end)
        if rivals is None or reading.rank > rivals[0].rank:
            self.found[reading.end] = [reading]
        elif reading.rank == rivals[0].rank and len(rivals) <= MAX_READINGS:
            if all([rival.value != reading.value for rival in rivals]):
                rivals.append(reading)


class Parse:
    """One attempt on one line."""

    def __init__(self, line: str, tokens: list[Token]) -> None:
        if len(tokens) > MAX_TOKENS:
            raise UnreadableError(f"an ability has more than {MAX_TOKENS} words")
        self.line = line
        self.tokens = tokens
        self.words = [token.word for token in tokens] + [""]
        self.opened = [*map(_opened_by, tokens), _NONE]
        self.tables = tables()
        self.memo: dict[tuple[str, int], Readings] = {}
        self.furthest = 0
        self.depth = 0

    def whole(self, name: str) -> Any:
        """What the line means as one phrase, or None."""
        found = self.reading(name)
        return None if found is None else found.value

    def reading(self, name: str) -> Reading | None:
        found = self.readings(name, 0).get(len(self.tokens))
        if found is not None and len(found) > 1:
            raise self._tie(parting(found[0], found[1])[0])
        return None if found is None else found[0]

    def stopped_at(self) -> str:
        """Where reading stopped, for a message."""
        if all([word in ".,;:" for word in self.words[self.furthest :]]):
            before = self.line[: self.tokens[self.furthest - 1].end] if self.furthest else ""
            return f'its words are known, but not as they are put in "{_ending(before, 6)}"'
        rest = self.line[self.tokens[self.furthest].start :]
        return f'reading stopped at "{_shorten(rest.lstrip(".,;: "), 6)}"'

    def readings(self, name: str, start: int) -> Readings:
        found = self.memo.get((name, start))
        if found is not None:
            return found
        table = self.tables[name]
        attempt = _Attempt(table, start)
        found = self.memo[name, start] = attempt.found
        if name not in self.opened[start].phrases:
            return found
        if table.read is not None:
            value = table.read(self.tokens[start])
            if value is not None:
                found[start + 1] = [Reading(value, start, start + 1, None, ())]
                self.furthest = max(self.furthest, start + 1)
            return found
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UnreadableError("the text is nested too deeply")
        for form, rule in self.opened[start].forms_of(name, table):
            self._match(attempt, rule, form, 0, start, (), ())
        if found and table.extensions:
            self._extend(attempt)
        self.depth -= 1
        return found

    def reads(self, name: str, rule: Rule, start: int = 0) -> bool:
        """Whether one rule of a phrase reads the rest of the line."""
        attempt = _Attempt(self.tables[name], start)
        for form in rule.forms:
            self._match(attempt, rule, form, 0, start, (), ())
        return len(self.tokens) in attempt.found

    def text(self, reading: Reading) -> str:
        return self.line[self.tokens[reading.start].start : self.tokens[reading.end - 1].end]

    def _extend(self, attempt: _Attempt) -> None:
        """Shorter readings go first, so that each is settled before anything is built on it."""
        done = -1
        while later := [end for end in attempt.found if end > done]:
            done = min(later)
            for first in self._settled(attempt.found[done]):
                for form, rule in attempt.table.extensions:
                    values = (self._argument(form[0], first),)
                    self._match(attempt, rule, form, 1, done, values, (first,))

    def _match(
        self,
        attempt: _Attempt,
        rule: Rule,
        form: tuple[Item, ...],
        step: int,
        at: int,
        values: tuple[Any, ...],
        parts: tuple[Reading, ...],
    ) -> None:
        while step < len(form):
            item = form[step]
            step += 1
            if item.words:
                if self.words[at] not in item.words:
                    return
                at += 1
                if at > self.furthest:
                    self.furthest = at
            elif item.phrase:
                if item.phrase not in self.opened[at].phrases:
                    return
                for end, some in self.readings(item.phrase, at).items():
                    for part in self._settled(some):
                        more = (*values, self._argument(item, part))
                        self._match(attempt, rule, form, step, end, more, (*parts, part))
                return
            else:
                values = (*values, item.constant)
        value = rule.action(*values)
        if value is not None:
            attempt.offer(Reading(value, attempt.start, at, rule, parts), rule)

    def _argument(self, item: Item, part: Reading) -> Any:
        return (part.value, self.text(part)) if item.with_text else part.value

    def _settled(self, rivals: list[Reading]) -> list[Reading]:
        if len(rivals) > MAX_READINGS:
            raise self._tie(rivals[0])
        return rivals

    def _tie(self, reading: Reading) -> UnreadableError:
        return UnreadableError(f'"{_shorten(self.text(reading), 12)}" {TIE}')


def parting(one: Reading, other: Reading) -> tuple[Reading, Reading]:
    """The smallest parts of two readings at which they go different ways."""
    spans = [[(part.start, part.end) for part in whole.parts] for whole in (one, other)]
    if one.rule is other.rule and spans[0] == spans[1]:
        for mine, theirs in zip(one.parts, other.parts, strict=True):
            if mine is not theirs:
                return parting(mine, theirs)
    return one, other


def _shorten(text: str, most: int) -> str:
    words = text.split()
    return " ".join(word[:40] for word in words[:most]) + (" …" if len(words) > most else "")


def _ending(text: str, most: int) -> str:
    words = text.split()
    return ("… " if len(words) > most else "") + " ".join(word[:40] for word in words[-most:])
