"""How often `ask` has a rule that answers a player's question among its first five.

    python benchmarks/ask_questions.py QUESTIONS [--part PART] [--misses]

QUESTIONS is a file of gzipped JSON Lines, each with an `id` and a `question`: the collection from
Cranial Insertion that docs/ask.md describes. tests/fixtures/answers.tsv has the rules that answer
some of them. A result counts only if it has one of those very numbers. The baseline is `search`.
It needs imported cards and rules.
"""

import argparse
import gzip
import hashlib
import json
import statistics
import time
from pathlib import Path

import manypaths
from manypaths.catalog.search import MAX_QUERY, search

LABELS = Path(__file__).parent.parent / "tests" / "fixtures" / "answers.tsv"


def digest(question):
    return hashlib.sha256(question["id"].encode()).hexdigest()[:12]


def labelled(path):
    """The questions that some rule answers, with those rules, by part."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        questions = {
            digest(entry): entry["question"][:MAX_QUERY] for entry in map(json.loads, file)
        }
    parts = {}
    for line in LABELS.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            part, key, numbers = line.split("\t")
            if numbers != "-":
                parts.setdefault(part, []).append((questions[key], set(numbers.split())))
    return parts


def measure(part, asked, shows_misses):
    five = first = searched = played = 0
    seconds = []
    for question, right in asked:
        began = time.process_time()
        answer = manypaths.ask(question)
        seconds.append(time.process_time() - began)
        five += bool(right & set(answer.rules[:5]))
        first += bool(right & set(answer.rules[:1]))
        played += bool(answer.situations)
        searched += bool(right & {hit.id for hit in search(question, "rules", 5).hits})
        if shows_misses and not right & set(answer.rules[:5]):
            print(f"  {question}\n    wanted {sorted(right)}, got {answer.rules[:5]}")
    print(
        f"{part}: {five} of {len(asked)} in the top five, {first} first; search has {searched} in"
        f" its top five; {played} have a situation; CPU seconds: median"
        f" {statistics.median(seconds):.2f}, most {max(seconds):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("questions", type=Path)
    parser.add_argument("--part", choices=("tuned on", "held out"))
    parser.add_argument("--misses", action="store_true", help="show those of the part tuned on")
    args = parser.parse_args()
    for part, asked in labelled(args.questions).items():
        if args.part in (None, part):
            measure(part, asked, args.misses and part == "tuned on")


if __name__ == "__main__":
    main()
