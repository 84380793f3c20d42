"""Writing what files held into the store, in one transaction, without undoing newer data."""

import hashlib
import json
import re
import sqlite3
import uuid
from collections.abc import Iterable, Mapping, Sequence

from manypaths.catalog import printed, rulebook
from manypaths.catalog.records import CardRecord, Rulebook, Ruling, facts_from_json, facts_to_json
from manypaths.catalog.search import rule_index
from manypaths.catalog.sources.card_file import CardFile
from manypaths.catalog.store.database import Store
from manypaths.catalog.store.schema import OPTIONAL, SCHEMA, version_of
from manypaths.errors import BadInput
from manypaths.model.card import CardFacts, FaceFacts
from manypaths.oracle import vocabulary
from manypaths.text import fold, letters_of, unaccented

_HOW_TO_FORCE = "--force replaces"
_ITSELF = re.compile(
    r"\bthis (creature|artifact|enchantment|land|planeswalker|permanent|spell|card|aura|equipment"
    r"|vehicle|saga|class|case|siege|battle|spacecraft|room|token|attraction|contraption)\b"
)
_REWORDED = 80  # how alike, of 100, two rulings of one day are if they are the same one


def merge(
    store: Store,
    files: Sequence[tuple[str, CardFile | Rulebook]],
    force: bool = False,
    meta: Mapping[str, str] | None = None,
) -> list[str]:
    """Store named files and `meta`, all or nothing, and say what became of each file."""
    try:
        store.path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{store.path.parent}: {error.strerror}") from None
    with store.connect() as db:
        db.execute("PRAGMA cache_spill = OFF")  # so readers are shut out only while it commits
        db.execute("BEGIN IMMEDIATE")
        for statement in OPTIONAL if version_of(db) else SCHEMA + OPTIONAL:
            db.execute(statement)
        writer = _Writer(db, force)
        said = []
        for name, content in files:
            done = writer.book(content) if isinstance(content, Rulebook) else writer.cards(content)
            said.append(f"{name}: {done}")
        writer.finish(meta or {})
        db.execute("COMMIT")
    if any(isinstance(content, Rulebook) for _, content in files):
        rule_index.load(store)  # now, so that the first search is as quick as the rest
    return said


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


class _Writer:
    def __init__(self, db: sqlite3.Connection, force: bool) -> None:
        self.db, self.force = db, force
        self.meta: dict[str, str] = dict(db.execute("SELECT key, value FROM meta"))
        if force:  # what was downloaded may be about to go
            self.meta = {
                key: value for key, value in self.meta.items() if not key.startswith("source ")
            }
        self.revision = int(self.meta.get("revision", 0)) + 1
        self.formats = set(json.loads(self.meta.get("formats", "[]")))
        self.texts: dict[str, int] | None = None

    def finish(self, meta: Mapping[str, str]) -> None:
        db = self.db
        if self.texts is not None:
            db.execute("DELETE FROM ruling_texts WHERE id NOT IN (SELECT text FROM rulings)")
            db.execute("INSERT INTO ruling_words (ruling_words) VALUES ('rebuild')")
        self.meta.setdefault("id", uuid.uuid4().hex)
        self.meta |= {"revision": str(self.revision), "formats": json.dumps(sorted(self.formats))}
        for key, query in (
            ("cards_date", "SELECT date FROM cards ORDER BY custom, date DESC LIMIT 1"),
            ("rulings_date", "SELECT max(file_date) FROM rulings"),
        ):
            self.meta[key] = (db.execute(query).fetchone() or [""])[0] or ""
        self._gather_words()
        db.execute("DELETE FROM meta")
        db.executemany("INSERT INTO meta VALUES (?, ?)", {**self.meta, **meta}.items())

    def _gather_words(self) -> None:
        """A card that uses a word whose meaning has changed counts as changed itself."""
        stored = self.db.execute("SELECT facts FROM cards")
        cards = (facts_from_json(json.loads(facts)) for (facts,) in stored)
        rules = dict(self.db.execute("SELECT number, text FROM rules"))
        words = vocabulary.in_cards(cards) | vocabulary.in_rules(rules)
        changed = words.items() ^ json.loads(self.meta.get("vocabulary", "{}")).items()
        self.db.executemany(
            "UPDATE cards SET revision = ?1 WHERE revision != ?1 AND facts LIKE ?2",
            [(self.revision, f"%{word.removesuffix('y')}%") for word, _ in changed],
        )
        self.meta["vocabulary"] = json.dumps(words)

    def book(self, book: Rulebook) -> str:
        have = self.meta.get("rules_date", "")
        if book.date < have and not self.force:
            return (
                f"left out, since this rulebook ({book.date or 'undated'}) is older than the one"
                f" installed ({have}); {_HOW_TO_FORCE} it"
            )
        self.db.execute("DELETE FROM rules")
        self.db.execute("DELETE FROM glossary")
        self.db.executemany(
            "INSERT OR REPLACE INTO rules VALUES (?, ?, ?, ?)",
            [
                (rule.number, rule.text, json.dumps(rule.examples), rulebook.fingerprint(rule.text))
                for rule in book.rules
            ],
        )
        self.db.executemany(
            "INSERT OR REPLACE INTO glossary VALUES (?, ?, ?)",
            [(fold(term), term, text) for term, text in book.glossary.items()],
        )
        self.meta |= {"rules_date": book.date, "rules_revision": str(self.revision)}
        return _counted(len(book.rules), "rule") + (f", of {book.date}" if book.date else "")

    def cards(self, file: CardFile) -> str:
        kept = sum(not self._card(record, file) for record in file.cards.values())
        self._meld()
        kept_rulings = sum(not self._rulings(*pair, file) for pair in file.rulings.items())
        extras = [(fold(name),) for name in sorted(file.extras)]
        self.db.executemany("INSERT OR IGNORE INTO extras VALUES (?)", extras)
        lists = [*file.rulings.values(), *(record.rulings for record in file.cards.values())]
        said = f"{_counted(len(file.cards), 'card')}, {_counted(sum(map(len, lists)), 'ruling')}"
        if extras:
            said += f"; {_counted(len(extras), 'name')} of tokens, emblems and art cards left out"
        if kept or kept_rulings:
            what = _counted(kept, "card") if kept else f"{_counted(kept_rulings, 'card')}' rulings"
            why = "official or newer" if file.custom else "newer"
            said += f"; kept the {why} data installed for {what} ({_HOW_TO_FORCE} it)"
        return said

    def _card(self, record: CardRecord, file: CardFile) -> bool:
        """Store a card, unless what is there is better."""
        facts, day = record.facts, file.date or file.not_before
        row = self.db.execute(
            "SELECT id, owner, date, custom, printings, legalities, facts, revision FROM cards"
            " WHERE name = ?",
            (facts.name,),
        ).fetchone()
        stored = json.dumps(facts_to_json(facts), ensure_ascii=False)
        owner, legalities, revision = record.oracle_id or facts.name, record.legalities, None
        printings, card = set(record.printings), None
        if row is not None:
            card, had_owner, had_day, had_custom, had_printings, had_legalities, had_facts = row[:7]
            is_namesake = bool(record.oracle_id) and had_owner not in (owner, facts.name)
            ours = (not had_custom, is_namesake and had_legalities != "{}", had_day)
            theirs = (not file.custom, is_namesake and bool(legalities), day)
            owner = record.oracle_id or had_owner
            if not is_namesake:
                printings |= set(had_printings.split("|")) - {""}
            if theirs < ours and not self.force:
                if not is_namesake and not file.custom:
                    update = "UPDATE cards SET printings = ? WHERE id = ?"
                    self.db.execute(update, (_listed(printings), card))
                    self._rulings(had_owner, record.rulings, file)
                    self._rank(card, record.edhrec_rank, replace=False)
                    self._printings(card, record)
                return False
            if had_owner == facts.name != owner and not self._ruled(owner):
                self.db.execute("UPDATE rulings SET owner = ? WHERE owner = ?", (owner, had_owner))
            legalities = json.loads(had_legalities) if legalities is None else legalities
            if "oldschool" in had_legalities and legalities:  # this printing may not be of then
                legalities = {"oldschool": json.loads(had_legalities)["oldschool"]} | legalities
            revision = row[7] if had_facts == stored else None
        elif file.custom and not self.force and self._is_official(facts.faces[0].name):
            return False
        self.formats.update(legalities or ())
        card = self.db.execute(
            "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(card, facts.name, owner, day, file.custom, revision or self.revision),
                facts.layout,
                printed.mana_value(facts) if record.mana_value is None else record.mana_value,
                printed.mask(printed.identity(facts)),
                printed.can_be_commander(facts),
                _listed(printings),
                _listed({unaccented(word) for word in record.keywords} | printed.keywords(facts)),
                json.dumps(legalities or {}, separators=(",", ":")),
                stored,
            ),
        ).lastrowid
        self._index(card or 0, facts, 0 if legalities else 2, row is not None)
        self._rulings(owner, record.rulings, file)
        self._rank(card or 0, record.edhrec_rank, replace=True)
        self._printings(card or 0, record)
        return True

    def _printings(self, card: int, record: CardRecord) -> None:
        """What was printed stays so, however old the file that tells of it."""
        rarities = [(card, rarity.lower()) for rarity in record.rarities]
        self.db.executemany("INSERT OR IGNORE INTO rarities VALUES (?, ?)", rarities)
        names = [(letters, card) for letters in map(letters_of, record.other_names) if letters]
        self.db.executemany("INSERT OR IGNORE INTO other_names VALUES (?, ?)", names)

    def _rank(self, card: int, rank: int | None, replace: bool) -> None:
        if rank is not None:  # a file without ranks takes none away
            conflict = "REPLACE" if replace else "IGNORE"
            self.db.execute(f"INSERT OR {conflict} INTO edhrec_ranks VALUES (?, ?)", (card, rank))

    def _meld(self) -> None:
        """Give each `Front // Result` the result's face as its second (712.4)."""
        rows = self.db.execute("SELECT name, facts FROM cards WHERE layout = 'meld'")
        cards = {name: json.loads(facts) for name, facts in rows}
        for name, card in cards.items():
            result = cards.get(name.partition(" // ")[2])
            if result and card["faces"][1:] != result["faces"][:1]:
                card["faces"][1:] = result["faces"][:1]
                self.db.execute(
                    "UPDATE cards SET facts = ?, revision = ? WHERE name = ?",
                    (json.dumps(card, ensure_ascii=False), self.revision, name),
                )

    def _is_official(self, name: str) -> bool:
        query = "SELECT 1 FROM names JOIN cards ON id = card WHERE key = ? AND NOT custom"
        return self.db.execute(query, (fold(name),)).fetchone() is not None

    def _index(self, card: int, facts: CardFacts, lesser: int, was_there: bool) -> None:
        if was_there:
            self.db.execute("DELETE FROM names WHERE card = ?", (card,))
            self.db.execute("DELETE FROM faces WHERE card = ?", (card,))
        names = {face.name: 1 for face in facts.faces} | {facts.name: 0}
        self.db.executemany(
            "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?)",
            [
                (fold(name), rank + lesser, card, name, letters_of(name))
                for name, rank in names.items()
            ],
        )
        self.db.executemany(
            "INSERT INTO faces VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(card, place, *_searchable(facts, face)) for place, face in enumerate(facts.faces)],
        )

    def _ruled(self, owner: str) -> list[tuple[str, str, str]]:
        return self.db.execute(
            "SELECT date, ruling_texts.text, file_date FROM rulings"
            " JOIN ruling_texts ON id = rulings.text WHERE owner = ?",
            (owner,),
        ).fetchall()

    def _rulings(self, owner: str, rulings: list[Ruling], file: CardFile) -> bool:
        """A dated file has all of a card's rulings as of its day; an undated one may have some."""
        if not rulings:  # a file without rulings takes none away
            return True
        have, day = self._ruled(owner), file.date or file.not_before
        if have and not file.date and not self.force:
            from rapidfuzz.fuzz import ratio

            rulings = [
                new
                for new in rulings
                if not any(
                    old[0] == new.date and ratio(old[1], new.text) > _REWORDED for old in have
                )
            ]
        elif have:
            if day < max(old[2] for old in have) and not self.force:
                return False
            self.db.execute("DELETE FROM rulings WHERE owner = ?", (owner,))
        self.db.executemany(
            "INSERT INTO rulings VALUES (?, ?, ?, ?)",
            [(owner, ruling.date, self._text(ruling.text), day) for ruling in rulings],
        )
        return True

    def _text(self, text: str) -> int:
        if self.texts is None:
            self.texts = dict(self.db.execute("SELECT text, id FROM ruling_texts"))
        if text not in self.texts:
            gist = int.from_bytes(hashlib.sha256(letters_of(text).encode()).digest()[:7])
            added = self.db.execute("INSERT INTO ruling_texts VALUES (NULL, ?, ?)", (gist, text))
            self.texts[text] = added.lastrowid or 0
        return self.texts[text]


def _listed(items: Iterable[str]) -> str:
    return "|" + "".join(f"{item}|" for item in sorted(items))


def _number(value: str) -> float | None:
    """A printed number for comparing; a * counts as 0."""
    found = re.match(r"[-+]?\d{1,9}(\.\d+)?", value)
    return float(found[0]) if found else 0.0 if value else None


def _searchable(facts: CardFacts, face: FaceFacts) -> tuple[object, ...]:
    text, full = (
        re.sub(r"\[([-+]?[\dx]+)\]:", r"\1:", unaccented(wording))
        for wording in (printed.rules_text(face), face.text)
    )
    selfless = _ITSELF.sub("~", text)
    name = unaccented(face.name)
    short = re.split(r",| the | of ", name)[0] if "Legendary" in face.type_line else name
    for called in dict.fromkeys((name, short)):
        if called and called in selfless:
            selfless = selfless.replace(called, "~")
    colored = [face] if facts.layout in printed.DOUBLE_FACED_LAYOUTS else printed.front_faces(facts)
    return (
        f" {unaccented(face.type_line)} ",
        face.cost,
        printed.mask("".join(map(printed.colors, colored))),
        *map(_number, (face.power, face.toughness, face.loyalty, face.defense)),
        text,
        None if full == text else full,
        None if selfless == text else selfless,
    )
