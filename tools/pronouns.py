"""Count the cards on which each preference of oracle/binding/preferences.py rules a candidate out.

    python tools/pronouns.py [CARD ...] [--each]

It needs imported cards. A card may count for several preferences.
"""

import argparse
from collections import defaultdict

from manypaths.errors import UnsupportedCard
from manypaths.oracle import reading
from manypaths.oracle.binding import preferences
from manypaths.oracle.compiler import compile_card

from checking import supported_cards


def watched(preference, used):
    def noting(candidates, use):
        favored = preference(candidates, use)
        if 0 < len(favored) < len(candidates):
            used.add(preference.__name__)
        return favored

    return noting


def cards_by_preference(cards):
    """The names of the cards that each preference has a say on, and of those that are refused."""
    usual, used, found, refused = preferences.PREFERENCES, set(), defaultdict(list), []
    preferences.PREFERENCES = tuple(watched(preference, used) for preference in usual)
    try:
        for facts in cards:
            used.clear()
            if any('"' in face.text for face in facts.faces):
                reading.forget()  # a quotation is bound as it is parsed
            try:
                compile_card(facts)
            except UnsupportedCard as error:
                refused.append(f"{facts.name}: {error.reason}")
                continue
            for name in used:
                found[name].append(facts.name)
    finally:
        preferences.PREFERENCES = usual
    return found, refused


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    supported_cards.add_arguments(parser)
    parser.add_argument("--each", action="store_true", help="name the cards")
    options = parser.parse_args()
    found, refused = cards_by_preference(supported_cards.facts_of(supported_cards.chosen(options)))
    for preference in preferences.PREFERENCES:
        names = found[preference.__name__]
        print(f"{len(names):5} {preference.__name__}", "; ".join(names) if options.each else "")
    print(f"{len(set().union(*found.values())):5} cards in all")
    for line in refused:
        print("refused:", line)


if __name__ == "__main__":
    main()
