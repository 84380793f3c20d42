"""How often `ask` plays a quiz question as it was asked, and has the rule that decides it.

    python benchmarks/ask_quiz.py [--part PART] [--show]

The questions are in tests/fixtures/quiz.tsv, in the form "Alice controls X and casts Y. What
happens?". A rule counts only if it is one of those very numbers. It needs imported cards and rules.
"""

import argparse
from pathlib import Path

import manypaths

QUIZ = Path(__file__).parent.parent / "tests" / "fixtures" / "quiz.tsv"


def questions():
    """Each question with its deciding rules, by part."""
    parts = {}
    for line in QUIZ.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            part, numbers, question = line.split("\t")
            parts.setdefault(part, []).append((question, set(numbers.split())))
    return parts


def measure(part, asked, shows):
    told = cited = five = 0
    for question, right in asked:
        answer = manypaths.ask(question)
        told += any(situation.as_asked for situation in answer.situations)
        cited += any(right & set(situation.rules) for situation in answer.situations)
        five += bool(right & set(answer.rules[:5]))
        if shows:
            print(question, *answer.notes)
            for situation in answer.situations:
                print(f"  {situation.title}\n    {situation.answer} {situation.rules}")
    print(
        f"{part}: of {len(asked)}, {told} were played as asked, {cited} have a deciding rule in a"
        f" situation, and {five} in the top five"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--part", choices=("tuned on", "held out"))
    parser.add_argument("--show", action="store_true", help="print the answers")
    args = parser.parse_args()
    for part, asked in questions().items():
        if args.part in (None, part):
            measure(part, asked, args.show)


if __name__ == "__main__":
    main()
