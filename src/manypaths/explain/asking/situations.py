"""Choosing, of all the situations that were played, the few that are worth telling."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from manypaths.explain.asking import wording
from manypaths.explain.asking.contrasts import Contrast, contrast
from manypaths.explain.asking.playing import Table
from manypaths.explain.asking.sketches import Piece, Preference, Sketch
from manypaths.model.card import Card
from manypaths.scenarios import documents

MOST_SITUATIONS = 3
MOST_PLAYS = 150  # for one question; a count, so that the answer is the same on any machine
_WHETHER = {"True": "yes", "False": "no"}
_WORTH_TELLING = 0.6
_EACH_MOVE = 0.75  # multiplies a situation's worth, for each move but one at the other card


@dataclass(frozen=True)
class Situation:
    """One play. `rules` decide it, and `scenario` is a file's text, which passes the judge.

    It is `as_asked` if the question described it, and otherwise was made from the cards.
    """

    title: str
    answer: str
    rules: list[str]
    scenario: str
    assumed: list[str]
    as_asked: bool = False


def tried(
    table: Table, sketches: Iterable[Sketch], cards: list[Card], plays: int
) -> list[Contrast]:
    """The sketches that could be played as they were meant, until so many plays have been made."""
    found, last = [], len(table.played) + plays
    for sketch in sketches:
        if len(table.played) >= last:
            break
        result = contrast(table, sketch, cards)
        if result is not None and not result.is_misarranged():
            found.append(result)
    return found


def most_telling(contrasts: list[Contrast], asked: list[Contrast]) -> list[Contrast]:
    """Each is the one that shows most, and most simply, of what those before it have not."""
    chosen = list(asked)

    def worth(candidate: Contrast) -> float:
        seen = {feature for earlier in chosen for feature in earlier.features()}
        told = [line for earlier in chosen for line in earlier.new + earlier.lost]
        if chosen and all(line in told for line in candidate.new + candidate.lost):
            return 0
        fresh = [weight for name, weight in candidate.features().items() if name not in seen]
        total = sum(weight / place for place, weight in enumerate(sorted(fresh, reverse=True), 1))
        moves = candidate.sketch.moves
        is_odd = any(move.responds for move in moves) and len({move.side for move in moves}) == 1
        return total * math.pow(_EACH_MOVE, len(moves) + is_odd / 2 - candidate.is_aimed())

    while contrasts and len(chosen) < MOST_SITUATIONS:
        best = max(contrasts, key=worth)
        if worth(best) < (_WORTH_TELLING if chosen else 1e-9):
            break
        chosen.append(best)
    return chosen[len(asked) :]


def most_different(contrasts: list[Contrast]) -> list[Contrast]:
    """Of one card's uses, the first few that each show something more. Merely entering is last."""
    chosen: list[Contrast] = []
    for candidate in sorted(contrasts, key=_only_enters):
        seen = {line.text for earlier in chosen for line in earlier.new}
        if any(line.text not in seen for line in candidate.new):
            chosen.append(candidate)
    return chosen[:MOST_SITUATIONS]


def _only_enters(found: Contrast) -> bool:
    return all(line.kind in ("cast", "enter") for line in found.new)


def situation(
    table: Table, found: Contrast, left_open: list[str] | None = None, lead: str = ""
) -> Situation | None:
    """None unless its scenario passes. One that was told comes with what was `left_open`,
    and its answer may have a `lead`.
    """
    as_asked = left_open is not None
    if not as_asked:
        found = _simplified(table, found)
    title, rules = wording.title(found.sketch, table.players), found.rules()
    said = [lead, wording.answer(found, as_asked, lead), *_other_orders(table, found)]
    answer = " ".join(filter(None, said))
    data = found.play.written(title, rules)
    if not table.passes(data):
        return None
    scenario = documents.write(data)
    assumed = list(left_open or [])
    assumed += [_made_up(piece) for piece in found.sketch.pieces if piece.made_up]
    if found.sketch.reserves or any(move.cost for move in found.sketch.moves):
        assumed.append("There are lands enough, and some to spare")
    assumed += _answers(found) + found.play.director.assumed
    tidy = _renumbering(found.sketch)
    assumed = [tidy(text) for text in dict.fromkeys(assumed)]
    return Situation(tidy(title), tidy(answer), rules, tidy(scenario), assumed, as_asked)


def _renumbering(sketch: Sketch) -> Callable[[str], str]:
    """Stand-ins are numbered over all that was tried; in one situation, they count from one."""
    names: dict[str, str] = {}
    seen = Counter[str]()
    for name in dict.fromkeys(piece.name for piece in sketch.pieces if piece.made_up):
        stem = name.rstrip(" 0123456789")
        seen[stem] += 1
        names[name] = stem + f" {seen[stem]}" * (seen[stem] > 1)
    pattern = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "^$")
    return lambda text: pattern.sub(lambda found: names.get(found[0], found[0]), text)


def _simplified(table: Table, found: Contrast) -> Contrast:
    """Without any of its stand-ins, or without those that take no part, if it shows the same."""
    hosts = [piece.host for piece in found.sketch.pieces if piece.host is not None]
    spare = [
        piece
        for piece in found.sketch.pieces
        if piece.made_up and not any(map(piece.is_same, hosts))
    ]
    told = " ".join(
        line.text for line in found.lines + found.lost if line.kind != "characteristics"
    )
    for dropped in (spare, [piece for piece in spare if piece.name not in told]):
        sketch = found.sketch
        for piece in dropped:
            sketch = sketch.recast(piece, None)
        simpler = contrast(table, sketch, found.cards)
        if simpler is not None and not simpler.is_misarranged() and _shows_as_much(simpler, found):
            return simpler
    return found


def _shows_as_much(simpler: Contrast, found: Contrast) -> bool:
    chief = [line for line in found.reasons()[:2] if line in found.new]
    if chief:
        return all(line in simpler.new for line in chief)
    return (simpler.new, simpler.lost) == (found.new, found.lost)


def _other_orders(table: Table, found: Contrast) -> list[str]:
    """Where a player puts the cards' effects in order, what another order comes to."""
    if not found.orders():
        return []
    usual = {line.text for line in found.play.lines}
    for card in found.cards:
        name = next(piece.name for piece in found.sketch.pieces if piece.card is card)
        orders = tuple(Preference(side, {"order": [name]}) for side in (0, 1))
        sketch = replace(found.sketch, preferences=orders + found.sketch.preferences)
        play = table.play(sketch, sketch.first_player())
        lines = [] if play is None else play.lines
        if other := wording.happenings(
            [line for line in lines if not line.is_deciding and line.text not in usual]
        ):
            return [f"The order is a choice, and with {name} first it goes otherwise: {other}"]
    return []


def _made_up(piece: Piece) -> str:
    card = piece.made_up or {}
    facts = [card.get(key, "") for key in ("cost", "type", "pt")]
    text = card.get("text", "").replace("\n", "; ")
    return f"{piece.name} is made up: {' '.join(filter(None, facts))}" + f", “{text}”" * bool(text)


def _answers(found: Contrast) -> list[str]:
    """The prepared answers that were used."""
    play = found.play
    first = next(iter(play.data["players"]))
    return [
        f"{step.get('by', first)} chooses {_WHETHER.get(str(step['choose']), step['choose'])}"
        for at, step in enumerate(play.data["script"])
        if "choose" in step and at not in play.needless
    ]
