"""Run the scenario for each widely shared ruling on every card that it can be fitted to.

    python tools/shared_rulings.py [MECHANIC ...] [--most N] [--misfits] [--each]
    python tools/shared_rulings.py kicker --title copy --card "Card Name"
    python tools/shared_rulings.py --missing

The templates are in tests/rulings, whose README has their format. It needs imported cards. The exit
status is 1 if a card fails, a template or a ruling fits no card, or a ruling is not accounted for.
"""

import argparse
import random
import re
import sys
from collections import Counter, defaultdict

from manypaths.catalog.pool import Pool

from rulings import templates
from rulings.outcomes import RememberingStore, outcome_of
from rulings.shared import shared_rulings


def unaccounted(every_template, rulings):
    """The digests that no template lists, though a supported card has the ruling."""
    listed = {digest for template in every_template for digest in template.rulings}
    return [digest for digest in rulings if digest not in listed and rulings[digest].supported]


def unknown(every_template, rulings):
    return [
        digest
        for candidate in every_template
        for digest in candidate.rulings
        if digest not in rulings
    ]


def outcomes_of(template, rulings, store, most=None, seed=0):
    """By card. With `most`, a seeded draw goes on until so many have been fitted."""
    names = sorted({name for digest in template.rulings for name in rulings[digest].supported})
    random.Random(f"{seed} {template.data['title']}").shuffle(names)
    outcomes, fitted = {}, 0
    for name in names:
        if fitted != most:
            outcome = outcome_of(template, Pool(store).card(name), store)
            outcomes[name] = outcome._replace(trace=(), position=None)
            fitted += outcome.status != "not fitted"
    return outcomes


def _print_cards(outcomes, status, most):
    """Those with the same message are told of together."""
    alike = defaultdict(list)
    for name, outcome in outcomes.items():
        if outcome.status == status:
            alike[outcome.message.replace(name, "~")].append(name)
    for message, names in sorted(alike.items(), key=lambda pair: -len(pair[1]))[:most]:
        print(f"  {status} {len(names)} ({' | '.join(names[:most])}): {message[:300]}")


def _run(chosen, rulings, store, args):
    """Give each ruling's statuses by card, and whether every template passed on some card."""
    statuses, is_sound = defaultdict(dict), True
    for template in chosen:
        outcomes = outcomes_of(template, rulings, store, args.most, args.seed)
        counts = Counter(outcome.status for outcome in outcomes.values())
        is_faulty = bool(counts["failed"]) or not counts["passed"]
        is_sound &= not is_faulty
        if is_faulty or args.misfits or args.each:
            print(f"{'FAULT ' * is_faulty}{template}: {_counted(counts)}", flush=True)
            _print_cards(outcomes, "failed", None if args.each else 6)
        if args.misfits or args.each or counts.keys() <= {"not fitted"}:
            _print_cards(outcomes, "not fitted", None if args.each else 2)
        for digest in template.rulings:
            for name in outcomes.keys() & rulings[digest].supported:
                pair = (statuses[digest].get(name, "not fitted"), outcomes[name].status)
                statuses[digest][name] = min(pair, key=("failed", "passed", "not fitted").index)
    return statuses, is_sound


def _counted(counts):
    return ", ".join(f"{count} {what}" for what, count in sorted(counts.items()))


def _trace(chosen, name, store):
    for template in chosen:
        outcome = outcome_of(template, Pool(store).card(name), store)
        print(f"{template}: {outcome.status} {outcome.message}")
        print(*(f"  {note.text} {note.rules}" for note in outcome.trace), sep="\n")


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mechanics", nargs="*", help="files of tests/rulings; with none, all")
    parser.add_argument("--title", default="", help="only templates whose title has this regex")
    parser.add_argument("--card", help="tell the story of each template on this card")
    parser.add_argument("--most", type=int, help="so many cards for each template, by the seed")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misfits", action="store_true", help="the commonest reasons not to fit")
    parser.add_argument("--each", action="store_true", help="every card, and each ruling's counts")
    parser.add_argument("--missing", action="store_true", help="list what is not accounted for")
    return parser.parse_args()


def main():
    args, store = _arguments(), RememberingStore()
    read = templates.of_mechanics(args.mechanics)
    chosen = [
        candidate
        for candidate in read
        if not candidate.reason and re.search(args.title, str(candidate))
    ]
    if args.card:
        return _trace(chosen, args.card, store)
    rulings = shared_rulings(store)
    if strays := unknown(read, rulings):
        return f"no shared ruling has the digest {', '.join(strays)}"
    missing = [] if args.mechanics else unaccounted(read, rulings)
    for digest in missing if args.missing else ():
        ruling = rulings[digest]
        print(digest, ruling.sharers, ruling.supported[0], ruling.text, sep="\t")
    statuses, is_sound = _run([] if args.missing else chosen, rulings, store, args)
    for digest, by_card in statuses.items():
        is_unfitted = not args.most and set(by_card.values()) == {"not fitted"}
        is_sound &= not is_unfitted
        if args.each or is_unfitted:
            print(f"{'FAULT ' * is_unfitted}ruling {digest}: {_counted(Counter(by_card.values()))}")
    accounts = dict.fromkeys(() if args.mechanics else rulings, "with no supported card")
    accounts |= dict.fromkeys(missing, "not accounted for")
    for template in sorted(read, key=lambda candidate: not candidate.reason):
        accounts |= dict.fromkeys(template.rulings, template.reason or "held")
    print(f"{len(accounts)} rulings: {_counted(Counter(accounts.values()))}")
    pairs = Counter(status for by_card in statuses.values() for status in by_card.values())
    print(f"{len(chosen)} templates; pairs of a ruling and a card: {_counted(pairs)}")
    return 0 if is_sound and not missing else 1


if __name__ == "__main__":
    sys.exit(main())
