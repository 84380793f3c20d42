"""The commands that serve: the web app to browsers, and tools to assistants."""

from importlib.util import find_spec
from typing import Annotated

import typer

from manypaths.cli.output import AsJson, emit, say, styled
from manypaths.errors import MissingData


def register(app: typer.Typer) -> None:
    """Add this module's commands."""
    app.command()(serve)
    app.command()(mcp)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8613,
    allow_host: Annotated[
        list[str] | None, typer.Option(help="Another name by which browsers may reach it.")
    ] = None,
    pictures: Annotated[
        str | None, typer.Option(help="A mirror of Scryfall's API, for the cards' pictures.")
    ] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Ray cluster, for the lab's games.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Serve the web app: search, the judge, games against the bots, and the lab."""
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise MissingData('the web app needs its extra; in the clone, run: pip install ".[web]"')
    from manypaths.web import server

    source = server.picture_source(pictures)
    listener = server.listen(host, port)
    url = server.url_of(listener)
    if not server.is_loopback(listener):
        warning = (
            f"warning: {host} can be reached from other machines. The app has no passwords, so"
            " anyone who can reach it can use this machine's processor and fill its game slots."
        )
        typer.echo(styled(warning, fg="yellow"), err=True)
    if as_json:
        emit({"url": url})
    else:
        say(f"manypaths is at {url} (Ctrl+C stops it)")
    server.run(listener, [host, *(allow_host or [])], source, ray)


def mcp() -> None:
    """Serve the Model Context Protocol on standard input and output, for assistants."""
    if not find_spec("mcp"):
        raise MissingData('that needs its extra; in the clone, run: pip install ".[mcp]"')
    from manypaths.assistants import server

    server.run()
