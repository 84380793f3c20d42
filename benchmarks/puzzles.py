"""How many of Forge's "win this turn" puzzles `solve` solves, with a line that the judge passes.

    python benchmarks/puzzles.py PATH... [--seconds 60]

A path is a .pzl file, or a folder of them. Time is CPU time, so a busy machine changes nothing.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import manypaths as mp
from manypaths.cli import startup
from manypaths.scenarios.judging import judge_text


def outcome(path, seconds):
    try:
        solution = mp.solve(path, seconds, clock=time.process_time)
    except mp.UnsupportedCard:
        return "unsupported card"
    except mp.BadInput:
        return "not read"
    if not solution.solved:
        return "no win" if solution.complete else "not solved"
    return "solved" if judge_text(solution.scenario)[0].status == "passed" else "false"


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=60)
    args = parser.parse_args()
    startup.hasten()  # as the commands do
    files = [puzzle for path in args.paths for puzzle in (sorted(path.glob("*.pzl")) or [path])]
    counts = Counter()
    for file in files:
        began = time.process_time()
        result = outcome(file, args.seconds)
        counts[result] += 1
        print(f"{file.stem:12} {result:18} {time.process_time() - began:5.1f} s", flush=True)
    print(f"of {len(files)}: " + ", ".join(f"{n} {result}" for result, n in counts.most_common()))


if __name__ == "__main__":
    main()
