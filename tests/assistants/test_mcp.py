"""`manypaths mcp`, through the SDK's own client."""

import asyncio
import json
import os
import re
import sys

import pytest
from mcp import Client, StdioServerParameters

from manypaths.web import limits


def converse(talk):
    async def run():
        command = StdioServerParameters(
            command=sys.executable, args=["-m", "manypaths", "mcp"], env=dict(os.environ)
        )
        async with Client(command) as client:
            await talk(client)

    asyncio.run(run())


async def answer(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    return result.structured_content


async def complaint(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


async def status_of(client, scenario):
    return (await answer(client, "judge", scenario=scenario))["scenarios"][0]["status"]


def test_an_assistant_reads_the_format_and_judges_its_example(tmp_path):
    async def talk(client):
        tools = [tool.name for tool in (await client.list_tools()).tools]
        assert tools == ["search", "card", "rule", "ask", "judge", "combo", "deck"]
        guide = (await client.read_resource("manypaths://scenario-format")).contents[0].text
        example = re.search("```yaml\n(.*?)```", guide, re.DOTALL)[1]
        assert await status_of(client, example) == "passed"
        assert await status_of(client, example.replace("pt: 2/4", "pt: 9/9")) == "failed"
        schema = (await client.read_resource("manypaths://scenario-schema")).contents[0].text
        assert "script" in json.loads(schema)["properties"]

        (tmp_path / "scenario.yaml").write_text(example, "utf-8")
        assert await status_of(client, str(tmp_path / "scenario.yaml")) == "error"
        too_long = "#" * (limits.REQUEST_BYTES + 1)
        assert "at most" in await complaint(client, "judge", scenario=too_long)

    converse(talk)


@pytest.mark.usefixtures("pool")
def test_each_tool_answers_about_real_cards(tmp_path):
    async def talk(client):
        assert "Shock" in json.dumps(await answer(client, "card", name="shock"))
        assert "Shock" in await complaint(client, "card", name="Shokc")
        assert (await answer(client, "rule", number="702.19"))["subrules"]
        assert "no rule" in await complaint(client, "rule", number="nothing")
        assert "702.19" in json.dumps(
            await answer(client, "search", query="trample", scope="rules")
        )

        read = await answer(client, "deck", decklist="5 Shock\n55 Mountain", format="modern")
        assert "Shock" in read["problems"][0]
        (tmp_path / "deck.txt").write_text("60 Mountain", "utf-8")
        for tool, argument in (("deck", "decklist"), ("combo", "deck")):
            assert await complaint(client, tool, **{argument: str(tmp_path / "deck.txt")})

        asked = await answer(client, "ask", question="Humility and Opalescence")
        assert await status_of(client, asked["situations"][0]["scenario"]) == "passed"
        found = await answer(client, "combo", cards=["Sanguine Bond", "Exquisite Blood"])
        assert await status_of(client, found["lines"][0]["scenario"]) == "passed"

    converse(talk)
