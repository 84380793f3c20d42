"""Which node to look at next.

Like is compared with like: nodes are kept in niches, such as by what is left to spend, and the more
has been taken from a niche the longer it waits. So no one kind of line takes all the time. What
can't be compared at all, such as before and after combat, is in lanes that each get a share of it.
"""

from __future__ import annotations

from heapq import heappop, heappush
from math import sqrt

from manypaths.planning.tree import Node


class _Niche:
    def __init__(self) -> None:
        self.waiting: list[tuple[float, int, Node]] = []
        self.taken = 0
        self.ticket = 0  # of its one entry in the queue that counts


class _Lane:
    def __init__(self, patience: float, share: float) -> None:
        self.share = share
        self.work = 0
        self.patience = patience
        self.niches: dict[str, _Niche] = {}
        self.queue: list[tuple[float, int, _Niche]] = []
        self.tickets = 0

    def add(self, node: Node, distance: float) -> None:
        niche = self.niches.get(node.niche)
        if niche is None:
            niche = self.niches[node.niche] = _Niche()
        self.tickets += 1
        heappush(niche.waiting, (distance, self.tickets, node))
        if niche.waiting[0][2] is node:
            self._enqueue(niche)

    def _enqueue(self, niche: _Niche) -> None:
        self.tickets += 1
        niche.ticket = self.tickets
        distance = niche.waiting[0][0] + self.patience * sqrt(niche.taken)
        heappush(self.queue, (distance, niche.ticket, niche))

    def take(self) -> Node | None:
        while self.queue:
            _, ticket, niche = heappop(self.queue)
            if ticket == niche.ticket:
                node = heappop(niche.waiting)[2]
                niche.taken += 1
                if niche.waiting:
                    self._enqueue(niche)
                return node
        return None


class Frontier:
    """Patience is what taking from a niche adds to its distance, by the root of how often.

    No one amount suits every position, so with several, a node waits in a lane for each.
    """

    def __init__(self, patience: list[float], shares: list[float]) -> None:
        self.lanes = [_Lane(amount, share) for share in shares for amount in patience]
        self.width = len(patience)
        self.last = self.lanes[0]  # that was taken from

    def add(self, node: Node, distance: float) -> None:
        for place in range(node.lane * self.width, (node.lane + 1) * self.width):
            self.lanes[place].add(node, distance)

    def take(self) -> Node | None:
        dues = [(lane.work / lane.share, place) for place, lane in enumerate(self.lanes)]
        for _, place in sorted(dues):
            self.last = self.lanes[place]
            node = self.last.take()
            if node is not None:
                return node
        return None

    def charge(self, work: int) -> None:
        """For the node that was last taken."""
        self.last.work += work
