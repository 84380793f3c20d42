"""The commands that search for a line of play: combo and solve."""

from pathlib import Path
from typing import Annotated

import typer

from manypaths.cli.output import AsJson, emit, say, say_wrapped

Seconds = Annotated[float, typer.Option(help="Stop looking after this long.")]


def combo(
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="CARD...", help="Each argument is one card.")
    ] = None,
    deck: Annotated[
        str | None, typer.Option(metavar="FILE", help="Look among a deck's cards instead.")
    ] = None,
    seconds: Seconds = 20,
    as_json: AsJson = False,
) -> None:
    """Look for a loop or a win that some cards make."""
    from manypaths.planning.combos import finding

    result = finding.combo(cards or [], seconds, deck=deck)
    if as_json:
        emit(result.to_json())
        return
    for note in result.notes:
        say_wrapped(note, 0, fg="yellow")
    for line in result.lines:
        say(f"{' + '.join(line.cards)}: {'; '.join(line.results)}", fg="green", bold=True)
        if line.gain:
            say_wrapped(f"Each round: {'; '.join(line.gain)}", 2)
        say_wrapped(f"Needs: {'; '.join(line.needs)}", 2)
        _show(line.scenario)
    if not result.found:
        say("No loop or win was found.")
    if not result.complete:
        say(f"The search ran out of time after {seconds:g} s; --seconds gives it longer.")


def solve(
    file: Annotated[Path, typer.Argument(help="A scenario, or a Forge .pzl file.")],
    seconds: Seconds = 60,
    player: Annotated[
        str | None, typer.Option(help="Who is to win, if not the player whose turn it is.")
    ] = None,
    turns: Annotated[
        int | None, typer.Option(min=1, help="Within how many turns, counting everyone's.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Look for a win this turn that holds against every block and response."""
    from manypaths.planning.puzzles import solving

    result = solving.solve(file, seconds, player=player, turns=turns)
    if as_json:
        emit(result.to_json())
    elif result.scenario is not None:
        say(f"{result.player} wins, whatever the reply.", fg="green", bold=True)
        if result.replies > 1:
            say(f"This is the line against one of the {result.replies:,} that were tried.")
        _show(result.scenario)
    elif result.complete:
        say(f"{result.player} has no sure win.")
    else:
        say(f"No sure win for {result.player} was found, but not everything could be tried.")


def _show(scenario: str) -> None:
    say()
    for line in scenario.splitlines():
        say(line)
    say()


def register(app: typer.Typer) -> None:
    for command in (combo, solve):
        app.command()(command)
