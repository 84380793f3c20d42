"""The commands that tell a game's story: judge and replay."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from manypaths import text
from manypaths.cli.output import (
    AsJson,
    Jobs,
    complain,
    emit,
    renumbered,
    say,
    say_wrapped,
)
from manypaths.errors import BadInput, MissingData
from manypaths.workers import map_in_order

if TYPE_CHECKING:
    from manypaths.catalog.store import Store
    from manypaths.scenarios.judging import Result

Verbose = Annotated[
    bool, typer.Option("--verbose", "-v", help="Add the rules' text and the cards' rulings.")
]
Unfold = Annotated[bool, typer.Option("--unfold", help="Show routine lines one by one.")]
_COLORS = {"passed": "green", "failed": "red", "unsupported": "yellow", "error": "red"}
_PATHS_SHOWN = 5


def judge(
    files: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Scenario files or folders.")
    ],
    paths: Annotated[bool, typer.Option("--paths", help="Try every choice left open.")] = False,
    max_paths: Annotated[
        int, typer.Option(min=1, help="With --paths, stop after this many.")
    ] = 500,
    verbose: Verbose = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Leave out the stories.")] = False,
    unfold: Unfold = False,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Play scenario files, and tell what happens with the rule for each thing."""
    from manypaths.scenarios import judging

    work = partial(judging.judge, paths=paths, max_paths=max_paths)
    results: list[Result] = []
    for of_file in map_in_order(work, judging.scenario_files(files), jobs or 1):
        results += of_file
        for result in of_file:
            if not as_json:
                show_result(result, verbose, quiet, unfold)
            if result.status in ("error", "unsupported"):
                complain(result.message)
    counts = {status: sum(judged.status == status for judged in results) for status in _COLORS}
    if as_json:
        emit({"scenarios": [result.to_json() for result in results], **counts})
    else:
        say(
            ", ".join(
                f"{n} {status}"
                for status, n in counts.items()
                if n or status in ("passed", "failed")
            )
        )
    if not as_json and any("manypaths data update" in judged.message for judged in results):
        raise MissingData("the scenarios need real cards, and none have been imported")
    statuses = {result.exit_status for result in results}
    raise typer.Exit(next((status for status in (2, 3, 1) if status in statuses), 0))


def show_result(
    result: "Result", verbose: bool = False, quiet: bool = False, unfold: bool = False
) -> None:
    from manypaths.catalog.store import Store
    from manypaths.cli.stories import Teller

    if quiet and result.status == "passed":
        return
    say(f"{result.status.upper()}  {result.title}", fg=_COLORS[result.status], bold=True)
    if not quiet and result.position is not None:
        teller = Teller(verbose, unfold)
        teller.answer(result.answer, result.deciding_rules)
        teller.tell(result.trace)
        if result.assumed:
            say("\nAssumed choices:", bold=True)
            for choice in result.assumed:
                say_wrapped(choice, 2)
        say("\nFinal position:", bold=True)
        _position(result.position, 2)
        if verbose:
            _rulings(result.cards, Store())
        if result.outcomes is not None:
            _outcomes(result)
    if result.status == "failed":
        say("\n" * (not quiet) + renumbered(result.message), fg="red")
    if not quiet:
        say()


def _position(position: dict[str, Any], indent: int) -> None:
    from manypaths.scenarios.summary import board_lines

    for line in board_lines(position):
        say_wrapped(line.lstrip(), indent + 2 * line.startswith(" "))


def _rulings(cards: list[str], store: "Store") -> None:
    for card in cards:
        if rulings := store.rulings(card):
            say(f"\nRulings for {card}:", bold=True)
            for ruling in rulings:
                say_wrapped(f"{ruling.date}: {ruling.text}", 2)


def _outcomes(result: "Result") -> None:
    outcomes = result.outcomes or []
    tried = sum(len(outcome.paths) for outcome in outcomes)
    say(
        f"\nEvery path: {tried} tried, distinct outcomes: {len(outcomes)}",
        bold=True,
    )
    if not result.complete:
        say(
            f"Stopped at the bound (see --max-paths): there are more than these {tried} paths.",
            fg="yellow",
        )
    for number, outcome in enumerate(outcomes, 1):
        say(f"\n  Outcome {number} ({outcome.status})", bold=True)
        for path in outcome.paths[:_PATHS_SHOWN]:
            say_wrapped(
                "if " + ("; then ".join(path) or "there is nothing to choose"), 4, fg="cyan"
            )
        if len(outcome.paths) > _PATHS_SHOWN:
            say(f"    and by {len(outcome.paths) - _PATHS_SHOWN} more paths", fg="cyan")
        if outcome.position:
            _position(outcome.position, 4)
        if outcome.message:
            say_wrapped(renumbered(outcome.message), 4, fg="red")


def replay(
    file: Annotated[Path, typer.Argument(help="A game saved with Game.to_json().")],
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Add the rules' text.")] = False,
    unfold: Unfold = False,
    as_json: AsJson = False,
) -> None:
    """Show a saved game, with the rule for each thing."""
    from manypaths.cli.stories import Teller
    from manypaths.game.saving import stored_trace
    from manypaths.scenarios.story import lines_of

    content = text.read_text(file, 200_000_000)
    try:
        trace = stored_trace(content)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if as_json:
        emit({"trace": [{"text": note.text, "rules": note.rules} for note in trace]})
    else:
        Teller(verbose, unfold).tell(lines_of(trace))


def register(app: typer.Typer) -> None:
    for command in (judge, replay):
        app.command()(command)
