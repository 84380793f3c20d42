"""Why a source dealt no damage, or dealt it where it did (120, 510)."""

from __future__ import annotations

from manypaths.engine.queries import combatants, rules
from manypaths.engine.reasons import defenses, rule_changes, triggering
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Event, Obj
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import CREATURE


def _no_damage(g: State, cited: str, obj: Obj, why: str) -> None:
    g.note("no damage", cited, "{who} deals no combat damage{detail}", obj, detail=why)


def assigning(g: State, obj: Obj, power: int, recipients: list[Obj]) -> None:
    """Of a creature whose time it is to assign its damage, and that would assign so much."""
    is_attacker = obj.attacking != NOBODY
    is_unopposed = obj.blocked and not combatants.blockers_of(g, obj)
    rule_changes.tell(g, RuleKind.ASSIGNS_TOUGHNESS, obj, "510.1a 613.11")
    if rule_changes.tell(g, RuleKind.ASSIGNS_NONE, obj, "510.1a 613.11"):
        return
    if power <= 0:
        _no_damage(g, "510.1a", obj, f": it has {power} to assign")
    elif not recipients and not is_attacker:
        _no_damage(g, "510.1d", obj, ": what it blocked is no longer in combat")
    elif not recipients and is_unopposed and not obj.has(terms.TRAMPLE):
        if rules.applies(g, RuleKind.ASSIGNS_AS_UNBLOCKED, obj):
            return
        why = ": it stays blocked though nothing is blocking it, and it has no trample"
        _no_damage(g, "510.1c 509.1h", obj, why)
    elif not recipients:
        _no_damage(g, "510.1b 506.4c", obj, ": what it attacked is no longer in combat")
    elif is_unopposed:
        said = "{who} has trample and nothing is blocking it any more, so it all goes through"
        g.note("rule", "702.19d", said, obj)
    elif obj.tapped and not is_attacker:
        g.note(
            "rule", "506.4b", "{who} is tapped, but a blocker deals its damage all the same", obj
        )
    if obj.blocked and obj.has(terms.FLYING):
        if any(not foe.has(terms.FLYING | terms.REACH) for foe in combatants.blockers_of(g, obj)):
            said = "{who} flies now, but that doesn't undo a block that has been made"
            g.note("rule", "506.4a 509.1h", said, obj, once=True)
    if g.step == terms.COMBAT_DAMAGE and g.first_strikers and obj.has(terms.FIRST_STRIKE):
        if obj.id not in g.first_strikers:
            g.note("rule", "702.7c", "{who} got first strike too late, so it strikes now", obj)


def fighting(g: State, pair: list[Obj]) -> None:
    for obj in pair:
        for keyword in ("first strike", "double strike", "trample"):
            if obj.has(terms.KEYWORDS[keyword][0]):
                said = "The {detail} of {who} doesn't count: a fight's damage isn't combat damage"
                g.note("rule", "701.14d", said, obj, detail=keyword)


def has_struck(g: State, obj: Obj) -> None:
    """Of one that struck in the first combat damage step, and doesn't in the second."""
    if not obj.has(terms.FIRST_STRIKE):
        why = " in this step: it struck in the first, and has no double strike now"
        _no_damage(g, "510.4 702.7c 702.4c", obj, why)


def trampling(g: State, obj: Obj, amount: int) -> None:
    said = "{who} tramples over for {amount}"
    if obj.has(terms.DEATHTOUCH):
        said += ": with deathtouch, 1 damage is lethal to each blocker"
        g.note("rule", "702.2c 702.19b", said, obj, amount=amount)
    else:
        g.note("assign", "702.19b", said, obj, amount=amount)


def dealt(g: State, source: Obj, recipient: Obj, amount: int, is_combat: bool) -> None:
    cited = "510.2 120.3" if is_combat else "120.3"
    if is_combat and g.step == terms.FIRST_STRIKE_STEP:
        cited += " 702.4b" if source.has(terms.DOUBLE_STRIKE) else " 702.7b"
    if recipient.zone == terms.PLAYERS:
        cited += " 120.3b 702.90b" if source.has(terms.INFECT) else ""
        cited += " 120.3g 702.164c" if is_combat and rules.total(g, RuleKind.TOXIC, source) else ""
    elif recipient.is_type(CREATURE) and source.has(terms.INFECT | terms.WITHER):
        cited += " 702.90c" if source.has(terms.INFECT) else " 702.80a"
    said = "{who} deals {amount} " + ("combat " if is_combat else "") + "damage to {what}"
    g.note("damage", cited, said, source, recipient, amount=amount)
    if recipient.is_type(CREATURE):
        rule_changes.tell(g, RuleKind.WITHERS, g.players[source.controller], "702.80a 609.4")
    defenses.unprotected(g, recipient, source)


def undealt(g: State, hit: Event, amount: int) -> None:
    """Of damage that has all been prevented or replaced: what waits for it waits in vain."""
    source = hit.subject
    if source is not None and source.has(terms.LIFELINK | terms.DEATHTOUCH):
        keyword = "lifelink" if source.has(terms.LIFELINK) else "deathtouch"
        said = "The {detail} of {who} does nothing, since it deals no damage"
        g.note("no effect", f"615.6 {terms.KEYWORDS[keyword][1]}b", said, source, detail=keyword)
    whole = Event(terms.DAMAGE, source, hit.player, amount)
    whole.other, whole.detail = hit.other, hit.detail
    triggering.not_such_an_event(g, whole, "603.2g", "the damage is never dealt")


def leaving(g: State, obj: Obj) -> None:
    """Of a creature that is leaving combat, perhaps before its time to strike."""
    if not combatants.is_fighting(obj):
        return
    if g.step == terms.FIRST_STRIKE_STEP and obj.id not in g.first_strikers:
        why = ": it has no first strike, and is gone before the second combat damage step"
        _no_damage(g, "510.4 702.7b", obj, why)
    elif g.step == terms.ATTACKERS or g.step == terms.BLOCKERS:
        _no_damage(g, "506.4 510.1", obj, ": it leaves combat before the combat damage step")
