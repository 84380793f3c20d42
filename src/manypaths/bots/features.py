"""What a learning bot sees: a seat's table and its options as rows of 32-bit floats.

Rows are joined from cached pieces, since this runs at every step. docs/env.md describes each field.
"""

from __future__ import annotations

import struct
from typing import Any, Final

from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.driver import Driver
from manypaths.engine.state.objects import BLANK, NOBODY, Obj
from manypaths.model import changes, terms, tree, types
from manypaths.model import effects as e
from manypaths.model.abilities import Activated
from manypaths.model.base import Effect, Node
from manypaths.model.card import Abilities, Traits
from manypaths.model.restrictions import Forbid


def _words(text: str) -> list[str]:
    return text.split()


# These lists are the layout, so what the engine gains later goes under "other".
STEPS: Final = _words(
    "pregame untap upkeep draw main1 begin_combat attackers blockers first_strike combat_damage"
    " end_combat main2 end cleanup"
)
KINDS: Final = _words(
    "priority mulligan bottom attack block targets retarget objects scry modes option mana color"
    " type name may pay x number phyrexian spend divide order replacement other"
)
VERBS: Final = [
    *_words("pass play cast activate special keep mulligan attack block choose mode number yes no"),
    "done", "don't attack", "don't block", "more", "other",
]  # fmt: skip
ZONES: Final = _words("stack hand battlefield command graveyard exile library sideboard")
FLAGS: Final = _words(
    "own tapped sick attacking blocking blocked token face_down attached targeted"
)
TYPES: Final = _words(
    "land creature artifact enchantment planeswalker battle instant sorcery legendary"
)
KEYWORDS: Final = [
    *_words("flying reach deathtouch defender flash haste hexproof indestructible lifelink menace"),
    "trample", "vigilance", "first strike", "double strike",
]  # fmt: skip
DEEDS: Final = _words(
    "mana damage removes counters draws discards gains_life boosts weakens tokens searches other"
)

GAME_FIELDS: Final = [
    "turn", "stack_size", "mana", "options", "picks", "day", "night",
    *[f"step:{step}" for step in STEPS], *[f"kind:{kind}" for kind in KINDS],
]  # fmt: skip
PLAYER_FIELDS: Final = _words(
    "life poison hand library graveyard lands_played floating creatures power active monarch lost"
    " energy speed initiative"
)
OBJECT_FIELDS: Final = [
    *[f"zone:{zone}" for zone in ZONES], *FLAGS, "controller", "damage", "counters",
    "card", "mana_value", "power", "toughness", *[f"type:{word}" for word in TYPES],
    *[f"color:{color}" for color in "WUBRG"], *[f"keyword:{name}" for name in KEYWORDS],
    "activated", "triggered", "static", *[f"does:{deed}" for deed in DEEDS],
]  # fmt: skip
OPTION_FIELDS: Final = [
    *[f"verb:{verb}" for verb in VERBS], "number", "alternative", "is_self", "is_opponent", "life",
    *[f"will:{deed}" for deed in DEEDS], *OBJECT_FIELDS,
]  # fmt: skip

LIMIT: Final = 32_767
_MAX_REMEMBERED: Final = 5_000
_SMALL: Final[list[bytes]] = [struct.pack("f", number) for number in range(1024)]
_DEED_OF: Final = {
    "AddMana": "mana", "Damage": "damage", "LoseLife": "damage", "Fight": "damage",
    "Destroy": "removes", "Counter": "counters", "Draw": "draws", "Scry": "draws",
    "Discard": "discards", "GainLife": "gains_life", "Create": "tokens", "Search": "searches",
    "Tap": "weakens", "Grant": "boosts", "Attach": "boosts", "GiveControl": "removes",
    "Dig": "searches", "CopyCounters": "boosts", "ExchangeControl": "removes",
}  # fmt: skip
_SILENT: Final = _words(
    "Seq If May Do Either Let Tally Apply Shuffle Show Select Pay Note Vary ForEach Repeat Again"
    " Once Announce SelectEach Afterwards Replaceable Offer Together"
)
_HINDRANCES: Final = terms.ATTACK | terms.BLOCK | terms.UNTAP


def _number(value: int) -> bytes:
    if 0 <= value < 1024:
        return _SMALL[value]
    return struct.pack("f", max(-LIMIT, min(LIMIT, value)))


def _row(values: list[int]) -> bytes:
    return b"".join([_number(value) for value in values])


def _one_hot(names: list[str]) -> dict[str, bytes]:
    return {name: _row([int(other == name) for other in names]) for name in names}


_STEP_ROWS: Final = _one_hot(STEPS)
_KIND_ROWS: Final = _one_hot(KINDS)
_VERB_ROWS: Final = _one_hot(VERBS)
_ZONE_CODES: Final = {zone: place for place, zone in enumerate(ZONES)}
_HAND: Final = _ZONE_CODES[terms.HAND]
_GRAVEYARD: Final = _ZONE_CODES[terms.GRAVEYARD]
_NO_STEP: Final = bytes(4 * len(STEPS))
_NO_KIND: Final = bytes(4 * len(KINDS))
_NO_DEEDS: Final = bytes(4 * len(DEEDS))
_NO_OBJECT: Final = bytes(4 * len(OBJECT_FIELDS))
_NO_PLAYER: Final = bytes(12)
MORE: Final = Option("more")


def _deed(node: Node) -> str:
    name = type(node).__name__
    if isinstance(node, e.Move):
        return "removes" if node.zone != terms.BATTLEFIELD else "other"
    if isinstance(node, e.PutCounters):
        return "weakens" if node.kind.startswith("-") else "boosts"
    if isinstance(node, changes.ModifyPT):
        return "weakens" if "value=-" in repr(node) else "boosts"
    if isinstance(node, Forbid) and node.role == "subject" and node.event.kind & _HINDRANCES:
        return "weakens"
    if isinstance(node, changes.RuleChange):
        return "other"
    return _DEED_OF.get(name, "other" if isinstance(node, Effect) and name not in _SILENT else "")


_deeds: Final[dict[int, tuple[object, bytes]]] = {}


def _deeds_row(part: object) -> bytes:
    known = _deeds.get(id(part))
    if known is None:
        if len(_deeds) > _MAX_REMEMBERED:
            _deeds.clear()
        found = [_deed(node) for node in tree.walk(part, e.Cost)]
        known = _deeds[id(part)] = (part, _row([int(deed in found) for deed in DEEDS]))
    return known[1]


def _zone_code(zone: str) -> int:
    if zone == terms.HAND:  # these two are most of what is seen
        return _HAND
    return _GRAVEYARD if zone == terms.GRAVEYARD else _ZONE_CODES.get(zone, 15)


def _paddings(rows: int, fields: int) -> list[memoryview]:
    """By how many rows are in use, the zeros for the rest."""
    zeros = memoryview(bytes(4 * rows * fields))
    return [zeros[4 * used * fields :] for used in range(rows + 1)]


class Encoder:
    """`names` are the cards that get a number, from 1; anything else is 0."""

    def __init__(self, names: list[str], objects: int, options: int) -> None:
        self.names = names
        self.numbers = {name: place + 1 for place, name in enumerate(names)}
        self.objects = objects
        self.options = options
        self.no_objects = _paddings(objects, len(OBJECT_FIELDS))
        self.no_options = _paddings(options, len(OPTION_FIELDS))
        self.by_traits: dict[Traits, bytes] = {}
        self.by_status: dict[int, bytes] = {}
        self.by_abilities: dict[Abilities, bytes] = {}
        # Neighbours are often alike, so the last of each is kept at hand.
        self.last_traits, self.last_traits_row = BLANK, self.traits_row(BLANK)
        self.last_status, self.last_status_row = -1, b""
        self.targeted: list[int] = []

    def __reduce__(self) -> tuple[object, tuple[list[str], int, int]]:
        return Encoder, (self.names, self.objects, self.options)

    def encode(
        self, running: Driver, seat: int, page: list[Option], seen: list[Any], offered: list[Any]
    ) -> None:
        """Add the pieces of a seat's observation to `seen`, and of its options to `offered`."""
        table = Table(running.state, seat)
        self._observation(table, running.decision if page else None, seen)
        for option in page:
            self._option(table, option, offered)
        offered.append(self.no_options[len(page)])

    def _observation(self, table: Table, decision: Decision | None, pieces: list[Any]) -> None:
        question = None if decision is None else decision.question
        self.targeted = []
        for obj in table.stack:
            for chosen in [] if obj.stacked is None else obj.stacked.targets:
                for ids in chosen.names.values():
                    self.targeted += ids
        if decision is not None and question is not None:
            self.targeted += [question.items[pick].subject for pick in decision.picks]
        pieces += [
            _number(table.turn),
            _number(len(table.stack)),
            _number(table.mana()),
            _number(0 if decision is None else len(decision.options)),
            _number(0 if decision is None else len(decision.picks)),
            _SMALL[int(table.daytime() == "day")],
            _SMALL[int(table.daytime() == "night")],
            _STEP_ROWS.get(table.step, _NO_STEP),
            _NO_KIND if decision is None else _KIND_ROWS.get(decision.kind, _KIND_ROWS["other"]),
        ]
        for offset in range(table.seats):
            self._player(table, (table.seat + offset) % table.seats, pieces)
        if decision is None or decision.source < table.seats:
            pieces.append(_NO_OBJECT)
        else:
            source = table.seen(decision.source)
            self._object(table, source, source.now, pieces)
        visible = self._visible(table)
        for obj in visible:
            self._object(table, obj, obj.now, pieces)
        pieces.append(self.no_objects[len(visible)])

    def _visible(self, table: Table) -> list[Obj]:
        """What matters most comes first, since the end may not fit."""
        found = table.stack[::-1] + table.held if table.stack else table.held.copy()
        basics: list[Obj] = []
        for obj in table.battlefield:
            if obj.now.types == types.LAND | types.BASIC:
                basics.append(obj)
            else:
                found.append(obj)
        found.extend(table.command_zone())
        found.extend(basics)
        found.extend(table.glimpsed())
        for offset in range(table.seats):
            found += table.graveyard((table.seat + offset) % table.seats)
        found += table.exile()
        return found if len(found) <= self.objects else found[: self.objects]

    def _player(self, table: Table, seat: int, pieces: list[Any]) -> None:
        creatures = power = 0
        for obj in table.battlefield:
            if obj.controller == seat and obj.now.types & types.CREATURE:
                creatures += 1
                power += obj.now.power
        pieces += [
            _number(table.life(seat)),
            _number(table.poison(seat)),
            _number(table.hand_size(seat)),
            _number(table.library_size(seat)),
            _number(len(table.graveyard(seat))),
            _number(table.lands_played(seat)),
            _number(table.floating(seat)),
            _number(creatures),
            _number(power),
            _SMALL[int(table.active == seat)],
            _SMALL[int(table.monarch() == seat)],
            _SMALL[int(table.has_lost(seat))],
            _number(table.counters(seat, "energy")),
            _number(table.designation(seat, "speed")),
            _SMALL[int(table.has_initiative(seat))],
        ]

    def _object(self, table: Table, obj: Obj, traits: Traits, pieces: list[Any]) -> None:
        """Its status is packed into one number, by which that part of its row is remembered."""
        bits = 1 if obj.controller == table.seat else 0
        zone = 2
        if obj.zone == terms.BATTLEFIELD:
            if obj.tapped:
                bits |= 2
            if traits.types & types.CREATURE:
                bits |= 4 if obj.sick and not obj.has(terms.HASTE) else 0
                bits |= 8 if obj.attacking != NOBODY else 0
                bits |= (16 if obj.blocking else 0) | (32 if obj.blocked else 0)
            bits |= (64 if obj.token else 0) | (256 if obj.attached_to != NOBODY else 0)
        else:
            zone = _zone_code(obj.zone)
        if not traits.name:
            bits |= 128
        if self.targeted and obj.id in self.targeted:
            bits |= 512
        controller = obj.controller - table.seat
        if controller < 0:
            controller += table.seats
        counters = min(LIMIT, sum(obj.counters.values())) if obj.counters else 0
        status = bits + 1024 * (zone + 16 * (controller + 16 * (counters + 32_768 * obj.damage)))
        if status != self.last_status:
            head = self.by_status.get(status)
            if head is None:
                values = [int(place == zone) for place in range(len(ZONES))]
                values += [(bits >> place) & 1 for place in range(len(FLAGS))]
                head = self.by_status[status] = _row([*values, controller, obj.damage, counters])
            self.last_status, self.last_status_row = status, head
        if traits is not self.last_traits:
            tail = self.by_traits.get(traits)
            if tail is None:
                if len(self.by_traits) > _MAX_REMEMBERED:
                    self.by_traits, self.by_status, self.by_abilities = {}, {}, {}
                tail = self.by_traits[traits] = self.traits_row(traits)
            self.last_traits, self.last_traits_row = traits, tail
        pieces.append(self.last_status_row)
        pieces.append(self.last_traits_row)

    def traits_row(self, traits: Traits) -> bytes:
        abilities = traits.abilities
        rest = self.by_abilities.get(abilities)
        if rest is None:
            values = [int(abilities.keywords & terms.KEYWORDS[name][0] != 0) for name in KEYWORDS]
            values += [len(abilities.activated), len(abilities.triggered), len(abilities.statics)]
            rest = self.by_abilities[abilities] = _row(values) + _deeds_row(abilities.every)
        values = [self.numbers.get(traits.name, 0), traits.mana_value]
        values += [traits.power, traits.toughness]
        values += [int(traits.types & types.TYPE_WORDS[word] != 0) for word in TYPES]
        values += [(traits.colors >> place) & 1 for place in range(5)]
        return _row(values) + rest

    def _option(self, table: Table, option: Option, pieces: list[Any]) -> None:
        verb = option.verb
        pieces.append(_VERB_ROWS.get(verb, _VERB_ROWS["other"]))
        pieces.append(_number(option.number))
        pieces.append(_SMALL[int(verb == "cast" and option.detail != "")])
        obj = table.offered(option)
        if obj is not None and obj.zone == terms.PLAYERS:
            own = int(obj.id == table.seat)
            pieces += [_row([own, 1 - own, table.life(obj.id)]), _NO_DEEDS, _NO_OBJECT]
            return
        pieces.append(_NO_PLAYER)
        if obj is None:
            pieces.append(_mode_deeds(table, option) if verb == "mode" else _NO_DEEDS)
            pieces.append(_NO_OBJECT)
            return
        traits, deeds = obj.now, _NO_DEEDS
        if verb == "cast" or verb == "play":
            traits = table.face(obj, option.number)
            deeds = _deeds_row(traits.abilities.every)
        elif verb == "activate":
            abilities = [
                ability for ability in traits.abilities.every if isinstance(ability, Activated)
            ]
            if option.number < len(abilities):
                deeds = _deeds_row(abilities[option.number].script)
        pieces.append(deeds)
        self._object(table, obj, traits, pieces)


def _mode_deeds(table: Table, option: Option) -> bytes:
    stacked = table.stack[-1].stacked if table.stack else None
    script = None if stacked is None else stacked.script
    if script is None or not 0 < option.number <= len(script.modes):
        return _NO_DEEDS
    return _deeds_row(script.modes[option.number - 1])
