"""Making a claim of what a search has found: the least that it needs, and a scenario to show it."""

from dataclasses import dataclass, replace
from typing import Any

from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import Director
from manypaths.engine.continuous import layers
from manypaths.engine.errors import BoundError
from manypaths.engine.events import zones
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.engine.state.position import CEASED
from manypaths.engine.turn import loops, stock
from manypaths.engine.turn.following import Follower
from manypaths.engine.turn.shortcuts import Loop
from manypaths.engine.turn.stock import Item
from manypaths.model import terms
from manypaths.model.mana import ALL_TYPES, letters
from manypaths.planning.combos.settings import (
    CREATURE,
    FILLER,
    LAND,
    PLAYER,
    SPELL,
    Placement,
    Setting,
)
from manypaths.planning.looping import Find
from manypaths.scenarios import documents, plays
from manypaths.scenarios.documents import Data
from manypaths.scenarios.judging import judge_text
from manypaths.scenarios.names import Names
from manypaths.scenarios.scribe import NotAlikeError, Scribe, spell

WIN = "win the game"
DRAW = "a draw, unless something else breaks the loop"
_SEAT = 0
_ROUNDS = 20
_ROUNDS_TO_WIN = 100
_FEWEST_ROUNDS = 4
_MOST_NEW_OBJECTS = 400  # after which no more rounds are shown
_UNBOUNDED = {
    "mana": "mana", "counters": "counters", "permanents": "tokens", "power": "power",
    "toughness": "toughness", "turns": "turns", "entered": "permanents entering",
    "died": "permanents dying", "cast": "spells cast", "copied": "spells copied",
}  # fmt: skip


@dataclass(frozen=True)
class Line:
    """`gain` is that of one round of a loop, and `needs` is where everything has to begin."""

    cards: list[str]
    results: list[str]
    gain: list[str]
    needs: list[str]
    scenario: str


class Claim:
    """A find, with the position that it was made in, which `trim` takes what is not needed from."""

    def __init__(self, setting: Setting, start: State, find: Find) -> None:
        self.setting = setting
        self.start = start
        self.line = find.line
        self.loop = find.loop

    @property
    def cards(self) -> list[str]:
        return [placement.card.name for placement in self.setting.placements]

    def _holds(self, start: State, line: list[Answer]) -> bool:
        g, loop = start.fork(), self.loop
        try:
            if not Follower(g, line).play(_SEAT, "" if loop is None else loop.stage):
                return False
        except BoundError:
            return False
        if loop is None or g.over:
            return loop is None and g.winner == _SEAT
        trial = Loop(_SEAT, loop.stage, loop.line, loop.first_new)
        return trial.goes_on(g) and trial.gains.keys() >= loop.gains.keys()

    def _does_without(self, objects: list[Obj], line: list[Answer] | None = None) -> bool:
        g, line = self.start.fork(), self.line if line is None else line
        for obj in objects:
            zones.depart(g, g.objects[obj.id], CEASED)
        layers.refresh(g)
        if not self._holds(g, line):
            return False
        self.start, self.line = g, line
        return True

    def _named(self, name: str, seat: int, zone: terms.Zone) -> list[Obj]:
        cards = [obj for obj in self.start.zone(zone, seat) if obj.owner == seat]
        return [obj for obj in cards if obj.card is not None and obj.card.name == name]

    def drop_idle_cards(self) -> None:
        for placement in self.setting.placements:
            faces = [face.name for face in placement.card.faces]
            rest = [
                action
                for action in self.line
                if not any(_speaks_of(action, name) for name in faces)
            ]
            if self._does_without(
                self._named(placement.card.name, _SEAT, placement.zone)[:1], rest
            ):
                kept = tuple(other for other in self.setting.placements if other is not placement)
                self.setting = replace(self.setting, placements=kept)

    def trim(self) -> None:
        spares: list[tuple[str, list[Obj]]] = [
            ("opposing", self._named(CREATURE, 1, terms.BATTLEFIELD)),
            ("creatures", self._named(CREATURE, _SEAT, terms.BATTLEFIELD)),
            ("spells", self._named(SPELL, _SEAT, terms.HAND)),
            ("in_hand", self._named(FILLER, _SEAT, terms.HAND)),
            ("lands", self._named(LAND, _SEAT, terms.BATTLEFIELD)),
        ]
        for what, objects in spares:
            stride = len(objects)
            while objects and stride:
                if stride <= len(objects) and self._does_without(objects[-stride:]):
                    del objects[-stride:]
                else:
                    stride //= 2
            left: dict[str, Any] = {what: len(objects)}
            self.setting = replace(self.setting, **left)
        self.setting = replace(
            self.setting, placements=tuple(map(self._with_fewest_counters, self.setting.placements))
        )

    def _with_fewest_counters(self, placement: Placement) -> Placement:
        for kind, most in placement.counters.items():
            for number in range(1, most):
                g = self.start.fork()
                for obj in self._named(placement.card.name, _SEAT, placement.zone)[:1]:
                    g.objects[obj.id].set_counters(kind, number)
                layers.refresh(g)
                if self._holds(g, self.line):
                    self.start = g
                    return replace(placement, counters={kind: number})
        return placement

    def results(self) -> list[str]:
        if self.loop is None:
            return [WIN]
        return list(dict.fromkeys(_result(item, size) for item, size in self.loop.gains.items()))

    def written(self, names: Names) -> Line | None:
        """None unless the judge agrees."""
        g, loop = self.start.fork(), self.loop
        scribe = Scribe(g, names, self.line)
        scribe.play(_SEAT, "" if loop is None else loop.stage)
        script, results, gain = spell(scribe.take_steps()), self.results(), []
        expected: Data = {}
        if loop is not None:
            gain = loop.gains_in_words(g)
            results += [DRAW] if _is_a_draw(g, loop) else []
            script += _repeated(scribe, loop)
            expected = {} if g.over else _expectations(g, self.start, loop, names)
        if g.winner == _SEAT:
            expected["winner"] = PLAYER
            results = list(dict.fromkeys([*results, WIN]))
        scenario = documents.write(
            self.setting.position() | {"script": [*script, {"expect": expected}]}
        )
        if not expected or judge_text(scenario)[0].status != "passed":
            return None
        return Line(self.cards, results, gain, self.setting.needs(), scenario)


def _speaks_of(answer: Answer, name: str) -> bool:
    return name in answer.prompt or (answer.is_action() and answer.options[0].name == name)


def _result(item: Item, amount: int) -> str:
    what, seat, name = item
    if what == "life":
        return "infinite life" if amount > 0 else "infinite damage or loss of life"
    if what == "library":
        whose = "your" if seat == _SEAT else "an opponent's"
        return f"infinite cards drawn, milled or exiled, until {whose} library runs out"
    kind = f"{name.partition('|')[0]} " if what == "counters" else ""
    return f"infinite {kind}{_UNBOUNDED[what]}"


def _is_a_draw(real: State, loop: Loop) -> bool:
    """Whether the engine finds that the loop is of mandatory actions (104.4b)."""
    if any(answer.is_action() for answer in loop.line):
        return False
    g = real.fork()
    g.director, g.resolutions = Director(), 0
    try:
        while g.stack and not g.over and not loops.is_time_to_look(g.resolutions):
            plays.resolve_one(g)
    except BoundError:
        return False
    return g.over and g.winner == NOBODY


def _rounds(real: State, loop: Loop) -> int:
    """Enough to win, if that is what it does; otherwise enough to show it, if it lasts so long."""
    g, done = real.fork(), 0
    harms = any(seat > _SEAT and what != "library" for what, seat, _ in loop.gains)
    while done < (_ROUNDS_TO_WIN if harms else _ROUNDS) and loop.go_round(Follower(g, [])):
        if g.over:
            return done + int(g.winner == _SEAT)
        done += 1
        if done >= _FEWEST_ROUNDS and len(g.objects) > len(real.objects) + _MOST_NEW_OBJECTS:
            break
    return done


def _repeated(scribe: Scribe, loop: Loop) -> list[Data]:
    """The first rounds are written out, until the rest can all be said in the same words."""
    rounds: list[list[Data]] = []
    for _ in range(_rounds(scribe.g, loop)):
        loop.go_round(scribe)
        rounds.append(scribe.take_steps())
    whole = rounds[:-1] if scribe.g.over else rounds
    script: list[Data] = []
    for first, steps in enumerate(rounds):
        try:
            same = spell(*whole[first:] or [steps])
            return [*script, {"repeat": len(rounds) - first, "do": same}]
        except NotAlikeError:
            script += spell(steps)
    return script


def _expectations(g: State, start: State, loop: Loop, names: Names) -> Data:
    """The present amount of everything that a loop gains."""
    expected: Data = {}
    events = zip(stock.EVENTS, stock.count_events(g), stock.count_events(start), strict=True)
    happened = {what: now - then for what, now, then in events}
    for what, seat, name in loop.gains:
        if what in happened:
            expected.setdefault("events", {})[what] = happened[what]
        elif what == "turns":
            expected |= {"turn": g.turn, "active": PLAYER}
        else:
            subject, checks = _checks(g, (what, seat, name), names)
            for key, value in checks.items():
                known = expected.setdefault(subject, {}).get(key)
                expected[subject][key] = known | value if isinstance(known, dict) else value
    return expected


def _checks(g: State, item: Item, names: Names) -> tuple[str, Data]:
    what, seat, name = item
    player = g.players[seat]
    kind, _, bearer = name.partition("|") if what == "counters" else ("", "", name)
    own = [obj for obj in g.battlefield if obj.controller == seat]
    named = [obj for obj in own if bearer and names.fits(g, obj, bearer, True)]
    if named and what == "counters":
        return bearer, {"counters": {kind: named[0].count(kind)}}
    if named and what in ("power", "toughness"):
        return bearer, {"pt": f"{named[0].now.power}/{named[0].now.toughness}"}
    checks: dict[str, Data] = {
        "life": {"life": player.life},
        "library": {"library": len(player.library)},
        "mana": {"mana": "".join(sorted(letters(mana.kind & ALL_TYPES) for mana in player.pool))},
        "counters": {"counters": {kind: player.count(kind)}},
        "permanents": {"battlefield": {name: len(named)}},
    }
    return player.name(), checks.get(what, {})
