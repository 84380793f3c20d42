"""The random policy, which is the one that the benchmark gives to the peer engine too."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.state.rng import seeded


@mypyc_attr(allow_interpreted_subclasses=True)
class RandomBot:
    """Keeps its hand, and plays a land if it can. Otherwise it takes a random action nine times
    in ten, and attacks with each creature seven times in ten. Every other choice is uniform."""

    def __init__(self, seed: int = 0) -> None:
        self.rng = seeded(seed, 3)

    def choose(self, view: object, decision: Decision) -> Option:
        return decision.options[self.place(decision)]

    def place(self, decision: Decision) -> int:
        options, rng = decision.options, self.rng
        if decision.kind == "priority":
            lands = [place for place, option in enumerate(options) if option.verb == "play"]
            if lands:
                return lands[rng.below(len(lands))]
            plays = [at for at, option in enumerate(options) if at and option.verb != "make mana"]
            return plays[rng.below(len(plays))] if plays and rng.below(10) < 9 else 0
        if decision.kind == "attack" and options[0].verb != "attack":
            return 1 + rng.below(len(options) - 1) if rng.below(10) < 7 else 0
        return 0 if decision.kind == "mulligan" else rng.below(len(options))
