"""Loops (104.4b, 732): an endless one is a draw, and a long one is taken as a shortcut."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import game_end
from manypaths.engine.turn.lookahead import ROUNDS, Lookout, Process
from manypaths.engine.turn.reserves import Reserve, Reserves
from manypaths.engine.turn.skipping import Increment

SHORTCUT: Final = "732.2b"
_FIRST_LOOK: Final = 8  # after so many steps, and again whenever there have been twice as many
_FEWEST_STEPS: Final = 48  # that a look goes ahead
_MOST_STEPS: Final = 512
_SHORTEST_SHORTCUT: Final = 50  # rounds


def is_time_to_look(steps: int) -> bool:
    return steps >= _FIRST_LOOK and steps & (steps - 1) == 0


async def cut_short(g: State, process: Process, steps: int, could_act: list[int]) -> None:
    """Deal with any loop that a process is in after so many steps.

    `could_act` are the seats that might break it with a spell or an ability.
    """
    horizon = max(_FEWEST_STEPS, min(_MOST_STEPS, 2 * steps))
    usual = Lookout("", "")
    if usual.sees_no_end(g, process, horizon):
        if _is_mandatory(g, process, horizon, usual):
            if await _all_agree(g, could_act + usual.payers, "let it end as a draw?"):
                game_end.draw_game(g, "104.4b", "it is in a loop of mandatory actions")
    elif len(usual.course) == horizon and (g.director or not any(usual.other_answers.values())):
        shortcut = _shortcut(g, process, usual)
        if shortcut is not None:
            prompt = f"let it go round {shortcut.rounds} times?"
            if await _all_agree(g, could_act + usual.payers, prompt):
                shortcut.increment.add_to(g, shortcut.rounds)


def _is_mandatory(g: State, process: Process, horizon: int, usual: Lookout) -> bool:
    """Whether it is endless however the choices in it are made."""
    for topic, answers in usual.other_answers.items():
        for answer in answers:
            if not Lookout(topic, answer).sees_no_end(g, process, horizon):
                if g.director is not None and not g.director.has_more_to_say():
                    g.director.told_way_out(topic, answer)
                return False
    return True


async def _all_agree(g: State, seats: list[int], prompt: str) -> bool:
    """Nobody has to break a loop (732.5), but those who could may want to, later (732.2b)."""
    if g.director is not None:
        return not g.director.has_more_to_say()
    for player in [player for player in g.apnap() if player.id in seats]:
        question = asking.yes_no(player.id, "may", f"the game is in a loop: {prompt}", None, True)
        question.rule = SHORTCUT
        if not await asking.confirm(g, question):
            return False
    return True


class _Shortcut:
    """Rounds that each change some life totals and add some counters, and do nothing else."""

    def __init__(self, rounds: int, changes: dict[Reserve, int]) -> None:
        self.rounds = rounds
        self.increment = Increment()
        for (what, number, kind), change in changes.items():
            if what == "life":
                self.increment.lives[number] = change
            elif what == "counters":
                self.increment.counters[number, kind] = change


def _period(course: list[str]) -> int:
    """After how many steps a course repeats itself, all the way; 0 if it doesn't."""
    for period in range(1, len(course) // ROUNDS + 1):
        if course[period:] == course[:-period]:
            return period
    return 0


def _shortcut(real: State, process: Process, usual: Lookout) -> _Shortcut | None:
    """It stops a round before a life total would reach 0, or a comparison come out otherwise."""
    period = _period(usual.course)
    if not period or usual.has_met_chance or not process.is_all_in_the_position():
        return None
    lookout = Lookout("", "")
    g = lookout.begin(real, process)
    measures = [Reserves(g)]
    lowest = [player.life for player in g.players]
    for step in range(2 * period):
        lookout.step(g, process)
        lowest = [min(lowest[player.id], player.life) for player in g.players]
        if (step + 1) % period == 0:
            measures.append(Reserves(g))
    changes = _changes(measures[0], measures[1])
    if changes is None or changes != _changes(measures[1], measures[2]):
        return None
    limits = [
        lowest[seat] // -change
        for (_, seat, _), change in changes.items()
        if change < 0 and real.players[seat].life > 0
    ]
    first, second = lookout.closest(-1, period - 1), lookout.closest(period - 1, 2 * period - 1)
    limits += [gap // (first[key] - gap) for key, gap in second.items() if gap < first.get(key, 0)]
    rounds = min(limits or [0]) - 1
    return _Shortcut(rounds, changes) if rounds >= _SHORTEST_SHORTCUT else None


def _changes(before: Reserves, after: Reserves) -> dict[Reserve, int] | None:
    """What one round does, if that is only what a shortcut can."""
    if before.shape != after.shape or list(before.amounts) != list(after.amounts):
        return None
    changes: dict[Reserve, int] = {}
    for key, amount in after.amounts.items():
        change, what = amount - before.amounts[key], key[0]
        if change:
            if what != "life" and (change < 0 or what not in ("counters", "power", "toughness")):
                return None
            changes[key] = change
    return changes
