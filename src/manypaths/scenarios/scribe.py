"""Writing a line of play down as the steps of a script."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from manypaths.catalog.pool import builtin_cards
from manypaths.engine.choices import asking
from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import PASS, YES, Division, Option, Question
from manypaths.engine.choices.questions import NameQuestion
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.stack.proposal import ModeQuestion
from manypaths.engine.stack.targets import TargetQuestion
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.engine.turn import following
from manypaths.engine.turn.following import Follower
from manypaths.model import terms
from manypaths.scenarios.answers import OBJECT_KINDS, Reader
from manypaths.scenarios.documents import Data
from manypaths.scenarios.names import Names
from manypaths.scenarios.schema import StepName

_FORMS: dict[str, str] = {
    **dict.fromkeys(OBJECT_KINDS, "objects"),
    "pay": "may", "x": "number", "color": "mana", "replacement": "order", "spend": "option",
    "type": "option",
}  # fmt: skip
_MOST_PASSED_OVER = 4  # namesakes, since a step tries only so many readings of its names
_SELDOM_TOLD = ("order", "replacement", "spend", "divide")  # unless the answer is unusual


@dataclass(frozen=True)
class Mention:
    """One of `count` namesakes, the oldest being of `rank` 1. One that `is_meant` needs no rank."""

    name: str
    rank: int
    count: int
    is_meant: bool


@dataclass
class _Choice:
    """An answer that a script could prepare. Answers of one `form` fit the same questions."""

    seat: int
    form: str
    value: Any
    is_telling: bool


class Scribe(Follower):
    """Follows a line. `steps` have a `Mention` for each object, which `spell` turns into text."""

    def __init__(self, g: State, names: Names, line: list[Answer]) -> None:
        super().__init__(g, line)
        self.names = names
        self.written: list[tuple[Data, list[_Choice]]] = []
        self.step: Data = {}  # of the action under way
        self.choices: list[_Choice] = []  # made since the last priority
        self.ahead: list[str] = []  # the steps that the last `go_to` could be stretched to
        self.life_paid = 0
        self.is_dividing = False

    def take_steps(self) -> list[Data]:
        """What has been written since this was last called."""
        steps: list[Data] = []
        for step, choices in self.written:
            steps += [
                step,
                *[{"choose": choice.value, **self._by(choice.seat)} for choice in _needed(choices)],
            ]
        self.written = []
        return steps

    def _by(self, seat: int) -> Data:
        return {"by": self.names.players[seat]} if seat else {}

    def act(self, option: Option) -> bool:
        g = self.g
        self.step, self.choices, self.life_paid = (
            {} if option is PASS else self._step(option),
            [],
            0,
        )
        was_resolving, began = bool(g.stack), (g.turn, g.step, len(g.upcoming), g.resolutions)
        ahead = _steps_ahead(g)
        is_done = super().act(option)
        if option is not PASS:
            self.written.append((self.step, self.choices))
        elif g.over or began != (g.turn, g.step, len(g.upcoming), g.resolutions):
            self._resolved() if was_resolving else self._moved_on(ahead)
        return is_done

    def _step(self, option: Option) -> Data:
        g, obj = self.g, self.g.objects[option.subject]
        verb = "activate" if option.verb == "make mana" else option.verb
        name = option.name if verb in ("cast", "play") else self._name(obj)
        namesakes = [
            namesake
            for namesake in self.names.find(g, name, (obj.zone,))
            if not namesake.is_ability()
        ]
        able = {
            other.subject
            for other in following.every_action(g)
            if (other.verb, other.number) == (option.verb, option.number)
        }
        is_meant = (
            next(namesake for namesake in namesakes if namesake.id in able or namesake is obj)
            is obj
        )
        is_meant &= obj in namesakes[:_MOST_PASSED_OVER]
        step: Data = {verb: Mention(name, namesakes.index(obj) + 1, len(namesakes), is_meant)}
        if verb == "activate" and len(obj.now.abilities.numbered) > 1:
            step["ability"] = option.number + 1
        if obj.zone != (terms.HAND if verb in ("cast", "play") else terms.BATTLEFIELD):
            step["from"] = obj.zone
        if option.detail and (verb == "cast" or (verb == "special" and not obj.face_up_base)):
            step["with"] = option.detail.partition(" (granted")[0].split(", ")
        return step | self._by(g.priority)

    def _name(self, obj: Obj) -> str:
        if obj.stacked is not None and obj.is_ability():
            obj = self.g.objects[obj.stacked.ctx.source]
        return obj.card.name if obj.card is not None and not obj.now.name else obj.name()

    def _resolved(self) -> None:
        last, choices = self.written[-1] if self.written else ({}, [])
        if not isinstance(last.get("resolve"), int):
            last, choices = {"resolve": 0}, []
            self.written.append((last, choices))
        last["resolve"] = last["resolve"] + 1 if self.g.stack or self.g.over else "all"
        choices += self.choices

    def _moved_on(self, ahead: list[str]) -> None:
        """Declaring attackers or blockers passes by itself, and a `go_to` goes as far as it can."""
        g = self.g
        last, choices = self.written[-1] if self.written else ({}, [])
        declaration = self._declaration()
        if "go_to" in last and g.step in self.ahead and (not declaration or g.step in ahead[:1]):
            self.written.pop()
            ahead, self.choices = self.ahead, choices + self.choices
        self.ahead = ahead[ahead.index(g.step) + 1 :] if g.step in ahead else []
        step = g.step if g.step in get_args(StepName) else terms.UPKEEP
        self.written.append((declaration or {"go_to": step}, self.choices))

    def _declaration(self) -> Data:
        g = self.g
        if g.step == terms.BLOCKERS:
            blocks = {
                self._permanent(obj): [
                    self._permanent(g.objects[attacker_id]) for attacker_id in obj.blocking
                ]
                for obj in g.battlefield
                if obj.blocking
            }
            return {"block": blocks} if blocks else {}
        attackers = [obj for obj in g.battlefield if obj.attacking != NOBODY]
        if g.step != terms.ATTACKERS or not attackers:
            return {}
        if all(obj.attacking == g.next_seat(g.active) for obj in attackers):
            return {"attack": [self._permanent(obj) for obj in attackers]}
        return {
            "attack": {
                self._permanent(attacker): self._name(g.objects[attacker.attacking])
                for attacker in attackers
            }
        }

    def _permanent(self, obj: Obj) -> Mention:
        name = self._name(obj)
        namesakes = self.names.find(self.g, name, (obj.zone,))
        return Mention(name, namesakes.index(obj) + 1, len(namesakes), len(namesakes) == 1)

    def _mentions(self, question: Question, picks: list[int]) -> list[Mention]:
        reader, found = Reader(self.g, self.names), list[Mention]()
        for done, place in enumerate(picks):
            name = self._name(self.g.objects[question.items[place].subject])
            places = reader.places(question, name)
            is_meant = next(at for at in places if at not in picks[:done]) == place
            is_meant &= question.kind != "targets" or name not in self._targeted()
            found.append(Mention(name, places.index(place) + 1, len(places), is_meant))
        return found

    def _targeted(self) -> list[str]:
        return [mention.name for mention in self.step.get("targets", []) if mention.count > 1]

    def select(self, question: Question) -> list[int]:
        picks = super().select(question)
        if not self.is_dividing and question.kind not in ("attack", "block"):
            if not self._is_in_step(question, picks):
                self._prepare(question, picks)
        return picks

    def _is_in_step(self, question: Question, picks: list[int]) -> bool:
        """Whether the action's own step has a place for an answer; if so, it is put there."""
        step, items = self.step, [question.items[place] for place in picks]
        if isinstance(question, SourceQuestion):
            if step and (picks or self.life_paid):
                planned = [way.source.id for way in question.plan.ways]
                sources = [item.subject for item in items] or list(dict.fromkeys(planned))
                paid = [self._source(self.g.objects[source], sources) for source in sources]
                step["pay"] = [*paid, *["life"] * self.life_paid]
        elif question.kind == "phyrexian":
            self.life_paid = items[0].number
            step |= {"pay": ["life"] * self.life_paid} if self.life_paid else {}
        elif not step:
            return False
        elif isinstance(question, TargetQuestion) and question.announcing:
            step["targets"] = [*step.get("targets", []), *self._mentions(question, picks)]
        elif isinstance(question, ModeQuestion) and not question.triggered:
            step["modes"] = [place + 1 for place in picks]
        elif question.kind == "x" and "x" not in step:
            step["x"] = items[0].number
        elif question.keyword and items == [YES]:
            step["with"] = [*step.get("with", []), question.keyword]
        else:
            return False
        return True

    def _source(self, obj: Obj, sources: list[int]) -> Mention:
        mention = self._permanent(obj)
        older = self.names.find(self.g, mention.name, (obj.zone,))[: mention.rank - 1]
        is_meant = all(
            namesake.tapped or namesake.id in sources or namesake.controller != obj.controller
            for namesake in older
        )
        return Mention(mention.name, mention.rank, mention.count, is_meant)

    def _prepare(self, question: Question, picks: list[int]) -> None:
        is_unusual = picks != question.default()
        is_open = len(question.answers(2)) > 1 and question.kind not in _SELDOM_TOLD
        form, value = _FORMS.get(question.kind, question.kind), self.value_of(question, picks)
        if question.kind == "replacement" and question.follow_up:
            first = next(choice for choice in self.choices[::-1] if choice.form == "order")
            first.value["order"] += value["order"]
            first.is_telling |= is_unusual
        elif value != {"order": []}:
            self.choices.append(_Choice(question.player, form, value, is_unusual or is_open))

    def value_of(self, question: Question, picks: list[int]) -> Any:
        """An answer, as a script would prepare it."""
        kind, items = question.kind, [question.items[place] for place in picks]
        if kind in OBJECT_KINDS:
            return self._mentions(question, picks)
        if kind in ("order", "replacement"):
            return {"order": self._mentions(question, picks)}
        if kind == "modes":
            return {"modes": [place + 1 for place in picks]}
        if kind in ("mana", "color"):
            return {"mana": "".join(item.detail for item in items)}
        if kind in ("may", "pay"):
            return items[0] is YES
        if kind in ("x", "number"):
            return items[0].number
        if kind == "name":
            return items[0].detail or self._name_not_in_game(question)
        return {"option": items[0].label()}

    def _name_not_in_game(self, question: Question) -> str:
        """A script names a real card, so it is the first built-in one that can be named."""
        assert isinstance(question, NameQuestion)
        for facts in builtin_cards().values():
            option = Option("name", detail=facts.name)
            if option not in question.items and question.legal_form(option, False):
                return facts.name
        return ""

    def divide(self, division: Division) -> list[int] | None:
        if self.is_dividing:
            return None
        self.is_dividing = True
        shares = asking.finish(asking.divide(self.g, division))
        self.is_dividing = False
        said: dict[Mention, int] = {}
        for obj, share in zip(division.among, shares, strict=True):
            namesakes = self.names.among(self.g, self._name(obj), division.among)
            rank, count = namesakes.index(obj) + 1, len(namesakes)
            said[Mention(self._name(obj), rank, count, count == 1)] = share
        self.choices.append(_Choice(division.player, "divide", {"divide": said}, len(said) > 1))
        return shares

    def chance(self, seat: int, kind: Literal["flip", "roll"], sides: int) -> int:
        result = super().chance(seat, kind, sides) or 1
        value = result if kind == "roll" else ("win", "lose")[result - 1]
        self.choices.append(_Choice(seat, kind, {kind: value}, True))
        return result


def _steps_ahead(g: State) -> list[str]:
    """Those that `go_to` would take to be the next of their name, in order."""
    steps = [*g.upcoming[::-1], *terms.STEPS]
    return [step for step in dict.fromkeys(steps) if step != g.step]


def _needed(choices: list[_Choice]) -> list[_Choice]:
    """An answer that goes without saying is said if its question could take a later one."""
    kept: list[_Choice] = []
    forms: set[tuple[int, str]] = set()
    for choice in choices[::-1]:
        if choice.is_telling or (choice.seat, choice.form) in forms:
            kept.append(choice)
            forms.add((choice.seat, choice.form))
    return kept[::-1]


class NotAlikeError(Exception):
    """Some rounds of a loop can't be said by the same steps."""


def spell(*versions: Any) -> Any:
    """Steps, or a part of one, with each mention as text that means it in every version."""
    first = versions[0]
    if any(type(other) is not type(first) for other in versions):
        raise NotAlikeError
    if isinstance(first, Mention):
        return _spell_mention(versions)
    if not isinstance(first, (dict, list)):
        if any(other != first for other in versions):
            raise NotAlikeError
        return first
    if any(len(other) != len(first) for other in versions):
        raise NotAlikeError
    parts = [spell(*same) for same in zip(*versions, strict=True)]
    if isinstance(first, list):
        return parts
    return dict(zip(parts, spell(*[list(other.values()) for other in versions]), strict=True))


def _spell_mention(versions: tuple[Mention, ...]) -> str:
    name = versions[0].name
    if all(mention.name == name for mention in versions):
        if all(mention.is_meant for mention in versions):
            return name
        for ranks in (
            {version.rank for version in versions},
            {version.rank - version.count - 1 for version in versions},
        ):
            if len(ranks) == 1:
                return f"{name} ({ranks.pop()})"
    raise NotAlikeError
