"""Many games between decks. The result depends on the seed, and not on the workers."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from types import ModuleType
from typing import Any

from manypaths.decks.deck import Deck
from manypaths.errors import BadInput
from manypaths.game.game import MAX_PLAYERS
from manypaths.lab import bot_loading, caveats, dispatch
from manypaths.lab.batches import Batch
from manypaths.lab.bot_loading import BotSpec
from manypaths.lab.match import Cancel, Match
from manypaths.lab.match import game_seed as game_seed
from manypaths.lab.packed_decks import pack, played_in_part
from manypaths.lab.results import Record
from manypaths.lab.results import SimResult as SimResult
from manypaths.lab.stats import paired_difference

# Between the seeds of a gauntlet's matchups. With one seed, the deck would get the same draws in
# each, and the interval over all of them would be too narrow.
_APART = 1000
TURNS_A_SEAT = 30  # after which a game is stopped, by default


@dataclass
class Tally:
    """The totals for each version of a deck at one table. `gained` are the games that only the
    second version won, and `lost` those that only the first did."""

    results: list[SimResult]
    pairs: int = 0
    gained: int = 0
    lost: int = 0

    def add(self, other: "Tally") -> None:
        for own, more in zip(self.results, other.results, strict=True):
            own.add(more)
        self.pairs += other.pairs
        self.gained += other.gained
        self.lost += other.lost

    def to_json(self) -> dict[str, Any]:
        data = {"decks": self.results[0].decks, **self.results[0].to_json()}
        if len(self.results) > 1:
            second = self.results[1]
            data["comparison"] = {
                "deck": second.decks[0],
                **paired_difference(self.gained, self.lost, self.pairs),
                "result": second.to_json(),
            }
        return data


@dataclass
class _Job:
    """For each table, a match for each version of the first deck."""

    tables: list[list[Match]]

    def play(self, batch: Batch, cancel: Cancel | None = None) -> Tally:
        played = [match.play(batch.numbers, cancel) for match in self.tables[batch.part]]
        tally = Tally([result for result, _ in played])
        if len(played) > 1:
            pairs = [
                pair for pair in zip(played[0][1], played[1][1], strict=False) if None not in pair
            ]
            tally.pairs = len(pairs)
            tally.gained, tally.lost = pairs.count((False, True)), pairs.count((True, False))
        return tally

    def lost(self, batch: Batch) -> Tally:
        tally = Tally([match.empty_result() for match in self.tables[batch.part]])
        for result in tally.results:
            why = "the process that played it died, each time that it was tried"
            result.games, result.error_reports = 1, [f"game {batch.numbers[0]}: {why}"]
            result.records = [Record(batch.numbers[0], [], why)]
        return tally

    def modules(self) -> list[ModuleType]:
        """Those that define users' bots."""
        names = {bot.__module__ for bot in self.tables[0][0].bots if not isinstance(bot, str)}
        ours = ("manypaths.", "functools")
        return [
            sys.modules[name] for name in names if name in sys.modules and not name.startswith(ours)
        ]


@dataclass
class Study:
    """What `study` found: a tally for each table. `unsupported` cards were played in part."""

    tallies: list[Tally]
    seed: int
    is_gauntlet: bool
    matches: list[list[Match]] = field(repr=False)
    unsupported: dict[str, str]

    def total(self) -> Tally:
        """Over all the tables. In a gauntlet, the opponents count as one, "the field"."""
        total = Tally([SimResult([0] * len(matchup.wins)) for matchup in self.tallies[0].results])
        for tally in self.tallies:
            bare = [replace(matchup, records=[]) for matchup in tally.results]
            total.add(replace(tally, results=bare))
        for result in total.results if self.is_gauntlet else []:
            result.decks = [result.decks[0], "the field"]
            result.seats[1].drawn.clear()
        return total

    def to_json(self) -> dict[str, Any]:
        data = {
            "unsupported": self.unsupported,
            "real_results": dict(caveats.REAL_RESULTS),
            "seed": self.seed,
            "max_turns": self.matches[0][0].max_turns,
            "brawl": self.matches[0][0].brawl,
            **self.total().to_json(),
        }
        if self.is_gauntlet:
            data["matchups"] = [
                {"seed": matches[0].seed, **tally.to_json()}
                for matches, tally in zip(self.matches, self.tallies, strict=True)
            ]
        return data

    def recorded(self) -> list[tuple[Match, Record]]:
        """The games that were asked for or met an error; `match.saved(record)` gives each one."""
        return [
            (match, record)
            for matches, tally in zip(self.matches, self.tallies, strict=True)
            for match, result in zip(matches, tally.results, strict=True)
            for record in result.records
        ]


def study(
    decks: Sequence[Deck],
    games: int = 1000,
    seed: int = 0,
    *,
    bots: BotSpec | Sequence[BotSpec] = bot_loading.DEFAULT,
    gauntlet: bool = False,
    compare: Deck | None = None,
    jobs: int = 1,
    ray: str | None = None,
    max_turns: int | None = None,
    brawl: bool = False,
    allow_unsupported: bool = False,
    keep: Iterable[int] = (),
    progress: Callable[[int], None] | None = None,
    cancel: Cancel | None = None,
) -> Study:
    """Play `games` with the decks at one table, or as a `gauntlet`, the first against each other.

    `compare` is another version of the first deck, which plays the same games. `keep` has the
    numbers of games to record. `progress` is told how many more games have finished. Once
    `cancel()` is true, what has finished is returned, marked as interrupted. `max_turns` is
    counted over all players, and is by default 30 for each.
    """
    if len(decks) < 2 or (len(decks) > MAX_PLAYERS and not gauntlet):
        raise BadInput(f"a game needs from 2 to {MAX_PLAYERS} decks, not {len(decks)}")
    seats = 2 if gauntlet else len(decks)
    max_turns = TURNS_A_SEAT * seats if max_turns is None else max_turns
    if max_turns < 1:
        raise BadInput("max_turns must be at least 1")
    specs = bot_loading.for_each_seat(bots, seats)
    labels = [bot_loading.name_of(spec) for spec in specs]
    if ray is not None:
        specs = [_portable(spec) for spec in specs]
    first, *others = [pack(deck, allow_unsupported) for deck in decks]
    versions = [first] if compare is None else [first, pack(compare, allow_unsupported, decks[0])]
    kept = frozenset(keep)
    tables = [[opponent] for opponent in others] if gauntlet else [others]
    job = _Job(
        [
            [
                Match([version, *rest], specs, seed + _APART * at, max_turns, kept, brawl)
                for version in versions
            ]
            for at, rest in enumerate(tables)
        ]
    )
    tallies = [Tally([match.empty_result() for match in table]) for table in job.tables]
    try:
        for batch, part in dispatch.run(
            job, len(tallies), games, jobs=jobs, ray=ray, cancel=cancel
        ):
            part = part or job.lost(batch)
            tallies[batch.part].add(part)
            if progress is not None:
                progress(sum(result.games for result in part.results))
    except KeyboardInterrupt:
        if cancel is None or not cancel():
            raise
    for tally in tallies:
        for result in tally.results:
            result.interrupted, result.bots = result.games < games, labels
    played = decks if compare is None else [*decks, compare]
    unsupported = {name: why for deck in played for name, why in played_in_part(deck).items()}
    return Study(tallies, seed, gauntlet, job.tables, unsupported)


def _portable(spec: BotSpec) -> BotSpec:
    return (
        bot_loading.load(spec)
        if isinstance(spec, str) and not bot_loading.is_built_in(spec)
        else spec
    )


def simulate(
    decks: Sequence[Deck],
    games: int = 1000,
    seed: int = 0,
    *,
    bots: BotSpec | Sequence[BotSpec] = "random",
    jobs: int = 1,
    ray: str | None = None,
    max_turns: int | None = None,
    brawl: bool = False,
    allow_unsupported: bool = False,
    progress: Callable[[int], None] | None = None,
    cancel: Cancel | None = None,
) -> SimResult:
    """The totals of a `study` of one table, by default with the random bot in every seat."""
    found = study(
        decks, games, seed, bots=bots, jobs=jobs, ray=ray, max_turns=max_turns, brawl=brawl,
        allow_unsupported=allow_unsupported, progress=progress, cancel=cancel,
    )  # fmt: skip
    return found.tallies[0].results[0]
