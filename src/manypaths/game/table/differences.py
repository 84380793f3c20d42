"""Saying how some positions differ from the one that they came from, and from each other."""

from collections import Counter
from itertools import takewhile

from manypaths.engine.queries import visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.views import PositionView, look
from manypaths.model.terms import KEYWORDS
from manypaths.scenarios.documents import Data
from manypaths.scenarios.summary import summarise

_DEEPEST = 7  # cards from the top of a library


def differences(start: State, ends: list[State]) -> tuple[list[str], list[list[str]]]:
    """What has changed in all of the ends, and what else is true of each."""
    before, views = summarise(look(start, None)), [look(end, None) for end in ends]
    facts = [
        _changes(before, summarise(view)) + traits
        for view, traits in zip(views, _telling_traits(views), strict=True)
    ]
    for seat in range(len(start.players)):
        _add_library(facts, ends, seat)
    common = [fact for fact in facts[0] if all(fact in other for other in facts)]
    return common, [[fact for fact in own if fact not in common] for own in facts]


def _telling_traits(ends: list[PositionView]) -> list[list[str]]:
    """The types, colors and abilities that a permanent has in some of the ends, and not in all."""
    every = [_traits(end) for end in ends]
    constant: dict[str, set[str]] = {}
    for traits in every:
        for name, own in traits.items():
            constant[name] = constant.get(name, own) & own
    return [
        [
            f"{name}: {trait}"
            for name, own in traits.items()
            for trait in sorted(own - constant[name])
        ]
        for traits in every
    ]


def _traits(position: PositionView) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for player in position.players:
        for obj in player.battlefield:
            colors = "".join(f"{{{color}}}" for color in obj.colors) or "colorless"
            abilities = [text for text in obj.abilities if text.lower() not in KEYWORDS]
            own = found.setdefault(f"{player.name}'s {obj.name}", set())
            own.update([obj.type_line, colors, *abilities])
    return found


def _add_library(facts: list[list[str]], ends: list[State], seat: int) -> None:
    """Add as few of its top cards as tell apart the ends that can be."""
    tops = [_known_top(end, seat) for end in ends]

    def told_apart(depth: int) -> int:
        return len({(*own, *top[:depth]) for own, top in zip(facts, tops, strict=True)})

    depth = max(range(_DEEPEST + 1), key=told_apart)
    for own, top in zip(facts, tops, strict=True) if depth else ():
        name = ends[0].players[seat].name()
        own.append(f"On top of {name}'s library: {', then '.join(top[:depth]) or 'an unseen card'}")


def _known_top(g: State, seat: int) -> list[str]:
    """What nobody has seen is left out, since after a shuffle it is only chance."""
    seen = takewhile(
        lambda card: any(visibility.knows(g, player.id, card) for player in g.players),
        reversed(g.players[seat].library[-_DEEPEST:]),
    )
    return [card.name() for card in seen]


def _changes(before: Data, after: Data) -> list[str]:
    found = []
    if after.get("winner"):
        found.append("A draw" if after["winner"] == "draw" else f"{after['winner']} wins")
    for name, now in after.get("players", {}).items():
        then = before["players"][name]
        for key, value in now.items():
            if value == then.get(key) or key in ("library", "library_top"):
                continue
            if isinstance(value, dict):
                found += [
                    f"{name}'s {key}: {change}" for change in _tally(then.get(key, {}), value)
                ]
            elif isinstance(value, bool):
                found.append(f"{name}: {'' if value else 'no longer '}{key}")
            else:
                found.append(f"{name}'s {key}: {value if value != '' else 'none'}")
    return found


def _tally(before: dict[str, int], after: dict[str, int]) -> list[str]:
    """Something that has only changed, like a creature that has grown, is said once."""
    came, went = Counter(after) - Counter(before), Counter(before) - Counter(after)
    said = []
    for thing, count in came.items():
        olds = [
            gone for gone in went if went[gone] > 0 and gone.split(" (")[0] == thing.split(" (")[0]
        ]
        for old in olds[:1]:
            went[old] -= count
        said.append(f"{'' if olds else '+ '}{f'{count} ' * (count > 1)}{thing}")
    return said + [
        f"− {f'{n} ' * (n > 1)}{gone.split(' (')[0]}" for gone, n in went.items() if n > 0
    ]
