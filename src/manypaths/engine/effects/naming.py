"""The names that an instruction binds when it is followed by several players, or several times."""

from __future__ import annotations

from manypaths.engine.state.objects import NO_IDS, UNBOUND, Bindings, Ctx


class Turns:
    """Keeps each player's names apart, from their `begin` to their `end`.

    Afterwards a name stands for what they all bound. In a later instruction for several players,
    it is each one's own again.
    """

    def __init__(self, ctx: Ctx) -> None:
        self.ctx = ctx
        self.outer = ctx.actor
        self.start = Bindings(ctx.names, ctx.numbers)
        self.personal = ctx.personal
        self.pooled = ctx.pooled
        self.before = self.start  # as the player whose turn it is began
        self.made = UNBOUND
        self.made_personal: dict[int, Bindings] = {}
        self.made_pooled = UNBOUND

    def begin(self, seat: int) -> None:
        ctx = self.ctx
        ctx.actor, ctx.personal, ctx.pooled = seat, self.personal, self.pooled
        ctx.names, ctx.numbers = self.start.names, self.start.numbers
        for theirs in self.personal.values():
            ctx.include(Bindings(_emptied(theirs.names), _emptied(theirs.numbers)))
        ctx.include(self.personal.get(seat, UNBOUND))
        self.before = Bindings(ctx.names, ctx.numbers)

    def end(self) -> None:
        ctx = self.ctx
        new = _since(self.before, Bindings(ctx.names, ctx.numbers))
        self.made = _added_up(self.made, new)
        self.made_pooled = _added_up(self.made_pooled, _since(self.pooled, ctx.pooled))
        if new.names or new.numbers:
            self.made_personal[ctx.actor] = _over(self.personal.get(ctx.actor, UNBOUND), new)

    def finish(self) -> None:
        ctx = self.ctx
        ctx.actor = self.outer
        ctx.names, ctx.numbers = self.start.names, self.start.numbers
        ctx.include(self.made)
        ctx.personal = {**self.personal, **self.made_personal}
        ctx.pooled = _over(self.pooled, self.made_pooled)


class Gathering:
    """Collects what some names stand for in each pass of a loop, and for a tally its number."""

    def __init__(self, ctx: Ctx, names: tuple[str, ...]) -> None:
        self.ctx = ctx
        self.reserved = ctx.reserved
        nothing = dict.fromkeys(names, NO_IDS)
        self.nothing = self.found = self.found_pooled = Bindings(nothing, nothing)

    def end_pass(self) -> None:
        ctx = self.ctx
        self.found = _added_up(self.found, self._gathered(Bindings(ctx.names, ctx.numbers)))
        self.found_pooled = _added_up(self.found_pooled, self._gathered(ctx.pooled))
        ctx.include(self.nothing)
        ctx.reserved = self.reserved + [
            number for ids in self.found.names.values() for number in ids
        ]
        ctx.pooled = _over(ctx.pooled, self.nothing)

    def finish(self) -> None:
        self.ctx.reserved = self.reserved
        self.ctx.include(self.found)
        self.ctx.pooled = _over(self.ctx.pooled, self.found_pooled)

    def _gathered(self, bound: Bindings) -> Bindings:
        return Bindings(
            {name: bound.names.get(name, NO_IDS) for name in self.nothing.names},
            {name: bound.numbers.get(name, NO_IDS) for name in self.nothing.names},
        )


def _emptied(table: dict[str, list[int]]) -> dict[str, list[int]]:
    return dict.fromkeys(table, NO_IDS)


def _since(old: Bindings, new: Bindings) -> Bindings:
    """What has been bound in between, even to a value that equals the old one."""
    return Bindings(
        {name: ids for name, ids in new.names.items() if old.names.get(name) is not ids},
        {
            name: values
            for name, values in new.numbers.items()
            if old.numbers.get(name) is not values
        },
    )


def _over(old: Bindings, new: Bindings) -> Bindings:
    return Bindings({**old.names, **new.names}, {**old.numbers, **new.numbers})


def _added_up(first: Bindings, second: Bindings) -> Bindings:
    """An object that was named twice is there once."""
    names = {
        name: list(dict.fromkeys(first.names.get(name, NO_IDS) + ids))
        for name, ids in second.names.items()
    }
    numbers = {
        name: first.numbers.get(name, NO_IDS) + values for name, values in second.numbers.items()
    }
    return _over(first, Bindings(names, numbers))
