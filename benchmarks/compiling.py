"""Time compiling the whole pool, and a part of it beside phase.rs, in one run.

    pip install . phase-python==0.103.0
    python benchmarks/compiling.py AtomicCards.json.gz [--every 10]

It needs the same cards imported, and prints one JSON object of CPU times.
"""

import argparse
import json
import time
from pathlib import Path

import phase_player

from manypaths.catalog.pool import why_unsupported
from manypaths.catalog.store import Store
from manypaths.cli.startup import hasten
from manypaths.workers import is_compiled


def timed(cards):
    began = time.process_time()
    return sum(why_unsupported(card) is None for card in cards), time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cards", type=Path, help="AtomicCards.json.gz")
    parser.add_argument("--every", type=int, default=10, help="the peer gets one card in so many")
    args = parser.parse_args()
    hasten()  # as every command does
    cards = list(Store().cards())
    part = cards[:: args.every]
    with phase_player.compiling(args.cards, [card.name for card in part]) as (_, theirs):
        supported, ours = timed(part)
    more, rest = timed([card for place, card in enumerate(cards) if place % args.every])
    report = {
        "compiled": is_compiled(),
        "whole_pool": {"cards": len(cards), "supported": supported + more, "seconds": ours + rest},
        "part": {"cards": len(part), "seconds": ours, "peer": theirs, "ratio": ours / theirs},
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
