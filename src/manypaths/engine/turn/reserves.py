"""What a loop could run out of, so that one that uses up nothing can be told to be endless."""

from __future__ import annotations

from typing import Final, Literal

from manypaths.engine.queries import likeness
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import terms
from manypaths.model.types import CREATURE

_LETHAL_POISON: Final = 10

# What is measured; the object or effect that has it; and which kind, of counters or of objects.
Reserve = tuple[
    Literal[
        "life", "poison", "mana", "counters", "power", "toughness", "objects", "shield", "records"
    ],
    int,
    str,
]


class Reserves:
    """A position as a `shape`, which comes round again in a loop, and `amounts`, which may not."""

    def __init__(self, g: State) -> None:
        uses = sum(g.turn_counts.values())
        self.amounts: dict[Reserve, int] = {
            ("records", NOBODY, "stack"): len(g.stack),
            ("records", NOBODY, "effects"): len(g.lasting),
            ("records", NOBODY, "history"): len(g.history) + uses,
        }
        objects = g.battlefield + g.phased_out + g.exile + g.command
        for player in g.apnap():
            objects += player.hand + player.graveyard
            self.amounts["life", player.id, ""] = player.life
            self.amounts["poison", player.id, ""] = -min(player.count("poison"), _LETHAL_POISON)
            self.amounts["mana", player.id, ""] = len(player.pool)
            self._add_counters(player)
        kinds: dict[str, int] = {}
        for obj in objects:
            kind = likeness.kind_of(obj)
            kinds[kind] = kinds.get(kind, 0) + 1
            self._add_counters(obj)
            if obj.zone == terms.BATTLEFIELD and obj.is_type(CREATURE):
                harm = 0 if obj.has(terms.INDESTRUCTIBLE) else obj.damage
                self.amounts["toughness", obj.id, ""] = obj.now.toughness - harm
                self.amounts["power", obj.id, ""] = max(0, obj.now.power)
        for kind, count in kinds.items():
            self.amounts["objects", NOBODY, kind] = count
        for lasting in g.lasting:
            self.amounts["shield", lasting.timestamp, ""] = sum(lasting.numbers)
        libraries = [[card.base.name for card in player.library] for player in g.apnap()]
        self.shape = f"{sorted(kinds)} {libraries} {len(g.counts)} {g.monarch} {g.daytime}"

    def _add_counters(self, obj: Obj) -> None:
        for kind, number in obj.counters.items():
            self.amounts["counters", obj.id, kind] = number

    def left(self) -> dict[object, int]:
        """How much there is to run out of. A player who is still in the game at 0 can't lose."""
        return {
            key: max(0, amount) if key[0] == "life" else amount
            for key, amount in self.amounts.items()
        }


def never_run_out(rounds: list[dict[object, int]]) -> bool:
    """Whether each amount that some rounds all have is neither falling nor slowing down."""
    for key in rounds[0]:
        if all(key in amounts for amounts in rounds):
            rise = 0
            for place in range(1, len(rounds)):
                if rounds[place][key] - rounds[place - 1][key] < rise:
                    return False
                rise = rounds[place][key] - rounds[place - 1][key]
    return True
