"""Answers that are kept, so that they can be given again where the objects have changed."""

from __future__ import annotations

from sys import intern
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.choices.decisions import ONLY_PASS, PASS, Decision, Option, Question
from manypaths.engine.choices.questions import OpenQuestion
from manypaths.engine.queries import position_key
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY

PRIORITY: Final = "priority"
_NO_LOOKS: Final = [""]


@mypyc_attr(acyclic=True)
class Answer:
    """What a player did with priority, or all that they picked for one question.

    `prompt` says which question it was, or at what `stage` of the game they had priority.
    """

    def __init__(
        self, seat: int, kind: str, prompt: str, options: list[Option], looks: list[str]
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.prompt = prompt
        self.options = options
        self.looks = looks  # of each option's object

    def is_action(self) -> bool:
        return self.kind == PRIORITY and self.options[0].verb != PASS.verb

    def among(self, g: State, offered: list[Option], first_new: int) -> list[int] | None:
        """The places of the options that answer to its own; None if one of them has none.

        An object whose id is `first_new` or more stands for the newest that is like it.
        """
        picks: list[int] = []
        for place, option in enumerate(self.options):
            namesakes = [at for at, other in enumerate(offered) if _are_namesakes(option, other)]
            if option.subject != NOBODY:
                namesakes = [at for at in namesakes if at not in picks]
            if not namesakes:
                return None
            if len(namesakes) > 1:
                same = option.subject if option.subject < first_new else NOBODY
                namesakes = _closest(g, offered, namesakes, same, self.looks[place])
            picks.append(namesakes[0])
        return picks

    def __repr__(self) -> str:
        return f"<Seat {self.seat}, {self.prompt}: {self.options}>"


def _are_namesakes(one: Option, other: Option) -> bool:
    """An option to choose an object may be numbered just by its place."""
    if one.name != other.name or one.verb != other.verb or one.detail != other.detail:
        return False
    is_object = one.verb == "choose" and one.subject != NOBODY
    return one.text == other.text and (is_object or one.number == other.number)


def _closest(
    g: State, offered: list[Option], places: list[int], same: int, looked: str
) -> list[int]:
    """Best is to look as the object did, then to be that object, then to be new."""
    ranked: list[tuple[bool, bool, int, int]] = []
    for at in places:
        subject = offered[at].subject
        ranked.append((look(g, offered[at]) != looked, subject != same, -subject, at))
    return [at for _, _, _, at in sorted(ranked)]


def look(g: State, option: Option) -> str:
    """How an option's object differs from others of its name."""
    if option.subject == NOBODY:
        return ""
    obj = g.objects[option.subject]
    now, stacked = obj.now, obj.stacked
    text = f"{obj.zone} {position_key.label(obj)} {now.power}/{now.toughness}"
    text += f" {len(now.abilities.every)} {obj.attacking} {len(obj.blocking)}"
    if obj.attached_to != NOBODY:
        text += f" on {g.objects[obj.attached_to].name()}"
    return text if stacked is None else f"{text} {stacked.ctx.ability}"


def stage(g: State) -> str:
    """Whose step it is and what is about to resolve, which is the same in each round of a loop."""
    if not g.stack:
        return f"{g.active} {g.step}"
    top = g.stack[-1]
    text = "" if top.stacked is None else top.stacked.ctx.ability
    return f"{g.active} {g.step} {top.name()} {text}"


def with_priority(g: State, option: Option) -> Answer:
    if option is PASS:  # a search keeps millions of these
        return Answer(g.priority, PRIORITY, intern(stage(g)), ONLY_PASS, _NO_LOOKS)
    return Answer(g.priority, PRIORITY, stage(g), [option], [look(g, option)])


def to_question(g: State, question: Question, picks: list[int]) -> Answer:
    options = [question.items[place] for place in picks]
    looks = [look(g, option) for option in options]
    return Answer(question.player, question.kind, question.describe(), options, looks)


class Recorder:
    """Gathers decisions, which are of one pick each, into whole answers."""

    def __init__(self) -> None:
        self.answers: list[Answer] = []
        self.question: Question | None = None  # of the last answer

    def add(self, g: State, decision: Decision, option: Option) -> None:
        """Call it before the option is chosen."""
        question = decision.question
        if question is None:
            self.answers.append(with_priority(g, option))
        else:
            if question is self.question:
                self.answers.pop()
            picks = decision.picks.copy()
            if isinstance(question, OpenQuestion) and option not in question.items:
                question.place_for(option, True)
            if option in question.items:
                picks.append(question.items.index(option))
            self.answers.append(to_question(g, question, picks))
        self.question = question
