"""Each of the cards that the project began with does its work in a scenario."""

import re

import manypaths as mp
from manypaths.catalog.pool import Pool

from helpers.paths import FIXTURES, SCENARIOS

NAMES = (FIXTURES / "founding-cards.txt").read_text("utf-8").splitlines()
FOLDERS = ("acceptance", "founding", "founding-cards")
ABILITY_USED = (
    "activates {}[:,]",
    "activates a mana ability of {}$",
    "taps {} for ",
    "^{} (triggers|applies): ",
    "^The ability of {} resolves",
    "^{} makes it cost ",
)


def is_played(face, story):
    """A spell must resolve. For a permanent that is too little: an ability of it must be used."""
    is_spell = re.search("Instant|Sorcery", face.type_line)
    signs = ("^{} resolves$",) if is_spell else ABILITY_USED
    return any(re.search(it.format(re.escape(face.name)), story, re.MULTILINE) for it in signs)


def test_every_founding_card_is_played_in_a_scenario_that_passes(pool):
    results = [it for folder in FOLDERS for it in mp.judge(SCENARIOS / folder)]
    lines = {line.text for it in results if it.status == "passed" for line in it.trace}
    story, cards = "\n".join(lines), Pool(pool)
    idle = [
        name for name in NAMES if not any(is_played(it, story) for it in cards.facts(name).faces)
    ]
    assert idle == []


def test_the_list_is_whole(data):
    lines = (data / "founding-cards.txt").read_text("utf-8").splitlines()
    assert [line.removeprefix("1 ") for line in lines] == NAMES
