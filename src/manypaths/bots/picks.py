"""Which answers to a question are worth trying, the likeliest first.

The first is what an imagined player answers, unless others are tried.
"""

from __future__ import annotations

from typing import Final

from manypaths.bots import mulligans, worth
from manypaths.bots.board import Board, colors_gain
from manypaths.bots.hand import Hand, land_face
from manypaths.bots.lessons import Lessons
from manypaths.bots.reading import is_hostile, reading
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import NO, YES, Question
from manypaths.engine.stack.targets import TargetQuestion
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement
from manypaths.model.mana import LETTERS
from manypaths.model.types import BASIC_LAND_TYPES, CREATURE, LAND

_MOST_TRIED: Final = 6  # answers to one question
_MOST_PICKS: Final = 40  # in one answer, beyond those that it needs
_MOST_REPEATS: Final = 20
_SAFE_LIFE: Final = 8
_WORTH_DRAWING: Final = 2.0
_BETTER_THAN_SEEKING: Final = 4.0
_ROUTINE: Final = ("replacement", "retarget", "payment", "spend")


def is_routine(question: Question) -> bool:
    """Whether the engine's default is taken to be as good as any answer."""
    if question.kind == "order":
        return not question.prompt.endswith("on top)")
    return question.kind in _ROUTINE


def shortlist(table: Table, question: Question, lessons: Lessons) -> list[list[int]]:
    kind, items = question.kind, question.items
    if is_routine(question) or not items or question.player != table.seat:
        return [question.default()]
    if kind == "mulligan":
        return [[0 if mulligans.keeps(table, lessons) else 1]]
    if kind == "may" or kind == "pay":
        return _yes_or_no(table, question, lessons)
    if isinstance(question, TargetQuestion):
        return _targets(table, question)
    if kind == "order":
        return [_best_last(table, question, lessons)]
    if kind == "scry":
        return [_scried_away(table, question, lessons)]
    if kind == "objects" or kind == "bottom":
        return _objects(table, question, lessons)
    if kind == "divide":
        return [_share(question)]
    if kind == "x" or kind == "number":
        places = [len(items) - 1, *range(min(len(items) - 1, _MOST_TRIED))]
        return [[place] for place in places]
    if kind == "color" or kind == "mana":
        ranked = _ranked(_colors(table, question))
        return [_filled(question, ranked[:1] * question.high + ranked, question.high)]
    if kind == "name" or kind == "type":
        scores = _names(table, question) if kind == "name" else _types(table, question)
        return [_filled(question, _ranked(scores), max(1, question.low))]
    return question.answers(2 * _MOST_TRIED if kind == "modes" else _MOST_TRIED)


def _ranked(scores: list[float]) -> list[int]:
    return [place for _, place in sorted([(-score, at) for at, score in enumerate(scores)])]


def _by_rank(scores: list[float], objects: list[Obj]) -> list[int]:
    """Ties go by id, so that the order of a library that is searched decides nothing."""
    ranked = sorted([(-score, objects[place].id, place) for place, score in enumerate(scores)])
    return [place for _, _, place in ranked]


def _filled(question: Question, order: list[int], wanted: int) -> list[int]:
    """So many items, taken in some order, and any more that the answer needs."""
    picks: list[int] = []
    wanted = min(wanted, question.low + _MOST_PICKS)
    for place in order:
        if len(picks) >= wanted and question.is_complete(picks):
            break
        if question.can_add(picks, place):
            picks.append(place)
    while not question.is_complete(picks):
        more = question.next_picks(picks)
        if not more:
            return question.default()
        picks.append(more[0])
    return picks


def _without_repeats(answers: list[list[int]]) -> list[list[int]]:
    found: list[list[int]] = []
    for answer in answers:
        if answer not in found:
            found.append(answer)
    return found


def _yes_or_no(table: Table, question: Question, lessons: Lessons) -> list[list[int]]:
    items, about, scope = question.items, question.about, question.scope
    if YES not in items or NO not in items:
        return [question.default()]
    yes, no = [items.index(YES)], [items.index(NO)]
    if isinstance(about, e.Repeat):  # what another pass costs may be hidden, so it keeps a margin
        has_margin = table.life(table.seat) > _SAFE_LIFE and table.library_size(table.seat) > 10
        has_room = len(table.held) < 12 and (not scope or scope.number("repeats") < _MOST_REPEATS)
        return [yes if has_margin and has_room else no]
    if isinstance(about, Replacement) and about.instead and about.event.kind == terms.DRAW:
        return [no, yes]
    if tree.contains(about, e.EnterAsCopy):  # copying a copier could go on for ever
        spells = [obj for obj in table.battlefield if not obj.is_type(LAND)]
        if all([reading(obj.now.abilities).copies for obj in spells]) and spells:
            return [no]
    if isinstance(about, e.May) and isinstance(about.action, e.Discard):
        worths = Hand(table, Board(table, table.seat), table.held, lessons).worths
        if worths and min(worths) > worth.CARD:
            return [no, yes]
    return [yes] if table.step == terms.PREGAME else [yes, no]


def _looks(obj: Obj) -> str:
    """The same for objects that it would make no difference to choose between."""
    now = obj.now
    text = f"{now.name} {obj.controller} {obj.zone} {now.power} {now.toughness - obj.damage}"
    return f"{text} {obj.tapped} {obj.sick} {obj.attacking} {obj.blocked} {obj.blocking}"


def _unlike(objects: list[Obj], order: list[int], most: int) -> list[int]:
    """The first few places in some order, with one for each kind of object."""
    found: dict[str, int] = {}
    for place in order:
        if len(found) < most:
            obj = objects[place]
            found.setdefault(str(obj.id) if obj.zone == terms.PLAYERS else _looks(obj), place)
    return list(found.values())


def _size(table: Table, obj: Obj) -> float:
    """How much an object matters, wherever it is."""
    if obj.zone == terms.BATTLEFIELD:
        return worth.permanent_worth(table, obj) + (3.0 if obj.attacking != NOBODY else 0.0)
    read = reading(obj.now.abilities)
    return worth.traits_worth(obj.now) + read.arrival + 0.3 * obj.now.mana_value


def _targets(table: Table, question: TargetQuestion) -> list[list[int]]:
    objects = [table.seen(option.subject) for option in question.items]
    harms = _is_harmed(table, question)
    scores: list[float] = []
    for obj in objects:
        if obj.zone == terms.PLAYERS:
            size = 50.0 + 1.0 / max(1, table.life(obj.id))
        else:
            size = 1.0 + max(0.0, _size(table, obj))
        is_likely = (obj.controller != table.seat) == harms
        scores.append(size if is_likely else -size)
    order = _ranked(scores)
    likely = [place for place in order if scores[place] > 0.0]
    others = [place for place in order[::-1] if scores[place] < 0.0]
    if likely:
        odd = [place for place in others[::-1] if not harms or _may_be_spared(objects[place])]
        firsts = _unlike(objects, likely, _MOST_TRIED) + _unlike(objects, odd, 2)
    else:
        firsts = _unlike(objects, others, _MOST_TRIED)
    if question.high == 1 and question.limit is None and not question.rest:
        answers = [[place] for place in firsts]
    else:
        answers = [_filled(question, [place, *order], max(1, len(likely))) for place in firsts]
        answers += [_filled(question, [place, *order], 1) for place in firsts[:2]]
    if question.is_complete([]):
        answers.insert(len(answers) if likely else 0, [])
    return _without_repeats(answers) or [question.default()]


def _may_be_spared(obj: Obj) -> bool:
    """Whether it may gain by what harms most things."""
    return obj.zone == terms.PLAYERS or (obj.has(terms.INDESTRUCTIBLE) and obj.is_type(LAND))


def _is_harmed(table: Table, question: TargetQuestion) -> bool:
    source = question.source
    if source is not None and source.now.abilities.enchant is question.spec:
        return source.now.has_subtype("Curse") or reading(source.now.abilities).weakens_host
    for obj in table.stack[::-1]:
        stacked = obj.stacked
        if stacked is not None and stacked.script is not None:
            for mode in stacked.script.modes + stacked.added:
                if any([spec is question.spec for spec in mode.targets]):
                    return is_hostile(mode, question.spec)
    return True


def _objects(table: Table, question: Question, lessons: Lessons) -> list[list[int]]:
    """A seat is taken to lose what it has and to gain anything else; the reverse is tried too."""
    objects = [table.offered(option) or table.seen(table.seat) for option in question.items]
    if len(objects) == question.low:
        return [question.default()]
    hand = Hand(table, Board(table, table.seat), table.held, lessons)
    scope = question.scope
    is_cost = scope is not None and (scope.announcing or scope.paying)
    is_copied = question.prompt.endswith("copy")
    is_search = isinstance(question.about, e.Search)
    is_put_in = question.prompt.endswith("battlefield")
    scores: list[float] = []
    for obj in objects:
        if is_put_in and obj.controller == table.seat:
            scores.append(0.1 + hand.gain(obj) * 0.3 + _size(table, obj))
        elif obj in table.held:
            read = reading(obj.now.abilities)
            kept = 1.0 if read.outlives_discard and hand.board.ready else read.from_graveyard
            scores.append(-0.1 - hand.loss(obj) * (1.0 - kept))
        elif obj.zone == terms.PLAYERS:
            scores.append(-1.0 if obj.id == table.seat else 1.0 / max(1, table.life(obj.id)))
        elif is_copied:
            scores.append(-1.0 if reading(obj.now.abilities).copies else 0.1 + _size(table, obj))
        elif obj.controller != table.seat:
            scores.append(0.1 + max(0.0, _size(table, obj)))
        elif obj.zone == terms.BATTLEFIELD:
            scores.append(-0.1 - _size(table, obj) + (0.05 if obj.tapped else 0.0))
        elif is_cost:
            scores.append(-0.1 - reading(obj.now.abilities).from_graveyard)
        else:
            scores.append(hand.gain(obj) + 0.02 * _size(table, obj))
    order = _by_rank(scores, objects)
    wanted = len([score for score in scores if score > 0.0])
    answers = [_filled(question, order, wanted)]
    if question.kind == "bottom":
        return answers
    if is_copied:
        return [
            _filled(question, [place], 1) for place in _unlike(objects, order[: wanted or 1], 3)
        ]
    largest = _by_rank([_size(table, obj) for obj in objects], objects)
    firsts = _unlike(objects, order, _MOST_TRIED - 2) + _unlike(
        objects, largest, 5 if is_search else 3
    )
    if is_search:
        firsts += _unlike(objects, [place for place in largest if _attacks_now(objects[place])], 2)
    if question.high > 1:
        firsts = firsts[:3] if wanted < len(objects) else []
        answers.append(_filled(question, largest, question.high))
    answers += [_filled(question, [place, *order], max(1, wanted)) for place in firsts]
    if not is_search and question.is_complete([]):
        answers.append([])
    return _without_repeats([sorted(answer) for answer in answers])


def _attacks_now(card: Obj) -> bool:
    """Whether it could add to the attack in the turn that it enters."""
    return card.has(terms.HASTE) or reading(card.now.abilities).acts_before_combat


def _scried_away(table: Table, question: Question, lessons: Lessons) -> list[int]:
    hand = Hand(table, Board(table, table.seat), table.held, lessons)
    cards = [table.offered(option) for option in question.items]
    away = [at for at, card in enumerate(cards) if card and not _is_worth_drawing(hand, card)]
    return _filled(question, away, len(away))


def _is_worth_drawing(hand: Hand, card: Obj) -> bool:
    if hand.mana < 3 and land_face(hand.table, card) is not None:
        return True
    if hand.is_seeking():
        digs = reading(card.now.abilities).digs and card.now.mana_value <= min(2, hand.mana)
        return digs or hand.advance(card) > 0.3 or hand.gain(card) > _BETTER_THAN_SEEKING
    return hand.gain(card) >= _WORTH_DRAWING + (1.0 if hand.mana < 3 else 0.0)


def _best_last(table: Table, question: Question, lessons: Lessons) -> list[int]:
    """An order for cards that go on top of a library."""
    hand = Hand(table, Board(table, table.seat), table.held, lessons)
    cards = [table.offered(option) for option in question.items]
    return _ranked([0.0 if card is None else -hand.gain(card) for card in cards])


def _share(question: Question) -> list[int]:
    """Lethal damage for each creature that can be killed, and none wasted on the others."""
    division = question.division
    if division is None or division.overflow:
        return question.default()
    obj = division.among[question.share]
    if not obj.is_type(CREATURE) or obj.controller == question.player:
        return [len(question.items) // 2]
    lethal = division.lethal[question.share] or obj.now.toughness - obj.damage
    for place, option in enumerate(question.items):
        if option.number >= lethal:
            return [place]
    return [0]


def _colors(table: Table, question: Question) -> list[float]:
    """For mana, what the hand lacks. Otherwise, the color of most of the opponents' things."""
    source = question.source
    for_mana = question.kind == "mana" or (source is not None and bool(source.now.abilities.mana))
    sources, wanted = Board(table, table.seat).sources, table.at_hand()
    own = wanted + table.graveyard(table.seat)
    theirs = [obj for obj in table.battlefield + table.stack if obj.controller != table.seat]
    scores: list[float] = []
    for option in question.items:
        colors = 0
        for letter in option.detail:
            colors |= LETTERS.get(letter, 0)
        if for_mana:
            lack = 0.0 if question.kind == "mana" else colors_gain(wanted, sources, colors)
            uses = [card for card in own if card.now.colors & colors]
            scores.append(lack + sum([0.3 if card in wanted else 0.05 for card in uses], 0.0))
        else:
            threats = [obj for obj in theirs if obj.now.colors & colors]
            scores.append(sum([_threat(obj) for obj in threats], 0.0))
    return scores


def _threat(obj: Obj) -> float:
    if obj.zone == terms.STACK:
        return 10.0
    return 1.0 + (min(obj.now.power, 20) if obj.attacking != NOBODY else 0)


def _names(table: Table, question: Question) -> list[float]:
    """Naming a card mostly hinders it: so, what an opponent has been seen to have."""
    seen = table.battlefield + table.glimpsed()
    for seat in table.opponents():
        seen = seen + table.graveyard(seat)
    weights: dict[str, float] = {}
    for obj in seen:
        now = obj.now
        weight = 3.0 * len(now.abilities.activated) + 2.0 * (obj.zone == terms.HAND)
        weight += 0.0 if now.types & LAND else 0.5
        weight *= -2.0 if obj.controller == table.seat else 1.0
        weights[now.name] = weights.get(now.name, 0.0) + weight
    return [weights.get(option.detail, 0.0) if option.detail else 0.1 for option in question.items]


def _types(table: Table, question: Question) -> list[float]:
    """The subtype that the most of its own cards have, or the land type that its hand lacks."""
    sources = Board(table, table.seat).sources
    counts = {
        name: colors_gain(table.at_hand(), sources, 1 << place)
        for place, name in enumerate(BASIC_LAND_TYPES)
    }
    for obj in table.battlefield + table.at_hand():
        if obj.controller == table.seat and not obj.now.types & LAND:
            for subtype in obj.now.subtypes:
                counts[subtype] = counts.get(subtype, 0.0) + 1.0
    return [counts.get(option.detail, 0.0) for option in question.items]
