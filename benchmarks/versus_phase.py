"""Time manypaths beside phase.rs, on the same decks, with the same policy, in one run.

    pip install . phase-python==0.103.0
    python benchmarks/versus_phase.py AtomicCards.json.gz A.txt B.txt

Prints one JSON object. The two engines take turns in several rounds, so that both meet the same
load. Times are CPU time on one core; compiling the cards is not timed, and setting up a game is.
"""

import argparse
import json
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import phase_player

import manypaths as mp
from manypaths.catalog.pool import Pool
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store
from manypaths.lab.simulation import SimResult

ROUNDS = 5
MEANS = ("mean_turns", "mean_plays", "mean_decisions")


def load_decks(cards, paths):
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        import_files(store, [cards])
        return [mp.Deck.load(path, Pool(store)) for path in paths]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cards", type=Path, help="AtomicCards.json.gz")
    parser.add_argument("decks", type=Path, nargs="+", help="one decklist for each player")
    parser.add_argument("--games", type=int, default=10_000, help="for manypaths")
    parser.add_argument("--peer-games", type=int, default=60, help="for phase.rs")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if len(args.decks) < 2 or min(args.games, args.peer_games) < ROUNDS:
        parser.error(f"give at least two decks, and at least {ROUNDS} games for each engine")

    decks = load_decks(args.cards, args.decks)
    peer = phase_player.Table(args.cards, decks)
    ours, theirs = SimResult([0] * len(decks)), []
    for number in range(ROUNDS):
        ours.add(mp.simulate(decks, args.games // ROUNDS, args.seed + number))
        theirs += [
            peer.play(args.seed + len(theirs) + offset)
            for offset in range(args.peer_games // ROUNDS)
        ]

    own = {key: value for key, value in ours.to_json().items() if key not in ("seats", "lengths")}
    own["games_per_cpu_second"] = (own["games"] - own["errors"]) / own["cpu_seconds"]
    other = phase_player.summarise(theirs)
    for side in (own, other):
        for what in ("turns", "decisions"):
            rate = side[f"mean_{what}"] * side["games"] / side["cpu_seconds"]
            side[f"{what}_per_cpu_second"] = rate
    report = {
        "decks": [deck.name for deck in decks],
        "manypaths": own,
        f"phase-python {version('phase-python')}": other,
        "times_as_many_games": own["games_per_cpu_second"] / other["games_per_cpu_second"],
        "ratio_of_means": {key: own[key] / other[key] for key in MEANS},
    }
    print(json.dumps(report, indent=2))
    if not own["compiled"]:
        print(
            "note: this is the pure Python core; install without -e to compile it", file=sys.stderr
        )


if __name__ == "__main__":
    try:
        main()
    except mp.ManypathsError as error:
        sys.exit(f"error: {error}")
