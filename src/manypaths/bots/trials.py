"""Making a play in an imagined game, and judging what comes of it."""

from __future__ import annotations

from typing import Final, Literal

from manypaths.bots import tactics, worth
from manypaths.bots.board import Board
from manypaths.bots.evaluation import Outlook
from manypaths.bots.hand import price_of
from manypaths.bots.lessons import Lessons
from manypaths.bots.opposition import Opposition
from manypaths.bots.pilot import Pilot, is_fighting
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import PASS, Option
from manypaths.engine.continuous import durations
from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.engine.state.objects import Obj
from manypaths.engine.turn import legal_actions
from manypaths.model import changes, terms, tree
from manypaths.model import effects as e
from manypaths.model.abilities import Triggered
from manypaths.model.types import LAND

Horizon = Literal["combat", "after combat", "next turn"]
WIN: Final = 1000.0
_ACTION: Final = 0.05  # what any action costs, so that none is taken for nothing
_MANA: Final = 0.9  # what a mana usually gains, if there is something to spend it on
_ATTACK: Final = 0.8  # of what this turn's attack seems set to gain
_LAND_DROP: Final = 0.5  # of a land's worth, for having it in time to be played this turn
_NEW_HAND: Final = 7.0  # for so many new cards that a whole combo is likely to be among them
_SIFTED: Final = 0.15  # for each card that it gets to choose from,
_SOUGHT: Final = 0.6  # and if that may be what a combo lacks
_LETHAL_ATTACK: Final = 40.0
_MOST_FOR_A_COMBO: Final = 12  # mana
_NO_ANSWERS: Final[list[Answer]] = []


class Line:
    """Some plays in a row, and the imagined game after them. The first of a search has none."""

    def __init__(self, g: State, before: Line | None, unseen: set[int]) -> None:
        self.g = g
        self.before = before
        self.unseen = unseen  # the origins of the cards that the real seat would have yet to see
        self.action = PASS  # its last, with the answers to that one's questions
        self.answers = _NO_ANSWERS
        self.times = 1  # that it is taken before anything resolves
        self.others: list[list[Answer]] = []  # for each answer, what else is worth trying
        self.findable: list[Option] = []  # all that its last action's searches offered
        self.foreseen = 0  # how many of the answers can't have depended on the deal
        self.is_lucky = False  # its last action's outcome may have
        self.bonus: float = before.bonus - _ACTION if before else 0.0  # for the order of its plays
        self.looked_at: int = before.looked_at if before else 0  # unseen cards, to choose from
        self.score = 0.0  # in points, if it stops here
        self.promise = 0.0  # and with what could still be played
        self.winning_plays: list[Option] = []  # of a combo that is at hand
        self.mana = 0  # that is left
        self.life = 0  # the least that an opponent has

    def steps(self) -> list[Line]:
        """The line after each of its plays."""
        found: list[Line] = []
        line = self
        while line.before is not None:
            found.append(line)
            line = line.before
        return found[::-1]


class Trials:
    """One seat's trials of what it could do at one decision. `work` counts them, and counts more
    for a long one."""

    def __init__(self, table: Table, lessons: Lessons) -> None:
        self.seat = table.seat
        self.opposition = Opposition(table)
        self.lessons = lessons
        self.work = 0.0
        self.holds_mana = True  # for answers, in the turns to come
        self._first: Line | None = None
        self._drift: float | None = None  # of the first line's score, until the seat's next turn

    def begin(self, g: State, unseen: set[int]) -> Line:
        """The line of doing nothing. Its game is left as it is, so that responses can be tried."""
        line = self._first = Line(g, None, unseen)
        self._drift = None
        if g.stack:
            later = self.wait(line)  # what can't be foreseen is left alone
            line.score = line.promise = WIN if later is None else later.score
        else:
            self._judge(line)
        return line

    def wait(self, first: Line) -> Line | None:
        """The game after the seat has passed, when it next has priority with the stack empty."""
        line = Line(first.g.fork(), None, first.unseen)
        return line if self._make(line, PASS, _NO_ANSWERS) else None

    def pilot(self, line: Line, answers: list[Answer]) -> Pilot:
        return Pilot(line.g, self.seat, self.lessons, line.unseen, answers)

    def attempt(
        self, before: Line, action: Option, answers: list[Answer], times: int = 1
    ) -> Line | None:
        """A line with one more play; None if that can't be made."""
        line = Line(before.g.fork(), before, before.unseen)
        line.action, line.times = action, times
        return line if self._make(line, action, answers) else None

    def _make(self, line: Line, action: Option, answers: list[Answer]) -> bool:
        pilot = self.pilot(line, answers)
        try:
            is_done = pilot.act(action)
            for _ in range(1, line.times):
                is_done = is_done and action in legal_actions.list_options(line.g, self.seat)
                is_done = is_done and line.g.priority == self.seat and pilot.act(action)
        except (EngineError, IllegalAction):
            is_done = False
        if not is_done:
            self.work += 1.0
        return is_done and self.finish(line, pilot)

    def finish(self, line: Line, pilot: Pilot) -> bool:
        """Let the stack resolve and judge the line. Say whether that could be done."""
        g, before = line.g, line.before
        try:
            pilot.settle()
        except (EngineError, IllegalAction):
            return False
        finally:
            made = 0 if before is None else len(g.objects) - len(before.g.objects)
            self.work += 1.0 + 0.05 * (pilot.work + made) + 0.01 * len(g.battlefield)
            g.director = None
        line.answers, line.others, line.foreseen = pilot.given, pilot.others, pilot.foreseen
        line.is_lucky = pilot.is_lucky()
        line.findable = pilot.findable
        line.looked_at += pilot.looked_at
        if pilot.found:
            line.unseen = line.unseen.difference(pilot.found)
        if line.is_lucky and before is not None:  # it is best to see new cards with mana to spare
            line.bonus += 0.01 * min(before.mana, 4)
        self._judge(line)
        return True

    def _judge(self, line: Line) -> None:
        g = line.g
        if is_fighting(g) and not g.over:
            g = self._played_on(line, "after combat")
        if g.over or g.players[self.seat].lost:
            line.score = line.promise = self._result(g) + line.bonus
            return
        outlook = self._outlook(g, line.unseen)
        lead, table = outlook.lead(), Table(g, self.seat)
        line.mana = outlook.board.ready
        if self.lessons.combos:
            line.winning_plays = outlook.hand.winning_plays()
        line.life = min([table.life(seat) for seat in table.opponents()])
        more = line.bonus + (self._held_mana(g, outlook) if self.holds_mana else 0.0)
        if g.step == terms.UPKEEP and g.active == self.seat:  # its main phase has a use for mana
            more += _MANA * min(line.mana, 8) * (2.0 if outlook.hand.is_assembled() else 1.0)
        if line.looked_at:
            more += min(line.looked_at, 5) * (_SOUGHT if outlook.hand.is_seeking() else _SIFTED)
        line.promise = lead + outlook.decking(self.seat)
        if g.step == terms.MAIN1 or g.step == terms.BEGIN_COMBAT:
            attack = min(_ATTACK * self._prospects(line, outlook), _LETHAL_ATTACK)
            more += attack if g.active == self.seat else -attack / (table.seats - 1)
        if g.sorcery_timing(self.seat):
            more += self._new_cards(table, line, outlook)
        line.score = lead + more + self._consequences(line, lead)
        line.promise += more + self._unplayed(table, outlook)

    def _held_mana(self, g: State, outlook: Outlook) -> float:
        """What the mana that is left is worth in this turn's combat and the opponents' turns."""
        mana = outlook.board.ready
        gain, price = (
            outlook.ambush() if g.step == terms.MAIN1 and g.active == self.seat else (0.0, 0)
        )
        return max(outlook.reserve(mana), gain + outlook.reserve(mana - price) if gain else 0.0)

    def _prospects(self, line: Line, outlook: Outlook) -> float:
        """Of the active player's attack, once what triggers before it has resolved."""
        g, permanents = line.g, outlook.boards[line.g.active].permanents
        if g.step == terms.MAIN1:
            if any([reading(obj.now.abilities).acts_before_combat for obj in permanents]):
                g = self._played_on(line, "combat")
        return tactics.prospects(Table(g, g.active))

    def _result(self, g: State) -> float:
        if g.players[self.seat].lost:
            return -WIN
        return WIN if g.winner == self.seat else 0.0

    def _new_cards(self, table: Table, line: Line, outlook: Outlook) -> float:
        """Cards that have yet to be seen may be played this turn, with the mana that is left."""
        held = len([card for card in table.held if card.origin in line.unseen])
        lent = len([card for card in table.permitted(self.seat) if card.origin in line.unseen])
        if not held + lent:
            return 0.0
        total = 0.3 * min(line.mana, 2 * held) + 0.7 * min(line.mana, 2 * lent)
        if not table.lands_played(self.seat):
            total += 0.3
            if not any([card.is_type(LAND) for card in outlook.hand.cards]):
                odds = outlook.hand.odds_of_a_land(max(held + lent, line.looked_at))
                total += odds * _LAND_DROP * outlook.hand.land_gain()
        if outlook.hand.is_seeking():  # each may be what it lacks
            total += (1.1 * min(held, 7) + (_NEW_HAND if held >= 7 else 0.0)) * min(
                1.0, outlook.hand.mana / 3.0
            )
        return total

    def _unplayed(self, table: Table, outlook: Outlook) -> float:
        """What the mana that is left might still gain."""
        mana = outlook.board.ready
        cards = outlook.hand.cards + table.commanders() + lent_cards(table)
        spells = sorted([card.now for card in cards if not card.is_type(LAND)], key=price_of)
        wanted = 3 + sum([price_of(spell) for spell in spells])
        is_assembled = outlook.hand.is_assembled()
        wanted = max(wanted, _MOST_FOR_A_COMBO) if is_assembled else wanted
        spare, burn, left = mana, 0, mana
        has_piece = False
        for spell in spells[::-1]:
            price, read = price_of(spell), reading(spell.abilities)
            spare -= price if price <= spare else 0
            has_piece |= price <= mana and spell.name in self.lessons.pieces
            if read.burn and price <= left:
                burn, left = burn + read.burn, left - price
        total = 0.6 * _MANA * (min(mana, wanted) + mana - spare) + (2.5 if has_piece else 0.0)
        if is_assembled:
            total += _MANA * min(mana, _MOST_FOR_A_COMBO)
        if burn and any([table.life(seat) <= burn for seat in table.opponents()]):
            total += 0.3 * worth.DEATH
        return total

    def _consequences(self, line: Line, lead: float) -> float:
        """What the delayed triggers that a line has set up come to, by the seat's next turn.
        Of older ones, it only asks whether they lose the game."""
        first = self._first
        waiting = _delayed_triggers(line.g)
        is_in_debt = any([tree.contains(delayed.effect, e.EndGame) for delayed in waiting])
        if first is None or not any([delayed.timestamp > first.g.clock for delayed in waiting]):
            return -WIN if is_in_debt and self._later(line) < -0.5 * WIN else 0.0
        if self._drift is None:
            self._drift = self._later(first) - self.lead(first.g, first.unseen)
        later = self._later(line)
        if later < -0.5 * WIN and self._drift < -0.5 * WIN and not is_in_debt:
            return 0.0  # it would lose by then anyway, so the triggers are not to blame
        drift = self._drift if abs(self._drift) < 0.5 * WIN else 0.0
        return later - lead - drift if later < 0.5 * WIN else _LETHAL_ATTACK

    def _later(self, line: Line) -> float:
        """At its next main phase, with the mana that its upkeep has left it."""
        g = self._played_on(line, "next turn")
        if g.players[self.seat].lost and any(
            [reading(card.now.abilities).counters for card in Table(line.g, self.seat).held]
        ):
            g = self._played_on(line, "next turn", True)
        return self.lead(g, line.unseen) + _MANA * min(
            Board(Table(g, self.seat), self.seat).ready, 8
        )

    def lead(self, g: State, unseen: set[int]) -> float:
        """The seat's, in a game as it stands."""
        if g.over or g.players[self.seat].lost:
            return self._result(g)
        return self._outlook(g, unseen).lead()

    def _outlook(self, g: State, unseen: set[int]) -> Outlook:
        return Outlook(Table(_after_this_turn(g), self.seat), self.lessons, self.opposition, unseen)

    def _played_on(self, line: Line, until: Horizon, counters_debts: bool = False) -> State:
        """A line's game, later on; or as it is, if that can't be played."""
        g = line.g.fork()
        pilot = Pilot(g, self.seat, self.lessons, line.unseen, _NO_ANSWERS)
        try:
            if until == "next turn":
                pilot.play_until_main_phase(counters_debts)
            elif until == "combat":
                pilot.begin_combat()
            else:
                pilot.finish_combat()
        except (EngineError, IllegalAction):
            return line.g
        finally:
            self.work += 0.5 + 0.05 * pilot.work
            g.director = None
        return g


def lent_cards(table: Table) -> list[Obj]:
    """The seat's cards that can be played from exile or the graveyard."""
    graveyard = table.graveyard(table.seat)
    usable = [card for card in graveyard if reading(card.now.abilities).from_graveyard]
    return table.permitted(table.seat) + usable


def _after_this_turn(g: State) -> State:
    """Without the effects that end with it."""
    for lasting in g.lasting:
        kind = lasting.duration().kind
        if kind in (changes.END_OF_TURN, changes.END_OF_COMBAT, changes.END_OF_YOUR_NEXT_TURN):
            later = g.fork()
            durations.end_of_turn(later)
            return later
    return g


def _delayed_triggers(g: State) -> list[Lasting]:
    """Those that wait for a step."""
    found: list[Lasting] = []
    for lasting in g.lasting:
        ability = lasting.effect.ability if isinstance(lasting.effect, e.Establish) else None
        if isinstance(ability, Triggered) and ability.events[0].kind == terms.STEP:
            found.append(lasting)
    return found
