"""Opening the store and reading from it. `merging` writes it."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from manypaths.catalog import rulebook
from manypaths.catalog.records import RuleRecord, Ruling, facts_from_json
from manypaths.catalog.store.schema import FORMAT_VERSION, version_of
from manypaths.errors import BadInput, MissingData
from manypaths.text import fold, letters_of, storable

if TYPE_CHECKING:
    from manypaths.model.card import CardFacts
    from manypaths.oracle.vocabulary import Vocabulary

HOW_TO_IMPORT = "Run: manypaths data update (or, for a file you have: manypaths data import FILE)"
# Whether a card may be played in the format that is the query's first value; with none, all may.
_IS_LEGAL = (
    "(?1 IS NULL OR EXISTS (SELECT 1 FROM json_each(legalities)"
    " WHERE key = ?1 AND value IN ('legal', 'restricted')))"
)


def home() -> Path:
    """The data folder."""
    if folder := os.environ.get("MANYPATHS_HOME"):
        return Path(folder).expanduser()
    import platformdirs

    return platformdirs.user_data_path("manypaths", appauthor=False)


class Store:
    """The store in a folder. It need not exist yet; reading never creates it."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or home()) / "store.sqlite"

    @contextmanager
    def connect(self) -> Iterator[sqlite3.Connection]:
        """A connection of its own for each use, so that threads and workers can share a store."""
        try:
            with closing(sqlite3.connect(self.path, timeout=120, isolation_level=None)) as db:
                if version_of(db) > FORMAT_VERSION:
                    raise BadInput(f"{self.path}: the store is from a newer manypaths; upgrade")
                yield db
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "") in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                raise BadInput(
                    f"{self.path}: the store is damaged ({error}). It holds only what was imported,"
                    f" and no games, so delete that file and import again. {HOW_TO_IMPORT}"
                ) from None
            raise BadInput(f"{self.path}: the store can't be used ({error})") from None

    def rows(self, query: str, *values: object) -> list[Any]:
        if not self.path.exists():
            return []
        with self.connect() as db:
            safe = [storable(value) if isinstance(value, str) else value for value in values]
            return db.execute(query, safe).fetchall() if version_of(db) else []

    def meta(self) -> dict[str, str]:
        return dict(self.rows("SELECT key, value FROM meta"))

    def status(self) -> dict[str, Any]:
        tables = ("cards", "rulings", "rules")
        counted = self.rows(
            "SELECT " + ", ".join(f"(SELECT count(*) FROM {table})" for table in tables)
        )
        counts = dict(zip(tables, counted[0] if counted else (0, 0, 0), strict=True))
        meta = self.meta()
        dates = {f"{table}_date": meta.get(f"{table}_date") or None for table in tables}
        return {**counts, **dates, "path": str(self.path), "format_version": FORMAT_VERSION}

    def has(self, table: str) -> bool:
        """Whether there are any "cards", "rulings" or "rules"."""
        return bool(self.rows(f"SELECT 1 FROM {table} LIMIT 1"))

    def require(self, table: str) -> None:
        if not self.has(table):
            raise MissingData(f"no {table} have been imported. {HOW_TO_IMPORT}")

    def has_cards(self) -> bool:
        return self.has("cards")

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The words of these cards and rules that the program doesn't know by itself."""
        words: Vocabulary = json.loads(self.meta().get("vocabulary", "{}"))
        return words

    def read_facts(self, stored: str) -> CardFacts:
        from manypaths.oracle.vocabulary import with_words  # looking up a rule needs no model

        return with_words(facts_from_json(json.loads(stored)), self.vocabulary)

    def _find(self, column: str, key: str) -> CardFacts | None:
        rows = self.rows(
            f"SELECT facts FROM names JOIN cards ON id = card WHERE {column} = ?"
            " ORDER BY rank, custom, cards.name LIMIT 1",
            key,
        )
        return self.read_facts(rows[0][0]) if rows else None

    def find(self, name: str) -> CardFacts | None:
        return self._find("key", fold(name))

    def find_unpunctuated(self, name: str) -> CardFacts | None:
        """A card whose name has these letters, as "Jace the Mind Sculptor" has. A blank counts."""
        letters = letters_of(name)
        found = self._find("letters", letters) if letters else None
        return None if found is None or ("_" in found.name and "_" not in name) else found

    def also_named(self, name: str) -> list[CardFacts]:
        """The cards that have this as a printed, flavor or foreign name."""
        query = "SELECT facts FROM other_names JOIN cards ON id = card WHERE letters = ?"
        rows = self.rows(query, letters_of(name)) if self.has_optional("other_names") else []
        return [self.read_facts(facts) for (facts,) in rows]

    def names(self) -> dict[str, str]:
        """Every name and face's name, by its folded form."""
        return dict(self.rows("SELECT key, name FROM names ORDER BY rank DESC"))

    def is_extra(self, name: str) -> bool:
        """Whether an imported file had a token, an emblem or an art card of this name."""
        return bool(self.rows("SELECT 1 FROM extras WHERE key = ?", fold(name)))

    def legalities(self, card: str) -> dict[str, str]:
        """ "legal", "restricted" or "banned", by format. It is not legal in the others."""
        rows = self.rows("SELECT legalities FROM cards WHERE name = ?", card)
        return json.loads(rows[0][0]) if rows else {}

    def printings(self, card: str) -> list[str]:
        rows = self.rows("SELECT printings FROM cards WHERE name = ?", card)
        return [printing for (listed,) in rows for printing in listed.split("|") if printing]

    def formats(self) -> list[str]:
        formats: list[str] = json.loads(self.meta().get("formats", "[]"))
        return formats

    def cards(self, legal_in: str | None = None) -> list[CardFacts]:
        rows = self.rows(f"SELECT facts FROM cards WHERE {_IS_LEGAL} ORDER BY name", legal_in)
        return [self.read_facts(facts) for (facts,) in rows]

    def card_names(self, legal_in: str | None = None) -> list[str]:
        rows = self.rows(f"SELECT name FROM cards WHERE {_IS_LEGAL} ORDER BY name", legal_in)
        return [name for (name,) in rows]

    def has_optional(self, table: str) -> bool:
        has_table = self.rows("SELECT 1 FROM sqlite_master WHERE name = ?", table)
        return bool(has_table) and self.has(table)

    def rarities(self, card: str) -> set[str]:
        query = "SELECT rarity FROM rarities JOIN cards ON id = card WHERE name = ?"
        rows = self.rows(query, card) if self.has_optional("rarities") else []
        return {rarity for (rarity,) in rows}

    def edhrec_ranks(self, cards: list[str]) -> dict[str, int]:
        """The rank of each of some cards that has one."""
        query = (
            "SELECT name, rank FROM cards JOIN edhrec_ranks ON card = id"
            " WHERE name IN (SELECT value FROM json_each(?))"
        )
        is_ranked = cards and self.has_optional("edhrec_ranks")
        return dict(self.rows(query, json.dumps(cards))) if is_ranked else {}

    def most_played(self, legal_in: str | None = None) -> list[str]:
        """The names of the cards that have an EDHREC rank, the best first."""
        if not self.has_optional("edhrec_ranks"):
            raise MissingData(
                "the imported cards have no EDHREC ranks, so import them again. Run: manypaths data"
                " update --force (or, for a file from Scryfall or MTGJSON: manypaths data import"
                " FILE)"
            )
        rows = self.rows(
            f"SELECT name FROM cards JOIN edhrec_ranks ON card = id WHERE {_IS_LEGAL}"
            " ORDER BY rank, name",
            legal_in,
        )
        return [name for (name,) in rows]

    def rulings(self, card: str) -> list[Ruling]:
        rows = self.rows(
            "SELECT rulings.date, ruling_texts.text FROM cards JOIN rulings USING (owner)"
            " JOIN ruling_texts ON ruling_texts.id = rulings.text WHERE name = ?"
            " ORDER BY rulings.rowid",
            card,
        )
        return [Ruling(*row) for row in dict.fromkeys(rows)]

    def _rules(self, where: str, *values: object) -> list[RuleRecord]:
        rows = self.rows(
            f"SELECT number, text, examples FROM rules WHERE {where} ORDER BY rowid", *values
        )
        return [RuleRecord(number, text, tuple(json.loads(more))) for number, text, more in rows]

    def rule(self, number: str) -> list[RuleRecord]:
        """A rule by its number in the user's edition, and then its subrules."""
        found = self._rules("number >= ? AND number < ?", number, f"{number}~")
        return [rule for rule in found if rulebook.is_within(rule.number, number)]

    def neighbours(self, number: str) -> tuple[RuleRecord | None, RuleRecord | None]:
        """The sections before and after a section, or the rules before and after a rule."""
        shape = "*.*[0-9]" if "." in number else "[0-9][0-9][0-9]"
        nearest = (
            "rowid = (SELECT {}(rowid) FROM rules WHERE number GLOB ?"
            " AND rowid {} (SELECT rowid FROM rules WHERE number = ?))"
        )
        before = self._rules(nearest.format("max", "<"), shape, number)
        after = self._rules(nearest.format("min", ">"), shape, number)
        return next(iter(before), None), next(iter(after), None)

    def cited(self, number: str) -> RuleRecord | None:
        """The rule that manypaths means by a number, wherever the user's edition has it."""
        digest = rulebook.cited_fingerprints().get(number) or rulebook.later_fingerprints().get(
            number
        )
        found = self._rules("fingerprint = ?", digest or "")
        same_place = [rule for rule in found if rule.number == number]
        return same_place[0] if same_place else found[0] if len(found) == 1 else None

    def term(self, term: str) -> tuple[str, str] | None:
        """A glossary entry. "Summon (Obsolete)" and "Unearth, Unearthed" go by their first part."""
        key = fold(term)
        rows = self.rows(
            "SELECT term, text FROM glossary WHERE key = ?1"
            " OR substr(key, 1, length(?1) + 2) IN (?1 || ' (', ?1 || ', ') ORDER BY key LIMIT 1",
            key,
        )
        return (rows[0][0], rows[0][1]) if rows else None
