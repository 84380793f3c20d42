"""Drawing (121) and discarding (701.9)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.errors import BoundError
from manypaths.engine.events import replacement, triggers, zones
from manypaths.engine.queries import conditions, restrictions, rules, visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.objects import NO_IDS, Ctx, Event, Obj, Player
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind

MAX_DRAWS: Final = 20_000  # more than any library holds


async def draw(g: State, player: Player, count: int) -> tuple[list[Obj], int]:
    """Draw cards one at a time (121.2). Give them, and how many were drawn in all.

    A card that is drawn in place of one is counted, but nothing is done to it (121.6c).
    """
    drawn: list[Obj] = []
    instead: list[Obj] = []
    if count and g.index.replaced & terms.DEED:  # 121.2a
        count = await replacement.replace_deed(g, "draws cards", player, count)
    for draws in range(count):
        if draws == MAX_DRAWS:
            raise BoundError(f"more than {MAX_DRAWS:,} cards are to be drawn at once")
        event = Event(terms.DRAW, None, player.id, 1)
        is_first = g.step == terms.DRAW_STEP and player.id == g.active and not g.drew_in_step
        event.detail = "first" if is_first else "other"  # in that player's draw step
        if g.index.forbidden & terms.DRAW and restrictions.stops(g, event):
            break
        if g.index.replaced & terms.DRAW:
            if not await _is_drawn(g, event, instead):
                continue
        if not player.library:
            g.note("no effect", "121.4", "{who} has no card to draw", player)
            player.drew_from_nothing = g.unchecked = True
            break
        place = 0 if rules.applies(g, RuleKind.DRAWS_FROM_BOTTOM, player) else -1
        is_public = visibility.is_revealed_top(g, player.library[place])
        card = take_top_card(g, player, place)
        g.note("draw", "121.1", "{who} draws {what}", player, card)
        if is_public:
            g.show(card, g.all_seats())
        else:
            g.hide_last_note(player.id, "{who} draws a card")
        layers.touch(g)
        g.drew_in_step |= is_first
        event.subject = card
        triggers.emit(g, [event])
        drawn.append(card)
        if g.applying:
            g.drawn = [*g.drawn, card.id]
        if rules.applies(g, RuleKind.SHOWS_DRAW, player):
            g.note("reveal", "701.20a 603.11", "{who} reveals {what}", player, card)
            g.show(card, g.all_seats())
        if g.index.rules and RuleKind.MAY_SHOW_DRAW in g.index.rules:
            await _offer_to_reveal(g, player, card)
        if card.now.abilities.triggered:
            await _reveal_miracle(g, card)
    return drawn, len(drawn) + len(instead)


async def _is_drawn(g: State, event: Event, instead: list[Obj]) -> bool:
    """The cards that the player draws in place of this one are added to `instead`."""
    earlier = g.drawn if g.applying else NO_IDS
    g.drawn = earlier
    happens = await replacement.replace(g, event)
    if not happens:  # its amount tells a draw step's first draw from the others
        triggers.deed(
            g, "has a draw replaced", g.players[event.player], int(event.detail == "other")
        )
    since = [g.objects[number] for number in g.drawn[len(earlier) :]]
    instead.extend([card for card in since if card.owner == event.player])
    return happens


async def _offer_to_reveal(g: State, player: Player, card: Obj) -> None:
    """121.9. It is revealed for each effect apart."""
    for entry in rules.about(g, RuleKind.MAY_SHOW_DRAW, player):
        source = g.objects[entry.ctx.source]
        question = asking.yes_no(player.id, "may", f"reveal it for {source.name()}?", card, True)
        question.rule = "121.9"
        if await asking.confirm(g, question):
            g.show(card, g.all_seats())
            g.note("reveal", "701.20a 603.11", "{who} reveals {what}", player, card)
            triggers.deed(g, "is revealed as drawn", card, other=source)


async def _reveal_miracle(g: State, card: Obj) -> None:
    """702.94a."""
    ctx = Ctx(card.id, card.owner)
    for ability in card.now.abilities.triggered:
        if ability.keyword == "miracle" and conditions.holds(g, ability.only_while, ctx):
            question = asking.yes_no(card.owner, "may", "reveal it for its miracle?", card, True)
            question.rule = "702.94a"
            if await asking.confirm(g, question):
                g.show(card, g.all_seats())
                g.note("reveal", "702.94a", "{what} is revealed as it is drawn", what=card)
                g.pending.append(Trigger(ability, ctx))


def take_top_card(g: State, player: Player, place: int = -1) -> Obj:
    """With a `place` of 0, the bottom card is taken instead."""
    top = player.library.pop(place)
    card = g.register(zones.successor_of(top, terms.HAND))
    g.successor[top.id] = card.id
    player.hand.append(card)
    if g.known and top.id in g.known:
        g.show(card, g.known.pop(top.id))
    return card


async def discard(g: State, cards: list[Obj]) -> list[Obj]:
    for card in cards:
        g.note("discard", "701.9a", "{who} discards {what}", g.players[card.owner], card)
    return await zones.move_all(g, cards, terms.GRAVEYARD, terms.DISCARD)
