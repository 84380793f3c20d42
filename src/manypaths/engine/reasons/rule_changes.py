"""Which effect changed a rule, permitted an action or required one (101.1, 613.11)."""

from __future__ import annotations

from manypaths.engine.queries import restrictions, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.engine.verdict import Verdict
from manypaths.model import restrictions as event_rules
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind


def tell(g: State, kind: RuleKind, obj: Obj, cited: str) -> bool:
    """Of the effects of one kind on an object, now that they matter. Say if there are any."""
    entries = rules.about(g, kind, obj)
    for entry in entries:
        words = str(kind.value)
        if entry.rule.amount is not None and words.endswith((" of", " by", " than")):
            words += f" {rules.amount_of(g, entry, obj)}"
        elif entry.rule.amount is not None and "so many" in words:
            words = words.replace("so many", str(rules.amount_of(g, entry, obj)))
        elif kind == RuleKind.HAND_SIZE:
            words = "has no maximum hand size"
        said, cause = "{what} {detail}, because of {cause}", g.objects[entry.ctx.source]
        g.note("rule", cited, said, what=obj, detail=words, cause=cause, once=True)
    return len(entries) > 0


def permitted(g: State, event: Event, despite: event_rules.Obstacle, cited: str) -> None:
    """Of what lets an action be taken although one of the game's rules is against it."""
    for entry in restrictions.permitting(g, event, despite):
        checked = event_rules.forbiddable(event.kind, event.detail)
        assert checked is not None
        verb = checked.verbs["player" if event.kind == terms.PLAY_LAND else "subject"]
        said, cause = "{cause} lets {what} {detail}", g.objects[entry.ctx.source]
        detail = f"{verb} {event_rules.DESPITE[despite]}"
        g.note("permit", cited, said, what=event.subject, detail=detail, cause=cause)


def add_requirements(g: State, kind: int, creatures: list[Obj], v: Verdict) -> None:
    """Name what requires some creatures to attack, to block or to be blocked."""
    for obj in creatures:
        entries = restrictions.requirements(g, kind, "subject", obj)
        for entry in entries + restrictions.requirements(g, kind, "other", obj):
            words, cause = event_rules.summary(entry.rule), restrictions.cause_of(g, entry, obj)
            v.add(entry.cite, f"{obj.name()} {words}, because of {cause}")
        if kind == terms.ATTACK and rules.applies(g, RuleKind.GOADED, obj):
            v.stop("701.15b", "{0} is goaded", obj)


def add_tolls(g: State, events: list[Event], v: Verdict) -> None:
    """Name what makes some attacks or blocks cost something."""
    for event in events:
        for cause, price in tolls_of(g, event):
            v.add("", f"{cause.name()} makes that cost {price} for each creature")


def tolls_of(g: State, event: Event) -> list[tuple[Obj, str]]:
    """Each source that makes an attack or a block cost something, with what."""
    found: list[tuple[Obj, str]] = []
    for entry in restrictions.prohibitions(g, event):
        toll, source = entry.forbid().toll, g.objects[entry.ctx.source]
        if toll is not None and toll.generic is not None:
            found.append((source, f"{{{restrictions.amount_for(g, entry, event, toll.generic)}}}"))
        elif toll is not None:
            found.append((source, "something" if toll.mana is None else toll.mana.text))
    return found
