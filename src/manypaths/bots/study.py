"""Learning what a deck can do, by giving it hands and mana with nobody in its way.

The same list always gives the same lessons, so it does not matter which process studies it.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Final

from manypaths.bots import mulligans, turn_search, worth
from manypaths.bots.hand import price_of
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
from manypaths.model.card import Card, Traits
from manypaths.model.effects import Search
from manypaths.model.types import CREATURE, LAND

_EXERCISES: Final = 24
_SUBSTITUTIONS: Final = 8
_EFFORT: Final = Effort(50, 4, 6, 9.0)
_HAND: Final = 7
_FEW_LANDS: Final = 3
_MANY_LANDS: Final = 7
_BREAKTHROUGH: Final = 12.0  # points, gained with few lands
_WINNING: Final = 19.0  # the worth of having a combo that wins
_MOST_PIECES: Final = 3
_MOST_PLAYS: Final = 5
_MOST_COMBOS: Final = 8
_SEVERAL: Final = 3
_NEARLY_ALL: Final = 0.85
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
    spells = [card.whole for card in deck.main if not card.whole.types & LAND]
    lands = [
        card
        for card in deck.main
        if any([face.types & LAND for face in card.faces[: card.playable_faces]])
    ]
    lessons.land_share = len(lands) / len(deck.main)
    if spells:
        _learn_makeup(spells, lessons)
    rituals = [spell for spell in spells if reading(spell.abilities).is_ritual]
    combos = [combo for number in range(_EXERCISES) for combo in _combos_in(deck, number, [])]
    names = [spell.name for spell in spells if spell.mana_value >= _FEW_LANDS]
    for name in sorted({name for name in names if names.count(name) >= _SEVERAL}):
        combos += _combos_in(deck, 1, [name], 1)  # alone, so that no other card distracts it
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
        pitched = [spell for spell in spells if reading(spell.abilities).pitches]
        lessons.pitched = {spell.name: spell for spell in pitched if spell.name in lessons.pieces}
        with suppress(EngineError, IllegalAction):
            learn_tutors(deck, lessons)
    lessons.usual_hand = _usual_hand(deck, lessons)
    return lessons


def _learn_makeup(spells: list[Traits], lessons: Lessons) -> None:
    """What the list alone tells."""
    readings = [reading(spell.abilities) for spell in spells]
    lessons.burn = len([read for read in readings if read.hurts_players]) / len(spells)
    lessons.scavenging = len([read for read in readings if read.scavenges]) / len(spells)
    lessons.reanimates = len([read for read in readings if read.reanimates]) >= _SEVERAL
    lessons.top_end = sorted([price_of(spell) for spell in spells])[int(_NEARLY_ALL * len(spells))]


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
    """Play each card that searches, and see which pieces it is offered."""
    pieces = sorted(lessons.pieces)
    for card in dict.fromkeys(deck.main):
        whole = card.whole
        if whole.name not in pieces and not whole.types & LAND:
            if tree.contains(whole.abilities.every, Search):
                offered = _findable_by(deck, card)
                if any([name in offered for name in pieces]):
                    lessons.tutors[whole.name] = [name for name in pieces if name in offered]
    lessons.pieces.update(lessons.tutors)


def _findable_by(deck: Decklist, card: Card) -> set[str]:
    """As it is cast, or by an ability, from the hand or once it is on the battlefield."""
    g = _position(deck, 0, _MANY_LANDS, 0, [])
    library = g.players[0].library
    for other in dict.fromkeys(deck.main):  # the last of some card may be on the battlefield
        if all([obj.card is not other for obj in library]):
            pregame.add_card(g, other, 0, terms.LIBRARY)
    origin = pregame.add_card(g, card, 0, terms.HAND).origin
    layers.refresh(g)
    trials = Trials(Table(g, 0), NO_LESSONS)
    lines = _plays_of(trials, trials.begin(g, set()), origin)
    lines += [longer for line in lines for longer in _plays_of(trials, line, origin)]
    return {option.name for line in lines for option in line.findable}


def _plays_of(trials: Trials, line: Line, origin: int) -> list[Line]:
    """The line with each play that one card offers."""
    actions = turn_search.actions(line, 0)
    own = [action for action in actions if line.g.objects[action.subject].origin == origin]
    tried = [trials.attempt(line, action, []) for action in own]
    return [longer for longer in tried if longer is not None]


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


def _combos_in(deck: Decklist, number: int, pair: list[str], cards: int = _HAND) -> list[Combo]:
    try:
        combo = _exercise(deck, number, pair, cards)
    except (EngineError, IllegalAction):  # the position could not be set up
        return []
    return [] if combo is None else [combo]


def _exercise(deck: Decklist, number: int, pair: list[str], cards: int) -> Combo | None:
    """Search one main phase. With many lands, only a win is news."""
    lands = _MANY_LANDS if number % 2 else _FEW_LANDS
    g = _position(deck, number, lands, cards, pair)
    trials = Trials(Table(g, 0), NO_LESSONS)
    first = trials.begin(g, {card.origin for card in g.players[0].library})
    best = TurnSearch(trials, first, _EFFORT).run()[0]
    gain = best.score - first.score
    if gain < (_BREAKTHROUGH if lands == _FEW_LANDS else 0.5 * WIN):
        return None
    needed = _needed(trials, first, best)
    dealt = {card.origin: card.base.name for card in Table(g, 0).at_hand()}
    played = [step.g.objects[step.action.subject].origin for step in needed]
    giants = [obj for obj in Table(best.g, 0).creatures(0) if _is_giant(obj)]
    played += [] if gain > 0.5 * WIN else [giant.origin for giant in giants[:1]]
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
    if not wins and not any([_is_giant(creature) for creature in Table(end.g, 0).creatures(0)]):
        return None  # it only had a good hand
    if len(set(pieces)) < len(pieces):  # a hand with several of one card is too rare to play for
        return None
    combo = Combo(pieces, first.mana, _WINNING if wins else min(0.7 * gain, 0.8 * _WINNING))
    combo.plays = [step.action for step in needed] if wins else []
    if wins and not Table(g, 0).library_lands():
        combo.needs_no_lands = not _wins_with_lands(deck, g, needed)
    return combo


def _is_giant(creature: Obj) -> bool:
    return worth.body_worth(creature.now) >= _BREAKTHROUGH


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
