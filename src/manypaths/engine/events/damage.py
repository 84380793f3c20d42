"""Dealing damage (120)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.events import counters, life_totals, replacement, triggers
from manypaths.engine.queries import restrictions, rules
from manypaths.engine.reasons import defenses, rule_changes, striking
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Event, Obj, Player
from manypaths.model import terms, tree
from manypaths.model.effects import Afterwards, GainLife
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import OTHER, PLAYER, SUBJECT, Result
from manypaths.model.types import BATTLE, CREATURE, PLANESWALKER

_Sequel = tuple[Afterwards, Ctx, int]  # with the key of the effect that it is part of
_EXCESS_DEEDS: Final[list[list[terms.Deed]]] = [  # of combat damage, and of any other
    ["is dealt excess damage"],
    ["is dealt excess damage", "is dealt excess noncombat damage"],
]


def hit(source: Obj, recipient: Obj, amount: int, combat: bool) -> Event:
    event = Event(terms.DAMAGE, source, recipient.controller, amount)
    event.other = recipient
    event.detail = "combat" if combat else "noncombat"
    return event


def joined(hits: list[Event]) -> list[Event]:
    """One source's simultaneous damage to one recipient is one event."""
    if len(hits) < 2:
        return hits
    by_parties: dict[tuple[int, int], Event] = {}
    for event in hits:
        first = by_parties.setdefault((id(event.subject), id(event.other)), event)
        if first is not event:
            first.amount += event.amount
    return list(by_parties.values())


def _parties(event: Event) -> tuple[Obj, Obj]:
    assert event.subject is not None
    assert event.other is not None
    return event.subject, event.other


def can_be_damaged(g: State, obj: Obj) -> bool:
    """120.1a."""
    if obj.zone == terms.PLAYERS:
        return g.exists(obj)
    return g.is_permanent(obj) and obj.is_type(CREATURE | PLANESWALKER | BATTLE)


def can_be_redirected(g: State, event: Event) -> bool:
    """614.9."""
    if not g.index.forbidden & terms.DEED:
        return True
    source, recipient = _parties(event)
    return not restrictions.stops(
        g, restrictions.event_of(terms.DEED, source, recipient, terms.IS_REDIRECTED)
    )


def lethal(g: State, source: Obj, permanent: Obj) -> int:
    """The damage beyond which more is excess: the least, by each of its types (120.4a)."""
    limits: list[int] = []
    if permanent.is_type(CREATURE):
        needed = max(0, rules.lethal_damage(g, permanent) - permanent.damage)
        limits.append(min(needed, 1) if source.has(terms.DEATHTOUCH) else needed)
    if permanent.is_type(PLANESWALKER):
        limits.append(permanent.count("loyalty"))
    if permanent.is_type(BATTLE):
        limits.append(permanent.count("defense"))
    return min(limits) if limits else 0


async def deal(g: State, hits: list[Event]) -> list[Event]:
    """Deal some damage simultaneously, and give what was dealt (120.4)."""
    dealt = [event for event in hits if event.amount > 0]  # 120.8
    sequels: list[_Sequel] = []
    if g.index.replaced & terms.DAMAGE or g.index.rules:
        dealt = await _after_prevention(g, dealt, sequels)
    if sequels:  # life that is gained is part of the event, as the examples of 120.4d have it
        await _follow(g, [sequel for sequel in sequels if isinstance(sequel[0].effect, GainLife)])
        sequels = [sequel for sequel in sequels if not isinstance(sequel[0].effect, GainLife)]
    excesses = _excesses(g, dealt) if g.wants(terms.DEED) else []
    lost: dict[int, int] = {}
    linked: dict[int, int] = {}
    to_put: dict[int, list[tuple[Obj, str, int]]] = {}  # by who puts them
    to_remove: dict[tuple[int, str], int] = {}  # by recipient and kind
    for event in dealt:
        placements = to_put.setdefault(_parties(event)[0].controller, [])
        _take_effect(g, event, lost, linked, placements, to_remove)
    if to_remove and RuleKind.KEEPS_LOYALTY in g.index.rules:
        _spare_last_loyalty(g, to_remove)
    for (holder, kind), number in to_remove.items():
        rule = "120.3c" if kind == "loyalty" else "120.3h"
        counters.remove_counters(g, g.objects[holder], kind, number, rule)
    noticed = triggers.notice(g, dealt) if g.wants(terms.DAMAGE) else []
    floors = _floors(g) if g.index.rules and RuleKind.LIFE_FLOOR in g.index.rules else {}
    for seat in list(lost):  # 120.4c
        gained = sum([linked[source] for source in linked if g.objects[source].controller == seat])
        player, has_floor = g.players[seat], seat in floors
        lost[seat] = await life_totals.life_to_lose(g, player, lost[seat], "", gained, has_floor)
    outer, g.batch = g.batch, g.batch or g.tick()
    for seat, amount in lost.items():
        if seat not in floors:
            life_totals.reduce_life(g, g.players[seat], amount, "120.3a")
    g.batch = outer
    for seat in [putter for putter in to_put if to_put[putter]]:
        placements = _added_up(to_put[seat])
        await counters.put_counters(g, placements, False, _rules_for(placements), seat)
    for number in list(linked):
        gainer = g.players[g.objects[number].controller]
        await life_totals.gain_life(g, gainer, linked[number], "120.3f 702.15b")
    for seat, floor in floors.items():  # life gained in the same event counts (120.4c)
        amount = min(lost.get(seat, 0), g.players[seat].life - floor)
        if g.tracing and amount < lost.get(seat, 0):
            rule_changes.tell(g, RuleKind.LIFE_FLOOR, g.players[seat], "120.4c 614.1a")
        life_totals.reduce_life(g, g.players[seat], amount, "120.3a 120.4c")
    layers.touch(g)
    triggers.confirm(g, noticed)
    if excesses:
        triggers.emit(g, excesses)
    if sequels:
        await _follow(g, sequels)
    return dealt


async def _follow(g: State, sequels: list[_Sequel]) -> None:
    applying = g.applying
    for sequel, ctx, key in sequels:
        g.applying = [*applying, key]  # 614.5
        await running.run(g, sequel.effect, ctx)
    g.applying = applying


def _excesses(g: State, dealt: list[Event]) -> list[Event]:
    """What tells of permanents to which all the sources together deal too much (120.10)."""
    by_recipient: dict[int, list[Event]] = {}
    for event in dealt:
        if _parties(event)[1].zone == terms.BATTLEFIELD:
            by_recipient.setdefault(_parties(event)[1].id, []).append(event)
    found: list[Event] = []
    for number, events in by_recipient.items():
        permanent = g.objects[number]
        enough = min([lethal(g, _parties(event)[0], permanent) for event in events])
        excess = sum([event.amount for event in events]) - enough
        for deed in _EXCESS_DEEDS[events[0].detail == "noncombat"] if excess > 0 else []:
            found.append(Event(terms.DEED, permanent, permanent.controller, excess))
            found[-1].detail = deed
    return found


def _spare_last_loyalty(g: State, to_remove: dict[tuple[int, str], int]) -> None:
    """120.4c."""
    for (number, kind), amount in list(to_remove.items()):
        walker = g.objects[number]
        is_all = kind == "loyalty" and amount >= walker.count(kind)
        if is_all and rules.applies(g, RuleKind.KEEPS_LOYALTY, walker):
            to_remove[number, kind] = walker.count(kind) - 1
            if g.tracing:
                rule_changes.tell(g, RuleKind.KEEPS_LOYALTY, walker, "120.4c 614.1a")


def _floors(g: State) -> dict[int, int]:
    """The least life that damage can leave each player with, for those who have one."""
    floors: dict[int, int] = {}
    for player in g.players:
        for entry in rules.about(g, RuleKind.LIFE_FLOOR, player):
            floor = rules.amount_of(g, entry, player)
            if floors.get(player.id, 0) < floor <= player.life:
                floors[player.id] = floor
    return floors


def _is_for_every_recipient(sequel: Afterwards) -> bool:
    """Whether it asks how much was prevented in all, and not for whom."""
    names_recipient = any(node in (OTHER, PLAYER) for node in tree.walk(sequel))
    return tree.contains(sequel, Result) and not names_recipient


def _add_sequel(sequels: list[_Sequel], effect: Afterwards, ctx: Ctx, key: int) -> None:
    """One effect applies once to all the damage that one recipient would be dealt (615.5)."""
    parties = [SUBJECT.name] if effect.by_source else []
    if not _is_for_every_recipient(effect):
        parties.append(OTHER.name)
    for earlier, total, earlier_key in sequels:
        is_same = earlier is effect and earlier_key == key
        if is_same and all(total.names[party] == ctx.names[party] for party in parties):
            total.amount += ctx.amount
            for name in ctx.numbers:
                total.note_tally(name, total.number(name) + ctx.number(name))
            return
    sequels.append((effect, ctx, key))


async def _after_prevention(g: State, hits: list[Event], sequels: list[_Sequel]) -> list[Event]:
    """What is still dealt. What effects do afterwards is added to `sequels`."""
    dealt: list[Event] = []
    spent: list[int] = []
    preventions: dict[int, list[Event]] = {}  # by their effect
    ordered = (await _in_shielding_order(g, hits)).copy()
    while ordered:
        event = ordered.pop(0)
        wanted = event.amount
        if wanted > 0 and await replacement.replace(g, event, ordered):
            dealt.append(event)
        elif g.tracing and wanted > 0 and not event.parts:
            striking.undealt(g, event, wanted)
        for effect, ctx, key in event.sequels or []:
            _add_sequel(sequels, effect, ctx, key)
        ordered.extend(event.parts or [])
        spent.extend(event.spent)
        for prevention in event.preventions or []:
            preventions.setdefault(prevention.applied[0], []).append(prevention)
    for by_one_effect in preventions.values():  # 615.13
        triggers.emit(g, by_one_effect)
    if spent:
        g.lasting = [lasting for lasting in g.lasting if lasting.timestamp not in spent]
        layers.refresh(g)
    return joined(dealt)  # some may have been redirected


async def _in_shielding_order(g: State, hits: list[Event]) -> list[Event]:
    """With a shield of some size, its player picks the sources that it is used on (615.7)."""
    if len(hits) < 2 or not g.index.replaced & terms.DAMAGE:
        return hits
    by_recipient: dict[int, list[Event]] = {}
    for event in hits:
        by_recipient.setdefault(_parties(event)[1].id, []).append(event)
    ordered: list[Event] = []
    for events in list(by_recipient.values()):
        sources = [_parties(event)[0] for event in events]
        if len(sources) > 1 and replacement.is_shielded(g, events[0]):
            prompt = "whose damage is prevented first?"
            sources = await asking.order(g, events[0].player, prompt, sources, "615.7")
        for source in sources:
            ordered.extend(
                [dealt for dealt in events if dealt.subject is source and dealt not in ordered]
            )
    return ordered


def _take_effect(
    g: State,
    event: Event,
    lost: dict[int, int],
    linked: dict[int, int],
    to_put: list[tuple[Obj, str, int]],
    to_remove: dict[tuple[int, str], int],
) -> None:
    """120.3."""
    source, recipient = _parties(event)
    amount = event.amount
    combat = event.detail == "combat"
    if g.tracing:
        striking.dealt(g, source, recipient, amount, combat)
    if source.has(terms.LIFELINK):
        linked[source.id] = linked.get(source.id, 0) + amount
    if isinstance(recipient, Player):
        poison = rules.total(g, RuleKind.TOXIC, source) if combat else 0
        if source.has(terms.INFECT):
            poison += amount
        elif g.index.rules and rules.applies(g, RuleKind.INFECTED, recipient):
            poison += amount
            if g.tracing:
                rule_changes.tell(g, RuleKind.INFECTED, recipient, "702.90b 609.4")
        elif g.index.rules and rules.applies(g, RuleKind.KEEPS_LIFE, recipient):
            if g.tracing:
                rule_changes.tell(g, RuleKind.KEEPS_LIFE, recipient, "120.3a 101.2")
        else:
            lost[recipient.id] = lost.get(recipient.id, 0) + amount
        if poison:
            to_put.append((recipient, "poison", poison))
        if combat and source.commander:
            totals = recipient.commander_damage = dict(recipient.commander_damage)
            for card in source.components or [source]:
                if card.commander:  # 903.3c
                    totals[card.origin] = totals.get(card.origin, 0) + amount
        return
    if recipient.is_type(PLANESWALKER):
        to_remove[recipient.id, "loyalty"] = to_remove.get((recipient.id, "loyalty"), 0) + amount
    if recipient.is_type(BATTLE):
        to_remove[recipient.id, "defense"] = to_remove.get((recipient.id, "defense"), 0) + amount
    if recipient.is_type(CREATURE):
        layers.suspect(g, recipient)
        recipient.deathtouched |= source.has(terms.DEATHTOUCH)
        withers = rules.applies(g, RuleKind.WITHERS, g.players[source.controller])
        if withers or source.has(terms.INFECT | terms.WITHER):
            to_put.append((recipient, "-1/-1", amount))
        else:
            recipient.damage += amount
        if g.tracing:
            defenses.damaged(g, recipient)


def _rules_for(placements: list[tuple[Obj, str, int]]) -> str:
    """Of the counters that damage gives."""
    return " ".join(["120.3d" if kind == "-1/-1" else "120.3" for _, kind, _ in placements])


def _added_up(to_put: list[tuple[Obj, str, int]]) -> list[tuple[Obj, str, int]]:
    """The counters that several sources give one recipient at once are put there together."""
    totals: dict[tuple[Obj, str], int] = {}
    for holder, kind, number in to_put:
        totals[holder, kind] = totals.get((holder, kind), 0) + number
    return [(holder, kind, number) for (holder, kind), number in totals.items()]
