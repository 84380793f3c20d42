"""Noticing events: which abilities trigger (603.2), and what the history keeps."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import layers
from manypaths.engine.errors import BoundError
from manypaths.engine.queries import amounts, conditions, instances, patterns, rules
from manypaths.engine.reasons import triggering
from manypaths.engine.state.game_state import State
from manypaths.engine.state.history import snapshot
from manypaths.engine.state.in_force import InForce, Trigger
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj, Stacked, ids_of
from manypaths.model import changes, terms
from manypaths.model.abilities import Triggered
from manypaths.model.base import Ability
from manypaths.model.effects import Establish
from manypaths.model.qualities import Designation
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import BEARER, GRANTOR, SUBJECT, Pattern

MAX_TRIGGERS: Final = 100_000  # from one event
COUNTERS_PUT: Final = " counters put"  # in a context, after their kind: how many they were
SERIAL: Final = "serial"  # in the context of an ability whose triggering made others trigger
WATCHED_SERIAL: Final = "watched serial"  # and in theirs


def announce(g: State, kind: int, subject: Obj | None, player: int, amount: int = 0) -> None:
    """Tell of one simple event that has happened."""
    if g.wants(kind):
        emit(g, [Event(kind, subject, player, amount)])


def deed(
    g: State,
    what: terms.Deed | Designation,
    subject: Obj,
    amount: int = 0,
    other: Obj | None = None,
) -> None:
    """Tell of a keyword action, or the like, that an object or a player has done."""
    if g.wants(terms.DEED):
        event = Event(terms.DEED, subject, subject.controller, amount)
        event.detail, event.other = what, other
        emit(g, [event])


def tell_of_handovers(g: State) -> None:
    """What triggers on a change of control looks back to who controlled what before (603.10d)."""
    events, g.handovers = g.handovers, []
    taken = [(event.subject, event.player) for event in events if event.subject is not None]
    controllers = [permanent.controller for permanent, _ in taken]
    for permanent, loser in taken[::-1]:
        permanent.controller = loser
    for event in events:
        event.detail = "changes control"
    noticed = notice(g, events)
    for place, (permanent, _) in enumerate(taken):
        permanent.controller = controllers[place]
    confirm(g, noticed)


def check_states(g: State) -> None:
    """603.8."""
    noticed = notice(g, [Event(terms.STATE, None, g.active)])
    confirm(
        g,
        [
            trigger
            for trigger in noticed
            if not is_under_way(g, trigger.ctx.source, trigger.ability)
        ],
    )


def is_under_way(g: State, source: int, ability: Ability | None = None) -> bool:
    """Whether one ability of a source, or any, has triggered and not yet left the stack."""
    waiting: list[tuple[Ability | None, Ctx]] = [
        (trigger.ability, trigger.ctx) for trigger in g.pending
    ]
    waiting += [
        (obj.stacked.ability, obj.stacked.ctx) for obj in g.stack if obj.stacked is not None
    ]
    return any(
        ctx.source == source and isinstance(found, Triggered) and (ability or found) is found
        for found, ctx in waiting
    )


def emit(g: State, events: list[Event]) -> None:
    """Tell of simultaneous events of one kind that have happened."""
    if events and g.wants(events[0].kind):
        confirm(g, notice(g, events))


def notice(g: State, events: list[Event]) -> list[Trigger]:
    """The abilities whose events these are. Call it first for those that look back (603.10)."""
    found: list[Trigger] = []
    if not events:
        return found
    kind = events[0].kind
    if g.needs.remembers & kind and events[0].former is None:
        g.history.extend([snapshot(event) for event in events])
        g.steps_kept += len(events) if kind == terms.STEP else 0
        if g.index.restless and not kind & (terms.LEAVE | terms.SACRIFICE | terms.DESTROY):
            layers.refresh(g)  # those three are noticed beforehand, and a refresh follows
    if g.index.watched & kind:
        for number in g.index.watchers:
            obj = g.objects[number]
            if obj.now.abilities.watches & kind and g.exists(obj):
                _check_object(g, obj, terms.BATTLEFIELD, events, found)
        for watcher in g.index.floating:
            _check(g, watcher, events, found)
    if g.tracing and (g.index.silenced & kind or terms.GRAVEYARD in g.altered):
        triggering.lost(g, events)
    if g.needs.watches_elsewhere & kind:
        for player in g.apnap():
            _check_zone(g, player.graveyard, events, found)
        _check_zone(g, g.exile, events, found)
        _check_zone(g, g.command, events, found)
        for event in events:
            if event.subject is not None and event.subject.now.abilities.triggered:
                _check_object(g, event.subject, terms.NOWHERE, [event], found)
    return found


def notice_deeds(g: State, what: terms.Deed, doers: list[Obj]) -> list[Trigger]:
    """For a deed that several do at once. The other party is what each is attached to."""
    events = [Event(terms.DEED, doer, doer.controller) for doer in doers if g.wants(terms.DEED)]
    for place, event in enumerate(events):
        host = doers[place].attached_to
        event.detail, event.other = what, None if host == NOBODY else g.objects[host]
    return notice(g, events)


def _check_zone(g: State, zone: list[Obj], events: list[Event], found: list[Trigger]) -> None:
    kind = events[0].kind
    for obj in zone:
        if obj.now.abilities.watches & kind:
            _check_object(g, obj, obj.zone, events, found)


def _check_object(
    g: State, obj: Obj, zone: terms.Zone, events: list[Event], found: list[Trigger]
) -> None:
    abilities = obj.now.abilities.triggered
    for place, ability in enumerate(abilities):
        if ability.zone == zone and any(
            pattern.kind == events[0].kind for pattern in ability.events
        ):
            ctx = Ctx(obj.id, obj.controller)
            ctx.ability = ability.text
            if ability.once_each_turn or ability.counted or ability.script.fresh:
                ctx.instance = instances.at(obj, ability, list(abilities[:place]))
            if ability.names_grantor:
                grantor = instances.grantor_at(g, obj, ability, list(abilities[:place]))
                ctx.bind(GRANTOR.name, ids_of(grantor))
            if obj.stacked is not None and ability.keyword in obj.stacked.paid:
                _note_own_payments(obj, obj.stacked, place, ctx)
            _check(g, Trigger(ability, ctx), events, found)
            if len(found) > MAX_TRIGGERS:
                raise BoundError(f"more than {MAX_TRIGGERS} abilities would trigger at once")


def _note_own_payments(obj: Obj, stacked: Stacked, place: int, ctx: Ctx) -> None:
    """Each instance of a keyword triggers for what was paid for it alone (702.56b, 702.78b)."""
    keywords = [ability.keyword for ability in obj.now.abilities.triggered]
    payments = stacked.ctx.numbers.get(keywords[place])
    if payments is not None:
        instance = keywords[:place].count(keywords[place])
        ctx.note(amounts.OWN_PAYMENTS, payments[instance] if instance < len(payments) else 0)


def _check(g: State, watcher: Trigger, events: list[Event], found: list[Trigger]) -> None:
    ability = watcher.ability
    merged: dict[tuple[int, int, int], Trigger] = {}
    for pattern in ability.events:
        if pattern.kind != events[0].kind:
            continue
        if pattern.kind == terms.MOVE and _looks_back(ability, pattern) != bool(events[0].former):
            continue
        if merged and pattern.kind != terms.MOVE:  # moves from several zones are one event
            merged = {}
        for event in events:
            if not patterns.fits(g, event, pattern, watcher.ctx):
                if g.explaining:
                    triggering.missed(g, watcher, event, pattern)
                continue
            if ability.chapter and not _reaches_chapter(g, event, ability):
                continue
            if g.index.rules and is_stopped(g, watcher, event):
                continue
            if g.explaining and g.index.rules:
                triggering.unaffected(g, watcher, event, events if _merges(pattern) else [event])
            if pattern.merge_players and g.batch and _has_triggered(g, watcher, found):
                continue
            trigger = merged.get(_occasion(event, pattern)) if _merges(pattern) else None
            is_new = trigger is None
            if trigger is None:
                trigger = Trigger(ability, _context(g, event, watcher.ctx), watcher.lasting)
                trigger.cause = pattern.kind
                found.append(trigger)
            else:
                _merge(trigger.ctx, event)
            if _merges(pattern):
                merged[_occasion(event, pattern)] = trigger
                _note_counters(trigger.ctx, event, pattern)
            if pattern.merge_players:
                trigger.ctx.note("batch", g.batch)
            if g.index.rules:
                _add_doublers(trigger, _doubling(g, watcher, event))
            if is_new and pattern.per_unit:
                trigger.times *= event.amount


def _add_doublers(trigger: Trigger, doubling: list[InForce]) -> None:
    """Of several events that trigger an ability once, any may be the cause that a rule asks for."""
    sources = [entry.ctx.source for entry in doubling if entry.ctx.source not in trigger.doublers]
    trigger.doublers = trigger.doublers + sources
    trigger.times += len(sources)


def trigger_for_paying(g: State, trigger: Trigger) -> None:
    """The "when you do" of an optional cost to attack is the attacker's own ability (603.11)."""
    payment = Event(terms.DEED, g.objects[trigger.ctx.source], trigger.ctx.controller)
    _add_doublers(trigger, _doubling(g, trigger, payment))
    for _ in range(trigger.times):
        g.pending.append(Trigger(trigger.ability, trigger.ctx))
    for doubler in trigger.doublers if g.tracing else []:
        triggering.doubled(g, trigger, doubler)


def _note_counters(ctx: Ctx, event: Event, pattern: Pattern) -> None:
    """Where they may be of any kind, the ability can tell which they were."""
    if pattern.kind == terms.COUNTERS and not pattern.detail:
        ctx.note_another(event.detail + COUNTERS_PUT, event.amount)


def _looks_back(ability: Triggered, move: Pattern) -> bool:
    """Whether it triggers on leaving a graveyard or the battlefield, or for a library (603.10a)."""
    origins = (move.origin,) if isinstance(move.origin, str) else move.origin
    is_leaving = terms.BATTLEFIELD in origins or move.origin == terms.GRAVEYARD
    is_leaving = is_leaving or move.destination == terms.LIBRARY
    is_leaving = is_leaving or any(
        other.origin == terms.BATTLEFIELD and other.merge_others for other in ability.events
    )  # then it is one event with that
    return is_leaving and ability.zone != terms.NOWHERE


def _merges(pattern: Pattern) -> bool:
    """Whether several events at once can be one occurrence, as counters of several kinds are."""
    is_one_or_more = pattern.kind == terms.COUNTERS and not pattern.per_unit  # 603.2c
    return pattern.merge_subjects or pattern.merge_others or is_one_or_more


def _has_triggered(g: State, watcher: Trigger, found: list[Trigger]) -> bool:
    """For another player's part in the same event."""
    return any(
        trigger.ability is watcher.ability
        and trigger.ctx.source == watcher.ctx.source
        and trigger.ctx.number("batch") == g.batch
        for trigger in g.pending + found
    )


def is_stopped(g: State, watcher: Trigger, event: Event) -> bool:
    stopping = _rules_on(g, RuleKind.NO_TRIGGER, g.objects[watcher.ctx.source], watcher, event)
    if stopping and g.tracing:
        triggering.stopped(g, watcher, event, stopping[0])
    return len(stopping) > 0


def _doubling(g: State, watcher: Trigger, event: Event) -> list[InForce]:
    """The rules that make an ability trigger an additional time. A delayed one is no object's."""
    if watcher.lasting is None:
        return _rules_on(g, RuleKind.TRIGGERS_AGAIN, g.objects[watcher.ctx.source], watcher, event)
    effect = watcher.lasting.effect
    if not isinstance(effect, Establish) or not effect.emblem:
        return []
    return _rules_on(
        g, RuleKind.EMBLEMS_TRIGGER_AGAIN, g.players[watcher.ctx.controller], watcher, event
    )


def _rules_on(
    g: State, kind: RuleKind, holder: Obj, watcher: Trigger, event: Event
) -> list[InForce]:
    """The rules of a kind that concern an event's causing an ability to trigger."""
    found: list[InForce] = []
    source = g.objects[watcher.ctx.source]
    for entry in rules.about(g, kind, holder):
        rule = entry.rule
        if isinstance(rule, changes.TriggerRule) and rule.keyword in ("", watcher.ability.keyword):
            fits = any(patterns.causes(g, event, cause, entry.ctx, source) for cause in rule.causes)
            if fits or not rule.causes:
                found.append(entry)
    return found


def _reaches_chapter(g: State, event: Event, ability: Triggered) -> bool:
    saga = event.subject
    lore = 0 if saga is None else saga.count("lore")
    if saga is not None and saga.marks.get("read ahead") == g.turn:  # 702.155a
        return lore == ability.chapter
    return lore - event.amount < ability.chapter <= lore  # 714.2b


def is_final_chapter(ability: Ability | None, saga: Obj) -> bool:
    """714.2e."""
    return (
        isinstance(ability, Triggered) and 0 < ability.chapter == saga.now.abilities.final_chapter
    )


def _occasion(event: Event, pattern: Pattern) -> tuple[int, int, int]:
    subject, other = event.subject, event.other
    if event.kind == terms.ENTER and pattern.other is None:
        other = None  # who put them there makes no difference
    return (
        NOBODY if pattern.merge_subjects or subject is None else subject.id,
        NOBODY if pattern.merge_others or other is None else other.id,
        NOBODY if pattern.player is None or pattern.merge_players else event.player,
    )


def _merge(ctx: Ctx, event: Event) -> None:
    ctx.amount += event.amount
    for name, party in (("subject", event.subject), ("other", event.other)):
        if party is not None and party.id not in ctx.names[name]:
            ctx.bind(name, [*ctx.names[name], party.id])
    _track(ctx, event)


def _track(ctx: Ctx, event: Event) -> None:
    """An ability can find what a departed permanent became, in a public zone (400.7e)."""
    public = event.destination != terms.HAND and event.destination != terms.LIBRARY
    if (
        event.subject is not None
        and event.kind & (terms.LEAVE | terms.SACRIFICE | terms.DESTROY)
        and public
    ):
        ctx.follows = [*ctx.follows, event.subject.id]


def _context(g: State, event: Event, watching: Ctx) -> Ctx:
    ctx = patterns.describe_event(g, event, watching)
    _track(ctx, event)
    bearer = g.objects[ctx.source].attached_to
    if bearer != NOBODY and BEARER.name not in ctx.names:
        ctx.bind(BEARER.name, [bearer])
    subject = event.subject
    if subject is None:
        return ctx
    if event.kind & (terms.ENTER | terms.CAST) and subject.id == ctx.source:
        ctx.x = 0 if subject.stacked is None else subject.stacked.ctx.x  # 107.3m
    elif event.kind & (terms.CYCLE | terms.TURN_FACE_UP) and subject.id == ctx.source:
        ctx.x = event.amount
    elif event.detail == "monstrous" and subject.id == ctx.source:
        ctx.x = event.amount  # 701.37c
    return ctx


def confirm(g: State, noticed: list[Trigger]) -> None:
    """Make those abilities wait for the stack whose conditions hold after the event (603.4)."""
    for trigger in noticed:
        ability, ctx, lasting = trigger.ability, trigger.ctx, trigger.lasting
        is_met = conditions.holds(g, ability.condition, ctx)
        if not is_met or not conditions.holds(g, ability.only_while, ctx):
            if g.tracing:
                triggering.condition_fails(g, trigger, not is_met)
            continue
        source = g.objects[ctx.source]
        times = trigger.times
        if ability.once_each_turn:
            use = Use("triggered", ctx.source, ability.text, 0, ctx.instance)
            times = min(times, ability.times_each_turn - g.count(use, not ability.only_once))
            if g.tracing and times < trigger.times:
                triggering.only_once(g, trigger)
            if times <= 0:
                continue
            for _ in range(times):
                g.add_count(use, not ability.only_once)
        if lasting is not None and isinstance(lasting.effect, Establish) and lasting.effect.once:
            if lasting not in g.lasting:
                continue
            g.lasting.remove(lasting)  # 603.7b
            layers.refresh(g)
        for again in range(times):
            g.pending.append(Trigger(ability, ctx))
            if is_final_chapter(ability, source):
                deed(g, "reaches its final chapter", source)
            if g.tracing:
                triggering.triggered(g, trigger, again)
            if trigger.cause & (terms.ENTER | terms.ATTACK) and g.wants(terms.DEED):
                _tell_of_triggering(g, trigger)


def _tell_of_triggering(g: State, trigger: Trigger) -> None:
    """For the last pending ability. It is not yet an object, so watchers know it by a number."""
    is_entry = trigger.cause == terms.ENTER
    events: list[Event] = []
    for doer in [g.objects[number] for number in trigger.ctx.names[SUBJECT.name]]:
        event = Event(terms.DEED, doer, doer.controller)
        event.detail = terms.TRIGGERS_BY_ENTERING if is_entry else terms.TRIGGERS_BY_ATTACKING
        event.other = g.objects[trigger.ctx.source] if trigger.lasting is None else None
        events.append(event)
    watchers = notice(g, events)
    if watchers:
        serial = 1 + max([waiting.ctx.number(SERIAL) for waiting in g.pending])
        g.pending[-1].ctx = trigger.ctx.copy()
        g.pending[-1].ctx.note(SERIAL, serial)
        for watcher in watchers:
            watcher.ctx.note(WATCHED_SERIAL, serial)
        confirm(g, watchers)
