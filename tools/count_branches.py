"""Write native/profile.txt, which tells the C compiler which way the core's branches go.

    python tools/count_branches.py decks/*/*.txt

It builds a core that counts its branches, and plays the lists and random decks on it, with the bots
and through the API. That takes some five minutes, and needs imported cards. The decks that speed is
measured on are left out, so that the figures are true of decks that the build has not seen.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import soak

import manypaths as mp

ROOT = Path(__file__).parent.parent
SOURCES = ("src", "native", "setup.py", "pyproject.toml", "README.md", "LICENSE")
MEASURED = (
    "m19-welcome-red-green", "m19-welcome-white-blue", "mono-red-madness", "grixis-affinity",
    "boros-energy", "domain-zoo", "riku-of-many-paths", "2022-scd-first-flight",
    "2014-c14-guided-by-nature", "2017-c17-draconic-domination",
)  # fmt: skip
GAMES = 4000
RANDOM_DECKS = 600


def step_through(decks, seed):
    """Play as a program would, with the trace, views and copies."""
    game, bot = mp.Game(decks, seed), mp.RandomBot(seed)
    while not game.is_over and game.turn < 20:
        game.copy()
        game.choose(bot.choose(game.view(game.decision.player), game.decision))


def play(paths):
    """Each folder of lists gets an equal share of the tables."""
    folders, rng = {}, random.Random(0)
    for path in map(Path, paths):
        deck = mp.Deck.load(path)
        if not path.name.startswith(MEASURED) and not deck.unsupported():
            folders.setdefault((path.parent, bool(deck.commander)), []).append(deck)
    for seed in range(GAMES // 10):
        (_, is_commander), decks = rng.choice(list(folders.items()))
        table = rng.choices(decks, k=4 if is_commander else 2)
        mp.simulate(table, 2 if is_commander else 10, seed)
        if not is_commander:
            mp.simulate(table, 1, seed, bots="heuristic")
            step_through(table, seed)
    soak.soak(range(RANDOM_DECKS))


def write_profile(counts):
    sys.path.insert(0, str(ROOT / "native"))
    import branches

    branches.PROFILE.write_text(branches.profile_of(counts, GAMES), "utf-8")
    print(f"{branches.PROFILE}: {len(branches.read_profile())} functions")


def main(paths):
    with tempfile.TemporaryDirectory() as folder:
        copy, built = Path(folder, "copy"), Path(folder, "built")
        copy.mkdir()
        for name in SOURCES:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", built, copy],
            check=True, env={**os.environ, "MANYPATHS_COUNT_BRANCHES": "1"},
        )  # fmt: skip
        playing = "import sys, count_branches; count_branches.play(sys.argv[1:])"
        search_path = os.pathsep.join([str(built), str(ROOT / "tools")])
        subprocess.run(
            [sys.executable, "-c", playing, *map(os.path.abspath, paths)],
            check=True, cwd=folder, env={**os.environ, "PYTHONPATH": search_path},
        )  # fmt: skip
        write_profile(Path(folder, "counts.txt").read_text("utf-8"))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
