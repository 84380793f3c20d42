"""Text boxes whose lines are not all in force at once: Classes (716), levelers (711), station
cards (721) and anchor words (614.12c)."""

import re

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ability, Condition
from manypaths.model.card import FaceFacts
from manypaths.model.mana import parse_cost
from manypaths.model.terms import GAINING_A_LEVEL
from manypaths.oracle.parsing.parser import UnreadableError

_CLASS_BAR = re.compile(r"((?:\{[\dWUBRGC/]{1,3}\})+): Level ([2-9])")
_LEVEL = re.compile(r"LEVEL (\d{1,2})(?:-(\d{1,2})|\+)")
_STATION = re.compile(r"(\d{1,2})\+ \| (.*)|STATION (\d{1,2})\+", re.S)
_SIZE = re.compile(r"(\d{1,2})/(\d{1,2})")
_ANCHORS = re.compile(r"(As .* enters, choose (\w+) or (\w+)\.)\n• \2 — (.*)\n• \3 — (.*)")

# A line, or the ability that it has been read as, with the condition under which it is in force.
Line = tuple[str, Ability | None, Condition | None]


def read(lines: list[str], facts: FaceFacts, subtypes: tuple[str, ...]) -> list[Line]:
    if "Class" in subtypes:
        return _class(lines)
    if any(_LEVEL.fullmatch(line) for line in lines):
        return _leveler(lines)
    if any(line.split("\n")[0] == "Station" for line in lines):
        return _station(
            [part for line in lines for part in re.split(r"\n(?=\d+\+ \|)", line)], facts
        )
    found: list[Line] = []
    for line in lines:
        parts = _ANCHORS.fullmatch(line)
        if parts is None:
            found.append((line, None, None))
            continue
        choose = e.ChooseType("word", (parts[2], parts[3]), linked=True)
        entering = s.Pattern(terms.ENTER, s.ITSELF)
        found.append((parts[1], a.Replacement(entering, choose, text=parts[1]), None))
        found += [(parts[4], None, s.Chosen(parts[2])), (parts[5], None, s.Chosen(parts[3]))]
    return found


def _class(lines: list[str]) -> list[Line]:
    found: list[Line] = []
    level, gate = s.Marked("level", s.THIS), None
    for line in lines:
        bar = _CLASS_BAR.fullmatch(line)
        if bar is None:
            found.append((line, None, gate))
            continue
        number = int(bar[2])
        before = (
            s.Compare(level, "=", s.Const(number - 1))
            if number > 2
            else s.Compare(level, "<", s.Const(2))
        )
        script = a.script_of(e.Designate(s.THIS, "level", s.Const(number)))
        cost = e.Cost(parse_cost(bar[1]))
        ability = a.Activated(
            cost, script, sorcery_speed=True, only_if=before, text=line,
            keyword=GAINING_A_LEVEL, rule="716.2a",
        )  # fmt: skip
        found.append((line, ability, None))
        gate = s.Compare(level, ">=", s.Const(number))
    return found


def _leveler(lines: list[str]) -> list[Line]:
    found: list[Line] = []
    counters = s.CountersOn("level", s.THIS)
    gate: Condition | None = None
    for line in lines:
        if level := _LEVEL.fullmatch(line):
            gate = s.Compare(counters, ">=", s.Const(int(level[1])))
            if level[2]:
                gate = s.AllOf((gate, s.Compare(counters, "<=", s.Const(int(level[2])))))
        elif (size := _SIZE.fullmatch(line)) and gate is not None:
            change = c.SetPT(s.Const(int(size[1])), s.Const(int(size[2])))
            found.append((line, a.Static(s.THIS, (change,), gate, text=line, rule="711.2"), None))
        else:
            found.append((line, None, gate))
    return found


def _station(lines: list[str], facts: FaceFacts) -> list[Line]:
    found: list[Line] = []
    gate: Condition | None = None
    for line in lines:
        if symbol := _STATION.fullmatch(line):
            least = s.Const(int(symbol[1] or symbol[3]))
            gate = s.Compare(s.CountersOn("charge", s.THIS), ">=", least)
            line = symbol[2]
        if line:
            found.append((line, None, gate))
    if facts.power:  # the box is in the last striation (721.2b)
        size = _SIZE.fullmatch(f"{facts.power}/{facts.toughness}")
        if size is None or gate is None:
            raise UnreadableError("a station card's power and toughness can't be read")
        changes = (c.Retype(types.CREATURE), c.SetPT(s.Const(int(size[1])), s.Const(int(size[2]))))
        found.append((size[0], a.Static(s.THIS, changes, gate, text=size[0], rule="721.2b"), None))
    return found
