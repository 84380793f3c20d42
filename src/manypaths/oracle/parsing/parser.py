"""A memoising parser over tokens, which follows all the rules that begin alike at once.

It first finds every way in which the patterns fit the words. Only those that are part of a fit of
the whole line then have their actions run. Equal readings are one, and a `Preference` may put one
above the rest. A whole text that is left with two is refused.
"""

from functools import cache
from typing import Any, Final

from manypaths.oracle.parsing.phrases import PHRASES, Item, Phrase, Rule
from manypaths.oracle.parsing.tokens import NAME, QUOTE, SELF, Token

MAX_TOKENS: Final = 400
MAX_DEPTH: Final = 60
MAX_READINGS: Final = 16  # of the same words, as one kind of phrase
MAX_WORDS_KEPT: Final = 16_384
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


class _Form:
    """One flat sequence of a rule. `steps` are those of its items that read something."""

    def __init__(self, items: tuple[Item, ...], rule: Rule) -> None:
        self.items = items
        self.rule = rule
        self.steps = [item for item in items if item.words or item.phrase]
        self.passes_only_values = len(self.steps) == len(items) and "@" not in rule.pattern


class _Branch:
    """The forms that are alike in their first `depth` steps. It is split when first reached."""

    def __init__(self, depth: int, forms: list[_Form], last_step: str = "") -> None:
        self.depth = depth
        self.last_step = last_step
        self.forms = forms
        self.is_split = False
        self.ended: list[_Form] = []
        self.by_word: dict[str, _Branch] = {}
        self.by_phrase: dict[str, _Branch] = {}
        self.by_opened: dict[frozenset[str], list[_Branch]] = {}

    def through(self, opened: frozenset[str]) -> list["_Branch"]:
        """Those that go on from here by one of some phrases."""
        found = self.by_opened.get(opened)
        if found is None:
            found = [onward for name, onward in self.by_phrase.items() if name in opened]
            self.by_opened[opened] = found
        return found

    def split(self) -> None:
        by_word: dict[str, _Branch] = {}
        by_phrase: dict[str, _Branch] = {}
        self.ended = [form for form in self.forms if len(form.steps) == self.depth]
        for form in self.forms:
            if len(form.steps) > self.depth:
                step = form.steps[self.depth]
                branches = by_word if step.words else by_phrase
                for key in step.words or (step.phrase,):
                    if key not in branches:
                        branches[key] = _Branch(self.depth + 1, [], key)
                    branches[key].forms.append(form)
        self.by_word, self.by_phrase, self.is_split = by_word, by_phrase, True


class _Table:
    """A phrase's forms, with those that begin with the phrase itself apart."""

    def __init__(self, phrase: Phrase) -> None:
        self.read = phrase.read
        self.nearest = phrase.nearest is not None
        forms = [_Form(items, rule) for rule in phrase.every_rule() for items in rule.forms]
        self.beginnings = _Branch(
            0, [form for form in forms if form.items[0].phrase != phrase.name]
        )
        self.extensions = _Branch(
            1, [form for form in forms if form.items[0].phrase == phrase.name]
        )
        self.beginnings.split()


@cache
def tables() -> dict[str, _Table]:
    included = {name for phrase in PHRASES.values() for name in phrase.included}
    return {name: _Table(phrase) for name, phrase in PHRASES.items() if name not in included}


@cache
def _openers() -> dict[str, list[str]]:
    """The phrases that a word, or "<" and a phrase's name, can be the first item of."""
    found: dict[str, list[str]] = {}
    for name, table in tables().items():
        words, phrases = table.beginnings.by_word, table.beginnings.by_phrase
        for first in [*words, *["<" + phrase for phrase in phrases]]:
            found.setdefault(first, []).append(name)
    return found


_OPENED: Final[dict[tuple[str, str], frozenset[str]]] = {}


def _opened_by(token: Token) -> frozenset[str]:
    """The phrases that a token can begin."""
    word, raw = token.word, "" if token.word in (QUOTE, NAME, SELF) else token.raw
    opened = _OPENED.get((word, raw))
    if opened is None:
        direct = _openers().get(word, []).copy()
        for phrase in PHRASES.values():
            read = phrase.read  # a quotation is read only when it is reached
            if read is not None and (not raw or read(token) is not None):
                direct.append(phrase.name)
        if len(_OPENED) >= MAX_WORDS_KEPT:
            _OPENED.clear()
        opened = _OPENED[word, raw] = _with_those_they_begin(tuple(direct))
    return opened


@cache
def _with_those_they_begin(phrases: tuple[str, ...]) -> frozenset[str]:
    openers, waiting = _openers(), list(phrases)
    found: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name not in found:
            found.add(name)
            waiting.extend(openers.get("<" + name, []))
    return frozenset(found)


@cache
def known_words() -> set[str]:
    """The words that the rules have."""
    forms = [form for phrase in PHRASES.values() for rule in phrase.rules for form in rule.forms]
    return {word for form in forms for item in form for word in item.words}


def forget() -> None:
    """Take up changes to the rules, which are otherwise gathered once."""
    tables.cache_clear()
    _openers.cache_clear()
    _with_those_they_begin.cache_clear()
    forget_words()


def forget_words(stem: str = "") -> None:
    """Take up a change to the meaning of the words that have a stem in them."""
    for word, raw in [key for key in _OPENED if stem in key[1]]:
        del _OPENED[word, raw]


class _Span:
    """Some words that fit a phrase's patterns, and the ways in which they do."""

    def __init__(self, table: _Table, start: int, end: int) -> None:
        self.table = table
        self.start = start
        self.end = end
        self.ways: list[tuple[_Form, tuple[_Span, ...]]] = []
        self.is_read = False
        self.readings: list[Reading] = []

    def offer(self, reading: Reading, rule: Rule) -> None:
        if rule.preference is not None:
            reading.rank = rule.preference.weight * 2 * MAX_TOKENS
        if self.table.nearest and reading.parts:
            last = reading.parts[-1]
            reading.rank += last.end - last.start
        rivals = self.readings
        if not rivals or reading.rank > rivals[0].rank:
            self.readings = [reading]
        elif reading.rank == rivals[0].rank and len(rivals) <= MAX_READINGS:
            if all([rival.value != reading.value for rival in rivals]):
                rivals.append(reading)


class _Attempt:
    """The search for one phrase from one place."""

    def __init__(self, table: _Table, start: int) -> None:
        self.table = table
        self.start = start
        self.spans: list[_Span] = []

    def ending_at(self, end: int) -> _Span:
        for span in self.spans:
            if span.end == end:
                return span
        self.spans.append(_Span(self.table, self.start, end))
        return self.spans[-1]


class Parse:
    """One attempt on one line."""

    def __init__(self, line: str, tokens: list[Token]) -> None:
        if len(tokens) > MAX_TOKENS:
            raise UnreadableError(f"an ability has more than {MAX_TOKENS} words")
        self.line = line
        self.tokens = tokens
        self.words = [token.word for token in tokens] + [""]
        self.opened = [*map(_opened_by, tokens), _with_those_they_begin(())]
        self.tables = tables()
        self.memo: list[dict[str, _Attempt]] = [{} for _ in self.words]
        self.furthest = 0
        self.depth = 0

    def whole(self, name: str) -> Any:
        """What the line means as one phrase, or None."""
        found = self.reading(name)
        return None if found is None else found.value

    def reading(self, name: str) -> Reading | None:
        found = self.readings(name)
        if len(found) > 1:
            raise self._tie(parting(found[0], found[1])[0])
        return found[0] if found else None

    def readings(self, name: str) -> list[Reading]:
        """All the best readings of the line as one phrase."""
        spans = self._fit(name, 0).spans
        return [
            reading
            for span in spans
            if span.end == len(self.tokens)
            for reading in self._read(span)
        ]

    def stopped_at(self) -> str:
        """Where reading stopped, for a message."""
        if all([word in ".,;:" for word in self.words[self.furthest :]]):
            before = self.line[: self.tokens[self.furthest - 1].end] if self.furthest else ""
            return f'its words are known, but not as they are put in "{_ending(before, 6)}"'
        rest = self.line[self.tokens[self.furthest].start :]
        return f'reading stopped at "{_shorten(rest.lstrip(".,;: "), 6)}"'

    def reads(self, name: str, rule: Rule, start: int = 0) -> bool:
        """Whether one rule of a phrase reads the rest of the line."""
        attempt = _Attempt(self.tables[name], start)
        self._follow(attempt, _Branch(0, [_Form(form, rule) for form in rule.forms]), start, ())
        return bool(self._read(attempt.ending_at(len(self.tokens))))

    def text(self, reading: Reading) -> str:
        return self.line[self.tokens[reading.start].start : self.tokens[reading.end - 1].end]

    def _fit(self, name: str, start: int) -> _Attempt:
        attempt = self.memo[start].get(name)
        if attempt is not None:
            return attempt
        table = self.tables[name]
        attempt = self.memo[start][name] = _Attempt(table, start)
        if name not in self.opened[start]:
            return attempt
        if table.read is not None:
            value = table.read(self.tokens[start])
            if value is not None:
                word = attempt.ending_at(start + 1)
                word.readings.append(Reading(value, start, start + 1, None, ()))
                self.furthest = max(self.furthest, start + 1)
            return attempt
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UnreadableError("the text is nested too deeply")
        self._follow(attempt, table.beginnings, start, ())
        if table.extensions.forms:
            for first in attempt.spans:  # which grows, as longer ones are built on it
                self._follow(attempt, table.extensions, first.end, (first,))
        self.depth -= 1
        return attempt

    def _follow(
        self, attempt: _Attempt, branch: _Branch, at: int, parts: tuple[_Span, ...]
    ) -> None:
        if not branch.is_split:
            branch.split()
        for form in branch.ended:
            attempt.ending_at(at).ways.append((form, parts))
        onward = branch.by_word.get(self.words[at])
        if onward is not None:
            if at >= self.furthest:
                self.furthest = at + 1
            self._follow(attempt, onward, at + 1, parts)
        if branch.by_phrase:
            for onward in branch.through(self.opened[at]):
                for part in self._fit(onward.last_step, at).spans:
                    self._follow(attempt, onward, part.end, (*parts, part))

    def _read(self, span: _Span) -> list[Reading]:
        if not span.is_read:
            span.is_read = True
            for form, parts in span.ways:
                self._act(span, form, parts, ())
        return span.readings

    def _act(
        self, span: _Span, form: _Form, parts: tuple[_Span, ...], read: tuple[Reading, ...]
    ) -> None:
        """Run a rule's action on each choice of readings for the parts after those in `read`."""
        if len(read) < len(parts):
            for reading in self._settled(self._read(parts[len(read)])):
                self._act(span, form, parts, (*read, reading))
            return
        value = form.rule.action(*self._arguments(form, read))
        if value is not None:
            span.offer(Reading(value, span.start, span.end, form.rule, read), form.rule)

    def _arguments(self, form: _Form, parts: tuple[Reading, ...]) -> list[Any]:
        if form.passes_only_values:
            return [part.value for part in parts]
        values: list[Any] = []
        used = 0
        for item in form.items:
            if item.phrase:
                part = parts[used]
                values.append((part.value, self.text(part)) if item.with_text else part.value)
                used += 1
            elif not item.words:
                values.append(item.constant)
        return values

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
