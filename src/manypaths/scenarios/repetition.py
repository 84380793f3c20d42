"""A script's `repeat`: proposing a loop as a shortcut, and taking it (732.2)."""

from typing import Protocol

from manypaths.engine.turn import shortcuts
from manypaths.engine.turn.skipping import Rounds
from manypaths.engine.turn.stock import Stock
from manypaths.engine.verdict import Verdict
from manypaths.scenarios.director import ScriptDirector, ScriptFailure
from manypaths.scenarios.schema import Step

_ACTIONS = ("play", "cast", "activate", "special")


class Round(Protocol):
    director: ScriptDirector
    problems: list[str]

    def play_round(self, stops_for: int | None = None) -> None: ...


class Repetition:
    def __init__(self, one_round: Round, step: Step) -> None:
        self.round = one_round
        self.step = step
        self.names = one_round.director.names
        self.rounds = Rounds(step.repeat or 0)

    def play(self, proposer: int, following: list[Step], where: str) -> Verdict:
        """Say why it is no shortcut, if it is not. `following` is the next step that acts."""
        g = self.round.director.g
        shortcuts.tell_proposal(g, proposer, self.rounds.left)
        shortener = self._shorten(proposer, where)
        if shortener is not None and not any(
            step.verb in _ACTIONS and self._actor(step, where) == shortener for step in following
        ):
            name = self.names.players[shortener]
            return Verdict().add("732.2c", f"{name} must act where the shortcut now ends")
        times, before = self.rounds.left, Stock(g)
        verdict = self._go_round(where)
        g = self.round.director.g
        shortcuts.tell_outcome(g, proposer, times - self.rounds.left, before)
        if shortener is not None and not g.over:
            self.round.play_round(shortener)
        return verdict

    def _actor(self, step: Step, where: str) -> int:
        return 0 if step.by is None else self.names.seat(step.by, where)

    def _shorten(self, proposer: int, where: str) -> int | None:
        """In turn order, each may name an earlier end (732.2b). Give back who named the last."""
        wanted = {self.names.seat(name, where): times for name, times in self.step.shorten.items()}
        shortener = None
        for seat in sorted(wanted, key=lambda seat: (seat - proposer) % len(self.names.players)):
            if wanted[seat] < self.rounds.left:
                self.rounds.left, shortener = wanted[seat], seat
                shortcuts.tell_shortening(self.round.director.g, seat, wanted[seat])
        return shortener

    def _go_round(self, where: str) -> Verdict:
        """Only the first round is told in the story."""
        director, rounds, problems = self.round.director, self.rounds, self.round.problems
        actors = {self._actor(step, where) for step in self.step.do if step.verb in _ACTIONS}
        director.rounds, director.has_met_chance = rounds, False
        assumed: list[str] = director.assumed
        while rounds.left and not director.g.over:
            before = Stock(director.g) if len(actors) > 1 else None
            self._play_one()
            director = self.round.director
            if director.has_met_chance:
                return Verdict().add("732.2a", "a coin or a die makes its results unpredictable")
            if before is not None and rounds.left > 1:
                if shortcuts.is_fragmented(Stock(director.g).since(before)):
                    reason = "the game is back where it was, so the active player must stop"
                    return Verdict().add("732.3", reason)
            assumed = assumed if rounds.played else director.assumed
            director.assumed, director.g.tracing = [], False
            problems[:] = dict.fromkeys(problems)
            rounds.one_is_over(director.g)
        director.assumed, director.g.tracing, director.rounds = assumed, True, None
        return Verdict()

    def _play_one(self) -> None:
        try:
            self.round.play_round()
        except ScriptFailure as failure:
            raise ScriptFailure(f"{failure} (in round {self.rounds.played + 1})") from None
