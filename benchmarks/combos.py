"""How many known two-card combos `combo` finds, and whether each claim replays.

    python benchmarks/combos.py FILE [--half tuning|held-out|both] [--seconds 10] [--sample N]

FILE is gzipped JSON Lines from Commander Spellbook, each with `id`, `cards`, `prerequisites` and
`results`. Those count that have no prerequisites, and give a win or something infinite. `combo` is
given only the names. The halves go by a hash of the id, and only the tuning half's misses are
listed. Time is CPU time, so that a busy machine changes nothing.
"""

import argparse
import gzip
import hashlib
import json
import random
import re
import time
from collections import Counter

import manypaths as mp
from manypaths.cli import startup
from manypaths.scenarios.judging import judge_text

COUNTS = re.compile(r"Infinite|Win the game|.* loses the game")
HALVES = ("tuning", "held-out")


def half_of(combo):
    return HALVES[hashlib.sha256(combo["id"].encode()).digest()[0] % 2]


def eligible(path):
    with gzip.open(path) as lines:
        combos = [json.loads(line) for line in lines]
    return [
        entry
        for entry in combos
        if not entry["prerequisites"] and any(map(COUNTS.match, entry["results"]))
    ]


def outcome(names, seconds):
    try:
        result = mp.combo(names, seconds, clock=time.process_time)
    except mp.UnsupportedCard:
        return "unsupported"
    if not result.found:
        return "missed"
    replays = all(judge_text(line.scenario)[0].status == "passed" for line in result.lines)
    return "found" if replays else "false"


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("file")
    parser.add_argument("--half", choices=[*HALVES, "both"], default="held-out")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--sample", type=int, help="try only so many, picked with a fixed seed")
    args = parser.parse_args()
    startup.hasten()  # as the commands do
    combos = [entry for entry in eligible(args.file) if args.half in (half_of(entry), "both")]
    if args.sample:
        combos = random.Random(0).sample(combos, args.sample)
    counts, times = Counter(), []
    for combo in combos:
        names, began = [card["name"] for card in combo["cards"]], time.process_time()
        result = outcome(names, args.seconds)
        counts[result] += 1
        if result == "found":
            times.append(time.process_time() - began)
        elif result != "unsupported" and half_of(combo) == "tuning":
            print(f"{result}: {' + '.join(names)}", flush=True)
    found, supported = counts["found"], len(combos) - counts["unsupported"]
    print(f"found {found} of {len(combos)} ({found / len(combos):.1%})")
    print(f"of those with supported cards, {found} of {supported} ({found / supported:.1%})")
    print(f"claims that do not replay: {counts['false']}")
    print(f"median time to find one: {sorted(times)[len(times) // 2]:.2f} s")


if __name__ == "__main__":
    main()
