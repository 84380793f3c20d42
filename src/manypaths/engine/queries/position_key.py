"""A position as text that is the same for equal positions, however they were reached.

Ids and timestamps are left out. Each object is described by what it holds, and whatever ties
objects together is a link, in which they are numbered in an order that follows from those texts.
The random generator is no part of a position.
"""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.decisions import Option
from manypaths.engine.queries import visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj, Player, Stacked
from manypaths.model import changes as c
from manypaths.model import terms
from manypaths.model.base import Change, Node
from manypaths.model.card import Traits
from manypaths.model.effects import Apply, BecomeCopy, ChangeText, ExchangeText

_ID_MARKS: Final = frozenset(
    ["band", "brought by", "companion", "created by", "haunts", "held out by", "outlasted",
     "paired", "pile", "prepared by"]
)  # fmt: skip
_TIME_MARKS: Final = frozenset(["copy effect", "counter placed", "transformed", "world since"])
_HIDDEN: Final = "?"
_MOST_NODES_KEPT: Final = 10_000
_node_texts: Final[dict[int, tuple[Node, str]]] = {}


def key_of(g: State, seat: int = NOBODY, said: list[Option] | None = None) -> str:
    """With a `seat`, only what that player knows. `said` are answers that are not yet in effect."""
    writer = _Writer(g, seat)
    for place, option in enumerate(said or []):
        text = f"said {place} {option.verb} {option.number} {option.detail}"
        writer.link(text, [option.subject])
    return writer.key()


def label(obj: Obj) -> str:
    """What an object is and holds, without its ties to other objects."""
    on_battlefield = obj.zone == terms.BATTLEFIELD
    flags = (
        obj.owner << 16 | obj.controller << 12 | obj.default_controller << 8
        | int(obj.tapped) | int(obj.sick and on_battlefield) << 1 | int(obj.token) << 2
        | int(obj.is_copy) << 3 | int(obj.commander) << 4 | int(obj.phased_out) << 5
        | int(obj.blocked) << 6 | int(obj.deathtouched) << 7
    )  # fmt: skip
    text = f"{_traits(obj.base)} {flags}"
    if obj.damage:
        text += f" damage {obj.damage}"
    if obj.counters:
        text += str(sorted(obj.counters.items()))
    if obj.marks:
        text += _marks(obj)
    return text


def _traits(traits: Traits) -> str:
    card = traits.card
    if card is not None and (traits is card.whole or traits in card.faces):
        return traits.name
    abilities = [ability.text or ability.keyword for ability in traits.abilities.every]
    return (
        f"{traits.name} {traits.types} {traits.subtypes} {traits.colors} {traits.mana_value}"
        f" {traits.power}/{traits.toughness} {abilities}"
    )


def _marks(obj: Obj) -> str:
    said: list[str] = []
    for mark, value in obj.marks.items():
        kind = mark if isinstance(mark, str) else mark[0]
        if kind not in _ID_MARKS and kind not in ("was blocked by", "had attached"):
            said.append(str(mark) if kind in _TIME_MARKS else f"{mark} {value}")
    return ",".join(sorted(said))


def _node_text(node: Node) -> str:
    kept = _node_texts.get(id(node))
    if kept is None:
        if len(_node_texts) >= _MOST_NODES_KEPT:
            _node_texts.clear()
        kept = _node_texts[id(node)] = (node, repr(node))  # the node is held, so that its id is
    return kept[1]


def _overrides(change: Change) -> bool:
    """Whether it matters if a change comes before or after others in its layer (613.7)."""
    if isinstance(change, c.Retype):
        loses = change.remove_types | change.clear_subtypes_of != 0 or change.remove_subtype != ""
        return change.replace_types or change.replace_subtypes or loses
    if isinstance(change, c.Recolor):
        return not change.add
    return isinstance(change, (c.Remove, c.GiveControl, c.SetPT, c.Rename))


def _ranked_timestamps(g: State) -> list[int]:
    """Those of the effects whose order matters, the earliest first."""
    changes: list[tuple[int, Change]] = []
    ranked: list[int] = []
    for obj in g.battlefield:
        for static in obj.base.abilities.statics:
            changes += [(obj.timestamp, change) for change in static.changes]
    for lasting in g.lasting:
        effect = lasting.effect
        if isinstance(effect, Apply):
            changes += [(lasting.timestamp, change) for change in effect.changes]
        elif isinstance(effect, (BecomeCopy, ChangeText, ExchangeText)):
            ranked.append(lasting.timestamp)
    contested = 0
    for _, change in changes:
        if _overrides(change):
            contested |= c.layer_of(change)
    if contested:
        ranked += [stamp for stamp, change in changes if c.layer_of(change) & contested]
    return sorted(set(ranked))


class _Link:
    def __init__(self, text: str, ids: list[int]) -> None:
        self.text = text
        self.ids = ids


class _Writer:
    def __init__(self, g: State, seat: int) -> None:
        self.g = g
        self.seat = seat
        self.links: list[_Link] = []
        self.timestamps = _ranked_timestamps(g)

    def key(self) -> str:
        g = self.g
        parts = [self._turn(), self._zone(g.battlefield), self._zone(g.phased_out)]
        parts += [self._zone(g.exile), self._zone(g.command)]
        parts += [self._player(player) for player in g.players]
        for place, obj in enumerate(g.stack):
            self.link(f"stack {place}", [obj.id])
            self._link_object(obj)
        for lasting in g.lasting:
            self._link_lasting(lasting)
        for trigger in g.pending:
            self._link_context(f"pending {trigger.times}", [], trigger.ctx)
        for number in g.first_strikers:
            self.link("strikes first", [number])
        self._link_uses("game", g.counts)
        self._link_uses("turn", g.turn_counts)
        for age, turn in enumerate(g.past_turns):
            parts.append(self._events(turn.events, f"{age} {turn.active}"))
        parts.append(self._events(g.history, ""))
        return "\n".join(parts + self._numbered_links())

    def link(self, text: str, ids: list[int]) -> None:
        self.links.append(_Link(text, [number for number in ids if number >= 0]))

    def _turn(self) -> str:
        g = self.g
        text = (
            f"{g.turn} {g.active} {g.last_regular_turn} {g.step} {' '.join(g.upcoming)}"
            f" {g.priority} {g.passes} {int(g.attacked)} {g.monarch} {min(g.casts, 2)} {g.daytime}"
            f" {g.commander_game + g.brawl} {int(g.over)} {g.winner} {int(g.drew_in_step)}"
        )
        if g.extra_turns or g.deferred_turns:
            text += f" {g.extra_turns} {g.deferred_turns}"
        return text

    def _player(self, player: Player) -> str:
        g = self.g
        pool: list[str] = []
        for mana in player.pool:
            spending = "" if mana.spending is None else _node_text(mana.spending)
            source = "" if mana.source == NOBODY else g.objects[mana.source].name()
            pool.append(f"{mana.kind}{int(mana.for_spells)}{spending}{source}")
        for origin, casts in player.commander_casts.items():
            if casts:
                self.link(f"cast {casts} times", [g.latest(origin).id])
        for origin, damage in player.commander_damage.items():
            self.link(f"commander damage {damage}", [player.id, g.latest(origin).id])
        self._link_object(player)
        parts = [
            f"{player.life} {player.lands_played} {player.turns} {int(player.lost)}",
            f"{int(player.drew_from_nothing)} {label(player).removeprefix(_traits(player.base))}",
            ",".join(sorted(pool)),
            self._zone(player.hand),
            self._zone(player.sideboard),
            self._zone(player.graveyard, g.needs.orders_graveyards),
            ",".join([self._in_library(card) for card in player.library]),
        ]
        return "\n".join(parts)

    def _zone(self, objects: list[Obj], is_ordered: bool = False) -> str:
        labels: list[str] = []
        for obj in objects:
            labels.append(self._label(obj))
            self._link_object(obj)
        return "|".join(labels if is_ordered else sorted(labels))

    def _in_library(self, card: Obj) -> str:
        is_plain = self.seat == NOBODY and not card.commander and not self.g.known
        return card.base.name if is_plain else self._label(card)

    def _label(self, obj: Obj) -> str:
        g, card = self.g, obj.card
        if obj.zone == terms.PLAYERS:
            return f"seat {obj.id}"
        is_seen = self.seat == NOBODY or visibility.knows(g, self.seat, obj)
        if not is_seen and obj.face_up_base is None:
            return _HIDDEN
        is_plain = obj.zone == terms.LIBRARY and not obj.commander
        text = obj.base.name if is_plain else label(obj)
        if is_seen and card is not None and card.whole is not obj.base:
            text += f" {card.name} {obj.face}"
        if obj.chosen:
            text += self._choices(obj)
        if g.known and self.seat == NOBODY and obj.id in g.known:
            text += f" known {g.known[obj.id]}"
        if obj.zone == terms.BATTLEFIELD:
            if obj.since > g.players[obj.controller].upkeep_before:
                text += " recent"
            if self.timestamps and obj.timestamp in self.timestamps:
                text += f" rank {self.timestamps.index(obj.timestamp)}"
        return text

    def _choices(self, obj: Obj) -> str:
        current = obj.marks.get("copy effect", 0)
        said = [
            f"{key.what} {key.seat} {key.copy_effect == current} {choice}"
            for key, choice in obj.chosen.items()
            if self.seat == NOBODY or visibility.is_open(key, self.seat)
        ]
        return ",".join(sorted(said))

    def _link_object(self, obj: Obj) -> None:
        if obj.attached_to != NOBODY:
            self.link("attached", [obj.id, obj.attached_to])
        if obj.attacking != NOBODY:
            self.link("attacks", [obj.id, obj.attacking])
        for number in obj.blocking:
            self.link("blocks", [obj.id, number])
        for number in obj.exiled:
            self.link("exiled", [obj.id, number])
        if obj.parts:
            self.link("parts", [obj.id, *obj.parts])
        if obj.marks:
            self._link_marks(obj)
        if obj.stacked is not None:
            self._link_stacked(obj, obj.stacked)

    def _link_marks(self, obj: Obj) -> None:
        for mark, value in obj.marks.items():
            if isinstance(mark, str):
                if mark in _ID_MARKS and value:
                    self.link(mark, [obj.id, value])
            elif mark[0] == "was blocked by":
                self.link(f"was blocked {value}", [obj.id, int(mark[1])])
            elif mark[0] == "had attached":
                self.link("had attached", [obj.id, int(mark[1])])

    def _link_stacked(self, obj: Obj, stacked: Stacked) -> None:
        text = f"cast {stacked.cast_from} {stacked.ctx.x} {len(stacked.spent)}"
        text += f" {int(stacked.held_as_cast)} {sorted(stacked.paid.items())}"
        if obj.card is not None and obj.card.needs.weighs:
            text += str(sorted(stacked.spent))
        if obj.zone != terms.STACK:
            self.link(text, [obj.id])
            return
        ids = [obj.id]
        text += f" {stacked.modes} {[mode.text for mode in stacked.added]} {sorted(stacked.spent)}"
        text += f" {stacked.exile_after} {stacked.return_to_hand} {stacked.exile_instead}"
        for bindings in stacked.targets:
            text += f" {[len(named) for named in bindings.names.values()]} {bindings.numbers}"
            ids += [number for named in bindings.names.values() for number in named]
        self._link_context(text, ids, stacked.ctx)

    def _link_lasting(self, lasting: Lasting) -> None:
        g, objects = self.g, lasting.objects
        present = [number for number in objects or [] if g.latest(number).id == number]
        if objects and not present and isinstance(lasting.effect, Apply):
            return
        text = f"{_node_text(lasting.effect)} {lasting.turn} {lasting.numbers} {lasting.player}"
        text += f" {lasting.extra_turn} {len(present)}"
        if lasting.timestamp in self.timestamps:
            text += f" rank {self.timestamps.index(lasting.timestamp)}"
        if lasting.values is not None:
            text += _traits(lasting.values)
        self._link_context(text, present, lasting.ctx)

    def _link_context(self, text: str, ids: list[int], ctx: Ctx) -> None:
        text += f" {ctx.controller} {ctx.ability} {ctx.x} {ctx.amount} {ctx.mana}"
        if ctx.numbers or ctx.chosen:
            text += f" {ctx.numbers} {list(ctx.chosen.values())}"
        ids = [*ids, ctx.source]
        for name, named in ctx.names.items():
            text += f" {name} {len(named)}"
            ids += named
        self.link(text, ids)

    def _link_uses(self, period: str, counts: dict[Use, int]) -> None:
        for use, count in counts.items():
            text = f"{period} {use.what} {use.name} {use.number} {use.instance} {count}"
            self.link(text, [use.source])

    def _events(self, events: list[Event], turn: str) -> str:
        said: list[str] = []
        for event in events:
            text = f"{event.kind} {event.player} {event.amount} {event.detail}"
            text += f" {event.origin} {event.destination}"
            parties = [party for party in (event.subject, event.other) if party is not None]
            for party in parties:
                text += f" {self._referred_to(party.id)}"
                if self.g.is_permanent(party):
                    self.link(f"event {turn} {text}", [party.id])
            said.append(text)
        return turn + "|".join(sorted(said))

    def _referred_to(self, number: int) -> str:
        """Of an object that is gone, the last known information that effects commonly ask for."""
        g, obj = self.g, self.g.objects[number]
        if g.exists(obj) or obj.phased_out:
            library = g.players[obj.owner].library
            depth = library.index(obj) if obj.zone == terms.LIBRARY and obj in library else 0
            return f"{obj.zone} {depth} {self._label(obj)}"
        if self.seat != NOBODY and not visibility.knows(g, self.seat, obj):
            return _HIDDEN
        now = obj.now
        counters = sorted(obj.counters.items())
        return f"gone {now.name} {obj.controller} {now.power}/{now.toughness} {counters}"

    def _numbered_links(self) -> list[str]:
        links = self.links
        labels: dict[int, str] = {}
        roles: dict[int, list[str]] = {}
        for link in links:
            for place, number in enumerate(link.ids):
                if number not in labels:
                    labels[number], roles[number] = self._referred_to(number), []
                roles[number].append(f"{place}{link.text[:40]}")
        order: list[tuple[str, str, int]] = []
        for place, link in enumerate(links):
            text = link.text + "".join([f"<{labels[number]}>" for number in link.ids])
            ties = "".join([role for number in link.ids for role in sorted(roles[number])])
            order.append((text, ties, place))
        numbers: dict[int, str] = {}
        said: list[str] = []
        for text, _, place in sorted(order):
            ids = links[place].ids
            for number in ids:
                if number not in numbers:
                    numbers[number] = str(len(numbers))
            said.append(text + " ".join([numbers[number] for number in ids]))
        return said
