"""Regular expressions in card queries, within a time limit."""

import math
import re
import time

from manypaths.catalog.store import Store
from manypaths.text import unaccented

SECONDS = 3  # for all the expressions of one query
MAX_REPEATS = 10_000  # the product of an expression's counts, which compiling writes out
_SEARCHED = {
    "name": "key FROM names",
    "type": "trim(type) FROM faces",
    "oracle": "text FROM faces",
    "fulloracle": "coalesce(full, text) FROM faces",
    "mana": "cost FROM faces",
}


class Patterns:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.deadline = time.monotonic() + SECONDS

    def cards(self, key: str, typed: str) -> list[int]:
        """The ids of the cards that match, or `ValueError`. ^ and $ are the ends of each line."""
        import regex  # unlike `re`, it can be stopped

        if key not in _SEARCHED:
            raise ValueError("only name:, t:, o:, fo: and m: take a regular expression")
        if math.prod(max(1, int(count)) for count in re.findall(r"\{(\d+)", typed)) > MAX_REPEATS:
            raise ValueError(f"its counts multiply to more than {MAX_REPEATS:,}")
        folded = re.sub(r"[^\x00-\x7f]|'\??", lambda found: unaccented(found[0][0]), typed)
        try:
            pattern = regex.compile(folded, regex.IGNORECASE | regex.MULTILINE)
        except (regex.error, RecursionError) as error:
            raise ValueError(f"this is no regular expression ({error})") from None
        is_selfless = "~" in typed and key.endswith("oracle")
        column = "coalesce(selfless, text) FROM faces" if is_selfless else _SEARCHED[key]
        try:
            return [
                card
                for card, text in self.store.rows(f"SELECT card, {column}")
                if pattern.search(text, timeout=max(0, self.deadline - time.monotonic()))
            ]
        except TimeoutError:
            raise ValueError(f"it takes more than the limit of {SECONDS} seconds") from None
