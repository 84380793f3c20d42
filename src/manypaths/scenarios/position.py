"""Setting up a scenario's position."""

import re

from manypaths.engine.choices import asking
from manypaths.engine.continuous import copiable_values, layers
from manypaths.engine.effects import running, tokens
from manypaths.engine.events import counters, entering, face_down, transforming, triggers, zones
from manypaths.engine.queries import attachments, patterns
from manypaths.engine.queries.conditions import holds
from manypaths.engine.reasons import account
from manypaths.engine.state.game_state import State
from manypaths.engine.state.history import snapshot
from manypaths.engine.state.objects import BLANK, Ctx, Event, Mana, Obj
from manypaths.engine.turn import pregame
from manypaths.errors import BadInput, UnsupportedCard
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Replacement
from manypaths.model.card import Needs
from manypaths.model.effects import Token
from manypaths.model.mana import parse_mana
from manypaths.model.qualities import Designation
from manypaths.oracle.compiler import compile_token
from manypaths.scenarios.answers import Prepared
from manypaths.scenarios.director import ScriptDirector
from manypaths.scenarios.schema import MAX_COUNT, ZONES, Entry, Scenario, Setup
from manypaths.scenarios.yaml_file import Document
from manypaths.text import fold

FILLER_COUNT = 40
MAX_OBJECTS = 10_000
_KEPT_FROM_ENTERING = (
    e.EnterWith,
    e.ChooseColor,
    e.ChooseType,
    e.ChooseNumber,
    e.ChooseName,
    e.ChoosePermanent,
    e.ChoosePlayer,
    e.EnterAs,
    e.EnterAsCopy,
)
_SIZE_COUNTER = re.compile(r"([+-][0-9]{1,3}) ?/? ?([+-][0-9]{1,3})")
_FOR_PERMANENTS = {
    "token",
    "tapped",
    "damage",
    "attached_to",
    "new",
    "entering",
    "timestamp",
    "choices",
}


def _gaining_of(g: State, permanent: Obj) -> Event:
    """All that is known of a permanent that is `new` is that its controller has gained it."""
    event = Event(terms.DEED, permanent, permanent.owner)
    event.detail, event.other = "changes control", g.players[permanent.controller]
    return event


class Builder:
    """Puts a scenario's objects into an empty game, whose director answers "as this enters"."""

    def __init__(self, director: ScriptDirector, scenario: Scenario, document: Document) -> None:
        self.director = director
        self.g = director.g
        self.scenario = scenario
        self.document = document
        self.names = director.names
        self.placed: list[tuple[Obj, Entry, str]] = []

    def build(self) -> None:
        g = self.g
        for seat, (name, setup) in enumerate(self.scenario.players.items()):
            self._fill_library(seat, name, setup)
            if self.scenario.start == terms.PREGAME and setup.hand:
                raise BadInput(
                    f"{self.document.where('players', name, 'hand')}before the game there are no"
                    " hands; the first is drawn from the top of the library"
                )
            for zone in ZONES:
                entries = list(enumerate(getattr(setup, zone)))
                for place, entry in reversed(entries) if zone == terms.LIBRARY else entries:
                    self._add(seat, zone, entry, self.document.where("players", name, zone, place))
        self._order_permanents()
        for obj, entry, where in self.placed:
            if entry.attached_to is not None:
                self._attach(obj, entry.attached_to, where)
        for seat, (name, setup) in enumerate(self.scenario.players.items()):
            self._set_player(seat, setup, self.document.where("players", name))
        self._refresh()
        for obj, entry, where in self.placed:
            if obj.zone == terms.BATTLEFIELD:
                self.enter(obj, entry, where)
        self._refresh()
        for player in g.players:
            player.upkeep = player.upkeep_before = g.clock
        for obj, entry, _ in self.placed:
            obj.sick, obj.since = entry.new, g.tick() if entry.new else 0
        g.daytime = self.scenario.daytime or ""
        transforming.follow_daytime(g)
        g.pending, g.handovers = [], []
        g.history = [snapshot(_gaining_of(g, obj)) for obj, entry, _ in self.placed if entry.new]
        g.trace = [note for note in g.trace if note.kind != "trigger"]  # those have been dropped
        g.explaining = True
        account.tell_of(g, g.battlefield)
        for obj in [obj for obj, entry, _ in self.placed if entry.entering]:
            noticed = triggers.notice(g, [Event(terms.ENTER, obj, obj.controller)])
            triggers.confirm(g, [trigger for trigger in noticed if trigger.ctx.source == obj.id])

    def add_mana(self) -> None:
        """This comes last, since beginning a step empties the pools."""
        for player, setup in zip(self.g.players, self.scenario.players.values(), strict=True):
            player.pool = [Mana(kind) for kind in parse_mana(setup.mana)]
        if self.g.index.restless:  # some effects count unspent mana
            self._refresh()

    def _order_permanents(self) -> None:
        """Deal the permanents' timestamps out again, by those that the entries give (613.7)."""
        given = {obj.id: entry.timestamp for obj, entry, _ in self.placed}
        permanents = self.g.battlefield
        timestamps = sorted(obj.timestamp for obj in permanents)
        oldest_first = sorted(permanents, key=lambda obj: given[obj.id])
        for obj, timestamp in zip(oldest_first, timestamps, strict=True):
            obj.timestamp = timestamp

    def _refresh(self) -> None:
        self.g.tracing = False
        layers.refresh(self.g)
        self.g.tracing = True

    def _fill_library(self, seat: int, name: str, setup: Setup) -> None:
        if setup.filler.lower() != "none":
            card = self.names.pool.card(
                setup.filler, self.document.where("players", name, "filler")
            )
            for _ in range(FILLER_COUNT):
                pregame.add_card(self.g, card, seat, terms.LIBRARY)

    def _counted(self, entry: Entry, where: str) -> tuple[int, str]:
        name = entry.card or entry.token or ""
        found = re.fullmatch(r"([0-9]{1,9})x? +(.+)", name)
        if found is None or "count" in entry.model_fields_set or self.names.pool.lookup(name):
            return entry.count, name
        if int(found[1]) > MAX_COUNT:
            raise BadInput(f"{where}an entry may have at most {MAX_COUNT} copies")
        return int(found[1]), found[2]

    def _add(self, seat: int, zone: terms.Zone, entry: Entry, where: str) -> None:
        misplaced = sorted(key for key in _FOR_PERMANENTS if getattr(entry, key))
        if zone != terms.BATTLEFIELD and misplaced:
            raise BadInput(f"{where}{misplaced[0]!r} is only for the battlefield")
        count, name = self._counted(entry, where)
        if len(self.g.objects) + count > MAX_OBJECTS:
            raise BadInput(f"{where}a position may have at most {MAX_OBJECTS:,} objects")
        owner = seat if entry.owner is None else self.names.seat(entry.owner, where)
        token = None if entry.token is None else _read_token(self.g, name, where)
        for _ in range(count):
            if token is not None:
                obj = self._token(token, owner)
            else:
                obj = self._card(name, owner, zone, where)
            if zone == terms.BATTLEFIELD:
                obj.controller = obj.default_controller = seat
            self._dress(obj, entry, where)
            self.placed.append((obj, entry, where))

    def _token(self, token: Token, owner: int) -> Obj:
        obj = Obj(tokens.token_traits(self.g, token, Ctx(owner, owner)), owner, terms.BATTLEFIELD)
        obj.token = True
        self.g.needs = self.g.needs.joined(Needs(token.abilities))
        self.g.battlefield.append(self.g.register(obj))
        return obj

    def _card(self, name: str, owner: int, zone: terms.Zone, where: str) -> Obj:
        card = self.names.pool.card(name, where)
        obj = pregame.add_card(self.g, card, owner, zone)
        if zone == terms.BATTLEFIELD:
            if card.layout in ("transform", "modal_dfc") and fold(name) == fold(card.faces[1].name):
                zones.turn_to_face(obj, 1)
            elif card.layout == "flip" and fold(name) == fold(card.faces[1].name):
                obj.mark("flipped", 1)
            elif copiable_values.is_room(obj.base):  # naming a half unlocks that door alone
                doors = [fold(name) in (fold(face.name), fold(card.name)) for face in card.faces]
                obj.mark(copiable_values.UNLOCKED, doors[0] + 2 * doors[1])
        return obj

    def _dress(self, obj: Obj, entry: Entry, where: str) -> None:
        if entry.face_down:
            if obj.zone not in (terms.BATTLEFIELD, terms.EXILE):
                raise BadInput(f"{where}only a permanent or an exiled card can be face down")
            morph = obj.base.abilities.morph
            shown = face_down.face_down_traits(() if morph is None else morph.face_down_abilities)
            zones.turn_face_down(obj, shown if obj.zone == terms.BATTLEFIELD else BLANK)
        if obj.zone == terms.BATTLEFIELD and not obj.is_type(types.PERMANENT):
            raise BadInput(f"{where}{obj.name()} can't be on the battlefield (400.4a)")
        if entry.commander or obj.zone == terms.COMMAND:
            pregame.make_commander(self.g, obj)
        if entry.companion:
            if obj.zone != terms.OUTSIDE:
                raise BadInput(f"{where}a companion is listed in the sideboard")
            pregame.take_companion(self.g, obj)
        designations: dict[str, Designation] = {name: name for name in terms.DESIGNATIONS}
        for name, value in entry.marked.items():
            if name not in designations:
                raise BadInput(f"{where}{name!r} is none of {', '.join(designations)}")
            obj.mark(designations[name], int(value))
        if entry.label is not None:
            if self.names.seat_of(entry.label) is not None:
                raise BadInput(f"{where}the label {entry.label!r} is a player's name")
            self.names.labels.setdefault(fold(entry.label), []).append(obj.origin)
        obj.tapped, obj.damage = entry.tapped, entry.damage
        self._put_counters(obj, entry.counters or {}, where)

    def _put_counters(self, holder: Obj, given: dict[str, int], where: str) -> None:
        for kind, number in given.items():
            kind = counter_kind(kind)
            if re.search(r"[0-9/+]", kind) and not _SIZE_COUNTER.fullmatch(kind):
                raise BadInput(
                    f"{where}{kind!r} is not a kind of counter; write it like +1/+1 or charge"
                )
            counters.place_counters(self.g, holder, kind, number)

    def _attach(self, obj: Obj, name: str, where: str) -> None:
        self.names.check(self.g, name, where)
        hosts = [
            host
            for host in self.names.find(self.g, name, (terms.PLAYERS, terms.BATTLEFIELD))
            if host is not obj
        ]
        if not hosts:
            raise BadInput(f"{where}there is no {name} on the battlefield to attach it to")
        legal = [host for host in hosts if attachments.can_attach(self.g, obj, host)]
        obj.attached_to = (legal or hosts)[0].id

    def _set_player(self, seat: int, setup: Setup, where: str) -> None:
        g, player = self.g, self.g.players[seat]
        player.life = player.life if setup.life is None else setup.life
        player.lands_played = setup.lands_played
        self._put_counters(player, setup.counters, where)
        if setup.speed:
            player.mark("speed", setup.speed)
        if setup.monarch:
            if g.monarch >= 0:
                raise BadInput(f"{where}only one player can be the monarch (725.3)")
            g.monarch = seat
        casts = setup.commander_casts
        if isinstance(casts, int):
            player.commander_casts = dict.fromkeys(player.commanders, casts)
        else:
            player.commander_casts = self._by_commander(casts, where)
        player.commander_damage = self._by_commander(setup.commander_damage, where)

    def _by_commander(self, numbers: dict[str, int], where: str) -> dict[int, int]:
        found: dict[int, int] = {}
        for name, number in numbers.items():
            commanders = [obj for obj in self.names.find(self.g, name) if obj.commander]
            if not commanders:
                self.names.check(self.g, name, where)
                raise BadInput(f"{where}{name} is nobody's commander")
            found[commanders[0].origin] = number
        return found

    def enter(self, obj: Obj, entry: Entry, where: str) -> None:
        """The entry's own answers come before those at the head of the script."""
        own = [Prepared(obj.controller, value, False, where) for value in entry.choices]
        self.director.queue[:0] = own
        self._as_it_entered(obj, entry)
        for answer in own:
            if answer in self.director.queue:
                raise BadInput(f"{where}{obj.name()} has no choice that takes {answer.describe()}")

    def _as_it_entered(self, obj: Obj, entry: Entry) -> None:
        """Make its choices and give it its counters. It is not yet among "other" permanents."""
        g = self.g
        event = Event(terms.ENTER, obj, obj.controller)
        done: list[object] = []
        if not g.is_permanent(obj):
            return
        place = g.battlefield.index(obj)
        g.battlefield.remove(obj)
        while ready := [
            effect for effect in _own_entry_effects(obj) if not any(effect is old for old in done)
        ]:
            done.append(ready[0])
            ctx = patterns.describe_event(g, event, Ctx(obj.id, obj.controller))
            ctx.event = event
            if holds(g, ready[0].condition, ctx):
                asking.finish(running.run(g, ready[0].effect, ctx))
        g.battlefield.insert(place, obj)
        obj.tapped = entry.tapped
        if obj.is_type(types.BATTLE):
            asking.finish(entering.choose_protector(g, obj))
        if entry.counters is None:
            for kind, number in entering.with_intrinsic_counters(obj, event.counters).items():
                counters.place_counters(g, obj, kind, number)


def _own_entry_effects(obj: Obj) -> list[Replacement]:
    return [
        ability
        for ability in obj.base.abilities.replacements
        if ability.event == s.Pattern(terms.ENTER, s.ITSELF)
        and tree.contains(ability.effect, _KEPT_FROM_ENTERING)
    ]


def counter_kind(text: str) -> str:
    """ "+1+1 counters" is "+1/+1"."""
    kind = re.sub(r" counters?$", "", text.lower().replace("−", "-").strip())
    size = _SIZE_COUNTER.fullmatch(kind)
    return kind if size is None else "/".join(size.groups())


def _read_token(g: State, description: str, where: str) -> Token:
    try:
        token, maker = compile_token(description)
    except UnsupportedCard as error:
        raise BadInput(
            f"{where}the token {description!r} can't be read: {error.reason}. Write it as a card"
            " would, like '1/1 white Soldier creature with lifelink' or 'Treasure'"
        ) from None
    g.reworded = [*g.reworded, maker]
    return token
