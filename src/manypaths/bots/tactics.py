"""Plans for a whole combat: whom to attack and with what, and how to block."""

from __future__ import annotations

from typing import Final

from manypaths.bots import fights, worth
from manypaths.bots.fights import Defence, Fighter
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import terms
from manypaths.model.types import BATTLE, PLANESWALKER

_CAUTION: Final = 0.6  # the weight of the damage that could come back next turn
_MOST_TRIED: Final = 10  # attackers that are reconsidered one by one
_MOST_PLANS: Final = 6


def never_attacks(table: Table, creature: Obj) -> bool:
    if creature.has(terms.DEFENDER) and not table.ignores_defender(creature):
        return True
    return table.cannot(terms.ATTACK, creature)


def blockers_of(table: Table, seat: int) -> list[Fighter]:
    return [Fighter(table, creature) for creature in table.creatures(seat) if not creature.tapped]


def attackers_of(table: Table, seat: int) -> list[Fighter]:
    """Those that could attack, strongest first."""
    found: list[Fighter] = []
    for creature in table.creatures(seat):
        is_ready = not creature.tapped and (not creature.sick or creature.has(terms.HASTE))
        if is_ready and not never_attacks(table, creature):
            found.append(Fighter(table, creature))
    return sorted(found, key=fights.by_damage)


def has_free_attacker(table: Table) -> bool:
    """Whether this seat has a creature that could attack, and that some opponent can't block."""
    able = attackers_of(table, table.seat)
    for victim in table.opponents() if able else []:
        defence = Defence(table, blockers_of(table, victim), table.life(victim))
        if any([not defence.against(attacker) for attacker in able]):
            return True
    return False


def _burn_in_hand(table: Table) -> int:
    """How much damage the hand could aim at a player now."""
    total, mana = 0, table.mana()
    for card in table.held:
        burn = reading(card.now.abilities).burn
        if burn and card.now.mana_value <= mana:
            total, mana = total + burn, mana - card.now.mana_value
    return total


class Assault:
    """The attacks that this seat could make on one player."""

    def __init__(self, table: Table, able: list[Fighter], victim: int) -> None:
        self.table = table
        self.able = able
        self.victim = victim
        life = table.life(victim)
        if life <= 12 + sum([creature.damage for creature in able]):
            life = max(1, life - _burn_in_hand(table))
        self.defence = Defence(table, blockers_of(table, victim), life)
        for attacker in able:
            attacker.aim(table, victim)
        ids = [creature.obj.id for creature in able]
        own = [
            creature for creature in blockers_of(table, table.seat) if creature.obj.id not in ids
        ]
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
        able = [
            creature
            for creature in self.able
            if creature.damage or creature.obj.now.abilities.triggered
        ]
        chosen: list[Fighter] = []
        top = self.score(chosen)
        safe = [creature for creature in able if self._is_safe(creature)]
        for group in [safe, able] if len(safe) < len(able) else [able]:
            result = self.score(group) if group else top
            if result > top:
                top, chosen = result, group
        for fighter in able[:_MOST_TRIED] if len(able) > 1 else []:
            group = [creature for creature in able if (creature in chosen) != (creature is fighter)]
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
            Fighter(table, obj)
            for obj in table.creatures(seat)
            if obj.now.power > 0 and not never_attacks(table, obj)
            if not (obj.tapped and table.cannot(terms.UNTAP, obj))
        ]
        power = sum([creature.damage for creature in found])
        if power > most:
            strongest, most = found, power
    return sorted(strongest, key=fights.by_damage)


def plan_attack(table: Table) -> dict[int, int]:
    """What each creature should attack. Those left out stay home."""
    able = attackers_of(table, table.seat)
    victim = NOBODY
    chosen: list[Fighter] = []
    top = -1e9
    opponents = table.opponents()
    for seat in opponents:
        result, group = Assault(table, able, seat).best()
        if group and len(opponents) > 1:  # between equal attacks, go for whoever is ahead
            result += 0.04 * sum(
                [worth.traits_worth(obj.now) for obj in table.creatures(seat)], 0.0
            )
        if result > top:
            top, victim, chosen = result, seat, group
    plan = {creature.obj.id: victim for creature in chosen}
    if chosen and sum([creature.damage for creature in chosen]) < table.life(victim):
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


def _attacking(table: Table) -> list[Fighter]:
    """The creatures that attack this seat, strongest first."""
    found: list[Fighter] = []
    for obj in table.battlefield:
        if obj.attacking != NOBODY and table.defender(obj.attacking) == table.seat:
            fighter = Fighter(table, obj)
            fighter.aim(table, table.seat)
            if obj.attacking != table.seat:
                fighter.scale = 0.6
            found.append(fighter)
    return sorted(found, key=fights.by_damage)


def _blocks_at(table: Table, life: int) -> dict[int, int]:
    attackers = _attacking(table)
    Defence(table, blockers_of(table, table.seat), life).block(attackers)
    return {
        blocker.obj.id: attacker.obj.id for attacker in attackers for blocker in attacker.blockers
    }


def plan_blocks(table: Table) -> dict[int, int]:
    """What each creature should block. Those left out don't."""
    return _blocks_at(table, table.life(table.seat))


def attacks_to_try(table: Table) -> list[dict[int, int]]:
    """The planned attack, and then everything, nothing, and attacks that differ in one creature."""
    usual = plan_attack(table)
    able = [fighter for fighter in attackers_of(table, table.seat) if fighter.damage]
    victim = min(table.opponents(), key=table.life)
    victim = table.defender(next(iter(usual.values()))) if usual else victim
    plans = [usual, {fighter.obj.id: victim for fighter in able}, {}]
    for fighter in able:
        plan = {creature: to for creature, to in usual.items() if creature != fighter.obj.id}
        plans.append(plan if fighter.obj.id in usual else {**plan, fighter.obj.id: victim})
    return _unlike(table, plans)


def blocks_to_try(table: Table) -> list[dict[int, int]]:
    """The planned blocks, and then none, and those of a player with less life, or much more."""
    life = table.life(table.seat)
    plans = [plan_blocks(table), {}, _blocks_at(table, max(1, life - 4)), _blocks_at(table, 100)]
    return _unlike(table, plans)


def _unlike(table: Table, plans: list[dict[int, int]]) -> list[dict[int, int]]:
    found: dict[str, dict[int, int]] = {}
    for plan in plans:
        pairs = sorted([f"{_looks(table, creature)}>{to}" for creature, to in plan.items()])
        found.setdefault(" ".join(pairs), plan)
    return list(found.values())[:_MOST_PLANS]


def _looks(table: Table, number: int) -> str:
    now = table.seen(number).now
    return f"{now.name} {now.power} {now.toughness} {now.abilities.keywords}"


def follow(plan: dict[int, int], creature: int, options: list[Option]) -> int:
    """The place of what a plan has for a creature, or of the nearest thing."""
    wanted = plan.get(creature, NOBODY)
    for place, option in enumerate(options):
        if option.subject == wanted:
            return place
    return 0


def prospects(table: Table) -> float:
    """What this seat's attack would gain: with everything, or with those that came to no harm."""
    able = attackers_of(table, table.seat)
    best = 0.0
    for victim in table.opponents() if able else []:
        defence = Defence(table, blockers_of(table, victim), table.life(victim))
        for attacker in able:
            attacker.aim(table, victim)
        best = max(best, defence.block(able))
        unharmed = [attacker for attacker in able if attacker.material >= 0.0]
        if unharmed and len(unharmed) < len(able):
            best = max(best, defence.block(unharmed))
    return best
