"""What the engine makes of each card, for `is:supported`, `is:modal`, `produces:` and `rule:`.

Reading every card takes a while, so the answers are kept beside the store, in a file that can be
deleted at any time. It is brought up to date when the cards change, and made anew when the code
that reads them does.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path

from manypaths.catalog.store import Store
from manypaths.errors import BadInput
from manypaths.workers import map_in_order

_SOURCES = ("model/**/*.py", "oracle/**/*.py", "catalog/*.py", "catalog/edition.tsv")
_BATCH = 250
_Row = tuple[int, int, bool, bool, int, str]


def path_of(store: Store) -> Path:
    return store.path.with_name("index.sqlite")


@cache
def grammar_digest() -> str:
    package = Path(__file__).parents[1]
    paths = sorted(it for pattern in _SOURCES for it in package.glob(pattern))
    return str(zlib.crc32(b"".join(path.read_bytes() for path in paths)))


def _wanted(store: Store) -> tuple[str, str]:
    meta = store.meta()
    return f"{grammar_digest()} {meta.get('id')}", meta.get("revision", "")


def _built(store: Store) -> tuple[str, str] | None:
    if not path_of(store).exists():
        return None
    try:
        with closing(sqlite3.connect(path_of(store), timeout=60)) as db:
            built: tuple[str, str] | None = db.execute("SELECT * FROM built").fetchone()
            return built
    except sqlite3.Error:  # damaged or unfinished, so as good as missing
        return None


def is_current(store: Store) -> bool:
    return _built(store) == _wanted(store)


def build(store: Store, jobs: int = 1, advance: Callable[[int], None] = lambda _: None) -> None:
    """Bring the index up to date. `advance` is told how many cards have been dealt with."""
    import os
    import tempfile

    wanted, built = _wanted(store), _built(store)
    kept: dict[tuple[int, int], _Row] = {}
    if built is not None and built[0] == wanted[0]:
        with closing(sqlite3.connect(path_of(store))) as db:
            kept = {row[:2]: row for row in db.execute("SELECT * FROM readings")}
    cards = store.rows("SELECT id, revision, facts FROM cards")
    rows = [kept[card[:2]] for card in cards if card[:2] in kept]
    cards = [card for card in cards if card[:2] not in kept]
    advance(len(rows))
    batches = [cards[at : at + _BATCH] for at in range(0, len(cards), _BATCH)]
    for some in map_in_order(_read, batches, jobs):
        rows += some
        advance(len(some))
    try:
        with tempfile.TemporaryDirectory(dir=store.path.parent) as folder:
            _write(Path(folder) / "index", wanted, rows)
            os.replace(Path(folder) / "index", path_of(store))
    except (OSError, sqlite3.Error) as error:
        raise BadInput(f"{path_of(store)}: the index can't be written ({error})") from None


def _write(path: Path, stamp: tuple[str, str], rows: list[_Row]) -> None:
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE built (source, revision)")
        db.execute("CREATE TABLE readings (card, revision, supported, modal, produces, rules)")
        db.execute("INSERT INTO built VALUES (?, ?)", stamp)
        db.executemany("INSERT INTO readings VALUES (?, ?, ?, ?, ?, ?)", rows)


def _read(cards: list[tuple[int, int, str]]) -> list[_Row]:
    from manypaths.catalog import card_analysis
    from manypaths.catalog.records import facts_from_json

    rows: list[_Row] = []
    for card, revision, facts in cards:
        try:
            it = card_analysis.analyse(facts_from_json(json.loads(facts)))
        except Exception as error:  # a bug over one card must not stop the search of the others
            it = card_analysis.Analysis(repr(error), [], False, 0)
        rules = f" {' '.join(it.rules)} "
        rows.append((card, revision, it.reason is None, it.modal, it.produces, rules))
    return rows
