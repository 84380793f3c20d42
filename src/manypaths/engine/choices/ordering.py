"""Putting things in order, where only some of the orders differ."""

from __future__ import annotations

from bisect import bisect

from manypaths.engine.choices.decisions import Decision, Option, Question
from manypaths.engine.queries import rules
from manypaths.engine.state.game_state import State


class Ordering(Question):
    """Items with one identity keep the order that they came in. Those with none ("") go last."""

    def __init__(
        self, seat: int, prompt: str, items: list[Option], identities: list[str], rule: str
    ) -> None:
        super().__init__(seat, "order", prompt, items)
        self.between(len(items), len(items))
        self.ordered = True
        self.rule = rule
        self.identities = identities
        places: dict[str, list[int]] = {}
        for place, identity in enumerate(identities):
            places.setdefault(identity, []).append(place)
        self.rest = places.pop("", [])
        self.groups = list(places.values())

    def next_picks(self, picks: list[int]) -> list[int]:
        taken = set(picks)
        left = [[place for place in group if place not in taken] for group in self.groups]
        firsts = sorted([group[0] for group in left if group])
        return firsts or [place for place in self.rest if place not in taken][:1]

    def default(self) -> list[int]:
        return [place for place, identity in enumerate(self.identities) if identity] + self.rest

    def answers(self, limit: int, fewest: bool = False) -> list[list[int]]:
        """As for any question, but each answer is made from the last, as there may be thousands."""
        order = [number for number, group in enumerate(self.groups) for _ in group]
        found = [self.default()]
        while len(found) < limit:
            unused = [group[::-1] for group in self.groups]
            picks = [unused[number].pop() for number in order] + self.rest
            if picks != found[0]:
                found.append(picks)
            if not _permute(order):
                break
        return found

    async def put(self, g: State) -> list[int]:
        """As `asking.ask` would, but what is on offer is kept up, since there may be thousands."""
        if g.director is not None:
            return g.director.select(self)
        if g.over:
            return self.default()
        twin_after = {
            group[at - 1]: group[at] for group in self.groups for at in range(1, len(group))
        }
        picks: list[int] = []
        places = [group[0] for group in self.groups]
        options = [self.items[place] for place in places]
        seat, prompt = rules.decider(g, self.player), self.describe()
        while places:
            at = 0
            if len(places) > 1:
                decision = Decision(seat, self.kind, options.copy(), prompt)
                decision.question, decision.picks = self, picks
                at = await decision
            picks.append(places.pop(at))
            options.pop(at)
            if picks[-1] in twin_after:
                twin = twin_after[picks[-1]]
                at = bisect(places, twin)
                places.insert(at, twin)
                options.insert(at, self.items[twin])
        return picks + self.rest


def _permute(order: list[int]) -> bool:
    """Change some numbers to their next order, as a dictionary has them; False after the last."""
    pivot = len(order) - 2
    while pivot >= 0 and order[pivot] >= order[pivot + 1]:
        pivot -= 1
    if pivot < 0:
        return False
    larger = max([place for place in range(pivot + 1, len(order)) if order[place] > order[pivot]])
    order[pivot], order[larger] = order[larger], order[pivot]
    order[pivot + 1 :] = order[:pivot:-1]
    return True
