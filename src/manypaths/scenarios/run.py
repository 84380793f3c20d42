"""Playing one scenario once, step by step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from manypaths.catalog.pool import Pool
from manypaths.engine.choices import asking
from manypaths.engine.choices.enumeration import Odometer
from manypaths.engine.errors import IllegalAction
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import pregame, priority, steps, stock
from manypaths.engine.verdict import Verdict
from manypaths.errors import BadInput
from manypaths.model import terms
from manypaths.oracle.compiler import face_named
from manypaths.scenarios import earlier, plays
from manypaths.scenarios.answers import ANSWER_WORDS, Prepared
from manypaths.scenarios.director import ScriptDirector, ScriptFailure, check_citation
from manypaths.scenarios.expectations import Checker, Checks, read_checks
from manypaths.scenarios.names import Names
from manypaths.scenarios.position import Builder
from manypaths.scenarios.repetition import Repetition
from manypaths.scenarios.schema import Moment, Scenario, Step, answer_of
from manypaths.scenarios.yaml_file import Document

MAX_READINGS = 300  # of the names in one step
Attempt = Callable[[ScriptDirector], None]


class Run:
    """`play` raises `ScriptFailure` if the script can't go on; failed checks go in `problems`."""

    def __init__(
        self,
        scenario: Scenario,
        document: Document,
        pool: Pool,
        paths: Odometer | None,
        director: type[ScriptDirector] = ScriptDirector,
    ) -> None:
        self.scenario = scenario
        self.document = document
        self.script = scenario.script
        self.names = Names(list(scenario.players), pool)
        is_commander, is_brawl = scenario.format == "commander", scenario.format == "brawl"
        g = pregame.empty_game(self.names.players, scenario.seed, is_commander, is_brawl)
        g.lookup = partial(face_named, pool.lookup)
        self.director = director(g, self.names)
        self.paths = self.director.paths = paths
        self.problems: list[str] = []
        self.uncounted: list[int] = []  # as for `Checker`
        self.declared: list[int] = []  # block steps that were made with an earlier one

    @property
    def g(self) -> State:
        return self.director.g

    def _where(self, number: int) -> str:
        return self.document.where("script", number)

    def _by(self, number: int, usual: int = 0) -> int:
        by = self.script[number].by
        return usual if by is None else self.names.seat(by, self._where(number))

    def play(self) -> None:
        checks = {
            number: read_checks(step.expect, self.names, self.document, number)
            for number, step in enumerate(self.script)
        }
        self._prepare_answers(-1)
        self._set_up()
        self.uncounted = stock.count_events(self.g)
        for number, step in enumerate(self.script):
            if step.verb == "choose" or number in self.declared:
                continue
            self._prepare_answers(number)
            self._take_step(number, step, checks[number])
        self._check_unused()

    def _take_step(self, number: int, step: Step, checks: Checks) -> None:
        if step.verb == "expect":
            checker = Checker(self.g, self.names, self._where(number), self.uncounted)
            found = checker.problems(checks)
            self.problems += [f"{self._where(number)}{problem}" for problem in found]
        elif step.verb == "resolve":
            self._resolve(step.resolve)
        elif step.verb == "repeat":
            self._repeat(number, step)
        elif step.concede is not None:
            self._concede(step.concede, self._where(number))
        elif step.go_to is not None:
            self._go_to(step.go_to)
        else:
            self._act(number, step)

    def _prepare_answers(self, after: int) -> None:
        for number in range(after + 1, len(self.script)):
            step = self.script[number]
            if step.verb != "choose":
                break
            value = answer_of(step, self.document, number)
            self.director.queue.append(
                Prepared(self._by(number), value, step.refused, self._where(number))
            )

    def _build(self) -> Builder:
        builder = Builder(self.director, self.scenario, self.document)
        builder.build()
        return builder

    def _set_up(self) -> None:
        g, builder = self.g, self._build()
        if self.scenario.start == terms.PREGAME:
            asking.finish(pregame.open_hands(g))
        else:
            steps.start_at(g, self.scenario.start)
        self._resolve_earlier()
        first = next(
            (step.verb for step in self.script if step.verb not in ("choose", "expect")), ""
        )
        if self.scenario.start == terms.ATTACKERS and first == "attack":
            g.step, g.priority = terms.BEGIN_COMBAT, 0  # that step makes the declaration
        else:
            asking.finish(priority.next_step(g))
        builder.add_mana()

    def _resolve_earlier(self) -> None:
        for seat, (name, setup) in enumerate(self.scenario.players.items()):
            for place, entry in enumerate(setup.earlier):
                where = self.document.where("players", name, "earlier", place)
                if self.scenario.start == terms.PREGAME:
                    raise BadInput(f"{where}nothing has resolved before the game")
                earlier.resolve(self.director, seat, entry, where)

    def _concede(self, name: str, where: str) -> None:
        seat = self.names.seat(name, where)
        if self.g.over or self.g.players[seat].lost:
            raise ScriptFailure(f"{where}{name} is in no game to concede")
        asking.finish(priority.concede(self.g, seat))

    def _resolve(self, how_many: object) -> None:
        g, done = self.g, 0
        self.director.is_counting = isinstance(how_many, int)
        while g.stack and not g.over and done != how_many:
            plays.resolve_one(g)
            done += 1
            self._resolved(done)
        self.director.is_counting = False

    def _resolved(self, done: int) -> None:
        """Told how many resolutions there have been in a step of the script."""

    def _go_to(self, moment: Moment) -> None:
        g = self.g
        turn = moment.turn
        if turn is None:
            turn = g.turn if moment.step == g.step or moment.step in g.upcoming else g.turn + 1
        while not g.over and g.turn < turn:
            plays.pass_once(g)
        waiting = g.upcoming.count(moment.step)
        while (
            not g.over
            and g.turn == turn
            and g.step != moment.step
            and 0 < waiting <= g.upcoming.count(moment.step)
        ):
            waiting = g.upcoming.count(moment.step)
            plays.pass_once(g)

    def _repeat(self, number: int, step: Step) -> None:
        where, repetition = self._where(number), Repetition(_Round(self, number), step)
        later = [
            following
            for following in self.script[number + 1 :]
            if following.verb not in ("choose", "expect")
        ]
        verdict = repetition.play(self._by(number), later[:1], where)
        if not verdict.clear():
            self._note_refusal(step, verdict, where)
        elif step.refused:
            raise ScriptFailure(f"{where}{_describe(step)} was to be refused, but it is legal")
        else:
            self.director = repetition.round.director
            self.director.paths = self.paths
            skipped = repetition.rounds.skipped_events
            self.uncounted = [was - more for was, more in zip(self.uncounted, skipped, strict=True)]

    def _act(self, number: int, step: Step) -> None:
        where = self._where(number)
        attempt = self._attempt_for(number, step)
        start = self.director
        if step.wait:
            start = self._after_waiting(attempt, bool(step.refused) or step.dry_run)
        outcome = self._try(start, attempt, not (step.refused or step.dry_run))
        if isinstance(outcome, Verdict):
            self._check_names(step, where)
            self._note_refusal(step, outcome, where)
        elif step.refused:
            raise ScriptFailure(f"{where}{_describe(step)} was to be refused, but it is legal")
        elif step.dry_run:
            self.g.note(
                "permit",
                _PERMITTING[step.verb],
                "Legal, though not done: {what}",
                what=_describe(step),
            )
        else:
            self.director = outcome
            outcome.paths = self.paths

    def _note_refusal(self, step: Step, verdict: Verdict, where: str) -> None:
        reasons, rules = "; ".join(verdict.reasons), " ".join(verdict.rules)
        self.g.note(
            "refuse",
            rules,
            "Illegal: {what}, since {detail}",
            what=_describe(step),
            detail=reasons,
        )
        if not step.refused:
            raise ScriptFailure(f"{where}{_describe(step)} is illegal: {verdict}")
        check_citation(verdict, step.refused, where)

    def _attempt_for(self, number: int, step: Step) -> Attempt:
        if step.verb == "attack":
            seat = self._by(number, self.g.active)
            return lambda d: plays.declare_attack(d, seat, step)
        if step.verb != "block":
            seat = self._by(number)
            return lambda d: plays.take_action(d, seat, step)
        together = [number]
        for later in range(number + 1, len(self.script)) if _is_real(step) else ():
            if self.script[later].verb == "block" and _is_real(self.script[later]):
                together.append(later)
                self._prepare_answers(later)
            elif self.script[later].verb != "choose":
                break
        self.declared += together[1:]
        blocks = [
            (None if self.script[place].by is None else self._by(place), self.script[place])
            for place in together
        ]
        return lambda d: plays.declare_blocks(d, blocks)

    def _after_waiting(self, attempt: Attempt, only_trying: bool) -> ScriptDirector:
        """Let the stack resolve until the step is legal."""
        d = self.director.copy() if only_trying else self.director
        while d.g.stack and not d.g.over and isinstance(self._try(d, attempt, False), Verdict):
            plays.resolve_one(d.g)
        return d

    def _try(
        self, start: ScriptDirector, attempt: Attempt, for_real: bool
    ) -> ScriptDirector | Verdict:
        """Make a step on a copy, with each reading of its names until one is legal."""
        references, verdict = Odometer(), Verdict()
        for _ in range(MAX_READINGS):
            d = start.copy()
            d.references = references
            try:
                attempt(d)
            except IllegalAction as refusal:
                verdict.merge(refusal.verdict)
                if references.advance():
                    continue
                break
            return (
                self._again_with_paths(start, attempt, references) if for_real and self.paths else d
            )
        return verdict

    def _again_with_paths(
        self, start: ScriptDirector, attempt: Attempt, references: Odometer
    ) -> ScriptDirector | Verdict:
        """Only the reading that is legal may move the count of paths on."""
        d = start.copy()
        references.depth = 0
        d.references, d.paths = references, self.paths
        try:
            attempt(d)
        except IllegalAction as refusal:
            self.director.assumed = d.assumed
            return refusal.verdict
        return d

    def _check_names(self, step: Step, where: str) -> None:
        """An unknown name or an unsupported card is an error, never a refusal."""
        attack = [*step.attack, *(step.attack.values() if isinstance(step.attack, dict) else ())]
        block = [
            name for blocker, attackers in step.block.items() for name in (blocker, *attackers)
        ]
        paid = [name for name in step.pay or [] if name.lower() != "life"] + step.activating
        subject = step.play or step.cast or step.activate or step.special
        for name in filter(None, (subject, *(step.targets or []), *paid, *attack, *block)):
            self.names.check(self.g, name, where, playable=True)

    def _check_unused(self) -> None:
        for answer in self.director.queue:
            value = answer.value
            for name in value if isinstance(value, list) else [value]:
                if isinstance(name, str) and name.lower() not in ANSWER_WORDS:
                    self.names.check(self.g, name, answer.where)
            if self.scenario.strict or answer.refused:
                who = self.names.players[answer.seat]
                self.problems.append(
                    f"{answer.where}no decision of {who}'s took the answer {answer.describe()}"
                )


@dataclass(frozen=True)
class _RoundDocument(Document):
    """The steps under a `repeat`, as if they were a whole script."""

    whole: Document
    number: int

    def where(self, *path: object) -> str:
        return self.whole.where("script", self.number, "do", *path[1:])


class _Round(Run):
    """The steps of one round of a loop, which are played on a copy of a run's game."""

    def __init__(self, run: Run, number: int) -> None:
        whole = run.document
        self.scenario, self.names, self.problems = run.scenario, run.names, run.problems
        self.document = _RoundDocument(whole.source, whole.data, whole.node, whole, number)
        self.script = run.script[number].do
        self.director, self.paths = run.director.copy(), None

    def play_round(self, stops_for: int | None = None) -> None:
        """With `stops_for`, only until that player would first have priority."""
        self.declared, waiting = [], self.director.queue
        self.director.queue = []
        for number, step in enumerate(self.script):
            if stops_for is not None and (number or step.verb in ("resolve", "go_to")):
                plays.give_priority(self.g, stops_for)
                break
            if step.verb != "choose" and number not in self.declared and not self.g.over:
                self._prepare_answers(number)
                self._take_step(number, step, [])
        if not self.g.over:
            self._check_unused()
        self.director.queue = waiting


_PERMITTING = {
    "play": "305.1", "cast": "601.2", "activate": "602.2", "special": "116.2", "attack": "508.1",
    "block": "509.1",
}  # fmt: skip


def _is_real(step: Step) -> bool:
    return not step.refused and not step.dry_run


def _describe(step: Step) -> str:
    if step.verb == "repeat":
        return "repeating those steps"
    if step.verb in ("attack", "block"):
        return f"{step.verb}ing with {', '.join(step.attack or step.block) or 'nothing'}"
    doing = {"play": "playing", "cast": "casting", "activate": "activating"}
    subject = step.play or step.cast or step.activate or step.special
    return f"{doing.get(step.verb, 'the special action of')} {subject}"
