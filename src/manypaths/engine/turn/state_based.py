"""State-based actions (704). Each check finds what applies; then all happen as one event."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.effects import dungeons
from manypaths.engine.events import (
    attaching,
    card_copies,
    counters,
    destroying,
    entering,
    triggers,
    zones,
)
from manypaths.engine.events.zones import Trip
from manypaths.engine.queries import attachments, names, restrictions, rules
from manypaths.engine.reasons import instructions, rule_changes
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NO_OBJECTS, NOBODY, Obj, Player, appended, ids_of
from manypaths.engine.turn import game_end, sectors
from manypaths.model import terms
from manypaths.model.abilities import Triggered
from manypaths.model.changes import CounterRule
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import BATTLE, CREATURE, ENCHANTMENT, LEGENDARY, PLANESWALKER, WORLD


@mypyc_attr(acyclic=True)
class _Findings:
    def __init__(self) -> None:
        self.buried = NO_OBJECTS
        self.destroyed = NO_OBJECTS
        self.sacrificed = NO_OBJECTS
        self.loosened = NO_OBJECTS
        self.cancelling = NO_OBJECTS
        self.unique = NO_OBJECTS  # legendary and world permanents
        self.unprotected = NO_OBJECTS
        self.prepared = False
        self.any = False

    def bury(self, obj: Obj) -> None:
        self.any = True
        if obj not in self.buried:
            self.buried = appended(self.buried, obj)


def are_settled(g: State) -> bool:
    """Whether `check` would plainly find nothing. If so, this stands for it."""
    if (
        g.shaken
        or g.strays
        or g.copies
        or g.index.watched & terms.STATE
        or g.index.keywords & terms.ENGINES
        or g.needs.sculpts
    ):
        return False
    for player in g.players:
        if not player.lost and _may_lose(player):
            return False
    if g.index.rules and (RuleKind.NO_LEGEND_RULE in g.index.rules or _limits_counters(g)):
        return False
    if g.index.venturing or (g.suspects and not _are_cleared(g)):
        return False
    g.unchecked = False
    return True


def _may_lose(player: Player) -> bool:
    if player.life <= 0 or player.drew_from_nothing:
        return True
    if player.commander_damage and any(damage >= 21 for damage in player.commander_damage.values()):
        return True
    return len(player.counters) > 0 and player.count("poison") >= 10


def _are_cleared(g: State) -> bool:
    found, tracing = _Findings(), g.tracing
    g.tracing = False
    for number in g.suspects:
        _inspect(g, g.objects[number], found)
    g.tracing = tracing
    if found.any or found.prepared or found.unprotected:
        return False
    g.suspects = [number for number in g.suspects if _is_delicate(g.objects[number])]
    return True


def _is_delicate(obj: Obj) -> bool:
    """Whether it could call for an action although nothing has happened to it."""
    if obj.attached_to != NOBODY or obj.now.types & BATTLE or obj.now.abilities.final_chapter:
        return True
    return len(obj.marks) > 0 and "prepared" in obj.marks


async def check(g: State) -> bool:
    """Perform state-based actions once, and say whether there were any."""
    g.unchecked = False
    if g.handovers:
        triggers.tell_of_handovers(g)
    if g.index.watched & terms.STATE:
        triggers.check_states(g)
    losers = [player for player in g.players if not player.lost and _loses(g, player)]
    found = _Findings()
    g.shaken, g.suspects = False, []
    for obj in g.battlefield:
        _inspect(g, obj, found)
        if _is_delicate(obj):
            g.suspects.append(obj.id)
    if len(found.unique) > 1:
        await _legend_rule(g, found)
        _world_rule(g, found)
    if g.copies or found.prepared:
        card_copies.tend_copies(g)
    for battle in found.unprotected:
        await entering.choose_protector(g, battle)
    others = _rare_actions(g)
    if g.needs.sculpts and await sectors.assign(g):
        others = True
    if len(g.players) > 2 and await game_end.exile_abandoned(g):
        g.unchecked = True
    if not (found.any or losers or g.strays):
        return others
    trips = await _commanders_home(g)
    if losers and g.index.replaced & terms.DEED:
        losers = await _not_spared(g, losers, found)
    if losers and len(g.apnap()) - len(losers) < 2:
        await game_end.lose(g, losers)
    await _perform(g, found, trips)
    if losers and not g.over:
        await game_end.lose(g, losers)
    g.unchecked = g.shaken = True
    return found.any or others or len(losers) + len(trips) > 0


async def _not_spared(g: State, losers: list[Player], found: _Findings) -> list[Player]:
    g.moving = ids_of(found.buried + found.destroyed)
    left: list[Player] = []
    for player in losers:
        if await game_end.would_lose(g, player):
            left.append(player)
    g.moving = NO_IDS
    found.any = True
    found.destroyed = [obj for obj in found.destroyed if g.exists(obj)]
    return left


def _rare_actions(g: State) -> bool:
    acted = len(g.lasting) > 0 and dungeons.complete_finished(g)
    for obj in g.battlefield if g.index.keywords & terms.ENGINES else NO_OBJECTS:
        player = g.players[obj.controller]
        if obj.has(terms.ENGINES) and "speed" not in player.marks:
            g.note("status", "702.179a", "{who} has speed 1", player)
            player.mark("speed", 1)
            layers.refresh(g)
            acted = True
    for obj in g.battlefield if _limits_counters(g) else NO_OBJECTS:
        acted |= _trim_counters(g, obj)
    return acted


def _limits_counters(g: State) -> bool:
    return RuleKind.MOST_COUNTERS in g.index.rules


def _trim_counters(g: State, obj: Obj) -> bool:
    """122.4."""
    removed = 0
    for entry in rules.about(g, RuleKind.MOST_COUNTERS, obj):
        limit = entry.rule
        assert isinstance(limit, CounterRule)
        surplus = max(0, obj.count(limit.counter) - rules.amount_of(g, entry, obj))
        removed += counters.remove_counters(g, obj, limit.counter, surplus, "704.5r")
    return removed > 0


def _loses(g: State, player: Player) -> bool:
    if restrictions.forbids(g, terms.DEED, player, terms.LOSES):
        if g.tracing and _may_lose(player):
            restrictions.stops(
                g, restrictions.event_of(terms.DEED, player, None, terms.LOSES), True
            )
        player.drew_from_nothing = False
        return False
    if player.life <= 0 and _loses_for_no_life(g, player):
        g.note("lose", "704.5a", "{who} has no life left, and loses", player)
    elif player.drew_from_nothing:
        g.note("lose", "704.5b", "{who} had to draw from an empty library, and loses", player)
    elif player.counters and player.count("poison") >= 10:
        g.note("lose", "704.5c", "{who} has ten poison counters, and loses", player)
    elif _is_beaten_by_commander(g, player):
        g.note(
            "lose",
            "704.6c 903.10a",
            "{who} has taken 21 damage from one commander, and loses",
            player,
        )
    else:
        return False
    return True


def _is_beaten_by_commander(g: State, player: Player) -> bool:
    counts = g.commander_game and not g.brawl  # 903.12h
    return counts and any(damage >= 21 for damage in player.commander_damage.values())


def _loses_for_no_life(g: State, player: Player) -> bool:
    event = restrictions.event_of(terms.DEED, player, None, terms.LOSES)
    event.cause = "no life"
    return not restrictions.stops(g, event, True)


def _inspect(g: State, obj: Obj, found: _Findings) -> None:
    now = obj.now
    if now.types & CREATURE:
        if now.toughness <= 0:
            g.note(
                "state based",
                "704.5f",
                "{what} has toughness {amount}",
                what=obj,
                amount=now.toughness,
            )
            found.bury(obj)
        elif obj.deathtouched or (obj.damage and obj.damage >= rules.lethal_damage(g, obj)):
            if not obj.has(terms.INDESTRUCTIBLE):
                found.destroyed = appended(found.destroyed, obj)
                found.any = True
            else:
                obj.deathtouched = False
    if now.types & PLANESWALKER and not obj.count("loyalty"):
        g.note("state based", "704.5i", "{what} has no loyalty", what=obj)
        found.bury(obj)
    if now.types & BATTLE:
        _inspect_battle(g, obj, found)
    if obj.marks and obj.marks.get("prepared"):
        found.prepared = True
    if now.types & (LEGENDARY | WORLD):
        found.unique = appended(found.unique, obj)
    if obj.attached_to != NOBODY or (now.types & ENCHANTMENT and attachments.is_aura(obj)):
        _inspect_attachment(g, obj, found)
    if obj.counters:
        if obj.count("+1/+1") and obj.count("-1/-1"):
            found.cancelling = appended(found.cancelling, obj)
            found.any = True
        if 0 < now.abilities.final_chapter <= obj.count("lore") and not _is_narrating(g, obj):
            g.note("state based", "704.5s 714.4", "{what} has told its last chapter", what=obj)
            found.sacrificed = appended(found.sacrificed, obj)
            found.any = True


def _inspect_battle(g: State, battle: Obj, found: _Findings) -> None:
    is_siege = battle.now.has_subtype("Siege")
    if not battle.count("defense") and not (is_siege and triggers.is_under_way(g, battle.id)):
        g.note(
            "state based",
            "704.5v 310.7" if is_siege else "704.5w 310.8",
            "{what} has no defense",
            what=battle,
        )
        found.bury(battle)
    elif battle.marks.get("protector", NOBODY) not in ids_of(entering.protectors(g, battle)):
        if not any(obj.attacking == battle.id for obj in g.battlefield):
            found.unprotected = appended(found.unprotected, battle)  # 310.11


def _is_outdated_role(g: State, role: Obj) -> bool:
    return any(
        permanent.attached_to == role.attached_to and permanent.controller == role.controller
        and permanent.timestamp > role.timestamp and "Role" in permanent.now.subtypes
        for permanent in g.battlefield
    )  # fmt: skip


def _inspect_attachment(g: State, obj: Obj, found: _Findings) -> None:
    may_stay = obj.attached_to != NOBODY and not obj.is_type(CREATURE)  # even with reconfigure
    if may_stay and attachments.can_attach(g, obj, g.objects[obj.attached_to]):
        if "Role" in obj.now.subtypes and _is_outdated_role(g, obj):
            g.note("state based", "704.5z 303.7a", "{what} gives way to a newer Role", what=obj)
            found.bury(obj)
        return
    if attachments.is_aura(obj) and not obj.marks.get("bestowed"):
        _tell_of_attachment(g, obj, "704.5m", "{what} is not attached to anything it can enchant")
        found.bury(obj)
    else:
        found.loosened = appended(found.loosened, obj)
        found.any = True


def _tell_of_attachment(g: State, obj: Obj, rule: str, said: str) -> None:
    if g.tracing and obj.attached_to != NOBODY:
        why = instructions.why_unattachable(g, obj, g.objects[obj.attached_to])
        said += ", since {detail}"
        g.note("state based", f"{rule} {why.rules}", said, what=obj, detail=why.words)
    else:
        g.note("state based", rule, said, what=obj)


def _is_narrating(g: State, saga: Obj) -> bool:
    if any(trigger.ctx.source == saga.id and trigger.ability.chapter for trigger in g.pending):
        return True
    for obj in g.stack:
        stacked = obj.stacked
        if stacked is not None and stacked.ctx.source == saga.id:
            if isinstance(stacked.ability, Triggered) and stacked.ability.chapter:
                return True
    return False


async def _legend_rule(g: State, found: _Findings) -> None:
    groups: dict[tuple[int, str], list[Obj]] = {}
    for obj in found.unique:
        if not obj.is_type(LEGENDARY) or not obj.now.name:
            continue
        if not rules.applies(g, RuleKind.NO_LEGEND_RULE, obj):
            groups.setdefault((obj.controller, obj.now.name), []).append(obj)
        elif g.tracing and _has_namesake(obj, found.unique):
            rule_changes.tell(g, RuleKind.NO_LEGEND_RULE, obj, "704.5j 101.1")
    for group in [group for group in _joined(g, list(groups.values())) if len(group) > 1]:
        question = asking.objects(group[0].controller, "choose the legend to keep", group[0], group)
        question.rule = "704.5j"
        kept = await asking.ask_objects(g, question)
        g.note(
            "state based",
            "704.5j",
            "{who} keeps only one {what}, by the legend rule",
            g.players[group[0].controller],
            group[0],
        )
        for obj in group:
            if obj is not kept[0]:
                found.bury(obj)


def _joined(g: State, groups: list[list[Obj]]) -> list[list[Obj]]:
    """Legends of one name are a group; one that has more names may make a further group (612.7)."""
    legends = [legend for group in groups for legend in group]
    for legend in legends:
        if legend.now.every_name and all(len(group) == 1 for group in groups):
            own = [other for other in legends if other.controller == legend.controller]
            wide = [other for other in own if other.now.every_name]
            sharing = [
                other for other in own if other not in wide and names.are_shared(g, legend, other)
            ]
            groups = [*groups, wide + sharing[:1]]
    return groups


def _has_namesake(legend: Obj, others: list[Obj]) -> bool:
    own = [obj for obj in others if obj.controller == legend.controller]
    return any(obj is not legend and obj.now.name == legend.now.name for obj in own)


def _world_rule(g: State, found: _Findings) -> None:
    worlds = [obj for obj in found.unique if obj.is_type(WORLD)]
    for obj in worlds:
        since = obj.marks["world since"]
        if any(other is not obj and other.marks["world since"] >= since for other in worlds):
            g.note("state based", "704.5k", "{what} is not the one newest world", what=obj)
            found.bury(obj)


async def _commanders_home(g: State) -> list[Trip]:
    trips: list[Trip] = []
    strays = [g.objects[number] for number in g.strays]
    g.strays = NO_IDS
    for card in strays:
        if g.exists(card):
            question = asking.yes_no(card.owner, "may", "put it into the command zone?", card, True)
            question.rule = "903.9a"
            if await asking.confirm(g, question):
                g.note(
                    "state based", "903.9a 704.6d", "{what} returns to the command zone", what=card
                )
                trips.append(Trip(card, terms.COMMAND))
    return trips


async def _perform(g: State, found: _Findings, trips: list[Trip]) -> None:
    going = [Trip(obj, terms.GRAVEYARD) for obj in found.buried]
    damaged = [obj for obj in found.destroyed if obj not in found.buried]
    for obj in damaged:
        if obj.damage >= rules.lethal_damage(g, obj):
            g.note("destroy", "704.5g", "{what} has lethal damage", what=obj)
        else:
            said = "{what} was damaged by a source with deathtouch"
            g.note("state based", "704.5h 702.2b", said, what=obj)
        obj.deathtouched = False
    doomed = await destroying.doomed_by_attempt(g, damaged, False, set())
    for obj in doomed:
        if obj not in found.buried:
            found.bury(obj)
            going.append(Trip(obj, terms.GRAVEYARD))
            going[-1].cause = terms.DESTROY
    for obj in found.sacrificed:
        if obj not in found.buried:
            going.append(Trip(obj, terms.GRAVEYARD))
            going[-1].cause = terms.SACRIFICE
    await zones.travel(g, going + trips)  # first, for the sake of last known information (704.8)
    for obj in found.loosened:
        if g.exists(obj):
            rule = "704.5p" if obj.is_type(CREATURE | BATTLE) else "704.5n"
            _tell_of_attachment(g, obj, rule, "{what} becomes unattached")
            attaching.unattach(g, [obj])
    for obj in found.cancelling:
        pairs = min(obj.count("+1/+1"), obj.count("-1/-1")) if g.exists(obj) else 0
        counters.remove_counters(g, obj, "+1/+1", pairs, "704.5q")
        counters.remove_counters(g, obj, "-1/-1", pairs, "704.5q")
