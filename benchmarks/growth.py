"""How paying, blocking and ordering triggers grow on a board of ten times the usual size.

    python benchmarks/growth.py

It prints one JSON object. For each job, `time_ratio` is the time on the large board over that on
the usual one, and `size_ratio` is the same for what any method must look at: the sources of mana,
the pairs of an attacker and a blocker, or the triggers. It uses cards of its own.
"""

import json
import statistics
import time

from manypaths.catalog.pool import compiled, custom_card
from manypaths.engine.choices import asking
from manypaths.engine.combat import block
from manypaths.engine.continuous import layers
from manypaths.engine.events import zones
from manypaths.engine.mana import payment
from manypaths.engine.mana.bill import Bill
from manypaths.engine.stack import triggered
from manypaths.engine.turn import pregame
from manypaths.model.mana import parse_cost
from manypaths.workers import is_compiled

BEAST = "Creature — Beast"
LANDS = [(2, "Land — Forest", ""), (2, "Land — Island", ""), (2, "Land — Mountain Plains", "")]
CONVERTERS = [
    (1, "Land", "{T}: Add {C}.\n{G/U}, {T}: Add {G}{G}, {G}{U}, or {U}{U}."),
    (1, "Land", "{T}: Add {C}.\n{R/W}, {T}: Add {R}{R}, {R}{W}, or {W}{W}."),
    (1, "Artifact", "{1}, {T}: Add {W}{U}."),
    (1, "Artifact", "{1}, {T}: Add {B}{R}."),
]
ATTACKERS = [
    (1, BEAST, "Menace\nAll creatures able to block this creature do so."),
    (2, BEAST, "Menace\nThis creature must be blocked if able."),
    (2, BEAST, "Flying, menace"),
]
BLOCKERS = [
    (2, BEAST, ""),
    (2, BEAST, "This creature blocks each combat if able."),
    (1, BEAST, "Reach"),
]
WATCHERS = [
    (1, "Enchantment", "Whenever a creature dies, you gain 1 life."),
    (1, "Enchantment", "Whenever a creature dies, target opponent loses 1 life."),
    (1, "Enchantment", "Whenever a creature dies, you gain life equal to its toughness."),
]


def position():
    g = pregame.empty_game(["A", "B"], 0, False)
    g.step, g.turn, g.tracing = "main1", 1, False
    return g


def put(g, seat, entries, scale):
    placed = []
    for count, kind, text in entries:
        card = compiled(
            custom_card(f"Card {len(g.objects)}", kind, "", text, "1/1" * (kind == BEAST))
        )
        placed += [pregame.add_card(g, card, seat, "battlefield") for _ in range(count * scale)]
    layers.refresh(g)
    return placed


def take_last_options(work):
    try:
        decision = work.send(None)
        while True:
            decision = work.send(len(decision.options) - 1)
    except StopIteration:
        pass


def paying(scale):
    """A cost that takes every source, of which four in ten cost mana themselves."""
    g, bill = position(), Bill(0)
    sources = put(g, 0, LANDS + CONVERTERS, scale)
    bill.add(parse_cost(f"{{{len(sources) - 3}}}{{B}}{{G}}{{G}}"))

    def work(fork):
        plan = payment.make_plan(payment.Supply(fork, 0), bill, 0, None)
        asking.finish(payment.pay(fork, bill, plan))
        assert all(source.tapped for source in fork.battlefield)

    return g, work, len(sources)


def blocking(scale):
    """A declaration, creature by creature, under requirements and menace."""
    g = position()
    attackers, blockers = put(g, 0, ATTACKERS, scale), put(g, 1, BLOCKERS, scale)
    for attacker in attackers:
        attacker.attacking = 1

    def work(fork):
        take_last_options(block.declare(fork))
        assert all(fork.objects[blocker.id].blocking for blocker in blockers)

    return g, work, len(attackers) * len(blockers)


def ordering(scale):
    """Three abilities trigger for each of the creatures that die together."""
    g = position()
    put(g, 0, WATCHERS, 1)
    asking.finish(zones.move_all(g, put(g, 0, [(10, BEAST, "")], scale), "graveyard"))

    def work(fork):
        take_last_options(triggered.stack_pending(fork))
        assert len(fork.stack) == len(g.pending)

    return g, work, len(g.pending)


def seconds(g, work):
    fork = g.fork()
    began = time.process_time()
    work(fork)
    return time.process_time() - began


def growth(job):
    *usual, usual_size = job(1)
    *large, large_size = job(10)
    runs = [(seconds(*usual), seconds(*large)) for _ in range(7)]
    few, many = map(statistics.median, zip(*runs, strict=True))
    return {
        "usual_ms": round(1e3 * few, 2),
        "large_ms": round(1e3 * many, 2),
        "time_ratio": round(many / few, 1),
        "size_ratio": large_size / usual_size,
    }


if __name__ == "__main__":
    report = {job.__name__: growth(job) for job in (paying, blocking, ordering)}
    print(json.dumps({"compiled": is_compiled(), **report}, indent=2))
