"""The order in which a player's triggered abilities go on the stack (603.3b)."""

from __future__ import annotations

from manypaths.engine.choices.decisions import Option
from manypaths.engine.choices.ordering import Ordering
from manypaths.engine.queries import likeness
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.model import captions, tree
from manypaths.model.abilities import Triggered
from manypaths.model.effects import Damage
from manypaths.model.selectors import DefendingPlayer, This, Var


async def choose(g: State, seat: int, waiting: list[Trigger]) -> list[Trigger]:
    if len(waiting) == 1 and g.director is None:
        return waiting
    items: list[Option] = []
    for place, trigger in enumerate(waiting):
        source = g.objects[trigger.ctx.source]
        items.append(Option("choose", source.id, place, "", source.name(), trigger.ability.text))
    prompt = "which trigger goes on the stack next? (the last resolves first)"
    question = Ordering(seat, prompt, items, _identities(g, waiting), "603.3b")
    question.captions = [captions.of_ability(trigger.ability) for trigger in waiting]
    picks = await question.put(g)
    return [waiting[place] for place in picks]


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
