"""Reading and changing a position while it is still JSON data, as `game.codec` stores it."""

from collections.abc import Callable, Iterator
from typing import Any

Stored = dict[str, Any]


def records(data: Any, *kinds: str) -> Iterator[Stored]:
    """Every stored record of some kinds ("object", "context", "event"…), however deep it lies."""
    if isinstance(data, dict) and data.get("@") in kinds:
        yield data
    if isinstance(data, (dict, list)):
        for value in list(data.values() if isinstance(data, dict) else data):
            yield from records(value, *kinds)


def as_map(entries: dict[Any, Any]) -> Stored:
    return {"@": "map", "items": [list(entry) for entry in entries.items()]}


def entries_of(record: Stored, field: str) -> dict[Any, Any]:
    return dict(record[field]["items"]) if field in record else {}


def rekey(record: Stored, field: str, new_key: Callable[[str], Any]) -> None:
    """Give a map other keys. An entry whose new key is None is dropped."""
    entries = [[new_key(key), value] for key, value in entries_of(record, field).items()]
    record[field] = {"@": "map", "items": [entry for entry in entries if entry[0] is not None]}
