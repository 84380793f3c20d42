"""The order in which a player's triggered abilities go on the stack (603.3b)."""

from __future__ import annotations

from bisect import bisect

from manypaths.engine.choices.decisions import Decision, Option, Question
from manypaths.engine.queries import likeness, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.model import tree
from manypaths.model.abilities import Triggered
from manypaths.model.effects import Damage
from manypaths.model.selectors import DefendingPlayer, This, Var


async def choose(g: State, seat: int, waiting: list[Trigger]) -> list[Trigger]:
    if len(waiting) == 1 and g.director is None:
        return waiting
    question = TriggerOrder(g, seat, waiting)
    picks = await question.put(g) if g.director is None else g.director.select(question)
    return [waiting[place] for place in picks]


class TriggerOrder(Question):
    """Triggers that are identical go in the order they came."""

    def __init__(self, g: State, seat: int, waiting: list[Trigger]) -> None:
        items: list[Option] = []
        for place, trigger in enumerate(waiting):
            source = g.objects[trigger.ctx.source]
            items.append(
                Option("choose", source.id, place, "", source.name(), trigger.ability.text)
            )
        super().__init__(seat, "order", "which trigger goes on the stack next?", items)
        self.between(len(waiting), len(waiting))
        self.ordered = True
        self.rule = "603.3b"
        self.identities = _identities(g, waiting)

    def next_picks(self, picks: list[int]) -> list[int]:
        taken = set(picks)
        firsts: dict[str, int] = {}
        for place, identity in enumerate(self.identities):
            if place not in taken:
                firsts.setdefault(identity, place)
        return list(firsts.values())

    def default(self) -> list[int]:
        return list(range(len(self.items)))

    def answers(self, limit: int, fewest: bool = False) -> list[list[int]]:
        """As for any question, but each answer is made from the last, as there may be thousands."""
        places: dict[str, list[int]] = {}
        for place, identity in enumerate(self.identities):
            places.setdefault(identity, []).append(place)
        groups = list(places.values())
        order = [number for number, group in enumerate(groups) for _ in group]
        found = [self.default()]
        while len(found) < limit:
            unused = [group[::-1] for group in groups]
            picks = [unused[number].pop() for number in order]
            if picks != found[0]:
                found.append(picks)
            if not _permute(order):
                break
        return found

    async def put(self, g: State) -> list[int]:
        """As `asking.ask` would, but what is on offer is kept up, since there may be thousands."""
        twin_after: dict[int, int] = {}
        last: dict[str, int] = {}
        for place, identity in enumerate(self.identities):
            twin_after[last.get(identity, -1)] = last[identity] = place
        picks: list[int] = []
        places = self.next_picks(picks)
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
        return picks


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


class _Mentions:
    """What an ability speaks of: some names, and perhaps its source, other than to deal damage."""

    def __init__(self, ability: Triggered) -> None:
        nodes = tree.walk((ability.script, ability.condition))
        self.names = {node.name for node in nodes if isinstance(node, Var)}
        if any(isinstance(node, DefendingPlayer) for node in nodes):
            self.names.add("defender")
        dealt = [node for node in nodes if isinstance(node, Damage) and node.source == This()]
        self.source = len([node for node in nodes if isinstance(node, This)]) > len(dealt)


def _identities(g: State, waiting: list[Trigger]) -> list[str]:
    """Triggers are identical if they would do the same, to objects that nothing tells apart."""
    texts = [f"{trigger.ability.text} {trigger.ability.chapter}" for trigger in waiting]
    if len(set(texts)) == len(texts):
        return texts
    mentions: dict[int, _Mentions] = {}
    spoken_of: list[dict[str, list[int]]] = []
    for trigger in waiting:
        ability, ctx = trigger.ability, trigger.ctx
        if id(ability) not in mentions:
            mentions[id(ability)] = _Mentions(ability)
        own = mentions[id(ability)]
        parties = {name: ids for name, ids in ctx.names.items() if name in own.names}
        spoken_of.append({**parties, "": [ctx.source]} if own.source else parties)
    apart = likeness.singled_out(g) | _shared(spoken_of)
    labels: dict[int, str] = {}
    identities: list[str] = []
    for place, trigger in enumerate(waiting):
        ctx = trigger.ctx
        objects = [ctx.source] + [number for ids in spoken_of[place].values() for number in ids]
        for number in objects:
            if number not in labels:
                obj = g.objects[number]
                labels[number] = str(number) if number in apart else likeness.state_of(g, obj)
        amounts = (ctx.numbers, ctx.mana) if trigger.ability.refers_to_event else None
        described = [labels[number] for number in objects]
        identities.append(f"{texts[place]} {described} {amounts} {ctx.amount} {ctx.x}")
    return identities


def _shared(spoken_of: list[dict[str, list[int]]]) -> set[int]:
    """The objects that more than one trigger speaks of."""
    seen: set[int] = set()
    shared: set[int] = set()
    for parties in spoken_of:
        own = {number for ids in parties.values() for number in ids}
        shared |= own & seen
        seen |= own
    return shared
