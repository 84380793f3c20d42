"""Instructions that draw from, search, look through or shuffle a library."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.questions import SetQuestion
from manypaths.engine.effects import running
from manypaths.engine.events import drawing, replacement, triggers, zones
from manypaths.engine.events.zones import Trip
from manypaths.engine.queries import amounts, filters, prohibited, references, restrictions, rules
from manypaths.engine.reasons import rule_changes
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import (
    NO_IDS,
    NO_NAMES,
    NOBODY,
    Bindings,
    Ctx,
    Event,
    Obj,
    ids_of,
    names_of,
)
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import ANY_NUMBER, DUG, SEARCHED, SURVEILLED, Choice, Const

_UNSHUFFLED: Final = "unshuffled"  # the players who are in the middle of a search


async def draw(g: State, effect: e.Draw, ctx: Ctx) -> None:
    count = amounts.natural(g, effect.amount, ctx)
    replaced = ctx.event
    if replaced is not None and replaced.kind == terms.DAMAGE:  # the rest of it comes first (121.7)
        later = ctx.copy()
        later.event = None
        replaced.afterwards = [*(replaced.afterwards or []), (e.Draw(Const(count)), later)]
        return
    drawn, in_all = await drawing.draw(g, g.players[ctx.actor], count)
    running.report(ctx, drawn)
    ctx.result = in_all


async def scry(g: State, effect: e.Scry, ctx: Ctx) -> None:
    player = g.players[ctx.actor]
    count = amounts.natural(g, effect.amount, ctx)
    kind = terms.SURVEIL if effect.surveil else terms.SCRY
    if count and g.index.replaced & kind:
        event = Event(kind, None, player.id, count)
        count = event.amount if await replacement.replace(g, event) else 0
    if count == 0:
        return  # 701.22b
    top = player.library[::-1][:count]
    for card in top:
        g.show(card, 1 << player.id)
    prompt = "choose what goes to the " + ("graveyard" if effect.surveil else "bottom")
    if len(top) > 1 and not effect.surveil:
        prompt += " (the last ends deepest)"
    question = asking.objects(player.id, prompt, g.objects[ctx.source], top).between(0, len(top))
    question.kind, question.ordered, question.usual = "scry", not effect.surveil, []
    rule, verb = ("701.25a", "surveils") if effect.surveil else ("701.22a", "scries")
    question.rule = rule
    away = await asking.ask_objects(g, question)
    g.note(
        "look",
        rule,
        "{who} " + verb + " {amount}, moving {detail} away",
        player,
        amount=count,
        detail=len(away),
    )
    kept = [card for card in top[::-1] if card not in away]
    prompt = "which card is put back next? (the last ends on top)"
    kept = await asking.order(g, player.id, prompt, kept, rule)
    for card in kept + ([] if effect.surveil else away):
        player.library.remove(card)
        player.library.insert(0 if card in away else len(player.library), card)
    if effect.surveil:
        trips = [Trip(card, terms.GRAVEYARD) for card in away]
        for trip in trips:
            trip.surveilled = True
        await zones.travel(g, trips)
        running.track(ctx, away)
        ctx.bind(SURVEILLED.name, ids_of(away))
    elif away:
        triggers.deed(g, "scries to the bottom", player, len(away))
    triggers.announce(g, kind, None, player.id, len(top))
    running.report(ctx, kept)


async def search(g: State, effect: e.Search, ctx: Ctx) -> None:
    """A player need not find a card of a stated quality in a hidden zone (701.23b)."""
    player = g.players[ctx.actor]
    owners = references.seats(g, effect.whose, ctx)
    places = [zone for zone in effect.zones if _may_search(g, zone, owners, ctx)]
    for seat in owners if places else []:
        g.note(
            "search",
            "701.23a",
            "{who} searches {what}'s {detail}",
            player,
            g.players[seat],
            detail=" and ".join(places),
        )
        if g.tracing:
            rule_changes.tell(g, RuleKind.SEARCHES_TOP, player, "701.23f 614.1a")
        for card in g.players[seat].hand if terms.HAND in places else []:
            g.show(card, 1 << player.id)
    searchers = ctx.names.get(SEARCHED.name, NO_IDS)
    is_new = terms.LIBRARY in places and player.id not in searchers
    ctx.bind(SEARCHED.name, [*searchers, player.id] if is_new else searchers)
    is_own_library = terms.LIBRARY in places and player.id in owners
    g.searcher = player.id if is_own_library else NOBODY
    found = await _find(g, effect, places, ctx)
    if effect.exactly and len(found) < running.least(g, effect.wanted[0], ctx):
        found = []
    decider = rules.decider(g, player.id)
    for card in found if decider == player.id else found + player.hand:  # 723.4
        g.show(card, 1 << player.id | 1 << decider)
    if is_own_library and g.index.replaced & terms.DEED:
        found = await _left_after_replacing(g, player, found)
    g.searcher = NOBODY
    ctx.bind(effect.name, ids_of(found))
    running.report(ctx, found)
    unshuffled = ctx.names.get(_UNSHUFFLED, NO_IDS)
    if is_own_library and player.id not in unshuffled:  # until the shuffle, it is one (701.23h)
        ctx.bind(_UNSHUFFLED, [*unshuffled, player.id])
        triggers.deed(g, "searches", player)


async def _left_after_replacing(g: State, searcher: Obj, found: list[Obj]) -> list[Obj]:
    """The rest of the instruction can't find the cards that effects send elsewhere."""
    trips: list[Trip] = []
    for card in found:
        event = Event(terms.DEED, card, searcher.id)
        event.detail, event.destination = terms.FINDS, card.zone
        await replacement.replace(g, event)
        if event.destination != card.zone:
            trips.append(Trip(card, card.zone))
            zones.take_up(trips[-1], event)
    await zones.travel(g, trips)
    return [card for card in found if g.exists(card)]


async def _find(g: State, effect: e.Search, places: list[terms.Zone], ctx: Ctx) -> list[Obj]:
    player = g.players[ctx.actor]
    found: list[Obj] = []
    for choice in effect.wanted:
        assert isinstance(choice, Choice)
        among = [obj for obj in references.find(g, choice.among, ctx) if obj not in found]
        among = [obj for obj in among if obj.id not in ctx.reserved]
        among = [obj for obj in among if obj.zone in places and _is_in_reach(g, player, obj)]
        if choice.low == ANY_NUMBER:  # none may be missed in a public zone
            found.extend([obj for obj in among if obj.zone == terms.GRAVEYARD])
            among = [obj for obj in among if obj.zone != terms.GRAVEYARD]
        among.sort(key=_by_name)  # the options must not give away the library's order
        high = min(amounts.natural(g, choice.high, ctx), len(among))
        sure = len([obj for obj in among if effect.must_find or obj.zone == terms.GRAVEYARD])
        low = min(amounts.natural(g, choice.low, ctx), sure)
        question = SetQuestion(g, ctx, "choose what to find", g.objects[ctx.source], among)
        question.limit = choice.limit
        chosen = await asking.ask_objects(g, question.between(low, high).concerning(effect, ctx))
        found.extend(chosen)
    return found


def _is_in_reach(g: State, searcher: Obj, card: Obj) -> bool:
    """701.23f."""
    for entry in rules.about(g, RuleKind.SEARCHES_TOP, searcher):
        top = g.players[card.owner].library[-rules.amount_of(g, entry, searcher) :]
        if card.zone == terms.LIBRARY and card not in top:
            return False
    return True


def _may_search(g: State, zone: terms.Zone, owners: list[int], ctx: Ctx) -> bool:
    if zone != terms.LIBRARY or not g.index.forbidden & terms.DEED:
        return True
    searches = prohibited.library_searches(g, ctx.actor, owners, ctx)
    return not any(restrictions.stops(g, search) for search in searches)


async def dig(g: State, effect: e.Dig, ctx: Ctx) -> None:
    player = g.players[ctx.actor]
    wanted = amounts.natural(g, effect.count, ctx)
    seen: list[Obj] = []
    found: list[Obj] = []
    for card in player.library[::-1]:
        if _measure(g, effect, found) >= wanted:
            break
        if effect.exile:
            exiled = await zones.move_all(g, [card], terms.EXILE)
        else:
            exiled = [card]
            g.show(card, g.all_seats())
        seen.extend(exiled)
        found.extend(
            [candidate for candidate in exiled if filters.matches(g, candidate, effect.until, ctx)]
        )
    if seen and not effect.exile:
        g.note("reveal", "701.20a", "{who} reveals {what}", player, names_of(seen))
    ctx.bind(effect.name, ids_of(found))
    ctx.bind(effect.all_name, ids_of(seen))
    if effect.deed and g.index.replaced & terms.DEED:
        event = Event(terms.DEED, None, player.id)
        event.detail, event.bound = effect.deed, Bindings({DUG.name: ids_of(seen)}, NO_NAMES)
        await replacement.replace(g, event)
    running.report(ctx, seen)


def _measure(g: State, effect: e.Dig, found: list[Obj]) -> int:
    stat = effect.total
    return sum([amounts.stat(g, card, stat) for card in found]) if stat else len(found)


def _by_name(obj: Obj) -> tuple[str, int]:
    return obj.now.name, obj.id


async def shuffle(g: State, effect: e.Shuffle, ctx: Ctx) -> None:
    spared = references.find(g, effect.spared, ctx) if effect.spared else []
    seen = [(card, g.known.get(card.id, 0)) for card in spared]
    zones.shuffle(g, ctx.actor)
    for card, seats in seen:
        g.show(card, seats)
    if _UNSHUFFLED in ctx.names:
        ctx.bind(_UNSHUFFLED, [seat for seat in ctx.names[_UNSHUFFLED] if seat != ctx.actor])


def register() -> None:
    running.VERBS.update({
        e.Draw: draw, e.Scry: scry, e.Search: search, e.Shuffle: shuffle, e.Dig: dig,
    })  # fmt: skip
