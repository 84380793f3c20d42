"""The commands that manage the data: update, import and status."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from manypaths.cli.output import AsJson, complain, emit, progress, say, styled

app = typer.Typer(
    help="Download or import cards and rules, and see what is installed.", no_args_is_help=True
)
Force = Annotated[
    bool, typer.Option("--force", "--allow-older", help="Let older data replace newer.")
]


class Part(StrEnum):
    cards = "cards"
    rules = "rules"


def _tell(message: str) -> None:
    if sys.stderr.isatty():
        typer.echo(styled(message, dim=True), err=True)


@app.command()
def update(
    cards_url: Annotated[
        str | None,
        typer.Option(help="A list of bulk files like Scryfall's, or a file of cards."),
    ] = None,
    rules_url: Annotated[
        str | None, typer.Option(help="The rulebook as text, or a page that links to it.")
    ] = None,
    only: Annotated[Part | None, typer.Option(help="Update only this part.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Download cards and rulings from Scryfall, and the rulebook from Wizards of the Coast.

    What has not changed is skipped. If an address is given, only those given are used.
    """
    from manypaths.catalog.sources import updating
    from manypaths.catalog.store import Store

    if not (cards_url or rules_url):
        cards_url, rules_url = updating.CARDS_URL, updating.RULES_URL
    cards_url, rules_url = (
        (None if only is Part.rules else cards_url),
        (None if only is Part.cards else rules_url),
    )
    done = updating.update(Store(), cards_url, rules_url, force, progress, _tell)
    for error in done.errors:
        complain(error)
    for warning in done.warnings:
        typer.echo(styled(f"warning: {warning}", fg="yellow"), err=True)
    if as_json:
        failure = {"error": "\n".join(done.errors)} if done.errors else {}
        emit(
            {"imported": done.imported, "unchanged": done.unchanged, **failure, **Store().status()}
        )
    else:
        for line in done.imported + [f"{name}: unchanged" for name in done.unchanged]:
            say(line)
    raise typer.Exit(2 if done.errors else 0)


def offer_download() -> bool:
    """On a terminal, offer to download what is missing. True if there is now data that was not."""
    from manypaths.catalog.store import Store

    store = Store()
    missing = [kind for kind in ("cards", "rulings", "rules") if not store.has(kind)]
    if not (missing and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    from manypaths.catalog.sources import updating

    cards_url = updating.CARDS_URL if missing != ["rules"] else None
    rules_url = updating.RULES_URL if "rules" in missing else None
    question = (
        f"Download the {' and '.join(missing)} now (about {110 if cards_url else 1} MB)? [Y/n] "
    )
    typer.echo(question, err=True, nl=False)
    try:
        if sys.stdin.readline().lower().replace(" ", "") not in ("\n", "y\n", "yes\n"):
            return False
        done = updating.update(store, cards_url, rules_url, False, progress, _tell)
    except KeyboardInterrupt:
        return False
    for error in done.errors:
        complain(error)
    return any(map(store.has, missing))


@app.command("import")
def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Add cards or rulings (from Scryfall, MTGJSON or Cockatrice) or the Comprehensive Rules as
    text. Files may be compressed."""
    from manypaths.catalog.sources.importing import import_files
    from manypaths.catalog.store import Store

    size = sum(file.stat().st_size for file in files if file.is_file())
    with progress("Importing", size) as advance:
        said = import_files(Store(), files, force, advance)
    if as_json:
        emit({"imported": said, **Store().status()})
    else:
        say("\n".join(said))


@app.command()
def status(as_json: AsJson = False) -> None:
    """Show what is installed, and of what date."""
    from manypaths.catalog.store import HOW_TO_IMPORT, Store

    found = Store().status()
    if as_json:
        emit(found)
        return
    say(f"Store: {found['path']}")
    for kind in ("cards", "rulings", "rules"):
        date = found[f"{kind}_date"]
        say(f"  {found[kind]:>7,} {kind}" + (f", of {date}" if date else ""))
    if not (found["cards"] and found["rules"]):
        say(HOW_TO_IMPORT)
