"""Whole-process time and memory of importing the pool, and of each command that looks things up.

    python benchmarks/lookups.py DATA_FOLDER [--runs 7]

The folder has AtomicCards.json.gz and MagicCompRules.txt. They are imported into a scratch store.
Each command's median is shown against its limit, and as a ratio to starting Python with Typer in
the same run. The exit status is 1 if any is over its limit. It needs a Unix.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCENARIO = """\
players:
  Alice: {battlefield: [Riku of Many Paths, 4 Mountain], hand: [Fiery Confluence]}
  Bob: {}
script:
  - {cast: Fiery Confluence, modes: [2, 2, 2]}
  - resolve: all
  - expect: {Bob: {life: 14}}
"""
LOOKUPS = [
    ["card", "Riku of Many Paths"],
    ["rule", "106.7"],
    ["search", "does a copy count as cast"],
    ["search", "my spell fizzled", "--in", "rules"],
    ["search", "reflecting pool colorless", "--in", "rulings"],
    ["search", 't:creature o:"draw a card" mv<=3 f:modern'],
    ["search", "rule:106.7 is:supported"],
    ["judge", "question.yaml"],
    ["ask", "Humility", "Opalescence"],
]
COVERAGES = [["coverage"], ["coverage", "--top", "2000"], ["coverage", "--format", "commander"]]


def measured(arguments, folder):
    """Seconds on the clock, seconds of CPU, and megabytes at most."""
    # An installed package has its bytecode, so this must not be measured without.
    env = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    env |= {"MANYPATHS_HOME": folder}
    began = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *arguments], cwd=folder, env=env, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(arguments)}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    files = [
        str(options.data.resolve() / name) for name in ("AtomicCards.json.gz", "MagicCompRules.txt")
    ]
    plan = [("data import", ["data", "import", *files], 1, (60, 1000))]
    plan += [("the engine's index, on first use", ["search", "is:supported"], 1, None)]
    plan += [(" ".join(command), command, options.runs, (0.5, 150)) for command in LOOKUPS]
    plan += [(" ".join(command), command, options.runs, (2, 150)) for command in COVERAGES]
    over = False
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "question.yaml").write_text(SCENARIO, "utf-8")
        floor = statistics.median(measured(["-c", "import typer"], folder)[1] for _ in range(7))
        print(
            f"{'':52}{'clock':>8}{'CPU':>8}{'MB':>6}{'x start':>9}  (start: {floor:.3f} s of CPU)"
        )
        for label, arguments, runs, limit in plan:
            found = [measured(["-m", "manypaths", *arguments], folder) for _ in range(runs)]
            clock, cpu, memory = map(statistics.median, zip(*found, strict=True))
            is_over = limit is not None and (clock > limit[0] or memory > limit[1])
            over |= is_over
            verdict = f"  over {limit[0]} s or {limit[1]} MB" if is_over else ""
            print(f"{label:52}{clock:8.2f}{cpu:8.2f}{memory:6.0f}{cpu / floor:9.1f}{verdict}")
    sys.exit(over)


if __name__ == "__main__":
    main()
