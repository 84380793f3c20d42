"""On which turn a deck wins, or gets some cards out, against opponents who do nothing."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any

from manypaths.bots.planner import PlannerBot
from manypaths.catalog.pool import face_of_any_card
from manypaths.decks.deck import Deck
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import pregame
from manypaths.lab import caveats, counting, goals, idle_opponents, opening_cards
from manypaths.lab.bot_loading import Thinker
from manypaths.lab.counting import Counts, Totals
from manypaths.lab.match import Cancel, game_seed
from manypaths.lab.packed_decks import PackedDeck, pack, played_in_part
from manypaths.lab.playout import Playout
from manypaths.lab.stats import wilson
from manypaths.model.card import Card


@dataclass
class _Games:
    deck: PackedDeck
    seed: int
    turns: int
    goal: list[str]
    players: int
    on_draw: bool
    brawl: bool

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_cards"}

    @cached_property
    def _cards(self) -> list[list[Card]]:
        deck = self.deck
        return [deck.cards(section) for section in (deck.main, deck.commander, deck.sideboard)]

    def _opening(self, seed: int) -> State:
        main, commanders, sideboard = self._cards
        others = self.players - 1
        g = pregame.new_game(
            [""] * self.players,
            [main] + [idle_opponents.library(99 if commanders else 60)] * others,
            [commanders] + [[]] * others,
            seed,
            int(self.on_draw),
            [sideboard] + [[]] * others,
            self.brawl,
        )
        g.lookup = face_of_any_card
        g.turn_limit = 2 * self.players * (self.turns + 1)  # for a deck that skips its turns
        if self.goal:
            idle_opponents.keep_from_losing(g)
        return g

    def _is_there(self, g: State) -> bool:
        return not goals.missing(g, self.goal) if self.goal else g.winner == 0

    def _is_settled(self, g: State) -> bool:
        return g.players[0].turns > self.turns or g.players[0].lost or self._is_there(g)

    def count(self, number: int, cancel: Cancel | None) -> Counts:
        seed = game_seed(self.seed, number)
        bot = goals.GoalSeeker(seed, self.goal) if self.goal else PlannerBot(seed)
        seats = [Thinker(bot, cancel), *[idle_opponents.IdleSeat()] * (self.players - 1)]
        game = Playout()
        end = game.run(self._opening(seed), seats, self._is_settled)
        turn = max(1, end.players[0].turns) if self._is_there(end) else self.turns + 1
        counts: Counts = Counter({("turn", turn): 1, ("lost",): int(end.players[0].lost)})
        counting.observe(counts, turn, "all")
        for name in game.openings[0]:
            counting.observe(counts, turn, "dealt", name)
        drawn, used = game.drawn(end)[0], game.used(end)[0]
        counts.update([("drawn", name) for name in drawn])
        counts.update([("used", name) for name in drawn & used])
        return counts


@dataclass
class GoldfishResult:
    """`to_json` gives the figures, as `manypaths goldfish --json` does."""

    deck: Deck
    games: _Games = field(repr=False)
    totals: Totals = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        games, counts, played = self.games, self.totals.counts, self.totals.games
        on_turn = [counts["turn", turn] for turn in range(1, games.turns + 1)]
        by_turn = list(accumulate(on_turn))
        halfway = [turn for turn, count in enumerate(by_turn, 1) if 2 * count >= played > 0]
        turns_taken = sum(turn * count for turn, count in enumerate(on_turn, 1))
        cards = self._cards()
        drawn, used = ({card["name"]: card[key] for card in cards} for key in ("games", "used"))
        return {
            "unsupported": played_in_part(self.deck),
            "unused": caveats.unused(drawn, used),
            "real_results": dict(caveats.REAL_RESULTS),
            "deck": self.deck.name,
            "goal": games.goal,
            "seed": games.seed,
            "turns": games.turns,
            "players": games.players,
            "on_draw": games.on_draw,
            "brawl": games.brawl,
            "by_turn": [count / max(1, played) for count in by_turn],
            "by_turn_intervals": [wilson(count, played) for count in by_turn],
            "on_turn": [count / max(1, played) for count in on_turn],
            "median_turn": min(halfway, default=None),
            "mean_turn": turns_taken / by_turn[-1] if by_turn[-1] else None,
            "lost": counts["lost",],
            "cards": cards,
            "fast_cards": opening_cards.clearly_lower(cards),
            **self.totals.to_json(),
        }

    def _cards(self) -> list[dict[str, Any]]:
        """Those that go with the fastest games first."""
        totals, names = self.totals, sorted({*self.deck.main, *self.deck.commander})
        dealt = {name: totals.sample("dealt", name) for name in names}
        effects = opening_cards.effects(totals.sample("all"), dealt)
        return [
            {
                "name": name,
                "games": totals.counts["drawn", name],
                "used": totals.counts["used", name],
                "opening": effects[name],
            }
            for name in sorted(names, key=lambda name: effects[name]["difference"] or 0)
        ]


def goldfish(
    deck: Deck,
    games: int = 500,
    seed: int = 0,
    *,
    turns: int = 10,
    goal: str | Sequence[str] = (),
    on_draw: bool = False,
    players: int | None = None,
    brawl: bool = False,
    allow_unsupported: bool = False,
    jobs: int = 1,
    ray: str | None = None,
    progress: Callable[[int], None] | None = None,
    cancel: Cancel | None = None,
) -> GoldfishResult:
    """Let the planner play a deck for some `turns` of its own, until it wins, or has the cards of
    a `goal` on the battlefield. `players` is 4 for Commander, and otherwise 2. `progress` and
    `cancel` are as for `study`."""
    players = idle_opponents.players_for(deck, 2 if brawl and players is None else players, turns)
    names = goals.read_goal(deck, [goal] if isinstance(goal, str) else goal)
    played = _Games(pack(deck, allow_unsupported), seed, turns, names, players, on_draw, brawl)
    return GoldfishResult(deck, played, counting.play(played, games, jobs, ray, progress, cancel))
