"""Which effect replaced or prevented an event, and why another didn't (614, 615)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import index, ledger
from manypaths.engine.queries import patterns
from manypaths.engine.reasons import account, mismatch, triggering
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Replacer
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.engine.state.wording import own_line, quoted
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement

PROTECTION: Final = "702.16e"
_CITED: Final = {
    terms.TAP_FOR_MANA: "106.12b 614.1a",
    terms.MOVE: "614.1a 614.6",
    terms.ATTACK: "508.1g",
    terms.TURN_FACE_UP: "614.1e 708.11",
}


def amount_of(event: Event) -> int:
    if event.kind == terms.CREATE:
        return sum([kind.amount for kind in event.parts or []])
    return event.amount


def applies(
    g: State, event: Event, ability: Replacement, ctx: Ctx, before: int, is_further: bool
) -> None:
    """`before` was the event's amount. One that `is_further` applies to what another has left."""
    source, after = g.objects[ctx.source], amount_of(event)
    if ability.rule == PROTECTION and event.subject is not None:
        said = "{what} has protection from {who}, whose damage is to be prevented"
        g.note("defense", f"{PROTECTION} 615.1", said, event.subject, source)
        return
    change = f", making it {after} in place of {before}" if after != before else ""
    g.note(
        "prevent" if ability.prevents else "replace",
        _citation(event, ability, ctx) + (" 616.1" if is_further else ""),
        "{cause} applies" + change + ": {detail}",
        amount=after if change else 0,
        detail=own_line(ability),
        cause=source,
    )
    if event.kind == terms.ENTER and g.index.rules:
        triggering.not_a_trigger(g, source, event)


def _citation(event: Event, ability: Replacement, ctx: Ctx) -> str:
    if ability.prevents:
        cited = "615.1"
    elif ability.regenerates():
        cited = "614.8"
    elif event.kind == terms.ENTER:
        cited = _wording_rule(ability) + (" 614.12 107.3m" if ctx.x else " 614.12")
    elif event.kind == terms.DEED and event.detail == terms.TRANSFORMS:
        cited = "712.20"
    else:
        cited = _CITED.get(event.kind, "614.1a")
    return f"{cited} {'614.16' if ability.event.cause == 'effect' else ''} {ability.rule}"


def _wording_rule(ability: Replacement) -> str:
    """Of an effect on entering: "instead", "as this enters" and "enters with", or any other."""
    if ability.instead or tree.contains(ability.effect, e.Redirect):
        return "614.1a"
    is_own = index.is_about_own_entry(ability) and not isinstance(ability.effect, e.EnterTapped)
    return "614.1c" if is_own else "614.1d"


def missed(g: State, event: Event, applied: list[int]) -> None:
    """Of the effects that have not applied to an event, those that nearly did."""
    for replacer in g.index.replacers:
        pattern = replacer.ability.event
        if pattern.kind == event.kind and replacer.key not in applied:
            for part in (event.parts or []) if event.kind == terms.CREATE else [event]:
                _tell_of_miss(g, part, replacer)


def _tell_of_miss(g: State, event: Event, replacer: Replacer) -> None:
    ability, ctx = replacer.ability, replacer.ctx
    if event.kind & (terms.DEED | terms.DRAW):
        return
    if patterns.fits(g, event, ability.event, ctx):
        why = mismatch.of_condition(g, ability.condition, patterns.describe_event(g, event, ctx))
        shortfall = mismatch.Shortfall(why) if why else None
    else:
        shortfall = mismatch.near_miss(g, event, ability.event, ctx)
    if shortfall is not None:
        g.note(
            "near miss",
            f"{shortfall.rules} {'615.1' if ability.prevents else '614.1'}",
            "{cause} doesn't apply when {detail}",
            detail=f"{mismatch.event_words(g, event)}: {shortfall.words}",
            cause=g.objects[ctx.source],
            once=True,
        )


def not_such_an_event(g: State, event: Event, cited: str, why: str) -> None:
    """Something has happened that players take for this event. Tell what is waiting for that."""
    triggering.not_such_an_event(g, event, cited, why)
    for replacer in g.index.replacers if g.index.replaced & event.kind else []:
        if patterns.fits(g, event, replacer.ability.event, replacer.ctx):
            said, cause = "{cause} doesn't apply: {detail}", g.objects[replacer.ctx.source]
            g.note("no effect", cited, said, detail=why, cause=cause, once=True)


def not_damage(g: State, source: Obj, player: Obj, amount: int) -> None:
    """Of life that an effect makes a player lose."""
    hit = Event(terms.DAMAGE, source, player.id, amount)
    hit.other, hit.detail = player, "noncombat"
    not_such_an_event(g, hit, "119.3 120.2b", "losing life isn't being dealt damage")


def lost_on_entry(g: State, new: Obj) -> None:
    """A permanent's own effects on how it enters don't apply if it won't have them (614.12)."""
    for ability in new.base.abilities.replacements:
        if index.is_about_own_entry(ability) and ability not in new.now.abilities.replacements:
            removal = account.remover_of(ledger.Ledger(g), new.id, ability)
            if removal is not None:
                said = (
                    "{detail} didn't apply to {what}: {cause} takes that ability away as it enters"
                )
                cause = account.source_of(g, removal)
                g.note("no effect", "614.12", said, what=new, detail=quoted(ability), cause=cause)
