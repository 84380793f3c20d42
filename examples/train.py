"""Train a policy that beats the random bot, with NumPy alone.

    pip install "manypaths[env]"
    python examples/train.py [DECK]

The policy scores each option by its features and by those of the object asked about, and picks by
softmax. REINFORCE moves it toward the choices of the games that it won.
"""

import argparse
import time

import numpy as np

import manypaths as mp
from manypaths.env import OBJECT_FIELDS, OPTION_FIELDS, gym_env

DECK = """17 Mountain\n5 Forge Duelist\n5 Slagheap Brute\n4 Kiln Drake\n4 Cinder Dart
3 Sweeping Sparks\n2 Wayfarer's Staff"""
VERBS = [at for at, name in enumerate(OPTION_FIELDS) if name.startswith("verb:")]
SIZES = [OBJECT_FIELDS.index(name) for name in ("power", "toughness", "mana_value")]
OWN = OPTION_FIELDS.index("own")
BATCH = 16


def features(env, observation):
    """A row for each option on offer: its own features, and its verb times the source's size."""
    options = observation["options"][observation["action_mask"] == 1]
    source = env.aec.split(observation["observation"])["source"]
    verbs = options[:, VERBS]
    sized = [verbs * size / 3 for size in source[SIZES]]
    return np.hstack(
        [np.clip(options / 3, np.minimum(options, 1), 2), verbs * options[:, [OWN]], *sized]
    )


def play(env, weights, pick, greedy=False):
    """One game's reward, and the gradient of the log-probability of its choices."""
    observation, _ = env.reset()
    gradient, over = np.zeros_like(weights), False
    while not over:
        rows = features(env, observation)
        scores = rows @ weights
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        action = scores.argmax() if greedy else pick.choice(len(odds), p=odds)
        gradient += rows[action] - odds @ rows
        observation, reward, terminated, truncated, _ = env.step(action)
        over = terminated or truncated
    return reward, gradient


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("deck", nargs="?", help="both players' deck; by default, built-in cards")
    parser.add_argument("--games", type=int, default=4800)
    parser.add_argument("--test-games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    deck = mp.Deck.load(args.deck) if args.deck else mp.Deck.parse(DECK)
    env, pick = gym_env([deck, deck], opponent="random"), np.random.default_rng(args.seed)
    weights = np.zeros(features(env, env.reset(seed=args.seed)[0]).shape[1])
    scale, began, recent = np.zeros_like(weights), time.monotonic(), []
    for done in range(BATCH, args.games + 1, BATCH):
        rewards, gradients = zip(*[play(env, weights, pick) for _ in range(BATCH)], strict=True)
        step = (np.array(rewards) - np.mean(rewards)) @ np.array(gradients)
        scale += step**2
        weights += 0.15 * step / (np.sqrt(scale) + 1e-6)  # AdaGrad
        recent += rewards
        if done % (25 * BATCH) == 0:
            print(f"{done} games: it won {np.mean(np.array(recent) > 0):.0%} of the last 400")
            recent = []
    seconds = time.monotonic() - began
    wins = np.mean([play(env, weights, pick, True)[0] > 0 for _ in range(args.test_games)])
    margin = 1.96 * np.sqrt(wins * (1 - wins) / args.test_games)
    print(f"After {seconds:.0f} s it wins {wins:.1%} ± {margin:.1%} of new games against random.")


if __name__ == "__main__":
    main()
