"""Change one field of a saved game at random, and see that it is refused or plays on.

    python tools/fuzz_saves.py [--seeds 0:1000] [DECK DECK ...]

Each seed picks a moment of a random game between the decks (by default the built-in ones), and a
field. Loading may raise a `ManypathsError`, and play an `EngineError`; anything else is reported,
and the exit status is then 1. Run it on the compiled core too, which checks types as it runs.
"""

import argparse
import copy
import json
import random
import sys
from collections import Counter, defaultdict
from functools import cache

import manypaths as mp

from checking.failures import cpu_limit, describe

MOMENTS = 10  # different games that are saved
DECISIONS = 40  # that are played after loading
ODD = (None, True, -1, 0, 1, 7, -5, 10**6, 10**30, 1.5, "", "hand", "x", [], [0], [[]], ["x"], {})


@cache
def saved_game(decks, seed):
    """From the later part of a game, while something is on the stack."""
    game, bot = mp.Game([mp.Deck.load(deck) for deck in decks], seed), mp.RandomBot(seed)
    while not game.is_over:
        view = game.view(game.decision.player)
        if game.turn > 5 + seed and view.stack:
            break
        game.choose(bot.choose(view, game.decision))
    return game.to_json()


def gather(data, name, places):
    """Add each place in some data to `places`, under the name of its field."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        inner = f"{name}[]" if isinstance(data, list) else f"{data.get('@', name)}.{key}"
        places[inner].append((data, key))
        if isinstance(value, (dict, list)):
            gather(value, inner, places)


def damaged(saved, rng):
    """The save with one change, and that change in words. Rare fields are picked as often."""
    data, places = json.loads(saved), defaultdict(list)
    part = rng.choice([data["checkpoint"], data["checkpoint"], data])
    gather(part, "", places)
    name = rng.choice(sorted(places))
    holder, key = rng.choice(places[name])
    if rng.random() < 0.15:
        del holder[key]
        return json.dumps(data), f"{name} is taken out"
    other_holder, other_key = rng.choice(places[name])
    value = rng.choice(ODD) if rng.random() < 0.7 else other_holder[other_key]
    holder[key] = copy.deepcopy(value)
    return json.dumps(data), f"{name} = {json.dumps(holder[key])[:60]}"


def outcome(saved, seed):
    try:
        game = mp.Game.from_json(saved)
    except mp.ManypathsError:
        return "refused"
    bot = mp.HeuristicBot() if seed % 4 == 0 else mp.RandomBot(seed)
    str(game), game.key(), game.view(0).to_json()
    try:
        for _ in range(DECISIONS):
            if not game.is_over:
                game.choose(bot.choose(game.view(game.decision.player), game.decision))
    except mp.EngineError:
        return "stopped"
    game.to_json()
    return "played on"


def fuzz(seeds, decks=("builtin:grove", "builtin:forge"), moments=MOMENTS):
    """How many had each outcome, and a report of each failure."""
    outcomes, failures = Counter(), []
    for seed in seeds:
        saved, change = damaged(saved_game(tuple(decks), seed % moments), random.Random(seed))
        try:
            with cpu_limit(20):
                outcomes[outcome(saved, seed)] += 1
        except Exception as error:
            failures.append(f"seed {seed}, {change}: {describe(error)}")
            print(failures[-1], flush=True)
    return outcomes, failures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("decks", nargs="*", default=["builtin:grove", "builtin:forge"])
    parser.add_argument("--seeds", default="0:1000", help="FIRST:END, the end left out")
    args = parser.parse_args()
    outcomes, failures = fuzz(range(*map(int, args.seeds.split(":"))), args.decks)
    print(f"{dict(outcomes)}; {len(failures)} went wrong")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
