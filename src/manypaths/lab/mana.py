"""How well a deck's mana works, found by playing it alone on the real engine."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

from manypaths.catalog.records import facts_from_json
from manypaths.decks.deck import Deck
from manypaths.errors import BadInput
from manypaths.lab import counting, idle_opponents, land_counts, mana_cards
from manypaths.lab.counting import Counts, Totals
from manypaths.lab.mana_game import ManaGame, Turn
from manypaths.lab.match import Cancel, game_seed
from manypaths.lab.packed_decks import PackedDeck, pack_unchecked
from manypaths.lab.stats import mean_interval, wilson
from manypaths.model.card import Card
from manypaths.model.mana import ALL_TYPES, each_type, letters

MOST_LAND_COUNTS = 25  # in one sweep
_LATEST_CURVE = 16  # a spell that costs more is tried on this turn
_NOTICEABLE = 0.005
_EARLY, _LATE = 4, 6  # the turns on which versions are compared
_FLOODED = 2  # lands left in hand
_WHOLE = 1_000_000  # shares are counted in whole parts of this


@dataclass
class _Games:
    """Each game is played by each version of the deck, from the same shuffle.

    `weights` has for each the copies of the cards that it is judged by, which in a sweep are those
    of the deck as it is. A version's sideboard has any of them that it has dropped.
    """

    versions: list[PackedDeck]
    weights: list[dict[str, int]]
    seed: int
    turns: int
    players: int
    on_draw: bool
    mulligans: bool

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "tables"}

    @cached_property
    def tables(self) -> list[ManaGame]:
        return [self._table(deck) for deck in self.versions]

    def _table(self, deck: PackedDeck) -> ManaGame:
        def cards(section: list[tuple[dict[str, Any], int]]) -> list[Card]:
            playable = [(mana_cards.playable(facts_from_json(facts)), n) for facts, n in section]
            return [card for card, copies in playable for _ in range(copies)]

        table = ManaGame(
            cards(deck.main),
            cards(deck.commander),
            self.players,
            self.on_draw,
            self.mulligans,
            cards(deck.sideboard),
        )
        table.curve = {name: min(turn, _LATEST_CURVE) for name, turn in table.curve.items()}
        return table

    def count(self, number: int, cancel: Cancel | None) -> Counts:
        """Each key begins with the place of its version."""
        counts: Counts = Counter()
        scores = []
        for place, table in enumerate(self.tables):
            turns = max([self.turns, *table.curve.values()])
            kept, played = table.play(game_seed(self.seed, number), turns)
            counts.update({(place, *key): n for key, n in _counts(table, kept, played).items()})
            scores.append(self._scores(place, kept, played))
            for measure, score in scores[place].items():
                counting.observe(counts, score, place, "score", measure)
                counting.observe(counts, score - scores[0][measure], place, "gain", measure)
        return counts

    def _scores(self, place: int, kept: int, played: list[Turn]) -> dict[str, int]:
        table, weights = self.tables[place], self.weights[place]
        early, late = min(_EARLY, self.turns), min(_LATE, self.turns)
        on_curve = [name for name, turn in table.curve.items() if name in played[turn - 1].castable]
        spells = max(1, sum(weights[name] for name in table.curve))
        shares = {
            "mulligan": kept < 7,
            "land_drops": played[early - 1].drops >= early,
            "all_colors": played[early - 1].colors == table.colors,
            "on_curve": sum(weights[name] for name in on_curve) / spells,
            "flooded": played[late - 1].spare_lands >= _FLOODED,
        }
        return {measure: round(share * _WHOLE) for measure, share in shares.items()}

    def labels(self) -> dict[str, str]:
        early, late = min(_EARLY, self.turns), min(_LATE, self.turns)
        return {
            "mulligan": "keeping under 7",
            "land_drops": f"land drops to turn {early}",
            "all_colors": f"each color on turn {early}",
            "on_curve": "spells on curve",
            "flooded": f"{_FLOODED}+ spare lands on turn {late}",
        }


def _counts(table: ManaGame, kept: int, played: list[Turn]) -> Counts:
    counts: Counts = Counter([("kept", kept)])
    for at, turn in enumerate(played, 1):
        _count_turn(counts, table, at, turn)
    for card in table.commanders:
        ready = [at for at, turn in enumerate(played, 1) if card.name in turn.castable]
        counts.update([("commander", card.name, at) for at in ready[:1]])
    return counts


def _count_turn(counts: Counts, table: ManaGame, at: int, turn: Turn) -> None:
    counts["drops", at] += turn.drops >= at
    counts["lands", at] += turn.lands
    counts["mana", at] += turn.mana
    counts["enough", at] += turn.mana >= at
    counts["all colors", at] += turn.colors == turn.colors_wanted
    counts.update([("color", color, at) for color in each_type(turn.colors)])
    for name in turn.wanted:
        cost = table.spells[name].cost
        if table.curve[name] != at or cost is None:
            continue
        if name in turn.castable:
            counts["cast", name] += 1
        elif turn.mana >= cost.value():
            counts["miscolored", name] += 1
            lacking = {pip for pip in cost.pips if (name, pip) not in turn.paid_pips}
            colors = {color for pip in lacking or cost.pips for color in each_type(pip & ALL_TYPES)}
            counts.update([("lacks", name, color) for color in colors])


@dataclass
class _Version:
    """The figures of one list."""

    deck: Deck
    job: _Games
    totals: Totals
    place: int

    @property
    def table(self) -> ManaGame:
        return self.job.tables[self.place]

    @cached_property
    def counts(self) -> Counts:
        every = self.totals.counts.items()
        return Counter({key[1:]: count for key, count in every if key[0] == self.place})

    def measures(self) -> dict[str, dict[str, Any]]:
        """Each with its difference from the first version's, on the same games."""
        found = {}
        for measure, label in self.job.labels().items():
            score, gain = (self.totals.sample(self.place, of, measure) for of in ("score", "gain"))
            interval = mean_interval(gain)
            found[measure] = {
                "label": label,
                "value": (score.mean() or 0.0) / _WHOLE,
                "difference": (gain.mean() or 0.0) / _WHOLE,
                "interval": interval and [end / _WHOLE for end in interval],
            }
        return found

    def to_json(self) -> dict[str, Any]:
        job, counts, table, games = self.job, self.counts, self.table, self.totals.games
        turns = range(1, job.turns + 1)

        def by_turn(*key: Any) -> list[float]:
            return [counts[*key, at] / max(1, games) for at in turns]

        names = sorted(table.curve, key=lambda name: (table.curve[name], name))
        spells = [self._spell(name, games) for name in names]
        shortage = self._shortage()
        worst = max(shortage, key=lambda color: shortage[color], default=None)
        return {
            "deck": self.deck.name,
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
            "colors": {
                letters(color): by_turn("color", color) for color in each_type(table.colors)
            },
            "all_colors": by_turn("all colors"),
            "on_curve": {spell["name"]: spell["on_curve"] for spell in spells},
            "spells": spells,
            "commanders": {
                card.name: self._commander(card.name, games) for card in table.commanders
            },
            "color_shortage": shortage,
            "short_color": worst if worst and shortage[worst] >= _NOTICEABLE else None,
            "measures": self.measures(),
            **self.totals.to_json(),
        }

    def _copies(self, name: str) -> int:
        return self.deck.main.get(name, 0) + self.deck.commander.get(name, 0)

    def _spell(self, name: str, games: int) -> dict[str, Any]:
        counts, cost = self.counts, self.table.spells[name].cost
        return {
            "name": name,
            "count": self._copies(name),
            "cost": "" if cost is None else cost.text,
            "turn": self.table.curve[name],
            "on_curve": counts["cast", name] / max(1, games),
            "interval": wilson(counts["cast", name], games),
            "wrong_colors": counts["miscolored", name] / max(1, games),
        }

    def _shortage(self) -> dict[str, float]:
        """Of the tries on curve that had enough mana, the share that failed for want of a color."""
        counts, table = self.counts, self.table
        tries = sum(
            self._copies(spell) * (counts["cast", spell] + counts["miscolored", spell])
            for spell in table.curve
        )
        return {
            letters(color): sum(
                self._copies(spell) * counts["lacks", spell, color] for spell in table.curve
            )
            / max(1, tries)
            for color in each_type(table.colors)
        }

    def _commander(self, name: str, games: int) -> dict[str, Any]:
        last = max([self.job.turns, *self.table.curve.values()])
        firsts = [self.counts["commander", name, at] for at in range(1, last + 1)]
        by_turn = [sum(firsts[:at]) / max(1, games) for at in range(1, last + 1)]
        weighted = sum(at * count for at, count in enumerate(firsts, 1))
        return {
            "by_turn": by_turn[: self.job.turns],
            "median_turn": next((at for at, share in enumerate(by_turn, 1) if share >= 0.5), None),
            "mean_turn": weighted / sum(firsts) if any(firsts) else None,
        }


@dataclass
class ManaResult:
    """`to_json` gives the figures, as `manypaths mana --json` does."""

    own: _Version = field(repr=False)
    compared: _Version | None = field(repr=False)
    sweep: dict[int, _Version] = field(repr=False)
    not_played: dict[str, str]
    partly_played: dict[str, str]

    def to_json(self) -> dict[str, Any]:
        data = {"unsupported": self.partly_played, "not_played": self.not_played}
        figures = self.own.to_json()
        if self.compared is not None:
            figures["comparison"] = self.compared.to_json()
        if self.sweep:
            figures["sweep"] = [
                {"lands": lands, "changes": self._changes(other), "measures": other.measures()}
                for lands, other in self.sweep.items()
            ]
        return data | figures

    def _changes(self, other: _Version) -> dict[str, int]:
        changes = Counter(other.deck.main)
        changes.subtract(self.own.deck.main)
        return {name: change for name, change in sorted(changes.items()) if change}


def analyse_mana(
    deck: Deck,
    games: int = 2000,
    seed: int = 0,
    *,
    turns: int = 8,
    on_draw: bool = False,
    mulligans: bool = True,
    players: int | None = None,
    sweep: bool | Iterable[int] = False,
    compare: Deck | None = None,
    allow_unsupported: bool = False,
    jobs: int = 1,
    ray: str | None = None,
    progress: Callable[[int], None] | None = None,
    cancel: Cancel | None = None,
) -> ManaResult:
    """Only the cards that bear on mana need be supported. `players` is 4 for a deck with a
    commander, and otherwise 2. `progress` and `cancel` are as for `study`.

    `compare` is another list, and `sweep` has other numbers of lands, or is True for those near the
    deck's own. They all play the same games.
    """
    players = idle_opponents.players_for(deck, players, turns)
    lists = [deck]
    if compare is not None:
        idle_opponents.players_for(compare, players, turns)
        is_namesake = compare.name == deck.name
        lists.append(replace(compare, name=f"{deck.name} (compared)") if is_namesake else compare)
    partly_played, not_played = _unsupported(lists, allow_unsupported)
    packed = [pack_unchecked(version, deck, []) for version in lists]
    weights = [version.main | version.commander for version in lists]
    places = {}
    for number in _land_counts(deck, sweep):
        version = land_counts.with_lands(deck, number)
        places[number] = 0 if version.main == deck.main else len(lists)
        if places[number]:
            dropped = sorted(set(deck.main) - set(version.main))
            lists.append(version)
            packed.append(pack_unchecked(version, deck, dropped))
            weights.append(weights[0])
    job = _Games(packed, weights, seed, turns, players, on_draw, mulligans)
    assert job.tables  # once, before any worker starts
    totals = counting.play(job, games, jobs, ray, progress, cancel)
    versions = [_Version(version, job, totals, place) for place, version in enumerate(lists)]
    swept = {number: versions[place] for number, place in places.items()}
    compared = None if compare is None else versions[1]
    return ManaResult(versions[0], compared, swept, not_played, partly_played)


def _land_counts(deck: Deck, sweep: bool | Iterable[int]) -> list[int]:
    """With the deck's own, from which the differences are taken."""
    if isinstance(sweep, bool):
        sweep = land_counts.around(deck) if sweep else ()
    numbers = list(islice(sweep, MOST_LAND_COUNTS + 1))
    if len(numbers) > MOST_LAND_COUNTS:
        raise BadInput(f"a sweep takes at most {MOST_LAND_COUNTS} numbers of lands")
    return sorted({*numbers, sum(land_counts.lands_in(deck).values())}) if numbers else []


def _unsupported(lists: list[Deck], allowed: bool) -> tuple[dict[str, str], dict[str, str]]:
    """The mana cards, which are played in part, and the others, which are never cast."""
    needed: dict[str, str] = {}
    others: dict[str, str] = {}
    for deck in lists:
        for name, why in deck.unsupported(False).items():
            (needed if mana_cards.seems_to_make_mana(deck.facts[name]) else others)[name] = why
        if needed and not allowed:
            raise deck.refusal(needed)
    return needed, others
