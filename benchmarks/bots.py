"""Measure how well and how fast the bots play.

    python benchmarks/bots.py matchups FOLDER      # simulated win rates beside real ones
    python benchmarks/bots.py goldfish DECK...     # the median turn of a win, unopposed
    python benchmarks/bots.py mirrors DECK...      # wins against another bot with the same deck
    python benchmarks/bots.py speed DECK...        # games per second beside the random bot's

FOLDER has `lists/NAME.txt`, and a `matrix.tsv` with the columns deck, opponent, game_wins and
game_losses. Lists whose names differ only in a date are one archetype, and `mirrors` and `speed`
play the first. The other bot is `--against BOT`, or the heuristic bot of `--revision REVISION`.

Each prints one JSON object. Times are CPU time, and include the planner's study of each deck.
"""

import argparse
import csv
import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import manypaths as mp
from manypaths.lab.stats import rate
from manypaths.workers import is_compiled

FEWEST_REAL_GAMES = 100


def play(decks, bots, games, args, number=0):
    """Each table of a run has a number, and so its own deals."""
    result = mp.simulate(decks, games, args.seed + number, bots=bots, jobs=args.jobs)
    for report in result.error_reports:
        print(f"{decks[0].name} against {decks[1].name}: {report}", file=sys.stderr)
    return result


def matchups(args):
    """A game that nobody won is left out, as it is from the real results."""
    folder, rows = Path(args.paths[0]), []
    with open(folder / "matrix.tsv", encoding="utf-8") as table:
        pairs = list(csv.DictReader(table, delimiter="\t"))
    for number, pair in enumerate(pairs):
        won, lost = int(pair["game_wins"]), int(pair["game_losses"])
        if won + lost >= args.real_games:
            names = [pair["deck"], pair["opponent"]]
            decks = [mp.Deck.load(folder / "lists" / f"{name}.txt") for name in names]
            wins = play(decks, args.bot, args.games or 200, args, number).wins
            simulated = wins[0] / max(1, sum(wins))
            rows.append({"decks": names, "real": won / (won + lost), "simulated": simulated})
    real, simulated = ([row[key] for row in rows] for key in ("real", "simulated"))
    return {
        "pairs": len(rows),
        "mean_error": statistics.mean(abs(row["real"] - row["simulated"]) for row in rows),
        "mean_error_of_a_half": statistics.mean(abs(share - 0.5) for share in real),
        "correlation": statistics.correlation(real, simulated),
        "by_pair": rows,
    }


def goldfish(args):
    rows = {}
    for deck in map(mp.Deck.load, args.paths):
        found = mp.goldfish(deck, args.games or 200, args.seed, jobs=args.jobs).to_json()
        rows[deck.name] = {key: found[key] for key in ("median_turn", "by_turn")}
    return {"by_deck": rows}


def archetypes(paths):
    first = {}
    for path in map(Path, sorted(paths)):
        name = re.sub(r"-\d{4}-\d\d-\d\d$", "", path.stem)
        first.setdefault(f"{path.parent.name}/{name}", path)
    return {name: mp.Deck.load(path) for name, path in first.items()}


def earlier_heuristic(revision, folder):
    """Copy the bots of a revision into a folder, to run uncompiled on today's engine."""

    def git(*words):
        return subprocess.check_output(
            ["git", "-C", Path(__file__).parent.parent, *words], text=True
        )

    package = Path(folder, "earlier_bots")
    package.mkdir()
    for path in git("ls-tree", "--name-only", revision, "src/manypaths/bots/").split():
        source = git("show", f"{revision}:{path}").replace("manypaths.bots", package.name)
        (package / Path(path).name).write_text(source)
    Path(folder, "earlier.py").write_text(f"from {package.name}.heuristic import HeuristicBot")
    return f"{folder}/earlier.py:HeuristicBot"


def mirrors(args):
    """A draw or a capped game is a game not won."""
    games, rows = args.games or 100, {}
    with tempfile.TemporaryDirectory() as folder:
        other = earlier_heuristic(args.revision, folder) if args.revision else args.against
        for number, (name, deck) in enumerate(archetypes(args.paths).items()):
            rows[name] = rate(
                play([deck, deck], [args.bot, other], games, args, number).wins[0], games
            )
    return {
        **rate(sum(row["wins"] for row in rows.values()), games * len(rows)),
        "surely_under_half": [name for name, row in rows.items() if row["interval"][1] < 0.5],
        "by_deck": rows,
    }


def speed(args):
    """With one bot in both seats. The two take turns, so that both meet the same load."""
    games, rows = args.games or 200, {}
    for name, deck in archetypes(args.paths).items():
        own, chance = (play([deck, deck], bot, games, args) for bot in (args.bot, "random"))
        rows[name] = {
            "games_per_second": games / own.cpu_seconds,
            "times_slower_than_random": own.cpu_seconds / chance.cpu_seconds,
        }
    return {"by_deck": rows}


def main():
    measures = {measure.__name__: measure for measure in (matchups, goldfish, mirrors, speed)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=measures)
    parser.add_argument("paths", nargs="+")
    parser.add_argument("--games", type=int, help="for each deck or pair")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--bot", default="planner")
    parser.add_argument("--against", default="heuristic")
    parser.add_argument("--revision")
    parser.add_argument("--real-games", type=int, default=FEWEST_REAL_GAMES, help="the fewest")
    args = parser.parse_args()
    print(json.dumps({"compiled": is_compiled()} | measures[args.measure](args), indent=2))


if __name__ == "__main__":
    try:
        main()
    except mp.ManypathsError as error:
        sys.exit(f"error: {error}")
