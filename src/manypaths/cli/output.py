"""Writing to the terminal. Text from cards and files can't carry escapes or markup."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from manypaths.text import printable

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object, and nothing else.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="How many processes to use.")]


def styled(text: str, **style: Any) -> str:
    return typer.style(printable(text), **style) if style else printable(text)


def say(text: str = "", **style: Any) -> None:
    typer.echo(styled(text, **style))


def say_wrapped(text: str, indent: int, **style: Any) -> None:
    width = max(60, min(100, shutil.get_terminal_size().columns))
    for line in text.split("\n"):
        margin = " " * indent
        say(
            textwrap.fill(line, width, initial_indent=margin, subsequent_indent=margin + "  "),
            **style,
        )


def say_cited(text: str, rules: list[str], indent: int = 2, **style: Any) -> None:
    cited = styled(f"  [{', '.join(rules)}]", fg="cyan") if rules else ""
    typer.echo(" " * indent + styled(text.replace("\n", " "), **style) + cited)


def renumbered(message: str) -> str:
    """With the rules that it cites numbered as in the installed rulebook."""
    from manypaths.catalog.numbering import Numbering

    return Numbering().in_message(message)


def complain(message: str) -> None:
    typer.echo(styled(f"error: {renumbered(message)}", fg="red"), err=True)


def emit(data: dict[str, Any]) -> None:
    typer.echo(json.dumps(data, indent=2))


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A progress bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, advance=done, refresh=True)
