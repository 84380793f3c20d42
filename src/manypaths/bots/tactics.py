"""Plans for a whole combat: whom to attack and with what, and how to block."""

from __future__ import annotations

from typing import Final

from manypaths.bots import fights, worth
from manypaths.bots.fights import Defence, Fighter, Tweak
from manypaths.bots.table import Table
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import terms
from manypaths.model.types import BATTLE, CREATURE, PLANESWALKER

NO_TWEAKS: Final[dict[int, Tweak]] = {}
_CAUTION: Final = 0.6  # the weight of the damage that could come back next turn
_MOST_TRIED: Final = 10  # attackers that are reconsidered one by one


def _controller(obj: Obj, tweak: Tweak | None) -> int:
    return obj.controller if tweak is None or tweak.controller == NOBODY else tweak.controller


def _is_untapped(obj: Obj, tweak: Tweak | None) -> bool:
    if tweak is None:
        return not obj.tapped
    return not tweak.gone and not tweak.tapped and (tweak.untapped or not obj.tapped)


def _never_attacks(table: Table, obj: Obj) -> bool:
    if obj.has(terms.DEFENDER) and not table.ignores_defender(obj):
        return True
    return table.cannot(terms.ATTACK, obj)


def can_attack(table: Table, obj: Obj, tweak: Tweak | None) -> bool:
    if not _is_untapped(obj, tweak) or _never_attacks(table, obj):
        return False
    if tweak is None:
        return not obj.sick or obj.has(terms.HASTE)
    settled = not obj.sick and tweak.controller == NOBODY
    hasty = (obj.now.abilities.keywords | tweak.keywords) & terms.HASTE != 0
    return not tweak.cant_attack and (settled or hasty)


def blockers_of(table: Table, seat: int, tweaks: dict[int, Tweak]) -> list[Fighter]:
    found: list[Fighter] = []
    for obj in table.battlefield:
        if obj.now.types & CREATURE:
            tweak = tweaks.get(obj.id)
            if _controller(obj, tweak) == seat and _is_untapped(obj, tweak):
                if tweak is None or not tweak.cant_block:
                    found.append(Fighter(table, obj, tweak))
    return found


def attackers_of(table: Table, seat: int, tweaks: dict[int, Tweak]) -> list[Fighter]:
    """Those that could attack, strongest first."""
    found: list[Fighter] = []
    for obj in table.battlefield:
        if obj.now.types & CREATURE:
            tweak = tweaks.get(obj.id)
            if _controller(obj, tweak) == seat and can_attack(table, obj, tweak):
                found.append(Fighter(table, obj, tweak))
    return sorted(found, key=fights.by_damage)


class Assault:
    """The attacks that this seat could make on one player."""

    def __init__(self, table: Table, able: list[Fighter], victim: int) -> None:
        self.table = table
        self.able = able
        self.victim = victim
        life = table.life(victim)
        if life <= 12 + sum([it.damage for it in able]):
            life = max(1, life - worth.burn_in_hand(table, table.mana(), NOBODY))
        self.defence = Defence(table, blockers_of(table, victim, NO_TWEAKS), life)
        for attacker in able:
            attacker.aim(table, victim)
        ids = [it.obj.id for it in able]
        own = [it for it in blockers_of(table, table.seat, NO_TWEAKS) if it.obj.id not in ids]
        self.guards = Defence(table, own + able, table.life(table.seat))
        self.threats = _threats(table)
        self.caution = _CAUTION if table.seats == 2 else 0.6 * _CAUTION

    def score(self, chosen: list[Fighter]) -> float:
        result = self.defence.block(chosen)
        if result > 0.8 * worth.DEATH and len(self.table.opponents()) == 1:
            return result
        return result - self.caution * self._backlash(chosen)

    def _backlash(self, chosen: list[Fighter]) -> float:
        """What it would cost if the strongest opponent then attacked with everything."""
        if not self.threats:
            return 0.0
        dead: list[int] = []
        for guard in self.guards.blockers:
            guard.busy = False
        for attacker in chosen:
            attacker.busy = attacker.dies or not attacker.keywords & terms.VIGILANCE
            if attacker.dies and attacker.material > -attacker.worth + 0.5 and attacker.blockers:
                dead.append(attacker.blockers[0].obj.id)
        life = self.guards.life
        damage = 0
        soft = 0  # what only a chump block would stop
        for threat in self.threats:
            if threat.obj.id not in dead:
                stopper = _stopper(threat, self.guards.against(threat))
                if stopper is None:
                    damage += threat.damage
                else:
                    stopper.busy = True
                    if threat.bite >= stopper.toughness and stopper.bite < threat.toughness:
                        soft += threat.damage
        certain = worth.life_worth(life) - worth.life_worth(life - damage)
        rest = max(1, life - damage)
        return certain + min(
            0.9 * soft, worth.life_worth(rest) - worth.life_worth(max(1, rest - soft))
        )

    def best(self) -> tuple[float, list[Fighter]]:
        """Start from the best of a few natural attacks, and reconsider each creature once."""
        able = [it for it in self.able if it.damage or it.obj.now.abilities.triggered]
        chosen: list[Fighter] = []
        top = self.score(chosen)
        safe = [it for it in able if self._is_safe(it)]
        for group in [safe, able] if len(safe) < len(able) else [able]:
            result = self.score(group) if group else top
            if result > top:
                top, chosen = result, group
        for fighter in able[:_MOST_TRIED] if len(able) > 1 else []:
            group = [it for it in able if (it in chosen) != (it is fighter)]
            result = self.score(group)
            if result > top:
                top, chosen = result, group
        return top, chosen

    def _is_safe(self, attacker: Fighter) -> bool:
        for blocker in self.defence.against(attacker):
            fights.fight(attacker, [blocker])
            if attacker.material < 0.0:
                return False
        return True


def _stopper(threat: Fighter, able: list[Fighter]) -> Fighter | None:
    """The cheapest blocker that survives or kills; failing that, the cheapest."""
    good: Fighter | None = None
    any_at_all: Fighter | None = None
    count = 0
    for guard in able:
        if not guard.busy:
            count += 1
            any_at_all = guard
            if threat.bite < guard.toughness or guard.bite >= threat.toughness:
                good = guard
    if count < threat.needs:
        return None
    return any_at_all if good is None else good


def _threats(table: Table) -> list[Fighter]:
    """The creatures that could attack next turn, of the opponent with the most power."""
    strongest: list[Fighter] = []
    most = 0
    for seat in table.opponents():
        found = [
            Fighter(table, obj, None)
            for obj in table.creatures(seat)
            if obj.now.power > 0 and not _never_attacks(table, obj)
            if not (obj.tapped and table.cannot(terms.UNTAP, obj))
        ]
        power = sum([it.damage for it in found])
        if power > most:
            strongest, most = found, power
    return sorted(strongest, key=fights.by_damage)


def plan_attack(table: Table) -> dict[int, int]:
    """What each creature should attack. Those left out stay home."""
    able = attackers_of(table, table.seat, NO_TWEAKS)
    victim = NOBODY
    chosen: list[Fighter] = []
    top = -1e9
    opponents = table.opponents()
    for seat in opponents:
        result, group = Assault(table, able, seat).best()
        if group and len(opponents) > 1:  # between equal attacks, go for whoever is ahead
            result += 0.04 * sum([worth.traits_worth(it.now) for it in table.creatures(seat)], 0.0)
        if result > top:
            top, victim, chosen = result, seat, group
    plan = {it.obj.id: victim for it in chosen}
    if chosen and sum([it.damage for it in chosen]) < table.life(victim):
        _divert(table, chosen, victim, plan)
    return plan


def _divert(table: Table, chosen: list[Fighter], victim: int, plan: dict[int, int]) -> None:
    """Send enough attackers at each of the player's planeswalkers, and at a battle of this seat's
    that they protect."""
    place = 0
    for obj in table.battlefield:
        if obj.now.types & (PLANESWALKER | BATTLE) and table.defender(obj.id) == victim:
            loyalty = obj.count("loyalty")
            if obj.now.types & BATTLE and obj.controller == table.seat:
                loyalty = obj.count("defense")
            while loyalty > 0 and place < len(chosen):
                plan[chosen[place].obj.id] = obj.id
                loyalty -= chosen[place].damage
                place += 1


def _attacking(table: Table, victim: int, tweaks: dict[int, Tweak]) -> list[Fighter]:
    found: list[Fighter] = []
    for obj in table.battlefield:
        if obj.attacking != NOBODY and table.defender(obj.attacking) == victim:
            tweak = tweaks.get(obj.id)
            if tweak is None or not (tweak.gone or tweak.controller != NOBODY):
                fighter = Fighter(table, obj, tweak)
                fighter.aim(table, victim)
                if obj.attacking != victim:
                    fighter.scale = 0.6
                found.append(fighter)
    return sorted(found, key=fights.by_damage)


def plan_blocks(table: Table) -> dict[int, int]:
    """What each creature should block. Those left out don't."""
    attackers = _attacking(table, table.seat, NO_TWEAKS)
    blockers = blockers_of(table, table.seat, NO_TWEAKS)
    Defence(table, blockers, table.life(table.seat)).block(attackers)
    return {it.obj.id: attacker.obj.id for attacker in attackers for it in attacker.blockers}


def possible_blocks(table: Table) -> list[tuple[int, int]]:
    """Each of this seat's creatures with each attacker that it could block."""
    blockers = blockers_of(table, table.seat, NO_TWEAKS)
    return [
        (blocker.obj.id, attacker.obj.id)
        for attacker in _attacking(table, table.seat, NO_TWEAKS)
        for blocker in blockers
        if fights.can_block(table, blocker, attacker)
    ]


def prospects(table: Table, tweaks: dict[int, Tweak], hurt: dict[int, int]) -> float:
    """What this turn's combat will come to for this seat, after some tweaks and loss of life."""
    mine = table.active == table.seat
    total = 0.0
    for victim in table.opponents() if mine else [table.seat]:
        life = table.life(victim) - hurt.get(victim, 0)
        if life <= 0:
            continue
        if table.step == terms.BLOCKERS:
            total += _as_blocked(table, victim, life, tweaks)
            continue
        defence = Defence(table, blockers_of(table, victim, tweaks), life)
        if table.step == terms.ATTACKERS:
            total += defence.block(_attacking(table, victim, tweaks))
        else:
            total = max(total, _best_simple_attack(table, defence, victim, tweaks))
    return total if mine else -total


def _as_blocked(table: Table, victim: int, life: int, tweaks: dict[int, Tweak]) -> float:
    attackers = _attacking(table, victim, tweaks)
    for attacker in attackers:
        blockers: list[Fighter] = []
        for obj in table.battlefield if attacker.obj.blocked else []:
            if attacker.obj.id in obj.blocking:
                tweak = tweaks.get(obj.id)
                if tweak is None or not tweak.gone:
                    blockers.append(Fighter(table, obj, tweak))
        fights.fight(attacker, sorted(blockers, key=fights.by_worth))
        if attacker.obj.blocked and not blockers and not attacker.keywords & terms.TRAMPLE:
            attacker.through = 0
    return fights.outcome(attackers, life)


def _best_simple_attack(
    table: Table, defence: Defence, victim: int, tweaks: dict[int, Tweak]
) -> float:
    """With everything, or with those that then came to no harm."""
    able = attackers_of(table, table.active, tweaks)
    for attacker in able:
        attacker.aim(table, victim)
    result = defence.block(able)
    unharmed = [it for it in able if it.material >= 0.0]
    if unharmed and len(unharmed) < len(able):
        result = max(result, defence.block(unharmed))
    return max(0.0, result)
