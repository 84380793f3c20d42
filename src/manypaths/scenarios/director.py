"""Answering the engine's questions from a script: by the step, a prepared answer, or default."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile

from manypaths.catalog.rulebook import is_within
from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import YES, Director, Division, Question
from manypaths.engine.choices.enumeration import Odometer
from manypaths.engine.errors import IllegalAction
from manypaths.engine.queries import rules
from manypaths.engine.stack import activating
from manypaths.engine.stack.proposal import ModeQuestion
from manypaths.engine.stack.targets import TargetQuestion
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.engine.turn.skipping import Rounds
from manypaths.engine.verdict import Verdict
from manypaths.model import terms
from manypaths.model.abilities import Activated
from manypaths.model.base import Node
from manypaths.scenarios.answers import OBJECT_KINDS, Prepared, Reader, Reading, read_modes
from manypaths.scenarios.names import Names
from manypaths.scenarios.schema import MapAnswer
from manypaths.text import fold

MAX_ANSWERS = 200  # tried for one question, with every path
Declaration = list[tuple[int, int]]


class ScriptFailure(Exception):  # noqa: N818
    """The game did not go as the script says."""


def check_citation(verdict: Verdict, refused: bool | str, where: str) -> None:
    if isinstance(refused, str) and not any(is_within(rule, refused) for rule in verdict.rules):
        raise ScriptFailure(f"{where}it is refused, but not by rule {refused}: {verdict}")


@dataclass
class Given:
    """What a step says about its own action. Each part is taken away as it is used."""

    targets: list[str] | None = None
    modes: list[int] | None = None
    x: int | None = None
    keywords: list[str] = field(default_factory=list)
    sources: list[int] | None = None
    life: int = 0
    activating: list[str] = field(default_factory=list)
    targeted: list[tuple[str, int]] = field(default_factory=list)  # each name used, and its object

    def leftovers(self) -> Verdict:
        verdict = Verdict()
        if self.targets:
            verdict.add("601.2c 115.1", f"there is no place for {self.targets[0]} as a target")
        if self.modes is not None:
            verdict.add("700.2", "it is not modal")
        if self.x:
            verdict.add("107.3a", "it has no X to choose")
        if self.keywords:
            verdict.add("601.2b", f"it can't be done with {self.keywords[0]}")
        if self.activating:
            verdict.add("601.2g", "it has no mana to pay, so no mana ability can be activated")
        if self.life:
            verdict.add("107.4f", "it has no Phyrexian symbol to pay with life")
        return verdict


class ScriptDirector(Director):
    """`paths` is set while every open choice is being tried; `references` tries what names mean."""

    def __init__(self, g: State, names: Names) -> None:
        self.g = g
        self.names = names
        self.reader = Reader(g, names)
        self.queue: list[Prepared] = []
        self.assumed: list[str] = []
        self.order: list[str] = []  # what is left of an order of replacement effects
        self.given = Given()
        self.references = Odometer()
        self.paths: Odometer | None = None
        self.truncated = False
        self.is_counting = False  # the step says how many times the stack resolves
        self.rounds: Rounds | None = None  # of the loop that is being repeated
        self.has_met_chance = False
        self.answers_left = 0  # when a loop was last found
        self.ways_out: dict[str, str] = {}  # of loops: by a question's topic, the answer to assume
        self.passed_over: Verdict | None = None  # why a name was not taken as an optional target
        self.attack: Callable[[], Declaration] | None = None
        self.block: Callable[[int], Declaration | None] | None = None
        g.director = self

    def copy(self) -> "ScriptDirector":
        """A director for a copy of the game, which is its `g`."""
        twin = type(self)(self.g.copy(), self.names)
        twin.queue, twin.assumed = self.queue.copy(), self.assumed.copy()
        twin.truncated, twin.has_met_chance = self.truncated, self.has_met_chance
        twin.rounds = self.rounds
        return twin

    def select(self, question: Question) -> list[int]:
        if question.kind in ("attack", "block"):
            return [0]  # nobody attacks or blocks unless they must
        picks = self._from_step(question)
        if picks is None:
            picks = (
                self._in_order(question)
                if question.kind == "replacement"
                else self._prepared(question)
            )
        if picks is None and question.keyword and question.kind in ("number", "objects"):
            picks = self._by_yes_and_no(question)
        return self._assume(question) if picks is None else picks

    def _answers_for(self, seat: int) -> list[Prepared]:
        """A controlled player's decisions take their controller's answers too (723.5)."""
        return [
            answer for answer in self.queue if answer.seat in (seat, rules.decider(self.g, seat))
        ]

    def _from_step(self, question: Question) -> list[int] | None:
        given = self.given
        reading: Reading = None
        if (
            isinstance(question, TargetQuestion)
            and question.announcing
            and given.targets is not None
        ):
            self._bring_forward(question, given.targets)
            reading = self._targets(question, given.targets)
        elif (
            isinstance(question, ModeQuestion)
            and not question.triggered
            and given.modes is not None
        ):
            reading, given.modes = read_modes(question, given.modes), None
        elif question.kind == "x" and given.x is not None:
            reading, given.x = self.reader.read(question, given.x), None
        elif question.kind == "phyrexian":
            exact = given.sources is not None or given.life
            numbers = [item.number for item in question.items]
            if exact and given.life not in numbers:
                reading = Verdict().add(
                    question.rule, "the Phyrexian symbols can't be paid that way"
                )
            else:
                life = given.life if exact else self._life_by_yes(question, numbers)
                reading, given.life = [numbers.index(life)], 0
        elif self._names_of_cost(question):
            reading = self._optional_cost(question)
        verdict = question.objections(reading) if isinstance(reading, list) else reading
        if verdict is not None and not verdict.clear():
            raise IllegalAction(verdict)
        return reading if isinstance(reading, list) else None

    def _life_by_yes(self, question: Question, numbers: list[int]) -> int:
        """Where an effect says that life may be paid, each `yes` pays a symbol until a `no`."""
        own = [answer for answer in self._answers_for(question.player) if not answer.refused]
        asked = own[: max(numbers)] if question.keyword else []
        yeses = list(takewhile(lambda answer: answer.value is True, asked))
        no = [answer for answer in asked[len(yeses) : len(yeses) + 1] if answer.value is False]
        self.queue = [answer for answer in self.queue if answer not in yeses + no]
        return min(number for number in numbers if number >= len(yeses))

    def _names_of_cost(self, question: Question) -> list[str]:
        """Those of the step's keywords that ask for an optional cost, granted or not."""
        names = (question.keyword, question.keyword.removeprefix("granted "))
        return [keyword for keyword in self.given.keywords if keyword and keyword in names]

    def _optional_cost(self, question: Question) -> Reading:
        named = self._names_of_cost(question)
        times = len(named)
        self.given.keywords = [
            keyword_name for keyword_name in self.given.keywords if keyword_name not in named
        ]
        if question.kind == "number":  # a prepared number says how many times, if it fits
            return self._prepared(question) or self.reader.read(question, times)
        if YES in question.items:
            return [question.items.index(YES)]
        return Verdict().add(question.rule, f"the {question.keyword} cost can't be paid")

    def _bring_forward(self, question: TargetQuestion, left: list[str]) -> None:
        """A target that describes another is asked for first, though the text may name it last."""
        if len(left) > 1 and question.describes_another():
            if not self.reader.places(question, left[0]) and self.reader.places(question, left[-1]):
                left.insert(0, left.pop())

    def _targets(self, question: Question, left: list[str]) -> Reading:
        """Take as many of the names as fit; if that is illegal, the next attempt takes fewer.

        A repeated name means another object, or the same one if no other can be the target.
        """
        picks: list[int] = []
        targeted = self.given.targeted
        while left and len(picks) < question.high:
            places = [at for at in self.reader.places(question, left[0]) if at not in picks]
            places.sort(key=lambda at: targeted.count((left[0], question.items[at].subject)))
            may_stop = len(picks) >= question.low
            if not places and not may_stop:
                return self.reader.why_not(question, left[0])
            choice = self.references.pick(len(places) + may_stop)
            if choice == len(places):
                if not places:
                    self.passed_over = self.reader.why_not(question, left[0])
                break
            picks.append(places[choice])
            targeted.append((left.pop(0), question.items[places[choice]].subject))
        return picks

    def _by_yes_and_no(self, question: Question) -> list[int] | None:
        """`no` declines a cost that takes objects or a number; each `yes` pays it once more."""
        own = [answer for answer in self._answers_for(question.player) if not answer.refused]
        counted = own if question.kind == "number" else []
        yeses = list(takewhile(lambda answer: answer.value is True, counted))
        no = [answer for answer in own[len(yeses) : len(yeses) + 1] if answer.value is False]
        picks = self.reader.read(question, len(yeses)) if question.kind == "number" else []
        if not (yeses or no) or not isinstance(picks, list):
            return None
        self.queue = [answer for answer in self.queue if answer not in yeses + no]
        return picks

    def _prepared(self, question: Question) -> list[int] | None:
        for answer in self._answers_for(question.player):
            reading = self.reader.read(question, answer.value)
            used = [answer]
            if isinstance(reading, list) and isinstance(answer.value, str) and not answer.refused:
                reading, used = self._with_following(question, answer, reading)
            verdict = question.objections(reading) if isinstance(reading, list) else reading
            if self._takes(answer, used, verdict) and isinstance(reading, list):
                return reading
        return None

    def _takes(self, answer: Prepared, used: list[Prepared], verdict: Verdict | None) -> bool:
        """Use an answer up if it fits, or if it is to be refused and is of the right kind."""
        if verdict is None or not (verdict.clear() or answer.refused):
            return False
        self.queue = [queued for queued in self.queue if queued not in used]
        if not answer.refused:
            return True
        if verdict.clear():
            raise ScriptFailure(
                f"{answer.where}the answer {answer.describe()} was to be refused, but it is legal"
            )
        check_citation(verdict, answer.refused, answer.where)
        self.g.note(
            "refuse",
            " ".join(verdict.rules),
            "Refused: {what}, since {detail}",
            what=answer.describe(),
            detail="; ".join(verdict.reasons),
        )
        return False

    def _with_following(
        self, question: Question, first: Prepared, picks: list[int]
    ) -> tuple[list[int], list[Prepared]]:
        """A decision that wants several takes consecutive single names."""
        used = [first]
        own = [
            queued
            for queued in self.queue[self.queue.index(first) + 1 :]
            if queued.seat == first.seat
        ]
        if question.kind == "mana" and question.repeat:
            colors = [
                self.reader.read(question, queued.value) for queued in own[: question.low - 1]
            ]
            singles = [
                reading[0]
                for reading in colors
                if isinstance(reading, list) and len(set(reading)) == 1
            ]
            if len(singles) == question.low - 1:
                return [picks[0], *singles], [first, *own[: question.low - 1]]
        for answer in own if question.kind in OBJECT_KINDS else []:
            if len(picks) >= question.high or answer.refused or not isinstance(answer.value, str):
                break
            places = [at for at in self.reader.places(question, answer.value) if at not in picks]
            if not places:
                break
            picks = [*picks, places[0]]
            used.append(answer)
        return picks, used

    def _in_order(self, question: Question) -> list[int] | None:
        """One `order` answers all the picks among the replacement effects for one event."""
        if not question.follow_up:
            self.order = []
        if not self.order:
            self._take_order(question)
        for name in self.order:
            places = self.reader.places(question, name)
            if places:
                self.order.remove(name)
                self.order = self.order or [""]  # those not named follow
                return places[:1]
        return [0] if self.order else None

    def _take_order(self, question: Question) -> None:
        sources = [self.g.objects[replacer.ctx.source] for replacer in self.g.index.replacers]
        for answer in self._answers_for(question.player):
            if isinstance(answer.value, MapAnswer) and answer.value.order:
                first, *rest = answer.value.order
                verdict = Verdict()
                later = [
                    mention for mention in rest if not self.names.among(self.g, mention, sources)
                ]
                for name in [first, *later]:
                    if not self.reader.places(question, name):
                        verdict.add("616.1", f"no effect of {name} applies")
                if self._takes(answer, [answer], verdict):
                    self.order = [first, *rest]
                    return

    def _assume(self, question: Question) -> list[int]:
        answers = question.answers(2 if self.paths is None else MAX_ANSWERS + 1)
        if len(answers) == 1:
            return answers[0]
        self.truncated |= len(answers) > MAX_ANSWERS
        picks = answers[
            0 if self.paths is None else self.paths.pick(min(len(answers), MAX_ANSWERS))
        ]
        if question.topic() in self.ways_out:
            picks = question.answer_called(self.ways_out[question.topic()])
        labels = [question.items[at].label() for at in picks]
        if question.kind == "modes":
            labels = [f"mode {at + 1} (“{question.items[at].text}”)" for at in picks]
        elif question.kind in ("order", "replacement") and len(
            {item.name for item in question.items}
        ) == len(question.items):
            labels = [question.items[at].name for at in picks]
        self._note_assumption(
            question.player, question.describe(), ", ".join(labels) or "none", question.rule
        )
        return picks

    def _note_assumption(self, seat: int, asked: str, answered: str, rule: str) -> None:
        said = f"{self.g.players[seat].name()} answers {answered} ({asked})"
        self.assumed.append(said)
        self.g.note("assume", rule, "Assumed: {detail}", detail=said)

    def divide(self, division: Division) -> list[int] | None:
        for answer in self._answers_for(division.player):
            shares = self.reader.shares(division, answer.value)
            verdict = division.objections(shares) if isinstance(shares, list) else shares
            if self._takes(answer, [answer], verdict) and isinstance(shares, list):
                return shares
        return None

    def chance(self, seat: int, kind: str, sides: int) -> int:
        self.has_met_chance = True
        for answer in self.queue:
            value = answer.value
            if answer.seat == seat and isinstance(value, MapAnswer):
                result = value.roll if kind == "roll" else value.flip and 1 + (value.flip == "lose")
                verdict = (
                    Verdict().add("706.1", f"the die has {sides} sides")
                    if result and result > sides
                    else Verdict()
                )
                if result and self._takes(answer, [answer], verdict):
                    return int(result)
        if self.paths is None:
            return 0
        result = (self.g.rng.below(sides) + self.paths.pick(sides)) % sides + 1
        said = str(result) if kind == "roll" else ("win", "lose")[result - 1]
        self._note_assumption(seat, f"the {kind}", said, "706.1" if kind == "roll" else "705.2")
        return result

    def compared(self, test: Node, ctx: Ctx, gap: int) -> None:
        if self.rounds is not None:
            self.rounds.compared(test, ctx, gap)

    def counts_rounds(self) -> bool:
        return self.is_counting

    def has_more_to_say(self) -> bool:
        before, self.answers_left = self.answers_left, len(self.queue)
        return self.is_counting or self.answers_left != before

    def told_way_out(self, topic: str, answer: str) -> None:
        self.ways_out[topic] = answer

    def attackers(self) -> Declaration | None:
        declare, self.attack = self.attack, None
        return None if declare is None else declare()

    def blockers(self, seat: int) -> Declaration | None:
        return None if self.block is None else self.block(seat)

    def activate_mana_abilities(self, seat: int, barred: object) -> None:
        """Each is an activation of its own, which takes nothing that the step has given."""
        given, self.given = self.given, Given()
        names, given.activating = given.activating, []
        for name in names:
            source, ability = self._mana_ability(seat, name)
            verdict = Verdict()
            if ability is barred or ability.instant_speed:
                verdict.add("605.3c" if ability is barred else "602.5e", f"{name} must wait")
            elif activating.is_usable(self.g, seat, source, ability, verdict):
                asking.finish(activating.activate(self.g, seat, source, ability, verdict))
            if not verdict.clear():
                raise IllegalAction(verdict)
        self.given = given

    def _mana_ability(self, seat: int, name: str) -> tuple[Obj, Activated]:
        found = [
            (source, ability)
            for source in self.names.find(self.g, name, (terms.BATTLEFIELD, terms.HAND))
            if source.controller == seat
            for ability in source.now.abilities.mana
        ]
        if not found:
            raise IllegalAction(Verdict().add("605.3a", f"there is no {name} with a mana ability"))
        return found[self.references.pick(len(found))]

    def sources(self) -> list[int] | None:
        sources, self.given.sources = self.given.sources, None
        return sources


def keyword_of(word: str) -> str:
    """The name under which the engine knows a keyword."""
    synonyms = {"multikicker": "kicker", "megamorph": "morph"}
    return synonyms.get(fold(word), fold(word))


def way_of_casting(word: str) -> str:
    """A cost for casting a spell as though it had flash doesn't give it that keyword."""
    return "instant speed" if fold(word) == "flash" else keyword_of(word)
