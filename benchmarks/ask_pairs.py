"""How often one of `ask`'s first three situations has the rule that decides a well-known pair.

    python benchmarks/ask_pairs.py [--part PART] [--show]

The pairs are in tests/fixtures/pairs.tsv, and only their names are asked. A situation counts only
if it has one of those very numbers, and its scenario passes the judge. A pair with an unsupported
card is a miss. It needs imported cards and rules.
"""

import argparse
import statistics
import time
from pathlib import Path

import manypaths
from manypaths.scenarios.judging import judge_text

PAIRS = Path(__file__).parent.parent / "tests" / "fixtures" / "pairs.tsv"


def pairs():
    """The two names and the deciding rules of each pair, by part."""
    parts = {}
    for line in PAIRS.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            part, one, other, numbers, _ = line.split("\t")
            parts.setdefault(part, []).append((one, other, set(numbers.split())))
    return parts


def is_decided(answer, right):
    return any(
        right & set(situation.rules) and judge_text(situation.scenario)[0].status == "passed"
        for situation in answer.situations[:3]
    )


def measure(part, asked, shows):
    decided, seconds = 0, []
    for one, other, right in asked:
        began = time.process_time()
        answer = manypaths.ask(one, other)
        seconds.append(time.process_time() - began)
        decided += (is_hit := is_decided(answer, right))
        if shows:
            print(f"{'hit' if is_hit else 'MISS'}: {one} and {other}", *answer.notes)
            for situation in answer.situations:
                print(f"  {situation.title}\n    {situation.answer} {situation.rules}")
    print(
        f"{part}: {decided} of {len(asked)}; CPU seconds: median {statistics.median(seconds):.2f},"
        f" most {max(seconds):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--part", choices=("tuned on", "held out"))
    parser.add_argument("--show", action="store_true", help="print the answers")
    args = parser.parse_args()
    for part, asked in pairs().items():
        if args.part in (None, part):
            measure(part, asked, args.show)


if __name__ == "__main__":
    main()
