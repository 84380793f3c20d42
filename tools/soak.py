"""Play random games, and report each one that crashes, hangs or breaks an invariant.

    python tools/soak.py --seeds 0:1000 --checks     random decks of all the supported cards
    python tools/soak.py --seeds 0:200 decks/*.txt   each list against the others, at every seed
    python tools/soak.py --bot heuristic --bot search:8     these bots, taking the seats in turn

A seed fixes the table, the decks and the game, so a run can be cut into ranges. It needs imported
cards. The exit status is 1 if any game went wrong; one that ends at a stated bound has not.
"""

import argparse
import gc
import random
import sys
import time
from functools import cache
from pathlib import Path

import manypaths as mp
from manypaths.catalog.pool import Pool, face_of_any_card
from manypaths.engine import driver
from manypaths.engine.errors import BoundError
from manypaths.engine.turn import pregame
from manypaths.game.game import sideboard_of
from manypaths.lab.bot_loading import seats_for
from manypaths.lab.playout import MAX_DECISIONS_IN_A_TURN
from manypaths.model import terms
from manypaths.model.types import BASIC_LAND_TYPES
from manypaths.oracle.compiler import compile_card

from checking import invariants, supported_cards
from checking.failures import cpu_limit, describe

TABLE_SIZES = (2, 2, 2, 2, 2, 2, 2, 2, 3, 4)
TURNS_EACH = 20
PATIENCE = 150  # decisions in a turn, after which players only pass: many abilities are free
SECONDS = 60  # of CPU time, after which a game is taken to hang
CHECKED = 10  # times as long with the checks, which make a game some 30 times slower


@cache
def card(name):
    return compile_card(Pool().facts(name))


@cache
def cards_by_kind():
    """The supported cards' names, by whether they are lands and by color identity."""
    names, found = set(supported_cards.names()), {}
    for facts in Pool().store.cards():
        if facts.name in names:
            key = ("Land" in facts.faces[0].type_line, frozenset(facts.identity or ""))
            found.setdefault(key, []).append(facts.name)
    return {key: sorted(names) for key, names in found.items()}


@cache
def within(lands, colors):
    keys = sorted(
        (sorted(kind[1]), kind)
        for kind in cards_by_kind()
        if kind[0] == lands and kind[1] <= colors
    )
    return [name for _, key in keys for name in cards_by_kind()[key]]


def random_deck(rng):
    """Twelve spells, three times each, and lands of their colors."""
    colors = frozenset(rng.sample("WUBRG", rng.choice((1, 2, 2, 2, 3, 3, 5))))
    basics = [
        name for letter, name in zip("WUBRG", BASIC_LAND_TYPES, strict=True) if letter in colors
    ]
    names = rng.sample(within(False, colors), 12) * 3 + rng.sample(within(True, colors), 2) * 2
    return [card(name) for name in names + (basics * 22)[:22]], [], []


@cache
def listed(path):
    deck = mp.Deck.load(path)
    return deck.cards(deck.main), deck.cards(deck.commander), sideboard_of(deck, False)


def tables(seed, paths):
    """Each table for a seed, with a name for it."""
    rng = random.Random(seed)
    if not paths:
        yield "", [random_deck(rng) for _ in range(rng.choice(TABLE_SIZES))]
    for path in paths:
        alike = [file for file in paths if bool(listed(file)[1]) == bool(listed(path)[1])]
        seated = [path, *rng.choices(alike, k=3 if listed(path)[1] else 1)]
        yield " ".join(Path(file).stem for file in seated), [listed(file) for file in seated]


def play(decks, seed, checks, played, bots=("random",)):
    mains, commanders, sideboards = map(list, zip(*decks, strict=True))
    names = [f"P{seat}" for seat in range(len(decks))]
    g = pregame.new_game(names, mains, commanders, seed, seed % len(decks), sideboards)
    g.lookup = face_of_any_card
    g.turn_limit, g.tracing = TURNS_EACH * len(decks), checks
    seats = seats_for([bots[(seed + seat) % len(bots)] for seat in range(len(decks))], seed)
    is_copied = checks or any(seat.copies for seat in seats)
    running = driver.start(g) if is_copied else driver.Driver(g, [], [])
    watch = invariants.Watch(running, seed) if checks else None
    turn = began = 0
    while running.decision is not None and len(running.log) - began < MAX_DECISIONS_IN_A_TURN:
        if running.state.turn != turn:
            turn, began = running.state.turn, len(running.log)
        decision = running.decision
        is_weary = len(running.log) - began > PATIENCE and decision.kind == "priority"
        place = 0 if is_weary else seats[decision.player].place(running, decision)
        (watch or running).answer(place)
    used = [obj for obj in running.state.objects if obj.zone in (terms.STACK, terms.BATTLEFIELD)]
    played.update(obj.card.name for obj in used if obj.card is not None)


def soak(seeds, paths=(), checks=False, seconds=SECONDS, bots=("random",)):
    """The count of games, the names of the cards played, and a report of each failure."""
    games, played, failures = 0, set(), []
    for seed in seeds:
        if seed > seeds[0] and (seed - seeds[0]) % (50 if paths or checks else 2000) == 0:
            print(f"done up to seed {seed}, in {time.process_time():.0f} CPU-seconds", flush=True)
        for name, decks in tables(seed, paths):
            games += 1
            if games % 50 == 1:
                gc.collect()
                gc.freeze()  # compiled cards pile up, and need not be looked through again
            try:
                with cpu_limit(seconds * (CHECKED if checks else 1)):
                    play(decks, seed, checks, played, bots)
            except BoundError as error:
                print(f"seed {seed} {name}: ended at a bound: {error}", flush=True)
            except Exception as error:
                failures.append(f"seed {seed} {name}: {describe(error)}")
                print(failures[-1], flush=True)
    return games, played, failures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--seeds", default="0:100", help="FIRST:END, the end left out")
    parser.add_argument("--checks", action="store_true", help="check invariants at each decision")
    parser.add_argument("--bot", action="append", help="who plays, if not random; repeatable")
    parser.add_argument("--played", type=Path, help="keep the names of the cards played here")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="a game's CPU time at most")
    args = parser.parse_args()
    seeds = range(*map(int, args.seeds.split(":")))
    bots = args.bot or ["random"]
    games, played, failures = soak(seeds, args.decks, args.checks, args.seconds, bots)
    if args.played is not None:
        played |= set(args.played.read_text("utf-8").splitlines() if args.played.exists() else ())
        args.played.write_text("".join(f"{name}\n" for name in sorted(played)), "utf-8")
    print(f"{games} games, {len(failures)} went wrong, {len(played)} different cards played")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
