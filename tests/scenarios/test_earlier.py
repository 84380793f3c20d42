"""What a set-up says has resolved already."""

import pytest

from manypaths.scenarios.judging import judge_text

POSITION = """\
cards:
  - {name: Ox, type: Creature — Ox, pt: 2/2}
  - {name: Swell, type: Instant, cost: "{G}", text: Target creature gets +2/+2 until end of turn.}
  - {name: Watcher, type: Artifact, text: "Whenever you cast a spell, you gain 1 life."}
  - {name: Prod, type: Artifact, text: "{3}, {T}: Target creature gets +1/+0 until end of turn."}
players:
  Alice: {battlefield: [Ox, Watcher, Prod], earlier: EARLIER}
  Bob: {}
"""


def test_it_lasts_as_long_as_it_says_and_leaves_nothing_else():
    earlier = "[{card: Swell, targets: Ox}, {card: Prod, ability: 1, targets: Ox}]"
    script = """script:
      - expect: {Ox: {pt: 5/4}, Alice: {life: 20, graveyard: 0, tapped: 0}, stack: 0}
      - go_to: {turn: 2}
      - expect: {Ox: {pt: 2/2}}
    """
    result = judge_text(POSITION.replace("EARLIER", earlier) + script)[0]
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("earlier", "message"),
    [
        ("Ox", "Ox is no instant or sorcery"),
        ("{card: Prod, ability: 2}", "Prod has no such ability"),
        ("{card: Ox, ability: enters}", "Ox has no such ability"),
        ("{card: Swell, ability: 1}", "Alice controls no Swell"),
        ("{card: Swell, targets: Prod}", "Swell can't have the targets"),
    ],
)
def test_what_cannot_have_resolved_is_an_error(earlier, message):
    result = judge_text(POSITION.replace("EARLIER", earlier))[0]
    assert result.status == "error"
    assert message in result.message
