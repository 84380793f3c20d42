"""A position as JSON data, and back.

A record is stored as its fields that differ from a new one's, so a field added later gets its
default. A part of a card's ability tree is stored as where to find it in that card's text, so the
trees themselves are free to change.
"""

from collections.abc import Callable, Iterator
from typing import Any

from manypaths.engine.choices.decisions import Option
from manypaths.engine.continuous import layers
from manypaths.engine.mana import prediction
from manypaths.engine.state.game_state import State
from manypaths.engine.state.history import PastTurn
from manypaths.engine.state.in_force import Lasting, Trigger
from manypaths.engine.state.keys import ChoiceKey, Use
from manypaths.engine.state.objects import BLANK, Bindings, Ctx, Event, Mana, Obj, Player, Stacked
from manypaths.engine.state.position import Position
from manypaths.engine.state.rng import Rng
from manypaths.game import validation
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.abilities import Mode, Script
from manypaths.model.base import Ability, Node
from manypaths.model.card import NO_ABILITIES, Abilities, Card, Traits
from manypaths.model.intrinsic import MONARCH_ABILITIES, every_intrinsic
from manypaths.model.mana import ManaCost, parse_cost

# The names are part of the format.
_RECORDS: dict[str, Callable[[], Any]] = {
    "state": lambda: Position(None, []),
    "object": lambda: Obj(BLANK, 0, terms.NOWHERE),
    "player": lambda: Player(BLANK, 0, terms.PLAYERS),
    "traits": Traits,
    "mana": lambda: Mana(0),
    "event": lambda: Event(0, None, 0),
    "past turn": lambda: PastTurn(0, []),
    "context": lambda: Ctx(0, 0),
    "bindings": lambda: Bindings({}, {}),
    "stacked": lambda: Stacked(None, Ctx(0, 0)),
    "lasting": lambda: Lasting(e.NOTHING, Ctx(0, 0)),
    "trigger": lambda: Trigger(MONARCH_ABILITIES[0], Ctx(0, 0)),
    "rng": Rng,
    "option": lambda: Option(""),
}
_BLANKS = {type(blank): (name, blank) for name, make in _RECORDS.items() for blank in [make()]}
_BLANKS[State] = _BLANKS[Position]
_KEYS: dict[str, Callable[..., Any]] = {"choice": ChoiceKey, "use": Use}
_KEY_NAMES = {kind: name for name, kind in _KEYS.items()}
_ROLES: dict[str, Any] = {
    "ability": Ability,
    "script": Script,
    "lasting": (e.Apply, e.Establish, e.ExchangeControl),
    "mode": Mode,
    "copy": e.BecomeCopy,
    "entry": e.EnterAsCopy,
    "text change": e.ChangeText,
    "text exchange": e.ExchangeText,
    "copy for a host": e.CopyOntoHost,
    "dungeon": e.Dungeon,
    "initiative": e.TakeInitiative,
    "banishment": e.Move,
    "spending": e.Spending,
}
_CACHES = {"survey", "derived"}  # of a player, and of traits


def _stored_fields(blank: Any) -> list[str]:
    fields = getattr(type(blank), "__mypyc_attrs__", None) or vars(blank)
    return sorted(field for field in fields if not field.startswith("__") and field not in _CACHES)


_FIELDS = {kind: _stored_fields(blank) for kind, (_, blank) in _BLANKS.items()}


def _addresses(abilities: list[Ability]) -> Iterator[tuple[tuple[str, str, int], Node]]:
    """Each part that a position can refer to: its ability's text, its role, and which it is."""
    counts: dict[tuple[str, str], int] = {}
    for ability in abilities:
        for node in tree.walk(ability):
            for role, kinds in _ROLES.items():
                if isinstance(node, kinds):
                    place = counts[ability.text, role] = counts.get((ability.text, role), -1) + 1
                    yield (ability.text, role, place), node


def parts_of(cards: list[Card]) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """Every card, face and part of a tree that a position can refer to, with its address."""
    for address, node in _addresses(every_intrinsic()):
        yield (-1, *address), node
    for number, card in enumerate(cards):
        yield (number,), card
        for place, face in enumerate((*card.faces, card.whole)):
            yield (number, place), face
        printed = [ability for face in card.faces for ability in face.abilities.every]
        for address, node in _addresses(printed):
            yield (number, *address), node


def cards_in(g: State) -> list[Card]:
    return sorted(g.every_card(), key=lambda card: card.name) + g.reworded


class Encoder:
    def __init__(self, cards: list[Card]) -> None:
        self.parts: dict[int, list[Any]] = {}
        self._alive = list(
            parts_of(cards)
        )  # a part that was freed would pass its id on to a record
        for address, part in self._alive:
            self.parts.setdefault(id(part), list(address))
        self.objects: list[Obj] = []

    def state(self, g: State) -> Any:
        self.objects = []
        objects = [self._record(obj) for obj in g.objects if not isinstance(obj, Player)]
        self.objects = g.objects
        return {
            "objects": [self._record(player) for player in g.players] + objects,
            "state": self._record(g, "objects"),
        }

    def _record(self, record: Any, leave_out: str = "") -> Any:
        name, blank = _BLANKS[type(record)]
        values = {"@": name}
        for field in _FIELDS[type(record)]:
            if field != leave_out:
                value, usual = getattr(record, field), getattr(blank, field)
                if not _is_same(value, usual):
                    values[field] = self._value(value)
        return values

    def _value(self, value: Any) -> Any:
        if value is None or isinstance(value, (bool, int, str)):
            return value
        if isinstance(value, list):
            return [self._value(item) for item in value]
        if isinstance(value, tuple):
            return {"@": _KEY_NAMES.get(type(value), "tuple"), "items": self._value(list(value))}
        if isinstance(value, dict):
            return {"@": "map", "items": [self._value(list(entry)) for entry in value.items()]}
        if isinstance(value, ManaCost):
            return {"@": "cost", "text": value.text}
        if isinstance(value, Abilities):
            return {"@": "abilities", "items": self._value(list(value.every))}
        if id(value) in self.parts:
            return {"@": "part", "at": self.parts[id(value)]}
        if isinstance(value, Obj) and 0 <= value.id < len(self.objects):
            if self.objects[value.id] is value:
                return {"@": "id", "id": value.id}
        return self._record(value)


def _is_same(value: Any, usual: Any) -> bool:
    if isinstance(value, Abilities):
        return not value.every
    if isinstance(value, Bindings):
        return not value.names and not value.numbers
    return value is usual or (isinstance(value, (int, str, list, dict, tuple)) and value == usual)


class Decoder:
    """Raises `LookupError`, `TypeError`, `ValueError` or `AttributeError` on malformed data."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self.parts = dict(parts_of(cards))
        self.objects: list[Obj] = []
        self.shapes = validation.Shapes()

    def state(self, data: Any) -> State:
        stored = data["objects"]
        kinds = [values["@"] for values in stored]
        if not {"player", "object"}.issuperset(kinds):
            raise ValueError("something else is among its objects")
        validation.check_links(stored)
        self.shapes = validation.Shapes(len(stored), kinds.count("player"))
        self.objects = [_RECORDS[values["@"]]() for values in stored]
        for obj, values in zip(self.objects, stored, strict=True):
            self._fill(obj, values)
        g = State(prediction.could_produce)
        self._fill(g, data["state"])
        g.objects = self.objects
        validation.check_position(g)
        for card in self.cards:
            g.admit(card)
        g.altered = g.needs.alters  # the cards there were stored as effects had changed them
        g.tracing = False
        layers.refresh(g)
        g.tracing = True
        return g

    def _fill(self, record: Any, values: dict[str, Any]) -> Any:
        name, blank = _BLANKS[type(record)]
        for field in values.keys() - {"@"}:
            if field not in _FIELDS[type(record)]:
                raise ValueError(f"there is no field {field!r}")
            value = self._value(values[field])
            self.shapes.check(name, field, value, getattr(blank, field))
            setattr(record, field, value)
        return record

    def _value(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._value(item) for item in value]
        if not isinstance(value, dict):
            return value
        kind = value["@"]
        if kind == "part":
            return self.parts[tuple(value["at"])]
        if kind == "id":
            return self.objects[value["id"]]
        if kind == "map":
            return dict(self._value(value["items"]))
        if kind in _KEYS:
            return _KEYS[kind](*value["items"])
        if kind == "tuple":
            return tuple(self._value(value["items"]))
        if kind == "cost":
            return parse_cost(value["text"])
        if kind == "abilities":
            every = tuple(self._value(value["items"]))
            if not self.shapes.fits(every, tuple[Ability, ...]):
                raise ValueError("something else is among an object's abilities")
            return Abilities(every) if every else NO_ABILITIES
        return self._fill(_RECORDS[kind](), value)
