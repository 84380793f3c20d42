"""What a search returns."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

Span = tuple[int, int]


@dataclass(frozen=True)
class Hit:
    """One result. `spans` are the matches in `text`, as (start, end) in code points.

    | `kind`     | `id`                   | `title`              | also            |
    | "rule"     | its number             | the headings over it |                 |
    | "glossary" | the term               |                      |                 |
    | "ruling"   | the first of its cards | if it is overturned  | `cards`, `date` |
    | "card"     | its name               | its cost and type    |                 |
    """

    kind: str
    id: str
    text: str
    spans: list[Span] = field(default_factory=list)
    title: str = ""
    cards: list[str] = field(default_factory=list)
    date: str = ""


@dataclass(frozen=True)
class Results:
    """`total` counts all that matched, and `notes` say where the query was not taken as typed."""

    hits: list[Hit]
    total: int
    notes: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        results = [asdict(hit) for hit in self.hits]
        return {"results": results, "total": self.total, "notes": self.notes}


def joined(spans: Iterable[Span], text: str) -> list[Span]:
    """Spans in order, with those that overlap or have only a space between them made one."""
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and text[found[-1][1] : start] in ("", " "):
            found[-1] = (found[-1][0], max(end, found[-1][1]))
        else:
            found.append((start, end))
    return found
