"""People see the numbers of their own rulebook; scenario files and JSON keep manypaths' own."""

import re

import pytest

from manypaths import text
from manypaths.catalog.numbering import Numbering
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store

from helpers.command import run

CROWNING = """
cards:
  - {name: Crown, cost: "{0}", type: Sorcery, text: You become the monarch.}
players: {Alice: {hand: [Crown]}, Bob: {}}
script: [cast: Crown, resolve: all, expect: {cites: ["725.1"]}]
"""


@pytest.fixture
def january(data, empty_home):
    import_files(Store(empty_home), [data / "formats/rules/2026-01-16-utf8-bom-cr.txt"])
    return Numbering()


@pytest.fixture
def november(data, empty_home, tmp_path):
    """August's rules as November's has moved them: a section before Sagas, and later keywords.

    One rule is reworded too.
    """
    rules = text.read_text(data / "MagicCompRules.txt").replace("August 7,", "November 6,")
    rules = re.sub(r"\b7(1[4-9]|[23]\d)(?=\.)", lambda found: str(int(found[0]) + 1), rules)
    added = {
        "715. Saga Cards": "714. Made-Up Cards\n\n714.1. These are new.",
        "703. Turn-Based Actions": "702.196. Beam me up\n\n702.196a One.\n\n702.196b Two.",
    }
    for heading, before in added.items():
        head, _, tail = rules.rpartition(heading)
        rules = f"{head}{before}\n\n{heading}{tail}"
    rules = rules.replace("\n715.4. If", "\n715.4. Now and then, if")
    (tmp_path / "november.txt").write_text(rules, "utf-8")
    import_files(Store(empty_home), [tmp_path / "november.txt"])
    return Numbering()


def test_with_no_rulebook_the_numbers_stay():
    assert Numbering().all_shown(["725.1", "702.196a"]) == ["725.1", "702.196a"]


def test_augusts_lacks_only_the_later_rules(pool):
    differences = Numbering().differences()
    assert differences["702.196a"] == "702.196a of November 2026"
    assert all(shown.endswith("November 2026") for shown in differences.values())


def test_januarys_numbers(january):
    assert january.all_shown(["725.1", "106.7", "733.1"]) == ["724.1", "106.7", "732.1"]
    assert january.ours("724.1") == "725.1"
    assert january.shown("714.4") == "714.4", "it has been reworded since"
    assert january.shown("704.5w") == "704.5", "that number is another rule's there"
    assert january.shown("722.3c") == "722.3c of August 2026"
    assert january.in_message("rule 725.1 says no (725.3, 101.2)").endswith(
        "725.1 says no (724.3, 101.2)"
    )


def test_novembers_numbers(november):
    cited = ["713.1", "714.2b", "714.4", "721.2", "733.1", "702.196a"]
    assert november.all_shown(cited) == ["713.1", "715.2b", "715.4", "722.2", "734.1", "702.196a"]


def test_a_story_has_the_installed_numbers_and_its_json_has_ours(january, tmp_path):
    file = tmp_path / "crown.yaml"
    file.write_text(CROWNING, "utf-8")
    told = run("judge", str(file), "-v").out
    assert "Alice becomes the monarch  [724.1]" in told
    assert "724.1: The monarch" in told
    assert "725.1" not in told
    (result,) = run("judge", str(file), "--json").json["scenarios"]
    assert {"text": "Alice becomes the monarch", "rules": ["725.1"]} in result["trace"]
