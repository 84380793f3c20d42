"""BM25F: ranking documents of several fields, by words and by runs of words."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_SATURATION = 1.2
_RARITY = 0.8  # under 1, since a rare word in a question is often just chatter

# For each document that has a field: its place, the field `as_text`, and what a match there weighs.
Column = list[tuple[int, str, float]]


class Field(NamedTuple):
    """`length_matters` is from 0 to 1: how far a match counts for less in a longer text."""

    weight: float
    length_matters: float


def as_text(stems: Iterable[str]) -> str:
    """Stems in one string, since a few thousand such are scanned in a moment."""
    return f" {'  '.join(stems)} "


def column(field: Field, documents: Sequence[Sequence[str]]) -> Column:
    filled = [(place, stems) for place, stems in enumerate(documents) if stems]
    mean = sum(len(stems) for _, stems in filled) / max(1, len(filled))
    slope = field.length_matters / (mean or 1)
    return [
        (place, as_text(stems), field.weight / (1 - field.length_matters + slope * len(stems)))
        for place, stems in filled
    ]


def frequencies(columns: Iterable[Column], stems: Iterable[str]) -> dict[int, float]:
    """The weighted count of a word, or of words in a row, in each document that has it."""
    needle = as_text(stems)
    found: dict[int, float] = {}
    for place, text, weight in [row for rows in columns for row in rows if needle in row[1]]:
        found[place] = found.get(place, 0.0) + weight * text.count(needle)
    return found


def scores(
    columns: Sequence[Column], size: int, terms: dict[tuple[str, ...], float]
) -> dict[int, float]:
    """The score of each of `size` documents for weighted terms."""
    total: dict[int, float] = defaultdict(float)
    for term, weight in terms.items():
        found = frequencies(columns, term)
        weight *= math.log(1 + (size - len(found) + 0.5) / (len(found) + 0.5)) ** _RARITY
        for place, count in found.items():
            total[place] += weight * count / (count + _SATURATION)
    return total
