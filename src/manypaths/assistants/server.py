"""The tools and resources. They have the web app's workers, and so its limits."""

import json
from collections.abc import Callable
from importlib import resources
from typing import Annotated, Any, Literal

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from manypaths import __version__
from manypaths.assistants import answers
from manypaths.catalog.search import MAX_QUERY
from manypaths.scenarios.schema import Scenario
from manypaths.web import lab_jobs, limits, lookups
from manypaths.web.decklists import DeckText
from manypaths.web.errors import Problem
from manypaths.web.workers import Workers

Json = dict[str, Any]
Name = Annotated[str, Field(min_length=1, max_length=300)]
Query = Annotated[str, Field(min_length=1, max_length=MAX_QUERY)]
Text = Annotated[str, Field(max_length=limits.REQUEST_BYTES)]

_INSTRUCTIONS = """\
A Magic: The Gathering rules engine. Before you answer a rules question, check the answer: try
`ask`, or write the situation as a scenario (read manypaths://scenario-format) and `judge` it. Cards
and rules may have changed since you learned them, so look them up with `card` and `rule`."""

server = MCPServer("manypaths", instructions=_INSTRUCTIONS, version=__version__, log_level="ERROR")
workers = Workers()
tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))


def _run(function: Callable[..., Json], *arguments: object) -> Json:
    try:
        result: Json = json.loads(workers.call(function, *arguments))
    except Problem as problem:
        raise ToolError(problem.body["error"]) from None
    return result


@tool
def search(
    query: Query,
    scope: Literal["all", "rules", "rulings", "cards"] = "all",
    limit: Annotated[int, Field(ge=1, le=500)] = 10,
) -> Json:
    """Search the Comprehensive Rules, official rulings and cards. Cards take Scryfall's syntax."""
    return _run(answers.search, query, scope, limit)


@tool
def card(name: Name) -> Json:
    """A card's Oracle text and rulings, and whether and how the engine plays it."""
    return _run(lookups.card, name)


@tool
def rule(
    number: Name,
    cited: Annotated[bool, Field(description="The number is one that `judge` cited.")] = False,
) -> Json:
    """A rule of the installed Comprehensive Rules, such as 702.19b, with its subrules."""
    return _run(lookups.rule, number, cited)


@tool
def ask(question: Query) -> Json:
    """Find the cards in a question, play the situations in which they meet, and say what happens
    and by which rules. Each situation has a scenario that `judge` takes."""
    return _run(answers.ask, question)


@tool
def judge(
    scenario: Annotated[
        Text, Field(description="The text, as manypaths://scenario-format has it.")
    ],
    every_path: Annotated[bool, Field(description="Also try each choice left open.")] = False,
) -> Json:
    """Play a position and some moves by the rules. It gives the story with a rule for each line,
    the final position, what it assumed, and whether the expectations held."""
    return _run(answers.judge, scenario, every_path)


@tool
def combo(
    cards: Annotated[list[Name], Field(max_length=20, default_factory=list)],
    deck: Annotated[Text, Field(description="A decklist's text, in place of cards.")] = "",
    seconds: Annotated[float, Field(gt=0, le=limits.REQUEST_SECONDS - 5)] = 20,
) -> Json:
    """Look for a loop or a win that some cards make. Each line has a scenario that replays it."""
    return _run(answers.combo, cards, deck, seconds)


@tool
def deck(
    decklist: Annotated[Text, Field(description="The list's text, as any deck site exports it.")],
    format: Annotated[str | None, Field(max_length=50, description="Such as commander.")] = None,
) -> Json:
    """Read a decklist: its cards, its curve, the cards that the engine can't play, and with a
    format, what makes it illegal."""
    return _run(lab_jobs.check_deck, DeckText(name="deck", text=decklist, commanders=[]), format)


@server.resource("manypaths://scenario-format", mime_type="text/markdown")
def scenario_format() -> str:
    """How to write a scenario for `judge`."""
    return (resources.files(__package__) / "scenario-format.md").read_text("utf-8")


@server.resource("manypaths://scenario-schema", mime_type="application/schema+json")
def scenario_schema() -> str:
    """Every key of a scenario, as a JSON Schema."""
    return json.dumps(Scenario.model_json_schema())


def run() -> None:
    try:
        server.run("stdio")
    finally:
        workers.stop()
