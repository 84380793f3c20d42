"""Completing cards' names, and seeing through slips in them."""

from manypaths.catalog.store import Store
from manypaths.text import fold, letters_of


def complete(typed: str, limit: int = 10, store: Store | None = None) -> list[str]:
    """Names of cards and faces: those that begin so, then those that hold it, then near misses."""
    from manypaths.catalog.pool import Pool, builtin_cards

    store, key = store or Store(), fold(typed[:300])
    letters = letters_of(key) or key
    if not key:
        return []
    rows = store.rows(
        "SELECT key, name, rank FROM names WHERE instr(letters, ?) OR instr(key, ?)", letters, key
    )
    rows += [
        (folded, card.name, 1)
        for folded, card in builtin_cards().items()
        if letters in letters_of(folded)
    ]
    rows.sort(
        key=lambda row: (
            row[0] != key,
            not letters_of(row[0]).startswith(letters),
            f" {key}" not in f" {row[0]}",
            row[2] > 1,
            row[0],
        )
    )
    return list(dict.fromkeys(row[1] for row in rows) or Pool(store).nearest(typed))[:limit]


def _slips_allowed(letters: str) -> int:
    return 0 if len(letters) < 7 else 1 if len(letters) < 13 else 2


def is_slip_for(typed: str, name: str) -> bool:
    """Whether some text is a name, but for a slip of the finger or, in a long one, two."""
    letters, wanted = letters_of(typed), letters_of(name)
    if letters == wanted or abs(len(letters) - len(wanted)) > _slips_allowed(letters):
        return letters == wanted
    from rapidfuzz.distance import OSA

    return OSA.distance(letters, wanted) <= _slips_allowed(letters)


def misspelled(store: Store, typed: str) -> str | None:
    """The name that some text is a slip for, if its first two letters are right."""
    letters = letters_of(typed)
    query = "SELECT name FROM names WHERE letters BETWEEN ?1 AND ?1 || '~' ORDER BY rank"
    return next(
        (name for (name,) in store.rows(query, letters[:2]) if is_slip_for(typed, name)), None
    )
