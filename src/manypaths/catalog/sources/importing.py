"""Importing files into the store. They are told apart by content, and may be compressed."""

import io
import json
import re
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from manypaths import text
from manypaths.catalog import rulebook
from manypaths.catalog.records import Rulebook
from manypaths.catalog.sources.card_file import CardFile
from manypaths.catalog.sources.compression import MAX_BYTES, Unpacked
from manypaths.catalog.sources.json_cards import read_json
from manypaths.catalog.sources.json_stream import MalformedError
from manypaths.catalog.store import Store, merging
from manypaths.errors import BadInput

MAX_XML = 200_000_000
MAX_RULEBOOK = 20_000_000


def import_files(
    store: Store,
    paths: Sequence[Path],
    force: bool = False,
    advance: Callable[[int], None] = lambda _: None,
) -> list[str]:
    """Read every file before storing any, and say what became of each.

    With `force`, older data replaces newer. `advance` is told of the bytes as they are read.
    """
    read = [(str(path), read_file(path, str(path), advance)) for path in paths]
    return merging.merge(store, read, force)


def read_file(
    path: Path, source: str, advance: Callable[[int], None] = lambda _: None
) -> CardFile | Rulebook:
    """`source` is what messages call the file."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"the file is larger than {MAX_BYTES // 1_000_000:,} MB")
        with path.open("rb") as file:
            found = _read(io.BufferedReader(Unpacked(file, advance), 1 << 18))
    except MalformedError as error:
        raise BadInput(f"{source}:{error.line}: {error}") from None
    except UnicodeError:
        raise BadInput(f"{source}: JSON must be saved as UTF-8 or UTF-16") from None
    except ValueError as error:
        raise BadInput(f"{source}: {error}") from None
    except OSError as error:
        raise BadInput(f"{source}: {error.strerror or error}") from None
    if isinstance(found, CardFile) and not found.date:
        found.date = _day_in_name(source)
    return found


def _read(stream: "io.BufferedReader[Unpacked]") -> CardFile | Rulebook:
    start = stream.peek(4000)[:4000]
    encoding = json.detect_encoding(start)  # which is enough to tell the other kinds by, too
    opening = start.decode(encoding, "replace").lstrip()
    if re.match(r"\{|\[\s*([\[\]{]|$)", opening):
        return read_json(io.TextIOWrapper(stream, encoding))
    if re.match(r"(?is)(<!--.*?-->\s*)?<(!doctype html|html)", opening):
        raise ValueError("this is a web page; save the file that it links to")
    if opening.startswith("<"):
        from manypaths.catalog.sources.cockatrice import read_cockatrice

        return read_cockatrice(_whole(stream, MAX_XML))
    if opening.startswith("%PDF"):
        raise ValueError("this is a PDF; the rulebook is read from its TXT file")
    if "Comprehensive Rules" in opening:
        return rulebook.read_rulebook(_whole(stream, MAX_RULEBOOK))
    if not start:
        raise ValueError("the file is empty")
    raise ValueError(
        "this is neither cards or rulings (from Scryfall, MTGJSON or Cockatrice) nor the"
        " Comprehensive Rules as text"
    )


def _whole(stream: io.BufferedIOBase, limit: int) -> str:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"it is larger than {limit // 1_000_000} MB")
    return text.storable(text.decode(data))


def _day_in_name(source: str) -> str:
    """Scryfall names a bulk file for when it was made: rulings-20260731210300.jsonl.gz."""
    found = re.search(r"-(20\d{6})\d{6}(?!\d)[^/\\]*$", source)
    try:
        return date.fromisoformat(found[1]).isoformat() if found else ""
    except ValueError:
        return ""
