"""What differs between a play with all the cards and the plays that each lack one."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise

from manypaths.engine.state.trace import REASONS, Kind
from manypaths.explain.asking.playing import Play, Table
from manypaths.explain.asking.sketches import Sketch
from manypaths.model.card import Card
from manypaths.scenarios import story
from manypaths.scenarios.story import Line

MOST_RULES = 5
# The events that a player would call a result, the weightiest first.
RESULTS: tuple[Kind, ...] = (
    "win", "lose", "game over", "loop", "counter", "die", "sacrifice", "characteristics", "control",
    "copy", "create", "trigger", "damage", "lose life", "gain life", "put counters", "draw",
    "move", "enter", "add mana", "discard", "mill", "phase", "untap", "tap", "attach", "assign",
    "search", "turn order", "status", "cast", "effect", "pay",
)  # fmt: skip
# A move that only these forbid was badly arranged: its card is gone, or it is not the time.
_MISARRANGED = {
    "104.1", "115.1", "115.2", "117.1a", "117.1b", "302.1", "305.1", "307.1", "301.1", "303.1",
    "306.1", "506.2", "508.1", "508.1a", "508.8", "509.1", "509.1a", "601.2c", "601.2h", "601.3",
    "602.2", "602.5d", "606.3", "113.6", "107.5", "118.3", "800.4a",
}  # fmt: skip
# Rules that are cited all the time, and that nobody asks about.
COMMONPLACE = {
    "104.2a", "107.5", "111.2", "118.3", "118.3a", "119.3", "120.3", "120.3a", "121.1", "122.1",
    "400.7", "510.2", "601.2", "601.2c", "601.2h", "602.2", "603.2", "608.2", "611.2", "701.7a",
    "704.5d", "704.5g", "704.5n",
}  # fmt: skip
_DYING = "700.4"


@dataclass(frozen=True)
class Contrast:
    """`new` lines need more than one of the cards, and `lost` ones are undone by their meeting.

    `missing` has, by each card's name, the lines that come a different number of times without it.
    """

    sketch: Sketch
    cards: list[Card]
    play: Play
    new: list[Line]
    lost: list[Line]
    missing: dict[str, list[Line]]

    @property
    def lines(self) -> list[Line]:
        """All that is worth telling of the play."""
        return _telling(self.play.lines)

    @property
    def names(self) -> set[str]:
        return {face.name for card in self.cards for face in card.faces}

    def reasons(self) -> list[Line]:
        """Those that need the cards together, the best first; with none, those of either card."""
        lines = [line for line in self.play.lines if line.is_deciding and not is_everyday(line)]
        own = [line for line in lines if self.names & {line.who, line.what, line.cause}]
        return story.reasons([line for line in lines if line in self.new] or own)

    def rules(self) -> list[str]:
        """Those that decide it, the best first."""
        moved = {line.what for line in self.new if line.kind == "move"}
        is_death_undone = any(line.kind == "die" and line.what in moved for line in self.lost)
        own = [line for line in self.play.lines if self.names & {line.who, line.what, line.cause}]
        ranked = story.deciding_rules(self.reasons()) + [_DYING] * is_death_undone
        ranked += story.deciding_rules([*by_weight(self.new), *self.new])
        ranked += story.deciding_rules([*by_weight(self.lost), *self.lost])
        ranked += story.deciding_rules([it for it in own if it.is_deciding or it.kind == "trigger"])
        if not ranked:
            ranked = story.deciding_rules(self.play.lines)
        telling = sorted(dict.fromkeys(ranked), key=lambda rule: rule in COMMONPLACE)
        return telling[:MOST_RULES]

    def features(self) -> dict[str, float]:
        """What it shows, each thing with how likely that is to be what was asked."""
        results = {line.kind: _weight(line) for line in by_weight(self.new)}
        undone = {f"no {line.kind}": 1.5 * _weight(line) for line in by_weight(self.lost)}
        shown = {name: weight * self._surprise() for name, weight in {**results, **undone}.items()}
        for line in self.new:
            if line.is_deciding and not is_everyday(line):
                rarity = 1 - REASONS.index(line.kind) / len(REASONS)
                shown[f"{line.kind} {line.rules}"] = 2 + 2 * rarity
        causes = {line.cause for line in self.play.lines if line.is_deciding}
        if shown and len(causes & self.names) > 1:
            shown["both apply"] = 2.5
        if any(piece.understudy for piece in self.sketch.pieces):
            shown["one is aimed at the other"] = 0.3 * self._surprise()
        return shown

    def _surprise(self) -> float:
        """Any card fares otherwise than a plain one would, and most of all in a fight."""
        if not any(piece.understudy for piece in self.sketch.pieces):
            return 1
        return 0.15 if any(move.verb == "block" for move in self.sketch.moves) else 0.6

    def is_misarranged(self) -> bool:
        refusals = [line for line in self.play.lines if line.kind == "refuse"]
        has_waited = any("wait" in self.play.moves[at].modifiers for at in self.play.refused)
        return has_waited or any(
            line not in self.new or _MISARRANGED.issuperset(line.rules) for line in refusals
        )


def _weight(line: Line) -> float:
    return 1 - RESULTS.index(line.kind) / len(RESULTS)


def by_weight(lines: list[Line]) -> list[Line]:
    return sorted((line for line in lines if line.kind in RESULTS), key=_weight, reverse=True)


def contrast(table: Table, sketch: Sketch, cards: list[Card]) -> Contrast | None:
    """None if it can't be played. With one card, all that happens is its doing."""
    first = sketch.first_player()
    play = table.play(sketch, first)
    if play is None:
        return None
    lines = _telling(play.lines)
    if len(cards) < 2:
        return Contrast(sketch, cards, play, lines, [], {})
    absent = [[card] for card in cards] + [cards]
    others = [_lines_without(table, sketch, gone) for gone in absent]
    if None in others:
        return None
    *lacking, bare = [Counter(map(_key, found or [])) for found in others]
    counts = Counter(map(_key, lines))
    needs = Counter(key for other in lacking for key in counts - other)
    undone = Counter(key for other in lacking for key in other - counts)
    names = [face.name for card in cards for face in card.faces]
    new = [line for line in lines if needs[_key(line)] > 1 or _joins(line, names)]
    missing = {
        card.name: [line for line in found or [] if other[_key(line)] != counts[_key(line)]]
        for card, found, other in zip(cards, others, lacking, strict=False)
    }
    lost = [
        line
        for found in missing.values()
        for line in found
        if undone[_key(line)] > (bare[_key(line)] > counts[_key(line)])
    ]
    return Contrast(sketch, cards, play, new, lost, missing)


def _lines_without(table: Table, sketch: Sketch, cards: list[Card]) -> list[Line] | None:
    """Where an understudy has played a card's part, they are told as if the card had."""
    play = table.play(reduce(Sketch.without, cards, sketch), sketch.first_player())
    if play is None:
        return None
    lines = _telling(play.lines)
    for piece in sketch.pieces:
        if piece.card in cards and piece.understudy is not None:
            lines = [_renamed(line, piece.understudy.name, piece.name) for line in lines]
    return lines


def _telling(lines: list[Line]) -> list[Line]:
    """Not a cost of tapping, nor the draw for the turn."""
    return [
        line
        for before, line in pairwise([*lines[:1], *lines])
        if line.is_deciding or line.kind in RESULTS
        if line.rules != ["107.5"] and not (line.kind == "draw" and before.kind == "step")
    ]


def _key(line: Line) -> str:
    """A life total carries every earlier difference, and which mana is paid is no matter."""
    if line.kind == "pay":
        return f"{line.who} pays {line.text.count('{')}"
    is_total = line.kind in ("gain life", "lose life")
    return f"{line.kind} {line.who} {line.amount}" if is_total else line.text


def _joins(line: Line, names: list[str]) -> bool:
    """Whether it gives one card as the reason for what became of another."""
    return line.is_deciding and len({line.cause, line.who, line.what}.intersection(names)) > 1


def _renamed(line: Line, old: str, new: str) -> Line:
    def renamed(text: str) -> str:
        return re.sub(rf"{re.escape(old)}(?! ?\d)", lambda _: new, text)

    return replace(line, text=renamed(line.text), who=renamed(line.who), what=renamed(line.what))


def is_everyday(line: Line) -> bool:
    return COMMONPLACE.issuperset(line.rules)
