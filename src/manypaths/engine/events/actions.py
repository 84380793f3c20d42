"""The basic things that happen to players and permanents. Each is an event that can be replaced."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.events import replacement, triggers, zones
from manypaths.engine.queries import amounts, restrictions, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.objects import NO_IDS, NOBODY, Ctx, Event, Obj, Player
from manypaths.model import changes, terms

MAX_DRAWS: Final = 20_000  # more than any library holds


async def draw(g: State, player: Player, count: int) -> list[Obj]:
    """Draw cards one at a time (121.2)."""
    drawn: list[Obj] = []
    if count and g.index.replaced & terms.DEED:  # 121.2a
        count = await replacement.replace_deed(g, "draws cards", player, count)
    for _ in range(min(count, MAX_DRAWS)):
        event = Event(terms.DRAW, None, player.id, 1)
        is_first = g.step == terms.DRAW_STEP and player.id == g.active and not g.drew_in_step
        event.detail = "first" if is_first else "other"  # in that player's draw step
        if g.index.forbidden & terms.DRAW and restrictions.stops(g, event):
            break
        if (g.index.replaced | g.needs.replaces_elsewhere) & terms.DRAW:
            if not await _is_drawn(g, event, drawn):
                continue
        if not player.library:
            g.note("121.4", "{0} has no card to draw", player)
            player.drew_from_nothing = g.unchecked = True
            break
        card = take_top_card(g, player)
        g.note("121.1", "{0} draws {1}", player, card)
        g.hide_last_note(player.id, "{0} draws a card")
        layers.touch(g)
        g.drew_in_step |= is_first
        event.subject = card
        triggers.emit(g, [event])
        drawn.append(card)
        if g.applying:
            g.drawn = [*g.drawn, card.id]
        if rules.applies(g, changes.SHOWS_DRAW, player):
            g.note("701.20a 603.11", "{0} reveals {1}", player, card)
            g.show(card, g.all_seats())
        if card.now.abilities.triggered:
            await _reveal_miracle(g, card)
    return drawn


async def _is_drawn(g: State, event: Event, drawn: list[Obj]) -> bool:
    """The cards that the player draws in place of this one count as drawn by the instruction."""
    earlier = g.drawn if g.applying else NO_IDS
    g.drawn = earlier
    happens = await replacement.replace(g, event)
    instead = [g.objects[number] for number in g.drawn[len(earlier) :]]
    drawn.extend([card for card in instead if card.owner == event.player])
    return happens


async def _reveal_miracle(g: State, card: Obj) -> None:
    """702.94a."""
    ctx = Ctx(card.id, card.owner)
    for ability in card.now.abilities.triggered:
        if ability.keyword == "miracle" and amounts.holds(g, ability.only_while, ctx):
            question = asking.yes_no(card.owner, "may", "reveal it for its miracle?", card, True)
            if await asking.confirm(g, question):
                g.show(card, g.all_seats())
                g.note("702.94a", "{0} is revealed as it is drawn", card)
                g.pending.append(Trigger(ability, ctx))


def take_top_card(g: State, player: Player) -> Obj:
    top = player.library.pop()
    card = g.register(zones.successor_of(top, terms.HAND))
    g.successor[top.id] = card.id
    player.hand.append(card)
    if g.known and top.id in g.known:
        g.show(card, g.known.pop(top.id))
    return card


async def discard(g: State, cards: list[Obj]) -> list[Obj]:
    for card in cards:
        g.note("701.9a", "{0} discards {1}", g.players[card.owner], card)
    return await zones.move_all(g, cards, terms.GRAVEYARD, terms.DISCARD)


async def gain_life(g: State, player: Player, amount: int, rule: str = "119.3") -> int:
    if amount <= 0 or player.lost:
        return 0
    event = Event(terms.GAIN_LIFE, None, player.id, amount)
    if g.index.forbidden & terms.GAIN_LIFE and restrictions.stops(g, event):
        return 0
    if g.index.replaced & terms.GAIN_LIFE and not await replacement.replace(g, event):
        return 0
    player.life += event.amount
    g.note(rule, "{0} gains {1} life, to {2}", player, event.amount, player.life)
    layers.touch(g)
    triggers.emit(g, [event])
    return event.amount


async def life_to_lose(g: State, player: Player, amount: int) -> int:
    """What is left of a loss of life after the effects that forbid or replace it (614.17c)."""
    if amount <= 0 or restrictions.stops_any(g, terms.LOSE_LIFE, player):
        return 0
    if not g.index.replaced & terms.LOSE_LIFE:
        return amount
    event = Event(terms.LOSE_LIFE, None, player.id, amount)
    return event.amount if await replacement.replace(g, event) else 0


async def lose_life(g: State, player: Player, amount: int, rule: str = "119.3") -> int:
    lost = await life_to_lose(g, player, amount)
    return reduce_life(g, player, lost, rule)


def reduce_life(g: State, player: Player, amount: int, rule: str) -> int:
    """The amount comes from `life_to_lose`."""
    if amount <= 0:
        return 0
    player.life -= amount
    g.note(rule, "{0} loses {1} life, to {2}", player, amount, player.life)
    layers.touch(g)
    triggers.announce(g, terms.LOSE_LIFE, None, player.id, amount)
    return amount


async def pay_life(g: State, player: Player, amount: int, rule: str) -> int:
    """What was paid is the same whatever happens in its place (118.11)."""
    owed = amount
    if g.index.replaced & terms.DEED:
        owed = await replacement.replace_deed(g, terms.PAYS_LIFE, player, amount)
    await lose_life(g, player, owed, rule)
    return amount


def tap(g: State, permanents: list[Obj], rule: str = "", by: Obj | None = None) -> int:
    """Tap those that are untapped. With no rule, the caller writes the trace."""
    tapped = [obj for obj in permanents if not obj.tapped]
    for obj in tapped:
        obj.tapped = True
        if rule:
            g.note(rule, "{0} becomes tapped", obj)
    layers.touch_lightly(g)
    if g.wants(terms.TAP):
        events = [Event(terms.TAP, obj, obj.controller) for obj in tapped]
        for event in events:
            event.other = by or g.players[event.player]
        triggers.emit(g, events)
    return len(tapped)


async def untap(g: State, permanents: list[Obj], rule: str = "") -> list[Obj]:
    untapped: list[Obj] = []
    for obj in permanents:
        if not obj.tapped or restrictions.stops_any(g, terms.UNTAP, obj):
            continue
        if g.index.replaced & terms.UNTAP:
            if not await replacement.replace(g, Event(terms.UNTAP, obj, obj.controller)):
                continue
        obj.tapped = False
        untapped.append(obj)
        if rule:
            g.note(rule, "{0} untaps", obj)
    layers.touch_lightly(g)
    if g.wants(terms.UNTAP):
        triggers.emit(g, [Event(terms.UNTAP, obj, obj.controller) for obj in untapped])
    return untapped


def counters_event(g: State, holder: Obj, kind: str, number: int, seat: int = NOBODY) -> Event:
    """`seat` is who puts them there, if not the holder's controller (122.6a)."""
    event = Event(terms.COUNTERS, holder, holder.controller, number)
    event.other = g.players[holder.controller if seat == NOBODY else seat]
    event.detail = kind
    return event


async def replaced_counters(
    g: State, holder: Obj, kind: str, number: int, by_effect: bool, seat: int = NOBODY
) -> int:
    if number > 0 and restrictions.stops_any(g, terms.COUNTERS, holder, kind):
        return 0
    if number <= 0 or not g.index.replaced & terms.COUNTERS:
        return max(0, number)
    event = counters_event(g, holder, kind, number, seat)
    event.cause = "effect" if by_effect else ""  # 614.16
    return event.amount if await replacement.replace(g, event) else 0


def place_counters(g: State, holder: Obj, kind: str, number: int) -> None:
    holder.set_counters(kind, holder.count(kind) + number)
    if kind in terms.KEYWORD_COUNTERS:
        holder.mark(kind, g.tick())  # 613.7c


async def put_counters(
    g: State,
    placements: list[tuple[Obj, str, int]],
    by_effect: bool,
    rule: str = "122.1",
    seat: int = NOBODY,
) -> int:
    """Put counters on some permanents or players at once, and say how many in all."""
    events: list[Event] = []
    is_stale = False
    for place in range(len(placements)):
        holder, kind, wanted = placements[place]
        number = await replaced_counters(g, holder, kind, wanted, by_effect, seat)
        if number:
            place_counters(g, holder, kind, number)
            said = "{0} gets {1} {2} counter" if number == 1 else "{0} gets {1} {2} counters"
            g.note(rule, said, holder, number, kind)
            events.append(counters_event(g, holder, kind, number, seat))
            is_stale = is_stale or not layers.recount(g, holder, kind, number)
    if is_stale:
        layers.refresh(g)
    triggers.emit(g, events)
    return sum([event.amount for event in events])


def remove_counters(g: State, holder: Obj, kind: str, most: int, rule: str = "122.1") -> int:
    number = min(most, holder.count(kind))
    if number > 0:
        holder.set_counters(kind, holder.count(kind) - number)
        said = "{0} loses {1} {2} counter" if number == 1 else "{0} loses {1} {2} counters"
        g.note(rule, said, holder, number, kind)
        if not layers.recount(g, holder, kind, -number):
            layers.refresh(g)
        if g.wants(terms.UNCOUNT):
            event = counters_event(g, holder, kind, number)
            event.kind = terms.UNCOUNT
            triggers.emit(g, [event])
    return number


async def is_destroyed(g: State, obj: Obj, by_effect: bool, no_regeneration: bool = False) -> bool:
    """Whether an attempt to destroy a permanent goes through (701.8)."""
    if obj.has(terms.INDESTRUCTIBLE):
        g.note("702.12b", "{0} is indestructible", obj)
        return False
    if not g.index.replaced & terms.DESTROY:
        return True
    event = Event(terms.DESTROY, obj, obj.controller)
    event.detail = "effect" if by_effect else ""
    event.no_regeneration = no_regeneration
    return await replacement.replace(g, event)
