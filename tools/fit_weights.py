"""Fit the weights by which the bots judge a position, and print them for bots/evaluation.py.

    python tools/fit_weights.py --games 1000 decks/starter/*.txt decks/pioneer/*.txt

The planner plays the decks that are supported, and the first main phase of each turn is an example.
They are mirror matches, so that nothing gets credit just for being in a strong deck.

It is a logistic regression on the difference between the two seats' figures. Each weight is drawn
towards 1, as the figures are in points already: what goes with winning need not cause it, and a bot
that follows the bare regression hoards what winners happen to have.
"""

import argparse
from functools import partial

import numpy as np

import manypaths as mp
from manypaths.bots.evaluation import FIGURES, Outlook
from manypaths.bots.lessons import NO_LESSONS
from manypaths.bots.opposition import Opposition
from manypaths.bots.table import Table
from manypaths.workers import map_in_order

PULL = 0.15  # how far from 1 a weight is expected to be


def figures_of(table):
    return Outlook(table, NO_LESSONS, Opposition(table), set()).figures(table.seat)


def examples(paths, seed):
    """For each turn of one game, the winner's figures less the loser's, and whose turn it is."""
    deck = mp.Deck.load(paths[seed % len(paths)])
    game = mp.Game([deck, deck], seed, max_turns=60)
    bots = [mp.PlannerBot(2 * seed + seat) for seat in (0, 1)]
    rows = {}
    while not game.is_over:
        g, seat = game._driver.state, game.decision.player
        if g.step == "main1" and g.turn not in rows:
            figures = [figures_of(Table(g, own)) for own in (0, 1)]
            rows[g.turn] = np.append(np.subtract(*figures), 1 - 2 * g.active)
        game.choose(bots[seat].choose(game.view(seat), game.decision))
    sign = {0: 1, 1: -1}.get(game.winner)
    return [sign * row for row in rows.values()] if sign else []


def regress(rows, shares, prior, spread):
    """By Newton's method. Each row counts for its share, and is from the winner's side."""
    weights, pull = prior.copy(), np.diag(spread**-2.0)
    for _ in range(20):
        won = 1 / (1 + np.exp(-np.clip(rows @ weights, -50, 50)))
        curve = (rows.T * (shares * won * (1 - won))) @ rows + pull
        weights += np.linalg.solve(curve, rows.T @ (shares * (1 - won)) - pull @ (weights - prior))
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("decks", nargs="+")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    paths = [path for path in sorted(args.decks) if not mp.Deck.load(path).unsupported(False)]
    games = list(map_in_order(partial(examples, paths), range(args.games), args.jobs))
    rows = np.array([row for game in games for row in game])
    # The turns of one game are far from independent, so together they count as two examples.
    shares = np.array([2 / len(game) for game in games for _ in game])
    unweighted = np.column_stack([rows[:, :-1].sum(axis=1), rows[:, -1]])
    scale, tempo = regress(unweighted, shares, np.zeros(2), np.ones(2))
    prior = np.append(np.full(len(FIGURES), scale), tempo)
    fitted = regress(rows, shares, prior, np.append(np.full(len(FIGURES), PULL * scale), 1.0))
    for name, right in (("unweighted", rows @ prior > 0), ("fitted", rows @ fitted > 0)):
        print(f"{name}: the favourite won from {np.mean(right):.1%} of {len(rows)} positions")
    print("WEIGHTS =", [round(float(weight / scale), 2) for weight in fitted[:-1]])
    print(f"POINTS_A_LOGIT = {1 / scale:.1f}")


if __name__ == "__main__":
    main()
