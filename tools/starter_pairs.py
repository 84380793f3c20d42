"""Play every pair of some decks, mirror matches too, and print a line of totals for each.

    python tools/starter_pairs.py --games 1000 decks/m19-*.txt decks/anb-*.txt decks/gs1-*.txt

The output has no timings, so runs of two builds can be compared with diff. The exit status is 1 if
any game met an engine error.
"""

import argparse
import sys
from itertools import combinations_with_replacement

import manypaths as mp

FIGURES = ("wins", "draws", "capped", "errors", "mean_turns", "mean_decisions", "mean_plays")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("decks", nargs="+")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    errors = 0
    decks = [mp.Deck.load(path) for path in sorted(args.decks)]
    for pair in combinations_with_replacement(decks, 2):
        result = mp.simulate(pair, args.games, args.seed, jobs=args.jobs).to_json()
        print(
            pair[0].name,
            pair[1].name,
            {key: result[key] for key in FIGURES},
            *result["error_reports"][:3],
        )
        errors += result["errors"]
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
