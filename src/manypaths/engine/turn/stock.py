"""Taking stock of what each player has, to see what a round of a loop gains and uses up."""

from __future__ import annotations

from typing import Final, Literal

from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj, Player
from manypaths.model import terms
from manypaths.model.mana import ALL_TYPES, letters
from manypaths.model.types import CREATURE

Measure = Literal[
    "life", "mana", "counters", "permanents", "power", "toughness", "hand", "graveyard", "library",
    "turns", "untapped", "sources", "stack", "entered", "died", "cast", "copied",
]  # fmt: skip
# What is measured; whose; and of which type of mana, or of objects with which name.
Item = tuple[Measure, int, str]
EVENTS: Final[tuple[Measure, ...]] = ("entered", "died", "cast", "copied")
_GAINED: Final = ("life", "mana", "counters", "permanents", "power", "toughness", "turns", *EVENTS)


def count_events(g: State) -> list[int]:
    """How many of each of `EVENTS` the game's objects bear witness to."""
    entered = died = cast = copied = 0
    for obj in g.objects:
        if obj.zone == terms.BATTLEFIELD:
            entered += 1
            later = g.successor[obj.id]
            died += int(later > 0 and g.objects[later].zone == terms.GRAVEYARD)
        elif obj.zone == terms.STACK and obj.stacked is not None and obj.stacked.ability is None:
            cast += int(obj.stacked.cast_from != "")
            copied += int(obj.stacked.cast_from == "")
    return [entered, died, cast, copied]


class Stock:
    """Amounts by the names of things, since the objects may be new ones each time round."""

    def __init__(self, g: State) -> None:
        self.amounts: dict[Item, int] = {("stack", NOBODY, ""): len(g.stack)}
        for place, count in enumerate(count_events(g)):
            self.amounts[EVENTS[place], NOBODY, ""] = count
        for player in g.players:
            self._add_player(player)
        for obj in g.battlefield:
            self._add_permanent(obj)

    def _add(self, what: Measure, seat: int, name: str, amount: int) -> None:
        item = (what, seat, name)
        self.amounts[item] = self.amounts.get(item, 0) + amount

    def _add_player(self, player: Player) -> None:
        seat = player.id
        self._add("life", seat, "", player.life)
        self._add("turns", seat, "", player.turns)
        self._add("hand", seat, "", len(player.hand))
        self._add("graveyard", seat, "", len(player.graveyard))
        self._add("library", seat, "", len(player.library))
        for mana in player.pool:
            self._add("mana", seat, letters(mana.kind & ALL_TYPES), 1)
        for kind, number in player.counters.items():
            self._add("counters", seat, kind, number)

    def _add_permanent(self, obj: Obj) -> None:
        seat, name = obj.controller, obj.name()
        self._add("permanents", seat, name, 1)
        if not obj.tapped:
            self._add("sources" if obj.now.abilities.single else "untapped", seat, name, 1)
        if obj.is_type(CREATURE):
            harm = 0 if obj.has(terms.INDESTRUCTIBLE) else obj.damage
            self._add("power", seat, name, max(0, obj.now.power))
            self._add("toughness", seat, name, obj.now.toughness - harm)
        for kind, number in obj.counters.items():
            self._add("counters", seat, f"{kind}|{name}", number)

    def since(self, earlier: Stock) -> Change:
        changes: dict[Item, int] = {}
        for item, amount in self.amounts.items():
            difference = amount - earlier.amounts.get(item, 0)
            if difference:
                changes[item] = difference
        for item, amount in earlier.amounts.items():
            if amount and item not in self.amounts:
                changes[item] = -amount
        return Change(changes)


class Change:
    """How a stock has changed."""

    def __init__(self, amounts: dict[Item, int]) -> None:
        self.amounts = amounts

    def spends_mana(self) -> bool:
        return any(amount < 0 for item, amount in self.amounts.items() if _is_mana(item))

    def runs_out(self, seat: int) -> bool:
        """Whether a player plainly can't keep it up: it uses something up, or ends their turns.

        Libraries and opponents' life may be used up. So may mana, if something comes of it that
        could pay for later rounds.
        """
        mana, may_repay = 0, False
        for item, amount in self.amounts.items():
            what, whose, name = item
            mana += amount if _is_mana(item) else 0
            may_repay |= amount > 0 and what in ("permanents", "counters")
            if what == "turns" or (what == "counters" and name == "poison"):
                if (whose == seat) != (what == "turns"):
                    return True
            elif amount < 0 and what != "library" and not _is_mana(item):
                if what != "life" or whose == seat:
                    return True
        return mana < 0 and not may_repay

    def gains(self, seat: int) -> dict[Item, int]:
        """What a player would go round for. Cards that leave their own library count too."""
        found: dict[Item, int] = {}
        for item, amount in self.amounts.items():
            what, whose, name = item
            is_own = whose in (seat, NOBODY)
            if amount > 0:
                is_gain = (is_own and what in _GAINED) or (what == "counters" and name == "poison")
            else:
                is_gain = what == "library" or (what == "life" and not is_own)
            is_of_new = ("permanents", whose, name) in self.amounts and what != "permanents"
            if is_gain and not is_of_new:
                found[item] = amount
        return found


def _is_mana(item: Item) -> bool:
    return item[0] == "mana" or item[0] == "sources"


def describe(g: State, item: Item, amount: int) -> str:
    """One of a round's gains, in words."""
    what, seat, name = item
    who, size = "" if seat == NOBODY else g.players[seat].name(), abs(amount)
    plural = "s" if size != 1 else ""
    kind, _, bearer = name.partition("|")
    words = {
        "life": f"{who} {'gains' if amount > 0 else 'loses'} {size} life",
        "mana": f"{who} adds {size} {{{name}}}",
        "counters": f"{bearer or who} gets {size} {kind} counter{plural}",
        "permanents": f"{who} gets {size} more {name}",
        "power": f"{name} gets {size} more power",
        "toughness": f"{name} gets {size} more toughness",
        "library": f"{who}'s library loses {size} card{plural}",
        "turns": f"{who} takes {size} more turn{plural}",
        "entered": f"{size} permanent{plural} entering",
        "died": f"{size} permanent{plural} put into a graveyard",
        "cast": f"{size} spell{plural} cast",
        "copied": f"{size} spell{plural} copied",
    }
    return words[what]
