"""Finding combos: many small searches, one for each setting, which take turns."""

import heapq
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from manypaths.catalog.pool import Pool, custom_card
from manypaths.decks.deck import Deck
from manypaths.engine.errors import BoundError
from manypaths.errors import BadInput, UnsupportedCard
from manypaths.model.card import Card
from manypaths.planning.combos.claims import Claim, Line
from manypaths.planning.combos.grouping import groups_of
from manypaths.planning.combos.settings import (
    OPPONENT,
    PLAYER,
    SPARE_CARDS,
    Setting,
    settings_for,
)
from manypaths.planning.deadline import Deadline
from manypaths.planning.looping import LoopOrWin
from manypaths.planning.search import MAX_WALKS, Search
from manypaths.scenarios.documents import document_of
from manypaths.scenarios.judging import played
from manypaths.scenarios.names import Names

MAX_CARDS = 250
_MOST_TOGETHER = 4  # cards; among more, pairs and threes are tried
_FIRST_TURN = 20  # walks; each later turn is half as long as all before it
_MOST_IDLE_FINDS = 3  # in one setting, that come to nothing new


@dataclass(frozen=True)
class Combos:
    """`complete` is false if time ran out. `notes` say what was left out, or found by the way."""

    found: bool
    complete: bool
    lines: list[Line]
    notes: list[str]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def __getitem__(self, key: str) -> Any:
        return self.to_json()[key]


def combo(
    cards: Sequence[str] = (),
    seconds: float = 20,
    *,
    deck: Deck | str | os.PathLike[str] | None = None,
    clock: Callable[[], float] | None = None,
) -> Combos:
    """Look for a loop or a win that some cards make, or for those among a deck's cards.

    Unsupported cards are left out with a note, as long as two cards are left.
    """
    deadline = Deadline(seconds, clock)
    if isinstance(cards, str) or bool(cards) == (deck is not None):
        raise BadInput("give either some cards' names, as a list, or a deck")
    pool = Pool(custom=tuple(custom_card(**card) for card in SPARE_CARDS))
    if deck is not None:
        listed = deck if isinstance(deck, Deck) else Deck.load(deck)
        cards = [*listed.commander, *listed.main]
    if len(cards) > MAX_CARDS:
        raise BadInput(f"combos are looked for among at most {MAX_CARDS} cards")
    supported, refused = list[Card](), list[UnsupportedCard]()
    for name in cards:
        try:
            supported.append(pool.card(name))
        except UnsupportedCard as error:
            refused.append(error)
    if refused and len(supported) < 2:
        raise refused[0]
    finder = _Finder(pool, supported, deck is None and len(supported) <= _MOST_TOGETHER)
    finder.notes += [f"Left out: {error}" for error in refused]
    finder.run(deadline)
    return Combos(bool(finder.lines), not finder.queue, finder.lines, finder.notes)


class _Trial:
    """The search in one setting, which is set up when its turn first comes."""

    def __init__(self, setting: Setting, doubt: float) -> None:
        self.setting = setting
        self.doubt = doubt * setting.doubt
        self.goal = LoopOrWin(0)
        self.search: Search | None = None
        self.idle_finds = 0

    @property
    def walks_due(self) -> int:
        return _FIRST_TURN + (0 if self.search is None else self.search.walks * 3 // 2)


class _Finder:
    """If the cards are tried `together`, the first line that is found is enough."""

    def __init__(self, pool: Pool, cards: list[Card], together: bool) -> None:
        self.pool = pool
        self.together = together
        self.fewest = min(2, len(cards))
        self.lines: list[Line] = []
        self.notes: list[str] = []
        self.walks = 0
        self.alone: dict[str, set[str]] = {}  # the results that a card gives by itself
        groups = [(tuple(cards), 1.0)] if together else groups_of(cards)
        trials = [
            _Trial(setting, doubt) for group, doubt in groups for setting in settings_for(group)
        ]
        self.queue = sorted(
            (trial.doubt * trial.walks_due, n, trial) for n, trial in enumerate(trials)
        )

    def run(self, deadline: Deadline) -> None:
        while self.queue and self.walks < MAX_WALKS and deadline.is_ahead():
            _, number, trial = heapq.heappop(self.queue)
            names = {placement.card.name for placement in trial.setting.placements}
            is_known = any(names >= set(line.cards) for line in self.lines)
            if not is_known and self._give_turn(trial, deadline):
                heapq.heappush(self.queue, (trial.doubt * trial.walks_due, number, trial))

    def _give_turn(self, trial: _Trial, deadline: Deadline) -> bool:
        """Say whether it should have another."""
        due, has_more = trial.walks_due, True
        if trial.search is None:
            try:
                run = played(document_of(trial.setting.position()), self.pool)
            except (BadInput, BoundError):  # such as a card that can't be on the battlefield so
                return False
            trial.search = Search(run.g, trial.goal)
        search, finds, walked = trial.search, trial.goal.finds, trial.search.walks
        while finds or (has_more and search.walks < due and deadline.is_ahead()):
            if not finds:
                has_more = search.step()
            elif self._take(Claim(trial.setting, search.start, finds.pop(0))):
                return False
            else:
                trial.idle_finds += 1
                if trial.idle_finds == _MOST_IDLE_FINDS:
                    return False
        search.pause()
        self.walks += search.walks - walked
        return has_more

    def _take(self, claim: Claim) -> bool:
        claim.drop_idle_cards()
        cards, results = claim.cards, claim.results()
        if len(cards) < self.fewest:
            if cards and cards[0] not in self.alone:
                self.notes.append(f"{cards[0]} gives this by itself: {', '.join(results)}")
                self.alone[cards[0]] = set(results)
            return False
        if any(self.alone.get(name, set()) >= set(results) for name in cards):
            return False
        claim.trim()
        line = claim.written(Names([PLAYER, OPPONENT], self.pool))
        if line is not None and not any(set(known.cards) == set(cards) for known in self.lines):
            self.lines.append(line)
        return line is not None
