"""The deck command."""

from typing import TYPE_CHECKING, Annotated

import typer

from manypaths.cli.output import AsJson, emit, renumbered, say, say_wrapped, styled

if TYPE_CHECKING:
    from manypaths.decks.deck import Deck


def load_deck(file: str) -> "Deck":
    """Read a decklist for a command, and tell on standard error what was left out or assumed."""
    from manypaths.decks.deck import Deck

    found = Deck.load(file)
    for note in found.notes:
        typer.echo(styled(f"note: {note}", fg="yellow"), err=True)
    return found


def deck(
    file: Annotated[str, typer.Argument(help="A decklist, or - for standard input.")] = "-",
    format_name: Annotated[
        str | None, typer.Option("--format", help="Check that it is legal in this format.")
    ] = None,
    commander: Annotated[
        list[str] | None, typer.Option(help="Its commander, if the list has none; repeatable.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a decklist, as nearly any program saves it, and check its legality."""
    from manypaths.decks import legality
    from manypaths.decks.deck import Deck

    found = Deck.load(file)
    if commander:
        found.set_commanders(commander)
    problems = [] if format_name is None else legality.problems(found, format_name)
    unsupported = found.unsupported()
    sections = {"commander": found.commander, "main": found.main, "sideboard": found.sideboard}
    if as_json:
        about = {"title": found.title, "companions": found.companions, "notes": found.notes}
        legal = None if format_name is None else not problems
        emit(
            {**sections, "problems": problems, "unsupported": unsupported, "legal": legal, **about}
        )
    else:
        _show(sections, unsupported)
        for note in found.notes:
            say_wrapped(f"note: {note}", 0, fg="yellow")
        if problems:
            say(f"Not legal in {format_name}:", fg="red", bold=True)
        elif format_name is not None:
            say(f"Legal in {format_name}.", fg="green", bold=True)
        for problem in problems:
            say_wrapped(renumbered(problem), 2)
    raise typer.Exit(1 if problems else 0)


def _show(sections: dict[str, dict[str, int]], unsupported: dict[str, str]) -> None:
    for section, cards in sections.items():
        if cards:
            say(f"{section.title()} ({sum(cards.values())})", bold=True)
            say("".join(f"{count:>4} {name}\n" for name, count in cards.items()))
    if unsupported:
        say(f"The engine can't play {len(unsupported)} of these cards:", bold=True)
        say("".join(f"  {name}: {reason}\n" for name, reason in unsupported.items()))
