"""What differs between a play with all the cards and the plays that each lack one."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby, pairwise

from manypaths.catalog import rulebook
from manypaths.engine.state.trace import REASONS, Kind
from manypaths.explain.asking.playing import Play, Table
from manypaths.explain.asking.sketches import Sketch
from manypaths.model import terms
from manypaths.model.card import Card
from manypaths.scenarios import story
from manypaths.scenarios.story import Line

MOST_RULES = 5
# The events that a player would call a result, the weightiest first.
RESULTS: tuple[Kind, ...] = (
    "win", "lose", "game over", "loop", "counter", "die", "leave", "characteristics", "control",
    "copy", "create", "trigger", "lose life", "damage", "gain life", "put counters", "draw",
    "move", "enter", "add mana", "discard", "mill", "phase", "untap", "tap", "sacrifice",
    "destroy", "attach", "assign", "search", "turn order", "status", "cast", "effect",
)  # fmt: skip
# A move that only these forbid was badly arranged: its card is gone, or it is not the time.
_MISARRANGED = {
    "104.1", "115.1", "115.2", "117.1a", "117.1b", "302.1", "305.1", "307.1", "301.1", "303.1",
    "306.1", "506.2", "508.1", "508.1a", "508.8", "509.1", "509.1a", "601.2c", "601.2h", "601.3",
    "602.2", "602.5d", "606.3", "113.6", "107.5", "118.3", "800.4a",
}  # fmt: skip
# Rules that are cited all the time, and that nobody asks about.
COMMONPLACE = {
    "104.2a", "107.5", "111.2", "115.1", "118.3", "118.3a", "119.3", "120.3", "120.3a", "121.1",
    "122.1", "510.1a", "510.2", "601.2", "601.2c", "601.2h", "602.2", "603.2", "608.2", "611.2",
    "701.7a", "704.5d", "704.5g", "704.5n",
}  # fmt: skip
# These say only what kind of effect it is, which the card's own words show.
_GENERIC = {
    "101.2", "603.6a", "613.1b", "613.1d", "613.1e", "613.1f", "613.4a", "613.4b", "613.4c",
    "614.1", "614.1a", "614.1c", "614.1d", "615.1", "701.8a",
}  # fmt: skip
_AVERTABLE = ("forbid", "replace", "prevent")
_MANY = 20  # lines
_DYING = "700.4"
_OF_MOVING = ("400.7", _DYING)  # cited whenever something moves or dies
_TIMESTAMPS = "613.7"


@dataclass(frozen=True)
class Contrast:
    """`new` lines need more than one of the cards, and `lost` ones are undone by their meeting.

    `missing` has, by each card's name, the lines that come a different number of times without it.
    Of the new ones, the `usual` would have come with any plain card as well.
    """

    sketch: Sketch
    cards: list[Card]
    play: Play
    new: list[Line]
    lost: list[Line]
    missing: dict[str, list[Line]]
    usual: list[Line]

    @property
    def lines(self) -> list[Line]:
        """All that is worth telling of the play."""
        is_asked = any(move.step == terms.DRAW_STEP for move in self.sketch.moves)
        return _telling(self.play.lines, is_asked)

    @property
    def names(self) -> set[str]:
        return {face.name for card in self.cards for face in card.faces}

    def reasons(self) -> list[Line]:
        """Those that need the cards together, the best first; with none, those of either card."""
        lines = [line for line in self.play.lines if line.is_deciding and not is_everyday(line)]
        props = {
            piece.name for piece in self.sketch.pieces if piece.made_up and piece.zone == terms.HAND
        }
        lines = [
            line
            for line in lines
            if line.kind != "near miss" or not any(name in line.text for name in props)
        ]
        triggered = {line.who for line in self.play.lines if line.kind == "trigger"}
        lines = [
            line
            for line in lines
            if line.kind != "no trigger" or line.cause or line.who not in triggered
            if line.kind != "near miss" or line.who not in triggered
        ]
        shown = [line for line in lines if line in self.new] or self._own(lines)
        found = story.reasons(shown + [line for line in self.play.lines if line.kind == "refuse"])
        return sorted(found, key=lambda line: -self._interest(line))

    def averted(self) -> list[Line]:
        """What one card would have forbidden or replaced, but for the other."""
        return [line for line in self.lost if line.kind in _AVERTABLE and not is_everyday(line)]

    def _own(self, lines: list[Line]) -> list[Line]:
        return [line for line in lines if self.names & {line.who, line.what, line.cause}]

    def _interest(self, reason: Line) -> float:
        """From 0 to 1: how likely a reason is to be the point of a question about these cards."""
        rarity = 1 - REASONS.index(reason.kind) / len(REASONS) / 2
        is_of_stand_in = reason.kind == "layers" and reason.what not in self.names
        rarity *= 0.6 if reason in self.usual else 1
        rarity *= 0.3 if reason.kind == "near miss" else 1
        return rarity * max(map(_interest_of, reason.rules), default=0) * (1 - is_of_stand_in / 3)

    def rules(self) -> list[str]:
        """Those that decide it, the best first."""
        worth: dict[str, float] = {}

        def count(rules: list[str], weight: float) -> None:
            for rule in map(defining, rules):
                worth[rule] = max(worth.get(rule, 0), weight * _interest_of(rule))

        for line in self.reasons():
            count(line.rules, 1 + self._interest(line))
        left = {line.what for line in self.new if line.kind == "leave"}
        if any(line.kind == "die" and line.what in left for line in self.lost):
            count([_DYING], 1.5)
        own = [
            line
            for line in self._own(self.play.lines)
            if line.is_deciding or line.kind == "trigger"
        ]
        for lines, weight in (
            (self.new, 1),
            (by_weight(self.lost), 0.8),
            (self.averted(), 0.8),
            (own, 0.7),
            (self.lines, 0.2),
        ):
            for line in lines:
                cited = [rule for rule in line.rules if line.is_deciding or rule not in _OF_MOVING]
                count(cited, weight * (1 if line.is_deciding else _weight(line)))
        count(self.orders(), 1)
        ranked = sorted(worth, key=lambda rule: -worth[rule])
        return [rule for rule in ranked if worth[rule] > worth[ranked[0]] / 8][:MOST_RULES]

    def orders(self) -> list[str]:
        """The rules by which the cards' effects or abilities were put in an order."""
        lines = self.play.lines
        is_replaced = any(line.kind == "order" for line in lines)
        runs = [
            list(run) for kind, run in groupby(lines, lambda line: line.kind) if kind == "trigger"
        ]
        together = any(len({line.who for line in run} & self.names) > 1 for run in runs)
        return ["616.1"] * is_replaced + ["603.3b"] * together

    def features(self) -> dict[str, float]:
        """What it shows, each thing with how likely that is to be what was asked."""
        results: dict[str, float] = {line.kind: _weight(line) for line in by_weight(self.new)}
        undone = {f"no {line.kind}": 1.5 * _weight(line) for line in by_weight(self.lost)}
        undone |= {f"no {line.kind}": 1 for line in self.averted()}
        undone.pop("no characteristics", None)  # it has others instead
        shown = {name: weight * self._surprise() for name, weight in {**results, **undone}.items()}
        for line in reversed([line for line in self.reasons() if line in self.new]):
            rules = [rule for rule in line.rules if _interest_of(rule) == 1] or line.rules[:1]
            shown |= dict.fromkeys(rules, 4 * self._interest(line) / (1 + self._is_duel()))
            if _TIMESTAMPS in line.rules and line.what in self.names:
                shown[line.text] = 2  # the other order is worth telling too
        causes = {line.cause for line in self.play.lines if line.is_deciding}
        if shown and len(causes & self.names) > 1:
            shown["both apply"] = 2
        if len(self.new) > _MANY:
            shown["much happens"] = 2
        spoken_of = {line.what for line in self.play.lines}
        if any(piece.understudy and piece.name in spoken_of for piece in self.sketch.pieces):
            shown["one is aimed at the other"] = 0.3 * self._surprise()
        return shown

    def _surprise(self) -> float:
        """Any card fares otherwise than a plain one would, and most of all in a fight."""
        if not any(piece.understudy for piece in self.sketch.pieces):
            return 1
        return 0.15 if self._is_duel() else 0.5

    def is_aimed(self) -> bool:
        """Whether one of the cards targets another."""
        moves = [
            move for move in self.sketch.moves if move.pieces and move.pieces[0].card in self.cards
        ]
        return any(
            move.verb != "block"
            and target.card in self.cards
            and not target.is_same(move.pieces[0])
            for move in moves
            for target in move.targets
        )

    def _is_duel(self) -> bool:
        blocks = [move for move in self.sketch.moves if move.verb == "block"]
        return any(not move.pieces[0].made_up and not move.targets[0].made_up for move in blocks)

    def is_misarranged(self) -> bool:
        refusals = [line for line in self.play.lines if line.kind == "refuse"]
        has_waited = any("wait" in self.play.moves[at].modifiers for at in self.play.refused)
        return has_waited or any(
            line not in self.new or _MISARRANGED.issuperset(line.rules) for line in refusals
        )


def defining(rule: str) -> str:
    """A keyword's own number is only a heading, and its first subrule says what it does."""
    is_heading = rule in rulebook.keyword_rules().values()
    return f"{rule}a" if is_heading and f"{rule}a" in rulebook.cited_fingerprints() else rule


def _interest_of(rule: str) -> float:
    return 0.2 if rule in COMMONPLACE else 0.65 if rule in _GENERIC else 1


def _weight(line: Line) -> float:
    """From 1 for the weightiest kind of result, down to about a half."""
    return 1 - RESULTS.index(line.kind) / len(RESULTS) / 2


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
        return Contrast(sketch, cards, play, lines, [], {}, [])
    absent = [[card] for card in cards] + [cards]
    others = [_lines_without(table, sketch, gone) for gone in absent]
    if None in others:
        return None
    *lacking, bare = [Counter(map(_key, found or [])) for found in others]
    counts = Counter(map(_key, lines))
    needs = Counter(key for other in lacking for key in counts - other)
    undone = Counter(key for other in lacking for key in other - counts)
    names = [face.name for card in cards for face in card.faces]
    new = [line for line in lines if needs[_key(line)] > 1 and not _is_only_repeated(line, lacking)]
    new = [line for line in lines if line in new or _joins(line, names)]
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
    usual = [line for line in new if needs[_key(line)] < 2]
    return Contrast(sketch, cards, play, new, lost, missing, usual)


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


def _telling(lines: list[Line], with_turns_draw: bool = False) -> list[Line]:
    """Not a cost of tapping, nor the draw for the turn."""
    return [
        line
        for before, line in pairwise([*lines[:1], *lines])
        if line.is_deciding or line.kind in RESULTS
        if line.rules != ["107.5"]
        if with_turns_draw or not (line.kind == "draw" and before.kind == "step")
    ]


def _key(line: Line) -> str:
    """A life total is left out, since it carries every earlier difference."""
    is_total = line.kind in ("gain life", "lose life")
    return f"{line.kind} {line.who} {line.amount}" if is_total else line.text


def _is_only_repeated(line: Line, lacking: list[Counter[str]]) -> bool:
    """Whether it is a reason that one of the cards has by itself, though less often."""
    return line.is_deciding and any(_key(line) in other for other in lacking)


def _joins(line: Line, names: list[str]) -> bool:
    """Whether it gives one card as the reason for what became of another."""
    return line.is_deciding and len({line.cause, line.who, line.what}.intersection(names)) > 1


def _renamed(line: Line, old: str, new: str) -> Line:
    def renamed(text: str) -> str:
        return re.sub(rf"{re.escape(old)}(?! ?\d)", lambda _: new, text)

    return replace(line, text=renamed(line.text), who=renamed(line.who), what=renamed(line.what))


def is_everyday(line: Line) -> bool:
    return COMMONPLACE.issuperset(line.rules)
