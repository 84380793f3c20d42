"""How the costs of copying, of workers, of a big board and of a hard payment stand.

    python benchmarks/scaling.py copy A.txt B.txt      # a mid-game copy
    python benchmarks/scaling.py workers A.txt B.txt   # two workers beside one, on the clock
    python benchmarks/scaling.py memory A.txt B.txt    # one process over many games
    python benchmarks/scaling.py tokens                # a turn with 1,000 tokens beside 100
    python benchmarks/scaling.py payment               # paying with 40 varied sources

Each prints one JSON object. The last two use cards of their own.
"""

import argparse
import json
import resource
import statistics
import time
from multiprocessing import Process

import manypaths as mp
from manypaths.catalog.pool import compiled, custom_card
from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director
from manypaths.engine.continuous import layers
from manypaths.engine.driver import Driver
from manypaths.engine.mana import payment
from manypaths.engine.mana.bill import Bill
from manypaths.engine.turn import pregame, steps
from manypaths.model.mana import parse_cost
from manypaths.workers import is_compiled

ANTHEM = "Creatures you control get +1/+1."
TRIGGERS = {
    "life": "Whenever a creature you control enters, you gain 1 life.",
    "damage": "Whenever a creature you control attacks, this enchantment deals 1 damage to each"
    " opponent.",
    "pump": "Whenever a creature you control attacks, it gets +1/+0 until end of turn.",
    "counter": "Whenever a creature you control enters, put a +1/+1 counter on it.",
}
SOURCES = [
    (3, "Land — Forest", ""),
    (3, "Land — Island", ""),
    (3, "Land — Mountain Plains", ""),
    (3, "Land — Swamp", ""),
    (4, "Land", "{T}: Add one mana of any type that a land you control could produce."),
    (2, "Land", "{T}: Add one mana of any color that a land an opponent controls could produce."),
    (2, "Land", "{T}: Add {C}.\n{G/U}, {T}: Add {G}{G}, {G}{U}, or {U}{U}."),
    (2, "Land", "{T}: Add {C}.\n{W/B}, {T}: Add {W}{W}, {W}{B}, or {B}{B}."),
    (2, "Land", "{1}, {T}: Add {B}{R}."),
    (3, "Land", "{T}: Add {C}.\n{T}: Add {U} or {R}. This land deals 1 damage to you."),
    (2, "Land", "{T}: Add {G}{W}."),
    (2, "Artifact", "{T}: Add {C}{C}."),
    (2, "Artifact", "{1}, {T}: Add {W}{U}."),
    (2, "Artifact", "{T}, Sacrifice this artifact: Add one mana of any color."),
    (3, "Creature — Elf", "{T}: Add one mana of any color."),
    (2, "Creature — Elf", "{T}: Add {G} for each Elf you control."),
]
DOUBLERS = [
    "If you tap a permanent for mana, it produces twice as much of that mana instead.",
    "Whenever you tap a land for mana, add one mana of any type that land produced.",
]
COSTS = ["{1}{G}", "{2}{U}{U}", "{W}{U}{B}{R}{G}", "{4}{B}{B}{B}", "{8}{R}{R}{W}{W}", "{20}{G}{U}"]


def put(g, kind, text, zone="battlefield", seat=0, cost=""):
    facts = custom_card(f"Card {len(g.objects)}", kind, cost, text, "1/1" * ("Creature" in kind))
    pregame.add_card(g, compiled(facts), seat, zone).sick = False


def timed(work, times=1):
    began = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - began) / times


def copy(decks):
    """At the first priority of turn 10, in each of 40 games."""
    found = []
    for seed in range(40):
        game, bot = mp.Game(decks, seed), mp.RandomBot(seed)
        while not game.is_over and (game.turn < 10 or game.decision.kind != "priority"):
            game.choose(bot.choose(None, game.decision))
        found += [] if game.is_over else [1e6 * timed(game.copy, 500)]
    return {"median_microseconds": statistics.median(found), "most": max(found)}


def workers(decks):
    """Two processes that each play half of the games, unconnected, show what the machine allows."""

    def apart():
        pair = [Process(target=mp.simulate, args=(decks, 5_000, seed)) for seed in (0, 1)]
        for process in pair:
            process.start()
        for process in pair:
            process.join()

    ways = {
        "one": lambda: mp.simulate(decks, 10_000),
        "two": lambda: mp.simulate(decks, 10_000, jobs=2),
        "apart": apart,
    }
    seconds = dict.fromkeys(ways, 0.0)
    for way in [*ways, *reversed(ways)] * 5:  # a shared machine's speed drifts
        began = time.perf_counter()
        ways[way]()
        seconds[way] += time.perf_counter() - began
    ratios = {f"{way}_over_one": seconds["one"] / seconds[way] for way in ("two", "apart")}
    return {**ratios, "seconds": seconds}


def memory(decks):
    peaks = {}
    for tenth in range(1, 11):
        mp.simulate(decks, 10_000, seed=tenth)
        peaks[10_000 * tenth] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {"peak_megabytes_by_games": peaks}


def token_turn(count, trigger):
    """A spell makes tokens with haste, and they all attack. The last option is always taken."""
    g = pregame.empty_game(["A", "B"], 0, False)
    g.players[1].life, g.tracing, g.turn_limit = 10**6, False, 1
    put(g, "Enchantment", ANTHEM)
    put(g, "Enchantment", trigger)
    text = f"Create {count} 1/1 red Goblin creature tokens with haste."
    put(g, "Sorcery", text, "hand", cost="{0}")
    layers.refresh(g)
    steps.start_at(g, "main1")
    g.step, g.priority = g.upcoming.pop(), 0

    def play():
        running = Driver(g, [], [])
        while running.decision is not None:
            running.answer(len(running.decision.options) - 1)

    seconds = timed(play)
    assert g.players[1].life <= 10**6 - 2 * count
    return seconds


def tokens(_):
    report = {}
    for name, trigger in TRIGGERS.items():
        runs = [(token_turn(100, trigger), token_turn(1000, trigger)) for _ in range(7)]
        few, many = map(statistics.median, zip(*runs, strict=True))
        report[name] = {"ms_for_100": 1e3 * few, "ms_for_1000": 1e3 * many, "ratio": many / few}
    return report


def payment_time(table, cost):
    """Planning and paying, on a copy that has worked nothing out."""
    g, bill = table.fork(), Bill(0)
    g.director = Director()
    bill.add(parse_cost(cost))

    def pay():
        asking.finish(payment.pay(g, bill, payment.make_plan(payment.Supply(g, 0), bill, 0, None)))

    return timed(pay)


def payments(_):
    g = pregame.empty_game(["A", "B"], 0, False)
    g.step, g.turn = "main1", 1
    for count, kind, text in SOURCES:
        for _ in range(count):
            put(g, kind, text)
    assert len(g.battlefield) == 40
    for text in DOUBLERS:
        put(g, "Enchantment", text)
    put(g, "Land — Swamp Island", "", seat=1)
    layers.refresh(g)
    medians = {cost: statistics.median(payment_time(g, cost) for _ in range(9)) for cost in COSTS}
    return {"median_ms_by_cost": {cost: 1e3 * seconds for cost, seconds in medians.items()}}


MEASURES = {
    "copy": copy, "workers": workers, "memory": memory, "tokens": tokens, "payment": payments,
}  # fmt: skip


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=MEASURES)
    parser.add_argument("decks", nargs="*", default=["builtin:grove", "builtin:forge"])
    args = parser.parse_args()
    report = MEASURES[args.what]([mp.Deck.load(name) for name in args.decks])
    print(json.dumps({"compiled": is_compiled(), **report}, indent=2))


if __name__ == "__main__":
    main()
