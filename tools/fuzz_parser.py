"""Give the compiler nonsense, huge, deeply nested and recombined text. It must read or refuse it.

    python tools/fuzz_parser.py --seeds 0:50000 --play

It reports each crash, and each text that takes more than `--seconds` of CPU time. With `--play`,
what is read, if it could fit on a card, is also played as play_cards.py does. A seed fixes the
text, for one list of supported cards. It needs imported cards. The exit status is 1 if it reports
anything.
"""

import argparse
import random
import re
import sys
import time
from collections import Counter
from dataclasses import replace

from play_cards import play_card

from manypaths.errors import UnsupportedCard
from manypaths.model.card import CardFacts
from manypaths.oracle.compiler import MAX_TEXT, compile_card
from manypaths.oracle.parsing import tokens
from manypaths.oracle.parsing.parser import tables
from manypaths.oracle.parsing.phrases import PHRASES, sample_of

from checking import failures, supported_cards

ODDITIES = [
    *"\"'(){}[]—•|:;,.~\n\t\0\\/+-−*²٣½ˣ𝟗İß\u202e", "{0}", "{X}", "{T}", "{W/U/P}", "{E}", "{P}",
    "{}", "0", "-1", "9" * 30, "9" * 4400, "X/X", "+0/+0", "named", "LEVEL 1-2", "I, II —", "1—9 |",
]  # fmt: skip


class Texts:
    """Each method makes a text from a real face's, with the others to draw on."""

    def __init__(self, faces, rng):
        self.faces, self.rng = faces, rng

    def _words(self, face=None):
        face = face or self.rng.choice(self.faces)
        text = "\n".join(tokens.paragraphs(face.text)).replace(face.name, "Example")
        return re.findall(r" ?(?:[^\s.,:\"]+|[\S\n])", text) or [""]

    def nonsense(self, face):
        words = self._words(face)
        for _ in range(self.rng.choice((1, 1, 2, 20))):
            at = self.rng.randrange(len(words))
            words[at : at + self.rng.randrange(2)] = [
                self.rng.choice(("", " ")) + self.rng.choice(ODDITIES)
            ]
        return "".join(words)

    def spliced(self, face):
        """It goes on as another text does after a word that they share."""
        words = self._words(face)
        at = self.rng.randrange(len(words))
        for _ in range(50):
            other = self._words()
            if words[at] in other:
                return "".join(words[:at] + other[other.index(words[at]) :])
        return "".join(words[:at])

    def recombined(self, face):
        """Whole sentences and lines of two cards."""
        text = "".join(self._words(face)) + self.rng.choice(" \n") + "".join(self._words())
        pieces = re.split(r"(?<=[.,:] )|(?<=\n)", text)
        return "".join(piece for piece in pieces if self.rng.randrange(5))

    def huge(self, face):
        """Some words are said again and again."""
        words = self._words(face)
        start = self.rng.randrange(len(words))
        end = start + self.rng.randint(1, 8)
        times = self.rng.choice((2, 3, 10, 380 // (end - start), MAX_TEXT // 8 // (end - start)))
        return "".join(words[:start] + words[start:end] * times + words[end:])

    def nested(self, face):
        """A phrase within itself, by the grammar's own rules."""
        words = self._words(face)
        at = self.rng.randrange(len(words))
        name = self.rng.choice(("ability", "spell-ability", *self.rng.sample(sorted(tables()), 1)))
        self.left = self.rng.choice((3, 10, 40, 150))
        made = self._derived(name)
        return (
            made
            if name.endswith("ability")
            else "".join([*words[:at], f" {made}", *words[at + 1 :]])
        )

    def _derived(self, name):
        rules = list(PHRASES[name].every_rule())
        self.left -= 1
        if self.left < 0 or not rules:
            return sample_of(name)
        form = self.rng.choice(self.rng.choice(rules).forms)
        words = [
            self.rng.choice(element.words)
            if element.words
            else element.phrase and self._derived(element.phrase)
            for element in form
        ]
        return " ".join(filter(None, words))


KINDS = ("nonsense", "spliced", "spliced", "recombined", "huge", "nested")


def fuzz(seeds, seconds, play=False, sources=2000):
    """Count the outcomes, find the longest time taken, and list what went wrong."""
    faces = [
        printed.faces[0] for printed in supported_cards.facts_of(supported_cards.sample(sources))
    ]
    faces = [original for original in faces if original.text]
    totals, longest, wrong = Counter(), 0, []
    for seed in seeds:
        rng = random.Random(seed)
        face = rng.choice(faces)
        text = getattr(Texts(faces, rng), KINDS[seed % len(KINDS)])(face)
        facts = CardFacts("Example", (replace(face, name="Example", text=text),))
        began, card, problem = time.process_time(), None, ""
        try:
            with failures.cpu_limit(seconds):
                card = compile_card(facts)
            totals["read"] += 1
        except UnsupportedCard:
            totals["refused"] += 1
        except Exception as error:
            problem = failures.describe(error)
        longest = max(longest, time.process_time() - began)
        if play and card is not None and len(text) < 500:
            problem = play_card(card).error
        if problem:
            wrong.append(f"seed {seed}\t{problem[:300]}\t{face.type_line}\t{text[:400]!r}")
            print(wrong[-1], flush=True)
    return totals, longest, wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", default="0:10000", help="FIRST:END, the end left out")
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--play", action="store_true", help="play the cards that are read")
    args = parser.parse_args()
    totals, longest, wrong = fuzz(range(*map(int, args.seeds.split(":"))), args.seconds, args.play)
    print(*(f"{count} {what}," for what, count in totals.items()), len(wrong), "went wrong")
    print(f"the longest took {longest:.2f} CPU-seconds")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
