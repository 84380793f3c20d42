"""Why an ability triggered once more, or didn't trigger (603)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import copiable_values, ledger
from manypaths.engine.queries import patterns, references, rules
from manypaths.engine.reasons import account, mismatch
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce, Trigger
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj
from manypaths.engine.state.trace import Kind
from manypaths.engine.state.wording import own_line, quoted
from manypaths.model import captions, changes, terms
from manypaths.model.abilities import Triggered
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import Pattern

# The kinds of event of which most are no concern of a given ability.
_TOO_COMMON: Final = (
    terms.STEP | terms.STATE | terms.TAP | terms.UNTAP | terms.ADD_MANA | terms.DEED | terms.BLOCK
)
_CITED: Final = {
    terms.TAP_FOR_MANA: "106.12a",
    terms.STATE: "603.8",
    terms.LEAVE: "603.10a",
    terms.ENTER: "603.6a",
}


def triggered(g: State, trigger: Trigger, again: int) -> None:
    """`again` is how often it has triggered for this event already."""
    ability, source = trigger.ability, g.objects[trigger.ctx.source]
    kind = ability.events[0].kind
    cited = ["603.2" if trigger.lasting is None else "603.7", ability.rule, _CITED.get(kind, "")]
    cited.append("107.3m" if kind == terms.ENTER and trigger.ctx.x else "")
    cited.append("714.2b" if ability.chapter else "")
    doubler = again % (len(trigger.doublers) + 1)
    if doubler:
        doubled(g, trigger, trigger.doublers[doubler - 1])
    if again:
        cited = ["603.2d" if doubler else "603.2c"]
    text = (
        captions.of_ability(ability).split("\n")[0]
        if trigger.lasting is None
        else own_line(ability)
    )
    leavers = trigger.ctx.names.get("subject", [])
    if kind == terms.LEAVE and source.id not in leavers and _has_just_left(g, trigger):
        said = "{who} sees what leaves the battlefield at the same time as it does"
        g.note("rule", "603.10a", said, source, once=True)
    g.note("trigger", " ".join(cited), "{who} triggers: {detail}", source, detail=text)


def doubled(g: State, trigger: Trigger, doubler: int) -> None:
    said = "{cause} makes the ability of {who} trigger an additional time"
    g.note("extra trigger", "603.2d", said, g.objects[trigger.ctx.source], cause=g.objects[doubler])


def _has_just_left(g: State, trigger: Trigger) -> bool:
    source = g.objects[trigger.ctx.source]
    return trigger.lasting is None and source.zone == terms.BATTLEFIELD and not g.exists(source)


def reflexive(g: State, ability: Triggered, ctx: Ctx) -> None:
    """Of an ability that an instruction triggers: "when you do", or one that works like it."""
    subjects = [g.objects[number] for number in ctx.names.get("subject", [])]
    if ctx.event is not None and ctx.event.kind == terms.ATTACK:
        cited = f"{ability.rule or '701.43d'} 603.11"
    elif ctx.holder == NOBODY and any(obj.zone == terms.STACK for obj in subjects):
        cited = "106.6 603.7a"  # the mana that it came with has been spent on a spell
    else:
        cited = f"{ability.rule} 603.2" if ability.rule else "603.12"
    if cited == "603.12":
        g.note("trigger", cited, "A reflexive ability of {who} triggers", g.objects[ctx.source])
    else:
        said = "{who} triggers: {detail}"
        g.note("trigger", cited, said, g.objects[ctx.source], detail=ability.text)


def _no_trigger(
    g: State, kind: Kind, cited: str, source: Obj, clause: str, cause: Obj | str = ""
) -> None:
    if not mismatch.is_hidden(source):
        said = "{who} doesn't trigger{detail}"
        g.note(kind, cited, said, source, detail=clause, cause=cause, once=kind == "near miss")


def _when(g: State, event: Event, source: int) -> str:
    return f" when {mismatch.event_words(g, event, source)}"


def stopped(g: State, watcher: Trigger, event: Event, entry: InForce) -> None:
    cause = g.objects[entry.ctx.source]
    clause = f"{_when(g, event, watcher.ctx.source)}, because of {cause.name()}"
    cited = f"603.2 {_CITED.get(event.kind, '')} 101.2"
    _no_trigger(g, "no trigger", cited, g.objects[watcher.ctx.source], clause, cause)


def condition_fails(g: State, trigger: Trigger, is_intervening: bool) -> None:
    ability, source = trigger.ability, g.objects[trigger.ctx.source]
    is_printed = is_intervening and not ability.keyword
    if not g.explaining and not is_printed:
        return
    condition = ability.condition if is_intervening else ability.only_while
    why = mismatch.of_condition(g, condition, trigger.ctx)
    clause = f": the condition in {quoted(ability)} isn't met" + (f", since {why}" if why else "")
    cited = f"{'603.4' if is_intervening else '603.2'} {ability.rule}"
    _no_trigger(g, "no trigger" if is_printed else "near miss", cited, source, clause)


def only_once(g: State, trigger: Trigger) -> None:
    most = trigger.ability.times_each_turn
    clause = " again: that ability triggers only " + ("once" if most == 1 else f"{most} times")
    clause += "" if trigger.ability.only_once else " each turn"
    _no_trigger(g, "no trigger", "603.2 101.1", g.objects[trigger.ctx.source], clause)


def lost(g: State, events: list[Event]) -> None:
    """The abilities that would have triggered, had their objects not lost them."""
    for obj in g.battlefield + references.in_zone(g, terms.GRAVEYARD):
        for ability in copiable_values.shown(obj).abilities.triggered:
            if ability.zone == obj.zone and ability not in obj.now.abilities.triggered:
                ctx = Ctx(obj.id, obj.controller)
                fitting = [event for event in events if _would_trigger(g, ability, event, ctx)]
                removal = account.remover_of(ledger.Ledger(g), obj.id, ability) if fitting else None
                if removal is not None:
                    cause = account.source_of(g, removal)
                    why = f"{cause.name()} has taken that ability away"
                    clause = f"{_when(g, fitting[0], obj.id)}: {why}"
                    timing = "603.6b" if events[0].kind == terms.ENTER else "603.10"
                    cited = f"{account.rules_of(removal)} {timing}"
                    _no_trigger(g, "no trigger", cited, obj, clause, cause)


def _would_trigger(g: State, ability: Triggered, event: Event, ctx: Ctx) -> bool:
    return any(patterns.fits(g, event, pattern, ctx) for pattern in ability.events)


def missed(g: State, watcher: Trigger, event: Event, pattern: Pattern) -> None:
    """An event is of the kind that an ability watches, but doesn't fit."""
    ability = watcher.ability
    if event.kind & _TOO_COMMON or _would_trigger(g, ability, event, watcher.ctx):
        return
    shortfall = mismatch.near_miss(g, event, pattern, watcher.ctx)
    if shortfall is not None:
        clause = f"{_when(g, event, watcher.ctx.source)}: {shortfall.words}"
        cited = f"{shortfall.rules} {ability.rule} 603.2"
        _no_trigger(g, "near miss", cited, g.objects[watcher.ctx.source], clause)


def not_such_an_event(g: State, event: Event, cited: str, why: str) -> None:
    """Something has happened that players take for this event. Tell what is waiting for that."""
    if not g.index.watched & event.kind:
        return
    watchers = g.index.floating.copy()
    for obj in [g.objects[number] for number in g.index.watchers]:
        for ability in obj.now.abilities.triggered:
            if ability.zone == terms.BATTLEFIELD:
                watchers.append(Trigger(ability, Ctx(obj.id, obj.controller)))
    for watcher in watchers:
        if _would_trigger(g, watcher.ability, event, watcher.ctx):
            _no_trigger(g, "no trigger", cited, g.objects[watcher.ctx.source], f": {why}")


def unaffected(g: State, watcher: Trigger, event: Event, together: list[Event]) -> None:
    """An ability triggers as usual, although something stops or doubles others of its source."""
    source = g.objects[watcher.ctx.source]
    for kind, verb in ((RuleKind.NO_TRIGGER, "stop"), (RuleKind.TRIGGERS_AGAIN, "double")):
        for entry in rules.about(g, kind, source):
            causes = entry.rule.causes if isinstance(entry.rule, changes.TriggerRule) else ()
            if causes and not any(
                patterns.causes(g, part, cause, entry.ctx, source)
                for cause in causes
                for part in together
            ):
                why = f"it triggers{_when(g, event, watcher.ctx.source)}"
                for cause in [pattern for pattern in causes if pattern.kind == event.kind][:1]:
                    shortfall = mismatch.near_miss(g, event, cause, entry.ctx)
                    why += "" if shortfall is None else f", and {shortfall.words}"
                g.note(
                    "near miss",
                    "603.2d" if kind == RuleKind.TRIGGERS_AGAIN else "603.2",
                    "{cause} doesn't " + verb + " the ability of {who}: {detail}",
                    source,
                    detail=why,
                    cause=g.objects[entry.ctx.source],
                    once=True,
                )


def not_a_trigger(g: State, source: Obj, entering: Event) -> None:
    """What stops or doubles abilities that trigger on entering is nothing to "as this enters"."""
    for kind in (RuleKind.NO_TRIGGER, RuleKind.TRIGGERS_AGAIN):
        for entry in rules.about(g, kind, source):
            causes = entry.rule.causes if isinstance(entry.rule, changes.TriggerRule) else ()
            if any(patterns.fits(g, entering, cause, entry.ctx) for cause in causes):
                said = (
                    "{cause} doesn't affect that ability of {who}: it replaces, and never triggers"
                )
                cause = g.objects[entry.ctx.source]
                g.note("rule", "603.6d", said, source, cause=cause, once=True)
