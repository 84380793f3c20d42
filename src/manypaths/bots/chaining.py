"""A turn of many spells, for a deck that wins by their number.

Such a turn is too long to search, and most of its plays turn up new cards. So plays are taken in
a fixed order of kinds, each once a trial has shown that it leaves the mana to go on. Whether to
begin is settled by going through the whole turn in several deals.
"""

from __future__ import annotations

from typing import Final

from manypaths.bots import lands, turn_search
from manypaths.bots.board import Board
from manypaths.bots.imagining import Imagination
from manypaths.bots.lessons import Lessons
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.bots.trials import WIN, Line, Trials, lent_cards
from manypaths.engine.choices.decisions import PASS, Option
from manypaths.model.card import Traits
from manypaths.model.types import LEGENDARY, PERMANENT, PLANESWALKER

_DEALS: Final = 4
_BOLDNESS: Final = 2.0  # points for each turn that it has had, since the opponents will not wait
_CLEARLY: Final = 6.0  # points
_LONGEST: Final = 70  # plays
_LONGEST_FINISH: Final = 4
_FEWEST_TO_FINISH: Final = 3  # spells
_LOW_LIBRARY: Final = 9
_ENOUGH_CHEAPENERS: Final = 2


def is_promising(trials: Trials, imagination: Imagination, otherwise: float) -> bool:
    """Whether the whole turn does better than a line with some score."""
    scores: list[float] = []
    for deal in range(_DEALS):
        line = trials.begin(imagination.at_priority(deal), set())
        kinds = Kinds(line, trials)
        if not kinds.has_use_for_mana or not (kinds.rituals or kinds.spent_rituals > 1):
            return False
        for _ in range(_LONGEST):
            longer = None if line.g.over else next_plays(trials, line)
            if longer is None:
                break
            line = longer
        scores.append(line.score)
        if deal == 1 and max(scores) < otherwise - 2.0 * _CLEARLY:
            return False
    has_a_chance = max(scores) > otherwise + _CLEARLY
    boldness = _BOLDNESS * min(line.g.players[trials.seat].turns, 6) if has_a_chance else 0.0
    return turn_search.mean_score(scores) + boldness > otherwise


class Kinds:
    """The plays that can be made at the end of a line. Those that would be lost come first."""

    def __init__(self, line: Line, trials: Trials) -> None:
        table = Table(line.g, trials.seat)
        options = turn_search.actions(line, trials.seat)
        land = lands.best_land(table, [PASS, *options])
        self.free = [options[land - 1]] if land else []  # they cost nothing
        self.cheapeners: list[Option] = []
        self.rituals: list[Option] = []
        self.draws: list[Option] = []
        self.reuses: list[Option] = []
        self.finishers: list[Option] = []
        held = [card.id for card in table.held]
        lent = [option for option in options[::-1] if option.subject not in held]
        for option in lent + [option for option in options if option.subject in held]:
            self._sort(table, option, option.name in trials.lessons.finishers)
        cheapeners = Board(table, trials.seat).cheapeners
        if cheapeners >= _ENOUGH_CHEAPENERS:
            self.cheapeners = []
        self.ritual_price = 1 if cheapeners else 2  # about
        known = [
            card.now for card in table.held + lent_cards(table) if card.origin not in line.unseen
        ]
        self.has_use_for_mana = any([_goes_on(card, trials.lessons) for card in known])
        if table.library_size(trials.seat) < _LOW_LIBRARY:
            self.draws = []
        spent = [card.now for card in table.graveyard(trials.seat) if card.now is card.base]
        self.spent_rituals = len([card for card in spent if reading(card.abilities).is_ritual])
        spells = [card for card in spent if not reading(card.abilities).reuses_spells]
        spells += [card for card in known if card.name in trials.lessons.finishers]
        if not any([_goes_on(card, trials.lessons) for card in spells]):
            self.reuses = []

    def _sort(self, table: Table, option: Option, is_finisher: bool) -> None:
        source = table.seen(option.subject)
        traits = table.face(source, option.number) if option.verb == "cast" else source.now
        read = reading(traits.abilities)
        if option.verb == "activate":
            has_cards = table.library_size(table.seat) > 2 * _LOW_LIBRARY
            is_best = option.number == 0 or source.count("loyalty") >= read.ultimate
            if read.fetches or (source.is_type(PLANESWALKER) and is_best and has_cards):
                self.free.append(option)
        elif option.verb != "cast":
            return
        elif is_finisher:
            self.finishers.append(option)
        elif read.is_ritual:
            self.rituals.append(option)
            self.draws += [option] if read.draws else []
        elif read.reuses_spells:
            self.reuses.append(option)
        elif read.cheapens:
            owned = [obj.now.name for obj in table.battlefield if obj.controller == table.seat]
            if not traits.types & LEGENDARY or traits.name not in owned:
                self.cheapeners.append(option)
        elif read.digs and not traits.types & PERMANENT:
            self.draws.append(option)


def _goes_on(card: Traits, lessons: Lessons) -> bool:
    read = reading(card.abilities)
    return read.digs or read.reuses_spells or card.name in lessons.finishers


def next_plays(trials: Trials, line: Line) -> Line | None:
    """The line with one more play, or with those that finish; None if the turn can't go on."""
    kinds, spells = Kinds(line, trials), line.g.casts
    finished = _finish(trials, line, _LONGEST_FINISH) if 2 * (spells + 2) >= line.life else line
    if finished.score > 0.5 * WIN:
        return finished
    longer = (
        _first(trials, line, kinds.free, 0)
        or _first(trials, line, kinds.cheapeners, 1)
        or _first(trials, line, kinds.draws if kinds.rituals else [], kinds.ritual_price)
        or _first(trials, line, kinds.rituals if kinds.has_use_for_mana else [], 1)
        or _first(trials, line, kinds.draws, 5 if kinds.spent_rituals > 1 else 3)
        or _reuse(trials, line, kinds)
    )
    if longer is not None:
        return longer
    if finished is line and spells >= _FEWEST_TO_FINISH:
        finished = _finish(trials, line, _LONGEST_FINISH)
    longer = _first(trials, line, kinds.draws, 1)
    if finished.score > line.score:  # it waits only as long as it can still be paid for
        if longer is None or _finish(trials, longer, _LONGEST_FINISH).score < finished.score:
            return finished
    return longer or _first(trials, line, kinds.reuses, 3)


def _first(trials: Trials, line: Line, actions: list[Option], mana: int) -> Line | None:
    """The line with the first of some plays that leaves so much mana."""
    for action in actions[:3] if line.mana >= mana else []:
        longer = trials.attempt(line, action, [])
        if longer is not None and longer.mana >= mana and longer.score > -0.5 * WIN:
            return longer
    return None


def _reuse(trials: Trials, line: Line, kinds: Kinds) -> Line | None:
    """Make the rituals in the graveyard playable again, if need be by way of the sideboard."""
    if kinds.spent_rituals < 2:
        return None
    longer = _first(trials, line, kinds.reuses, 1)
    for action in kinds.finishers if longer is None else []:
        if not reading(line.g.objects[action.subject].now.abilities).counts_spells:
            fetching = trials.attempt(line, action, [])
            if fetching is not None:
                return _first(trials, fetching, Kinds(fetching, trials).reuses, 1)
    return longer


def _finish(trials: Trials, line: Line, depth: int) -> Line:
    """The best that finishers can do from here, cast once or again."""
    best = line
    if depth and not line.g.over:
        kinds = Kinds(line, trials)
        again = kinds.reuses[:1] if depth in range(2, _LONGEST_FINISH) else []
        for action in kinds.finishers[:3] + again:
            longer = trials.attempt(line, action, []) if best.score < 0.5 * WIN else None
            if longer is not None:
                best = min(best, _finish(trials, longer, depth - 1), key=turn_search.by_score)
    return best
