"""A loop, as a program or a person at the table is told of it."""

from dataclasses import dataclass

from manypaths.engine.driver import Driver


@dataclass(frozen=True)
class LoopView:
    """`actions` are those of one round, and `gain` is what each round comes to."""

    player: int
    actions: list[str]
    gain: list[str]


def loop_in(running: Driver) -> LoopView | None:
    """The loop that the player with priority has just been round, if there is one."""
    loop = running.loop()
    if loop is None:
        return None
    actions = [answer.options[0].label() for answer in loop.line if answer.is_action()]
    return LoopView(loop.seat, actions, loop.gains_in_words(running.state))
