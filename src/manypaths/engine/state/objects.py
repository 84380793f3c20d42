"""Objects and players (109, 102), and the records that go with them.

Lists and dicts held by an `Obj` or a `Ctx` are replaced, never changed in place, so that copies of
a game can share them. A player's zones and pool are the exception.

Classes marked `acyclic` are hidden from the garbage collector in the compiled core, so no instance
may lead back to itself; a test holds games to that.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.state.keys import ChoiceKey, Mark
from manypaths.model import terms
from manypaths.model.abilities import Mode, Script
from manypaths.model.base import Ability, Effect
from manypaths.model.card import Card, Traits
from manypaths.model.effects import Afterwards, Spending
from manypaths.model.selectors import AS_CAST
from manypaths.model.types import CREATURE

NOBODY: Final = -1
NO_IDS: Final[list[int]] = []
NO_NUMBERS: Final[dict[str, int]] = {}
NO_MARKS: Final[dict[Mark, int]] = {}
NO_CHOICES: Final[dict[ChoiceKey, str]] = {}
BY_NO_COMMANDER: Final[dict[int, int]] = {}
NO_NAMES: Final[dict[str, list[int]]] = {}
BLANK: Final = Traits()


@mypyc_attr(acyclic=True)
class Obj:
    """An object in one zone. When it leaves, this stays as its last known information (400.7)."""

    def __init__(self, base: Traits, owner: int, zone: terms.Zone) -> None:
        self.id = NOBODY
        self.origin = NOBODY  # the first id of the physical card or token
        self.card: Card | None = None
        self.base = base  # the copiable values (707.2)
        self.now = base  # after the layers
        self.face_up_base: Traits | None = None  # while it is face down
        self.own_base: Traits | None = None  # while a copy effect has replaced `base`
        self.face = 0
        self.owner = owner
        self.controller = owner
        self.default_controller = owner
        self.zone = zone
        self.timestamp = 0
        self.since = 0  # when it came under its controller's control
        self.token = False
        self.is_copy = False  # of a spell; on the battlefield, it entered as a copy
        self.commander = False
        self.tapped = False
        self.phased_out = False
        self.sick = True  # 302.6
        self.damage = 0
        self.deathtouched = False
        self.counters = NO_NUMBERS
        self.marks = NO_MARKS
        self.chosen = NO_CHOICES
        self.exiled = NO_IDS
        self.parts = NO_IDS  # the other cards of a melded permanent, or of a merged one that left
        self.components: list[Obj] = NO_OBJECTS  # of a merged permanent, from the top (730.2)
        self.attached_to = NOBODY
        self.attacking = NOBODY
        self.blocked = False
        self.blocking = NO_IDS
        self.stacked: Stacked | None = None  # how it, or the spell it was, went on the stack

    def copy(self) -> Obj:
        new = Obj(self.base, self.owner, self.zone)
        self.copy_to(new)
        return new

    def copy_to(self, new: Obj) -> None:
        new.id = self.id
        new.origin = self.origin
        new.card = self.card
        new.now = self.now
        new.face_up_base = self.face_up_base
        new.own_base = self.own_base
        new.face = self.face
        new.controller = self.controller
        new.default_controller = self.default_controller
        new.timestamp = self.timestamp
        new.since = self.since
        new.token = self.token
        new.is_copy = self.is_copy
        new.commander = self.commander
        new.tapped = self.tapped
        new.phased_out = self.phased_out
        new.sick = self.sick
        new.damage = self.damage
        new.deathtouched = self.deathtouched
        new.counters = self.counters
        new.marks = self.marks
        new.chosen = self.chosen
        new.exiled = self.exiled
        new.parts = self.parts
        new.components = self.components
        new.attached_to = self.attached_to
        new.attacking = self.attacking
        new.blocked = self.blocked
        new.blocking = self.blocking
        new.stacked = self.stacked

    def name(self) -> str:
        """What every player may call it."""
        if self.now.name:
            return self.now.name
        if self.face_up_base is None:
            return "a nameless permanent" if self.zone == terms.BATTLEFIELD else ""
        if self.zone == terms.EXILE:
            return "a face-down card"
        return "a face-down creature" if self.is_type(CREATURE) else "a face-down permanent"

    def top(self) -> Obj:
        """The topmost component of a merged permanent; any other object is its own."""
        return self.components[0] if self.components else self

    def has(self, keywords: int) -> bool:
        return self.now.abilities.keywords & keywords != 0

    def is_type(self, types: int) -> bool:
        return self.now.types & types != 0

    def is_ability(self) -> bool:
        stacked = self.stacked
        return stacked is not None and stacked.ability is not None

    def count(self, kind: str) -> int:
        return self.counters.get(kind, 0)

    def set_counters(self, kind: str, number: int) -> None:
        self.counters = dict(self.counters)
        if number > 0:
            self.counters[kind] = number
        else:
            self.counters.pop(kind, 0)

    def mark(self, what: Mark, when: int) -> None:
        self.marks = dict(self.marks)
        self.marks[what] = when


NO_OBJECTS: Final[list[Obj]] = []
_NO_PRODUCERS: Final[list[Obj | None]] = []


def appended(objects: list[Obj], obj: Obj) -> list[Obj]:
    """Append to a list that began as `NO_OBJECTS`, as one that is seldom needed does."""
    if objects is NO_OBJECTS:
        return [obj]
    objects.append(obj)
    return objects


@mypyc_attr(acyclic=True)
class Mana:
    """One mana in a pool. `kind` is its type, with `SNOW_MANA` if its source was snow."""

    def __init__(self, kind: int, spending: Spending | None = None, source: int = NOBODY) -> None:
        self.kind = kind
        self.spending = spending
        self.source = source  # kept only where the restriction, or some card, may refer to it
        self.producer: Obj | None = None  # the source as it was then, if some card asks (106.3)
        self.for_spells = False  # it came from a permanent that its player doesn't control

    def pays_generic(self) -> bool:
        return self.spending is None or not self.spending.nongeneric

    def same_as(self, other: Mana) -> bool:
        """Whether either can be spent wherever the other can."""
        return (
            self.kind == other.kind
            and self.spending is other.spending
            and (self.spending is None or self.source == other.source)
            and self.for_spells == other.for_spells
        )


@mypyc_attr(acyclic=True)
class Survey:
    """A player's untapped sources at one version of a position, as the kinds that each can make.

    `sources` and `units` are those that just tap for one mana. If it is `plain` there are no
    others, and paying is a simple matching; if it is `tidy`, no other is better to use. `sure`
    mana, from `sure_sources`, can be had for no more than `life`. If it is `bounded`, no more can
    be had than `most` of `hoped`.
    """

    def __init__(self, version: int, plain: bool) -> None:
        self.version = version
        self.plain = plain
        self.tidy = plain
        self.sources: list[int] = []
        self.units: list[int] = []
        self.sure_sources = self.sources
        self.sure = self.units
        self.life = 0
        self.bounded = plain
        self.hoped = self.units
        self.most = 0
        self.kinds = 0  # all that are hoped for
        self.board = -1  # it is good for as long as the game's is this


@mypyc_attr(acyclic=True)
class Player(Obj):
    """A player. Their id is their seat, so that targets and filters treat them as objects."""

    def __init__(self, base: Traits, owner: int, zone: terms.Zone) -> None:
        super().__init__(base, owner, zone)
        self.life = 20
        self.lost = False
        self.drew_from_nothing = False
        self.lands_played = 0
        self.turns = 0  # begun
        self.upkeep = self.upkeep_before = 0  # when their last two upkeeps began
        self.library: list[Obj] = []  # the top card is last
        self.hand: list[Obj] = []
        self.graveyard: list[Obj] = []
        self.sideboard: list[Obj] = []
        self.pool: list[Mana] = []
        self.commanders = NO_IDS
        self.commander_casts = BY_NO_COMMANDER  # these two go by the commander's origin
        self.commander_damage = BY_NO_COMMANDER
        self.survey: Survey | None = None  # a cache, which is neither copied nor saved

    def copy(self) -> Player:
        new = Player(self.base, self.owner, self.zone)
        self.copy_to(new)
        new.life = self.life
        new.lost = self.lost
        new.drew_from_nothing = self.drew_from_nothing
        new.lands_played = self.lands_played
        new.turns = self.turns
        new.upkeep, new.upkeep_before = self.upkeep, self.upkeep_before
        new.library = self.library.copy()
        new.hand = self.hand.copy()
        new.graveyard = self.graveyard.copy()
        new.sideboard = self.sideboard.copy()
        new.pool = self.pool.copy()
        new.commanders = self.commanders
        new.commander_casts = self.commander_casts
        new.commander_damage = self.commander_damage
        return new


@mypyc_attr(acyclic=True)
class Event:
    """Something that is about to happen, or just has. `terms` says what its parties are."""

    def __init__(self, kind: int, subject: Obj | None, player: int, amount: int = 0) -> None:
        self.kind = kind
        self.subject = subject
        self.other: Obj | None = None
        self.player = player
        self.amount = amount
        self.origin: terms.ZoneIfAny = ""
        self.destination: terms.ZoneIfAny = ""
        self.detail = ""
        self.cause: terms.Cause = ""
        self.mana = NO_IDS
        self.counters = NO_NUMBERS  # those that a permanent will enter with
        self.gifts: list[Event] | None = None  # of those, what another player puts on (122.6a)
        self.no_regeneration = False
        self.unpreventable = False  # by the words of the instruction that deals this damage
        self.former: Obj | None = None  # what changes zones, for abilities that look back (603.10a)
        self.is_further = False  # a further kind of counter, put on with the one before
        self.parts: list[Event] | None = None  # damage that now goes elsewhere; kinds of token
        self.applied = NO_IDS  # the replacement effects that such a part has been through
        self.place = ""  # in a library
        self.afterwards: list[tuple[Effect, Ctx]] | None = None
        self.sequels: list[tuple[Afterwards, Ctx, int]] | None = None  # of damage, with their keys
        self.uncopied: tuple[dict[str, int], bool] | None = None  # counters, and being tapped
        self.spent = NO_IDS  # the timestamps of effects that end once it has happened
        self.preventions: list[Event] | None = None  # each `applied` one effect to this damage
        self.bound = UNBOUND  # names that it gives to the abilities which watch it


@mypyc_attr(acyclic=True)
class Bindings:
    """What some names stand for: the ids of objects, and numbers. It is never changed.

    A name has several numbers if several players, or several targets, have one each.
    """

    def __init__(self, names: dict[str, list[int]], numbers: dict[str, list[int]]) -> None:
        self.names = names
        self.numbers = numbers


UNBOUND: Final = Bindings(NO_NAMES, NO_NAMES)
_NO_SEATS: Final[dict[int, Bindings]] = {}
_NO_TARGETS: Final[list[Bindings]] = []


@mypyc_attr(acyclic=True)
class Ctx:
    """What an ability's words refer to, at one moment."""

    def __init__(self, source: int, controller: int) -> None:
        self.source = source
        self.controller = controller
        self.actor = controller
        self.holder = NOBODY  # the spell or ability on the stack
        self.ability = ""  # its text,
        self.instance = 0  # and which it is of those that its source has (113.2c)
        self.candidate: Obj | None = None
        self.itself: Obj | None = None  # the source, if it is only imagined
        self.x = 0
        self.amount = 0  # "that much"
        self.result = 0  # what the last instruction came to,
        self.affected = NO_IDS  # and the objects that it affected, as they were before
        self.mana = 0  # the types produced
        self.names = NO_NAMES  # these two are as in `Bindings`
        self.numbers = NO_NAMES
        self.personal = _NO_SEATS  # what each player bound, where several followed an instruction
        self.pooled = UNBOUND  # the tallies, over all such players
        self.chosen = NO_CHOICES
        self.follows = NO_IDS  # objects that may still be found after changing zones (400.7e, j)
        self.reserved = NO_IDS  # objects that a cost can't use, or a search find, again
        self.paying = False  # this is a cost, whose objects have been chosen already
        self.in_option = False  # this is done "if you do" or "unless", and so is a cost (118.12)
        self.announcing = False  # its costs are those of casting or activating, and not yet paid
        self.tapping = False  # a permanent is being tapped for mana (106.12)
        self.event: Event | None = None  # the event being replaced

    def copy(self) -> Ctx:
        new = Ctx(self.source, self.controller)
        new.actor = self.actor
        new.holder = self.holder
        new.ability = self.ability
        new.instance = self.instance
        new.candidate = self.candidate
        new.itself = self.itself
        new.affected = self.affected
        new.x = self.x
        new.amount = self.amount
        new.result = self.result
        new.mana = self.mana
        new.names = self.names
        new.numbers = self.numbers
        new.personal = self.personal
        new.pooled = self.pooled
        new.chosen = self.chosen
        new.follows = self.follows
        new.reserved = self.reserved
        new.paying = self.paying
        new.in_option = self.in_option
        new.announcing = self.announcing
        new.tapping = self.tapping
        new.event = self.event
        return new

    def bind(self, name: str, ids: list[int]) -> None:
        self.names = dict(self.names)
        self.names[name] = ids

    def note(self, name: str, number: int) -> None:
        self.numbers = {**self.numbers, name: [number]}

    def note_another(self, name: str, number: int) -> None:
        self.numbers = {**self.numbers, name: [*self.numbers.get(name, NO_IDS), number]}

    def note_tally(self, name: str, number: int) -> None:
        self.note(name, number)
        self.pooled = Bindings(self.pooled.names, {**self.pooled.numbers, name: [number]})

    def number(self, name: str) -> int:
        return sum(self.numbers.get(name, NO_IDS))

    def include(self, more: Bindings) -> None:
        if more.names:
            self.names = {**self.names, **more.names}
        if more.numbers:
            self.numbers = {**self.numbers, **more.numbers}


@mypyc_attr(acyclic=True)
class Stacked:
    """The choices made for a spell or ability as it went on the stack. Fixed once it is there."""

    def __init__(self, script: Script | None, ctx: Ctx) -> None:
        self.script = script
        self.ctx = ctx
        self.ability: Ability | None = None  # None for a spell
        self.modes = NO_IDS
        self.targets = _NO_TARGETS  # for each mode chosen
        self.paid = NO_NUMBERS  # keyword of an optional or alternative cost -> times paid
        self.held_as_cast = False  # the condition of its `Noted` ability
        self.enters_with = NO_NUMBERS  # counters, because of how it was cast
        self.enters_tapped = False
        self.cast_from: terms.ZoneIfAny = ""  # empty if it was not cast
        self.exile_after = False
        self.return_to_hand = False
        self.exile_instead = False  # of going to a graveyard
        self.added: tuple[Mode, ...] = ()  # text that follows its own: spliced, fused, awakened
        self.copiable: Stacked | None = None  # as it was before its text changed (612)
        self.spent = NO_IDS  # the type of each mana,
        self.spent_from = _NO_PRODUCERS  # and its source as it was then, if some card asks
        self.spent_on_x = 0  # how much of the type that its card asks about went to X

    def forget_casting(self) -> None:
        """A copy has the choices made for the original, but was not cast or paid for (707.10)."""
        self.cast_from, self.spent, self.spent_from = "", NO_IDS, _NO_PRODUCERS
        self.spent_on_x = 0
        self.held_as_cast = self.enters_tapped = False
        self.enters_with = NO_NUMBERS
        if AS_CAST.name in self.ctx.numbers:
            self.ctx.note(AS_CAST.name, 0)

    def forget_text_changes(self) -> None:
        """They are not copied (707.2)."""
        if self.copiable is not None:
            self.script, self.added, self.copiable = self.copiable.script, self.copiable.added, None

    def add_entering_counters(self, kind: str, number: int) -> None:
        if kind:
            self.enters_with = {**self.enters_with, kind: self.enters_with.get(kind, 0) + number}

    def chosen_modes(self) -> list[Mode]:
        script = self.script
        own = [] if script is None else [script.modes[number] for number in self.modes]
        return own + list(self.added) if self.added else own

    def copy(self) -> Stacked:
        new = Stacked(self.script, self.ctx.copy())
        new.ability = self.ability
        new.modes = self.modes
        new.targets = self.targets.copy()
        new.paid = self.paid
        new.held_as_cast = self.held_as_cast
        new.enters_with = self.enters_with
        new.enters_tapped = self.enters_tapped
        new.cast_from = self.cast_from
        new.exile_after = self.exile_after
        new.return_to_hand = self.return_to_hand
        new.exile_instead = self.exile_instead
        new.added, new.copiable = self.added, self.copiable
        new.spent = self.spent
        new.spent_from, new.spent_on_x = self.spent_from, self.spent_on_x
        return new


def ids_of(objects: list[Obj]) -> list[int]:
    return [obj.id for obj in objects]


def names_of(objects: list[Obj]) -> str:
    return ", ".join([obj.name() for obj in objects])
