"""How often a search of the rules has a right one among its first five results.

    python benchmarks/rule_search.py [--misses PART]

It needs the rulebook of docs/data.md imported. The questions are in tests/fixtures/questions.tsv,
each with its part and the rules that answer it; a result counts only if it has one of those very
numbers. The baseline is SQLite's BM25 over the same rules, with Porter stemming.
"""

import argparse
import re
import sqlite3
from pathlib import Path

from manypaths.catalog.search import search
from manypaths.catalog.store import Store

QUESTIONS = Path(__file__).parent.parent / "tests" / "fixtures" / "questions.tsv"


def questions():
    """The questions and their right answers, by part."""
    parts = {}
    for line in QUESTIONS.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            part, question, numbers = line.split("\t")
            parts.setdefault(part, []).append((question, set(numbers.split())))
    return parts


def ours(question):
    return [hit.id for hit in search(question, "rules", 5).hits]


def plain_bm25():
    db = sqlite3.connect(":memory:")
    db.execute("CREATE VIRTUAL TABLE rules USING fts5 (number UNINDEXED, text, tokenize = porter)")
    db.executemany(
        "INSERT INTO rules VALUES (?, ?)", Store().rows("SELECT number, text FROM rules")
    )

    def top_five(question):
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question))
        query = "SELECT number FROM rules WHERE rules MATCH ? ORDER BY rank LIMIT 5"
        return [number for (number,) in db.execute(query, (words,))]

    return top_five


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--misses", metavar="PART", help="show them; that part is then tuned on")
    shown = parser.parse_args().misses
    baseline = plain_bm25()
    for part, asked in questions().items():
        found = [(question, right, ours(question)) for question, right in asked]
        five = sum(bool(right & set(top)) for _, right, top in found)
        first = sum(bool(right & set(top[:1])) for _, right, top in found)
        plain = sum(bool(right & set(baseline(question))) for question, right in asked)
        print(f"{part}: {five} of {len(asked)} in the top five, {first} first; plain BM25 {plain}")
        for question, right, top in found if part == shown else ():
            if not right & set(top):
                print(f"  {question}: wanted {' '.join(sorted(right))}, got {' '.join(top)}")


if __name__ == "__main__":
    main()
