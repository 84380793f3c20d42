"""Playing on in an imagined game, in which nobody responds."""

from __future__ import annotations

from typing import Final

from manypaths.bots import picks, tactics
from manypaths.bots.lessons import NO_LESSONS, Lessons
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import PASS, Option, Question
from manypaths.engine.errors import BoundError
from manypaths.engine.queries import rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY
from manypaths.engine.turn import legal_actions
from manypaths.engine.turn.following import Follower
from manypaths.model import effects as e
from manypaths.model import terms, tree

_MOST_PASSES: Final = 600
_MOST_QUESTIONS: Final = 2000
_FIGHTING: Final = (terms.ATTACKERS, terms.BLOCKERS, terms.FIRST_STRIKE_STEP)


def answer_of(question: Question, places: list[int]) -> Answer:
    options = [question.items[place] for place in places]
    return Answer(question.player, question.kind, question.describe(), options, [""] * len(options))


class Pilot(Follower):
    """Gives `seat` the answers of a line where they fit, and everyone their likeliest otherwise.

    It notes the answers of `seat`, and what else was worth trying after the line ran out.
    """

    def __init__(
        self, g: State, seat: int, lessons: Lessons, unseen: set[int], line: list[Answer]
    ) -> None:
        super().__init__(g, line)
        self.seat = seat
        self.lessons = lessons
        self.unseen = unseen  # the origins of the cards that the real seat has not seen
        self.given: list[Answer] = []
        self.others: list[list[Answer]] = []  # for each of those
        self.foreseen = 0  # how many of them were given before anything unseen came up
        self.found: list[int] = []  # the origins of unseen cards that it searched for
        self.findable: list[Option] = []  # all that its searches have offered
        self.looked_at = 0  # the most unseen cards that one question has offered it
        self.work = 0  # passes and questions
        self.fights: dict[int, int] = {}  # what each creature attacks or blocks,
        self.fights_planned = ""  # and for which declaration
        library = g.players[seat].library
        self._library_size = len(library)
        self._top = library[-1].id if library else NOBODY
        g.director = self

    def chooses_payment(self) -> bool:
        return False

    def is_lucky(self) -> bool:
        """Whether what has happened may have depended on the deal."""
        library = self.g.players[self.seat].library
        if self.looked_at or self.has_met_chance:
            return True
        if len(library) + len(self.found) != self._library_size:
            return True
        return len(library) > 0 and not self.found and library[-1].id != self._top

    def select(self, question: Question) -> list[int]:
        g, kind = self.g, question.kind
        if g.over or picks.is_routine(question) or (len(question.items) == 1 and question.low == 1):
            return question.default()
        self.work += 1
        if self.work > _MOST_QUESTIONS:
            raise BoundError("an imagined game goes on for too long")
        if kind == "attack" or kind == "block":
            return [self._fight(question)]
        seat = rules.decider(g, question.player)
        if seat != self.seat:
            return picks.shortlist(Table(g, seat), question, NO_LESSONS)[0]
        followed = self.picks_for(question) if self.left else None
        every = [followed] if followed is not None else self._shortlist(question)
        self.take_note(question, every)
        return every[0]

    def _shortlist(self, question: Question) -> list[list[int]]:
        return picks.shortlist(Table(self.g, self.seat), question, self.lessons)

    def take_note(self, question: Question, every: list[list[int]]) -> None:
        """Of the seat's answers to a question, the first of which is given."""
        objects, items = self.g.objects, question.items
        is_search = isinstance(question.about, e.Search)
        if is_search:
            self.findable += items
        else:
            cards = [objects[option.subject].origin for option in items if option.subject != NOBODY]
            new = [card for card in cards if card in self.unseen and card not in self.found]
            self.looked_at = max(self.looked_at, len(new))
        if self.foreseen == len(self.given) and not self.is_lucky():
            self.foreseen += 1
        self.given.append(answer_of(question, every[0]))
        self.others.append([answer_of(question, places) for places in every[1:]])
        for place in every[0] if is_search else []:
            card = objects[items[place].subject]
            if card.zone == terms.LIBRARY:
                self.found.append(card.origin)

    def plan_fights(self, seat: int, fights: dict[int, int]) -> None:
        """Say how a player attacks or blocks in the declaration that is under way."""
        g = self.g
        self.fights, self.fights_planned = fights, f"{g.turn} {len(g.upcoming)} {g.step} {seat}"

    def _fight(self, question: Question) -> int:
        g, seat = self.g, question.player
        if self.fights_planned != f"{g.turn} {len(g.upcoming)} {g.step} {seat}":
            table = Table(g, seat)
            attacks = question.kind == "attack"
            fights = tactics.plan_attack(table) if attacks else tactics.plan_blocks(table)
            self.plan_fights(seat, fights)
        source = question.source
        return tactics.follow(self.fights, NOBODY if source is None else source.id, question.items)

    def _pass(self) -> None:
        self.work += 1
        if self.work > _MOST_PASSES:
            raise BoundError("an imagined game goes on for too long")
        self.act(PASS)

    def settle(self) -> None:
        """Let the stack resolve, until the seat has priority."""
        g = self.g
        while not g.over and not g.players[self.seat].lost and (g.stack or g.priority != self.seat):
            self._pass()

    def begin_combat(self) -> None:
        g = self.g
        while not g.over and (g.stack or g.step == terms.MAIN1):
            self._pass()

    def reach_blocks(self) -> None:
        """Go on until the seat has priority after blocks, if there is an attack."""
        g = self.g
        while not g.over and g.attacked and g.step == terms.ATTACKERS:
            self._pass()
        self.settle()

    def finish_combat(self) -> None:
        g = self.g
        while not g.over and (g.stack or is_fighting(g)):
            self._pass()

    def play_until_main_phase(self, counters_debts: bool) -> None:
        """Of the seat's next turn. It may counter its own triggers that could lose it the game."""
        g, seat, turn = self.g, self.seat, self.g.turn
        while not g.over and not g.players[seat].lost:
            if g.turn > turn and g.sorcery_timing(seat):
                return
            counter = self._counter_for_a_debt() if counters_debts else None
            if counter is None or not self.act(counter):
                self._pass()

    def _counter_for_a_debt(self) -> Option | None:
        g = self.g
        due = g.stack[-1].stacked if g.stack and g.priority == self.seat else None
        if due is not None and tree.contains(due.script, e.EndGame):
            for option in legal_actions.list_options(g, self.seat)[1:]:
                card = g.objects[option.subject]
                if option.verb == "cast" and card.origin not in self.unseen:
                    if reading(card.now.abilities).counters:
                        return option
        return None


def is_fighting(g: State) -> bool:
    """Whether combat damage is still to come."""
    return g.attacked and g.step in _FIGHTING
