"""The state that the engine works on: a position, its indexes and caches, and what is under way."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from manypaths.engine.choices.decisions import Director, Option
from manypaths.engine.state.caches import Assumed, Cache, Menu
from manypaths.engine.state.index import EMPTY_INDEX, Index
from manypaths.engine.state.objects import NO_IDS, NOBODY, Event, Obj
from manypaths.engine.state.position import Position
from manypaths.engine.state.trace import Kind, Note
from manypaths.model import terms
from manypaths.model.card import NO_NEEDS, Card, Needs, Traits

NO_ZONES: Final[list[terms.Zone]] = []


class Secret:
    """A choice that a player has made and not yet revealed, with what they were offered."""

    def __init__(self, seat: int, offered: list[Option], answer: Option) -> None:
        self.seat = seat
        self.offered = offered
        self.answer = answer


NO_SECRETS: Final[list[Secret]] = []


class State(Position):
    """A position, and beside it what is never saved.

    `could_produce` answers the one query that takes more than reading: what a permanent could
    produce is what its abilities would add if they resolved (106.7).
    """

    def __init__(
        self, could_produce: Callable[[State, Obj], int], old: State | None = None
    ) -> None:
        super().__init__(old, old.needs.alters if old else NO_ZONES)

        # A copy shares these.
        self.could_produce = could_produce
        # Finds any card by its name, for naming one.
        self.lookup: Callable[[str], Traits | None] | None = old.lookup if old else None
        self.needs: Needs = old.needs if old else NO_NEEDS  # of all the cards in this game
        self.index: Index = old.index if old else EMPTY_INDEX
        # The zones of `needs.alters` that some effect reaches now.
        self.altered: list[terms.Zone] = old.altered if old else NO_ZONES
        self.activating: int = old.activating if old else NOBODY  # the ability being paid for
        self.proposing: int = old.proposing if old else NOBODY  # the spell that is being cast
        self.assumed: Assumed | None = old.assumed if old else None  # during "could produce"

        # Caches, which a copy starts without.
        self.unchecked = True  # something has happened since state-based actions were checked
        self.shaken = True  # and any permanent may call for one;
        self.suspects = NO_IDS  # or else only these
        self.board = 0  # goes up when the layers are worked out, or what can be tapped changes
        self.version = 0  # goes up with every change but those of step, priority and mana pools
        self.mana_cache: Cache | None = None
        self.menus: list[Menu] = []  # two for each seat
        self.steps_kept = 0  # goes up with each step that the history keeps
        self.saw_step = False  # some condition has looked at the step

        # What is under way, which a copy has no part in.
        self.resolving = NOBODY
        self.in_mana_ability = False  # one is resolving, perhaps in the midst of a spell (605.3a)
        self.searcher = NOBODY  # who is searching their own library
        self.batch = 0  # tells apart the events that several players have at once, while they do
        self.drawn = NO_IDS  # the cards drawn so far by a draw and by what replaces it
        self.previewed = NOBODY  # it is not on the battlefield yet (614.12)
        self.applying = NO_IDS  # the replacement effects whose events are under way
        self.moving = NO_IDS  # objects that are about to enter, or to die with their player
        self.has_given_up = False  # on a payment for the action under way, at a bound
        self.handovers: list[Event] = []  # changes of control that are yet to be told of
        self.secrets = NO_SECRETS
        self.conceding = NO_IDS  # the seats that leave when a player would next get priority
        self.director: Director | None = None
        self.tracing = True
        self.trace: list[Note] = []

    def fork(self) -> State:
        """A copy that keeps no trace, for finding out what would happen."""
        new = State(self.could_produce, self)
        new.tracing = new.explaining = False
        return new

    def copy(self) -> State:
        new = self.fork()
        new.tracing, new.explaining = self.tracing, self.explaining
        new.trace = self.trace.copy()
        return new

    def every_card(self) -> list[Card]:
        """Each different card that has been in the game, even if only under a merged permanent."""
        objects = self.objects + [part for obj in self.objects for part in obj.components]
        return list({id(obj.card): obj.card for obj in objects if obj.card is not None}.values())

    def admit(self, card: Card) -> None:
        """Take note of what a card that joins the game needs watched."""
        self.needs = self.needs.joined(card.needs)

    def sorcery_timing(self, seat: int) -> bool:
        if seat != self.active or not (self.step == terms.MAIN1 or self.step == terms.MAIN2):
            return False
        return not self.stack or (len(self.stack) == 1 and self.stack[0].id == self.proposing)

    def mana_is_modified(self) -> bool:
        index = self.index
        return index.replaced & terms.TAP_FOR_MANA != 0 or len(index.mana_triggers) > 0

    def wants(self, kind: int) -> bool:
        """Whether anything could notice an event of this kind."""
        needs = self.needs
        if (self.index.watched | needs.watches_elsewhere | needs.remembers) & kind:
            return True
        return self.tracing and self.index.silenced & kind != 0

    def note(
        self,
        kind: Kind,
        rules: str,
        template: str,
        who: object = "",
        what: object = "",
        amount: int = 0,
        detail: object = "",
        cause: object = "",
        once: bool = False,
    ) -> None:
        """Add a line to the trace. The template names the fields, as in "{who} draws {what}".

        With `once`, it is left out if it has just been said.
        """
        if self.tracing:
            note = Note(kind, rules, template, self.turn)
            note.who, note.what, note.amount = _word(who), _word(what), amount
            note.detail, note.cause = _word(detail), _word(cause)
            if not (once and note.repeats_one_of(self.trace)):
                self.trace.append(note)

    def hide_last_note(self, seat: int, public: str) -> None:
        """Let only one player see the last line in full."""
        if self.tracing:
            self.trace[-1].private_to = seat
            self.trace[-1].public = public


def _word(value: object) -> str:
    return value.name() if isinstance(value, Obj) else str(value)
