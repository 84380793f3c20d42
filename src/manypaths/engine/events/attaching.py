"""Attaching Auras, Equipment and Fortifications (303.4f, 701.3)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.events import replacement, triggers
from manypaths.engine.queries import attachments, references, relations
from manypaths.engine.reasons import defenses, instructions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import terms


def attach(g: State, obj: Obj, host: Obj, as_creature: bool = False) -> None:
    if obj.attached_to != host.id and attachments.can_attach(g, obj, host, as_creature):  # 701.3b
        attach_together(g, {obj.id: host})
    elif g.tracing and obj.attached_to != host.id:
        why = instructions.why_unattachable(g, obj, host)
        said = "{who} doesn't become attached, since {detail}"
        g.note("no effect", f"701.3b {why.rules}", said, obj, host, detail=why.words)


def attach_together(g: State, moves: dict[int, Obj]) -> list[Obj]:
    """Attach permanents, given by id, to hosts that are legal before any has moved (608.2f)."""
    moved = [g.objects[number] for number in moves]
    if moved:
        noticed = notice_parting(g, moved)
        for obj in moved:
            host = moves[obj.id]
            obj.attached_to = host.id
            obj.timestamp = g.tick()  # 613.7e
            g.note("attach", "701.3a", "{who} becomes attached to {what}", obj, host)
        layers.refresh(g)
        triggers.confirm(g, noticed)
        tell_of(g, moved)
    return moved


async def one_host(g: State, seat: int, source: Obj, hosts: list[Obj]) -> list[Obj]:
    """An instruction may name several, as when more tokens were made than it calls for."""
    if len(hosts) < 2:
        return hosts
    question = asking.objects(seat, "choose what to attach it to", source, hosts)
    question.rule = "301.5c 303.4d"
    return await asking.ask_objects(g, question)


async def apply_replacements(g: State, permanents: list[Obj]) -> None:
    """What is done "as" they become attached, which no player gets priority before."""
    for obj in permanents:
        if obj.attached_to != NOBODY:
            await replacement.replace_deed(g, terms.ATTACHES, obj)
            layers.refresh(g)


def tell_of(g: State, permanents: list[Obj]) -> None:
    """Say which have become attached. Phasing in is no such event (702.26j)."""
    for obj in permanents:
        if obj.attached_to != NOBODY:
            triggers.deed(g, "becomes attached to", obj, 0, g.objects[obj.attached_to])


def unattach(g: State, attached: list[Obj]) -> None:
    noticed = notice_parting(g, attached)
    for obj in attached:
        obj.attached_to = NOBODY
        if obj.marks.get("bestowed"):
            obj.mark("bestowed", 0)  # 702.103f
    layers.refresh(g)
    triggers.confirm(g, noticed)


def notice_parting(g: State, objects: list[Obj]) -> list[Trigger]:
    """What triggers as those that are attached cease to be, by the game as it was (603.10c)."""
    attached = [obj for obj in objects if obj.attached_to != NOBODY]
    return triggers.notice_deeds(g, "becomes unattached", attached)


async def attach_on_entry(g: State, new: Obj, wanted: int) -> bool:
    """Settle what a permanent enters attached to. An Aura with nothing to enchant can't enter."""
    if wanted != NOBODY:
        if attachments.can_attach(g, new, g.objects[wanted]):
            new.attached_to = wanted
        return new.attached_to != NOBODY or not attachments.is_aura(new)  # 303.4i
    enchant = new.now.abilities.enchant
    if enchant is None or not attachments.is_aura(new):
        return True
    hosts: list[Obj] = []
    for zone in enchant.zones:
        hosts.extend(
            [host for host in references.in_zone(g, zone) if attachments.can_attach(g, new, host)]
        )
    if not hosts:
        g.note("no effect", "303.4g", "{what} has nothing to enchant, and can't enter", what=new)
        return False
    question = asking.objects(new.controller, "choose what it enchants", new, hosts)
    question.rule = "303.4f"
    chosen = await asking.ask_objects(g, question)
    new.attached_to = chosen[0].id
    if g.tracing:
        defenses.enchanted_untargeted(g, new, chosen[0])
    return True


def remember_attachments(g: State, leaving: list[Obj]) -> None:
    """They will fall off, but are part of their hosts' last known information (608.2h)."""
    for attachment in g.battlefield:
        if attachment.attached_to != NOBODY and g.objects[attachment.attached_to] in leaving:
            host = g.objects[attachment.attached_to]
            was_bestowed = attachment.marks.get("bestowed")
            host.mark(("had attached", attachment.id), references.BESTOWED if was_bestowed else 1)
            if attachment.now.has_subtype("Aura"):
                host.mark("was enchanted", 1)
                if attachment not in leaving:
                    attachment.mark("outlasted", host.id)
            if attachment.now.has_subtype("Equipment"):
                host.mark("was equipped", 1)
            if relations.modifies(attachment, host):
                host.mark("was modified", 1)


def has_outlasted_host(aura: Obj) -> bool:
    """Then it enchanted nothing when it was last on the battlefield (701.3d)."""
    return aura.marks.get("outlasted") == aura.attached_to


def release_bestowed(g: State) -> None:
    """A bestowed Aura is a creature as soon as what it enchants is gone (702.103f, 701.3d)."""
    for obj in g.battlefield:
        if obj.attached_to >= 0 and obj.marks.get("bestowed") and g.successor[obj.attached_to]:
            g.note("attach", "702.103f", "{who} becomes unattached, and is a creature again", obj)
            obj.attached_to = NOBODY
            obj.mark("bestowed", 0)
