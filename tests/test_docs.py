"""The examples in the README and the manual run."""

import re
import shlex

import pytest

import manypaths as mp

from helpers.command import run
from helpers.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = [
        (page, block)
        for page in PAGES
        for block in re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)
    ]
    return [pytest.param(code, id=page.name) for page, code in found]


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("code", blocks("yaml"))
def test_scenario_examples(code, pool, tmp_path):
    (tmp_path / "example.yaml").write_text(code, "utf-8")
    assert [result.message for result in mp.judge(tmp_path / "example.yaml")] == [""]


def test_the_readmes_commands(data, tmp_path, monkeypatch):
    readme = PAGES[0].read_text("utf-8")
    (tmp_path / "riku.yaml").write_text(re.search("```yaml\n(.*?)```", readme, re.S)[1], "utf-8")
    for name in ("AtomicCards.json.gz", "MagicCompRules.txt"):
        (tmp_path / name).write_bytes((data / name).read_bytes())
    for name, deck in (("a.txt", "m19-welcome-red-green"), ("b.txt", "m19-welcome-white-blue")):
        (tmp_path / name).write_bytes((data / f"decks/starter/{deck}.txt").read_bytes())
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"^manypaths (?!is )(.*)", readme, re.M)
    assert len(commands) > 3
    shown = ""
    for command in commands:
        ran = run(*shlex.split(command, comments=True))
        assert ran.status == 0, ran.err
        shown += ran.out
    for piece in re.split("[\n…]", re.search("```text\n(.*?)```", readme, re.S)[1]):
        assert piece.strip() in shown


def test_links_lead_somewhere():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\(([^):#]+)[)#]", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
