"""Learning what a deck can do, by giving it hands and mana with nobody in its way.

The same list always gives the same lessons, so it does not matter which process studies it.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Final

from manypaths.bots import mulligans, turn_search, worth
from manypaths.bots.lessons import NO_LESSONS, Combo, Lessons
from manypaths.bots.pilot import Pilot
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.bots.trials import WIN, Line, Trials
from manypaths.bots.turn_search import Effort, TurnSearch
from manypaths.catalog.pool import face_of_any_card
from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.engine.events import zones
from manypaths.engine.stack.permission import BY_THE_RULES
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.state.rng import seeded
from manypaths.engine.turn import pregame, priority, special_actions, steps
from manypaths.model import terms, tree
from manypaths.model.card import Card
from manypaths.model.effects import Search
from manypaths.model.types import CREATURE, LAND

_EXERCISES: Final = 24
_SUBSTITUTIONS: Final = 8
_EFFORT: Final = Effort(50, 4, 6, 9.0)
_ONE_PLAY: Final = Effort(20, 0, 2, 0.0)
_HAND: Final = 7
_FEW_LANDS: Final = 3
_MANY_LANDS: Final = 7
_BREAKTHROUGH: Final = 12.0  # points, gained with few lands
_WINNING: Final = 19.0  # the worth of having a combo that wins
_MOST_PIECES: Final = 3
_MOST_PLAYS: Final = 5
_MOST_COMBOS: Final = 8
_SMALLEST_DECK: Final = 30
_OPENING_HANDS: Final = 100
_MOST_REMEMBERED: Final = 200


class Decklist:
    """A seat's own cards, wherever they now are, in the order of their names."""

    def __init__(self, g: State, seat: int) -> None:
        player = g.players[seat]
        everywhere = g.battlefield + g.phased_out + g.stack + g.exile + g.command
        everywhere += player.library + player.hand + player.graveyard
        own = [obj for obj in everywhere if obj.owner == seat and not obj.token]
        self.main = _cards([obj for obj in own if not obj.commander])
        self.commanders = _cards([obj for obj in own if obj.commander])
        self.sideboard = _cards(player.sideboard)


def _cards(objects: list[Obj]) -> list[Card]:
    return sorted([obj.card for obj in objects if obj.card is not None], key=_name)


def _name(card: Card) -> str:
    return card.name


_studied: Final[dict[object, Lessons]] = {}


def lessons_of(deck: Decklist) -> Lessons:
    if len(deck.main) < _SMALLEST_DECK:
        return NO_LESSONS
    key = (tuple(deck.main), tuple(deck.commanders), tuple(deck.sideboard))
    if key not in _studied:
        if len(_studied) > _MOST_REMEMBERED:
            _studied.clear()
        _studied[key] = _study(deck)
    return _studied[key]


def _study(deck: Decklist) -> Lessons:
    lessons = Lessons()
    spells = [reading(card.whole.abilities) for card in deck.main if not card.whole.types & LAND]
    lessons.burn = len([read for read in spells if read.hurts_players]) / max(1, len(spells))
    rituals = [read for read in spells if read.is_ritual]
    combos = [combo for number in range(_EXERCISES) for combo in _combos_in(deck, number, [])]
    for pieces in [combo.pieces for combo in combos if len(combo.pieces) == 2][:1]:
        for number in range(_EXERCISES, _EXERCISES + _SUBSTITUTIONS):  # what else goes with each?
            combos += _combos_in(deck, 2 * number, pieces[::-1] if number % 2 else pieces)
    if len(rituals) > 3 and all([len(combo.pieces) > 1 for combo in combos]):
        _learn_finishers(deck, lessons)
        combos = [] if lessons.counts_spells else combos
    for combo in sorted(combos, key=_by_size):
        simpler = [known for known in lessons.combos if set(known.pieces) <= set(combo.pieces)]
        if (
            all([known.worth < combo.worth - 1.0 for known in simpler])
            and len(lessons.combos) < _MOST_COMBOS
        ):
            lessons.combos.append(combo)
            lessons.pieces.update(combo.pieces)
    if lessons.combos:
        with suppress(EngineError, IllegalAction):
            learn_tutors(deck, lessons)
    lessons.usual_hand = _usual_hand(deck, lessons)
    return lessons


def _learn_finishers(deck: Decklist, lessons: Lessons) -> None:
    """The spells that grow with those cast before them, and what brings one from the sideboard."""
    has_spare = any([reading(card.whole.abilities).counts_spells for card in deck.sideboard])
    for card in deck.main:
        read = reading(card.whole.abilities)
        if read.counts_spells or (has_spare and card.needs.wishes):
            lessons.finishers.add(card.whole.name)
    lessons.counts_spells = len(lessons.finishers) > 0
    lessons.pieces.update(lessons.finishers)
    lessons.burn = 1.0 if lessons.finishers else lessons.burn


def learn_tutors(deck: Decklist, lessons: Lessons) -> None:
    """Cast each spell that searches, and see which pieces it is offered."""
    pieces = sorted(lessons.pieces)
    for card in dict.fromkeys(deck.main):
        if card.name not in pieces and tree.contains(card.whole.abilities.script, Search):
            g = _position(deck, 0, _MANY_LANDS, 0, [])
            pregame.add_card(g, card, 0, terms.HAND)
            layers.refresh(g)
            trials = Trials(Table(g, 0), lessons)
            lines = TurnSearch(trials, trials.begin(g, set()), _ONE_PLAY).run()
            offered = [
                name for line in lines if line.action.name == card.name for name in _offered(line)
            ]
            found = [name for name in pieces if name in offered]
            if found:
                lessons.tutors[card.whole.name] = found
    lessons.pieces.update(lessons.tutors)


def _offered(line: Line) -> list[str]:
    answers = line.answers + [answer for others in line.others for answer in others]
    return [option.name for answer in answers for option in answer.options]


def _by_size(combo: Combo) -> float:
    return 100.0 * len(combo.pieces) - combo.worth + 0.1 * combo.mana


def _usual_hand(deck: Decklist, lessons: Lessons) -> float:
    g = pregame.new_game(["", ""], [deck.main, []], [deck.commanders, []], 0, 0)
    cards, rng = g.players[0].library, seeded(0)
    qualities: list[float] = []
    for _ in range(_OPENING_HANDS):
        rng.shuffle(cards)
        hand = cards[: pregame.HAND_SIZE] + g.command
        faces = [card.card.faces[: card.card.playable_faces] for card in hand if card.card]
        qualities.append(mulligans.quality(faces, hand, lessons))
    return mulligans.usual(qualities)


def _combos_in(deck: Decklist, number: int, pair: list[str]) -> list[Combo]:
    try:
        combo = _exercise(deck, number, pair)
    except (EngineError, IllegalAction):  # the position could not be set up
        return []
    return [] if combo is None else [combo]


def _exercise(deck: Decklist, number: int, pair: list[str]) -> Combo | None:
    """Search one main phase. With many lands, only a win is news."""
    lands = _MANY_LANDS if number % 2 else _FEW_LANDS
    g = _position(deck, number, lands, _HAND, pair)
    trials = Trials(Table(g, 0), NO_LESSONS)
    first = trials.begin(g, {card.origin for card in g.players[0].library})
    best = TurnSearch(trials, first, _EFFORT).run()[0]
    gain = best.score - first.score
    if gain < (_BREAKTHROUGH if lands == _FEW_LANDS else 0.5 * WIN):
        return None
    needed = _needed(trials, first, best)
    dealt = {card.origin: card.base.name for card in Table(g, 0).at_hand()}
    played = [step.g.objects[step.action.subject].origin for step in needed]
    pieces = sorted([dealt[origin] for origin in set(played) if origin in dealt])
    reshuffled = g.fork()  # a combo works in any deal
    reshuffled.rng.shuffle(reshuffled.players[0].library)
    end = turn_search.replay(trials, trials.begin(reshuffled, first.unseen), needed)
    gain = end.score - first.score
    wins = gain > 0.5 * WIN
    if (
        len(needed) > _MOST_PLAYS
        or gain < _BREAKTHROUGH
        or not (1 if wins else 2) <= len(pieces) <= _MOST_PIECES
    ):
        return None
    bodies = [worth.body_worth(creature.now) for creature in Table(end.g, 0).creatures(0)]
    if not wins and max([0.0, *bodies]) < _BREAKTHROUGH:
        return None  # it only had a good hand
    if len(set(pieces)) < len(pieces):  # a hand with several of one card is too rare to play for
        return None
    combo = Combo(pieces, first.mana, _WINNING if wins else min(0.7 * gain, 0.8 * _WINNING))
    if wins and not Table(g, 0).library_lands():
        combo.needs_no_lands = not _wins_with_lands(deck, g, needed)
    return combo


def _needed(trials: Trials, first: Line, line: Line) -> list[Line]:
    """The plays of a line without which most of its gain is lost."""
    kept = line.steps()
    enough = first.score + 0.6 * (line.score - first.score)
    for step in line.steps()[::-1]:
        others = [other for other in kept if other is not step]
        if turn_search.replay(trials, first, others).score >= enough:
            kept = others
    return kept


def _wins_with_lands(deck: Decklist, g: State, plays: list[Line]) -> bool:
    """Whether a line still wins with one of the deck's lands on top of the library."""
    lands = [card for card in deck.main if card.whole.types & LAND]
    if not lands:
        return True
    other, trials = g.fork(), Trials(Table(g, 0), NO_LESSONS)
    pregame.add_card(other, lands[0], 0, terms.LIBRARY)
    return turn_search.replay(trials, trials.begin(other, set()), plays).score > 0.5 * WIN


def _position(deck: Decklist, seed: int, lands: int, cards: int, pair: list[str]) -> State:
    """A main phase with a hand of spells and some lands; with many, two small creatures too.

    Of a `pair` of cards, the hand has the first and not the second.
    """
    decks, commanders = [deck.main, deck.main], [deck.commanders, []]
    g = pregame.new_game(["", ""], decks, commanders, seed, 0, [deck.sideboard, []])
    g.lookup = face_of_any_card
    g.tracing = False
    library = g.players[0].library
    Pilot(g, 0, NO_LESSONS, set(), [])
    layers.refresh(g)
    spells = [card for card in library if not card.now.types & LAND]
    given = [card for card in spells if card.now.name in pair[:1]][:1]
    spells = given + [card for card in spells if card.now.name not in pair]
    asking.finish(zones.move_all(g, spells[:cards], terms.HAND))
    for card, face in _lands(library)[:lands]:
        if g.exists(card):
            asking.finish(special_actions.play_land(g, 0, card, face, BY_THE_RULES))
    if lands == _MANY_LANDS:
        small = [card for card in library if card.is_type(CREATURE) and card.now.mana_value < 3]
        small = [card for card in small if card.now.abilities.mana] + small
        asking.finish(zones.move_all(g, list(dict.fromkeys(small))[:2], terms.BATTLEFIELD))
    g.pending = []
    for permanent in g.battlefield:
        permanent.tapped = permanent.sick = False
    layers.refresh(g)
    steps.start_at(g, terms.MAIN1)
    asking.finish(priority.next_step(g))
    Pilot(g, 0, NO_LESSONS, set(), []).settle()
    g.director = None
    return g


def _lands(library: list[Obj]) -> list[tuple[Obj, int]]:
    """The cards that can be played as lands that make mana, each with that face."""
    found: list[tuple[Obj, int]] = []
    for obj in library:
        card = obj.card
        for place, face in enumerate(card.faces[: card.playable_faces] if card else ()):
            if face.types & LAND and face.abilities.mana:
                found.append((obj, place))
                break
    return found
