"""What the engine makes of each card, for `coverage` and for searches such as `is:supported`.

Reading every card takes a while, so the answers are kept in a file that can be deleted at any time.
It is beside the store, or in the user's cache folder if the data folder can't be written. A card is
read when it is first asked about, and again when it or the code that reads it has changed.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from manypaths.catalog.records import facts_from_json, facts_to_json
from manypaths.catalog.store import Store
from manypaths.errors import BadInput
from manypaths.workers import map_in_order

# Given how many cards must be read, it gives a function that is told of each batch's size.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]

_PACKAGE = Path(__file__).parents[1]
_READING_CODE = ("*.py", "model/**/*", "oracle/**/*", "catalog/*.py", "catalog/*.tsv")
_BATCH = 250
_Version = tuple[int, int]  # a card as it was at one time: its id in the store, and its revision


class _Entry(NamedTuple):
    card: int
    revision: int
    refusal: str | None
    modal: bool
    produces: int
    rules: str


class _Stamp(NamedTuple):
    """`source` tells the code and the store. `revision` is the store's, if no card is missing."""

    source: str
    revision: str | None


def _quietly(total: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda _: None)


def current_path(store: Store) -> Path | None:
    """The index, if it has every card as it is now."""
    wanted = _stamp_for(store)
    return next((path for path in _places(store) if _stamp_of(path) == wanted), None)


def build(store: Store, jobs: int = 1, progress: Progress = _quietly) -> None:
    """Bring the index up to date for every card."""
    stamp = _stamp_for(store)
    entries = _load(store, stamp)
    cards = store.rows("SELECT id, revision FROM cards")
    _add_missing(entries, store, cards, jobs, progress)
    _save(store, stamp, entries, cards)


def refusals(
    store: Store, names: Collection[str], jobs: int = 1, progress: Progress = _quietly
) -> dict[str, str | None]:
    """Why each of these cards that is in the store is refused, or None if it is supported."""
    stamp = _stamp_for(store)
    entries = _load(store, stamp)
    cards = {row[0]: row[1:] for row in store.rows("SELECT name, id, revision FROM cards")}
    wanted = {name: cards[name] for name in names if name in cards}
    if _add_missing(entries, store, wanted.values(), jobs, progress):
        with suppress(BadInput):  # the answer is known, even if it can't be kept
            _save(store, stamp, entries, cards.values())
    return {name: entries[card].refusal for name, card in wanted.items()}


def _places(store: Store) -> list[Path]:
    import platformdirs

    cache_folder = platformdirs.user_cache_path("manypaths", appauthor=False)
    which_store = zlib.crc32(bytes(store.path.resolve()))
    return [store.path.with_name("index.sqlite"), cache_folder / f"index-{which_store:08x}.sqlite"]


@cache
def code_digest(package: Path = _PACKAGE) -> int:
    """A checksum of all that decides how a card is read."""
    paths = sorted(path for pattern in _READING_CODE for path in package.glob(pattern))
    files = [path for path in paths if path.is_file() and path.parent.name != "__pycache__"]
    return zlib.crc32(b"".join(path.read_bytes() for path in files))


def _stamp_for(store: Store) -> _Stamp:
    meta = store.meta()
    return _Stamp(f"{code_digest()} {meta.get('id')}", meta.get("revision", ""))


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


def _stamp_of(path: Path) -> _Stamp | None:
    with suppress(sqlite3.Error), _open(path) as db:  # one that is damaged is as good as missing
        if db.execute("PRAGMA quick_check").fetchall() == [("ok",)]:
            db.execute(f"SELECT {', '.join(_Entry._fields)} FROM readings LIMIT 1")
            return next(map(_Stamp._make, db.execute("SELECT source, revision FROM built")), None)
    return None


def _load(store: Store, stamp: _Stamp) -> dict[_Version, _Entry]:
    entries: dict[_Version, _Entry] = {}
    for path in filter(_stamp_of, _places(store)):
        with suppress(sqlite3.Error), _open(path) as db:
            rows = db.execute("SELECT readings.* FROM built, readings WHERE source = ?", stamp[:1])
            entries |= {row[:2]: _Entry._make(row) for row in rows}
    return entries


def _add_missing(
    entries: dict[_Version, _Entry],
    store: Store,
    cards: Collection[_Version],
    jobs: int,
    progress: Progress,
) -> bool:
    """Read those of some cards that have no entry, and say whether there were any."""
    missing = dict(card for card in cards if card not in entries)
    if not missing:
        return False
    query = "SELECT id, facts FROM cards WHERE id IN (SELECT value FROM json_each(?))"
    rows = store.rows(query, json.dumps(list(missing)))
    unread = [(card, missing[card], facts_to_json(store.read_facts(facts))) for card, facts in rows]
    batches = [unread[at : at + _BATCH] for at in range(0, len(unread), _BATCH)]
    with progress(len(unread)) as advance:
        for batch in map_in_order(_read, batches, jobs):
            entries |= {(entry.card, entry.revision): entry for entry in batch}
            advance(len(batch))
    return True


def _read(cards: list[tuple[int, int, dict[str, Any]]]) -> list[_Entry]:
    from manypaths.catalog.card_analysis import Analysis, analyse

    entries = []
    for card, revision, facts in cards:
        try:
            found = analyse(facts_from_json(facts))
        except Exception as error:  # a bug over one card must not hide the answers for the others
            found = Analysis(f"a bug in manypaths: {error!r}", [], False, 0)
        rules = f" {' '.join(found.rules)} "
        entries.append(_Entry(card, revision, found.reason, found.modal, found.produces, rules))
    return entries


def _save(
    store: Store, stamp: _Stamp, entries: dict[_Version, _Entry], cards: Collection[_Version]
) -> None:
    """Keep the entries that are of the store's `cards`, in the first place that can be written."""
    kept = [entries[card] for card in cards if card in entries]
    if len(kept) < len(cards):
        stamp = stamp._replace(revision=None)
    problems = []
    for path in _places(store):
        try:
            _write(path, stamp, kept)
        except (OSError, sqlite3.Error) as error:
            problems.append(f"{path}: {error}")
        else:
            return
    raise BadInput(f"the index can't be written ({'; '.join(problems)})")


def _write(path: Path, stamp: _Stamp, entries: list[_Entry]) -> None:
    import tempfile

    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "index")
        with closing(sqlite3.connect(draft)) as db, db:
            db.execute("CREATE TABLE built (source, revision)")
            db.execute("CREATE TABLE readings (card, revision, refusal, modal, produces, rules)")
            db.execute("INSERT INTO built VALUES (?, ?)", stamp)
            db.executemany("INSERT INTO readings VALUES (?, ?, ?, ?, ?, ?)", entries)
        draft.replace(path)
