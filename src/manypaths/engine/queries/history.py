"""Reading the history: the events of some span of the game that fit a pattern."""

from __future__ import annotations

from manypaths.engine.queries import amounts, filters, patterns, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj, ids_of
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter, Ref
from manypaths.model.selectors import ITSELF, Involved, Occurrences, Pattern, Period, Span


def matching(g: State, pattern: Pattern, span: Span, ctx: Ctx) -> list[Event]:
    """The events that fit, oldest first."""
    seats = [NOBODY] if span.whose is None else ids_of(references.find(g, span.whose, ctx))
    g.saw_step |= pattern.kind & terms.STEP != 0
    found: list[Event] = []
    for seat in seats:
        events = _during(g, span.period, seat)
        if span.before is not None:
            events = _before(events, ids_of(references.find(g, span.before, ctx)))
        for event in events:
            if patterns.fits(g, event, pattern, ctx) and not _is_past_life(event, pattern, ctx):
                found.append(event)
    return found if span.beyond is None else found[amounts.natural(g, span.beyond, ctx) :]


def _is_past_life(event: Event, pattern: Pattern, ctx: Ctx) -> bool:
    """A permanent knows how it was cast, but was not targeted when its spell was (400.7)."""
    spell = event.subject
    if spell is None or spell.zone != terms.STACK or spell.id == ctx.source:
        return False
    return event.kind & (terms.TARGET | terms.DAMAGE) != 0 and pattern.subject == ITSELF


def count(g: State, node: Occurrences, ctx: Ctx) -> int:
    """Counters of several kinds that were put on at once are one event (603.2c)."""
    events = matching(g, node.event, node.span, ctx)
    return len(events if node.event.detail else [event for event in events if not event.is_further])


def involved(g: State, ref: Involved, ctx: Ctx) -> list[Obj]:
    """Each party once, as it was in its first such event. A player may have left the game since."""
    found: dict[int, Obj] = {}
    for event in matching(g, ref.event, ref.span, ctx):
        if ref.party == "player":
            party: Obj | None = g.objects[event.player]
        else:
            party = event.subject if ref.party == "subject" else event.other
        if party is not None and party.id not in found:
            found[party.id] = g.objects[party.id] if party.zone == terms.PLAYERS else party
    return list(found.values())


def departed(g: State, players: Ref, test: Filter, ctx: Ctx) -> list[Obj]:
    """Of "opponents" or "players", those who have left but had done what is asked (800.4i)."""
    if not isinstance(players, (s.Opponents, s.Everyone)) or not _asks_for_deeds(test):
        return []
    return [player for player in g.players if player.lost and filters.matches(g, player, test, ctx)]


def _asks_for_deeds(test: Filter) -> bool:
    """Whether it is passed by having done enough, and not by having done nothing."""
    if not isinstance(test, s.Satisfies) or not isinstance(test.condition, s.Compare):
        return False
    measure = test.condition.left
    done = measure.of if isinstance(measure, s.Count) else measure
    return isinstance(done, s.LOOKS_BACK) and test.condition.op in (">", ">=")


def _during(g: State, period: Period, seat: int) -> list[Event]:
    """All that is kept of a period. Do not change the list."""
    if period == "this turn":
        return g.history
    if period == "this combat":
        g.saw_step = True
        combats = _combats(g.history)
        return combats[-1] if combats and g.step in terms.COMBAT_STEPS else []
    if period == "this game":
        return _from_turn(g, 0)
    if period == "last combat":
        return _last_combat(g, seat)
    if period == "since last upkeep":
        return _since_last_upkeep(g, seat)
    last = _last_turn(g, seat)
    if period == "since last turn":
        return _from_turn(g, last + 1)
    is_forgotten = seat != NOBODY and "turn missed" in g.players[seat].marks  # 800.4i
    return [] if last < 0 or is_forgotten else g.past_turns[last].events


def _is_of(active: int, seat: int) -> bool:
    return seat in (active, NOBODY)


def _last_turn(g: State, seat: int) -> int:
    """Where a player's last turn is among the past ones; -1 if they have had none."""
    place = len(g.past_turns) - 1
    while place >= 0 and not _is_of(g.past_turns[place].active, seat):
        place -= 1
    return place


def _from_turn(g: State, first: int) -> list[Event]:
    return [event for turn in g.past_turns[first:] for event in turn.events] + g.history


def _combats(events: list[Event]) -> list[list[Event]]:
    """One turn's events, combat phase by combat phase. A scenario may begin in the midst of one."""
    combats: list[list[Event]] = []
    is_combat = False
    for event in events:
        was_combat = is_combat and not _begins(event, terms.BEGIN_COMBAT)
        if event.kind == terms.STEP:
            is_combat = event.detail in terms.COMBAT_STEPS
        elif event.kind == terms.ATTACK:
            is_combat = True
        if is_combat and was_combat:
            combats[-1].append(event)
        elif is_combat:
            combats.append([event])
    return combats


def _last_combat(g: State, seat: int) -> list[Event]:
    g.saw_step = True
    combats = _combats(g.history) if _is_of(g.active, seat) else []
    if g.step in terms.COMBAT_STEPS:
        combats = combats[:-1]
    for turn in reversed(g.past_turns):
        if not combats and _is_of(turn.active, seat):
            combats = _combats(turn.events)
    return combats[-1] if combats else []


def _since_last_upkeep(g: State, seat: int) -> list[Event]:
    g.saw_step = True
    events = _from_turn(g, 0)
    upkeeps = [
        place
        for place, event in enumerate(events)
        if _begins(event, terms.UPKEEP) and _is_of(event.player, seat)
    ]
    if g.step == terms.UPKEEP and _is_of(g.active, seat):
        upkeeps = upkeeps[:-1]
    return events[upkeeps[-1] :] if upkeeps else events


def _begins(event: Event, step: terms.Step) -> bool:
    return event.kind == terms.STEP and event.detail == step


def _before(events: list[Event], spells: list[int]) -> list[Event]:
    """Those before one of some spells was cast; all of them, if none was."""
    for place, event in enumerate(events):
        if event.kind == terms.CAST and event.subject is not None and event.subject.id in spells:
            return events[:place]
    return events
