"""Totals over games. Adding them in any order gives the same figures."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from manypaths.lab import caveats, opening_cards
from manypaths.lab.stats import Sample, rate
from manypaths.workers import is_compiled

MAX_KEPT_ERRORS = 100  # the games whose answers are kept, for saving; all are counted
Answer = tuple[str, int, int, str]


@dataclass
class Record:
    """One game, as the answers that replay it. After an engine error, the last is what failed."""

    number: int
    answers: list[Answer]
    error: str = ""
    last_failed: bool = False


@dataclass
class SeatTotals:
    """For each card, the games in which it was `drawn`, and of those the ones that were `won` and
    in which it was `used`; and the games in which it was `dealt` first, and those that were won."""

    firsts: int = 0
    first_wins: int = 0
    drawn: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    used: Counter[str] = field(default_factory=Counter)
    dealt: Counter[str] = field(default_factory=Counter)
    dealt_won: Counter[str] = field(default_factory=Counter)

    def count(self, dealt: set[str], drawn: set[str], used: set[str], has_won: bool) -> None:
        self.dealt.update(dealt)
        self.drawn.update(drawn)
        self.used.update(drawn & used)
        if has_won:
            self.dealt_won.update(dealt)
            self.won.update(drawn)

    def add(self, other: "SeatTotals") -> None:
        self.firsts += other.firsts
        self.first_wins += other.first_wins
        for name in ("drawn", "won", "used", "dealt", "dealt_won"):
            getattr(self, name).update(getattr(other, name))

    def cards(self, wins: int, games: int) -> list[dict[str, Any]]:
        dealt = {
            name: Sample(self.dealt[name], self.dealt_won[name], self.dealt_won[name])
            for name in self.drawn
        }
        effects = opening_cards.effects(Sample(games, wins, wins), dealt)
        cards = [
            {
                "name": name,
                **rate(self.won[name], count),
                "used": self.used[name],
                "opening": effects[name],
            }
            for name, count in sorted(self.drawn.items())
        ]
        return sorted(cards, key=lambda card: -card["win_rate"])


@dataclass
class SimResult:
    """Totals over the games. A game is won, drawn, capped or an error, and only one of those."""

    wins: list[int]
    games: int = 0
    draws: int = 0
    capped: int = 0
    turns: int = 0
    decisions: int = 0
    plays: int = 0
    cpu_seconds: float = 0.0
    error_reports: list[str] = field(default_factory=list)
    seats: list[SeatTotals] = field(default_factory=list)
    lengths: Counter[int] = field(default_factory=Counter)
    records: list[Record] = field(default_factory=list)
    decks: list[str] = field(default_factory=list)
    bots: list[str] = field(default_factory=list)
    interrupted: bool = False

    def __post_init__(self) -> None:
        self.seats = self.seats or [SeatTotals() for _ in self.wins]

    @property
    def scored(self) -> int:
        """The games that met no error."""
        return self.games - len(self.error_reports)

    def add(self, other: "SimResult") -> None:
        self.wins = [own + more for own, more in zip(self.wins, other.wins, strict=True)]
        for name in ("games", "draws", "capped", "turns", "decisions", "plays", "cpu_seconds"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        for own, more in zip(self.seats, other.seats, strict=True):
            own.add(more)
        self.lengths.update(other.lengths)
        self.error_reports += other.error_reports
        self.decks, self.bots = self.decks or other.decks, self.bots or other.bots
        self.interrupted |= other.interrupted
        if other.records:
            records = sorted(self.records + other.records, key=lambda record: record.number)
            surplus = {
                id(record)
                for record in [record for record in records if record.error][MAX_KEPT_ERRORS:]
            }
            self.records = [record for record in records if id(record) not in surplus]

    def to_json(self) -> dict[str, Any]:
        played = max(1, self.scored)
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "capped": self.capped,
            "errors": len(self.error_reports),
            "error_reports": sorted(self.error_reports, key=by_game_number),
            "mean_turns": self.turns / played,
            "mean_decisions": self.decisions / played,
            "mean_plays": self.plays / played,
            "cpu_seconds": self.cpu_seconds,
            "compiled": is_compiled(),
            "interrupted": self.interrupted,
            "seats": [self._seat(seat) for seat in range(len(self.wins))],
            "lengths": [{"turns": n, "games": self.lengths[n]} for n in sorted(self.lengths)],
        }

    def _seat(self, seat: int) -> dict[str, Any]:
        totals, wins = self.seats[seat], self.wins[seat]
        cards = totals.cards(wins, self.scored)
        deck = self.decks[seat] if self.decks else f"seat {seat + 1}"
        return {
            "deck": deck,
            "label": f"{deck} (seat {seat + 1})" if self.decks.count(deck) > 1 else deck,
            "bot": self.bots[seat] if self.bots else "random",
            **rate(wins, self.scored),
            "on_play": rate(totals.first_wins, totals.firsts),
            "on_draw": rate(wins - totals.first_wins, self.scored - totals.firsts),
            "cards": cards,
            "unused": caveats.unused(totals.drawn, totals.used),
            "cuts": opening_cards.clearly_lower(cards),
        }


def by_game_number(report: str) -> tuple[int, str]:
    number = report.removeprefix("game ").partition(":")[0]
    return int(number) if number.isdigit() else 0, report
