"""Combat damage (510)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Division
from manypaths.engine.combat import banding
from manypaths.engine.events import damage
from manypaths.engine.queries import combatants, rules
from manypaths.engine.reasons import striking
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NOBODY, Event, Obj, ids_of
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import CREATURE, PLANESWALKER


def fighters(g: State) -> list[Obj]:
    """The attackers, and then the blockers. Trample counts what the others assign (702.19b)."""
    attackers = combatants.attackers(g)
    tramplers = [obj for obj in attackers if obj.has(terms.TRAMPLE)]
    if tramplers:
        attackers = [obj for obj in attackers if obj not in tramplers] + tramplers
    blockers = [obj for obj in g.battlefield if obj.blocking]
    if len(g.players) > 2:  # 802.5
        blockers = [obj for player in g.apnap() for obj in blockers if obj.controller == player.id]
    return attackers + blockers


def first_strikers(g: State) -> list[int]:
    in_combat = [
        permanent
        for permanent in g.battlefield
        if permanent.attacking != NOBODY or combatants.is_blocker(permanent)
    ]
    return [obj.id for obj in in_combat if obj.has(terms.FIRST_STRIKE | terms.DOUBLE_STRIKE)]


def _strikes_now(g: State, obj: Obj) -> bool:
    """510.4."""
    if g.step == terms.FIRST_STRIKE_STEP:
        return obj.id in g.first_strikers
    return obj.id not in g.first_strikers or obj.has(terms.DOUBLE_STRIKE)


def _to_assign(g: State, obj: Obj) -> int:
    if not _strikes_now(g, obj) or rules.applies(g, RuleKind.ASSIGNS_NONE, obj):
        return 0
    if rules.applies(g, RuleKind.ASSIGNS_TOUGHNESS, obj):
        return obj.now.toughness
    power = obj.now.power
    return -power if power < 0 and rules.applies(g, RuleKind.ASSIGNS_AS_POSITIVE, obj) else power


def _tell_of_fighters(g: State) -> None:
    for obj in g.battlefield:
        if combatants.is_fighting(obj) and _strikes_now(g, obj):
            striking.assigning(g, obj, _to_assign(g, obj), _recipients(g, obj, obj.blocked)[0])
        elif combatants.is_fighting(obj) and g.step == terms.COMBAT_DAMAGE:
            striking.has_struck(g, obj)


async def deal_combat_damage(g: State) -> None:
    if g.tracing:
        _tell_of_fighters(g)
    hits: list[Event] = []
    in_order, trampled = fighters(g), NO_IDS
    for obj in in_order:
        power = _to_assign(g, obj)
        if power <= 0:
            continue
        among, overflow = _recipients(g, obj, obj.blocked)
        if obj.blocked and rules.applies(g, RuleKind.ASSIGNS_PAST_BLOCKERS, obj):
            among, overflow = _recipients(g, obj, False)
        elif obj.blocked and rules.applies(g, RuleKind.ASSIGNS_AS_UNBLOCKED, obj):
            prompt = "assign its damage as though it weren't blocked?"
            assigner = banding.assigner(g, obj, combatants.blockers_of(g, obj))
            question = asking.yes_no(assigner, "may", prompt, obj, True)
            question.rule = "510.1c 609.4"
            if await asking.confirm(g, question):
                among, overflow = _recipients(g, obj, False)
        if g.index.rules and (others := await _other_recipients(g, obj)):
            among, overflow = others, False
        goes_on = len(among) > 0 and _tramples_over(obj, among[-1])
        if len(among) == 1 and (g.director is None or goes_on):
            hits.append(damage.hit(obj, among[0], power, True))
        elif among:
            rule = "510.1c" if obj.attacking != NOBODY else "510.1d"
            foes = [recipient for recipient in among if recipient.id != obj.attacking]
            division = Division(banding.assigner(g, obj, foes), obj, power, among, rule)
            division.overflow = overflow
            division.lethal = [_lethal(g, obj, recipient, hits) for recipient in among]
            if overflow and any(len(blocker.blocking) > 1 for blocker in foes):
                _share_blockers(g, division, in_order[in_order.index(obj) + 1 :], trampled)
            shares = await asking.divide(g, division)
            if overflow and shares[-1]:
                trampled = trampled + ids_of(foes)
                if g.tracing:
                    striking.trampling(g, obj, shares[-1])
            for place in range(len(among)):
                hits.append(damage.hit(obj, among[place], shares[place], True))
        if goes_on:
            await _go_past_planeswalker(g, obj, among[-1], hits)
    if hits:
        await damage.deal(g, hits)


async def _other_recipients(g: State, obj: Obj) -> list[Obj]:
    """What its controller has a creature assign its damage to, if not what it usually would."""
    is_free = rules.applies(g, RuleKind.ASSIGNS_FREELY, obj)
    is_unblocked = obj.attacking != NOBODY and not obj.blocked
    if not is_free and not (is_unblocked and rules.applies(g, RuleKind.ASSIGNS_TO_A_CREATURE, obj)):
        return []
    seat = obj.controller if obj.attacking == NOBODY else combatants.defending_player(g, obj)
    among = [
        other for other in g.battlefield if other.controller == seat and other.is_type(CREATURE)
    ]
    if is_free:
        blockers = combatants.blockers_of(g, obj)
        if obj.blocked and not blockers:
            return []  # 510.1c
        chooser = banding.assigner(g, obj, blockers)
        question = asking.yes_no(chooser, "may", "divide its damage as you choose?", obj, True)
        question.rule = "510.1 101.1"
        return [g.players[seat], *among] if await asking.confirm(g, question) else []
    question = asking.objects(obj.controller, "assign its damage to a creature?", obj, among)
    question.rule = "510.1b 101.1"
    return await asking.ask_objects(g, question.between(0, 1)) if among else []


def _share_blockers(g: State, division: Division, later: list[Obj], trampled: list[int]) -> None:
    """The assignment is judged as a whole (510.1e). So a trampler may count on others that a
    blocker of its own blocks, and they must then finish off what has been `trampled` over."""
    for ally in later:
        shared = [blocker for blocker in combatants.blockers_of(g, ally) if blocker.blocking[1:]]
        is_bound = ally.has(terms.TRAMPLE) and not rules.applies(
            g, RuleKind.ASSIGNS_AS_UNBLOCKED, ally
        )
        if is_bound and shared and shared[0] in division.among and _to_assign(g, ally) > 0:
            enough = rules.lethal_damage(g, shared[0])
            aid = enough if ally.has(terms.DEATHTOUCH) else _to_assign(g, ally)
            division.to_come[division.among.index(shared[0])] += aid
    for place, floor in enumerate(division.floors(True)):
        division.owed[place] = floor if division.among[place].id in trampled else 0


def _tramples_over(obj: Obj, defender: Obj) -> bool:
    if defender.id != obj.attacking or not defender.is_type(PLANESWALKER):
        return False
    return obj.now.abilities.has("trample over planeswalkers")


async def _go_past_planeswalker(g: State, obj: Obj, walker: Obj, hits: list[Event]) -> None:
    """Some of the last hit may go to the planeswalker's controller instead (702.19c)."""
    last, player = hits[-1], g.players[walker.controller]
    assigned = sum([hit.amount for hit in hits[:-1] if hit.other is walker])
    division = Division(obj.controller, obj, last.amount, [walker, player], "702.19c")
    division.overflow, division.lethal = True, [max(0, walker.count("loyalty") - assigned), 0]
    shares = await asking.divide(g, division)
    last.amount = shares[0]
    if shares[1]:
        g.note(
            "assign",
            "702.19c",
            "{who} tramples over {what} for {amount}",
            obj,
            walker,
            amount=shares[1],
        )
        hits.append(damage.hit(obj, player, shares[1], True))


def _recipients(g: State, obj: Obj, blocked: bool) -> tuple[list[Obj], bool]:
    """What a creature can assign damage to, and whether the last of them is behind the others."""
    if obj.attacking == NOBODY:
        return [g.objects[number] for number in obj.blocking], False
    blockers = combatants.blockers_of(g, obj) if blocked else []
    defender = g.objects[obj.attacking]
    in_reach = damage.can_be_damaged(g, defender) and "left combat" not in defender.marks
    if not in_reach and _tramples_over(obj, defender):  # 702.19e
        defender = g.players[combatants.defending_player(g, obj)]
        in_reach = g.exists(defender)
    if in_reach and (not blocked or obj.has(terms.TRAMPLE)):
        return [*blockers, defender], len(blockers) > 0
    return blockers, False


def _lethal(g: State, source: Obj, recipient: Obj, assigned: list[Event]) -> int:
    """Counting damage already marked or assigned (702.19b, 702.2c)."""
    needed = rules.lethal_damage(g, recipient) - recipient.damage
    for event in assigned:
        if event.other is recipient and event.amount and event.subject is not None:
            needed = 0 if event.subject.has(terms.DEATHTOUCH) else needed - event.amount
    return max(0, min(needed, 1) if source.has(terms.DEATHTOUCH) else needed)
