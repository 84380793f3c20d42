"""A position: what a saved game holds, and from which everything else can be worked out."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.history import NO_TURNS, PastTurn
from manypaths.engine.state.in_force import Lasting, Trigger
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import NO_IDS, NOBODY, Event, Obj, Player
from manypaths.engine.state.rng import Rng
from manypaths.model import terms
from manypaths.model.card import Card

PRESENT: Final = 0
CEASED: Final = -1
NO_USES: Final[dict[Use, int]] = {}


class Position:
    """An empty position, or a copy of `old`.

    Each field is one line, which says how it is copied and what it is at first. Saving finds the
    fields by itself. (A loop over their names would make the compiled copy much slower.)

    Copies share the objects that are gone, and the cards in libraries, hands and graveyards unless
    the zone is among `altered_zones`, so nothing may change those.
    """

    def __init__(self, old: Position | None, altered_zones: list[terms.Zone]) -> None:
        objects: list[Obj] = old.objects.copy() if old else []
        self.objects: list[Obj] = objects  # by id
        # By id: PRESENT, CEASED, or the object that it became.
        self.successor: list[int] = old.successor.copy() if old else []
        self.players: list[Player] = _players(old.players, objects, altered_zones) if old else []
        self.battlefield: list[Obj] = _copies(old.battlefield, objects) if old else []
        self.phased_out: list[Obj] = _copies(old.phased_out, objects) if old else []
        self.stack: list[Obj] = _copies(old.stack, objects) if old else []
        self.exile: list[Obj] = _copies(old.exile, objects) if old else []
        self.command: list[Obj] = _copies(old.command, objects) if old else []
        self.commander_game: bool = old.commander_game if old else False
        self.brawl: bool = old.brawl if old else False  # which is a Commander game too (903.12)
        self.manual_mana: bool = old.manual_mana if old else False
        # The trace also tells of near misses, which would drown the story of a whole game.
        self.explaining: bool = old.explaining if old else False
        # As bits: seats asked at every priority, and about mana and payments.
        self.hands_on: int = old.hands_on if old else 0
        # A game begins here, so whoever has priority is asked even if they can only pass.
        self.is_given: bool = old.is_given if old else False
        self.rng: Rng = old.rng.copy() if old else Rng()
        # The results that the next coins and dice have been fixed to.
        self.fixed_flips: list[int] = old.fixed_flips if old else NO_IDS
        self.fixed_rolls: list[int] = old.fixed_rolls if old else NO_IDS
        self.clock: int = old.clock if old else 0

        self.turn: int = old.turn if old else 0
        self.active: int = old.active if old else 0
        self.last_regular_turn: int = old.last_regular_turn if old else 0  # whose it was
        self.extra_turns: list[int] = old.extra_turns.copy() if old else []
        # Seats that get an extra turn after the next one that they take.
        self.deferred_turns: list[int] = old.deferred_turns if old else NO_IDS
        self.step: terms.Step = old.step if old else terms.PREGAME
        # The rest of the turn, last step first.
        self.upcoming: list[terms.Step] = old.upcoming.copy() if old else []
        self.priority: int = old.priority if old else NOBODY
        self.passes: int = old.passes if old else 0
        self.resolutions: int = old.resolutions if old else 0  # in this step
        # Actions that have just failed (733).
        self.reversed: list[Option] = old.reversed.copy() if old else []
        self.attacked: bool = old.attacked if old else False
        self.first_strikers: list[int] = old.first_strikers if old else NO_IDS
        self.monarch: int = old.monarch if old else NOBODY
        self.daytime: terms.TimeOfDay = old.daytime if old else ""
        self.casts: int = old.casts if old else 0  # by the active player, this turn
        self.casts_before: int = old.casts_before if old else 0  # and by the last one, in theirs
        self.drew_in_step: bool = old.drew_in_step if old else False
        self.ending: bool = old.ending if old else False  # an effect has ended the turn
        # How often some things have been done this game.
        self.counts: dict[Use, int] = old.counts if old else NO_USES
        self.turn_counts: dict[Use, int] = old.turn_counts if old else NO_USES  # or this turn
        self.copies: list[int] = old.copies if old else NO_IDS  # of cards, in exile
        self.copying: bool = old.copying if old else False  # there are copy effects
        # Cards that no object is, but whose parts objects may have: those read with a word changed
        # (612), and those that would make the tokens of a given position.
        self.reworded: list[Card] = old.reworded if old else []
        self.over: bool = old.over if old else False
        self.winner: int = old.winner if old else NOBODY
        self.turn_limit: int = old.turn_limit if old else 0
        self.capped: bool = old.capped if old else False  # it was stopped at the limit

        self.lasting: list[Lasting] = old.lasting.copy() if old else []
        self.pending: list[Trigger] = old.pending.copy() if old else []
        # This turn's events, of the kinds that some card looks back on.
        self.history: list[Event] = old.history.copy() if old else []
        self.past_turns: list[PastTurn] = old.past_turns if old else NO_TURNS  # oldest first
        # Hidden object -> the seats that know it, as bits.
        self.known: dict[int, int] = old.known.copy() if old else {}
        # Commanders that have just gone to a graveyard or exile.
        self.strays: list[int] = old.strays if old else NO_IDS

    def register(self, obj: Obj) -> Obj:
        """Give a new object its id and timestamp."""
        obj.id = len(self.objects)
        if obj.origin == NOBODY:
            obj.origin = obj.id
        obj.timestamp = obj.since = self.tick()
        self.objects.append(obj)
        self.successor.append(PRESENT)
        return obj

    def count(self, what: Use, this_turn: bool) -> int:
        return (self.turn_counts if this_turn else self.counts).get(what, 0)

    def add_count(self, what: Use, this_turn: bool) -> None:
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

    def zone(self, name: terms.Zone, owner: int) -> list[Obj]:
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

    def is_hands_on(self, seat: int) -> bool:
        return self.hands_on >> seat & 1 != 0

    def show(self, obj: Obj, seats: int) -> None:
        self.known[obj.id] = self.known.get(obj.id, 0) | seats

    def all_seats(self) -> int:
        return (1 << len(self.players)) - 1


def _copies(zone: list[Obj], objects: list[Obj]) -> list[Obj]:
    """Copy a zone's objects, and put each copy in its original's place in `objects`."""
    twins = [obj.copy() for obj in zone]
    for twin in twins:
        objects[twin.id] = twin
    return twins


def _players(
    players: list[Player], objects: list[Obj], altered_zones: list[terms.Zone]
) -> list[Player]:
    twins = [player.copy() for player in players]
    for twin in twins:
        objects[twin.id] = twin
        if terms.GRAVEYARD in altered_zones:
            twin.graveyard = _copies(twin.graveyard, objects)
        if terms.HAND in altered_zones:
            twin.hand = _copies(twin.hand, objects)
        if terms.LIBRARY in altered_zones:
            twin.library = _copies(twin.library, objects)
    return twins
