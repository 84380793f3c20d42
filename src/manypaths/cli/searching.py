"""The search command."""

import re
import shutil
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from manypaths.cli.output import AsJson, emit, progress, say, say_wrapped, styled
from manypaths.workers import cores

if TYPE_CHECKING:
    from manypaths.catalog.search import Hit
    from manypaths.catalog.store import Store

# A query may begin with a minus, so what is no option of the command is part of it.
SETTINGS = {"ignore_unknown_options": True}
_CARDS_SHOWN = 4


def search(
    query: Annotated[list[str], typer.Argument(metavar="QUERY")],
    scope: Annotated[
        str, typer.Option("--in", metavar="rules|rulings|cards", help="Where to search.")
    ] = "all",
    limit: Annotated[int, typer.Option(min=0, help="How many results to show.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Search the rules and rulings by number, phrase or question, and cards in Scryfall's syntax.

    \b
    manypaths search does a copy count as cast
    manypaths search 't:land o:"could produce" is:supported'
    """
    from manypaths.catalog import search as searching

    typed = " ".join(map(_requoted, query)) if len(query) > 1 else query[0]
    found = searching.search(typed, scope.lower(), limit, build_index=_build_index)
    if as_json:
        emit(found.to_json())
        return
    for note in found.notes:
        say_wrapped(note, 0, fg="yellow")
    for hit in found.hits:
        _show(hit)
    if not found.total:
        say("Nothing was found.")
    elif found.total > len(found.hits):
        say(f"The first {len(found.hits):,} of {found.total:,}; see --limit and --in.", dim=True)


def _requoted(argument: str) -> str:
    """The shell takes the quotes off o:"draw a card"."""
    found = re.fullmatch(r'(-?[a-z]+:|!)([^":<>=]* [^":<>=]*)', argument)
    return f'{found[1]}"{found[2]}"' if found else argument


def _build_index(store: "Store") -> None:
    from manypaths.catalog import card_index

    card_index.build(store, min(cores(), 8), partial(progress, "Reading every card, once"))


def _show(hit: "Hit") -> None:
    if hit.kind == "ruling":
        more = len(hit.cards) - _CARDS_SHOWN
        name = "; ".join(hit.cards[:_CARDS_SHOWN]) + f"; and {more} more" * (more > 0)
        about = ", ".join(filter(None, (f"ruling of {hit.date}", hit.title)))
    else:
        name, about = hit.id, "glossary" if hit.kind == "glossary" else hit.title
    typer.echo(f"{styled(name, bold=True, fg='cyan')}  {styled(about, dim=True)}".rstrip())
    for start, end in _lines(hit.text, max(60, min(100, shutil.get_terminal_size().columns)) - 2):
        shown, at = "  ", start
        for low, high in hit.spans:
            if (low := max(low, start)) < (high := min(high, end)):
                shown += styled(hit.text[at:low]) + styled(
                    hit.text[low:high], bold=True, fg="yellow"
                )
                at = high
        typer.echo(shown + styled(hit.text[at:end]))
    say()


def _lines(text: str, width: int) -> list[tuple[int, int]]:
    """Where each line of a text begins and ends, once it is wrapped."""
    return [match.span() for match in re.finditer(rf"\S.{{0,{width - 1}}}(?=\s|$)|\S+", text)]
