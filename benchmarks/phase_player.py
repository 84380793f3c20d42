"""Playing phase.rs with the policy of manypaths' random bot.

An illegal declaration is replaced by a random one that the engine lists. Casting is cancelled only
when that is forced, or after 20 prompts running with one other option. A decision is a prompt with
two or more options, and a play is a spell cast or an ability activated other than a mana ability.
The peer offers plays that can't be finished: `cancelled` counts those, which are among its plays.
"""

import contextlib
import gzip
import json
import random
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from phase import Engine, GameAction
from phase.gen import process_cards

from manypaths.text import fold

TURN_CAP = 60
PROMPTS_PER_TURN_CAP = 2000
FORCED_PROMPTS_CAP = 20
NOT_A_PLAY = {"PassPriority", "TapLandForMana", "UntapLandForMana", "Concede"}
ENGINE_ERRORS = (ValueError, RuntimeError)


@dataclass
class Result:
    outcome: str = "finished"  # or turn_cap or stall
    turns: int = 0
    decisions: int = 0
    plays: int = 0
    cancelled: int = 0
    cpu: float = 0.0


def front_names(section):
    return [name.split(" // ")[0] for name, count in section.items() for _ in range(count)]


@contextlib.contextmanager
def compiling(atomic_cards, names):
    """The file that the peer compiles some cards to, and the CPU time that this took."""
    required = {"identifiers": {}, "colors": [], "colorIdentity": []}  # or it drops the face
    with gzip.open(atomic_cards) as file:
        pool = json.load(file)["data"]
    cards = {name: [required | face for face in pool[name]] for name in names}
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(sys.stderr):
        source, compiled = Path(folder, "cards.json"), Path(folder, "card-data.json")
        source.write_text(json.dumps({"data": cards}), encoding="utf-8")
        began = time.process_time()
        process_cards(str(source), str(compiled))
        yield compiled, time.process_time() - began


class Table:
    """The peer's engine, with some decks' cards compiled."""

    def __init__(self, atomic_cards, decks):
        self.decks = [
            {"main_deck": front_names(deck.main), "commander": front_names(deck.commander)}
            for deck in decks
        ]
        wanted = {name for deck in decks for name in deck.main | deck.commander}
        with compiling(atomic_cards, wanted) as (compiled, _):
            self.engine = Engine.from_path(compiled)
        loaded = {
            fold(obj["name"]) for obj in self.new_game(0).state()["state"]["objects"].values()
        }
        if missing := [name for name in wanted if fold(name.split(" // ")[0]) not in loaded]:
            sys.exit(f"phase.rs left out these cards: {missing}")

    def new_game(self, seed):
        return self.engine.new_game(
            *self.decks[:2],
            extra_players=self.decks[2:] or None,
            seed=seed,
            format="Commander" if self.decks[0]["commander"] else "Standard",
            first_player=seed % len(self.decks),
        )

    def play(self, seed):
        result, start = Result(), time.process_time()
        game = self.new_game(seed)
        policy, prompts = Policy(game, seed), 0
        while (prompt := game.waiting_for())["type"] != "GameOver":
            if game.turn > TURN_CAP:
                result.outcome = "turn_cap"
                break
            prompts = prompts + 1 if game.turn == result.turns else 0
            result.turns = game.turn
            if prompts > PROMPTS_PER_TURN_CAP or not policy.answer(prompt, result):
                result.outcome = "stall"
                break
        result.cpu = time.process_time() - start
        return result


class Policy:
    def __init__(self, game, seed):
        self.game = game
        self.rng = random.Random(seed)
        self.forced_run = 0
        self.mana_abilities = {}

    def answer(self, prompt, result):
        """Answer one prompt, and say whether the engine accepted anything."""
        moves, options = self.rank(prompt, self.game.actions())
        seat = self.actor(prompt["data"])
        for move in moves:
            try:
                self.game.apply(seat, move, fast_forward=False)
            except ENGINE_ERRORS:
                continue
            result.decisions += options > 1
            if isinstance(move, GameAction):
                is_play = move.kind not in ("PassPriority", "PlayLand")
                result.plays += is_play and prompt["type"] == "Priority"
                result.cancelled += move.kind == "CancelCast"
            return True
        return False

    def actor(self, data):
        if "player" in data:
            return int(data["player"])
        if isinstance(data.get("pending"), list):
            return int(data["pending"][0]["player"])
        return self.game.priority_player()

    def is_play(self, action):
        if action.kind != "ActivateAbility":
            return action.kind not in NOT_A_PLAY
        source, index = key = action.source_id, action.ability_index
        if key not in self.mana_abilities:
            abilities = self.game.object(source)["abilities"]
            self.mana_abilities[key] = index < len(abilities) and abilities[index].get(
                "is_mana_ability"
            )
        return not self.mana_abilities[key]

    def rank(self, prompt, actions):
        """The moves to try, the policy's choice first, and the number of options."""
        kind = prompt["type"]
        if kind == "MulliganDecision":
            return [
                next(action for action in actions if action.data["choice"]["type"] == "Keep")
            ], 2
        if kind == "Priority":
            return self.rank_at_priority(actions)
        options = [action for action in actions if action.kind != "CancelCast"]
        self.rng.shuffle(options)
        moves = [*options, *(action for action in actions if action.kind == "CancelCast")]
        self.forced_run = self.forced_run + 1 if len(options) == 1 else 0
        if self.forced_run > FORCED_PROMPTS_CAP:
            moves.reverse()
        if kind in ("DeclareAttackers", "DeclareBlockers"):
            declare = self.attacks if kind == "DeclareAttackers" else self.blocks
            moves.insert(0, {"type": kind, "data": declare(prompt["data"])})
        return moves, len(options)

    def rank_at_priority(self, actions):
        self.forced_run = 0
        passes = [action for action in actions if action.kind == "PassPriority"]
        plays = [action for action in actions if self.is_play(action)]
        if lands := [action for action in plays if action.kind == "PlayLand"]:
            return [self.rng.choice(lands), *passes], len(plays) + 1
        if plays and self.rng.random() < 0.9:
            return [self.rng.choice(plays), *passes], len(plays) + 1
        return passes, len(plays) + 1

    def attacks(self, data):
        possible = sorted(data.get("valid_attack_targets_by_attacker", {}).items())
        attacks = [
            [int(attacker), self.rng.choice(defenders)]
            for attacker, defenders in possible
            if defenders and self.rng.random() < 0.7
        ]
        return {"attacks": attacks, "bands": []}

    def blocks(self, data):
        blocks = [
            [int(blocker), attacker]
            for blocker, attackers in sorted(data.get("valid_block_targets", {}).items())
            if (attacker := self.rng.choice([None, *sorted(attackers)])) is not None
        ]
        return {"assignments": blocks}


def summarise(results):
    """The rate counts the time of unfinished games too."""
    cpu = sum(result.cpu for result in results)
    outcomes = Counter(result.outcome for result in results)
    means = {
        f"mean_{name}": sum(getattr(result, name) for result in results) / len(results)
        for name in ("turns", "plays", "cancelled", "decisions")
    }
    rate = (len(results) - outcomes["stall"]) / cpu
    return {
        "games": len(results),
        "outcomes": outcomes,
        **means,
        "cpu_seconds": cpu,
        "games_per_cpu_second": rate,
    }
