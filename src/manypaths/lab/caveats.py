"""What a report says before its figures, so that they are not trusted further than they go."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

Data = dict[str, Any]
# How far simulated win rates have been from real ones: the mean distance, in percentage points,
# and the correlation. Every report quotes this, so keep it as benchmarks/ last measured it.
REAL_RESULTS: Final[Data] = {
    "bot": "the planner",
    "matchups": 30,
    "format": "Pauper",
    "points_off": 9.6,
    "correlation": 0.42,
}
_OFTEN = 5  # games in which a card was drawn
_HARDLY = 0.1  # of those, the share in which it was used


def unused(drawn: Mapping[str, int], used: Mapping[str, int]) -> list[str]:
    """The cards that were drawn often, and never or hardly used."""
    often = [name for name in sorted(drawn) if drawn[name] >= _OFTEN]
    return [name for name in often if used.get(name, 0) <= _HARDLY * drawn[name]]


def of(data: Data) -> list[str]:
    """As sentences, for the result of `sim`, `goldfish` or `mana`."""
    return list(_sentences(data))


def _sentences(data: Data) -> Iterator[str]:
    for name, why in data["unsupported"].items():
        yield f"Played without some of its abilities: {name} ({why})"
    if names := list(data.get("not_played", {})):
        yield f"Not supported, so never cast, and tried by cost alone: {'; '.join(names)}"
    for label, deck in _played_by_bots(data):
        cards = {card["name"]: card for card in deck["cards"]}
        if uses := [f"{name} ({_uses(cards[name])})" for name in deck["unused"]]:
            yield f"In {label}, the bot drew these and hardly used them: {'; '.join(uses)}"
    for why in data.get("skipped", {}).values():
        yield f"Left out of the gauntlet: {why}"


def _uses(card: Data) -> str:
    return f"{card['used']:,} of {card['games']:,} games"


def _played_by_bots(data: Data) -> list[tuple[str, Data]]:
    if "seats" not in data:
        return [(data["deck"], data)] if "unused" in data else []
    seats = data["seats"] + [matchup["seats"][1] for matchup in data.get("matchups", [])]
    if "comparison" in data:
        seats.append(data["comparison"]["result"]["seats"][0])
    return [(seat["label"], seat) for seat in seats]


def accuracy(data: Data) -> str:
    """How far such figures have been from those of real games."""
    if "real_results" not in data:
        return "These chances have been checked against arithmetic, and not against real games."
    return (
        "Bots don't play as people do. Over {matchups} {format} matchups with real results, the win"
        " rates of {bot} were off by {points_off:.0f} points on average, with a correlation of"
        " {correlation:.2f}. Intervals cover only the luck of the deal."
    ).format(**data["real_results"])
