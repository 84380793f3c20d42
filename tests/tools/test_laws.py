"""A seeded sample of tools/laws.py, and for each law a fault that it catches."""

import laws
import pytest

from manypaths import engine
from manypaths.catalog.pool import compiled, custom_card
from manypaths.engine.continuous import characteristics
from manypaths.engine.effects.running import VERBS
from manypaths.engine.events import replacement, triggers
from manypaths.engine.queries import references
from manypaths.engine.state.objects import Stacked
from manypaths.model import effects as e
from manypaths.model import selectors as s

from checking import supported_cards


def test_a_sample_of_the_pool_keeps_every_law(pool):
    cards = supported_cards.facts_of(supported_cards.sample(120))
    found = {facts.name: laws.check_card(compiled(facts)) for facts in cards}
    broken = [(name, wrong) for name, results in found.items() for wrong in results.values()]
    assert [(name, wrong) for name, wrong in broken if wrong] == []
    assert {name for results in found.values() for name in results} == set(laws.LAWS)


def finding(kind, wrongly):
    """A fault in what one kind of reference finds."""

    def patch(monkeypatch):
        find = references.find

        def faulty(g, ref, ctx):
            found = find(g, ref, ctx)
            return wrongly(g, ref, ctx, found) if isinstance(ref, kind) else found

        monkeypatch.setattr(references, "find", faulty)

    return patch


def setting(owner, name, fault):
    """`fault` is given the true function, and its arguments."""

    def patch(monkeypatch):
        true = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: fault(true, *given))

    return patch


def source_of(g, ctx):
    return g.objects[ctx.source]


async def declining_cancels(replace_event, g, event):
    applies = replacement.could_replace(g, event)
    return await replace_event(g, event) and not applies


def alike_triggers_once(emit, g, *given):
    emit(g, *given)
    g.pending = list({trigger.ability.text: trigger for trigger in g.pending}.values())


def draws_if_source_remains(monkeypatch):
    draw = VERBS[e.Draw]

    async def faulty(g, effect, ctx):
        if g.exists(source_of(g, ctx)):
            await draw(g, effect, ctx)

    monkeypatch.setitem(VERBS, e.Draw, faulty)


PUMP = "{1}: Creatures get +1/+1 until end of turn."
GROW = "{1}: Put a +1/+1 counter on this creature."
FAULTS = {
    "player_names": (
        "{1}: Each opponent loses 1 life.",
        finding(s.Opponents, lambda g, *_: [seat for seat in g.players if seat.name() != "A"]),
    ),
    "order": (PUMP, finding(s.All, lambda g, ref, ctx, found: found[:1])),
    "other_zones": (
        "{1}: You gain 1 life for each creature you control.",
        finding(
            s.All, lambda g, ref, ctx, found: found + [obj for obj in g.exile if obj.now.types]
        ),
    ),
    "phased_out": (
        "{1}: You gain 1 life for each creature you control.",
        finding(s.All, lambda g, ref, ctx, found: found + g.phased_out),
    ),
    "owners": (
        "{1}: Each opponent loses 1 life.",
        finding(s.Opponents, lambda g, ref, ctx, _: [g.players[1 - bool(source_of(g, ctx).owner)]]),
    ),
    "namesakes": (
        "{1}: Example and target creature each get +1/+1 until end of turn.",
        finding(s.This, lambda g, *_: [obj for obj in g.battlefield if obj.name() == "Example"]),
    ),
    "lost_abilities": (
        GROW,
        setting(characteristics, "without", lambda _, abilities, lost: abilities),
    ),
    "two_instances": (
        "At the beginning of your end step, you gain 1 life.",
        setting(triggers, "emit", alike_triggers_once),
    ),
    "declining": (
        "If you would draw a card, you may gain 1 life instead.",
        setting(replacement, "replace", declining_cancels),
    ),
    "copies": (
        "Sunburst",
        setting(Stacked, "forget_casting", lambda *_: None),
    ),
    "new_objects": (GROW, finding(s.This, lambda g, ref, ctx, _: [g.latest(ctx.source)])),
    "lost_sources": ("{1}: Draw a card.", draws_if_source_remains),
}


@pytest.mark.skipif(not engine.__file__.endswith(".py"), reason="it changes the engine")
@pytest.mark.parametrize("name", laws.LAWS)
def test_a_law_catches_a_fault_of_its_kind(name, monkeypatch):
    text, break_engine = FAULTS[name]
    card = compiled(custom_card("Example", "Creature — Elf", "{2}", text, "2/2"))
    assert laws.check_card(card, [name]) == {name: ""}
    break_engine(monkeypatch)
    wrong = laws.check_card(card, [name])[name]
    assert wrong
    assert "Error" not in wrong
