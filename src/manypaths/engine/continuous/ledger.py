"""What each continuous effect does on its way through the layers, kept only when someone asks."""

from __future__ import annotations

from manypaths.engine.continuous import dependency, layers
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model.card import Traits


class Entry:
    """What one effect did to one object in one layer. With no `effect`, its counters did it."""

    def __init__(self, layer: int, effect: layers.Layered | None, obj: Obj) -> None:
        self.layer = layer
        self.effect = effect
        self.obj = obj
        self.before: Traits = obj.now
        self.after: Traits = obj.now
        self.controller_before = self.controller_after = obj.controller


class Dependency:
    """One effect waited for another in some layer (613.8)."""

    def __init__(self, layer: int, waiting: layers.Layered, first: layers.Layered) -> None:
        self.layer = layer
        self.waiting = waiting
        self.first = first


class Ledger:
    """The layers, worked out again on a fork of a game. Its objects are the fork's."""

    def __init__(self, real: State) -> None:
        self.g = real.fork()
        self.entries: dict[int, list[Entry]] = {}  # by object
        self.dependencies: list[Dependency] = []
        self.effects: list[layers.Layered] = []  # in the order in which they first applied
        self.unfinished: list[Entry] = []
        layers.compute(self.g, self)

    def about(self, number: int) -> list[Entry]:
        return self.entries.get(number, [])

    def waited_for(self, effect: layers.Layered | None, layer: int) -> list[layers.Layered]:
        return [
            found.first
            for found in self.dependencies
            if found.waiting is effect and found.layer == layer
        ]

    def find_dependents(
        self, effect: layers.Layered, waiting: list[layers.Layered], layer: int
    ) -> None:
        """Told of the effect that is next. Those in a loop with it go by timestamp (613.8b)."""
        if effect not in self.effects:
            self.effects.append(effect)
        for other in waiting:
            if dependency.depends_on(self.g, other, effect, layer):
                if not dependency.depends_on(self.g, effect, other, layer):
                    self.dependencies.append(Dependency(layer, other, effect))

    def begin(self, layer: int, effect: layers.Layered | None, objects: list[Obj]) -> None:
        self.unfinished = [Entry(layer, effect, obj) for obj in objects]

    def end(self) -> None:
        for entry in self.unfinished:
            entry.after, entry.controller_after = entry.obj.now, entry.obj.controller
            self.entries.setdefault(entry.obj.id, []).append(entry)
