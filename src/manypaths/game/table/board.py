"""A position as JSON, with what it takes to draw it."""

from dataclasses import fields
from typing import Any

from manypaths.engine.state.game_state import State
from manypaths.engine.state.trace import HEADINGS, Note
from manypaths.engine.views import ObjectView, look
from manypaths.model import terms
from manypaths.model.abilities import Keyword
from manypaths.model.card import Card
from manypaths.model.mana import letters
from manypaths.model.types import CREATURE

LIBRARY_SHOWN = 10  # of the cards that the viewer knows, from the top
_OPEN_ZONES = ("battlefield", "hand", "graveyard", "exile", "command", "sideboard")


def plain(record: Any) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record)}


def printed(card: Card) -> list[dict[str, Any]]:
    """Its faces. Those of an unsupported card list, in `unread`, the text that is not played."""
    unread = {"unread": card.unread} if card.unread else {}
    return [plain(face) | unread for face in card.facts.faces]


def board(g: State, seat: int | None) -> dict[str, Any]:
    """A view's JSON form, and in `cards`, the faces of the cards in it. No seat sees everything."""
    position = look(g, seat)
    cards: dict[str, list[dict[str, Any]]] = {}

    def shown(views: list[ObjectView]) -> list[dict[str, Any]]:
        for view in views:
            card = g.objects[view.id].card
            if card is not None and view.card is not None and view.card not in cards:
                cards[view.card] = printed(card)
        return [plain(view) | _more(g, view) for view in views]

    players = [
        plain(player)
        | {zone: shown(getattr(player, zone)) for zone in _OPEN_ZONES}
        | {"library": shown(player.library[:LIBRARY_SHOWN])}
        | {"commander_damage": _by_name(g, g.players[player.seat].commander_damage)}
        for player in position.players
    ]
    return plain(position) | {"players": players, "stack": shown(position.stack), "cards": cards}


def trace_lines(notes: list[Note]) -> list[dict[str, Any]]:
    """Here `kind` only tells the beginning of a turn or a step from an event."""
    return [
        {
            "text": note.text,
            "rules": note.rules,
            "kind": note.kind if note.kind in HEADINGS else "event",
            "is_routine": note.is_routine,
            "is_deciding": note.is_deciding,
        }
        for note in notes
    ]


def visible_ids(g: State, seat: int | None) -> set[int]:
    position = look(g, seat)
    zones = [
        getattr(player, zone) for player in position.players for zone in (*_OPEN_ZONES, "library")
    ]
    seen = {view.id for zone in [*zones, position.stack] for view in zone}
    return seen | {player.seat for player in position.players}


def _more(g: State, view: ObjectView) -> dict[str, Any]:
    obj = g.objects[view.id]
    base, stacked = obj.base, obj.stacked
    more: dict[str, Any] = {
        "zone": obj.zone,
        "commander": obj.commander,
        "keywords": list(
            dict.fromkeys(
                ability.keyword
                for ability in obj.now.abilities.every
                if isinstance(ability, Keyword)
            )
        ),
        "base_size": [base.power, base.toughness] if base.types & CREATURE else None,
    }
    if view.card is not None and obj.card is not None and obj.card.unread:
        more["unread"] = obj.card.unread
    if obj.zone == terms.COMMAND and obj.commander:  # 903.8
        more["tax"] = 2 * g.players[obj.owner].commander_casts.get(obj.origin, 0)
    if obj.zone == terms.STACK and stacked is not None and stacked.script is not None:
        modes = stacked.script.modes
        more["mode_texts"] = [modes[mode].text for mode in stacked.modes] if len(modes) > 1 else []
        more["source_colors"] = letters(g.objects[stacked.ctx.source].now.colors)
    return more


def _by_name(g: State, numbers: dict[int, int]) -> dict[str, int]:
    """Commanders may share a name, so each is called its owner's."""
    found = {}
    for origin, number in numbers.items():
        obj = g.objects[origin]
        name = obj.name() if obj.card is None else obj.card.name
        found[f"{g.players[obj.owner].name()}'s {name}"] = number
    return found
