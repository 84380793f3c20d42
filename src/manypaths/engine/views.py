"""A position as plain data, as one player sees it or with everything in sight."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, get_args

from manypaths.engine.continuous import copiable_values
from manypaths.engine.effects import dungeons
from manypaths.engine.mana.production import pool_text
from manypaths.engine.queries import amounts, choices_made, filters, relations, visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj, Player, Stacked
from manypaths.model import captions, terms
from manypaths.model.effects import Dungeon, Establish
from manypaths.model.mana import letters
from manypaths.model.qualities import Designation
from manypaths.model.types import BATTLE, CREATURE

_SHOWN_APART: Final = ("level", "speed", "dungeons completed", "paired")
_DESIGNATIONS: Final[list[Designation]] = sorted(set(get_args(Designation)) - {*_SHOWN_APART})


@dataclass(frozen=True)
class ObjectView:
    """An object. A face-down one has no `name`; `card` is its card's, for those who may look."""

    id: int
    name: str
    card: str | None
    owner: int
    controller: int
    type_line: str
    cost: str
    colors: str
    abilities: list[str]
    power: int | None
    toughness: int | None
    tapped: bool
    damage: int
    counters: dict[str, int]
    chosen: dict[str, str]
    token: bool
    face_down: bool
    phased_out: bool
    summoning_sick: bool
    attached_to: int | None
    attacking: int | None
    blocking: list[int]
    targets: list[int]
    modes: list[int]
    x: int
    commander: bool
    level: int
    designations: list[str]
    unlocked: list[str]
    protector: int | None
    components: list[str]


@dataclass(frozen=True)
class PlayerView:
    """A player. `hand`, `library` (top first) and `sideboard` hold only what the viewer knows."""

    seat: int
    name: str
    life: int
    lost: bool
    monarch: bool
    mana: str
    counters: dict[str, int]
    lands_played: int
    hand_size: int
    library_size: int
    battlefield: list[ObjectView]
    hand: list[ObjectView]
    graveyard: list[ObjectView]
    exile: list[ObjectView]
    command: list[ObjectView]
    library: list[ObjectView]
    sideboard: list[ObjectView]
    speed: int
    initiative: bool
    dungeon: str | None
    room: str | None
    dungeons_completed: int
    designations: list[str]
    emblems: list[str]
    commander_damage: dict[str, int]


@dataclass(frozen=True)
class PositionView:
    turn: int
    step: terms.Step
    active: int
    over: bool
    winner: int | None
    players: list[PlayerView]
    stack: list[ObjectView]
    daytime: str | None


def look(g: State, seat: int | None) -> PositionView:
    """With no seat, nothing is hidden."""
    stack = _objects(g, seat, g.stack[::-1])
    players = [_player(g, seat, player) for player in g.players]
    return PositionView(
        g.turn, g.step, g.active, g.over, _id(g.winner), players, stack, g.daytime or None
    )


def _id(number: int) -> int | None:
    return None if number == NOBODY else number


def _sees(g: State, seat: int | None, obj: Obj) -> bool:
    return seat is None or visibility.knows(g, seat, obj)


def _player(g: State, seat: int | None, player: Player) -> PlayerView:
    own = player.id
    here = dungeons.place_of(g, own)
    dungeon = room = None
    if here is not None and isinstance(here.effect, Dungeon):
        dungeon, room = here.effect.name, here.effect.titles[here.numbers[0]]
    return PlayerView(
        own,
        player.name(),
        player.life,
        player.lost,
        g.monarch == own,
        pool_text(player.pool),
        dict(player.counters),
        player.lands_played,
        len(player.hand),
        len(player.library),
        _objects(
            g,
            seat,
            [
                permanent
                for permanent in g.battlefield + g.phased_out
                if permanent.controller == own
            ],
        ),
        _objects(g, seat, [card for card in player.hand if _sees(g, seat, card)]),
        _objects(g, seat, player.graveyard),
        _objects(g, seat, [card for card in g.exile if card.owner == own]),
        _objects(g, seat, [card for card in g.command if card.owner == own]),
        _objects(g, seat, [card for card in player.library[::-1] if _sees(g, seat, card)]),
        _objects(g, seat, [card for card in player.sideboard if _sees(g, seat, card)]),
        player.marks.get("speed", 0),
        relations.has_status(g, player, "initiative"),
        dungeon,
        room,
        player.marks.get("dungeons completed", 0),
        _designations(g, player),
        _emblems(g, own),
        _commander_damage(g, player),
    )


def _designations(g: State, obj: Obj) -> list[str]:
    return (
        [designation for designation in _DESIGNATIONS if amounts.designation(g, obj, designation)]
        if obj.marks
        else []
    )


def _emblems(g: State, seat: int) -> list[str]:
    """The text of each of their abilities."""
    own = [lasting.effect for lasting in g.lasting if lasting.ctx.controller == seat]
    return [
        effect.ability.text for effect in own if isinstance(effect, Establish) and effect.emblem
    ]


def _choices(g: State, obj: Obj, seat: int | None) -> dict[str, str]:
    """Those that count now, and that a seat may know. One of several players' is called theirs."""
    found: dict[str, str] = {}
    for key, choice in obj.chosen.items():
        is_known = seat is None or visibility.is_open(key, seat)
        if is_known and key == choices_made.key_for(obj, key.what, key.seat):
            whose = "" if key.seat is None else f"{g.players[key.seat].name()}'s "
            is_object = key.what == "permanent" and choice != ""
            found[whose + key.what] = g.objects[int(choice)].name() if is_object else choice
    return found


def _commander_damage(g: State, player: Player) -> dict[str, int]:
    """Commanders may share a name, so each is called its owner's."""
    found: dict[str, int] = {}
    for origin, amount in player.commander_damage.items():
        obj = g.objects[origin]
        name = obj.name() if obj.card is None else obj.card.name
        found[f"{g.players[obj.owner].name()}'s {name}"] = amount
    return found


def _unlocked(obj: Obj) -> list[str]:
    doors, card = obj.marks.get(copiable_values.UNLOCKED, 0), obj.base.card
    if not doors or card is None or not copiable_values.is_room(obj.base):
        return []
    return [face.name for door, face in enumerate(card.faces) if doors >> door & 1]


def _component(g: State, seat: int | None, permanent: Obj, component: Obj) -> str:
    is_known = seat is None or visibility.knows_component(g, seat, permanent, component)
    return (component.face_up_base or component.base).name if is_known else "a face-down card"


def _objects(g: State, seat: int | None, objects: list[Obj]) -> list[ObjectView]:
    return [_object(g, seat, obj) for obj in objects]


def _modes(stacked: Stacked | None) -> list[int]:
    if stacked is None or stacked.script is None or len(stacked.script.modes) < 2:
        return []
    return [mode + 1 for mode in stacked.modes]


def _object(g: State, seat: int | None, obj: Obj) -> ObjectView:
    now = obj.now
    stacked = obj.stacked if obj.zone == terms.STACK else None
    abilities = captions.lines_of(now.abilities.every)
    if stacked is not None and stacked.ability is not None:
        abilities = [captions.of_ability(stacked.ability)]
    is_creature = obj.is_type(CREATURE)
    return ObjectView(
        obj.id,
        now.name,
        obj.card.name if obj.card is not None and _sees(g, seat, obj) else None,
        obj.owner,
        obj.controller,
        "Ability" if obj.is_ability() else now.type_line(),
        "" if now.cost is None else now.cost.text,
        letters(now.colors),
        abilities,
        now.power if is_creature else None,
        now.toughness if is_creature else None,
        obj.tapped,
        obj.damage,
        dict(obj.counters),
        _choices(g, obj, seat),
        obj.token,
        obj.face_up_base is not None,
        obj.phased_out,
        obj.zone == terms.BATTLEFIELD and is_creature and obj.sick and not obj.has(terms.HASTE),
        _id(obj.attached_to),
        _id(obj.attacking),
        obj.blocking.copy(),
        [] if stacked is None else filters.targets_of(obj),
        _modes(stacked),
        0 if stacked is None else stacked.ctx.x,
        obj.commander,
        obj.marks.get("level", int(obj.zone == terms.BATTLEFIELD and now.has_subtype("Class"))),
        _designations(g, obj),
        _unlocked(obj),
        obj.marks.get("protector") if obj.is_type(BATTLE) else None,
        [_component(g, seat, obj, component) for component in obj.components],
    )
