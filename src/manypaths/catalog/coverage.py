"""How much of a pool is supported."""

import re
from collections import Counter
from dataclasses import dataclass

from manypaths.catalog import card_index
from manypaths.catalog.pool import Pool, why_unsupported


@dataclass(frozen=True)
class Coverage:
    total: int
    unsupported: dict[str, str]

    @property
    def supported(self) -> int:
        return self.total - len(self.unsupported)

    def blockers(self, limit: int) -> list[tuple[str, int]]:
        """The reasons that block the most cards, by their first words."""
        return Counter(map(_gist, self.unsupported.values())).most_common(limit)


def _gist(reason: str) -> str:
    reason = re.sub(r".*” can't be played yet \((.*)\)", r"\1", reason)
    if reason.startswith("its words are known"):
        return "the words are known, but not as they are put together"
    head, quote, words = reason.partition('stopped at "')
    return f'{head}{quote}{" ".join(words.rstrip(chr(34)).split()[:2])}"' if quote else reason


def measure(pool: Pool, names: list[str], jobs: int, progress: card_index.Progress) -> Coverage:
    """The coverage of cards given by their full names. Those in the store go by its index."""
    indexed = card_index.refusals(pool.store, names, jobs, progress) if pool.store else {}
    reasons = {
        name: indexed[name] if name in indexed else why_unsupported(pool.facts(name))
        for name in names
    }
    return Coverage(len(reasons), {name: reason for name, reason in reasons.items() if reason})
