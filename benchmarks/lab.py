"""Measure the mana analysis, the environment and the training example.

    python benchmarks/lab.py env DECK...          # decisions per second beside the step API's
    python benchmarks/lab.py vector DECK...       # the same, for the vectorised environment
    python benchmarks/lab.py mana                 # land drops beside the hypergeometric figures
    python benchmarks/lab.py train [DECK]         # runs examples/train.py

Each plays mirror matches of the decks that are supported, and prints one JSON object. Times are CPU
time, and the two sides of a ratio take turns in one run, so that both meet the same load.
"""

import argparse
import json
import math
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import manypaths as mp
from manypaths.workers import is_compiled


def env(decks, args):
    """The same games both ways: a uniform choice among the options, keeping every hand. The
    environment's loop is PettingZoo's usual one, and reads the mask of every observation."""
    from manypaths.env import aec_env

    rows, seconds, decisions = {}, [0.0, 0.0], 0
    for deck in decks:
        environment, before = aec_env([deck, deck]), seconds.copy()
        for number in range(args.games or 100):
            pick, answers = random.Random(number), []
            began = time.process_time()
            environment.reset(seed=args.seed + number)
            for _ in environment.agent_iter():
                observation, _, terminated, truncated, _ = environment.last()
                if terminated or truncated:
                    environment.step(None)
                    continue
                action = int(pick.choice(observation["action_mask"].nonzero()[0]))
                if environment.game.turn == 0:
                    action = 0
                answers.append(environment.options[action])
                environment.step(action)
            seconds[0] += time.process_time() - began
            answers = [candidate for candidate in answers if candidate.verb != "more"]
            began = time.process_time()
            game = mp.Game(
                [deck, deck], environment.deal, first_player=environment.first_player, max_turns=60
            )
            for answer in answers:
                pick.choice(game.decision.options)
                game.choose(answer)
            seconds[1] += time.process_time() - began
            assert (game.winner, game.turn) == (environment.game.winner, environment.game.turn)
            decisions += len(answers)
        rows[deck.name] = (seconds[1] - before[1]) / (seconds[0] - before[0])
    return {
        "decisions": decisions,
        "decisions_per_second": {"env": decisions / seconds[0], "raw": decisions / seconds[1]},
        "ratio": seconds[1] / seconds[0],
        "by_deck": rows,
    }


def vector(decks, args):
    """As many games both ways, each by a uniform choice among the options, keeping every hand."""
    import numpy as np

    from manypaths.env import vector_env

    seconds, decisions, games = {"env": 0.0, "raw": 0.0}, {"env": 0, "raw": 0}, args.games or 100
    for deck in decks:
        environment, rng = vector_env([deck, deck]), np.random.default_rng(args.seed)
        began, ended = time.process_time(), 0
        observations, _ = environment.reset(seed=args.seed)
        while ended < games:
            actions = rng.integers(observations["action_mask"].sum(axis=1))
            actions[observations["observation"][:, 0] == 0] = 0  # the turn, which is 0 before play
            observations, _, terminated, truncated, _ = environment.step(actions)
            ended += int((terminated | truncated).sum())
            decisions["env"] += environment.num_envs
        seconds["env"] += time.process_time() - began
        began, pick = time.process_time(), random.Random(args.seed)
        for number in range(games):
            game = mp.Game([deck, deck], args.seed + number, first_player=number % 2, max_turns=60)
            while decision := game.decision:
                is_keeping = decision.kind == "mulligan"
                game.choose(decision.options[0] if is_keeping else pick.choice(decision.options))
                decisions["raw"] += 1
        seconds["raw"] += time.process_time() - began
    rates = {way: decisions[way] / seconds[way] for way in seconds}
    ratio = rates["env"] / rates["raw"]
    return {"decisions": decisions, "decisions_per_second": rates, "ratio": ratio}


def mana(_, args):
    deck = mp.Deck.parse("24 Forest\n36 Thornwall Sentinel")
    report = {}
    for on_draw in (False, True):
        data = mp.analyse_mana(
            deck, args.games or 50_000, args.seed, turns=5, on_draw=on_draw, mulligans=False,
            jobs=args.jobs,
        ).to_json()  # fmt: skip
        exact = []
        for turn in range(1, 6):
            seen = 6 + turn + on_draw
            hands = [math.comb(24, n) * math.comb(36, seen - n) for n in range(turn, seen + 1)]
            exact.append(sum(hands) / math.comb(60, seen))
        report["on the draw" if on_draw else "on the play"] = {
            "games": data["games"],
            "land_drops": data["land_drops"],
            "hypergeometric": exact,
        }
    return report


def train(decks, args):
    example = Path(__file__).parent.parent / "examples" / "train.py"
    command = [sys.executable, example, *args.paths.values(), "--seed", str(args.seed)]
    before = os.times()
    result = subprocess.check_output(command, text=True).splitlines()[-1]
    after = os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return {"result": result, "seconds": after.elapsed - before.elapsed, "cpu_seconds": cpu}


def main():
    measures = {measure.__name__: measure for measure in (env, vector, mana, train)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=measures)
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--games", type=int, help="for each deck")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    loaded = {path: mp.Deck.load(path) for path in sorted(args.decks)}
    args.paths = {deck.name: path for path, deck in loaded.items()}
    decks = [deck for deck in loaded.values() if not deck.unsupported(False)]
    if not decks and args.measure not in ("mana", "train"):
        parser.error("give at least one deck whose cards are all supported")
    left_out = [deck.name for deck in loaded.values() if deck.unsupported(False)]
    report = {"compiled": is_compiled(), "decks": len(decks), "unsupported_decks": left_out}
    print(json.dumps(report | measures[args.measure](decks, args), indent=2))


if __name__ == "__main__":
    try:
        main()
    except mp.ManypathsError as error:
        sys.exit(f"error: {error}")
