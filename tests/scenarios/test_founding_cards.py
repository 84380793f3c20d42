"""Each of the cards that the project began with does its work in a scenario."""

import re

from manypaths.catalog.pool import Pool
from manypaths.scenarios.judging import judge_text

from helpers.paths import FIXTURES, SCENARIOS

NAMES = (FIXTURES / "founding-cards.txt").read_text("utf-8").splitlines()
ABILITY_USED = (
    "activates {}[:,]",
    "activates a mana ability of {}$",
    "taps {} for ",
    "^{} (triggers|applies)[:,] ",
    "^The ability of {} resolves",
    "^{} makes .* cost ",
)


def is_played(face, story):
    """A spell must resolve. For a permanent that is too little: an ability of it must be used."""
    is_spell = re.search("Instant|Sorcery", face.type_line)
    signs = ("^{} resolves$",) if is_spell else ABILITY_USED
    return any(re.search(sign.format(re.escape(face.name)), story, re.MULTILINE) for sign in signs)


def test_every_founding_card_is_played_in_a_scenario_that_passes(pool):
    files = (path.read_text("utf-8") for path in sorted(SCENARIOS.rglob("*.yaml")))
    documents = [document for file in files for document in re.split(r"(?m)^---$", file)]
    faces = [face for name in NAMES for face in name.split(" // ")]
    wanted = [document for document in documents if any(face in document for face in faces)]
    results = [result for document in wanted for result in judge_text(document, "founding")]
    lines = {line.text for result in results if result.status == "passed" for line in result.trace}
    story, cards = "\n".join(lines), Pool(pool)
    idle = [
        name
        for name in NAMES
        if not any(is_played(face, story) for face in cards.facts(name).faces)
    ]
    assert idle == []


def test_the_list_is_whole(data):
    lines = (data / "founding-cards.txt").read_text("utf-8").splitlines()
    assert [line.removeprefix("1 ") for line in lines] == NAMES
