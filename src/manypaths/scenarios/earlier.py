"""Spells and abilities that resolved before a scenario begins, and whose effects it starts with."""

from manypaths.engine.choices import asking
from manypaths.engine.events import triggers
from manypaths.engine.stack import resolving, triggered
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.errors import BadInput
from manypaths.model import terms, types
from manypaths.model.abilities import Triggered
from manypaths.model.card import Card
from manypaths.scenarios.answers import Prepared
from manypaths.scenarios.director import ScriptDirector
from manypaths.scenarios.schema import Earlier


def resolve(director: ScriptDirector, seat: int, entry: Earlier, where: str) -> None:
    """Nothing is cast, activated or paid for, and nothing triggers."""
    g, names = director.g, director.names
    if entry.ability is None:
        waiting = [_spell(g, names.pool.card(entry.card, where), seat, where)]
    else:
        names.check(g, entry.card, where)
        found = names.find(g, entry.card, (terms.BATTLEFIELD,))
        source = next((obj for obj in found if obj.controller == seat), None)
        if source is None:
            raise BadInput(f"{where}{names.players[seat]} controls no {entry.card}")
        waiting = _abilities(g, source, entry.ability, where)
    answer = Prepared(seat, entry.targets, False, where)
    later, director.queue = director.queue, [answer] if entry.targets else []
    pending, g.pending, g.tracing = g.pending, waiting, False
    asking.finish(triggered.stack_pending(g))
    if not g.stack:
        raise BadInput(f"{where}{entry.card} has no legal targets")
    while g.stack:
        asking.finish(resolving.resolve_top(g))
    if director.queue:
        raise BadInput(f"{where}{entry.card} can't have the targets {answer.describe()}")
    director.queue, g.pending, g.history, g.tracing, g.unchecked = later, pending, [], True, True
    said = "{what} has resolved" if entry.ability is None else "An ability of {what} has resolved"
    g.note("resolve", "608.2", f"{said} already", what=g.objects[waiting[0].ctx.source])


def _spell(g: State, card: Card, seat: int, where: str) -> Trigger:
    """Its instructions, from a card that is in no zone."""
    script = card.whole.abilities.script
    if script is None or card.whole.types & types.PERMANENT:
        raise BadInput(f"{where}{card.name} is no instant or sorcery, so say which ability")
    g.admit(card)
    source = g.register(Obj(card.whole, seat, terms.NOWHERE))
    source.card = card
    return Trigger(Triggered(events=(), script=script), Ctx(source.id, seat))


def _abilities(g: State, source: Obj, ability: int | str, where: str) -> list[Trigger]:
    found: list[Trigger] = []
    if isinstance(ability, str):
        noticed = triggers.notice(g, [Event(terms.ENTER, source, source.controller)])
        pending, g.pending = g.pending, []
        triggers.confirm(g, [trigger for trigger in noticed if trigger.ctx.source == source.id])
        found, g.pending = g.pending, pending
    elif ability <= len(source.now.abilities.numbered):
        script = source.now.abilities.numbered[ability - 1].script
        found = [Trigger(Triggered(events=(), script=script), Ctx(source.id, source.controller))]
    if not found:
        raise BadInput(f"{where}{source.name()} has no such ability")
    return found
