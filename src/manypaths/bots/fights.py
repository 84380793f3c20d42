"""Combat arithmetic: who dies in a fight, and how best to block."""

from __future__ import annotations

from typing import Final

from manypaths.bots import worth
from manypaths.bots.table import Table
from manypaths.engine.state.objects import Obj
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind

_STRIKES_FIRST: Final = terms.FIRST_STRIKE | terms.DOUBLE_STRIKE
_FATAL: Final = 1000
_GANG: Final = 4  # how many of the strongest blockers are tried in pairs


class Fighter:
    """A creature, as combat sees it. `toughness` is what its damage leaves."""

    def __init__(self, table: Table, obj: Obj) -> None:
        self.obj = obj
        self.power = max(0, obj.now.power)
        self.toughness = obj.now.toughness - obj.damage
        self.keywords = obj.now.abilities.keywords
        self.worth = worth.permanent_worth(table, obj)
        self.scale = 1.0  # how much life a point of its damage to the player is as bad as
        self.needs = 1  # blockers, at the least
        self.alone = False  # no more than one creature can block it
        self.blockers: list[Fighter] = []
        self.busy = False
        self.material = 0.0  # what its fight wins for its side,
        self.through = 0  # and the damage that gets past
        self.dies = False
        if table.has_rules() and table.is_under(RuleKind.ASSIGNS_TOUGHNESS, obj):
            self.power = max(0, self.toughness + obj.damage)
        self.damage = self.power * 2 if self.keywords & terms.DOUBLE_STRIKE else self.power
        self.bite = _FATAL if self.keywords & terms.DEATHTOUCH and self.power else self.damage
        if self.keywords & terms.MENACE:
            self.needs = 2

    def aim(self, table: Table, seat: int) -> None:
        """Take note of the player whom it attacks."""
        life = max(1, table.life(seat))
        self.scale = 1.0
        if self.keywords & terms.INFECT:
            self.scale = life / max(1, 10 - table.poison(seat))
        elif self.obj.commander and not table.is_brawl():
            self.scale = max(1.0, life / max(1, 21 - table.commander_damage(seat, self.obj)))
        if table.has_rules():
            fewest, most = table.blocker_bounds(self.obj)
            self.needs, self.alone = max(self.needs, fewest), most == 1


def can_block(table: Table, blocker: Fighter, attacker: Fighter) -> bool:
    if attacker.keywords & terms.FLYING and not blocker.keywords & (terms.FLYING | terms.REACH):
        return False
    return not table.has_rules() or not table.forbids_block(blocker.obj, attacker.obj)


def fight(attacker: Fighter, blockers: list[Fighter]) -> None:
    """Set an attacker's `material`, `through` and `dies`, were these to block it."""
    attacker.material = 0.0
    attacker.through = attacker.damage
    attacker.dies = False
    lifelink = 0.3 * attacker.damage if attacker.keywords & terms.LIFELINK else 0.0
    if not blockers:
        attacker.material = lifelink
        return
    mortal = not attacker.keywords & terms.INDESTRUCTIBLE
    first = attacker.keywords & _STRIKES_FIRST != 0
    attacker.through = 0
    if mortal and not first:
        early = 0
        for blocker in blockers:
            if blocker.keywords & _STRIKES_FIRST:
                early += _FATAL if blocker.bite == _FATAL else blocker.power
        if early >= attacker.toughness:
            attacker.material, attacker.dies = -attacker.worth, True
            return
    left = attacker.damage
    spare = attacker.damage
    taken = 0
    for blocker in blockers:
        needed = 1 if attacker.bite == _FATAL else max(1, blocker.toughness)
        spare -= needed
        strikes = True
        if needed <= left and not blocker.keywords & terms.INDESTRUCTIBLE:
            left -= needed
            attacker.material += blocker.worth
            in_time = first and attacker.damage - left <= attacker.power
            strikes = not in_time or blocker.keywords & _STRIKES_FIRST != 0
        if strikes:
            taken += blocker.bite
            if blocker.keywords & terms.LIFELINK:
                attacker.material -= 0.3 * blocker.damage
    attacker.material += lifelink
    if mortal and taken >= attacker.toughness:
        attacker.material -= attacker.worth
        attacker.dies = True
    if attacker.keywords & terms.TRAMPLE and spare > 0:
        attacker.through = spare


def damage_through(attackers: list[Fighter]) -> int:
    total = 0.0
    for attacker in attackers:
        total += attacker.through * attacker.scale
    return int(total + 0.001)


def outcome(attackers: list[Fighter], life: int) -> float:
    """What fights that have been worked out come to, for the attacking side."""
    total = worth.life_worth(life) - worth.life_worth(life - damage_through(attackers))
    for attacker in attackers:
        total += attacker.material
    return total


def by_damage(fighter: Fighter) -> int:
    return -fighter.damage


def by_worth(fighter: Fighter) -> float:
    return -fighter.worth


class Defence:
    """One player's possible blockers, and which of some possible attackers each can block."""

    def __init__(self, table: Table, blockers: list[Fighter], life: int) -> None:
        self.table = table
        self.blockers = sorted(blockers, key=by_worth)
        self.life = life
        self.able: dict[int, list[Fighter]] = {}

    def against(self, attacker: Fighter) -> list[Fighter]:
        found = self.able.get(attacker.obj.id)
        if found is None:
            found = [
                blocker for blocker in self.blockers if can_block(self.table, blocker, attacker)
            ]
            self.able[attacker.obj.id] = found
        return found

    def block(self, attackers: list[Fighter]) -> float:
        """Give the attackers, strongest first, their `blockers`; say what the attack comes to."""
        life = self.life
        price = worth.life_worth(max(2, life)) - worth.life_worth(max(2, life) - 1)
        result = self._block_at(attackers, min(price, 0.9))
        damage = damage_through(attackers)
        if self.blockers and 2 * damage >= life:
            result = self._add_blocks(attackers, damage)
            if damage_through(attackers) >= life:
                self._block_at(attackers, 50.0)
                result = self._add_blocks(attackers, damage_through(attackers))
        return result

    def _block_at(self, attackers: list[Fighter], price: float) -> float:
        """The blocks that pay, with life at a fixed price."""
        for blocker in self.blockers:
            blocker.busy = False
        for attacker in attackers:
            attacker.blockers = []
            fight(attacker, attacker.blockers)
            free = [creature for creature in self.against(attacker) if not creature.busy]
            if free:
                self._best_block(attacker, free, price * attacker.scale)
        return outcome(attackers, self.life)

    def _best_block(self, attacker: Fighter, free: list[Fighter], price: float) -> None:
        least = attacker.material + price * attacker.through
        best = attacker.blockers
        killed = False
        if attacker.needs == 1:
            for blocker in free:
                group = [blocker]
                fight(attacker, group)
                cost = attacker.material + price * attacker.through + 0.01 * blocker.worth
                if cost < least:
                    least, best, killed = cost, group, attacker.dies
        if len(free) >= max(2, attacker.needs) and not killed and not attacker.alone:
            for group in _gangs(free, attacker.needs):
                fight(attacker, group)
                cost = attacker.material + price * attacker.through + 0.4
                if cost < least:
                    least, best = cost, group
        _assign(attacker, best)

    def _add_blocks(self, attackers: list[Fighter], damage: int) -> float:
        """Throw in more blockers, the cheapest first, while the life saved is worth them."""
        for attacker in attackers:
            if not attacker.through or (attacker.blockers and attacker.alone):
                continue
            free = [blocker for blocker in self.against(attacker) if not blocker.busy]
            count = max(1, attacker.needs - len(attacker.blockers))
            if len(free) < count:
                continue
            material, through = attacker.material, attacker.through
            group = attacker.blockers + free[len(free) - count :]
            fight(attacker, group)
            saved = int((through - attacker.through) * attacker.scale + 0.001)
            left = self.life - damage
            gain = worth.life_worth(left + saved) - worth.life_worth(left)
            if gain > attacker.material - material or (left <= 0 and saved > 0):
                damage -= saved
                _assign(attacker, group)
            else:
                fight(attacker, attacker.blockers)
        return outcome(attackers, self.life)


def _gangs(free: list[Fighter], needs: int) -> list[list[Fighter]]:
    if needs > 2:
        return [free[:needs], free[len(free) - needs :]]
    count = min(len(free), _GANG)
    pairs = [[free[one], free[two]] for one in range(count) for two in range(one + 1, count)]
    return [*pairs, free[-2:]] if len(free) > _GANG else pairs


def _assign(attacker: Fighter, group: list[Fighter]) -> None:
    attacker.blockers = group
    fight(attacker, group)
    for blocker in group:
        blocker.busy = True
