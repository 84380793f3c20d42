"""Prepared answers, and which questions they fit."""

from dataclasses import dataclass

from manypaths.engine.choices.decisions import NO, YES, Division, Option, Question
from manypaths.engine.choices.questions import NameQuestion, NumberQuestion
from manypaths.engine.stack import costs
from manypaths.engine.state.game_state import State
from manypaths.engine.turn.pregame import KEEP, MULLIGAN
from manypaths.engine.verdict import Verdict
from manypaths.model import terms
from manypaths.model.effects import Offer
from manypaths.model.mana import COLOR_WORDS, COLORLESS, letters, parse_mana
from manypaths.model.selectors import Choice
from manypaths.scenarios.names import Names
from manypaths.scenarios.schema import Answer, MapAnswer
from manypaths.text import fold

OBJECT_KINDS = ("objects", "targets", "retarget", "scry", "bottom")
_COLORS = COLOR_WORDS | {"colorless": COLORLESS}
ANSWER_WORDS = (*_COLORS, KEEP.verb, MULLIGAN.verb)


@dataclass(frozen=True, eq=False)
class Prepared:
    seat: int
    value: Answer
    refused: bool | str
    where: str

    def describe(self) -> str:
        value = self.value
        if isinstance(value, MapAnswer):
            return str(value.model_dump(exclude_unset=True)).replace("'", "")
        return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


# An answer as read for a question: its picks, why it is illegal, or None if of another kind.
Reading = list[int] | Verdict | None


class Reader:
    def __init__(self, g: State, names: Names) -> None:
        self.g = g
        self.names = names

    def read(self, question: Question, value: Answer) -> Reading:
        """Whether the picks make a legal whole is left to the question."""
        kind = question.kind
        if isinstance(value, MapAnswer):
            return self._read_map(question, value)
        if isinstance(value, bool):
            return (
                self._item(question, [item is (YES if value else NO) for item in question.items])
                if kind in ("may", "pay")
                else None
            )
        if isinstance(value, int):
            if isinstance(question, NumberQuestion):
                place = question.place_for(Option("number", number=value))
                refusal = Verdict().add(question.rule, f"{value} can't be chosen")
                return [place] if place >= 0 else refusal
            if question.kind == "x" and value > (
                most := max(item.number for item in question.items)
            ):
                return Verdict().add(question.rule, f"X can be at most {most} here, not {value}")
            return (
                self._item(question, [item.number == value for item in question.items])
                if kind in ("x", "number")
                else None
            )
        if isinstance(value, list):
            if not value and _is_offer_to_choose(question):
                return self.read(question, False)
            if kind == "modes" and not value:
                return []
            return self.objects(question, value) if kind in OBJECT_KINDS else None
        if isinstance(question, NameQuestion):
            place = question.place_for(Option("name", detail=value))
            return [place] if place >= 0 else Verdict().add("201.4", f"{value} can't be named")
        if kind == "mulligan":
            return [
                at for at, item in enumerate(question.items) if item.verb == fold(value)
            ] or None
        if kind == "option":
            labels = [
                fold(value) in (fold(item.label()), fold(item.name)) for item in question.items
            ]
            if any(labels):
                return self._item(question, labels)
            is_of_objects = all(item.subject >= 0 for item in question.items)
            return self.places(question, value)[:1] or None if is_of_objects else None
        if value.lower() in _COLORS and fold(value) not in self.names.labels:
            return self._mana(question, [_COLORS[value.lower()]], True)
        if kind == "type":
            return self._item(
                question, [fold(item.detail) == fold(value) for item in question.items]
            )
        return self.objects(question, [value]) if kind in OBJECT_KINDS else None

    def _read_map(self, question: Question, value: MapAnswer) -> Reading:
        if value.mana is not None:
            return self._mana(question, parse_mana(value.mana), False)
        if value.modes is not None and question.kind == "modes":
            return read_modes(question, value.modes)
        if value.option is not None and question.kind in ("option", "type", "spend"):
            labels = [fold(item.label()) for item in question.items]
            exact = [fold(value.option) == label for label in labels]
            return self._item(
                question, exact if any(exact) else [fold(value.option) in label for label in labels]
            )
        if value.order is not None and question.kind == "order":
            picks = self.objects(question, value.order)
            if isinstance(picks, Verdict):
                return picks
            return picks + [place for place in range(len(question.items)) if place not in picks]
        return None

    def _item(self, question: Question, fitting: list[bool]) -> Reading:
        if True in fitting:
            return [fitting.index(True)]
        offered = ", ".join(item.label() for item in question.items[:12])
        return Verdict().add(question.rule, f"that is not among the options ({offered})")

    def _mana(self, question: Question, mana: list[int], any_amount: bool) -> Reading:
        if question.kind not in ("mana", "color"):
            return None
        wanted = sorted(letters(kind) for kind in mana)
        details = [sorted(item.detail) for item in question.items]
        if question.repeat:
            wanted *= question.low if any_amount else 1
            if all([letter] in details for letter in wanted):
                return [details.index([letter]) for letter in wanted]
            return self._item(question, [])
        loose = any_amount or question.kind == "color"
        return self._item(
            question,
            [set(detail) == set(wanted) if loose else detail == wanted for detail in details],
        )

    def objects(self, question: Question, wanted: list[str]) -> list[int] | Verdict:
        """A name that is repeated means another object."""
        picks: list[int] = []
        for name in wanted:
            places = [at for at in self.places(question, name) if at not in picks]
            if not places:
                return self.why_not(question, name)
            picks.append(places[0])
        return picks

    def places(self, question: Question, name: str) -> list[int]:
        """The items that fit a name, the oldest first."""
        objects = [self.g.objects[item.subject] for item in question.items]
        plain, which = self.names.ranked(name)
        fitting = dict.fromkeys(obj.id for obj in self.names.among(self.g, plain, objects))
        places = [at for number in fitting for at, obj in enumerate(objects) if obj.id == number]
        return places[which]

    def why_not(self, question: Question, name: str) -> Verdict:
        verdict = Verdict()
        offered = {item.subject for item in question.items}
        found = self.names.find(self.g, name, (terms.PLAYERS, *terms.ZONES))
        left_out = [obj for obj in found if obj.id not in offered and obj.zone == found[0].zone]
        for obj in left_out[:5]:
            question.explain(obj, verdict)
        if verdict.clear():
            verdict.add(question.rule, f"there is no {'other ' if found else ''}{name} to choose")
        return verdict

    def shares(self, division: Division, value: Answer) -> Reading:
        if not isinstance(value, MapAnswer) or value.divide is None:
            return None
        shares = [0] * len(division.among)
        taken: list[int] = []
        for name, number in value.divide.items():
            fitting = [
                obj for obj in self.names.among(self.g, name, division.among) if obj.id not in taken
            ]
            if not fitting:
                return Verdict().add(division.rule, f"{name} is not among the recipients")
            taken.append(fitting[0].id)
            shares[division.among.index(fitting[0])] = number
        if division.last_keeps_rest and division.among[-1].id not in taken:
            shares[-1] = max(0, division.total - sum(shares))
        return shares


def _is_offer_to_choose(question: Question) -> bool:
    """Whether choosing nothing is a way to decline."""
    offer = question.about
    return isinstance(offer, Offer) and isinstance(costs.object_of(offer.action), Choice)


def read_modes(question: Question, modes: list[int]) -> list[int] | Verdict:
    if max(modes, default=0) > len(question.items):
        return Verdict().add("700.2", f"there is no mode {max(modes)}")
    return [mode - 1 for mode in modes]
