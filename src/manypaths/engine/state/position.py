"""A position: everything that copying, saving or going on with a game needs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from manypaths.engine.choices.decisions import Director, Menu, Option
from manypaths.engine.mana.plans import Assumed, Cache
from manypaths.engine.state.in_force import InForce, Lasting, Replacer, Trigger
from manypaths.engine.state.objects import NO_IDS, NO_NUMBERS, NOBODY, Event, Obj, Player
from manypaths.engine.state.rng import Rng
from manypaths.engine.state.trace import Note
from manypaths.model import terms
from manypaths.model.card import Card, Needs, Traits

PRESENT: Final = 0
CEASED: Final = -1
NO_ZONES: Final[list[str]] = []


class State:
    """A position. Copies share the objects in libraries, hands and graveyards, and those that are
    gone, so nothing may change those."""

    def __init__(self) -> None:
        self.objects: list[Obj] = []  # by id
        self.successor: list[int] = []  # by id: PRESENT, CEASED, or the object that it became
        self.players: list[Player] = []
        self.battlefield: list[Obj] = []
        self.phased_out: list[Obj] = []
        self.stack: list[Obj] = []
        self.exile: list[Obj] = []
        self.command: list[Obj] = []
        self.commander_game = False
        self.manual_mana = False
        self.hands_on = 0  # as bits: seats asked at every priority, and about mana and payments
        self.rng = Rng()
        self.clock = 0

        self.turn = 0
        self.active = 0
        self.last_regular_turn = 0  # whose it was
        self.extra_turns: list[int] = []
        self.step: str = terms.PREGAME
        self.upcoming: list[str] = []  # the rest of the turn, last step first
        self.priority = NOBODY
        self.passes = 0
        self.resolutions = 0  # in this step
        self.reversed: list[Option] = []  # actions that have just failed (733)
        self.attacked = False
        self.first_strikers = NO_IDS
        self.monarch = NOBODY
        self.daytime = ""
        self.casts = 0  # by the active player, this turn
        self.casts_before = 0  # and by the last one, in theirs
        self.drew_in_step = False
        self.ending = False  # an effect has ended the turn
        self.counts = NO_NUMBERS  # how often some things have been done this game,
        self.turn_counts = NO_NUMBERS  # and this turn
        self.copies = NO_IDS  # of cards, in exile
        self.copying = False  # there are copy effects
        self.over = False
        self.winner = NOBODY
        self.turn_limit = 0
        self.capped = False  # it was stopped at the limit

        self.lasting: list[Lasting] = []
        self.pending: list[Trigger] = []
        self.history: list[Event] = []  # this turn's events, of the kinds in `remembered`
        self.known: dict[int, int] = {}  # hidden object -> the seats that know it, as bits
        self.strays = NO_IDS  # commanders that have just gone to a graveyard or exile

        # What the cards in this game call for.
        self.remembered = 0
        self.watched_elsewhere = 0
        self.graveyard_actions = False
        self.replaced_elsewhere = 0
        self.statics_elsewhere = False
        self.alters: list[str] = []  # copies of the game don't share the cards in these zones
        self.splices = False
        self.split_second = False
        self.recalls_attacks = False
        self.mana_elsewhere = False
        self.lookup: Callable[[str], Traits | None] | None = None  # for naming any card

        # Worked out by the layers.
        self.rules: dict[str, list[InForce]] = {}
        self.replacers: list[Replacer] = []
        self.floating: list[Trigger] = []
        self.activators = NO_IDS  # the permanents with abilities that use the stack,
        self.sources = NO_IDS  # those with mana abilities,
        self.watchers = NO_IDS  # and those with triggered abilities
        self.permitting = False  # some rule lets a card be played from elsewhere, or at other costs
        self.repricing = False  # some rule may make a spell or an ability easier to pay for
        self.venturing = False  # some player is in a dungeon
        self.additive = False  # nothing in force depends on counters, power or toughness
        self.watched = 0
        self.replaced = 0
        self.keywords = 0  # of all permanents
        self.mana_triggers: list[Trigger] = []
        self.mana_is_watched = False  # some mana depends on the step, history or what is tapped
        self.volatile = False
        self.restless = False  # as for a static ability
        self.altered = NO_ZONES  # those of `alters` that some effect reaches now

        # Not part of the position.
        self.unchecked = True  # something has happened since state-based actions were checked
        self.shaken = True  # and any permanent may call for one;
        self.suspects = NO_IDS  # or else only these
        self.board = 0  # goes up when the layers are worked out, or what can be tapped changes
        self.version = 0  # goes up with every change but those of step, priority and mana pools
        self.mana_cache: Cache | None = None
        self.menus: list[Menu] = []  # by seat
        self.saw_step = False  # some condition has looked at the step
        self.resolving = NOBODY
        self.batch = 0  # tells apart the events that several players have at once, while they do
        self.drawn = NO_IDS  # the cards drawn so far by a draw and by what replaces it
        self.previewed = NOBODY  # it is not on the battlefield yet (614.12)
        self.proposing = NOBODY  # the spell that is being cast
        self.applying = NO_IDS  # the replacement effects whose events are under way
        self.moving = NO_IDS  # objects that are about to enter, or to die with their player
        self.assumed: Assumed | None = None  # while working out "could produce"
        self.director: Director | None = None
        self.tracing = True
        self.trace: list[Note] = []

    def fork(self) -> State:
        """A copy that keeps no trace, for finding out what would happen."""
        new = State()
        new.tracing = False
        new.objects = self.objects.copy()
        new.successor = self.successor.copy()
        for player in self.players:
            twin = player.copy()
            new.players.append(twin)
            new.objects[twin.id] = twin
            if terms.GRAVEYARD in self.alters:
                twin.graveyard = new._adopt(player.graveyard)
            if terms.HAND in self.alters:
                twin.hand = new._adopt(player.hand)
            if terms.LIBRARY in self.alters:
                twin.library = new._adopt(player.library)
        new.battlefield = new._adopt(self.battlefield)
        new.phased_out = new._adopt(self.phased_out)
        new.stack = new._adopt(self.stack)
        new.exile = new._adopt(self.exile)
        new.command = new._adopt(self.command)
        new.commander_game = self.commander_game
        new.manual_mana = self.manual_mana
        new.hands_on = self.hands_on
        new.rng = self.rng.copy()
        new.clock = self.clock
        new.turn = self.turn
        new.active = self.active
        new.last_regular_turn = self.last_regular_turn
        new.extra_turns = self.extra_turns.copy()
        new.step = self.step
        new.upcoming = self.upcoming.copy()
        new.priority = self.priority
        new.passes = self.passes
        new.resolutions = self.resolutions
        new.reversed = self.reversed.copy()
        new.attacked = self.attacked
        new.first_strikers = self.first_strikers
        new.monarch = self.monarch
        new.daytime = self.daytime
        new.casts = self.casts
        new.casts_before = self.casts_before
        new.drew_in_step = self.drew_in_step
        new.counts = self.counts
        new.turn_counts = self.turn_counts
        new.copies = self.copies
        new.copying = self.copying
        new.over = self.over
        new.winner = self.winner
        new.turn_limit = self.turn_limit
        new.capped = self.capped
        new.lasting = self.lasting.copy()
        new.pending = self.pending.copy()
        new.history = self.history.copy()
        new.known = self.known.copy()
        new.strays = self.strays
        new.remembered = self.remembered
        new.watched_elsewhere = self.watched_elsewhere
        new.graveyard_actions = self.graveyard_actions
        new.replaced_elsewhere = self.replaced_elsewhere
        new.statics_elsewhere = self.statics_elsewhere
        new.alters = self.alters
        new.splices = self.splices
        new.split_second = self.split_second
        new.recalls_attacks = self.recalls_attacks
        new.mana_elsewhere = self.mana_elsewhere
        new.lookup = self.lookup
        new.keywords = self.keywords
        new.proposing = self.proposing
        new.rules = self.rules
        new.replacers = self.replacers
        new.floating = self.floating
        new.activators = self.activators
        new.sources = self.sources
        new.watchers = self.watchers
        new.permitting = self.permitting
        new.repricing = self.repricing
        new.venturing = self.venturing
        new.additive = self.additive
        new.watched = self.watched
        new.replaced = self.replaced
        new.mana_triggers = self.mana_triggers
        new.mana_is_watched = self.mana_is_watched
        new.volatile = self.volatile
        new.restless = self.restless
        new.altered = self.altered
        new.assumed = self.assumed
        return new

    def copy(self) -> State:
        new = self.fork()
        new.tracing = self.tracing
        new.trace = self.trace.copy()
        return new

    def _adopt(self, zone: list[Obj]) -> list[Obj]:
        twins = [obj.copy() for obj in zone]
        for twin in twins:
            self.objects[twin.id] = twin
        return twins

    def register(self, obj: Obj) -> Obj:
        """Give a new object its id and timestamp."""
        obj.id = len(self.objects)
        if obj.origin == NOBODY:
            obj.origin = obj.id
        obj.timestamp = obj.since = self.tick()
        self.objects.append(obj)
        self.successor.append(PRESENT)
        return obj

    def admit(self, card: Card) -> None:
        """Take note of what a card that joins the game needs watched."""
        self.provide(card.needs)
        self.graveyard_actions |= card.acts_from_graveyard

    def provide(self, needs: Needs) -> None:
        self.remembered |= needs.remembers
        self.watched_elsewhere |= needs.watches_elsewhere
        self.replaced_elsewhere |= needs.replaces_elsewhere
        self.statics_elsewhere |= needs.statics_elsewhere
        self.splices |= needs.splices
        self.split_second |= needs.split_second
        self.recalls_attacks |= needs.recalls_attacks
        self.mana_elsewhere |= needs.mana_elsewhere
        for zone in needs.alters:
            if zone not in self.alters:
                self.alters = sorted([*self.alters, zone])
                self.graveyard_actions |= zone == terms.GRAVEYARD

    def count(self, what: str, this_turn: bool) -> int:
        return (self.turn_counts if this_turn else self.counts).get(what, 0)

    def add_count(self, what: str, this_turn: bool) -> None:
        if this_turn:
            self.turn_counts = {**self.turn_counts, what: self.count(what, True) + 1}
        else:
            self.counts = {**self.counts, what: self.count(what, False) + 1}

    def amend(self, obj: Obj) -> Obj:
        """An object that may be changed, in place of last known information that is shared."""
        if self.successor[obj.id] == PRESENT:
            return obj
        twin = self.objects[obj.id] = obj.copy()
        return twin

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def exists(self, obj: Obj) -> bool:
        return self.successor[obj.id] == PRESENT and not obj.phased_out

    def is_permanent(self, obj: Obj) -> bool:
        return obj.zone == terms.BATTLEFIELD and self.exists(obj)

    def latest(self, object_id: int) -> Obj:
        """What a card has become, however often it has changed zones."""
        while self.successor[object_id] > 0:
            object_id = self.successor[object_id]
        return self.objects[object_id]

    def zone(self, name: str, owner: int) -> list[Obj]:
        if name == terms.BATTLEFIELD:
            return self.battlefield
        if name == terms.HAND:
            return self.players[owner].hand
        if name == terms.LIBRARY:
            return self.players[owner].library
        if name == terms.GRAVEYARD:
            return self.players[owner].graveyard
        if name == terms.STACK:
            return self.stack
        if name == terms.OUTSIDE:
            return self.players[owner].sideboard
        return self.exile if name == terms.EXILE else self.command

    def next_seat(self, seat: int) -> int:
        """The next player in turn order who is still in the game."""
        for _ in range(len(self.players)):
            seat = seat + 1 if seat + 1 < len(self.players) else 0
            if not self.players[seat].lost:
                break
        return seat

    def apnap(self) -> list[Player]:
        """The players still in the game, from the active player on (101.4)."""
        count = len(self.players)
        found: list[Player] = []
        for place in range(self.active, self.active + count):
            player = self.players[place if place < count else place - count]
            if not player.lost:
                found.append(player)
        return found

    def sorcery_timing(self, seat: int) -> bool:
        if seat != self.active or not (self.step == terms.MAIN1 or self.step == terms.MAIN2):
            return False
        return not self.stack or (len(self.stack) == 1 and self.stack[0].id == self.proposing)

    def is_hands_on(self, seat: int) -> bool:
        return self.hands_on >> seat & 1 != 0

    def mana_is_modified(self) -> bool:
        return self.replaced & terms.TAP_FOR_MANA != 0 or len(self.mana_triggers) > 0

    def wants(self, kind: int) -> bool:
        """Whether anything could notice an event of this kind."""
        return (self.watched | self.watched_elsewhere | self.remembered) & kind != 0

    def note(
        self, rules: str, template: str, a: object = "", b: object = "", c: object = ""
    ) -> None:
        """Add a line to the trace; {0}, {1} and {2} stand for objects, words or numbers."""
        if self.tracing:
            self.trace.append(Note(rules, template, [_word(a), _word(b), _word(c)], self.turn))

    def hide_last_note(self, seat: int, public: str) -> None:
        """Let only one player see the last line in full."""
        if self.tracing:
            self.trace[-1].private_to = seat
            self.trace[-1].public = public

    def show(self, obj: Obj, seats: int) -> None:
        self.known[obj.id] = self.known.get(obj.id, 0) | seats

    def all_seats(self) -> int:
        return (1 << len(self.players)) - 1


def _word(value: object) -> str:
    return value.name() if isinstance(value, Obj) else str(value)
