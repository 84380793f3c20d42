"""The `manypaths` command."""

import io
import sys
from typing import Annotated

import typer

from manypaths import __version__
from manypaths.cli import judging, lookup, playing, serving, solving, startup
from manypaths.cli.data import offer_download
from manypaths.cli.output import complain, emit, say
from manypaths.errors import ManypathsError, MissingData
from manypaths.workers import is_compiled

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for _commands in (playing, judging, solving, lookup, serving):
    _commands.register(app)


def _show_version(wanted: bool) -> None:
    if wanted:
        core = "compiled core" if is_compiled() else "pure Python core"
        say(f"manypaths {__version__} ({core})")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version and build."
        ),
    ] = False,
) -> None:
    """A Magic: The Gathering rules engine that reads Oracle text and cites the rules."""


def main() -> None:
    startup.hasten()
    encoding = "utf-8" if sys.platform == "win32" else None  # its pipes would lack "−" and "›"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        app(prog_name="manypaths")
    except ManypathsError as error:
        complain(str(error))
        if "--json" in sys.argv:
            emit({"error": str(error)})
        elif isinstance(error, MissingData) and offer_download():
            return main()
        sys.exit(error.exit_status)
