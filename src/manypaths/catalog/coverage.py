"""How much of a pool is supported."""

from collections import Counter
from dataclasses import dataclass

from manypaths.model.card import CardFacts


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
    head, quote, words = reason.partition('stopped at "')
    return f'{head}{quote}{" ".join(words.rstrip(chr(34)).split()[:2])}"' if quote else reason


def coverage(cards: list[CardFacts], reasons: list[str | None]) -> Coverage:
    pairs = zip(cards, reasons, strict=True)
    return Coverage(len(cards), {card.name: reason for card, reason in pairs if reason})
