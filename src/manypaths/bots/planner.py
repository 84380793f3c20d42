"""The default bot. It judges a play by making it in an imagined game and looking at the result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from manypaths.bots import answering, chaining, declaring, picks, study, tactics, turn_search
from manypaths.bots.board import Board
from manypaths.bots.hand import Hand
from manypaths.bots.imagining import Imagination
from manypaths.bots.lessons import Lessons
from manypaths.bots.pilot import is_fighting
from manypaths.bots.table import Table
from manypaths.bots.trials import WIN, Line, Trials
from manypaths.bots.turn_search import Effort, TurnSearch, mean_score
from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import DONE, Decision, Option, Question
from manypaths.engine.driver import Driver
from manypaths.engine.state.game_state import State
from manypaths.engine.turn.following import Follower
from manypaths.model import terms

if TYPE_CHECKING:
    from manypaths.game.view import View

GREEDY: Final = Effort(25, 1, 1, 0.0)
_USUAL: Final = Effort(40, 3, 10, 2.5)
_GOING_OFF: Final = Effort(70, 3, 24, 5.0)
_IN_PASSING: Final = Effort(20, 1, 3, 1.5)
_TURNS_WORK: Final = 4000.0  # in trials; after that a bot is greedy, and after twice that it passes
_MOST_ACTIONS: Final = 150  # in one turn, so that it leaves a loop
_MOST_CHECKED: Final = 3  # lucky lines that are made again in other deals; more, if they win
_DEALS: Final = 4
_WORTH_ANSWERING: Final = 1.2  # points that a spell or ability must cost it


@mypyc_attr(allow_interpreted_subclasses=True)
class PlannerBot:
    """Plans whole turns, having studied its deck. The same seed gives the same games."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed
        self.lessons: dict[int, Lessons] = {}  # by seat, for the game that it last saw
        self._game: State | None = None
        self._turn = -1
        self._work = 0.0  # this turn
        self._actions = 0
        self._is_chaining = False
        self._plan: list[Line] = []  # the plays that are still to be made, the next last
        self._answers: list[Answer] = []  # for the play that is under way
        self._again: list[Option] = []  # its repetitions
        self._question: Question | None = None  # the one that `_picks` answer
        self._picks: list[int] = []
        self._fights: dict[int, int] = {}
        self._fights_planned: Table | None = None

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return type(self), (self.seed,)

    def choose(self, view: View, decision: Decision) -> Option:
        running: Driver = view._game_at(decision)
        asked = running.decision
        assert asked is not None
        return asked.options[self.place(running, asked)]

    def place(self, running: Driver, decision: Decision) -> int:
        """The place of its answer among the options."""
        self._catch_up(running.state, decision.player)
        question = decision.question
        if question is None:
            return self._with_priority(running, decision)
        if decision.kind == "attack" or decision.kind == "block":
            return self._in_combat(running, decision)
        if question is not self._question:
            self._question, self._picks = question, self._answer(running, decision, question)
        wanted = [question.items[place] for place in self._picks]
        for place in decision.picks:
            if question.items[place] in wanted:
                wanted.remove(question.items[place])
        for option in [*wanted, DONE]:
            if option in decision.options:
                return decision.options.index(option)
        return 0

    def learn(self, g: State, seat: int) -> Lessons:
        return study.lessons_of(study.Decklist(g, seat))

    def effort(self, table: Table, lessons: Lessons) -> Effort:
        if self._work > _TURNS_WORK:
            return GREEDY
        if not table.is_own_main_phase():
            return _IN_PASSING
        hand = Hand(table, Board(table, table.seat), table.held, lessons)
        return _GOING_OFF if hand.is_assembled() else _USUAL

    def _catch_up(self, g: State, seat: int) -> None:
        """Forget what was planned for another turn, or another game."""
        if g is not self._game:
            self._game, self.lessons, self._turn = g, {}, -1
        if seat not in self.lessons:
            self.lessons[seat] = self.learn(g, seat)
        if g.turn != self._turn:
            self._turn, self._work, self._actions = g.turn, 0.0, 0
            self._plan, self._answers, self._is_chaining = [], [], False

    def _with_priority(self, running: Driver, decision: Decision) -> int:
        table = Table(running.state, decision.player)
        if self._again and table.stack and self._again[-1] in decision.options:
            return decision.options.index(self._again.pop())
        self._again = []
        is_weary = self._actions >= _MOST_ACTIONS or self._work > 2.0 * _TURNS_WORK
        if is_weary or len(decision.options) == 1 or not is_a_moment_to_act(table):
            return 0
        if not self._plan or not _is_next(self._plan[-1], table, decision):
            line = self._search(Imagination(running, decision, self.seed), table)
            self._plan = line.steps()[::-1]
        if not self._plan or self._plan[-1].action not in decision.options:
            self._plan = []
            return 0
        step = self._plan.pop()
        self._answers = step.answers[: step.foreseen]
        self._plan = [] if step.is_lucky else self._plan
        self._again = [step.action] * (step.times - 1)
        self._actions += 1
        return decision.options.index(step.action)

    def _search(self, imagination: Imagination, table: Table) -> Line:
        lessons = self.lessons[table.seat]
        trials = Trials(table, lessons)
        is_last_call = table.step == terms.END_STEP and table.is_next_to_play()
        trials.holds_mana = not table.stack and not is_last_call
        first = best = trials.begin(imagination.at_priority(0), imagination.unseen)
        may_chain = lessons.counts_spells and table.is_own_main_phase() and self._work < _TURNS_WORK
        chained = chaining.next_plays(trials, first) if may_chain and self._is_chaining else None
        if chained is not None:
            best = chained
        elif not table.stack or _is_worth_answering(trials, first):
            lines = TurnSearch(trials, first, self.effort(table, lessons)).run()
            if first.winning_plays and lines[0].score < 0.5 * WIN and table.is_own_main_phase():
                lines = _gambles(trials, imagination) + lines
            best = self.best_of(lines, trials, imagination)
            may_wait = len(table.stack) > 0 or table.step == terms.ATTACKERS
            if may_wait and best is not first and _can_wait(trials, first, best):
                best = first
            if may_chain and not self._is_chaining and best.score < 0.5 * WIN:
                self._is_chaining = chaining.is_promising(trials, imagination, best.score)
                if self._is_chaining:
                    return self._search(imagination, table)
        self._work += trials.work
        return best

    def best_of(self, lines: list[Line], trials: Trials, imagination: Imagination) -> Line:
        """Given the best first. A lucky line counts for what it does in several deals."""
        firsts: list[Line] = []  # in the other deals
        best, top, checked = lines[0], -2.0 * WIN, 0
        for line in lines:
            if line.score <= top:
                break
            scores = [line.score]
            if turn_search.is_lucky(line):
                checked += 1
                is_win = line.score > 0.5 * WIN
                if checked > (3 * _MOST_CHECKED if is_win else _MOST_CHECKED):
                    continue
                while len(scores) < (_DEALS if is_win or max(scores) > min(scores) + 2.0 else 2):
                    if len(firsts) < len(scores):
                        g = imagination.at_priority(len(scores))
                        firsts.append(trials.begin(g, imagination.unseen))
                    first = firsts[len(scores) - 1]
                    scores.append(turn_search.replay(trials, first, line.steps()).score)
            if mean_score(scores) > top:
                best, top = line, mean_score(scores)
        return best

    def _answer(self, running: Driver, decision: Decision, question: Question) -> list[int]:
        g, seat = running.state, decision.player
        if self._answers and not picks.is_routine(question):
            follower = Follower(g, self._answers)
            planned = follower.picks_for(question)
            self._answers = follower.left[::-1]
            if planned is not None:
                return planned
        every = picks.shortlist(Table(g, seat), question, self.lessons[seat])
        if len(every) == 1 or g.step == terms.PREGAME:
            return every[0]
        if self._work > _TURNS_WORK:  # in the end it declines, which leaves an optional loop
            self._work += 1.0
            return every[-1] if self._work > 2.0 * _TURNS_WORK else every[0]
        self._plan = []
        imagination = Imagination(running, decision, self.seed)
        trials = Trials(imagination.table, self.lessons[seat])
        best = answering.best_answer(every, imagination, trials)
        self._work += trials.work + len(every)
        return best

    def _in_combat(self, running: Driver, decision: Decision) -> int:
        """A combat is asked creature by creature, and planned once."""
        table, planned = Table(running.state, decision.player), self._fights_planned
        if planned is None or not planned.shows_same_moment(table):
            attacks = decision.kind == "attack"
            plans = tactics.attacks_to_try(table) if attacks else tactics.blocks_to_try(table)
            self._fights, self._fights_planned = plans[0], table
            if len(plans) > 1 and table.has_the_say(decision):
                self._fights = self.best_fights(plans, Imagination(running, decision, self.seed))
        return tactics.follow(self._fights, decision.source, decision.options)

    def best_fights(self, plans: list[dict[int, int]], imagination: Imagination) -> dict[int, int]:
        return declaring.best_plan(plans, imagination, self.lessons[imagination.seat])


def is_a_moment_to_act(table: Table) -> bool:
    if not table.has_priority():  # a player whom it controls does nothing
        return False
    if table.stack:
        top = table.stack[-1]
        is_due = top.is_ability() and (table.step == terms.END_STEP or table.step == terms.UPKEEP)
        ability = None if top.stacked is None else top.stacked.ability
        is_evoked = ability is not None and ability.keyword == "evoke"
        return top.controller != table.seat or is_due or is_evoked
    step = table.step
    if table.active == table.seat:
        return step == terms.MAIN1 or step == terms.MAIN2 or step == terms.BLOCKERS
    if step == terms.END_STEP:
        return table.is_next_to_play()
    return (step == terms.ATTACKERS or step == terms.BLOCKERS) and table.is_attacked()


def _gambles(trials: Trials, imagination: Imagination) -> list[Line]:
    """A combo that has failed in one deal may win in another."""
    for deal in range(_DEALS, 2 * _DEALS):
        first = trials.begin(imagination.at_priority(deal), imagination.unseen)
        work = trials.work
        won = TurnSearch(trials, first, GREEDY).win_by(first, first.winning_plays)
        if won is not None or trials.work == work:
            return [] if won is None else [won]
    return []


def _is_next(step: Line, table: Table, decision: Decision) -> bool:
    """Whether the game has gone as planned, up to a play."""
    before = step.before
    if before is None or table.stack or step.action not in decision.options:
        return False
    is_same = decision.options[decision.options.index(step.action)].name == step.action.name
    return is_same and before.g.step == table.step and len(before.g.objects) == table.object_count


def _is_worth_answering(trials: Trials, first: Line) -> bool:
    g = first.g
    if g.step == terms.UPKEEP and g.stack[-1].controller == trials.seat:
        return True  # what it costs may be mana, which a lead leaves out
    now = trials.lead(g, first.unseen)
    return first.score < now - _WORTH_ANSWERING or is_fighting(g)


def _can_wait(trials: Trials, first: Line, response: Line) -> bool:
    """Whether a response would do as well once the stack has resolved, or else after blocks."""
    later = trials.wait(first)
    if later is None:
        return False
    return turn_search.replay(trials, later, response.steps()).score > response.score - 0.3
