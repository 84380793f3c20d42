"""The words by which each rule is found.

They are its own and its examples', those of the headings and the rule that it stands under, those
of the glossary's entries that point to it, and those that players ask about it in (topics.tsv).
Working them out takes longer than a search, so they are kept in a file that can be deleted.
"""

import contextlib
import json
import os
import re
import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from manypaths.catalog import rulebook
from manypaths.catalog.search import ranking
from manypaths.catalog.search import words as w
from manypaths.catalog.search.ranking import Column, Field
from manypaths.catalog.store import Store

REFERENCE = re.compile(rf"(?<![\w.])({rulebook.NUMBER})(?!\w)")
_FIELDS = {
    "text": Field(0.8, 0.6),
    "examples": Field(0.3, 0.7),
    "heading": Field(2.0, 0.3),
    "parent": Field(0.2, 0.5),
    "terms": Field(1.5, 0.3),
    "definitions": Field(0.3, 0.6),
    "topics": Field(2.0, 0.4),
}
_SOURCES = ("../edition.tsv", "topics.tsv", "rule_index.py", "ranking.py", "words.py")


class Entry(NamedTuple):
    """A rule with its examples, or a term of the glossary."""

    kind: str
    id: str
    text: str
    title: str
    name: list[str]  # the stems of a heading or a term; nothing for any other rule
    subject: list[str]  # those of the keyword or the variant that a rule is part of
    has_topics: bool


class Index(NamedTuple):
    """`definitions` has the rules that the glossary points to, by the stems of each term."""

    entries: list[Entry]
    columns: list[Column]
    definitions: dict[str, list[str]]


def parent_of(number: str) -> str:
    return number.rstrip("abcdefghijklmnopqrstuvwxyz") if number[-1].isalpha() else number[:3]


def telling_stems(text: str) -> list[str]:
    return w.without_stop_words(w.stems_of(text))


def load(store: Store) -> Index:
    meta = store.meta()
    return _loaded(store.path.parent, f"{_code()} {meta.get('id')} {meta.get('rules_revision')}")


@cache
def _code() -> int:
    return zlib.crc32(b"".join((Path(__file__).parent / name).read_bytes() for name in _SOURCES))


@lru_cache(maxsize=2)
def _loaded(folder: Path, stamp: str) -> Index:
    path = folder / "rule-index.json"
    with contextlib.suppress(OSError, ValueError, TypeError):
        made_for, entries, columns, definitions = json.loads(path.read_bytes())
        if made_for == stamp:
            return Index(list(map(Entry._make, entries)), columns, definitions)
    index = _Builder(Store(folder)).index()
    with contextlib.suppress(OSError):  # in a folder that can't be written, each search builds it
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps([stamp, *index]), "ascii")
        draft.replace(path)
    return index


class _Builder:
    def __init__(self, store: Store) -> None:
        self.entries: dict[str, Entry] = {}
        self.fields: dict[str, dict[str, list[str]]] = {}
        self.definitions: dict[str, list[str]] = {}
        rows = store.rows("SELECT number, text, examples, fingerprint FROM rules ORDER BY rowid")
        for number, text, examples, _ in rows:
            self._add_rule(number, text, json.loads(examples))
        for term, text in store.rows("SELECT term, text FROM glossary"):
            self._add_term(term, text)
        self._add_topics(rows)

    def index(self) -> Index:
        columns = [
            ranking.column(field, [self.fields[key].get(name, []) for key in self.entries])
            for name, field in _FIELDS.items()
        ]
        return Index(list(self.entries.values()), columns, self.definitions)

    def _add(self, key: str, field: str, text: str) -> None:
        fields = self.fields.setdefault(key, {})
        fields[field] = fields.get(field, []) + telling_stems(text)

    def _add_rule(self, number: str, text: str, examples: list[str]) -> None:
        self._add(number, "text", text)
        self._add(number, "examples", " ".join(examples))
        fields, above = self.fields[number], self.entries.get(parent_of(number))
        title, subject = ("", []) if above is None else (above.title, above.subject)
        if above is not None and above.name:
            title = " › ".join(filter(None, (title, above.text)))
            fields["heading"] = above.name
            if (len(above.id) > 3 and above.id[:3] in ("701", "702")) or number[0] in "89":
                subject = above.name
        elif above is not None:
            fields["heading"] = self.fields[above.id].get("heading", [])
            fields["parent"] = self.fields[above.id]["text"][:20]
        is_heading = len(text) < 60 and not text.endswith((".", ".”", ".)", ":"))
        name, whole = fields["text"] * is_heading, "\n".join([text, *examples])
        self.entries[number] = Entry("rule", number, whole, title, name, subject, False)

    def _add_term(self, term: str, text: str) -> None:
        self._add(term, "text", text)
        self._add(term, "heading", term)
        name = self.fields[term]["heading"] or [term]
        self.entries[term] = Entry("glossary", term, text, "", name, [], False)
        for number in REFERENCE.findall(text):
            firsts = (
                self.entries.get(candidate) for candidate in (number, f"{number}.1", f"{number}a")
            )
            if rule := next((entry for entry in firsts if entry and not entry.name), None):
                self.definitions.setdefault(" ".join(name), []).append(rule.id)
                self._add(rule.id, "terms", term)
                self._add(rule.id, "definitions", text.partition("See rule")[0])

    def _add_topics(self, rows: list[Any]) -> None:
        """Topics go by manypaths' numbers. A reworded rule has likely moved with its parent."""
        digests = {row[0]: row[3] for row in rows}
        theirs = {digest: number for number, digest in digests.items()}
        moved: dict[str, str] = {}
        for number, digest in rulebook.cited_fingerprints().items():
            parent = parent_of(number)
            guess = moved.get(parent, parent) + number[len(parent) :]
            moved[number] = guess if digests.get(guess) == digest else theirs.get(digest, guess)
        for number, phrases in w.table("topics.tsv"):
            if entry := self.entries.get(moved[number]):
                self._add(entry.id, "topics", phrases.replace(";", " _ "))
                self.entries[entry.id] = entry._replace(has_topics=True)
