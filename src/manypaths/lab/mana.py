"""How well a deck's mana works, found by playing it alone on the real engine."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from manypaths.catalog.records import facts_from_json, facts_to_json
from manypaths.decks.deck import Deck
from manypaths.errors import BadInput
from manypaths.lab import dispatch, mana_cards
from manypaths.lab.batches import Batch
from manypaths.lab.goldfish import Goldfish, Turn
from manypaths.lab.match import Cancel, game_seed
from manypaths.lab.stats import wilson
from manypaths.model.card import Card
from manypaths.model.mana import ALL_TYPES, each_type, letters

MAX_TURNS = 40
_LATEST_CURVE = 16  # a spell that costs more is tried on this turn
_NOTICEABLE = 0.005
# Each count's key is what is counted, with a turn, a name or a color.
Counts = Counter[tuple[Any, ...]]


@dataclass
class _Part:
    counts: Counts = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)
    cpu_seconds: float = 0.0


@dataclass
class _Job:
    main: list[tuple[dict[str, Any], int]]
    commander: list[tuple[dict[str, Any], int]]
    seed: int
    turns: int
    players: int
    on_draw: bool
    mulligans: bool

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "fish"}

    @cached_property
    def fish(self) -> Goldfish:
        def cards(section: list[tuple[dict[str, Any], int]]) -> list[Card]:
            return [
                it
                for facts, n in section
                for it in [mana_cards.playable(facts_from_json(facts))] * n
            ]

        fish = Goldfish(
            cards(self.main), cards(self.commander), self.players, self.on_draw, self.mulligans
        )
        fish.curve = {name: min(turn, _LATEST_CURVE) for name, turn in fish.curve.items()}
        return fish

    def play(self, batch: Batch, cancel: Cancel | None = None) -> _Part:
        part, fish = _Part(), self.fish
        began = time.process_time()
        turns = max([self.turns, *fish.curve.values()])
        for number in batch.numbers:
            try:
                kept, played = fish.play(game_seed(self.seed, number), turns)
            except Exception as error:  # one broken game must not lose the others
                part.errors.append(f"game {number}: {type(error).__name__}: {error}")
                continue
            part.counts.update([("games",), ("kept", kept)])
            for at, turn in enumerate(played, 1):
                self._count_turn(part.counts, at, turn)
            for card in fish.commanders:
                ready = [at for at, turn in enumerate(played, 1) if card.name in turn.castable]
                part.counts.update([("commander", card.name, at) for at in ready[:1]])
        part.cpu_seconds = time.process_time() - began
        return part

    def _count_turn(self, counts: Counts, at: int, turn: Turn) -> None:
        counts["drops", at] += turn.drops >= at
        counts["lands", at] += turn.lands
        counts["mana", at] += turn.mana
        counts["enough", at] += turn.mana >= at
        counts["all colors", at] += turn.colors == turn.colors_wanted
        counts.update([("color", color, at) for color in each_type(turn.colors)])
        for name in turn.wanted:
            cost = self.fish.spells[name].cost
            if self.fish.curve[name] != at or cost is None:
                continue
            if name in turn.castable:
                counts["cast", name] += 1
            elif turn.mana >= cost.value():
                counts["miscolored", name] += 1
                lacking = {it for it in cost.pips if (name, it) not in turn.paid_pips}
                colors = {it for pip in lacking or cost.pips for it in each_type(pip & ALL_TYPES)}
                counts.update([("lacks", name, color) for color in colors])


@dataclass
class ManaResult:
    """`to_json` gives the figures, as `manypaths mana --json` does."""

    deck: Deck
    job: _Job = field(repr=False)
    total: _Part = field(repr=False)
    not_played: dict[str, str]
    partly_played: dict[str, str]
    interrupted: bool

    def to_json(self) -> dict[str, Any]:
        job, counts, fish = self.job, self.total.counts, self.job.fish
        games = counts["games",]
        turns = range(1, job.turns + 1)

        def by_turn(*key: Any) -> list[float]:
            return [counts[*key, at] / max(1, games) for at in turns]

        names = sorted(fish.curve, key=lambda name: (fish.curve[name], name))
        spells = [self._spell(name, games) for name in names]
        shortage = self._shortage()
        worst = max(shortage, key=lambda it: shortage[it], default=None)
        return {
            "deck": self.deck.name,
            "games": games,
            "seed": job.seed,
            "turns": job.turns,
            "players": job.players,
            "on_draw": job.on_draw or job.players > 2,
            "mulligans": job.mulligans,
            "mulligan_rate": 1 - counts["kept", 7] / games if games else 0.0,
            "land_drops": by_turn("drops"),
            "land_drop_intervals": [wilson(counts["drops", at], games) for at in turns],
            "mean_lands": by_turn("lands"),
            "mean_mana": by_turn("mana"),
            "mana_on_curve": by_turn("enough"),
            "colors": {letters(it): by_turn("color", it) for it in each_type(fish.colors)},
            "all_colors": by_turn("all colors"),
            "on_curve": {spell["name"]: spell["on_curve"] for spell in spells},
            "spells": spells,
            "commanders": {it.name: self._commander(it.name, games) for it in fish.commanders},
            "color_shortage": shortage,
            "short_color": worst if worst and shortage[worst] >= _NOTICEABLE else None,
            "not_played": self.not_played,
            "unsupported": self.partly_played,
            "errors": len(self.total.errors),
            "error_reports": sorted(self.total.errors),
            "interrupted": self.interrupted,
            "cpu_seconds": self.total.cpu_seconds,
        }

    def _copies(self, name: str) -> int:
        return self.deck.main.get(name, 0) + self.deck.commander.get(name, 0)

    def _spell(self, name: str, games: int) -> dict[str, Any]:
        counts, cost = self.total.counts, self.job.fish.spells[name].cost
        return {
            "name": name,
            "count": self._copies(name),
            "cost": "" if cost is None else cost.text,
            "turn": self.job.fish.curve[name],
            "on_curve": counts["cast", name] / max(1, games),
            "interval": wilson(counts["cast", name], games),
            "wrong_colors": counts["miscolored", name] / max(1, games),
        }

    def _shortage(self) -> dict[str, float]:
        """Of the tries on curve that had enough mana, the share that failed for want of a color."""
        counts, fish = self.total.counts, self.job.fish
        tries = sum(
            self._copies(it) * (counts["cast", it] + counts["miscolored", it]) for it in fish.curve
        )
        return {
            letters(color): sum(self._copies(it) * counts["lacks", it, color] for it in fish.curve)
            / max(1, tries)
            for color in each_type(fish.colors)
        }

    def _commander(self, name: str, games: int) -> dict[str, Any]:
        last = max([self.job.turns, *self.job.fish.curve.values()])
        firsts = [self.total.counts["commander", name, at] for at in range(1, last + 1)]
        by_turn = [sum(firsts[:at]) / max(1, games) for at in range(1, last + 1)]
        weighted = sum(at * count for at, count in enumerate(firsts, 1))
        return {
            "by_turn": by_turn[: self.job.turns],
            "median_turn": next((at for at, it in enumerate(by_turn, 1) if it >= 0.5), None),
            "mean_turn": weighted / sum(firsts) if any(firsts) else None,
        }


def analyse_mana(
    deck: Deck,
    games: int = 2000,
    seed: int = 0,
    *,
    turns: int = 8,
    on_draw: bool = False,
    mulligans: bool = True,
    players: int | None = None,
    allow_unsupported: bool = False,
    jobs: int = 1,
    progress: Callable[[int], None] | None = None,
    cancel: Cancel | None = None,
) -> ManaResult:
    """Only the cards that bear on mana need be supported. `players` is 4 for a deck with a
    commander, and otherwise 2. `progress` and `cancel` are as for `study`."""
    players = (4 if deck.commander else 2) if players is None else players
    if not 1 <= turns <= MAX_TURNS or not 2 <= players <= 16:
        raise BadInput(f"turns must be from 1 to {MAX_TURNS}, and players from 2 to 16")
    if sum(deck.main.values()) < 7:
        raise BadInput(f"{deck.name}: the deck has too few cards for an opening hand")
    unsupported = deck.unsupported(False)
    needed = {
        it: why for it, why in unsupported.items() if mana_cards.seems_to_make_mana(deck.facts[it])
    }
    if needed and not allow_unsupported:
        raise deck.refusal(needed)
    main, commander = (
        [(facts_to_json(deck.facts[name]), section[name]) for name in sorted(section)]
        for section in (deck.main, deck.commander)
    )
    job = _Job(main, commander, seed, turns, players, on_draw, mulligans)
    assert job.fish  # once, before any worker starts
    total, done = _Part(), 0
    try:
        for batch, part in dispatch.run(job, 1, games, jobs=jobs, cancel=cancel):
            part = part or _Part(errors=[f"game {batch.numbers[0]}: its process died"])
            total.counts.update(part.counts)
            total.errors += part.errors
            total.cpu_seconds += part.cpu_seconds
            done += len(batch.numbers)
            if progress is not None:
                progress(len(batch.numbers))
    except KeyboardInterrupt:
        if cancel is None or not cancel():
            raise
    not_played = {it: why for it, why in unsupported.items() if it not in needed}
    return ManaResult(deck, job, total, not_played, needed, done < games)
