"""No word is ignored: delete or change a word, and the card is refused or read differently.

    python tools/mutate_words.py --range 0:5000

The changes of `CHANGES` are made wherever they fit, once for each different line. Every other word
is deleted once for each different pair of neighbors that it has. Readings are compared without
their labels. It reports each crash, and each change that made no difference, unless
idle_words.txt has the reason. It needs imported cards. The exit status is 1 if it reports any.
"""

import argparse
import re
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

from manypaths.errors import UnsupportedCard
from manypaths.model import tree
from manypaths.model.base import Node
from manypaths.model.selectors import CostIs
from manypaths.oracle.compiler import compile_card
from manypaths.oracle.parsing import tokens

from checking import failures, supported_cards

LABELS = ("text", "labels", "rule")
NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
SWAPS = """tapped/untapped tap/untap nontoken/token owner's/controller's owner/controller
opponent/player more/fewer greater/less first/second top/bottom up/down attacking/blocking
power/toughness and/or gain/lose gains/loses can/can't if/unless each/target creature/permanent
hand/graveyard combat/noncombat your/their upkeep/turn spell/card before/after""".split()  # noqa: SIM905
CHANGES = [
    (r"\b(?:[Yy]ou )?may ", ""),
    (r"\bmay (?:have )?", ""),
    (r"\b[Uu]p to ", ""),
    (r"\b[Uu]p to one ", ""),
    (r"\b[Aa]ny number of ", ""),
    (r"\b(?:[Aa]n)?[Oo]ther ", ""),
    (r"\b[Aa]nother\b", "a"),
    (r"\b[Tt]arget\b", "a"),
    (r" (?:you|an opponent|your opponents|that player|they)(?: don't)? (?:control|own)s?\b", ""),
    (r"\byou control\b", "you own"),
    (r"\byou control\b", "an opponent controls"),
    (r"\bnon-?\w+,? ", ""),
    (r"\bnon-?", ""),
    (r" (?:un)?tapped\b", ""),
    (r"\byour\b", "a"),
    (r"\d+", lambda match: str(int(match[0]) + 1)),
    (r"\bX\b", "2"),
    (rf"\b(?:{'|'.join(NUMBERS[:-1])})\b", lambda match: NUMBERS[NUMBERS.index(match[0]) + 1]),
    (r"\b[Oo]ne or more\b", "a"),
    (r" or (?:more|less|greater|fewer)\b", ""),
    (r" (?:at random|in a random order|in any order|of (?:your|their) choice)", ""),
    (r" under [\w' ]+? control", ""),
    (r" from (?:your|a|their|the) \w+", ""),
    (r" (?:until|for as long as|as long as|during|if|unless|while) [^,.\"]+", ""),
    (r"\b(?:Until|For as long as|As long as|During|If|Unless) [^,.\"]+, ", ""),
    (r" (?:this|each) (?:turn|combat)\b", ""),
    (r"\buntil end of turn\b", "until your next turn"),
    (r"\bthis turn\b", "this combat"),
    (r"(?<=\. )[A-Z][^.\"]+\.", ""),
    *(
        (rf"\b{old}\b(?!')", new)
        for pair in SWAPS
        for old, new in [pair.split("/"), pair.split("/")[::-1]]
    ),
]
_CHANGES = [(re.compile(pattern), new) for pattern, new in CHANGES]
_WORD = re.compile(r"\{[^}]*\}|[+−-]?\w[\w'/+-]*")


def meaning(value):
    """A tree as plain data, without the words that are only shown."""
    if isinstance(value, Node):
        shown = () if isinstance(value, CostIs) else LABELS
        parts = [meaning(part) for name, part in tree.parts(value) if name not in shown]
        return type(value), *parts
    return tuple(map(meaning, value)) if isinstance(value, tuple) else value


def reading(facts):
    try:
        return [meaning(face.abilities.every) for face in compile_card(facts).faces]
    except UnsupportedCard:
        return None


def edits(line, seen):
    """Each edit to make in a line, as its start, its end and the new words."""
    found = {}
    for pattern, new in _CHANGES:
        for match in pattern.finditer(line):
            found[match.start(), match.end(), new(match) if callable(new) else new] = None
    words = list(_WORD.finditer(line))
    for place, match in enumerate(words):
        setting = (*(near[0] for near in words[max(0, place - 1) : place + 2]), place == 0)
        if setting not in seen:
            seen.add(setting)
            found[match.start(), match.end(), ""] = None
    return found


def mutants(facts, seen):
    """Each changed card, and its line with the change marked as [old>new]."""
    for at, face in enumerate(facts.faces):
        lines, names = (
            tokens.paragraphs(face.text),
            tokens.own_names(face.name, "Legendary" in face.type_line),
        )
        for place, line in enumerate(lines):
            key = line.replace(face.name, "~"), face.type_line.split(" — ")[0]
            if key in seen:
                continue
            seen.add(key)
            named = [match.span() for name in names for match in re.finditer(re.escape(name), line)]
            for start, end, new in edits(line, seen):
                if any(first <= start and end <= last for first, last in named):
                    continue  # a card may call itself by part of its name (201.5c)
                changed = [*lines[:place], line[:start] + new + line[end:], *lines[place + 1 :]]
                faces = list(facts.faces)
                faces[at] = replace(face, text="\n".join(changed))
                marked = f"{line[:start]}[{line[start:end]}>{new}]{line[end:]}"
                yield replace(facts, faces=tuple(faces)), marked.replace("\n", " ")


@cache
def idle_wordings():
    """Patterns over a marked line, each with the reason why it means the same either way."""
    found, reason = [], ""
    for line in Path(__file__).with_name("idle_words.txt").read_text("utf-8").splitlines():
        if line.startswith("  "):
            pattern = line.strip().replace("«", r"\[ ?(?:").replace("→", ") ?>(?:")
            found.append((re.compile(pattern.replace("»", r")\]"), re.I), reason))
        elif line and not line.startswith("#"):
            reason = line
    return found


def check(cards):
    """Count the outcomes, and list the changes that were ignored for no known reason."""
    totals, ignored, seen = Counter(), [], set()
    for facts in cards:
        whole = reading(facts)
        totals["cards"] += whole is not None
        for mutant, marked in mutants(facts, seen) if whole is not None else ():
            try:
                changed = reading(mutant)
            except Exception as error:
                changed, marked = whole, failures.describe(error) + marked.replace("[", "‹")
            if changed != whole:
                totals["refused" if changed is None else "read differently"] += 1
            elif any(pattern.search(marked) for pattern, _ in idle_wordings()):
                totals["idle"] += 1
            else:
                ignored.append(f"{facts.name}\t{marked}")
                print(ignored[-1], flush=True)
    return totals, ignored


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    supported_cards.add_arguments(parser)
    totals, ignored = check(supported_cards.facts_of(supported_cards.chosen(parser.parse_args())))
    print(*(f"{count} {what}," for what, count in totals.items()), len(ignored), "ignored")
    return 1 if ignored else 0


if __name__ == "__main__":
    sys.exit(main())
